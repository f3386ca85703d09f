"""What parts say of themselves: a script's text, and a screen reader's sentences."""

import re

import pytest

from bullcow_dev import tour
from bullcow_dev.hasty import HastyHandheld
from bullcow_host import boards
from bullcow_host.describe import Description
from bullcow_host.simulator.script.player import Player
from bullcow_host.web import drive

# Sentences that follow one another, by the tour's name for the screen.
WORDS = {
    "home": "Solo (selected)|Table|Duel|Puzzle|Mind reader|How to play|Records|Settings",
    "learn 3": "How to play|3 of 4|Code 1 2 3|Guess 2 1 3|bull, cow, cow"
    "|A COW is a right digit in the wrong place.|A: next, B: back",
    "rule sets": "Classic (selected), 7 tries|Classic 0 to 9, 10 tries",
    "new game": "Up or Down: turn a digit|0 to 9, no repeats|Code 1 2 3 4, place 1|5040 left",
    "notes": "Row 3. Guess 5 4 3 9: 0 bulls, 1 cow|In the code: 1, 2|Not in the code: 0"
    "|Place 1 is 2",
    "largest notes": "Row 29. Guess 0 0 0 5 3: 0 bulls, 0 cows|Not in the code: 0, 1, 2, 3, 5",
    "best guess": "Chips. 1 bull, 0 cows: 7 left",
    "notes clash": "Place 1 is 2, 3|Clash at 2, 3 in place 1",
    "the one code": "Row 5. 5 8 6 2. Got: 1 bull, 1 cow. If 8102: 1 bull, 1 cow",
    "playing": "0 to 9, no repeats|In the code: 1, 2|Not in the code: 0"
    "|Code 2 6 1 3, place 1. 2 is here",
    "won": "You win|4 6 1 2|Found in 8 guesses",
    "review": "Row 4. Guess 1 2 9 7: 0 bulls, 2 cows (selected)|Weak",
    "older rows": "More below",
    "ladder with stars": "Chapter done|Lesson (selected)|Puzzle 1: 2 stars|Puzzle 2: 2 stars",
    "mind reader": "Is it 8 2 4 6|1 to 9, no repeats|0 bulls (selected), 0 cows",
    "duel card": "Fewest wins|Robot 4|You 4|Robot: 4 in round 1|You: 4 in round 1|A: play, B: menu",
    "name": "Name E D M U N D, place 1",
    "secret covered": "Everyone else, look away!|hidden",
    "shared history": "R1 Try 5|Crown. Guess 1 1 2: 0 bulls, 0 cows",
    "card of eight": "ANSELM 0|MIRIAM 1, won round 1|OSWALD 0",
    "large answer": "EDMUND: 1 1 2 3|0 BULLS, 2 COWS",
    "card with an absence": "MAXINE 0, sat out round 2",
    "shared win": "ANSELM and HELENA|A tie!",
    "final of two": "MAXINE 501|WILMER 500",
    "challenge card": "Row 4. 4 bulls, 0 cows|Cracked!|Skill 59",
    "records: Duels": "Perfect: 65535 Won, 62022 Tied, 56552 Lost",
    "settings": "Sound (selected) is On|Volume is 3",
}
# Signs that a screen reader would pass over, a row of bare numbers, or an unspoken answer.
UNSPOKEN = re.compile(r"[<>^*+/]|\.\.|\dB \dC|^\d\d( \d+)+$|^1 2 3 4 5 6")


def test_every_screen_of_the_tour_is_put_into_words():
    board = boards.sized(240, 320, drive.BOARD_FILE)
    with HastyHandheld(
        board, tour.SEED, broken=drive.ABSENT, saves=tour.veteran_saves()
    ) as handheld:
        player = Player(handheld)
        said = {name: player.read().sentences for name in tour.tour(player)}
    for name, words in WORDS.items():
        assert f"|{words}|" in f"|{'|'.join(said[name])}|", name
    assert not [line for lines in said.values() for line in lines if UNSPOKEN.search(line)]


@pytest.fixture
def listen(switch_on):
    """Starts the page's board. The result presses keys, and returns what the last one says."""

    def start(*labels):
        player = switch_on(*labels, board=drive.board())

        def press(*keys):
            player.press(*keys[:-1])
            before = player.read()
            player.press(keys[-1])
            return player.read().news(before)

        press.player = player
        return press

    return start


