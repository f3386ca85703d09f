"""No one or two keys lose a match, a round, a score or a secret."""

import pytest

from bullcow.core.records import records, tally
from bullcow.ui.paint import theme
from support.flows import marks, saved, secret, tap
from support.modes import follow


def cracked(switch_on):
    """Fish has just broken Star's code, and both are watching."""
    player = switch_on("Table", "Pass and play", "Start")
    player.enter("313")
    player.press("A")
    player.enter("313")
    return player


def finished(switch_on, *keys):
    """The final card of one round, in which Fish scores 4, and Star 4 changed by `keys`."""
    player = switch_on("Table", "Scorekeeper")
    follow(player, [("Rounds", "1"), "Start", "A", *keys, "A", "A"])
    return player


def test_a_double_tap_at_the_hand_off_only_asks(switch_on):
    player = switch_on("Table", "Pass and play", "Start")
    player.enter("313")
    player.press("A", "A")
    assert player.lines()[0] == "Press again to try this" and not saved(player).game.moves
    player.press("A")
    assert len(saved(player).game.moves) == 1


@pytest.mark.parametrize("code", ["123", "111"])
def test_enter_plays_one_guess_after_a_hand_off_dialled_or_not(switch_on, code):
    player = switch_on("Table", "Pass and play", "Start")
    player.enter("313")
    player.press("A")
    player.enter(code)
    assert len(saved(player).game.moves) == 1 and "Already" not in player.text()


def test_the_next_secret_is_covered_until_its_maker_touches_it(switch_on):
    player = cracked(switch_on)
    player.press("A")
    assert "? ? ?" in player.lines() and not player.read().code
    player.press("START", "A")
    assert not player.read().code
    player.press("RIGHT")
    assert player.read().code


@pytest.mark.parametrize("steps", [[], ["Self-test", "B", "B"]])
def test_settings_lead_back_to_the_hiding_of_a_code(switch_on, steps):
    player = switch_on("Table", "Pass and play", "Start")
    title = player.read().title
    follow(player, ["START", "Settings", *steps, "B", "Resume"])
    assert player.read().title == title


def test_a_secret_hidden_by_a_slip_can_be_changed(switch_on):
    player = cracked(switch_on)
    player.press("A", "A")
    assert player.lines()[0] == "The code is hidden"
    player.press("SELECT")
    player.enter("232")
    assert secret(player) == "232" and saved(player).match.results == [1]
    assert player.lines()[1:3] == ["Pass the device to", "Star"]


@pytest.mark.parametrize("key", ["A", "B", "START", "SELECT", "UP"])
def test_two_keys_at_the_hand_off_neither_replace_nor_show_the_secret(switch_on, key):
    player = switch_on("Table", "Pass and play")
    follow(player, [("Rules", "Classic"), "Start"])
    player.enter("7295")
    player.press("SELECT", key)
    assert secret(player) == "7295" and "7295" not in player.text()


@pytest.mark.parametrize("keys", [[], ["Seat 1", "UP", "A"]], ids=["plain", "after a rename"])
@pytest.mark.parametrize("cut", [False, True])
def test_rematch_offers_only_the_table_that_played(switch_on, keys, cut):
    player = switch_on("Table", "Code-maker", "Start")
    follow(player, ["START", "Quit", "Leave", "Table", "Scorekeeper", ("Players", "5")])
    follow(player, [("Rules", "Pegs"), *keys, "Start", "B", "B"])
    if cut:
        player.power()
        player.choose("Table")
    assert {"Rematch for 2", "Code-maker, Box 3"} <= set(player.lines())
    player.press("A")
    assert (saved(player).match.seats, saved(player).match.rounds) == (2, 5)


@pytest.mark.parametrize("way", [["B"], ["START", "START", "Quit", "Leave"]], ids=["B", "Start"])
def test_a_final_card_left_by_a_slip_comes_back_and_counts_once(switch_on, way):
    player = finished(switch_on)
    card = player.lines()
    follow(player, way)
    assert tally.rows(saved(player).tally) == [("Fish", 1, 1), ("Star", 1, 1)]
    follow(player, ["Table", "Last match"])
    assert player.lines() == card
    player.power()
    follow(player, ["A", "A", "DOWN", "A", "A", "B"])  # Star wins the decider.
    assert tally.rows(saved(player).tally) == [("Star", 1, 1), ("Fish", 1, 0)]


@pytest.mark.parametrize("keys", [[], ["UP", "A"]], ids=["at once", "half played"])
def test_leaving_a_decider_leaves_the_tie_and_it_can_go_on(switch_on, keys):
    player = finished(switch_on)
    follow(player, ["A", *keys, "START", "Quit", "Leave"])
    assert tally.rows(saved(player).tally) == [("Fish", 1, 1), ("Star", 1, 1)]
    follow(player, ["Table", "Last match"])
    assert saved(player).match.deciders == 1 and not saved(player).tally


def test_a_double_tap_on_the_tie_begins_no_decider(switch_on):
    player = switch_on("Table", "Scorekeeper")
    follow(player, [("Rounds", "1"), "Start", "A", "A"])
    tap(player, "A", 5)
    tap(player, "A", 5)
    assert player.lines()[0].startswith("A tie")


