"""The notes, by keys."""

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS
from bullcow.core.reasoner import ladder
from bullcow.core.rng import Rng
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_dev.tour import save_file
from bullcow_host import boards
from support.flows import digit_marks, saved, tap
from support.modes import follow


def grid(player):
    """The lines of the places, without their labels."""
    return [line[2:] for line in player.lines() if line[1:2] == " " and not line[2:].strip(".xOo-")]


def test_notes_keep_the_draft_and_are_saved(switch_on):
    player = switch_on("Solo", "Classic")
    player.dial("9234")
    player.press("SELECT", "A", "RIGHT", "A", "A")
    assert player.lines()[0] == "Notes 2 is in the code"
    player.press("B")
    assert player.entry().code == "9234"
    assert digit_marks(player)[:4] == [0, 1, 2, 0]


def test_a_place_does_its_bookkeeping_and_survives_a_power_cut(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("SELECT", "RIGHT", "DOWN", "A", "A")
    assert player.lines()[0] == "Notes 2 is in place 1"
    player.power()
    player.press("SELECT", "RIGHT")
    assert player.lines()[0] == "Notes 2 is in the code"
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
    assert player.lines()[1:3] == [row, "0 1 2 3 4 5 6 7 8 9"] and len(grid(player)) == 4


def test_cycling_through_a_clash_loses_no_mark_and_undo_goes_back(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("SELECT", "DOWN", "A", "A")
    before = grid(player)
    player.press("RIGHT", "A", "A")
    assert "marks clash" in player.text() and player.read().spots == [(1, 0), (2, 0)]
    player.press("A")
    assert grid(player) == before and "marks clash" not in player.text()
    player.press("B", "SELECT", "UP", "A", "A", "A")  # Undo outlasts a visit.
    assert grid(player) == before
    player.press("A", "A", "A")
    assert player.lines()[0] == "Nothing to undo" and grid(player) == ["." * 9] * 4
    player.press("B")
    assert not saved(player).game.begun()


def test_with_repeats_a_second_copy_has_a_line(switch_on):
    player = switch_on("Solo", "Pegs")
    player.press("SELECT", "UP", "UP", "A", "A")
    assert player.lines()[0] == "Notes 1 is there twice"
    player.press("DOWN", "DOWN")
    assert player.lines()[0] == "Notes 1 is in the code"


@pytest.mark.parametrize("rules", ["Classic", "Pegs"])
def test_each_mark_tints_the_row_and_the_wheel_in_greyscale(switch_on, rules):
    player = switch_on("Settings", "Auto notes")
    follow(player, ["B", "Solo", rules])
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
    assert player.lines()[0] == "Notes 9 is in the code" and "marks clash" in player.text()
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


@pytest.mark.parametrize(("button", "kept"), [(["RIGHT"], 2), (["LEFT"], 0)])
def test_a_supposition_survives_a_power_cut_and_is_kept_or_dropped(switch_on, button, kept):
    player = switch_on("Solo", "Classic")
    player.press("SELECT", "A", "UP", "RIGHT", "A", "DOWN", "A")
    assert player.lines()[0] == "That one is settled"
    player.press("RIGHT", "DOWN", "A", "A", "B")
    assert "In the code: 2" not in player.read().sentences
    player.power()
    player.press("SELECT")
    assert player.read().title == "What if" and grid(player)[:2] == ["xo-------", "x-......."]
    player.press("UP", *button, "A")
    assert player.read().title == "Notes" and grid(player)[0][1] == ".?O"[kept]


def test_a_note_is_two_taps_from_the_game(switch_on):
    player = switch_on("Solo", "Classic", board=boards.sized(240, 354, touch=True))
    for label in "notes/hint", "5", "Suppose", "7 in 2", "Keep", "Undo", "Drop", "back":
        player.tap(label)
    assert digit_marks(player)[5] == 1 and not saved(player).game.savepoint


@pytest.mark.parametrize(("chapters", "noted"), [(2, False), (3, True)])
def test_the_ladder_s_first_chapters_leave_the_clerical_notes_to_the_player(chapters, noted):
    session = Session(Rng(0))
    game = ladder.puzzle(10 * chapters + 9 * (not noted))
    session.begin("ladder", game.rules)
    session.adopt(game)
    assert session.clerical() == noted
