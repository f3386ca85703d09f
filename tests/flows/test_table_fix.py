"""Mending a match. Every fix is followed by a power cut."""

import pytest

from bullcow.core.records import tally
from support.flows import saved, secret
from support.modes import follow


def four(switch_on, *guesses):
    """Star has hidden 321. Heart, Fish and Tree guess in turn."""
    player = switch_on("Table", "Pass and play")
    follow(player, [("Players", "4"), "Start", "A", "A"])
    player.enter("321")
    player.press("A")
    for code in guesses:
        player.enter(code)
    return player


def fix(player, *steps):
    follow(player, ["START", "Fix", *steps])
    player.power()


def rows(player):
    return [line.split()[:2] for line in player.lines() if line.endswith("C")]


def test_a_new_code_keeps_the_round_and_its_maker(switch_on):
    player = four(switch_on, "111")
    fix(player, "New code")
    assert player.lines()[0].startswith("Round 1 of 8")
    player.press("A")
    assert player.lines()[1:3] == ["Pass the device to", "Star"]
    player.press("A")
    player.enter("232")
    assert secret(player) == "232" and not saved(player).game.moves


def test_a_new_code_does_not_start_from_the_guess_being_dialled(switch_on):
    player = switch_on("Table", "Pass and play")
    follow(player, [("Rules", "Classic"), "Start", "A", "A"])
    player.dial("7295")
    follow(player, ["START", "Fix", "New code", "RIGHT"])
    assert player.entry().code != "7295"


def test_a_maker_who_leaves_takes_a_half_dialled_secret_along(switch_on):
    player = switch_on("Table", "Pass and play")
    follow(player, [("Players", "3"), ("Rules", "Classic"), "Start", "A", "A"])
    player.dial("7295")
    follow(player, ["START", "Fix", "Sit out", "Star", "RIGHT"])
    assert "Fish" in player.lines() and player.entry().code != "7295"


def test_the_device_hides_a_new_code(switch_on):
    player = switch_on("Table", "Code-maker")
    follow(player, [("Rules", "Classic"), "Start", "A"])
    before = secret(player)
    fix(player, "New code")
    assert secret(player) != before and player.lines()[0] == "Fish to try R1 Try 1/7"


def test_a_guess_taken_back_returns_its_turn(switch_on):
    player = four(switch_on, "111", "222")
    follow(player, ["START", "Fix", "Take back"])
    assert player.entry().code == "222"
    player.power()
    assert rows(player) == [["Heart", "111"]] and player.lines()[0].startswith("Fish to try")


@pytest.mark.parametrize("label", ["New code", "Take back", "Finish now"])
def test_a_fix_that_loses_something_asks_first(switch_on, label):
    player = switch_on("Table", "Code-maker")
    follow(player, [("Players", "3"), ("Rules", "Classic"), "Start", "A", "START", "Give up"])
    follow(player, ["End round", "A", "A", "A", "START", "Fix"])
    before = player.handheld.circuit.drive.saves
    player.move_to(label)
    player.press("A")
    assert player.lines()[0] == label + "?"
    player.press("A")
    assert player.lines()[0] == "Fix the match" and player.handheld.circuit.drive.saves == before


def test_a_round_can_be_replayed_even_from_the_final_card(switch_on):
    player = switch_on("Table", "Code-maker")
    follow(player, [("Players", "3"), ("Rounds", "1"), "Start", "A"])
    player.enter(secret(player))
    follow(player, ["A", "A", "SELECT", "Replay"])
    player.power()
    assert player.lines()[0].startswith("Tree to try R1") and not saved(player).match.results


def test_a_new_name_keeps_its_score_and_goes_into_the_tally(switch_on):
    player = four(switch_on, "321")
    player.press("A")
    fix(player, "Rename", "Heart", "UP", "A")
    assert "A 1" in player.lines()
    fix(player, "Finish now")
    assert player.lines()[0].startswith("Winner: A")
    player.press("B")
    assert tally.rows(saved(player).tally)[:2] == [("A", 1, 1), ("Fish", 1, 0)]


