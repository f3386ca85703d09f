"""The ladder's lessons and its map, by keys."""

import pytest

from bullcow.core.records.stars import CHAPTERS, PUZZLES
from bullcow_dev.generate.chapters import CHAPTERS as WRITTEN
from bullcow_dev.generate.lesson_texts import LESSONS
from bullcow_dev.generate.questions import RIGHT, Ask
from bullcow_host import boards
from support.flows import climbed, secret
from support.modes import follow

KEYS = {2: ("LEFT", "RIGHT"), 3: ("LEFT", "UP", "RIGHT")}


@pytest.mark.parametrize("chapter", range(CHAPTERS))
def test_a_lesson_asks_answers_each_wrong_choice_and_leads_to_its_puzzles(switch_on, chapter):
    player = switch_on("Puzzle", "Ladder", saves=climbed(10 * chapter))
    assert f"{chapter + 1}. {WRITTEN[chapter].title}" in player.lines()
    player.press("A")
    script = LESSONS[chapter].script
    assert len(script) <= 8 and any(isinstance(page, Ask) for page in script[:3])
    for page in script:
        assert player.read().speech == getattr(page, "text", page)
        player.press("A")
        if isinstance(page, Ask):
            assert player.read().notice == "Pick an answer below"
            keys = dict(zip(KEYS[len(page.replies)], page.replies.values(), strict=True))
            for key in sorted(keys, key=lambda key: keys[key] == RIGHT):
                player.press(key)
                if keys[key] != RIGHT:
                    assert (player.read().title, player.read().speech) == ("Not quite", keys[key])
                    player.press("A")
    assert player.lines()[0] == f"Ladder {chapter + 1}-1 3 stars"


def test_the_first_puzzle_is_twelve_presses_away_even_through_its_lesson(switch_on):
    player = switch_on()
    player.press("DOWN", "DOWN", "DOWN", "A", "UP", "A", "A", "A", "UP", "A", "LEFT", "A")
    assert player.presses == 12 and player.lines()[0] == "Ladder 1-1 3 stars"


def test_a_lesson_takes_taps_and_typed_digits(switch_on):
    board = boards.sized(240, 354, touch=True)
    player = switch_on("Puzzle", "Ladder", board=board)
    for label in (">", "<", "Lesson", "next", "3", "try again", "6", "next"):
        player.tap(label)
    player.type("5")
    assert "the code is 564" in player.read().speech


def test_the_map_reopens_where_the_player_was(switch_on):
    player = switch_on("Puzzle", "Ladder")
    follow(player, ["SELECT", "SELECT", "DOWN", "RIGHT", "B", "B", "Puzzle", "Ladder"])
    assert "3. Wrong places" in player.lines() and player.read().selected == "2"
    follow(player, ["RIGHT", "A", "START", "Quit"])
    assert "3. Wrong places" in player.lines() and player.read().selected == "3"
    player.power()
    follow(player, ["Puzzle", "Ladder"])
    assert "3. Wrong places" in player.lines() and player.read().selected == "3"


@pytest.mark.parametrize("key", ["A", "B"])
def test_a_chapter_is_celebrated_once_when_its_last_gap_is_filled(switch_on, key):
    player = switch_on("Puzzle", "Ladder", saves=climbed(20, lacking=4))
    player.press("A")
    player.enter(secret(player))
    player.press(key)
    assert {"Chapter 1 is done!", "30 of 30 stars", "2 of 12 chapters"} <= set(player.lines())
    player.press("A")
    assert player.read().title == "Wrong places"
    player.press("B", "LEFT", "LEFT", "DOWN")
    assert "Chapter done" in player.lines()
    player.press("A")
    player.enter(secret(player))
    player.press("A")
    assert player.read().title == "Ladder 1-2"


def test_the_last_puzzle_finishes_the_ladder(switch_on):
    player = switch_on("Puzzle", "Ladder", saves=climbed(PUZZLES - 1))
    player.press("A")
    player.enter(secret(player))
    player.press("A")
    assert "The whole ladder is done!" in player.lines()
    player.press("A")
    assert player.lines()[0] == "Ladder 360/360 stars"


def test_damaged_lessons_leave_the_puzzles_open(switch_on):
    player = switch_on("Puzzle", "Ladder", files={"bullcow/books/lessons.bin": b"damaged"})
    player.press("A")
    assert player.read().notice == "Damaged: flash the game"
    player.press("DOWN", "A")
    assert player.read().title == "Ladder 1-1"
