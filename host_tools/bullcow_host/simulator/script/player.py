"""Plays a handheld as a person would: by reading its screen and pressing its keys."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from bullcow.ui.paint.layout import Layout
from bullcow_host.describe import Description
from bullcow_host.errors import CommandError
from bullcow_host.simulator.board.keys import KEYS as KEYS
from bullcow_host.simulator.run.controls import Controls

ERASE = "ERASE"  # No button, but a keyboard's Backspace.
_LONGEST_MENU = 200


class ScreenError(CommandError):
    """The screen does not allow what was asked."""


class Player:
    """Every action returns once the firmware is idle again."""

    def __init__(self, handheld: Controls) -> None:
        self.handheld = handheld
        self.presses = 0

    def press(self, *keys: str) -> None:
        for key in keys:
            self.presses += 1
            if key == ERASE:
                self.handheld.type("\b")
            else:
                self.handheld.press(key)

    def insist(self, *keys: str) -> None:
        for key in keys:
            self._awake(self.press, key)

    def _awake(self, act: Callable[..., None], *arguments: object) -> None:
        """Act, and again if all that it did was wake a dimmed screen."""
        handheld = self.handheld
        brightness, refreshes = handheld.brightness, handheld.refreshes
        act(*arguments)
        if handheld.brightness > brightness and handheld.refreshes == refreshes:
            act(*arguments)

    def type(self, text: str) -> None:
        self.presses += len(text)
        self.handheld.type(text)

    def tap_at(self, x: int, y: int) -> None:
        width, height = self.handheld.circuit.panel.size
        if not (0 <= x < width and 0 <= y < height):
            raise ScreenError(f"cannot tap {x} {y}: the screen is {width}x{height}.")
        self.presses += 1
        self.handheld.tap(x, y)

    def tap(self, label: str) -> None:
        """Tap the part that is labelled so. A list is scrolled to find it."""
        labels: dict[str, None] = {}
        for arrow in "v", "^":
            for _ in range(_LONGEST_MENU):
                screen = self.read()
                boxes = {name: box for name, box, _ in screen.targets if name}
                labels |= dict.fromkeys(boxes)
                if label in boxes:
                    self.tap_box(*boxes[label])
                    return
                if arrow not in boxes or not screen.labels:
                    break
                self.tap_box(*boxes[arrow])
        raise ScreenError(f"nothing here is labelled {label!r}. Tap one of: {', '.join(labels)}.")

    def tap_box(self, *box: int) -> None:
        self._awake(self.tap_at, *self.middle(*box))

    def middle(self, x: int, y: int, width: int, height: int) -> tuple[int, int]:
        """Of a target's box, in the display's pixels."""
        layout = Layout(*self.handheld.circuit.panel.size, self.handheld.board.TOUCH)
        across, down = (2 * x + width) * layout.halves // 4, (2 * y + height) * layout.halves // 4
        return layout.left + across, layout.top + down

    def hold(self, key: str, ms: int) -> None:
        self.presses += 1
        self.handheld.hold(key, ms)

    def wait(self, ms: int) -> None:
        self.handheld.advance(ms)
        self.handheld.settle()

    def power(self) -> None:
        self.handheld.power()

    def plug(self, connected: bool) -> None:
        self.handheld.plug(connected)
        self.handheld.settle()

    def read(self) -> Description:
        return self.handheld.describe()

    def lines(self) -> list[str]:
        return self.read().lines

    def text(self) -> str:
        return "\n".join(self.lines())

    def shot(self, path: str | Path) -> None:
        self.handheld.frame().save(path, "PNG")

    def move_to(self, label: str) -> None:
        """Press DOWN until the menu's cursor is on `label`."""
        labels: dict[str, None] = {}
        seen = set()
        for _ in range(_LONGEST_MENU):
            screen = self.read()
            if not screen.selected:
                raise ScreenError(f"cannot choose {label!r}: no menu is on screen.\n{self._view()}")
            if screen.selected == label:
                return
            # Labels may repeat, so only the same view again proves that the cursor has come round.
            view = (screen.selected, *screen.sentences)
            if view in seen:
                break
            seen.add(view)
            labels[screen.selected] = None
            self.insist("DOWN")
        raise ScreenError(f"the menu has no {label!r}. Choose one of: {', '.join(labels)}.")

    def choose(self, label: str) -> None:
        """If the game asks whether that was meant, by offering the label again, confirm it."""
        self.move_to(label)
        self.insist("A")
        screen = self.read()
        if screen.confirming and label in screen.labels:
            self.move_to(label)
            self.insist("A")

    def entry(self) -> Description:
        """The screen, which must have wheels."""
        screen = self.read()
        if not screen.code:
            raise ScreenError(f"this screen takes no code.\n{self._view()}")
        return screen

    def move_to_place(self, place: int) -> None:
        """Move the entry's cursor, the shorter way round."""
        entry = self.entry()
        places = len(entry.code)
        steps = (place - entry.place) % places
        self.insist(*(["RIGHT"] * steps if 2 * steps <= places else ["LEFT"] * (places - steps)))
        if self.entry().place != place:
            raise ScreenError(f"the cursor does not reach place {place + 1}.\n{self._view()}")

    def turn_to(self, digit: str) -> None:
        """Turn the wheel under the cursor. One that lacks the digit ends as it began."""
        if self.entry().code[self.entry().place] == "_":
            self.insist("UP")
        entry = self.entry()
        shown = entry.code[entry.place]
        # A wheel has ten digits at most, so beyond five steps the other way is surely shorter.
        distance = int(digit) - int(shown)
        key = "UP" if 0 < distance <= 5 or distance < -5 else "DOWN"
        wheel: set[str] = set()
        while shown != digit:
            if shown in wheel:
                raise ScreenError(
                    f"this wheel has no {digit}. Use one of {' '.join(sorted(wheel))}."
                )
            wheel.add(shown)
            self.insist(key)
            shown = self.entry().code[entry.place]

    def dial(self, code: str) -> None:
        if self.read().covered:
            self.insist("RIGHT", "LEFT")
        places = len(self.entry().code)
        if len(code) != places or not (code.isascii() and code.isdigit()):
            raise ScreenError(f"cannot dial {code!r}. Give {places} digits.")
        # In order, and looking afresh: Mind reader's bulls wheel can turn its cows wheel.
        for place in range(places):
            if self.entry().code[place] != code[place]:
                self.move_to_place(place)
                self.turn_to(code[place])

    def enter(self, code: str) -> None:
        self.dial(code)
        self.insist("A")
        if self.read().confirming:
            self.insist("A")

    def _view(self) -> str:
        return "It shows: " + (" / ".join(self.lines()) or "no text")