def test_a_seat_that_leaves_keeps_its_rows_and_loses_its_turns(switch_on):
    player = four(switch_on, "111", "222", "333", "112")
    fix(player, "Sit out", "Fish")
    player.enter("113")
    player.enter("121")
    assert [row[0] for row in rows(player)] == ["Heart", "Fish", "Tree", "Heart", "Tree", "Heart"]
    player.enter("321")
    assert "Tree wins the round" in player.lines()
    player.press("A", "A")
    assert player.lines()[1:3] == ["Pass the device to", "Tree"]


def test_rejoining_in_the_same_round_is_at_once_and_otherwise_from_the_next(switch_on):
    player = four(switch_on, "111")
    fix(player, "Sit out", "Fish")
    fix(player, "Rejoin", "Fish")
    assert player.lines()[0].startswith("Fish to try")
    fix(player, "Sit out", "Tree")
    player.enter("321")
    follow(player, ["A", "A", "A", "A", "A", "START", "Fix", "Rejoin", "Tree"])
    assert player.lines()[0] == "Tree joins next round"
    player.power()
    assert saved(player).breakers == [0, 3] and saved(player).match.roles(2)[0] == 2


def test_a_code_of_the_device_that_nobody_has_tried_is_open_to_a_latecomer(switch_on):
    player = switch_on("Table", "Code-maker")
    follow(player, [("Players", "3"), "Start", "A"])
    fix(player, "Sit out", "Tree")
    assert saved(player).breakers == [0, 1]
    fix(player, "New code")
    fix(player, "Rejoin", "Tree")
    assert saved(player).breakers == [2, 0, 1]


def test_a_guess_can_be_taken_back_after_a_seat_has_left(switch_on):
    player = four(switch_on, "111", "222")
    fix(player, "Sit out", "Heart")
    fix(player, "Take back")
    assert rows(player) == [["Heart", "111"]] and player.lines()[0].startswith("Fish to try")


def test_the_last_two_cannot_sit_out(switch_on):
    player = four(switch_on)
    fix(player, "Sit out", "Fish")
    fix(player, "Sit out", "Tree")
    follow(player, ["START", "Fix", "Sit out", "Heart"])
    assert player.lines()[0] == "A match needs two seats"


def test_the_scorekeeper_passes_over_a_seat_and_still_corrects_its_rounds(switch_on):
    player = switch_on("Table", "Scorekeeper")
    follow(player, [("Players", "4"), "Start", "A", "DOWN", "A"])
    fix(player, "Sit out", "Fish")
    assert player.lines()[1] == "Tree makes the code"
    player.press("LEFT")
    assert "Fish" in player.lines()


def test_finishing_drops_a_round_that_only_one_side_has_played(switch_on):
    player = switch_on("Table", "Scorekeeper", "Start")
    follow(player, ["A", "START", "Fix"])
    assert "Finish now" not in player.text()
    follow(player, ["B", "B", "UP", "A", "A", "UP", "UP", "A"])
    fix(player, "Finish now")
    assert player.lines()[:5] == ["Winner: Fish Fewest wins", "Star", "5", "Fish", "4"]
    player.press("START")
    assert saved(player).match.rounds == 5


def test_earlier_rows_keep_their_owners_when_one_guesser_is_left(switch_on):
    player = switch_on("Table", "Pass and play")
    follow(player, [("Players", "3"), ("Rules", "Classic"), "Start", "A", "A"])
    player.enter("9876")
    player.press("A")
    for code in ("1234", "1235"):
        player.enter(code)
    rows = player.lines()[1:3]
    follow(player, ["START", "Fix", "Sit out", "Fish"])
    player.press("UP")
    assert player.lines()[1:3] == rows and rows[0].startswith("Tree")


def test_a_decider_begun_by_a_slip_can_be_called_off(switch_on):
    player = switch_on("Table", "Scorekeeper")
    follow(player, [("Rounds", "1"), "Start", *"AAAA"])
    assert player.lines()[0] == "Decider"
    fix(player, "Finish now")
    assert player.lines()[0].startswith("A tie")
