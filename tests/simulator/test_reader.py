"""The screen as text, from made-up layers and from the firmware's own."""

import pytest

from bullcow.ui.paint import theme
from bullcow.ui.paint.theme import (
    CHIPS,
    DIGITS,
    FONT,
    GOLD,
    ICONS,
    NIGHT,
    NUMERALS,
    PANEL,
    SLATE,
    WHITE,
)
from bullcow_dev.artwork.sheets import sheets
from bullcow_host import boards
from bullcow_host.simulator.board.layers import Layer
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from bullcow_host.simulator.script.reader import Box, Entry, Reading

SMALL = sheets(False)


def tiles(x, y, sheet, numbers, ink=WHITE, scale=1):
    width, height = len(SMALL[sheet][0][0]), len(SMALL[sheet][0])
    size, colors = (width * len(SMALL[sheet]), height), (None, theme.COLORS[ink])
    return Layer(x, y, scale, size, (width, height), len(numbers), 1, (*numbers,), colors, False)


def text(x, y, words, ink=WHITE, scale=1):
    return tiles(x, y, FONT, [ord(letter) - 32 for letter in words], ink, scale)


def box(x, y, width, height, ink):
    colors = None, theme.COLORS[ink]
    return Layer(x, y, 1, (width, 2), (width, 1), 1, height, (0,) * height, colors, False)


def wheels(code, place, boxed=True):
    for index, digit in enumerate(code):
        if boxed or index == place:
            yield box(18 * index, 90, 16, 17, GOLD if index == place else SLATE)
        yield tiles(18 * index + 2, 90, NUMERALS, [int(digit)], NIGHT if index == place else WHITE)


def lines(*layers):
    return Reading([box(0, 0, 160, 128, NIGHT), *layers]).lines()


def test_lines_run_down_and_then_across():
    layers = (
        text(90, 40, "four"),
        text(0, 41, "three"),
        text(60, 6, "two"),
        text(0, 0, "1", scale=2),
    )
    assert lines(*layers) == ["1 two", "three four"]


def test_a_label_s_letters_make_one_item():
    label = [text(6 * index, 0, letter) for index, letter in enumerate("Box 3")]
    reading = Reading([*label, text(100, 0, " Try 1 ")])
    assert [(item.text, item.left, item.right) for item in reading.items] == [
        ("Box 3", 0, 30),
        ("Try 1", 106, 136),
    ]


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (text(7, 13, "3"), "3"),
        (tiles(2, 14, ICONS, [5]), "Cat"),
        (tiles(2, 14, ICONS, [theme.ROBOT]), "Robot"),
    ],
)
def test_a_history_row(owner, name):
    row = tiles(54, 14, CHIPS, [1, 2, 2, 0]), tiles(16, 14, DIGITS, [0, 2, 3, 4]), owner
    assert lines(*row) == [f"{name} 0234 1B 2C"]


def test_pictures_are_silent_but_for_the_logo_and_a_legend():
    assert lines(
        tiles(0, 0, theme.MASCOTS, [0]),
        tiles(36, 2, theme.LOGO, [0]),
        tiles(0, 50, ICONS, [theme.ROBOT]),
        text(17, 49, "Duel"),
        tiles(0, 70, CHIPS, [theme.COW_CHIP]),
        text(17, 69, "wrong place"),
    ) == ["bullcow", "Duel", "cow wrong place"]


def test_the_side_panel_follows_the_history():
    assert lines(
        box(108, 14, 51, 70, PANEL),
        text(110, 14, "rules"),
        *[tiles(110 + 10 * digit, 40, DIGITS, [digit]) for digit in range(4)],
        text(0, 14, "first"),
        text(0, 60, "last"),
        text(0, 100, "keys"),
    ) == ["first", "last", "rules", "0 1 2 3", "keys"]


def test_the_cursor_is_dark_ink_on_gold():
    menu = [text(6, 0, "Sound"), text(100, 20, "< 3 >", NIGHT), text(6, 20, "Volume", NIGHT)]
    assert Reading(menu).selected() is None
    assert Reading([box(2, 20, 156, 13, GOLD), *menu]).selected().text == "Volume"


def test_wheels_are_an_entry_and_notes_are_not():
    assert Reading(wheels("0912", 2)).entry() == Entry("0912", 2)
    assert lines(*wheels("0912", 2)) == ["0912"]
    assert Reading(wheels("1234", 2, boxed=False)).entry() is None


def test_boxes_that_only_touch_do_not_overlap():
    assert not Box(0, 0, 6, 12, 0).overlaps(Box(6, 0, 12, 12, 0))
    assert Box(0, 0, 6, 12, 0).overlaps(Box(5, 11, 12, 23, 0))


def test_every_board_reads_the_header_and_the_history_alike():
    screens = set()
    for board in boards.supported():
        with Handheld(board, seed=1) as handheld:
            player = Player(handheld)
            player.choose("Solo")
            player.choose("Classic")
            player.enter("9876")
            screens.add((*player.lines()[:2],))
    (screen,) = screens
    assert screen[0].startswith("Classic")
    assert screen[1].startswith("1 9876 ")
