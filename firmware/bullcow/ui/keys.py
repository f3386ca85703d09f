"""What can trigger an action: a button, a group of them, something typed, or a tap."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Event: TypeAlias = dict[int, tuple[object, ...]]  # Triggers, with their handlers' arguments.

UP, DOWN, LEFT, RIGHT, A, B, SELECT, START = range(8)
ALONG, ACROSS, PAD, DIGIT, LETTER, ERASE, ANY, PICK = range(8, 16)  # PICK is a tap on a part.
BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "SELECT", "START")  # The driver's names.
TAP = "TAP"  # And its name for a tap.

_STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0))  # Across and along, for each direction.
_STAND_INS = {"a": "A", "x": "A", "b": "B", "z": "B", "\b": "B", "p": "START"}


def triggers(key: str) -> Event:
    """What a key from the driver triggers."""
    if key not in BUTTONS:
        if key == "\b":
            return {ERASE: ()}
        return {DIGIT: (int(key),), LETTER: (key,)} if key.isdigit() else {LETTER: (key.upper(),)}
    button = BUTTONS.index(key)
    found: Event = {button: (), ANY: (button,)}
    if button < len(_STEPS):
        found[PAD] = across, along = _STEPS[button]
        found[ACROSS if across else ALONG] = (across or along,)
    return found


def button_for(typed: str, caps: tuple[str, ...], keyboard: str) -> str:
    """The button that a typed character presses where the screen has no use for it, or "".

    A board's `keyboard` has Enter and Esc, so a stray letter must not press A or B.
    """
    if keyboard and typed in "abxz":
        return ""
    if typed.upper() in caps:
        return BUTTONS[A + caps.index(typed.upper())]
    return _STAND_INS.get(typed, "")
