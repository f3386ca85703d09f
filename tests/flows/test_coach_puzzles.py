"""Puzzles and the ladder, by keys."""

import pytest

from bullcow.core.game.rules import spell
from bullcow.core.jobs import finish
from bullcow.core.reasoner import ladder
from bullcow.core.records import records
from bullcow.core.records.stars import PUZZLES, stars_of
from bullcow.core.rng import Rng
from bullcow.core.solver.grades import first_from
from bullcow.core.solver.puzzle import make
from bullcow.saves.decode import decode
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_dev.autoplay import shown_moves
from bullcow_dev.tour import save_file
from support.coach import lit, offer, read_on
from support.flows import climbed, saved, secret, tap
from support.modes import follow


def easy_record(player):
    return list(saved(player).records.counts[records.PUZZLES :][:3])


def test_a_number_gives_the_same_puzzle_on_every_device(switch_on):
    one = switch_on("Puzzle", "Medium")
    other = switch_on("Puzzle", "By number", seed=99, board="pimoroni_picosystem")
    other.enter("4001")
    assert other.lines()[0] == "Numbers run 1000 to 3999"
    other.enter(str(first_from(2001)))
    assert shown_moves(one) == shown_moves(other) != []


@pytest.mark.parametrize("solved", [True, False])
def test_a_puzzle_has_one_try_a_walkthrough_and_a_next(switch_on, solved):
    player = switch_on("Puzzle", "Easy")
    assert player.lines()[0] == "Puzzle 1002 One try"  # 1001 needs a suppose.
    player.enter("163" if solved else "136")
    assert {"You win" if solved else "No luck", "163"} <= set(player.lines())
    assert easy_record(player) == [1, solved, 0]
    player.press("SELECT")
    assert read_on(player)[-1].endswith("the code is 163.") and "136" not in player.text()
    player.press("A", "A")
    assert player.lines()[0] == f"Puzzle {first_from(1003)} One try"


def test_a_puzzle_by_number_never_counts_even_if_it_is_on_offer(switch_on):
    player = switch_on("Puzzle", "By number")
    player.enter("1001")
    player.power()
    player.enter(secret(player))
    player.press("A")
    assert player.lines()[0] == "Puzzle 1002 One try"
    player.enter("163")
    assert easy_record(player) == [0, 0, 0] and saved(player).puzzles[0] == 1001


@pytest.mark.parametrize("mode", ["puzzle", "numbered"])
def test_after_1999_the_numbers_wrap_within_the_grade(switch_on, mode):
    session, game = Session(Rng(0)), finish(make(1999))
    session.puzzles[0] = 1999
    session.begin(mode, game.rules)
    session.adopt(game)
    player = switch_on(saves=save_file(encode(session)))
    player.enter(spell(game.secret))
    player.press("A")
    assert saved(player).game.number == (first_from(1000) if mode == "puzzle" else 1000)
    assert easy_record(player)[0] == (mode == "puzzle")


@pytest.mark.parametrize("hinted", [False, True])
def test_quitting_a_puzzle_counts_only_after_a_hint(switch_on, hinted):
    player = switch_on("Puzzle", "Easy")
    follow(player, ["SELECT", "SELECT", "A", "B"] * hinted + ["START", "Quit"])
    assert easy_record(player) == [hinted, 0, 0]


def test_two_stray_keys_do_not_spend_the_one_try(switch_on):
    player = switch_on("Puzzle", "Easy")
    player.press("DOWN", "DOWN", "SELECT", "B", "A")
    assert player.lines()[0].startswith("Sure?") and not saved(player).game.over()
    player.press("A")
    assert "No luck" in player.text()


def test_how_to_play_ends_by_pointing_to_the_ladder(switch_on):
    player = switch_on("How to play")
    player.press("A", "A", "A", "A")
    player.enter(secret(player))
    assert "Puzzle > Ladder" in player.text()


