"""Hints and the review, by keys."""

import re

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS, rules_for
from bullcow.core.reasoner.noted import ANYWHERE
from bullcow.core.records import records
from bullcow.core.rng import Rng
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_dev.tour import save_file
from bullcow_host import boards
from support import reference
from support.coach import lit, offer, read_on, said
from support.flows import digit_marks, saved, secret, tap

BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS


@pytest.fixture
def playing(switch_on):
    def start(hidden, *guesses, rules=CLASSIC, hard=False, **options):
        session = Session(Rng(0))
        session.begin("solo", rules)
        session.adopt(Game(rules, reference.code(hidden)))
        session.game.hard = hard
        for guess in guesses:
            session.game.play(reference.code(guess))
        return switch_on(saves=save_file(encode(session)), **options)

    return start


SUPPOSING = "3274", "1943", "2159", "4635"


def test_a_hint_gives_the_rows_then_the_reason_then_a_note(playing):
    player = playing("2938", "8924", "1294")
    assert "SEL twice: hint" in player.lines()
    player.press("SELECT", "SELECT")
    assert "counts as assisted" in said(player) and not saved(player).game.assisted
    player.press("A")
    assert said(player).startswith("Count the chips") and lit(player) == [1, 2]
    assert saved(player).game.assisted
    assert read_on(player)[-1].endswith("That works only if 8 is in, and 1 is out.")
    assert player.read().spots == [(1, ANYWHERE), (8, ANYWHERE)]
    assert offer(player) == "note" and not any(digit_marks(player))
    player.press("LEFT", "A", "A")
    assert digit_marks(player) == [0, 1, 0, 0, 0, 0, 0, 0, 2, 0]
    player.press("B")
    assert "In the code: 8" in player.read().sentences
    player.enter("2938")
    assert "Assisted by hints" in player.lines()
    page = saved(player).records.counts[2 * records.PAGE :]
    assert (page[records.WON], page[records.ASSISTED], page[records.BEST]) == (0, 1, 0)


def test_a_hint_before_any_row_is_free(playing):
    player = playing("1325")
    player.press("SELECT", "SELECT", "UP")
    assert "equally good" in said(player) and offer(player) == "done"
    player.press("A")
    assert player.read().title == "Classic" and not saved(player).game.assisted


def test_hints_end_in_a_guess_that_goes_on_the_wheel(playing):
    player = playing("1325", "1234")
    player.press("SELECT", "SELECT")
    count = len(reference.fitting(CLASSIC, saved(player).game.moves))
    _, codes, advice = read_on(player)
    assert codes.startswith(f"{count} codes fit") and offer(player) == "use"
    player.press("A")
    assert advice.startswith(f"Try {player.entry().code}.")


def test_up_sets_the_hint_aside_and_b_takes_it_up_again(playing):
    player = playing(*SUPPOSING)
    player.press("SELECT", "SELECT", "A", "A")
    page = player.lines()
    assert (
        player.read().title == "If 5 is in" and "Supposed out: 1, 2, 9" in player.read().sentences
    )
    player.press("UP")
    assert "codes fit" in said(player)
    player.press("B")
    assert player.lines() == page
    read_on(player)
    assert "Supposed" not in " ".join(player.read().sentences)


def test_a_wrong_mark_comes_first_and_is_fixed_on_any_page(playing):
    player = playing("5678", "1234")
    player.press("SELECT", "A", "A", "SELECT", "DOWN", "A")
    assert said(player) == "Your notes say 1 is in, but that is wrong."
    assert digit_marks(player)[1] == 2
    player.press("DOWN")
    assert digit_marks(player)[1] == 1
    player.press("B", "SELECT", "UP", "A", "B")  # A hint's marks can be undone too.
    assert digit_marks(player)[1] == 2


def test_a_hunch_is_named_once_and_left_alone(playing):
    player = playing("2938", "8924", "1294")
    player.press("SELECT", "LEFT", "A", "SELECT", "A")
    assert read_on(player)[0].startswith("Your notes say 9 is out. That is not proved")
    player.press("A")
    assert "proved" not in " ".join(read_on(player)) and digit_marks(player)[9] == 1


