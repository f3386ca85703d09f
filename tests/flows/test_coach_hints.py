"""Hints and the review, by keys."""

import re

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS, rules_for, spell
from bullcow.core.jobs import finish
from bullcow.core.records import records
from bullcow.core.rng import Rng
from bullcow.core.solver.review import skill
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow.ui.parts.speech import wrap
from bullcow_dev.autoplay import shown_moves
from bullcow_dev.tour import save_file
from support import reference
from support.coach import lit, offer, read_on, said
from support.flows import digit_marks, saved, secret, tap

BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS


@pytest.fixture
def playing(switch_on):
    def start(hidden, *guesses, rules=CLASSIC, hard=False):
        session = Session(Rng(0))
        session.begin("solo", rules)
        session.adopt(Game(rules, reference.code(hidden)))
        session.game.hard = hard
        for guess in guesses:
            session.game.play(reference.code(guess))
        return switch_on(saves=save_file(encode(session)))

    return start


def test_a_hint_gives_the_rows_then_the_reason_then_a_note(playing):
    player = playing("5678", "1234")
    player.press("SELECT", "SELECT")
    assert "counts as assisted" in said(player) and not saved(player).game.assisted
    player.press("A")
    assert (said(player), lit(player)) == ("Look at row 1.", [1]) and saved(player).game.assisted
    assert read_on(player)[1:] == ["Row 1 has no bulls or cows, so 1, 2, 3 and 4 are out."]
    assert offer(player) == "note" and not any(saved(player).game.notes)
    player.press("LEFT")
    assert said(player) == "Look at row 1."
    player.press("A", "A")
    assert digit_marks(player) == [0, 1, 1, 1, 1, 0, 0, 0, 0, 0]
    player.press("B")
    player.enter("5678")
    assert "Assisted by hints" in player.lines()
    page = saved(player).records.counts[2 * records.PAGE :]
    assert (page[records.WON], page[records.ASSISTED], page[records.BEST]) == (0, 1, 0)


@pytest.mark.parametrize("guesses", [[], ["1234"]])
def test_a_hint_that_tells_nothing_is_free_and_true(playing, guesses):
    player = playing("1325", *guesses)
    player.press("SELECT", "SELECT")
    pages = " ".join(read_on(player))
    count = len(reference.fitting(CLASSIC, saved(player).game.moves))
    assert f"{count} codes still fit" in pages and not saved(player).game.assisted
    player.press("A")
    assert said(player).startswith("Best guess") and saved(player).game.assisted


def test_the_best_guess_takes_two_keys_and_goes_on_the_wheel(playing):
    player = playing("5678", "1256")
    player.press("SELECT", "SELECT", "UP")
    assert not saved(player).game.assisted
    player.press("A")
    best, worst = re.fullmatch(r"Best guess: (\d+)\..* (\d+).* at worst\.", said(player)).groups()
    fitting = reference.fitting(CLASSIC, saved(player).game.moves)
    answers = [reference.score(code, reference.code(best)) for code in fitting]
    assert int(worst) == max(map(answers.count, answers))
    player.press("A")
    assert player.entry().code == best


def test_a_wrong_mark_comes_first_and_one_key_fixes_it(playing):
    player = playing("5678", "1234")
    player.press("SELECT", "A", "A", "SELECT", "A")
    pages = read_on(player)
    assert pages[0] == "Your notes say 1 is in. But the rows prove otherwise."
    assert offer(player) == "fix" and digit_marks(player)[1] == 2
    player.press("A")
    assert digit_marks(player)[1] == 1


def test_a_hunch_is_named_once_and_left_alone(playing):
    player = playing("5678", "1234")
    player.press("SELECT", "LEFT", "A", "SELECT", "A")
    assert "do not prove" in read_on(player)[0]
    player.press("A")
    assert "prove that" not in " ".join(read_on(player)) and digit_marks(player)[9] == 1


