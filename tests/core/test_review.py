"""Skill, verdicts and a review's words, against the plain reference."""

import random
import re
from collections import Counter
from fractions import Fraction

import pytest

from bullcow.coach.comparison import compare
from bullcow.coach.page import fits
from bullcow.coach.review import of_guess, of_skill
from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS, spell
from bullcow.core.jobs import finish
from bullcow.core.solver import breaker, judgement, puzzle
from bullcow.core.solver.judgement import BEST, FREE, POOR, UNGRADED, WON, costliest
from bullcow.core.solver.review import review, sum_up
from bullcow_dev.measure.hints import game_of
from bullcow_dev.measure.skill import mean_skill
from bullcow_host.rulesets import parse_rules
from support import reference
from support.reference import code
from support.sentences import texts

CLASSIC = PRESETS[2]


def played(secret, *guesses, rules=CLASSIC):
    game = Game(rules, code(secret))
    for guess in guesses:
        game.play(code(guess))
    return game


def leaves(guess, alive):
    sizes = Counter(reference.score(secret, guess) for secret in alive if secret != guess)
    return Fraction(sum(size * size for size in sizes.values()), len(alive))


@pytest.mark.parametrize("seed", range(15))
def test_every_figure_follows_its_definition(seed):
    rules, chance = (
        parse_rules(["box3", "pegs", "classic", "3:0-9", "5:0-3:repeats"][seed % 5]),
        random.Random(seed),
    )
    alive = reference.codes(rules)
    game = Game(rules, chance.choice(alive), seed)
    while not game.over():
        guess = chance.choice(chance.choice([reference.codes(rules), alive]))
        if not game.fault(guess):
            game.play(guess)
            alive = reference.fitting(rules, game.moves)
    for row, judged in enumerate(finish(review(game))):
        (guess, answer), earlier = game.moves[row], game.moves[:row]
        alive, after = (reference.fitting(rules, game.moves[:end]) for end in (row, row + 1))
        assert (judged.before, judged.after, not judged.broken) == (
            len(alive),
            len(after),
            guess in alive,
        )
        figures = {len(alive), len(after), judged.broken, int(spell(guess))}
        if judged.skill != UNGRADED:
            own, best = leaves(guess, alive), leaves(judged.best, alive)
            assert judged.skill == int(100 * min(1, best / own) ** 3)
            assert judged.leaves == pytest.approx(10 * own, abs=0.51)
            figures |= {int(spell(judged.best)), own, best}
        else:
            assert (not row and not rules.repeats) or (len(alive) <= 2 and guess in alive)
        pages = finish(compare(game_of(rules, earlier), guess, answer, judged))
        for text in (of_guess(game, row, judged), *texts(pages)):
            assert fits(text), text
            for number in re.findall(r"\d+(?:\.\d)?", re.sub(r"from \d of them", "", text)):
                assert len(alive) == 1 or any(abs(float(number) - it) <= 0.55 for it in figures), (
                    text
                )
        for page in pages:
            for head, sizes, _ in page.charts:
                split = Counter(reference.score(secret, code(head.split()[1])) for secret in alive)
                assert +Counter(dict(enumerate(sizes))) == split


def test_careless_consistent_and_best_play_come_out_apart():
    levels = None, breaker.FAIR, breaker.PERFECT
    careless, consistent, best = (mean_skill(CLASSIC, level, 15) for level in levels)
    assert careless + 35 < consistent < best - 12 and best > 90


def test_the_guess_that_breaks_a_row_is_blamed_and_not_the_secret():
    game = played("9372", "1234", "2356", "2167", "7328", "3972", "9372")
    judged = finish(review(game))
    assert costliest(judged) == 4 and [one.verdict for one in judged[4:]] == [POOR, WON]
    assert (
        of_guess(game, 4, judged[4]) == "Row~2 had ruled out your 3972. I would have played 9372."
    )
    assert finish(sum_up(game))[1] == judgement.MISCOUNTED_BULLS
    blamed = finish(compare(game_of(CLASSIC, game.moves[:4]), *game.moves[4], judged[4]))[0]
    assert blamed.rows == [1, 3]


def test_the_worst_guess_is_flagged_and_set_beside_a_better_one():
    game = played("4516", "1234", "1243", "2156", "2365", "4516")
    judged = finish(review(game))
    assert costliest(judged) == 1 and [one.verdict for one in judged[:2]] == [FREE, POOR]
    last = finish(compare(game_of(CLASSIC, game.moves[:1]), *game.moves[1], judged[1]))[-1]
    assert [chart[0] for chart in last.charts] == ["You 1243", "Me " + spell(judged[1].best)]


@pytest.mark.parametrize(
    ("guesses", "mistake"),
    [
        (["1234", "1235"], judgement.USED_OUT),
        (["5123", "5124", "5134"], judgement.MISCOUNTED_DIGITS),
        (["1234", "5678"], judgement.NO_MISTAKE),
    ],
)
def test_the_worst_mistake_has_a_kind(guesses, mistake):
    assert finish(sum_up(played("5678", *guesses)))[1] == mistake


def test_a_first_guess_scores_nothing_and_giving_up_scores_zero():
    assert finish(sum_up(played("5678", "5678")))[0] == UNGRADED
    game = played("5678", "1234")
    game.gave_up = True
    assert finish(sum_up(game))[0] == 0
    assert all(fits(of_skill(skill, gave_up)) for skill in (UNGRADED, 0) for gave_up in (0, 1))


def test_in_hard_mode_the_better_guess_fits_the_rows():
    game = played("1239", "1234", "1235", "1236")
    game.hard = True
    for row, judged in list(enumerate(finish(review(game))))[1:]:
        assert judged.best in reference.fitting(CLASSIC, game.moves[:row])
        assert judged.verdict == BEST or row == 1


def test_the_clues_of_a_puzzle_are_not_graded():
    game = finish(puzzle.make(1002))
    game.play(code("136"))
    assert [one.skill for one in finish(review(game))] == [UNGRADED] * game.given + [0]