def test_a_new_code_on_the_wheel_is_checked_against_the_rows(playing):
    player = playing("5678", "1234")
    player.dial("5674")
    player.press("SELECT", "SELECT", "A")
    assert said(player).startswith("5674 can't be the code: row 1") and lit(player) == [1]
    assert "1 1234 0B 0C, 1B 0C" in player.lines()


def test_without_clerical_notes_a_hint_gives_them_and_keeps_an_old_row_on_screen(playing):
    others = ["4111", "4112", "4113", "4121", "4122", "4123"]
    player = playing("4657", "1231", *others, rules=rules_for(4, 1, 9, True, 30))
    assert "Not in the code: 1, 2, 3" in player.read().sentences
    player.press("START")
    player.choose("Settings")
    player.choose("Auto notes")
    player.press("B", "B")
    assert "Not in the code" not in " ".join(player.read().sentences)
    player.press("SELECT", "SELECT", "A")
    assert said(player) == "Row 1 has no bulls or cows, so 1, 2 and 3 are out."
    assert lit(player) == [1] and "1 1231 0B 0C" in player.lines()


def test_hints_alone_solve_a_puzzle(switch_on):
    player = switch_on("Puzzle", "Medium")
    player.press("SELECT", "SELECT")
    while read_on(player) and offer(player) == "note":
        player.press("A")
    player.press("A")
    assert player.entry().code == secret(player) and not saved(player).game.shown


def test_a_puzzle_s_code_is_given_away_only_on_a_second_asking(switch_on):
    player = switch_on("Puzzle", "Easy")
    player.press("SELECT", "SELECT", "A", "UP")
    assert "Shall I show it?" in said(player) and not saved(player).game.shown
    player.press("A")
    assert said(player).startswith("Only 163 fits") and saved(player).game.shown


def test_keys_while_it_thinks_do_no_harm(playing):
    player = playing(*SUPPOSING)
    player.press("SELECT")
    for key in ("SELECT", "A", "A", "RIGHT", "A"):
        tap(player, key, 3)
    assert said(player) == "Thinking..." and not saved(player).game.assisted
    player.handheld.settle()
    assert said(player).startswith("Suppose 5 is in.")


def test_a_hint_that_the_heap_cannot_hold_says_so_and_is_free(switch_on):
    broken = {"bullcow/core/reasoner/suppose.py": "raise MemoryError"}
    player = switch_on("Puzzle", "Easy", files=broken)
    player.press("SELECT", "SELECT")
    player.press("A")
    assert "too big" in said(player) and not saved(player).game.assisted
    player.press("UP")
    assert read_on(player)[-1].startswith("Only 163 fits")


@pytest.mark.parametrize("hard", [False, True])
def test_in_hard_mode_the_best_guess_fits_the_rows(playing, hard):
    player = playing("1239", "1234", hard=hard)
    player.press("SELECT", "SELECT", "A")
    assert ("one that does not" in said(player)) != hard


def test_the_review_opens_on_the_guess_that_cost_most(playing):
    player = playing("9372", "1234", "2356", "2167", "7328", "3972")
    player.enter("9372")
    player.press("SELECT")
    assert re.fullmatch(r"Review Skill \d\d of 100", player.lines()[0])
    assert lit(player) == [5] and "5 3972 2B 2C Poor" in player.lines()
    player.press("A")
    blamed, better = read_on(player)
    assert blamed.startswith("3972 can't be the code: the marked") and better.startswith(
        "Only 9372"
    )
    player.press("A", "DOWN", "DOWN")
    assert said(player).startswith("Skill is")
    player.press("A", "DOWN")
    assert lit(player) == [1] and said(player).endswith("It cut 3024 codes to 840.")
    player.press("B")
    assert "You win" in player.lines()


def test_a_review_and_its_why_are_finished_by_taps(playing):
    player = playing("4516", "1234", "1243", board=boards.sized(240, 354, touch=True))
    for label in *"4516", "try", "review", "1", "2", "why", "page", "previous":
        player.tap(label)
    assert player.lines()[0] == "Guess 2: 1243 1/4"


def test_pages_that_the_heap_cannot_hold_lead_back_to_the_game(playing):
    player = playing(*SUPPOSING, files={"bullcow/ui/parts/speech.py": "raise MemoryError"})
    player.press("SELECT", "SELECT", "A")
    assert player.lines()[0] == "Too big for this board" and player.read().code
