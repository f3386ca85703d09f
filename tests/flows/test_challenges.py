"""Challenges, the day's challenge, and links to them."""

import struct
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from bullcow.core.game import challenge
from bullcow.core.game.rules import spell
from bullcow.core.records import records, tally
from bullcow.core.records.challenges import played
from bullcow.core.records.days import streak
from bullcow_dev.autoplay import play_out
from support.flows import saved, secret
from support.modes import follow

NOON = datetime(2027, 1, 1, 12)
DAY = (NOON - datetime(2000, 1, 1)).days
TODAY = ["Solo", "Challenge", "Today"]
# A launcher that hands its app to the test, as a web page's has it.
LAUNCHER = """
import sys, time
sys.path.insert(0, "bullcow/lib")
import bullcow
from bullcow.shell.start import start
bullcow.app = start()
while True:
    time.sleep(bullcow.app.step() / 1000)
"""


@pytest.fixture
def dated(switch_on):
    clock = SimpleNamespace(now=NOON)
    player = switch_on(clock=lambda: clock.now, files={"code.py": LAUNCHER})
    player.clock = clock
    return player


def as_host(player, method, *arguments):
    """Ask of a board's game what the page asks of its own."""
    module = player.handheld.module
    return getattr(module("bullcow.shell.hosted").Hosted, method)(module("bullcow").app, *arguments)


def win_today(player):
    follow(player, TODAY)
    player.enter(secret(player))
    text = player.text()
    player.press("B")
    return text


def by_number(player, day=DAY):
    follow(player, ["Solo", "Challenge", "By number"])
    player.enter(f"{challenge.of_day(day):04}")


def days(player):
    """Played, cracked, the streak and the longest."""
    kept = saved(player).records
    played, won, longest = records.DAYS_PLAYED, records.DAYS_WON, records.LONGEST_DAY_STREAK
    today = (player.clock.now - datetime(2000, 1, 1)).days
    return [kept.counts[played], kept.counts[won], streak(kept, today), kept.counts[longest]]


@pytest.mark.parametrize(("seed", "board"), [(1, "pybadge"), (2, "pimoroni_picosystem")])
def test_a_number_gives_one_code_and_a_card_without_its_digits(switch_on, seed, board):
    player = switch_on("Solo", "Challenge", seed=seed, board=board)
    player.enter("0042")
    player.power()
    code = spell(challenge.secret(42))
    guesses = play_out(player, challenge.RULES)
    lines = player.lines()
    assert guesses[-1] == code and lines[0] == f"Challenge 0042 {len(guesses)}/7"
    assert f"{len(guesses)} 4B 0C" in lines and any(line.startswith("Skill ") for line in lines)
    assert not any(guess in player.text() for guess in guesses)
    player.press("A")
    assert code in player.lines()


def test_the_streak_counts_days_in_a_row_and_each_day_once(dated):
    assert "Streak: 1" in win_today(dated)
    by_number(dated)
    dated.enter(secret(dated))
    dated.press("B")
    dated.clock.now += timedelta(days=1)
    assert "Streak: 2" in win_today(dated)
    dated.clock.now += timedelta(days=2)
    assert "Streak: 1" in win_today(dated)
    assert days(dated) == [3, 3, 1, 2]


@pytest.mark.parametrize("label", ["Quit", "Give up"])
def test_leaving_uses_the_day_s_try_and_ends_the_streak(dated, label):
    win_today(dated)
    dated.clock.now += timedelta(days=1)
    follow(dated, [*TODAY, "A", "START", label, "B", *TODAY])
    assert "Not cracked" in dated.lines()
    assert days(dated) == [2, 1, 0, 1]


@pytest.mark.parametrize("back", [1, 2, 3, 400])
def test_an_earlier_date_counts_no_day_twice_and_breaks_nothing(dated, back):
    for day in (0, 1, 2):
        dated.clock.now = NOON + timedelta(days=day)
        win_today(dated)
    dated.clock.now -= timedelta(days=back)
    by_number(dated, DAY + 2 - back)
    follow(dated, ["A", "START", "Give up", "B"])
    dated.clock.now += timedelta(days=back)
    assert days(dated) == [3 + (back > 2), 3, 3, 3]
    dated.clock.now += timedelta(days=1)
    assert "Streak: 4" in win_today(dated)


