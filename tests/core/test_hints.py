"""Hints and walkthroughs as pages: true, shown, and brief."""

import random
import re
from itertools import islice
from statistics import median

import pytest
from adafruit_display_text import wrap_text_to_lines

from bullcow.coach import telling
from bullcow.coach.hint import MOST_PAGES, Hinter
from bullcow.coach.page import BROKEN, SUPPOSING, fits
from bullcow.coach.steps import pages_of
from bullcow.coach.words import Words
from bullcow.core.game.rules import PRESETS, spell
from bullcow.core.jobs import finish
from bullcow.core.reasoner import coach, ladder, pencil, step
from bullcow.core.reasoner.marks import AT, HAS, LACKS, at, has, opposite, parts
from bullcow.core.reasoner.noted import ANYWHERE, NO, YES, says
from bullcow.core.reasoner.pencil import summary
from bullcow.core.reasoner.proof import shared_by
from bullcow.core.records.stars import PUZZLES
from bullcow.core.rng import Rng
from bullcow.core.solver import puzzle
from bullcow_dev.measure.hints import bare_claims, every_hint, game_of, mending, run
from bullcow_dev.measure.reach import positions
from bullcow_host.rulesets import parse_rules
from support import reference
from support.reference import code
from support.sentences import check_pages, texts

CLASSIC = PRESETS[2]


def position(text, *marks):
    """`1234=1/2` is a row with one bull and two cows."""
    rows = re.findall(r"(\d+)=(\d)/(\d)", text)
    game = game_of(CLASSIC, [(code(guess), int(bulls + cows, 8)) for guess, bulls, cows in rows])
    pencil.write(game, marks)
    return game


def shows(page, mark):
    """Whether the grid has the mark, as proved or as supposed."""
    digit, kind, number = parts(mark)
    if kind >= LACKS and number > 2:
        return True  # No line is for a third copy.
    line = number if kind < LACKS else ANYWHERE + number - 1
    no_or_yes = 2 * digit + (kind in (AT, HAS))
    return any(notes and notes[no_or_yes] >> line & 1 for notes in (page.notes, page.supposed))


def check_picture(page, proved):
    """What looks proved is proved, and what is found is in the picture."""
    assert fits(page.text), page.text
    assert not any(mask & ~known for mask, known in zip(page.notes, proved, strict=False))
    assert all(shows(page, mark) for mark in page.found), page.text
    if not page.text.endswith("?") and not re.search(
        "uses? |at least|could be in|counted|earn|swap|loses|stays|differ|cows|its digits",
        page.text,
    ):
        assert all(shows(page, mark) for mark in page.about), page.text


def check_codes(page, fitting):
    """A page of codes has the right codes, answers and figures."""
    (text,) = texts([page])
    if page.codes:
        assert page.codes == fitting[:15] and re.search(rf"\b{len(fitting)} codes fit", text)
    for _, shown, answers in page.table if len(fitting) > 1 else ():
        guess = code(page.title[4:])
        assert shown in fitting and answers == [reference.score(shown, guess)]
    if page.title.startswith("Try"):
        answers = [reference.score(secret, code(page.title[4:])) for secret in fitting]
        worst = max(map(answers.count, answers))
        assert (
            text.startswith(page.title)
            and re.findall(r"most (\d+)", text) == [str(worst)][: worst - 1]
        )
        assert page.charts or len(page.table) == len(fitting)
        for _, sizes, _ in page.charts:
            assert sizes == [answers.count(answer) for answer in range(len(sizes))]


@pytest.mark.parametrize("clerical", [True, False])
@pytest.mark.parametrize("name", ["classic", "pegs", "box3", "3:0-9:nozero", "5:1-6"])
def test_every_hint_is_true_shown_and_brief(name, clerical):
    rules, presses = parse_rules(name), []
    for moves in islice(positions(rules, 99), 24):
        fitting = reference.fitting(rules, moves)
        proved = summary(shared_by(rules.places, fitting))
        hints = list(every_hint(game_of(rules, moves), clerical))
        for hint in hints:
            assert len(hint.pages) < MOST_PAGES and not bare_claims(hint)
            if not hint.code:
                check_pages(hint.pages, moves)
            for page in hint.pages:
                check_picture(page, proved)
                check_codes(page, fitting)
        assert len(fitting) > 1 or hints[-1].code == fitting[0]
        presses.append(1 + sum(len(hint.pages) for hint in hints))
    assert median(presses) <= 15 and max(presses) <= 40


def test_a_wrong_mark_is_mended_in_eight_pages():
    rng = Rng(1)
    assert max(mending(CLASSIC, moves, rng) for moves in positions(CLASSIC, 20)) <= MOST_PAGES


def test_clerical_work_is_no_hint():
    game = position("1234=0/2, 5678=0/1")
    assert texts(next(every_hint(game)).pages)[-1] == "Only 9 is left, so 9 is in."


def test_with_three_codes_left_it_shows_them():
    (hint,) = every_hint(position("1234=1/1, 5678=0/2, 2519=0/2, 1745=1/2"))
    assert list(map(spell, hint.pages[0].codes)) == ["1357", "1456", "7135"]
    assert len(hint.pages) == 2 and len({answers[0] for *_, answers in hint.pages[1].table}) == 3