@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("misses", [0, 1, 2])
def test_a_miss_and_a_hint_each_cost_one_star_and_a_miss_shows_no_code(switch_on, hinted, misses):
    player = switch_on("Puzzle", "Ladder")
    player.press("DOWN", "RIGHT", "A", "SELECT", "LEFT", "A", "B")
    hidden, rows = secret(player), shown_moves(player)
    for _ in range(misses):
        player.enter(hidden[1:] + hidden[0])
        assert hidden not in " ".join(read_on(player)) and lit(player) and offer(player) == "retry"
        player.power()
        assert shown_moves(player) == rows and any(saved(player).game.notes)
    player.press(*["SELECT", "SELECT", "A", "B"] * hinted)
    player.enter(hidden)
    stars = 3 - hinted - bool(misses)
    assert ("*" * stars).ljust(3, "-") in player.lines()
    assert ("a miss" in player.text(), "a hint" in player.text()) == (bool(misses), hinted)
    assert [stars_of(saved(player).stars, index) for index in range(3)] == [0, stars, 0]
    assert not any(saved(player).records.counts)
    player.press("B")
    assert player.lines()[0] == f"Ladder {stars}/360 stars" and player.read().selected == "2"


def test_giving_up_earns_nothing_and_a_puzzle_keeps_its_best(switch_on):
    player = switch_on("Puzzle", "Ladder", saves=climbed(1))
    follow(player, ["A", "START", "Give up", "B", "LEFT", "A", "START", "Give up"])
    assert [stars_of(saved(player).stars, index) for index in range(2)] == [3, 0]


@pytest.mark.parametrize(
    ("steps", "stars", "remark"),
    [
        (["START", "Give up", "B"], "*--", "After seeing the code"),
        (["START", "Hint", "UP", "A", "A", "A", "START", "Quit"], "*--", "After seeing the code"),
        (["START", "Hint", "A", "B", "START", "Quit"], "**-", "After a hint"),
        (["UP", "UP", "A", "A", "A", "START", "Quit"], "**-", "After a miss"),
    ],
    ids=["giving up", "the best guess", "a hint", "a miss"],
)
def test_reopening_a_puzzle_wipes_no_cost(switch_on, steps, stars, remark):
    player = switch_on("Puzzle", "Ladder", saves=climbed(1))
    follow(player, ["A", *steps])
    for then in (stars, "*--" if stars == "*--" else "***"):  # Once solved, it can be bettered.
        player.power()
        follow(player, ["Puzzle", "Ladder", "A"])
        player.enter(secret(player))
        assert {then, remark or then} <= set(player.lines())
        remark = None


@pytest.mark.parametrize(
    ("index", "title"), [(3, "Ladder 1-5"), (9, "What is left"), (PUZZLES - 1, "Ladder 357/360")]
)
def test_a_win_leads_to_the_next_puzzle_the_next_lesson_or_the_map(switch_on, index, title):
    player = switch_on("Puzzle", "Ladder", saves=climbed(index, index - 1, rung=index + 1))
    player.press("A")
    player.enter(secret(player))
    player.press("A")
    assert player.lines()[0].startswith(title)


@pytest.mark.parametrize(
    ("mode", "number", "given", "opens"),
    [
        *(("ladder", 119, 3, True), ("puzzle", 3999, 3, True)),
        *(("ladder", 120, 3, False), ("ladder", 2000, 3, False), ("ladder", 0, 0, False)),
        *(("puzzle", 4000, 3, False), ("numbered", 999, 3, False), ("puzzle", 1000, 0, False)),
    ],
)
def test_a_save_must_hold_a_puzzle_of_its_mode(mode, number, given, opens):
    session, game = Session(Rng(0)), ladder.puzzle(0)
    session.begin(mode, game.rules)
    session.adopt(game)
    game.number, game.given, game.moves = number, given, game.moves[:given]
    if opens:
        assert decode(encode(session), Rng(0)).game.number == number
    else:
        with pytest.raises(ValueError, match="invalid"):
            decode(encode(session), Rng(0))


def test_a_damaged_ladder_says_so(switch_on):
    player = switch_on("Puzzle", "Ladder", files={"bullcow/books/ladder.bin": b"damaged"})
    assert "ladder.bin is damaged." in player.lines()
    player.press("A", "B")
    assert player.read().selected == "Ladder"


def test_a_rung_is_named_while_it_loads_and_b_goes_back(switch_on):
    player = switch_on("Puzzle", "Ladder")
    player.press("DOWN", "RIGHT")
    tap(player, "A")
    assert player.lines() == ["Ladder", "Puzzle 2", "B back"]
    player.press("B")
    assert player.read().selected == "2"