def test_a_clock_that_was_once_years_ahead_costs_no_day(dated):
    for day in (0, 3000, 1):
        dated.clock.now = NOON + timedelta(days=day)
        win_today(dated)
    assert days(dated) == [3, 3, 2, 2]


def test_leaving_before_the_first_guess_costs_nothing(dated):
    follow(dated, [*TODAY, "START", "Quit"])
    assert "Streak: 1" in win_today(dated) and days(dated) == [1, 1, 1, 1]


def test_a_game_begun_before_midnight_counts_for_its_own_day(dated):
    follow(dated, TODAY)
    dated.clock.now += timedelta(days=1)
    dated.power()
    dated.enter(secret(dated))
    dated.press("B")
    assert "Streak: 2" in win_today(dated)


def test_today_s_number_is_the_counted_try_however_it_is_reached(dated):
    by_number(dated)
    assert saved(dated).mode.name == "daily"


def test_resetting_the_records_does_not_give_the_day_back(dated):
    win_today(dated)
    follow(dated, ["Records", "SELECT", "Reset", "B", *TODAY])
    assert "Cracked!" in dated.lines() and days(dated) == [0, 0, 0, 0]


def follow_link(player, *link):
    followed = as_host(player, "open", *link)
    player.wait(0)
    return followed


@pytest.mark.parametrize(
    ("link", "title"),
    [
        (("challenge", 7), "Challenge 0007"),
        (("puzzle", 1002), "Puzzle 1002"),
        (("ladder", 11), "Ladder 2-2"),
        (("today",), f"Challenge {challenge.of_day(DAY):04}"),
    ],
)
def test_a_link_opens_its_game_and_a_second_leaves_it_be(dated, link, title):
    assert follow_link(dated, *link) and dated.lines()[0].startswith(title)
    dated.press("UP")
    dialled = dated.entry().code
    assert follow_link(dated, *link) and dated.entry().code == dialled


@pytest.mark.parametrize(
    "link", [("challenge", 10000), ("puzzle", 999), ("ladder", 120), ("duel", 1)]
)
def test_a_bad_link_changes_nothing(dated, link):
    before = dated.text()
    assert not follow_link(dated, *link) and dated.text() == before


def begun(player, *labels):
    follow(player, labels)
    player.enter("1234")
    return player.lines()


@pytest.mark.parametrize("link", [("challenge", 7), ("puzzle", 1002), ("ladder", 0), ("today",)])
def test_a_link_sets_the_game_aside(dated, link):
    playing = begun(dated, "Solo", "Classic")
    follow_link(dated, *link)
    assert dated.read().notice == "Your game is set aside"
    dated.power()
    follow(dated, ["START", "Quit"])
    dated.power()
    dated.choose("Continue")
    assert dated.lines() == playing and not any(saved(dated).records.counts)


@pytest.mark.parametrize(
    ("answer", "number", "aside", "lost"),
    [("Play on", 0, "Classic", []), ("Leave it", 7, "Classic", [4]), ("Set aside", 7, "Pegs", [2])],
)
def test_a_link_asks_if_something_is_aside_already(dated, answer, number, aside, lost):
    begun(dated, "Solo", "Classic")
    begun(dated, "START", "Set aside", "Solo", "Pegs")
    follow_link(dated, "challenge", 7)
    dated.choose(answer)
    session = saved(dated)
    assert (session.game.number, session.aside_label) == (number, aside)
    assert [page for page in range(6) if session.records.counts[page * records.PAGE]] == lost


def test_a_link_to_what_is_aside_swaps_the_two(dated):
    today = begun(dated, *TODAY)
    solo = begun(dated, "START", "Set aside", "Solo", "Classic")
    follow_link(dated, "today")
    assert dated.lines() == today
    follow(dated, ["START", "Give up", "B", "Continue"])
    assert dated.lines() == solo


