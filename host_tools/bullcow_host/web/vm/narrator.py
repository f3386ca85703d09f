"""Words for a screen reader: what a screen says, and what is new in it.

It knows no screen, only how things are laid out: in panels, columns, tables and paragraphs.
"""

from __future__ import annotations

from bullcow.ui.paint import theme
from bullcow_host.simulator.script.reader import Item, group
from bullcow_host.web.vm import notes, phrases, tables
from bullcow_host.web.vm.compat import replace, sorted
from bullcow_host.web.vm.phrases import SELECTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow_host.simulator.script.reader import Box, Reading

_WHEELS = (theme.NUMERALS, theme.LARGE_PEGS)
_MORE = {theme.ABOVE: "More above", theme.BELOW: "More below"}
_LEAST_COLUMN = 3  # Lines.


def sentences(reading: Reading) -> list[str]:
    """The whole screen, from the top. A panel comes after the lines that are beside it."""
    rest = _with_cursor(reading)
    names = tables.names(rest)
    placed = _arrows(reading)
    for panel in _panels(reading):
        inside = [item for item in rest if panel.holds(item)]
        rest = [item for item in rest if not panel.holds(item)]
        if panel.top:
            marks, lines = notes.read(reading, group(inside))
            said = marks + [text for _, text in _paragraphs(reading, lines, True)]
        else:  # The title and the status change apart.
            said = [item.text for item in sorted(inside, key=lambda item: item.left)]
        placed += [(panel.bottom, text) for text in said]
    cells, lines = tables.read(reading, group(rest), names)
    placed += _paragraphs(reading, _down_columns(lines), False) + cells
    return [phrases.polish(text) for _, text in sorted(placed, key=lambda pair: pair[0])]


def news(before: list[str], now: list[str]) -> list[str]:
    """The changed lines; or of a new screen, all but the guesses that were on the last."""
    old = before + [line.replace(SELECTED, "") for line in before if SELECTED in line]
    fresh, whole = [], []
    for line in now:
        if line in old:
            old.remove(line)  # A second copy is news.
            if phrases.GUESS not in line:
                whole.append(line)
        else:
            fresh.append(line)
            whole.append(line)
    is_new = now[:1] != before[:1] and 2 * len(fresh) > len(whole)
    return whole if is_new else fresh


def _panels(reading: Reading) -> list[Box]:
    """The header, and those that stand beside something else, from the left."""
    width = max([box.right for box in reading.boxes] + [0])
    return [
        box
        for box in sorted(reading.boxes, key=lambda box: box.left)
        if box.ink == theme.PANEL
        and box.right - box.left > width / 5
        and (not box.top or abs(box.left + box.right - width) > width / 4)
    ]


def _with_cursor(reading: Reading) -> list[Item]:
    """What there is to say, with the cursor put into words. Slate text only holds a place."""
    items = [item for item in reading.items if item.ink != theme.SLATE]
    chosen = reading.selected()
    for cursor in [box for box in reading.boxes if box.ink == theme.GOLD]:
        wheels = [box for box in reading.boxes if _is_beside(cursor, box)]
        if len(wheels) < 2:
            continue
        wheels = sorted(wheels, key=lambda box: box.left)
        row = replace(cursor, left=wheels[0].left, right=wheels[-1].right)
        line = [item for item in items if row.holds(item)]
        if all(any(box.holds(item) for box in wheels) for item in line):
            text = _entry(reading, wheels, wheels.index(cursor), line)
            entry = Item(row.left, row.top, row.right, row.bottom, 0, text, phrases.ALONE)
            return [item for item in items if not row.holds(item)] + [entry]
        # Each wheel has a label after it, as in "1 bull 2 cows".
        labels = [item for item in items if cursor.top <= item.middle < cursor.bottom]
        labels = [item for item in labels if item.left >= cursor.right]
        chosen = min(labels, key=lambda item: item.left)
    return [replace(item, text=item.text + SELECTED) if item is chosen else item for item in items]


