"""The notes in words: the tints on a panel's digits, the grid under them, and a wheel's mark."""

from __future__ import annotations

from bullcow.ui.paint import theme
from bullcow_host.web.vm.phrases import CHIPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow_host.simulator.script.reader import Box, Item, Reading

_DIGITS = (theme.DIGITS, theme.SPACED_DIGITS, theme.PEGS)
_MARKS = (theme.MARKS, theme.PEG_MARKS)
_YES, _NO = "O", "x"  # The reader's cells.
_MOST_PLACES = 5
_ON_WHEEL = {
    theme.WHEEL_OUT: ". %s is not here",
    theme.WHEEL_IN: ". %s is in the code",
    theme.WHEEL_HERE: ". %s is here",
}


def read(reading: Reading, lines: list[list[Item]]) -> tuple[list[str], list[list[Item]]]:
    """What the notes among a panel's lines say, and its other lines."""
    heads = [line[0] for line in lines if line[0].sheet in _DIGITS]
    if not heads:
        return [], lines
    grid = [line for line in lines if line[-1].sheet in _MARKS]
    tints = [pair for head in heads for pair in zip(head.text, _tints(reading, head))]
    inside = [digit for digit, tint in tints if tint == theme.IN]
    out = [digit for digit, tint in tints if tint == theme.OUT]
    said = ["In the code: " + ", ".join(inside)] if inside else []
    said += ["Not in the code: " + ", ".join(out)] if out else []
    for place, line in enumerate(grid, 1):
        cells = list(zip(heads[0].text, line[-1].text))
        yes = [digit for digit, cell in cells if cell == _YES]
        no = [digit for digit, cell in cells if cell == _NO and digit not in out]
        if line[0].text == "+" or place > _places(reading):
            said += ["More than once: " + ", ".join(yes)] if yes else []
            said += ["At most once: " + ", ".join(no)] if no else []
        elif yes or no:
            state = " and ".join(yes) if yes else "not " + ", ".join(no)
            said.append("Place %d is %s" % (place, state))
    rest = [line for line in lines if line[0].sheet not in _DIGITS and line not in grid]
    return said or ["No marks"] * bool(grid), rest


def on_wheel(reading: Reading, wheel: Box, digit: str) -> str:
    """What the notes say of the digit under the cursor, to end a sentence."""
    for sheet, layer in reading.art:
        if sheet == theme.WHEEL_MARKS and wheel.left <= layer.x < wheel.right:
            return _ON_WHEEL[layer.tiles[0]] % digit
    return ""


def _tints(reading: Reading, digits: Item) -> tuple[int, ...]:
    for sheet, layer in reading.art:
        if sheet in _MARKS and (layer.x, layer.y) == (digits.left, digits.top):
            return layer.tiles
    return ()


def _places(reading: Reading) -> int:
    """A narrow grid has no labels, but every answer has a chip for each place."""
    answers = [layer.columns for sheet, layer in reading.art if sheet in CHIPS]
    return answers[0] if answers else _MOST_PLACES