def test_the_notes_say_the_cell_under_the_cursor_and_what_a_mark_changes(listen):
    press = listen("Solo", "Classic")
    assert press("SELECT", "RIGHT") == ["Is 2 in the code?"]
    assert press("A") == ["2 is out", "Not in the code: 2"]
    assert press("RIGHT", "DOWN") == ["3 in place 1?", "Lines 1 to 4 are the places"]
    assert press("A") == ["3 not in place 1", "Place 1 is not 3"]


def test_a_new_screen_does_not_read_the_guesses_again(listen):
    press = listen("Solo", "Classic")
    press.player.enter("1357")
    heard = press("SELECT")
    assert heard[0] == "Notes" and not [line for line in heard if "Guess" in line]


def test_the_ladders_map_says_only_the_puzzle_under_the_cursor(listen):
    press = listen("Puzzle", "Ladder")
    assert press("DOWN", "RIGHT") == ["Puzzle 2 (selected): 0 stars"]


def test_the_cursor_is_heard_on_a_blank_letter(listen):
    press = listen("Table", "Pass and play", "Seat 1")
    assert press("RIGHT") == ["Name blank blank blank blank blank blank, place 2"]


def test_the_chart_gives_each_bar_as_a_count(listen):
    spy = listen("Solo", "Classic").player  # The same seed hides the same code.
    spy.enter("1357")
    spy.press("START")
    spy.choose("Give up")
    (secret,) = [line for line in spy.lines() if line.isdigit()]
    press = listen("Solo", "Classic")
    press.player.enter("1357")
    press.player.enter(secret)
    press("B")
    press.player.move_to("Records")
    assert "Wins by number of guesses: 1 in 2" in press("A")


def test_an_answer_is_said_without_the_rest_of_the_screen(listen):
    press = listen("Solo", "Classic")
    press.player.enter("1357")
    press.player.dial("2468")
    heard = " ".join(press("A"))
    assert re.fullmatch(r"Try 3 of 7 Row 2. Guess 2 4 6 8: . bulls?, . cows? Code .* left", heard)


def test_a_code_is_spelt_out_and_a_count_is_not():
    said = Description([("code", b"\0\6\1", "Is it"), ("words", "Skill 100.")])
    assert said.sentences == ["Is it 0 6 1", "Skill 100."]
    assert said.lines == ["Is it 061", "Skill 100."]


def test_a_guess_that_is_the_same_as_an_earlier_one_is_news():
    row = [("owner", "Star"), ("row", 0, b"\1\1\2", bytes(3), False)]
    assert Description(row * 2).news(Description(row)) == ["Star. Guess 1 1 2: 0 bulls, 0 cows"]


# The forms that docs/commands.md shows, by the tour's name for a screen that has each.
FORMS = {
    "playing": ["3 5439 0B 1C", "5 6 7 8 9", "A try SEL notes START menu"],
    "shared history": ["Crown 112 0B 0C"],
    "puzzle number": ["1001"],
    "notes": ["1 xxOxxxxxxx"],
    "ladder, solved": ["**-"],
    "new game": ["bull right place", "cow wrong place", "<> pick a place", "^v turn a digit"],
    "home": ["bullcow", "PAD move A choose"],
    "final of eight": ["< 11 12 13 14 15 16"],
}


def test_text_has_its_documented_forms(toured):
    shown = {name: screen.lines for name, screen in toured[1].items()}
    assert [line for name in FORMS for line in FORMS[name] if line not in shown[name]] == []


def test_the_first_help_mentions_typing_only_where_there_is_a_keyboard(switch_on):
    keyboard = next(name for name in boards.supported() if boards.find(name).KEYBOARD)
    assert "or type a guess" in switch_on("Solo", "Classic", board=keyboard).lines()
    assert "or type a guess" not in switch_on("Solo", "Classic").lines()


def test_every_board_reads_the_header_and_the_history_alike(switch_on):
    screens = set()
    for board in boards.supported():
        player = switch_on("Solo", "Classic", board=board)
        player.enter("9876")
        screens.add((*player.lines()[:2],))
    (screen,) = screens
    assert screen[0].startswith("Classic") and screen[1].startswith("1 9876 ")
