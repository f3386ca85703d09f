"""Hard mode, and codes with no leading zero."""

import pytest

from bullcow.core.game.rules import PRESETS, rules_for
from bullcow.core.records import records
from bullcow_dev.autoplay import answer, play_out, shown_moves
from support.flows import saved, secret
from support.modes import follow

CLASSIC = PRESETS[2]


@pytest.mark.parametrize("sly", ["Off", "On"])
def test_hard_mode_names_the_row_and_costs_nothing_even_after_a_power_cut(switch_on, sly):
    player = switch_on("Solo")
    follow(player, [("Sly maker", sly), ("Hard mode", "On"), "Classic"])
    player.enter("1234")
    player.power()
    player.enter("4321")
    assert player.lines()[0] == "Hard mode: breaks row 1"
    assert len(shown_moves(player)) == len(saved(player).game.moves) == 1


@pytest.mark.parametrize("hard", ["Off", "On"])
def test_the_records_mark_wins_in_hard_mode(switch_on, hard):
    player = switch_on("Solo")
    follow(player, [("Hard mode", hard), "Classic"])
    play_out(player, CLASSIC)
    assert ("In hard mode" in player.lines()) == (hard == "On")
    assert saved(player).records.counts[records.HARD_WINS + 2] == (hard == "On")
    follow(player, ["B", "Records"])
    assert ("Hard 1" in player.text()) == (hard == "On")


def test_the_records_have_no_best_before_a_win(switch_on):
    player = switch_on("Solo", "Classic")
    player.enter("1234")
    follow(player, ["START", "Quit", "Records"])
    assert "Best -" in player.text()


def test_hard_mode_is_for_solo_alone(switch_on):
    player = switch_on("Solo")
    follow(player, [("Hard mode", "On"), "B", "Table", "Play together", "Classic"])
    assert not saved(player).game.hard


NO_ZERO = ["Custom", ("Repeats", "No"), ("Leading zero", "No"), "Start"]


def test_no_leading_zero_governs_guesses_and_survives_a_power_cut(switch_on):
    player = switch_on("Solo")
    follow(player, NO_ZERO)
    player.power()
    assert "4536 left" in player.text()
    player.dial("0123")
    assert "0123 Zero first" in player.lines()
    player.press("A")
    assert player.lines()[0] == "A code cannot start with 0"
    hidden = secret(player)
    assert play_out(player, rules_for(4, 0, 9, False, 12, True))[-1] == hidden


def test_mind_reader_never_guesses_a_leading_zero(switch_on):
    player = switch_on("Mind reader")
    follow(player, NO_ZERO)
    while "Is it" in player.text():
        assert "Is it 0" not in player.text()
        answer(player, "9012")
    assert "9012" in player.lines()