def _is_beside(cursor: Box, box: Box) -> bool:
    """Whether it is the cursor, or a wheel of the same row."""
    level = box.top == cursor.top and box.bottom == cursor.bottom
    upright = box.right - box.left <= box.height
    return box is cursor or (level and upright and box.ink == theme.SLATE)


def _entry(reading: Reading, wheels: list[Box], place: int, line: list[Item]) -> str:
    shown = [([item.text for item in line if box.holds(item)] or ["blank"])[0] for box in wheels]
    kind = "Code" if line and line[0].sheet in _WHEELS else "Name"
    mark = notes.on_wheel(reading, wheels[place], shown[place])
    return "%s %s, place %d%s" % (kind, " ".join(shown), place + 1, mark)


def _arrows(reading: Reading) -> list[tuple[float, str]]:
    """A list that scrolls. A pair close together is a dial, which the legend speaks of."""
    found = [art for sheet, art in reading.art if sheet == theme.ICONS and art.tiles[0] in _MORE]
    if len(found) == 2 and abs(found[0].y - found[1].y) < 2 * found[0].tile[1]:
        return []
    return [(art.y, _MORE[art.tiles[0]]) for art in found]


def _down_columns(lines: list[list[Item]]) -> list[list[Item]]:
    """Plain labels in two columns are read as a cursor goes: down one, and then the other."""
    runs: dict[tuple[int, ...], list[list[Item]]] = {}
    for line in lines:
        labels = [item for item in line if item.sheet != theme.ICONS]
        if len(labels) == 2 and all(item.ink in (theme.WHITE, theme.NIGHT) for item in labels):
            runs.setdefault((labels[0].left, labels[1].left), []).append(line)
    for run in runs.values():
        if len(run) >= _LEAST_COLUMN:
            pairs = [[item for item in line if item.sheet != theme.ICONS] for line in run]
            first = pairs[0][0]
            down = [
                [replace(pair[side], top=first.top, bottom=first.bottom)]
                for side in range(2)
                for pair in pairs
            ]
            at = lines.index(run[0])
            lines = lines[:at] + down + [line for line in lines[at:] if line not in run]
    return lines


def _paragraphs(
    reading: Reading, lines: list[list[Item]], in_panel: bool
) -> list[tuple[float, str]]:
    """Each sentence after its height. One that wraps is made whole, so it is never half heard."""
    said: list[tuple[float, str]] = []
    above: list[Item] = []
    # A list with no labels has its cursor in the margin.
    pointers = [box for box in reading.boxes if box.ink == theme.GOLD and not box.left]
    for line in lines:
        texts = phrases.of(line, in_panel)
        if not texts:
            continue
        if any(box.top <= line[0].middle < box.bottom for box in pointers):
            texts[0] += SELECTED
        if said and (joint := _joint(said[-1][1], above, texts[0], line)):
            said[-1] = said[-1][0], said[-1][1] + joint + texts.pop(0)
        said += [(line[0].middle, text) for text in texts]
        above = line
    return said


def _joint(before: str, above: list[Item], text: str, line: list[Item]) -> str:
    """What joins a line to the one above, or "" if it starts afresh."""
    first, last = line[0], above[-1]
    if before.endswith(":"):
        return " "
    named = above[0].sheet == theme.ICONS and last.sheet == theme.FONT
    if first.sheet == theme.NUMERALS and (named or (last.sheet in _WHEELS and len(line) > 1)):
        return ": "  # A name over its score, or a code over its answer.
    if not (first.sheet == last.sheet == theme.FONT and len(line) == 1):
        return ""
    wrapped = len(above) == 1 and first.ink == last.ink and first.top == last.bottom
    goes_on = wrapped and (before[-1] in ".," or not text[0].isupper())
    return " " if goes_on or text[0].islower() else ""
