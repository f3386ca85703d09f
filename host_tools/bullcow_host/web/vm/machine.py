"""What the page calls. Importing this puts the stand-ins in place.

Arguments and results are numbers and text, since other objects would each need a proxy.
"""

from __future__ import annotations

import builtins
import json
import os
import sys
from binascii import a2b_base64, b2a_base64

import page

from bullcow_host.describe import Description
from bullcow_host.simulator.board import standins
from bullcow_host.web.vm import link
from bullcow_host.web.vm.targets import targets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CLOCK_MASK = 0x3FFFFFFF  # A larger number would be a long integer.
_KEYBOARD_CAPS = ("ENTER", "ESC", "TAB", "P")
_HANDHELD_CAPS = ("A", "B", "SEL", "START")


class _System:
    """`sys` with the serial console as its `stdin`."""

    def __init__(self, stdin: object) -> None:
        self.stdin = stdin

    def __getattr__(self, name: str) -> object:
        return getattr(sys, name)


def _install_standins() -> Any:
    """Returns the display."""
    package: Any = standins
    package.link = sys.modules[package.__name__ + ".link"] = link
    for name in ["console", "files"] + link.SETUP["modules"]:
        __import__(package.__name__ + "." + name)
    from bullcow_host.web.vm.display import Display

    os.chdir("/drive")
    sys.path[:] = ["", "bullcow/lib"]
    for name in link.SETUP["modules"]:
        sys.modules[name] = getattr(package, name)
    sys.modules["sys"] = _System(package.console.stdin)  # type: ignore[assignment]
    builtins.open = package.files.open
    package.board.DISPLAY = Display()
    return package.board.DISPLAY


_display = _install_standins()
_circuit = link.circuit
_app: Any = None
_heard = Description([])
_wiring: dict[str, object] = {}  # The constants of the board file that `fit` has changed.


def power_on(saves: str) -> None:
    """Start the firmware afresh, with this save file in base64, or with "" a blank one."""
    stored = a2b_base64(saves)  # If it has been cut short, the firmware could never save again.
    _circuit.saves = bytearray(stored + bytes(max(0, link.SETUP["saves_size"] - len(stored))))
    _start()


def _start() -> None:
    global _app, _heard
    _heard = Description([])
    for name in list(sys.modules):
        if name.split(".")[0] in ("bullcow", "bullcow_boards"):
            del sys.modules[name]
    _circuit.power_on()
    _circuit.count()
    page.tone(0, 0)
    _rewire()
    from bullcow.shell.hosted import Hosted

    _app = Hosted(_use)


def _use(tool: str) -> None:
    page.use(tool)  # Its `undefined` is not None.


def _rewire() -> None:
    from bullcow.device.wiring import WIRING

    for name, value in _wiring.items():
        setattr(WIRING, name, value)


def fit(width: int, height: int, touch: bool, keyboard: bool) -> None:
    """Change the display, before power-on or in play. With `keyboard`, keys have its names."""
    link.WIDTH, link.HEIGHT = width, height
    _wiring.update(TOUCH=touch, KEY_CAPS=_KEYBOARD_CAPS if keyboard else _HANDHELD_CAPS)
    if _app:
        _rewire()
        if not _app.refit():
            _start()


def step(elapsed: int) -> int:
    """Let `elapsed` milliseconds pass and run one step. Returns how long to wait."""
    link.inputs[link.CLOCK] = link.inputs[link.CLOCK] + elapsed & _CLOCK_MASK
    _circuit.count()
    try:
        wait = _app.step()
    except link.Reset:
        _start()
        wait = 0
    _keep()
    return 0 if _circuit.events or _circuit.typed else wait


def flush() -> None:
    """Make any save that was put off."""
    _app.stop()
    _keep()


def _keep() -> None:
    if _circuit.written:
        _circuit.written = False
        page.keep(saves())


def saves() -> str:
    return b2a_base64(_circuit.saves)[:-1].decode()


def move_key(number: int, pressed: bool) -> None:
    _circuit.events.append(number << 1 | pressed)


def send(text: str) -> None:
    _circuit.typed += text.encode()


def tap(x: int, y: int) -> None:
    """At a pixel of the display, as xterm reports a click."""
    send("\x1b[<0;%d;%dM" % (x + 1, y + 1))


def can_go_back() -> bool:
    return bool(_app and _app.can_go_back())


def back() -> None:
    _app.back()


def boxes() -> str:
    """JSON: each target's name, and its box in the display's pixels."""
    from bullcow.ui.paint.layout import Layout

    layout = Layout(link.WIDTH, link.HEIGHT, bool(_wiring["TOUCH"]))
    zoom = layout.halves / 2
    return json.dumps(
        [
            (name, layout.left + x * zoom, layout.top + y * zoom, width * zoom, height * zoom)
            for name, x, y, width, height in targets(_display.meanings)
        ]
    )


def frame() -> str:
    """The picture, or "" if it is the same as at the last call."""
    return str(_display.frame()) if _display.changed else ""


def narrate() -> str:
    """JSON: all that the screen says, and the part that has not been heard."""
    global _heard
    before, _heard = _heard, Description(_display.meanings)
    return json.dumps({"all": _heard.sentences, "fresh": _heard.news(before)})


def judge(candidate: str) -> str:
    """Have the firmware open a save file on trial: "valid", "newer" or "invalid"."""
    from bullcow.core.rng import Rng
    from bullcow.session import Session
    from bullcow.shell.saver import Saver

    kept, _circuit.saves = _circuit.saves, bytearray(a2b_base64(candidate))
    try:
        if len(_circuit.saves) != link.SETUP["saves_size"]:
            return "invalid"
        saver, blank = Saver(), Session(Rng(0))
        session = saver.restore(blank)[0]
        return "newer" if not saver.enabled else "invalid" if session is blank else "valid"
    finally:
        _circuit.saves = kept


def go_to(kind: str, number: int) -> bool:
    """Open a "puzzle", a "challenge" or "today". False if there is no such number."""
    return bool(_app.open(kind, number))


def card() -> str:
    """JSON: null, or what there is to share of the challenge that has just ended."""
    return json.dumps(_app.card())
