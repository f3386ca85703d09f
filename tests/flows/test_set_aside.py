"""A game or a match can wait while others are played."""

import pytest

from bullcow.core.records import records, tally
from bullcow.core.rng import Rng
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_dev.tour import save_file
from support.flows import saved, secret, tap
from support.modes import MODES, follow, move, start
from support.saves import describe

ASIDE = ["START", "Set aside"]


def under_way(player):
    state = describe(saved(player))
    if "game" in state:  # What follows from the marks is worked out after a guess is saved.
        state["game"] |= {"undo": "", "notes": state["game"]["notes"][40:].rstrip("0")}
    return [state.get(key) for key in ("mode", "rules", "match", "game")]


def played(player, page):
    return saved(player).records.counts[page * records.PAGE + records.PLAYED]


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_goes_on_as_it_was_after_other_games_and_a_cut(switch_on, mode):
    player = switch_on()
    start(player, mode)
    if mode != "puzzle":
        move(player, mode, [])
    if mode in ("solo", "puzzle"):
        player.press("SELECT", "A", "B")
    player.press("START")
    player.choose("Resume")
    before, title = under_way(player), player.read().title
    follow(player, ASIDE)
    assert player.read().selected == "Continue"
    follow(player, ["Duel", ("Rounds", "1"), "Easy", "Box 3", "START", "Quit", "Leave"])
    follow(player, ["Table", "Code-maker", ("Players", "4"), "Seat 1", "UP", "A", "Start", "A"])
    follow(player, ["START", "Quit", "Leave"])
    player.power()
    player.press("A")
    assert (under_way(player), player.read().title) == (before, title)
    assert not saved(player).aside and not any(saved(player).records.counts)


def test_a_duel_keeps_its_level(switch_on):
    player = switch_on("Duel", "Perfect", "Classic")
    follow(player, ["A", *ASIDE, "Duel", "Easy", "Box 3", "START", "Quit", "Leave"])
    follow(player, ["Continue", "START", "Quit", "Leave"])
    assert saved(player).records.counts[records.duel_row(2) + 2] == 1


def two_games(switch_on):
    player = switch_on("Solo", "Classic")
    follow(player, ["A", *ASIDE, "Solo", "Pegs", "A", *ASIDE])
    assert player.read().title == "Replace what is set aside?"
    return player


def test_a_second_game_asks_and_no_slip_replaces_the_first(switch_on):
    player = two_games(switch_on)
    player.press("A")
    assert player.read().title == "Pegs" and saved(player).aside_label == "Classic"


def test_swapping_loses_neither(switch_on):
    player = two_games(switch_on)
    player.choose("Swap")
    assert player.read().title == "Classic" and saved(player).aside_label == "Pegs"
    assert not any(saved(player).records.counts)


def test_what_is_replaced_counts_as_quit_and_says_so(switch_on):
    player = two_games(switch_on)
    player.move_to("Replace")
    assert "A loss in Classic" in player.lines()
    player.press("A")
    assert "Back to Pegs" in player.lines() and (played(player, 2), played(player, 4)) == (1, 0)


def test_a_replaced_match_is_the_last_match_and_its_tie_stands(switch_on):
    player = switch_on("Table", "Scorekeeper")
    follow(player, [("Rounds", "1"), "Start", *"AAAA", *ASIDE, "Solo", "Pegs", *ASIDE, "Replace"])
    assert tally.rows(saved(player).tally) == [("Fish", 1, 1), ("Star", 1, 1)]
    follow(player, ["Table", "Last match"])
    assert saved(player).match.deciders == 1 and saved(player).aside_label == "Pegs"


@pytest.mark.parametrize(
    "way", [["Puzzle", "Easy"], ["Puzzle", "Ladder", "DOWN", "A"], ["Solo", "Challenge", "A"]]
)
def test_opening_the_one_that_is_aside_goes_on_with_it(switch_on, way):
    player = switch_on()
    follow(player, [*way, "SELECT", "A", "B"])
    before = under_way(player)
    follow(player, [*ASIDE, *(step for step in way if step != "DOWN")])  # The map keeps its place.
    assert under_way(player) == before and not saved(player).aside and secret(player)


def test_a_damaged_game_says_so_and_costs_nothing_else(switch_on):
    session = Session(Rng(0))
    session.aside, session.names[0] = b"\x41\x02no", "ANN"
    player = switch_on("Continue", saves=save_file(encode(session)))
    assert player.read().notice == "That game is damaged" and "Continue" not in player.lines()
    assert saved(player).names[0] == "ANN"


@pytest.mark.parametrize("label", ["Set aside", "Swap"])
def test_a_cut_at_any_step_of_the_save_loses_neither_game(switch_on, label):
    player = two_games(switch_on)
    follow(player, ["Play on"] if label == "Swap" else ["Replace", "Continue"])
    saves, outcomes = player.handheld.circuit.drive.saves, set()
    for step in range(0, 80, 4):
        player = switch_on(saves=saves)
        follow(player, ASIDE if label == "Swap" else ["START"])
        player.move_to(label)
        player.handheld.circuit.supply.cut_after(step)
        player.press("A")
        player.handheld.circuit.supply.cut_after(None)
        player.power()
        outcomes.add((player.read().title, saved(player).aside_label))
    both = {("Pegs", "Classic"), ("Classic", "Pegs")}
    assert outcomes == (both if label == "Swap" else {("Pegs", ""), ("", "Pegs")})


def test_a_double_tap_does_not_continue_what_it_set_aside(switch_on):
    player = switch_on("Solo", "Classic")
    player.press("START")
    player.move_to("Set aside")
    tap(player, "A", 10)
    player.press("A")
    assert player.read().selected == "Continue"