def test_the_last_match_keeps_its_names_and_the_seats_their_new_ones(switch_on):
    player = finished(switch_on, "UP")
    card = player.lines()
    follow(player, ["B", "Table", "Scorekeeper", "Seat 2", "UP", "A"])
    player.power()
    follow(player, ["Table", "Last match"])
    player.power()
    assert player.lines() == card
    player.press("B")
    assert tally.rows(saved(player).tally) == [("Fish", 1, 1), ("Star", 1, 0)]
    assert saved(player).names[:2] == ["", "A"]


def test_a_match_that_was_left_is_not_counted_and_can_go_on(switch_on):
    player = switch_on("Table", "Scorekeeper", "Start")
    follow(player, ["A", "A", "START", "Quit", "Leave", "Table", "Code-maker", ("Players", "3")])
    follow(player, ["Start", "A", "START", "Quit", "Leave", "Table", "Last match"])
    session = saved(player)
    assert (session.mode.name, session.match.results, session.tally) == ("scorekeeper", [4, 4], b"")
    assert player.lines()[0].startswith("Round 2 of 5")


def test_a_match_left_in_mid_code_reopens_for_whoever_is_present(switch_on):
    player = switch_on("Table", "Code-maker")
    follow(player, [("Players", "3"), ("Rules", "Classic"), "Start", "A", "START", "Give up"])
    follow(player, ["End round", "A", "A", "A", "START", "Fix", "Sit out", "Tree"])
    follow(player, ["START", "Quit", "Leave", "Table", "Last match"])
    assert saved(player).match.roles(1)[1] == [0, 1]


def test_the_tally_takes_a_corrected_result(switch_on):
    player = finished(switch_on, "UP")
    player.press("SELECT", "DOWN", "DOWN", "A", "B")
    assert tally.rows(saved(player).tally) == [("Star", 1, 1), ("Fish", 1, 0)]


# Duels in the records.


def duels(player, level=1):
    """Won, tied and lost."""
    session = saved(player)
    assert not session.tally
    return list(session.records.counts[records.duel_row(level) :][:3])


def tied_duel(switch_on):
    """One round in which both sides score 10: the player gives up, and Easy runs out of tries."""
    player = switch_on("Duel")
    follow(player, [("Rounds", "1"), "Easy", "Custom", ("Tries", "1"), "Start"])
    follow(player, ["START", "Give up", "A", "A", "A", "A"])
    assert player.lines()[0].startswith("A tie")
    return player


def test_leaving_a_duel_is_a_loss_once_it_has_begun(switch_on):
    player = switch_on("Duel", "Fair", "Classic")
    follow(player, ["START", "Quit", "Leave"])
    assert duels(player) == [0, 0, 0]
    follow(player, ["Duel", "Fair", "Classic", "A", "START", "Quit", "Leave"])
    assert duels(player) == [0, 0, 1]


@pytest.mark.parametrize("key", ["B", "START"])
def test_a_finished_duel_counts_once(switch_on, key):
    player = tied_duel(switch_on)
    player.press(key)
    assert duels(player, 0) == [0, 1, 0]


def test_a_decider_takes_the_place_of_its_tie(switch_on):
    player = tied_duel(switch_on)
    follow(player, ["A", "Decider"])
    player.enter(secret(player))
    player.press("A", "A")
    assert duels(player, 0) == [1, 0, 0]


@pytest.mark.parametrize("taps", range(1, 5))
def test_no_run_of_a_begins_a_decider(switch_on, taps):
    player = tied_duel(switch_on)
    player.press(*"A" * taps)
    assert not saved(player).match.deciders and duels(player, 0) == [0, 1, 0]


@pytest.mark.parametrize("keys", [[], ["START", "Give up", "A"]], ids=["at once", "half played"])
def test_leaving_a_duel_s_decider_leaves_the_tie(switch_on, keys):
    player = tied_duel(switch_on)
    follow(player, ["A", "Decider", *keys, "START", "Quit", "Leave"])
    assert duels(player, 0) == [0, 1, 0]


@pytest.mark.parametrize("rounds", ["1", "3", "5"])
def test_a_duel_has_the_rounds_chosen_and_they_are_remembered(switch_on, rounds):
    player = switch_on("Duel")
    follow(player, [("Rounds", rounds), "Casual", "Classic"])
    player.power()
    follow(player, ["START", "Scorecard"])
    assert player.lines()[0].startswith(f"Round 1 of {rounds}")
    follow(player, ["START", "Quit", "Leave", "Duel"])
    assert f"Rounds < {rounds} >" in player.lines() and player.read().selected == "Casual"


def test_a_duel_cannot_be_fixed(switch_on):
    player = switch_on("Duel", "Fair", "Classic")
    player.press("START", "UP")
    assert player.read().selected == "Quit"
    player.choose("Scorecard")
    player.press("SELECT")
    assert player.lines()[0].startswith("Round 1 of 5")


def test_leaving_a_duel_between_codes_is_a_loss_and_casual_has_its_own_row(switch_on):
    player = switch_on("Duel", "Casual", "Classic")
    follow(player, ["START", "Give up", "A", "START", "Quit", "Leave"])
    counts = saved(player).records.counts
    assert (counts[records.CASUAL_DUELS + 2], sum(counts)) == (1, 1)


def test_the_device_cannot_be_made_to_give_up_and_its_success_is_no_joy(switch_on):
    player = switch_on("Duel", "Fair", "Box 4")
    follow(player, ["START", "Give up", "A"])
    tap(player, "A")
    player.press("START")
    assert player.lines()[0] == "Paused" and "Give up" not in player.lines()
    player.press("A")
    assert [mark.ink for mark in marks(player) if mark.text == "Cracked"] == [theme.PINK]