def test_where_no_short_argument_is_left_it_shows_the_twelve_codes():
    (hint,) = every_hint(position("2896=1/1, 6847=1/1, 2643=1/1"))
    assert len(hint.pages[0].codes) == 12 and hint.pages[1].charts


def test_a_mark_that_takes_a_grind_to_disprove_is_shown_against_the_codes():
    fix, guess = every_hint(position("4985=0/1, 3192=1/2, 2793=2/1", opposite(has(6))))
    assert texts(fix.pages) == [
        "Your notes say 6 is out, but that is wrong.",
        "2 codes fit every row. In each one, 6 is in.",
    ]
    assert fix.marks == [has(6)] and len(guess.pages) == 2


def test_every_hunch_is_named_and_none_looks_proved():
    (hint,) = every_hint(position("1234=2/0, 5678=1/0, 1259=1/1", opposite(has(2)), at(8, 3)))
    first = hint.pages[0]
    assert texts([first]) == [
        "Your notes say 8 is in place 4, and 2 is out. That is not proved yet."
    ]
    assert not any(first.notes[1::2]) and not says(first.notes, 9, 3)
    assert [says(first.supposed, digit, 3) for digit in (8, 9)] == [YES, NO]


def test_a_supposition_is_drawn_apart_and_goes_when_it_breaks():
    *supposing, broken, verdict = next(every_hint(position("1943=0/2, 2159=0/1, 4635=0/2"))).pages
    assert texts([supposing[1], broken]) == [
        "In pencil, 5 is in. Row 2 has only one digit in, so 1, 2 and 9 are out.",
        "Now 3, 4 and 5 are in. But row 3 has only two digits in!",
    ]
    assert {page.tone for page in supposing} == {SUPPOSING} and broken.tone == BROKEN
    assert broken.notes == supposing[0].notes and says(broken.supposed, 3, ANYWHERE) == YES
    assert not verdict.supposed and says(verdict.notes, 5, ANYWHERE) == NO


def test_mending_a_puzzle_s_notes_never_shows_its_code():
    game = finish(puzzle.make(3001))
    for place, digit in enumerate(game.secret):
        game.notes = b""
        pencil.write(game, [opposite(at(digit, place))])
        hint = finish(Hinter(run, game, True).next_hint())
        assert hint.wrong and len(hint.pages) <= MOST_PAGES
        assert not any(page.codes or page.table for page in hint.pages)


@pytest.mark.parametrize("number", [1001, 2001, 3001, 3002])
def test_a_puzzle_s_hints_lead_all_the_way(number):
    game = finish(puzzle.make(number))
    last = list(every_hint(game))[-1]
    assert last.code == game.secret and not last.gives_away


@pytest.mark.parametrize("first", range(0, PUZZLES, 30))
def test_every_walkthrough_of_the_ladder_is_true_and_shown(first):
    for game in map(ladder.puzzle, range(first, first + 30)):
        proof = shared_by(game.rules.places, [game.secret])
        steps = finish(coach.walkthrough(game.rules, game.moves, proof))
        for found in steps:
            check_pages(pages_of(Words(game.moves), found), game.moves)
        pages = finish(telling.walk(game, steps))
        for page in pages:
            check_picture(page, summary(proof))
        assert all(says(pages[-1].notes, d, place) == YES for place, d in enumerate(game.secret))


@pytest.mark.parametrize(
    ("technique", "because", "ending"),
    [
        (step.CODE_FULL, [has(digit) for digit in range(1, 6)], "too many digits!"),
        (step.CODE_NEEDS, [opposite(has(digit)) for digit in range(1, 7)], "too few digits!"),
        (step.LAST_DIGIT, [opposite(at(digit, 2)) for digit in range(1, 10)], "for place 3!"),
        (step.PLACE_TAKEN, [at(3, 1), at(8, 1)], "3 and 8 are both in place 2!"),
        (step.LAST_PLACE, [has(7), *(opposite(at(7, place)) for place in range(4))], "for it!"),
        (step.SAME_DIGIT, [at(7, 0), opposite(has(7))], "7 is both in and out!"),
        (step.SAME_DIGIT, [at(7, 0), at(7, 1), opposite(has(7, 2))], "7 too often!"),
    ],
)
def test_each_rare_way_to_break_is_told_truly(technique, because, ending):
    found, moves = step.Step(step.SUPPOSE, (), [has(9)], ()), [(code("1234"), 1)]
    found.chain = [step.Step(technique, (), (), because)]
    pages = pages_of(Words(moves), found)
    check_pages(pages, moves)
    assert texts(pages)[1].endswith(ending)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Row~2", "Row~1"),
        ("one digit", "two digits"),
        ("2 and 9", "2 and 8"),
        ("are out", "are in"),
    ],
)
def test_a_false_sentence_is_caught(right, wrong):
    game = position("1943=0/2, 2159=0/1, 4635=0/2")
    pages = next(every_hint(game)).pages
    pages[1].text = pages[1].text.replace(right, wrong)
    with pytest.raises(AssertionError):
        check_pages(pages, game.moves)


def test_fits_agrees_with_the_wrapper():
    chance = random.Random(0)
    for _ in range(500):
        text = " ".join("x" * chance.randint(1, 8) for _ in range(chance.randint(10, 17)))
        assert fits(text) == (len(wrap_text_to_lines(text, 26)) <= 3), text
