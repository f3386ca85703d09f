"""Measures the web page in Chromium at a phone's size: `python -m bullcow_dev.measure.web`.

The status is 1 if a figure misses its target.
"""

from __future__ import annotations

import gzip
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser

from bullcow_dev import browser
from bullcow_dev.browser import Visitor
from bullcow_host.web import command, site

_STARTS = 7
_TIMED_KEYS = 300
_TIMED_TAPS = 100  # After most of them, the game waits out a double tap.
_MANY_KEYS = 10_000
_WARM_KEYS = 1000
_REST_S = 10
_SOUND_SLEEPS_S = 4
_GAMEPADS_SLEEP_S = 60
_SLOW_PHONE = 4  # Chromium's own throttle for a mid-range phone.
_KEYS = (*["A"] * 4, "B", "SELECT", "START", "UP", "DOWN", "DOWN", "LEFT", "RIGHT", *"123456")

_PROBES = """{
  const put = CanvasRenderingContext2D.prototype.putImageData;
  globalThis.delays = [];
  let pressed = null;
  for (const [start, end] of [["keydown", "keyup"], ["pointerup", "touchend"]]) {
    addEventListener(start, (event) => (pressed = event.timeStamp), true);
    addEventListener(end, () => (pressed = null), true);
  }
  HTMLDialogElement.prototype.showModal = () => {}; // The page's menu would swallow the rest.
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    put.apply(this, values);
    if (pressed !== null) delays.push(performance.now() - pressed);
    pressed = null;
  };
  new MutationObserver(() => {
    if (document.body?.classList.contains("running")) globalThis.started ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["class"] });
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...values) => {
    const made = await instantiate(...values);
    globalThis.wasmMemory = made.instance.exports.memory;
    return made;
  };
}"""
_MASH = "async (keys) => { for (const k of keys) { move(true, k); move(false, k); await idle(); } }"
# A headless browser never hides a page, so the page is only told so.
_HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Figure(NamedTuple):
    name: str
    value: float
    most: float | None = None


def _visit(chromium: Browser, address: str, *scripts: str, slowdown: int = 1) -> Visitor:
    """In a new profile, so that nothing is cached."""
    page = chromium.new_page(**browser.PHONE)
    for script in (_PROBES, *scripts):
        page.add_init_script(script)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    visitor = Visitor(page, touch=True)
    visitor.visit(address)
    return visitor


def _keys(count: int) -> list[str]:
    return random.Random(count).choices(_KEYS, k=count)


def _speed(chromium: Browser, address: str, slowdown: int) -> Iterator[Figure]:
    starts = []
    for _ in range(_STARTS):
        page = _visit(chromium, address, slowdown=slowdown).page
        starts.append(page.evaluate("started"))
        page.close()
    visitor = _visit(chromium, address, slowdown=slowdown)
    for key in _keys(_TIMED_KEYS):
        visitor.page.keyboard.press(browser.KEYBOARD.get(key, key))
        visitor.page.wait_for_timeout(60)
    delays = {"Key": visitor.page.evaluate("delays.splice(0)")}
    visitor.settle()
    rng = random.Random(_TIMED_TAPS)
    for _ in range(_TIMED_TAPS):
        visitor.tap(rng.choice(visitor.targets()))
    delays["Tap"] = visitor.page.evaluate("delays")
    visitor.page.close()
    plain = slowdown == 1
    label = "" if plain else f", CPU slowed {slowdown} times"
    yield Figure(f"Start, median{label} (ms)", statistics.median(starts), 1500 if plain else None)
    for kind, times in delays.items():
        median, most = statistics.median(times), 25 if plain else None
        yield Figure(f"{kind} to paint, median{label} (ms)", median, most)
        yield Figure(f"{kind} to paint, 95%{label} (ms)", statistics.quantiles(times, n=20)[-1])


def _memory(chromium: Browser, address: str) -> Iterator[Figure]:
    page = _visit(chromium, address, browser.NO_WAITING).page
    session = page.context.new_cdp_session(page)
    sizes = []
    for count in (_WARM_KEYS, _MANY_KEYS):
        page.evaluate(_MASH, _keys(count))
        page.evaluate("delays.length = 0")
        session.send("HeapProfiler.collectGarbage")
        script = session.send("Runtime.getHeapUsage")["usedSize"]
        sizes.append((script + page.evaluate("wasmMemory.buffer.byteLength")) / 1e6)
    page.close()
    yield Figure(f"Memory after {_WARM_KEYS} keys (MB)", sizes[0])
    yield Figure(f"Growth in {_MANY_KEYS} more (MB)", sizes[1] - sizes[0], 1)


def _cpu_seconds() -> float:
    """Of all the browser's processes."""
    children = psutil.Process().children(recursive=True)
    return sum(sum(child.cpu_times()[:2]) for child in children if "chrom" in child.name())


def _cpu_percent() -> float:
    """Of one core."""
    time.sleep(_SOUND_SLEEPS_S)
    before = _cpu_seconds()
    time.sleep(_REST_S)
    return 100 * (_cpu_seconds() - before) / _REST_S


def _rest(chromium: Browser, address: str) -> Iterator[Figure]:
    visitor = _visit(chromium, address)
    visitor.choose("Solo", "Classic")
    visitor.enter("1234")
    yield Figure("CPU when idle, in the first minute (%)", _cpu_percent())
    time.sleep(_GAMEPADS_SLEEP_S)
    yield Figure("CPU when idle, later (%)", _cpu_percent(), 1)
    visitor.page.keyboard.down("ArrowUp")  # A held key would keep a visible page at work.
    visitor.page.evaluate(_HIDE)
    yield Figure("CPU when hidden (%)", _cpu_percent(), 1)
    visitor.page.close()


def figures() -> Iterator[Figure]:
    files = site.files()
    yield Figure("index.html (KB)", len(files[site.INDEX]) / 1000, 1200)
    yield Figure("index.html gzipped (KB)", len(gzip.compress(files[site.INDEX])) / 1000)
    with tempfile.TemporaryDirectory() as folder, browser.chromium() as chromium:
        command.write(files, Path(folder))
        with browser.serving(Path(folder)) as address:
            yield from _speed(chromium, address, 1)
            yield from _speed(chromium, address, _SLOW_PHONE)
            yield from _memory(chromium, address)
            yield from _rest(chromium, address)


def main() -> int:
    missed = False
    for name, value, most in figures():
        over = most is not None and value > most
        target = "" if most is None else f"{'OVER' if over else 'within'} {most}"
        print(f"{name:<48}{value:8.1f}  {target}", flush=True)
        missed |= over
    return missed


if __name__ == "__main__":
    sys.exit(main())