def test_a_new_code_on_the_wheel_is_checked_against_the_rows(playing):
    player = playing("5678", "1234")
    player.dial("5674")
    player.press("SELECT", "SELECT", "A")
    assert said(player) == "If the code were 5674, row 1 would have one bull."
    assert lit(player) == [1]


def test_an_old_row_in_use_stays_on_screen(playing):
    others = [f"{digit}{digit}{other}" for digit in "45" for other in "456"]
    player = playing("645", "123", *others, rules=rules_for(3, 1, 6, True, 30))
    player.press("SELECT", "SELECT", "A")
    assert lit(player) == [1] and "1 123 0B 0C" in player.lines()


@pytest.mark.parametrize("grade", ["Easy", "Medium", "Hard"])
def test_hints_alone_solve_a_puzzle(switch_on, grade):
    player = switch_on("Puzzle", grade)
    player.press("SELECT", "SELECT")
    for _ in range(40):
        read_on(player)
        if offer(player) != "note":
            break
        player.press("A")
    assert offer(player) == "dial"
    player.press("A")
    assert player.entry().code == secret(player)


def test_keys_while_it_thinks_do_no_harm(playing):
    player = playing("5678", "1234")
    player.press("SELECT")
    for key in ("SELECT", "A", "A", "RIGHT", "A"):
        tap(player, key, 9)
    tap(player, "A")
    assert said(player) == "Thinking..." and "1234 0B 0C" in player.text()
    player.handheld.settle()
    assert said(player) == "Look at row 1."


def test_the_review_shows_what_each_guess_did_and_one_score(playing):
    player = playing("321", "111", "112", "113", "121", rules=BOX3)
    moves, game = shown_moves(player), saved(player).game
    player.enter("321")
    game.play(game.secret)
    player.press("SELECT")
    assert player.lines()[0] == f"Review 1/5 Score {finish(skill(game))}"
    for row, (guess, _) in enumerate(moves):
        before, after = (reference.fitting(BOX3, moves[:end]) for end in (row, row + 1))
        assert f"Codes left {len(before)} > {len(after)}" in player.lines()
        assert ("Breaks row" in player.text()) == (guess not in before)
        player.press("SELECT")
        assert player.lines()[0].startswith(f"Guess {row + 1}: {spell(guess)}")
        assert ("could have won" in " ".join(read_on(player))) == (guess in before)
        player.press("A", "DOWN")


def test_the_review_says_what_was_known_and_why_a_guess_could_not_win(playing):
    player = playing("5678", "1234", "1567")
    player.enter("5678")
    player.press("SELECT", "DOWN", "SELECT")
    pages = read_on(player)
    assert pages[0] == "The earlier rows showed that 1, 2, 3 and 4 are out."
    assert pages[1].startswith("1567 could win only if 1 is in")
    assert [page.split()[0] for page in pages[-2:]] == ["Skill", "Luck"]
    player.press("LEFT", "LEFT")
    assert lit(player) == [1]


def test_a_hint_that_the_heap_cannot_hold_says_so_and_is_free(switch_on):
    player = switch_on(
        "Puzzle", "Easy", files={"bullcow/core/reasoner/suppose.py": "raise MemoryError"}
    )
    player.press("SELECT", "SELECT")
    assert "too big" in read_on(player)[1] and not saved(player).game.assisted
    player.press("A")
    assert said(player) == "Best guess: 163. It is the only code left."


@pytest.mark.parametrize("hard", [False, True])
def test_in_hard_mode_the_best_guess_fits_the_rows(playing, hard):
    player = playing("1239", "1234", hard=hard)
    player.press("SELECT", "SELECT", "UP", "A")
    assert ("cannot win" in said(player)) != hard


def test_a_row_stays_with_its_number():
    text = "Count bulls plus cows: row 1 has three, and row 3 has three."
    assert wrap(text, 25, True) == [
        "Count bulls plus cows:",
        "row 1 has three, and",
        "row 3 has three.",
    ]