def test_a_finished_match_is_counted_and_no_link_warns_of_it(dated):
    follow(dated, ["Table", "Scorekeeper", ("Rounds", "1"), "Start", "A", "UP", "A", "A"])
    follow_link(dated, "today")
    assert dated.lines()[0].startswith("Challenge") and not saved(dated).aside
    assert tally.rows(saved(dated).tally) == [("Fish", 1, 1), ("Star", 1, 0)]


def test_a_day_that_was_set_aside_counts_for_itself(dated):
    begun(dated, *TODAY)
    follow(dated, ["START", "Set aside"])
    dated.clock.now += timedelta(days=1)
    win_today(dated)
    dated.choose("Continue")
    dated.enter(secret(dated))
    assert "1 Jan 2027" in dated.lines() and days(dated) == [2, 2, 2, 2]
    follow(dated, ["B", *TODAY])
    assert "2 Jan 2027" in dated.lines()


def test_the_day_s_card_stays_all_day(dated):
    follow(dated, TODAY)
    assert as_host(dated, "card") is None
    guesses = play_out(dated, challenge.RULES)
    card, shared = dated.lines(), as_host(dated, "card")
    assert {"1 Jan 2027", "Streak: 1", "Next in 12 h"} <= set(card)
    assert shared[:2] == (challenge.of_day(DAY), "1 Jan 2027") and len(shared[2]) == len(guesses)
    assert shared[3] and f"Skill {shared[4]}" in card and not shared[5]
    dated.press("B")
    assert as_host(dated, "card") is None
    for _ in range(10):  # Enough to push it out of the last games.
        follow(dated, ["Solo", "Classic", "A", "START", "Quit"])
    dated.power()
    follow(dated, TODAY)
    for link in (("today",), ("challenge", shared[0]), ()):
        assert (dated.lines(), as_host(dated, "card")) == (card, shared)
        assert not link or follow_link(dated, *link)
    dated.press("SELECT")
    assert guesses[0] in dated.text() and days(dated) == [1, 1, 1, 1]


def test_a_replay_says_so_and_has_no_skill(dated):
    number = challenge.of_day(DAY)
    win_today(dated)
    by_number(dated)
    dated.power()
    assert dated.lines()[0].startswith(f"Replay {number:04}")
    dated.enter(secret(dated))
    assert "A replay" in dated.lines() and "Skill" not in dated.text()
    assert as_host(dated, "card") == (number, "", [32], True, -1, True)


def test_giving_up_after_one_guess_scores_nothing(dated):
    follow(dated, [*TODAY, "A", "START", "Give up"])
    assert "Skill 0" in dated.lines()


def test_challenge_remembers_and_offers_the_next_number(switch_on):
    player = switch_on("Solo", "Challenge")
    assert player.read().code == "0001"
    player.enter("0042")
    player.enter(secret(player))
    assert "Next: 0043" in player.lines()
    follow(player, ["RIGHT", "A", "A", "START", "Quit"])
    player.power()
    follow(player, ["Solo", "Challenge"])
    assert player.read().code == "0044"
    for number, words in ("0043", "You played this one."), ("0042", "You cracked this one."):
        player.dial(number)
        assert words in player.lines()
    player.press("A")
    assert player.lines()[0].startswith("Replay 0042")
    assert secret(player) == spell(challenge.secret(42))


@pytest.mark.parametrize("outcome", ["cracked", "played"])
def test_an_earlier_day_s_number_is_a_replay(dated, outcome):
    follow(dated, TODAY)
    if outcome == "cracked":
        dated.enter(secret(dated))
    else:
        follow(dated, ["START", "Give up"])
    dated.press("B")
    dated.clock.now += timedelta(days=1)
    win_today(dated)
    follow(dated, ["Solo", "Challenge", "By number"])
    dated.type(f"{challenge.of_day(DAY):04}")
    assert f"You {outcome} this one." in dated.lines()
    dated.press("A")
    assert dated.read().title.startswith("Replay")


def test_the_days_before_an_upgrade_leave_their_numbers_new():
    kept = records.Records()
    kept.days_tried = struct.pack("<HH", 0, DAY)
    assert not played(kept, challenge.of_day(DAY - 9))
