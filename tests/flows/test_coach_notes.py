"""The notes, by keys."""

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS
from bullcow.core.rng import Rng
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_dev.tour import save_file
from support.flows import digit_marks, saved, tap
from support.modes import follow


def grid(player):
    """The lines of the places, without their labels."""
    return [line[2:] for line in player.lines() if line[1:2] == " " and not line[2:].strip(".xO")]


def test_notes_keep_the_draft_and_are_saved(switch_on):
    player = switch_on("Solo", "Classic")
    player.dial("9234")
    player.press("SELECT", "A", "RIGHT", "A", "A")
    assert player.lines()[0] == "Notes 2: in"
    player.press("B")
    assert player.entry().code == "9234"
    assert digit_marks(player)[:4] == [0, 1, 2, 0]


def test_a_place_does_its_bookkeeping_and_survives_a_power_cut(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("SELECT", "RIGHT", "DOWN", "A", "A")
    assert player.lines()[0] == "Notes 2 is in place 1"
    player.power()
    player.press("SELECT", "RIGHT")
    assert player.lines()[0] == "Notes 2: in"
    assert grid(player) == ["xOxxxxxxx"] + [".x......."] * 3


def test_a_mark_shows_before_its_bookkeeping_and_leaving_at_once_keeps_it(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("SELECT", "DOWN", "A")
    tap(player, "A")
    assert player.lines()[0] == "Notes 1 is in place 1"
    assert grid(player) == ["O........"] + ["." * 9] * 3
    player.press("B", "SELECT")
    assert grid(player) == ["Oxxxxxxxx"] + ["x........"] * 3


def test_ten_digits_leave_room_for_numbers_chips_and_labels(switch_on):
    player = switch_on("Solo", "Classic 0-9")
    player.enter("1234")
    row = next(line for line in player.lines() if line.startswith("1 1234 "))
    player.press("SELECT")
    assert player.lines()[1:4] == [row, "0 1 2 3 4 5 6 7 8 9", "1 .........."]


def test_cycling_through_a_clash_loses_no_mark_and_undo_goes_back(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("SELECT", "DOWN", "A", "A")
    before = grid(player)
    player.press("RIGHT", "A", "A")
    assert "Clash!" in player.text()
    player.press("A")
    assert grid(player) == before and "Clash!" not in player.text()
    player.press("UP", "UP", "A", "A", "A")
    assert grid(player) == before
    player.press("A", "A", "A")
    assert player.lines()[0] == "Nothing to undo" and grid(player) == ["." * 9] * 4
    player.press("B")
    assert not saved(player).game.begun()


def test_with_repeats_a_second_copy_has_a_line(switch_on):
    player = switch_on("Solo", "Pegs")
    player.press("SELECT", "UP", "UP", "A", "A")
    assert player.lines()[0] == "Notes Second 1: in"
    player.press("DOWN", "DOWN")
    assert player.lines()[0] == "Notes 1: in"


@pytest.mark.parametrize("rules", ["Classic", "Pegs"])
def test_each_mark_tints_the_row_and_the_wheel_in_greyscale(switch_on, rules):
    player = switch_on("Solo", rules)
    player.enter("1234")
    rows, wheels = set(), set()
    for keys in ([], ["A"], ["A"], ["DOWN", "A"], ["DOWN", "A"]):
        player.press("SELECT", *keys, "B")
        picture = player.handheld.frame().convert("L")
        rows.add(picture.crop((14, 13, 23, 24)).tobytes())
        wheels.add(picture.crop((2, 96, 20, 115)).tobytes())
        assert "1 1234 " in player.text() and player.entry().code == "1234"
    assert (len(rows), len(wheels)) == (5, 4)


def test_marks_never_block_a_guess(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("SELECT", "A", "B")
    player.enter("1234")
    assert len(saved(player).game.moves) == 1


@pytest.mark.parametrize("summary", [bytes(20), b"\xff" * 20])
def test_clashing_marks_and_odd_bytes_open_whole(switch_on, summary):
    session = Session(Rng(0))
    session.begin("solo", PRESETS[2])
    session.adopt(game := Game(PRESETS[2], b"\5\6\7\x08"))
    game.play(b"\1\2\3\4")
    game.notes = summary + bytes(4) + b"\0\0\0\1" * 9  # Every digit is in.
    player = switch_on(saves=save_file(encode(session)))
    player.press("SELECT", "LEFT")
    assert player.lines()[0] == "Notes 9: in" and "Clash!" in player.text()
    player.press("A", "SELECT", "A")
    assert "Your notes say" in player.text()
    assert digit_marks(player) == [0] + [2] * 8 + [0]


@pytest.mark.parametrize("way", [["Easy"], ["Ladder", "DOWN", "A"]])
def test_quitting_a_puzzle_warns_of_its_notes(switch_on, way):
    player = switch_on("Puzzle")
    follow(player, [*way, "SELECT", "DOWN", "A", "START"])
    player.move_to("Quit")
    player.press("A", "DOWN")
    assert "notes are lost" in player.text()
