"""What lines up with a row of heads: a table's cells, marks on a track, or the bars of a chart."""

from __future__ import annotations

from bullcow.ui.paint import theme
from bullcow_host.simulator.script.reader import group
from bullcow_host.web.vm.compat import replace
from bullcow_host.web.vm.phrases import SELECTED, stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow_host.simulator.script.reader import Box, Item, Reading

_MORE = {"<": "More to the left", ">": "More to the right"}
_SLACK = 3  # Pixels by which things that line up may differ.
_THIN = 2  # A box no higher is a dash.


def names(items: list[Item]) -> dict[str, str]:
    """Whose each avatar is, where a name in its colour follows it."""
    avatars = [item for item in items if item.sheet == theme.ICONS]
    return {
        avatar.text: item.text
        for avatar in avatars
        for line in group([avatar] + [item for item in items if item.ink == avatar.ink])
        for before, item in zip(line, line[1:])
        if before is avatar and item.sheet == theme.FONT
    }


def read(
    reading: Reading, lines: list[list[Item]], owners: dict[str, str]
) -> tuple[list[tuple[float, str]], list[list[Item]]]:
    """The sentences of every table, each after its height, and the lines that are left."""
    said: list[tuple[float, str]] = []
    rest: list[list[Item]] = []
    at = 0
    while at < len(lines):
        line, at = lines[at], at + 1
        heads = _heads(line)
        chart = _chart(reading, heads) if heads else ""
        rows = []
        while heads and at < len(lines) and (cells := _cells(reading, heads, lines[at])):
            labels = [item for item in lines[at] if item.right <= heads[0].left]
            rows.append((owners.get(labels[-1].text, labels[-1].text) if labels else "", cells))
            if lines[at][-1].left > heads[-1].right:  # A total, which is said first.
                rest.append(lines[at])
            at += 1
        if rows or chart:
            more = [_MORE[item.text] for item in line if item.text in _MORE]
            texts = [chart] if chart else _table(heads, rows)
            said += [(lines[at - 1][0].bottom, text) for text in texts + more]
        else:
            rest.append(line)
    return said, rest


def _heads(line: list[Item]) -> list[Item]:
    """The words of a line that could be heads: all numbers, or all dim."""
    items = [item for item in line if item.text not in _MORE]
    if not all(item.sheet == theme.FONT for item in items):
        return []
    dim = all(item.ink == theme.DIM for item in items)
    return _words(items) if dim or all(item.text[0].isdigit() for item in items) else []


def _words(items: list[Item]) -> list[Item]:
    found = []
    for item in items:
        if " " not in item.text or SELECTED in item.text:
            found.append(item)
            continue
        pitch, left = (item.right - item.left) // len(item.text), item.left
        for word in item.text.split(" "):
            if word:
                found.append(replace(item, left=left, right=left + pitch * len(word), text=word))
            left += pitch * (len(word) + 1)
    return found


def _lines_up(head: Box, other: Box) -> bool:
    centred = abs(head.left + head.right - other.left - other.right) <= 2 * _SLACK
    return centred or head.right == other.right


def _cells(reading: Reading, heads: list[Item], line: list[Item]) -> list[str]:
    """What a line has under each head, or nothing if it is not one of the table's rows."""
    boxes = [
        box for box in reading.boxes if box.top - _SLACK <= line[0].middle <= box.bottom + _SLACK
    ]
    for track in boxes:
        if track.ink == theme.PANEL and line[0].right <= track.left <= heads[0].left:
            marks = [box for box in boxes if box is not track and track.holds(box)]
            return [_mark([box for box in marks if _lines_up(head, box)]) for head in heads]
    words = [item for item in _words(line) if item.text.isdigit() or item.text[0] in "*-"]
    under = [[word for word in words if _lines_up(head, word)] for head in heads]
    if not all(under):
        return []
    cells = [found[0] for found in under]
    if cells[0].sheet == theme.MARKS:
        return [stars(cell.text) for cell in cells]
    return [cell.text.strip("-") for cell in cells] if line[0].right <= cells[0].left else []


def _mark(boxes: list[Box]) -> str:
    return "" if not boxes else "sat out" if boxes[0].height <= _THIN else "won"


def _table(heads: list[Item], rows: list[tuple[str, list[str]]]) -> list[str]:
    """By rows; but numbered heads are rounds, or with no labels puzzles, and each is read alone."""
    if not heads[0].text[0].isdigit():
        return [
            label + ": " + ", ".join([cell + " " + head.text for head, cell in zip(heads, cells)])
            for label, cells in rows
        ]
    said = []
    for column, head in enumerate(heads):
        filled = [(label + " " + cells[column]).strip() for label, cells in rows if cells[column]]
        if filled:
            kind = "Round" if rows[0][0] else "Puzzle"
            said.append("%s %s: %s" % (kind, head.text, ", ".join(filled)))
    return said


def _chart(reading: Reading, heads: list[Item]) -> str:
    """Bars that stand on the heads. They have no scale, so each is given as its share."""
    boxes = [box for box in reading.boxes if 0 <= heads[0].top - box.bottom <= _SLACK]
    bars = [box for head in heads for box in boxes if _lines_up(head, box)]
    if len(heads) < 2 or len(bars) != len(heads):
        return ""
    # An empty bar is dim. Every bar has a foot of about one pixel.
    heights = [0 if bar.ink == theme.DIM else max(1, bar.height - 1) for bar in bars]
    total = sum(heights)
    shares = [
        "%d%% in %s" % ((100 * height + total // 2) // total, head.text)
        for head, height in zip(heads, heights)
        if height
    ]
    return "Wins by number of guesses: " + ("about " + ", ".join(shares) if total else "none")
