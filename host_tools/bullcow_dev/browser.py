"""Works the web page in Chromium, for its tests and its benchmark."""

from __future__ import annotations

import contextlib
import shutil
import threading
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from bullcow_host.errors import CommandError
from bullcow_host.web import command


def touch_screen(width: int, height: int, density: int = 2) -> dict[str, Any]:
    """The options of a browser's context, for a window of so many CSS pixels."""
    viewport = {"width": width, "height": height}
    return {
        "viewport": viewport,
        "device_scale_factor": density,
        "is_mobile": True,
        "has_touch": True,
    }


PHONE = touch_screen(390, 780, 3)
KEYBOARD = {
    **{key: f"Arrow{key.title()}" for key in ("UP", "DOWN", "LEFT", "RIGHT")},
    "A": "Enter",
    "B": "Escape",
    "SELECT": "Tab",
    "START": "p",
}
_LONGEST_MENU = 30
DAY = date(2027, 6, 15)  # Any on which there is a daily challenge.

# A script for before the page's own. The firmware's waits then take no time, and only they do.
NO_WAITING = """{
  let now = 0, last = -1;
  const due = new Map(), channel = new MessageChannel();
  const { setTimeout: later, clearTimeout: cancel } = globalThis;
  channel.port1.onmessage = ({ data: id }) => {
    const [action, wait] = due.get(id) ?? [() => {}, 0];
    due.delete(id);
    now += wait;
    action();
  };
  performance.now = () => now;
  globalThis.clearTimeout = (id) => due.delete(id) || cancel(id);
  globalThis.setTimeout = (action, wait, ...rest) => {
    if (!(wait > 0 && wait <= 20)) return later(action, wait, ...rest);
    due.set(--last, [action, wait]);
    channel.port2.postMessage(last);
    return last;
  };
}"""
# Defines `idle()`, and `move(down, KEY or a character)`, which works the page's own buttons.
HANDS = """{
  globalThis.idle = () => new Promise((resolve, reject) => {
    const watchdog = setTimeout(() => reject(Error("the page is still busy")), 30_000);
    const screen = document.getElementById("screen");
    const check = () => {
      if (screen.ariaBusy !== "false") return;
      clearTimeout(watchdog);
      resolve(watcher.disconnect());
    };
    const watcher = new MutationObserver(check);
    watcher.observe(screen, { attributes: true });
    check();
  });
  globalThis.move = (down, name) => {
    const button = document.querySelector(`[data-key="${CSS.escape(name)}"]`);
    if (button) {
      button.dispatchEvent(new PointerEvent(down ? "pointerdown" : "pointerup", { pointerId: 1 }));
    } else if (down) {
      dispatchEvent(new KeyboardEvent("keydown", { key: name === "\\b" ? "Backspace" : name }));
    }
  };
}"""
_MIDDLE = """(label) => {
  const button = [...document.querySelectorAll("#targets *")].find((b) => b.ariaLabel === label);
  const box = button?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def on_date(day: date) -> str:
    """A script that stops the page's calendar at noon on this day, in any time zone."""
    noon = f"{day.year}, {day.month - 1}, {day.day}, 12"
    return f"globalThis.Date = class extends Date {{ constructor() {{ super({noon}); }} }};"


def find() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextlib.contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    if not (program := find()):
        raise CommandError("no browser: put chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@contextlib.contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Yields the folder's address."""
    with command.listen(folder, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://localhost:{server.server_port}/"
        finally:
            server.shutdown()


class Visitor:
    """Plays by the keyboard, or with `touch` by real touches. It reads what a screen reader would.

    The page's date is `day`, never this machine's, since the date changes the game's menus.
    """

    def __init__(self, page: Page, touch: bool = False, day: date = DAY) -> None:
        self.page = page
        self._touch = touch
        page.add_init_script(HANDS + on_date(day))

    def visit(self, address: str) -> None:
        self.page.goto(address)
        self.settle()

    def reload(self) -> None:
        self.page.reload()
        self.settle()

    def settle(self) -> None:
        self.page.evaluate("idle()")

    def press(self, *keys: str) -> None:
        """Each is a key's name or a digit."""
        for key in keys:
            self.page.keyboard.press(KEYBOARD.get(key, key))
            self.settle()

    def targets(self) -> list[str]:
        """The names of all that can be tapped."""
        return list(self.page.evaluate("[...targets.children].map((box) => box.ariaLabel)"))

    def middle(self, label: str) -> tuple[float, float]:
        """Of the target that has this name, in the window."""
        point = self.page.evaluate(_MIDDLE, label)
        if not point:
            raise CommandError(f"the screen has no target {label!r}: {self.text()}")
        return point[0], point[1]

    def tap(self, *labels: str) -> None:
        """With a finger, or else the mouse."""
        for label in labels:
            tap = self.page.touchscreen.tap if self._touch else self.page.mouse.click
            tap(*self.middle(label))
            self.settle()

    def choose(self, *labels: str) -> None:
        if self._touch:
            return self.tap(*labels)
        for label in labels:
            for _ in range(_LONGEST_MENU):
                if f"{label} (selected)" in self.text():
                    break
                self.press("DOWN")
            else:
                raise CommandError(f"the menu has no {label!r}: {self.text()}")
            self.press("A")

    def enter(self, code: str) -> None:
        if self._touch:
            self.tap(*code, "try")
        else:
            self.press(*code, "A")

    def lines(self) -> list[str]:
        return self.page.locator("#transcript p").all_text_contents()

    def text(self) -> str:
        return "\n".join(self.lines())

    def heard(self) -> str:
        """What the live region has said lately."""
        return " ".join(self.page.locator("[aria-live] p").all_text_contents())

    def notice(self) -> str:
        return self.page.locator("#notice").text_content() or ""

    def question(self) -> str:
        """Waits for the page to ask one."""
        return self.page.locator("#question[open]").inner_text()
