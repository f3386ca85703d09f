"""Mind reader and Duel, by keys."""

import re

import pytest

from bullcow.core.game.rules import PRESETS
from bullcow.core.records import records
from bullcow.core.rng import Rng
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow.wording import LEVELS
from bullcow_dev.autoplay import answer, play_out, shown_moves
from bullcow_dev.tour import save_file
from support import reference
from support.flows import saved, tap

BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS


def answer_truly(player, code):
    while "Is it" in player.text():
        answer(player, code)


def test_mind_reader_finds_the_code(switch_on):
    player = switch_on("Mind reader", "Classic 0-9")
    answer_truly(player, "0419")
    assert {"Got it!", "0419"} <= set(player.lines())


@pytest.mark.parametrize("rules", [BOX3, CLASSIC], ids=lambda rules: rules.name)
def test_exactly_the_possible_answers_can_be_dialled(switch_on, rules):
    player = switch_on("Mind reader", rules.name)
    guess = reference.code(re.search(r"Is it (\d+)", player.text())[1])
    dialled = set()
    for _ in range(6):
        player.press("UP", "RIGHT")
        for _ in range(5):
            player.press("DOWN")
            dialled.add(int(player.entry().code, 8))
        player.press("LEFT")
    assert dialled == {reference.score(code, guess) for code in reference.codes(rules)}


def test_one_bull_and_one_cow_are_singular(switch_on):
    player = switch_on("Mind reader", "Classic")
    player.dial("11")
    assert "1 bull 1 cow" in player.lines()


def test_b_takes_an_answer_back(switch_on):
    player = switch_on("Mind reader", "Pegs")
    asked = player.lines()[:-2]  # The wheels keep the answer.
    answer(player, "1122")
    player.press("B")
    assert player.lines()[:-2] == asked and not saved(player).game.moves


@pytest.mark.parametrize("seed", range(3))
def test_one_wrong_answer_is_found_and_play_goes_on(switch_on, seed):
    player = switch_on("Mind reader", "Classic", seed=seed)
    answer(player, "7295")
    answer(player, "7295", lie=4)
    answer_truly(player, "7295")
    assert player.lines()[0] == "The answers conflict"
    player.enter("7295")
    assert player.lines()[0] == "Row 2 was wrong"
    (guess, said), (_, truth) = shown_moves(player)
    assert (said, truth) == (4, reference.score(reference.code("7295"), guess))
    player.press("A")
    answer_truly(player, "7295")
    assert {"Got it!", "7295"} <= set(player.lines())


def in_conflict(switch_on, *rows):
    session = Session(Rng(0))
    session.begin("mind_reader", BOX4)
    session.mode.deal()
    for guess, said in rows:
        session.game.play(reference.code(guess), said)
    player = switch_on(saves=save_file(encode(session)))
    assert player.lines()[0] == "The answers conflict"
    return player


def test_each_correction_survives_a_cut(switch_on):
    player = in_conflict(switch_on, ("1111", 24), ("2222", 24), ("3333", 24))
    player.enter("1234")
    player.press("A")
    player.power()
    assert [said for _, said in saved(player).game.moves] == [8, 24, 24]


def test_mending_one_row_never_makes_a_false_win_true(switch_on):
    player = in_conflict(switch_on, ("1111", 0), ("1234", BOX4.win))
    player.enter("1222")
    player.press("A")
    assert [said for _, said in saved(player).game.moves] == [0, 16]


def test_only_b_takes_back_a_row(switch_on):
    player = in_conflict(switch_on, ("1111", 24), ("2222", 24))
    player.handheld.type("\b")
    player.press("START")
    assert player.lines()[0] == "Paused" and len(saved(player).game.moves) == 2
    player.press("A", "B")
    player.handheld.type("1\b\b")
    assert len(saved(player).game.moves) == 1


def test_a_win_that_conflicts_with_earlier_answers_is_no_win(switch_on):
    player = in_conflict(switch_on, ("1111", 0), ("1234", BOX4.win))
    player.enter("1234")
    assert player.lines()[0] == "Row 1 was wrong"
    player.press("A")
    assert "Got it!" in player.lines()


@pytest.mark.parametrize("level", dict(LEVELS))
def test_a_whole_duel_adds_up(switch_on, level):
    player = switch_on("Duel", level, "Box 4")
    mine = its = 0
    for number in range(5):
        mine += len(play_out(player, BOX4))
        player.press("A")
        player.enter("4213")
        assert "4213" in player.lines()
        score = int(re.search(r"Robot scores (\d+)", player.text())[1])
        player.press("SELECT")
        assert player.read().title == "Review"
        for _ in range(score - player.read().lit[0]):
            player.press("DOWN")
        assert f"{score} 4213 4B 0C Won" in player.lines()
        assert level != "Perfect" or score <= 4
        its += score
        player.press("B", "A", *["A"] * (number == 4))
        assert player.lines()[1:5] == ["Robot", str(its), "You", str(mine)]
        player.press(*["A"] * (number < 4))
    at = records.duel_row(dict(LEVELS)[level])
    assert list(saved(player).records.counts[at : at + 3]) == [mine < its, mine == its, mine > its]


def test_a_duel_offers_no_hints(switch_on):
    player = switch_on("Duel", "Easy", "Box 3")
    player.press("SELECT", "SELECT")
    assert player.lines()[0].startswith("Your turn")


def test_thinking_shows_and_can_be_cancelled(switch_on):
    player = switch_on("Mind reader", "Custom")
    player.move_to("Start")
    tap(player, "A", 20)
    assert "Thinking..." in player.lines()
    tap(player, "B")
    assert player.lines()[0] == "Paused"
