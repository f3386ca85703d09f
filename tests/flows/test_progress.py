"""Records show the last game, the last ten can be reviewed, and skill shows over time."""

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS
from bullcow.core.jobs import finish
from bullcow.core.reasoner import ladder
from bullcow.core.records import recent
from bullcow.core.records.grading import catch_up
from bullcow.core.records.records import Records
from bullcow.core.rng import Rng
from bullcow.core.solver import judgement
from bullcow.core.solver.review import sum_up
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_dev.autoplay import play_out
from bullcow_dev.tour import save_file
from support import reference
from support.flows import saved, secret, tap
from support.modes import follow

CLASSIC = PRESETS[2]


@pytest.mark.parametrize(
    ("way", "title", "line"),
    [
        (["Solo", "Box 3"], "Box 3", "Played 1 Won 1"),
        (["Solo", ("Sly maker", "On"), "Box 3"], "Custom and sly", "Played 1 Won 1"),
        (["How to play", *"AAAA"], "Other games", "Tutorial 1 1"),
        (["Solo", "Challenge", "A"], "Other games", "Challenges 1 1"),
        (["Table", "Play together", "Box 3"], "Other games", "Together 1 1"),
        (["Puzzle", "By number", "A"], "Other games", "Puzzle race 1 1"),
        (["Puzzle", "Easy"], "Puzzles", "Easy 1 1 0"),
        (["Puzzle", "Ladder", "DOWN", "A"], "Puzzles", "Ladder 1 1 -"),
    ],
)
def test_records_open_on_a_first_win(switch_on, way, title, line):
    player = switch_on()
    follow(player, way)
    if "sly" in title:
        play_out(player, PRESETS[0])
    else:
        player.enter(secret(player))
    player.power()
    player.choose("Records")
    assert player.read().title == title and line in player.lines()


def test_records_open_on_the_last_game_and_not_the_rules_last_chosen(switch_on):
    player = switch_on("Solo", "Pegs")
    follow(player, ["A", "START", "Quit", "Solo", "Box 4", "START", "Quit", "Records"])
    assert player.read().title == "Pegs"


def test_a_game_of_an_unfinished_match_can_be_reached(switch_on):
    player = switch_on("Duel", "Easy", "Box 3")
    player.enter(secret(player))
    follow(player, ["A", "START", "Set aside", "Records"])
    assert "Nothing here" not in player.text()
    player.press("A")
    assert player.read().labels == ["Skill", "Duel Box 3"]


def test_a_stray_a_and_a_cut_lose_no_review(switch_on):
    player = switch_on("Solo", "Classic")
    play_out(player, CLASSIC)
    player.press("SELECT")
    review = player.lines()
    follow(player, ["B", "A", "START", "Quit"])
    player.power()
    follow(player, ["Records", "A", "Classic"])
    assert player.lines() == review
    player.press("B")
    assert player.read().selected == "Classic"


def test_a_game_that_was_left_before_it_was_graded_is_graded_later(switch_on):
    player = switch_on("Solo", "Classic")
    for code in ("1234", "1235"):
        player.enter(code)
    skill, _ = finish(sum_up(given_up("1234", "1235", hidden=secret(player))))
    player.press("START")
    player.move_to("Give up")
    player.press("A", "DOWN")
    tap(player, "A")
    player.power()
    assert saved(player).records.awaits_grading()
    follow(player, ["Records", "A"])
    assert f"Skill {skill}" in player.lines()


def given_up(*guesses, hidden="9876"):
    game = Game(CLASSIC, reference.code(hidden))
    for guess in guesses:
        game.play(reference.code(guess))
    game.gave_up = True
    return game


def test_ten_games_are_kept_and_forty_grades():
    records, grades = Records(), []
    for number in range(45):
        game = given_up("1234", f"567{1 + number % 4}")
        records.keep(game, f"Game {number}", number != 20)
        finish(catch_up(records))
        grades += [finish(sum_up(game))] * (number != 20)
    labels = [past.label for _, past, _ in recent.games(records.recent)]
    assert labels == [f"Game {number}" for number in range(44, 34, -1)]
    assert recent.grades(records) == grades[-40:]


def test_a_hinted_game_can_be_reviewed_but_has_no_skill(switch_on):
    player = switch_on("Solo", "Classic")
    player.enter("1234")
    follow(player, ["START", "Hint", "A", "A", "B"])
    assert saved(player).game.assisted
    follow(player, ["START", "Give up", "B", "Records", "A"])
    assert player.read().labels == ["Skill", "Classic"] and "Skill" in player.lines()


@pytest.mark.parametrize(
    ("mistake", "chapter"),
    [(judgement.USED_OUT, 1), (judgement.MISCOUNTED_DIGITS, 2), (judgement.MISCOUNTED_BULLS, 3)],
)
def test_skill_shows_the_trend_and_leads_to_the_chapter(switch_on, mistake, chapter):
    session = Session(Rng(0))
    outgrown = bytes((30, judgement.POOR_TEST)) * 10
    session.records.grades = outgrown + bytes((50, 0)) * 10 + bytes((70, mistake, 80, 0)) * 5
    session.records.add(0)
    player = switch_on("Records", saves=save_file(encode(session)))
    follow(player, ["A", "Skill"])
    assert {"Before: 40 Last 10: 75", f"See the ladder's chapter {chapter}"} <= set(player.lines())
    player.press("A", "A")
    assert ladder.heading(chapter - 1)[0] in player.text()


def test_giving_up_at_once_earns_no_praise(switch_on):
    player = switch_on("Solo", "Box 3")
    follow(player, ["A", "START", "Give up", "B", "Records", "A", "Skill"])
    assert "Keep at it!" in player.lines() and "Well played!" not in player.lines()
