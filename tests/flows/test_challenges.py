"""Challenges, the day's challenge, and links to them."""

from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from bullcow.core.game import challenge
from bullcow.core.game.rules import spell
from bullcow.core.records import records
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


def app(player):
    return player.handheld.module("bullcow").app


def win_today(player):
    follow(player, TODAY)
    player.enter(secret(player))
    text = player.text()
    player.press("B")
    return text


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
    assert not any(saved(player).records.counts)
    player.press("A")
    assert code in player.lines()


def test_the_streak_counts_days_in_a_row_and_each_day_once(dated):
    assert "Streak: 1" in win_today(dated)
    assert "Streak" not in win_today(dated)
    dated.clock.now += timedelta(days=1)
    assert "Streak: 2" in win_today(dated)
    dated.clock.now += timedelta(days=2)
    assert "Streak: 1" in win_today(dated)
    assert days(dated) == [3, 3, 1, 2]


@pytest.mark.parametrize("label", ["Quit", "Give up"])
def test_leaving_uses_the_day_s_try_and_ends_the_streak(dated, label):
    win_today(dated)
    dated.clock.now += timedelta(days=1)
    follow(dated, [*TODAY, "A", "START", label, "B"])
    win_today(dated)
    assert days(dated) == [2, 1, 0, 1]


@pytest.mark.parametrize("back", [1, 2, 3, 400])
def test_an_earlier_date_counts_no_day_twice_and_breaks_nothing(dated, back):
    for day in (0, 1, 2):
        dated.clock.now = NOON + timedelta(days=day)
        win_today(dated)
    dated.clock.now -= timedelta(days=back)
    follow(dated, [*TODAY, "A", "START", "Give up", "B"])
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
    follow(dated, ["Solo", "Challenge", "By number"])
    dated.enter(f"{challenge.of_day(DAY):04}")
    assert saved(dated).mode.name == "daily"


def test_resetting_the_records_does_not_give_the_day_back(dated):
    win_today(dated)
    follow(dated, ["Records", "SELECT", "Reset", "B"])
    assert "Streak" not in win_today(dated)


def follow_link(player, *link):
    followed = app(player).open(*link)
    player.wait(0)
    return followed


@pytest.mark.parametrize(
    ("link", "title"),
    [
        (("challenge", 7), "Challenge 0007"),
        (("puzzle", 1002), "Puzzle 1002"),
        (("today",), f"Challenge {challenge.of_day(DAY):04}"),
    ],
)
def test_a_link_opens_its_game_and_a_second_leaves_it_be(dated, link, title):
    assert follow_link(dated, *link) and dated.lines()[0].startswith(title)
    dated.press("UP")
    dialled = dated.entry().code
    assert follow_link(dated, *link) and dated.entry().code == dialled


@pytest.mark.parametrize("link", [("challenge", 10000), ("puzzle", 999), ("duel", 1)])
def test_a_bad_link_changes_nothing(dated, link):
    before = dated.text()
    assert not follow_link(dated, *link) and dated.text() == before


def test_a_link_asks_before_it_ends_a_game(dated):
    follow(dated, ["Solo", "Classic"])
    dated.enter("1234")
    follow_link(dated, "challenge", 7)
    dated.press("A")
    assert dated.lines()[1].startswith("1 1234")
    follow_link(dated, "challenge", 7)
    dated.choose("Leave it")
    assert saved(dated).game.number == 7
    assert saved(dated).records.counts[2 * records.PAGE + records.PLAYED] == 1


def test_the_card_is_offered_for_sharing_only_while_it_shows(dated):
    follow(dated, TODAY)
    assert app(dated).card() is None
    dated.enter(secret(dated))
    assert app(dated).card() == (challenge.of_day(DAY), True, [32], True, -1)
    dated.press("B")
    assert app(dated).card() is None
