"""Reads and checks a board file. The file is only parsed, never run."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import Any

import chardet

from bullcow_host.errors import InputError

Constants = dict[str, Any]
Rule = tuple[Callable[[Any], bool], str]  # A test of a value, and what it asks for in words.

SMALLEST = 160, 120
_LARGEST_SIDE = 1024
_LONGEST_NAME = 80
_LONGEST_TUPLE = 64
_BUTTONS = ("A", "B", "SELECT", "START")
_DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT")
_CHIPS = ("samd51", "rp2040", "rp2350", "esp32", "other")
_OWN_KEYBOARDS = ("built-in", "usb")
_CAPS = ("A", "B", "SEL", "START")
_KEYBOARD_CAPS = ("ENTER", "ESC", "TAB", "P")
_DVI_SIZES = ((160, 120), (320, 240), (360, 200))  # Those that `picodvi` shows in 16 bits.
_ESP32_BYTES = 20480  # Its I2S buffers take 12 KB. The rest, for nvm and LEDs, is an estimate.
_DELAYED = 0x80  # In a display command's length: one more byte follows, the time to wait.


def _matches(pattern: str) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value, re.ASCII))


def _between(low: int, high: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and low <= value <= high


def _several(test: Callable[[Any], bool], *lengths: int) -> Callable[[Any], bool]:
    """A tuple of values that pass `test`, with one of `lengths` if any is given."""
    return lambda value: (
        isinstance(value, tuple)
        and (len(value) in lengths if lengths else len(value) <= _LONGEST_TUPLE)
        and all(map(test, value))
    )


def _number(low: int, high: int) -> Rule:
    return _between(low, high), f"a whole number from {low} to {high}"


_is_pin = _matches(r"[A-Za-z_]\w{0,39}")
_is_pin_or_none = _matches(r"([A-Za-z_]\w{0,39})?")
_ONE_PIN: Rule = _is_pin_or_none, 'a pin\'s name in quotes, such as "GP0", or ""'
_SWITCH: Rule = lambda value: isinstance(value, bool), "True or False"
_RULES: dict[str, Rule] = {
    "NAME": (
        lambda name: (
            isinstance(name, str) and name.isprintable() and 0 < len(name) <= _LONGEST_NAME
        ),
        f"a line of 1 to {_LONGEST_NAME} characters in quotes",
    ),
    "BOARD_IDS": (
        _several(_matches(r"\S+")),
        'a tuple of up to 64 ids, such as ("raspberry_pi_pico",)',
    ),
    "USB_ID": (
        _several(_between(0, 0xFFFF), 0, 2),
        "a vendor and a product id up to 0xFFFF, or ()",
    ),
    "CHIP": (_CHIPS.__contains__, "one of " + ", ".join(f'"{chip}"' for chip in _CHIPS)),
    "CIRCUITPYTHON": (
        lambda version: _several(_between(0, 99), 2)(version) and version >= (9, 0),
        "the oldest version that works, (9, 0) or later",
    ),
    "SYSTEM_BYTES": _number(0, 65536),
    "WIDTH": _number(1, _LARGEST_SIDE),
    "HEIGHT": _number(1, _LARGEST_SIDE),
    "DISPLAY_PINS": (
        lambda pins: _several(_is_pin_or_none, 0, 6)(pins) and all(pins[:3]),
        "the clock, data, command, chip select, reset and backlight pins, "
        'of which the last three may be "", or ()',
    ),
    "DISPLAY_INIT": (
        lambda value: isinstance(value, bytes) and display_commands(value) is not None,
        "bytes that hold whole commands: each a command, a length and that many bytes",
    ),
    "DISPLAY_OFFSET": (
        _several(_between(0, _LARGEST_SIDE), 2),
        f"a first column and a first row, from 0 to {_LARGEST_SIDE}",
    ),
    "DISPLAY_ROTATION": (
        lambda value: type(value) is int and value in (0, 90, 180, 270),
        "0, 90, 180 or 270",
    ),
    "DVI_PINS": (
        _several(_is_pin, 0, 8),
        "the positive and negative pins of the clock, red, green and blue, or ()",
    ),
    "BACKLIGHT_DIMS": _SWITCH,
    "KEYS": (
        _several((*_BUTTONS, *_DIRECTIONS, "").__contains__),
        "a tuple of up to 64 of " + ", ".join(f'"{key}"' for key in (*_BUTTONS, *_DIRECTIONS)),
    ),
    "KEY_REGISTER": (_several(_is_pin, 0, 3), "the names of the clock, data and latch pins, or ()"),
    "KEY_PINS": (_several(_is_pin), "a tuple of up to 64 pins' names in quotes"),
    "KEY_CAPS": (
        _several(_matches(r"(HOLD )?[!-~]{1,5}"), 0, 2, 4),
        "labels of 1 to 5 ASCII characters for A, B, Select and Start, or for the last two",
    ),
    "STICK": (_several(_is_pin, 0, 2), "the names of the X and Y pins, or ()"),
    "KEYBOARD": (
        (*_OWN_KEYBOARDS, "terminal", "").__contains__,
        '"built-in", "usb", "terminal" or ""',
    ),
    "KEYBOARD_EXTRAS": (
        _matches(r"([!-/:-@\[-`{-~]{4,5})?"),
        'the signs that also press Up, Down, Left, Right and perhaps B, such as ";.,/`", or ""',
    ),
    "TOUCH": _SWITCH,
    "TOUCH_PINS": (_several(_is_pin, 0, 4), "the names of the XL, XR, YD and YU pins, or ()"),
    "TOUCH_RANGE": (
        lambda edges: (
            _several(_between(0, 0xFFFF), 4)(edges)
            and min(abs(edges[0] - edges[1]), abs(edges[2] - edges[3])) >= 10000
        ),
        "the readings at the left, right, top and bottom edges: up to 65535, and 10000 or more "
        "from the opposite edge's",
    ),
    "SPEAKER_DAC": _ONE_PIN,
    "SPEAKER_PWM": _ONE_PIN,
    "SPEAKER_I2S": (_several(_is_pin, 0, 3), "the bit clock, word select and data pins, or ()"),
    "SPEAKER_ENABLE": _ONE_PIN,
    "PIXEL_PIN": _ONE_PIN,
    "PIXELS": _number(0, 64),
    "BATTERY_PIN": _ONE_PIN,
    # With less, a charged cell reads as low or flat, and a flat one stops all saving. More would
    # overflow a board's small integers.
    "BATTERY_FULL_SCALE_MV": (
        lambda value: _between(0, 0)(value) or _between(4200, 16000)(value),
        "0, or from 4200 to 16000: the battery's millivolts when the pin reads its highest, "
        "such as 6600 for a 3.3 V pin behind a divider that halves them",
    ),
}
_SPEAKERS = ("SPEAKER_DAC", "SPEAKER_PWM", "SPEAKER_I2S")
_OPTIONAL: Constants = {
    **dict.fromkeys(("BOARD_IDS", "USB_ID", "DISPLAY_PINS", "DVI_PINS", "KEYS", "KEY_CAPS"), ()),
    **dict.fromkeys(("KEY_REGISTER", "KEY_PINS", "STICK", "TOUCH_PINS", "SPEAKER_I2S"), ()),
    **dict.fromkeys(("KEYBOARD_EXTRAS", "SPEAKER_DAC", "SPEAKER_PWM", "SPEAKER_ENABLE"), ""),
    **dict.fromkeys(("KEYBOARD", "PIXEL_PIN", "BATTERY_PIN"), ""),
    **dict.fromkeys(("SYSTEM_BYTES", "DISPLAY_ROTATION", "PIXELS", "BATTERY_FULL_SCALE_MV"), 0),
    "CHIP": "other",
    "CIRCUITPYTHON": (9, 0),
    "DISPLAY_INIT": b"",
    "DISPLAY_OFFSET": (0, 0),
    "BACKLIGHT_DIMS": True,
    "TOUCH": False,
    "TOUCH_RANGE": (5200, 59000, 5800, 57000),  # What Adafruit's library takes for a PyPortal.
}
_PIN_CONSTANTS = (
    *("DISPLAY_PINS", "DVI_PINS", "KEY_REGISTER", "KEY_PINS", "STICK", "TOUCH_PINS", *_SPEAKERS),
    *("SPEAKER_ENABLE", "PIXEL_PIN", "BATTERY_PIN"),
)


def read(content: bytes, origin: str) -> Constants:
    """Every constant, with the optional ones filled in. An error lists all faults of a kind."""
    values = dict(_OPTIONAL)
    faults = list(_assign(content, values)) or list(_misfits(values)) or list(_conflicts(values))
    if faults:
        lines = [f"{origin}: {fault}" for fault in faults]
        raise InputError("\n".join([*lines, "docs/boards.md describes each constant."]))
    if values["CHIP"] == "esp32":
        values["SYSTEM_BYTES"] = values["SYSTEM_BYTES"] or _ESP32_BYTES
    values["TOUCH"] |= bool(values["TOUCH_PINS"])
    values["BACKLIGHT_DIMS"] &= not values["DVI_PINS"]
    if values["TOUCH_PINS"] and not (values["KEYS"] or values["KEYBOARD"]):
        values["KEYBOARD"] = "terminal"
    values["KEY_CAPS"] = _caps(values)
    return {name: values[name] for name in _RULES}


def _caps(values: Constants) -> tuple[str, ...]:
    """All four. Holding B, and then A, takes the place of a Select or a Start that is absent."""
    given, keys = values["KEY_CAPS"], values["KEYS"]
    caps = [
        *(_KEYBOARD_CAPS if values["KEYBOARD"] in _OWN_KEYBOARDS else _CAPS)[: 4 - len(given)],
        *given,
    ]
    if not (values["KEYBOARD"] or values["TOUCH"]):
        absent = [place for place, key in enumerate(_BUTTONS) if key not in keys]
        for place, held in zip(absent, (caps[1], caps[0]), strict=False):
            caps[place] = f"HOLD {held}"
    return tuple(caps)


def pins(values: Constants) -> Iterator[tuple[str, str]]:
    """Each pin that a board uses, and the constant that names it."""
    for name in _PIN_CONSTANTS:
        value = values[name]
        yield from ((pin, name) for pin in ([value] if isinstance(value, str) else value) if pin)


def display_commands(sequence: bytes) -> list[tuple[int, bytes]] | None:
    """The commands and their data in a `busdisplay` start-up sequence. None if it is cut short."""
    commands = []
    while len(sequence) >= 2:
        command, length = sequence[:2]
        end = 2 + (length & ~_DELAYED)
        commands.append((command, sequence[2:end]))
        end += bool(length & _DELAYED)
        if end > len(sequence):
            break
        sequence = sequence[end:]
    return None if sequence else commands


def _assign(content: bytes, values: Constants) -> Iterator[str]:
    if not (encoding := chardet.detect(content)["encoding"]):
        yield "it is not Python, but binary data."
        return
    try:
        tree = ast.parse(content.decode(encoding))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, cause = getattr(error, "lineno", None), str(getattr(error, "msg", error))
        fault = "has too long a number" if "digits" in cause else f"is not Python: {cause}"
        yield f"{f'line {line}' if line else 'it'} {fault}."
        return
    for statement in tree.body:
        match statement:
            case ast.Expr(value=ast.Constant(value=str())):
                pass
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
            ):
                try:
                    plain = ast.literal_eval(value)
                    values[name] = tuple(plain) if isinstance(plain, list) else plain
                except (ValueError, TypeError, OverflowError):
                    wanted = _RULES[name][1] if name in _RULES else "a number, text or a tuple"
                    yield f"{name} must be written as a plain value: {wanted}."
            case _:
                yield f"line {statement.lineno} is not of the form NAME = value."


def _misfits(values: Constants) -> Iterator[str]:
    for name, (fits, wanted) in _RULES.items():
        if name not in values:
            yield f"{name} is missing. It must be {wanted}."
        elif not fits(values[name]):
            yield f"{name} is {_shown(values[name])}. It must be {wanted}."
    for name in values:
        if name not in _RULES:
            near = get_close_matches(name.upper(), _RULES, 1)
            yield f"{name} is not a board's constant." + (f" Is it {near[0]}?" if near else "")


def _shown(value: Any) -> str:
    try:
        text = repr(value)
    except ValueError:  # Python will not write out a number of thousands of digits.
        return "far too large"
    return text if len(text) <= _LONGEST_NAME else text[:_LONGEST_NAME] + "..."


def _conflicts(values: Constants) -> Iterator[str]:
    width, height = values["WIDTH"], values["HEIGHT"]
    if width < SMALLEST[0] or height < SMALLEST[1]:
        turned = height >= SMALLEST[0] and width >= SMALLEST[1]
        yield (
            f"WIDTH and HEIGHT give {width}x{height}, and the game needs a display of at least "
            f"{SMALLEST[0]}x{SMALLEST[1]}."
            + (" Turn it on its side: swap them, and set DISPLAY_ROTATION." if turned else "")
        )
    if values["DVI_PINS"] and values["DISPLAY_PINS"]:
        yield "only one of DISPLAY_PINS and DVI_PINS may name pins."
    elif values["DVI_PINS"] and (width, height) not in _DVI_SIZES:
        sizes = ", ".join(f"{across}x{down}" for across, down in _DVI_SIZES)
        yield f"with DVI_PINS, WIDTH and HEIGHT must give one of {sizes}."
    yield from _lacking_input(values)
    if sum(bool(values[name]) for name in _SPEAKERS) > 1:
        yield "only one of SPEAKER_DAC, SPEAKER_PWM and SPEAKER_I2S may name pins."
    elif values["SPEAKER_DAC"] and values["CHIP"].startswith("rp2"):
        yield f"SPEAKER_DAC names a pin, but an {values['CHIP']} has no DAC. Use SPEAKER_PWM."
    for given, needed in (
        ("PIXELS", "PIXEL_PIN"),
        ("BATTERY_PIN", "BATTERY_FULL_SCALE_MV"),
        ("KEYBOARD_EXTRAS", "KEYBOARD"),
        ("TOUCH_RANGE", "TOUCH_PINS"),
        ("DISPLAY_PINS", "DISPLAY_INIT"),
        *(
            (name, "DISPLAY_PINS")
            for name in ("DISPLAY_INIT", "DISPLAY_ROTATION", "DISPLAY_OFFSET")
        ),
    ):
        if values[given] and values[given] != _OPTIONAL.get(given) and not values[needed]:
            yield f"{given} is set, so {needed} must be too."
    users: dict[str, str] = {}
    for pin, name in pins(values):
        if pin in users:
            yield f"{name} names the pin {pin}, which {users[pin]} already uses."
        users[pin] = name


def _lacking_input(values: Constants) -> Iterator[str]:
    keys, wired = values["KEYS"], [name for name in ("KEY_REGISTER", "KEY_PINS") if values[name]]
    needed = ("A", "B") + _DIRECTIONS * (not values["STICK"])
    absent = [key for key in needed if key not in keys]
    if absent and not (values["KEYBOARD"] or values["TOUCH"] or values["TOUCH_PINS"]):
        yield f"KEYS lacks {', '.join(absent)}, and there is no KEYBOARD or TOUCH_PINS instead."
    if keys and len(wired) != 1:
        yield "exactly one of KEY_REGISTER and KEY_PINS must name pins."
    elif wired and not keys:
        yield f"{wired[0]} is set, so KEYS must be too."
    elif values["KEY_PINS"] and len(values["KEY_PINS"]) != len(keys):
        yield f"KEY_PINS has {len(values['KEY_PINS'])} pins for the {len(keys)} of KEYS."
