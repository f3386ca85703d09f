"""No slip of one or two keys loses a game, a guess or a secret."""

from itertools import product

import pytest

from bullcow.saves.record import FORMAT, seal
from bullcow_dev.autoplay import answer, shown_moves
from support.flows import saved, tap
from support.modes import follow, move, start
from support.saves import stored


@pytest.mark.parametrize("mode", ["solo", "mind-reader", "together", "lesson", "duel"])
@pytest.mark.parametrize("opener", ["B", "START"])
def test_no_two_keys_after_a_pause_end_a_game(switch_on, mode, opener):
    player = switch_on(seed=3)
    start(player, mode)
    move(player, mode, [])
    saves = stored(player.handheld.circuit)[0]
    for keys in product(("UP", "DOWN", "A"), repeat=2):
        again = switch_on(saves=saves)
        again.press(opener, *keys)
        assert not saved(again).game.over(), keys


@pytest.mark.parametrize("label", ["Quit", "Give up"])
def test_ending_a_game_asks_first_and_a_script_passes_the_question(switch_on, label):
    player = switch_on("Solo", "Classic")
    player.enter("1234")
    player.press("START")
    player.move_to(label)
    player.press("A")
    assert player.lines()[0].endswith("?") and player.read().selected == "Play on"
    player.press("A")
    assert len(shown_moves(player)) == 1
    follow(player, ["START", label])
    assert saved(player).game.over()


def test_quitting_before_anything_is_played_does_not_ask(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("START", "UP", "A")
    assert "Break a hidden code" in player.lines()


@pytest.mark.parametrize("first", ["Solo", "Mind reader"])
def test_a_double_tap_on_a_rule_set_plays_nothing(switch_on, first):
    player = switch_on(first)
    tap(player, "A")
    player.handheld.advance(250)
    player.press("A")
    assert saved(player).game.moves == []
    player.press("A")
    assert len(saved(player).game.moves) == 1


def test_a_repeat_is_marked_as_soon_as_it_is_dialled(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("UP")
    assert "2234 Repeat" in player.lines()
    player.press("DOWN")
    assert "Repeat" not in player.text()


def test_each_mode_s_rules_say_which_mode_it_is(switch_on):
    paths = (["Solo"], ["Duel", "Easy"], ["Mind reader"], ["Table", "Play together"])
    titles = [switch_on(*path).lines()[0] for path in paths]
    assert titles == [f"{name}: rules" for name in ("Solo", "Duel", "Mind reader", "Play together")]


def test_an_answer_taken_back_is_still_on_the_wheels(switch_on):
    player = switch_on("Mind reader", "Classic")
    answer(player, "7295", lie=10)
    player.press("B")
    assert player.entry().code == "12"


def test_two_keys_do_not_replace_a_newer_save(switch_on):
    player = switch_on(nvm=seal(b"from the future", 8, FORMAT + 1))
    before = stored(player.handheld.circuit)
    player.press("DOWN", "A", "A")
    assert stored(player.handheld.circuit) == before
