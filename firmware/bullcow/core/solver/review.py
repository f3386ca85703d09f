"""Grades a finished game's guesses, in one pass over one set of candidates."""

from __future__ import annotations

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import BULL, score
from bullcow.core.solver import judgement as how
from bullcow.core.solver.breaker import advise
from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.judgement import Judgement, costliest, game_skill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from bullcow.core.game.game import Game, Move
    from bullcow.core.jobs import Job
    from bullcow.core.solver.candidates import Candidates

_SLOW = 10000  # With more codes than this, a row takes a board over a second.
_NO_CHOICE = 2  # Of so few codes, one is as good a guess as the other.


def _left(found: Candidates, guess: bytes) -> Job[int]:
    """The codes that `guess` leaves, summed over each that may be the secret. A win leaves none."""
    return sum([size * size for size in (yield from found.partition(guess))[:-1]])


def _mistake(moves: list[Move], guess: bytes, broken: int) -> int:
    if not broken:
        return how.POOR_TEST
    if any(not answer and score(guess, row) for row, answer in moves):
        return how.USED_OUT
    row, answer = moves[broken - 1]
    same = sum(divmod(score(guess, row), BULL)) == sum(divmod(answer, BULL))
    return how.MISCOUNTED_BULLS if same else how.MISCOUNTED_DIGITS


def judge(game: Game, row: int, found: Candidates, size: int) -> Job[Judgement]:
    """Grade a row's guess. `found` is the `size` codes that fitted before it."""
    rules, earlier, (guess, answer) = game.rules, game.moves[:row], game.moves[row]
    one = Judgement(size, contradicted(earlier, guess))
    forced = size <= _NO_CHOICE and not one.broken
    if row >= game.given and (row or rules.repeats) and not forced:
        one.best = yield from advise(rules, earlier, game.seed, game.hard, found)
        left = yield from _left(found, guess)
        least = left if one.best == guess else min(left, (yield from _left(found, one.best)))
        one.leaves, one.best_leaves = [(20 * n + size) // (2 * size) for n in (left, least)]
        # Most guesses that fit come close to the best, and the cube spreads them out.
        one.skill = skill = 100 * least**3 // left**3
        # A guess that could have won is never called poor.
        weak = skill >= how.LEAST_WEAK or not one.broken
        one.verdict = how.POOR - weak - (skill >= how.LEAST_GOOD) - (skill >= how.LEAST_BEST)
        if one.verdict >= how.WEAK and answer != rules.win:
            one.mistake = _mistake(earlier, guess, one.broken)
    if answer == rules.win:
        one.verdict = how.WON
    return one


def judge_all(game: Game, judged: list[Judgement]) -> Generator[int | None, None, None]:
    """Add the rows that `judged` lacks. After one that took long, it yields 0, for a redraw."""
    found = yield from survivors(game.rules, game.moves[: len(judged)])
    size = judged[-1].after if judged else game.rules.size
    for row in range(len(judged), len(game.moves)):
        one = yield from judge(game, row, found, size)
        yield from found.filter(*game.moves[row])
        size = one.after = yield from found.count()
        judged.append(one)
        yield 0 if game.rules.size > _SLOW else None


def review(game: Game) -> Job[list[Judgement]]:
    judged: list[Judgement] = []
    for _ in judge_all(game, judged):
        yield
    return judged


def sum_up(game: Game) -> Job[tuple[int, int]]:
    """A game's skill, from 0 to 100 or UNGRADED, and the kind of its worst mistake."""
    judged = yield from review(game)
    mistake = judged[costliest(judged)].mistake if judged else how.NO_MISTAKE
    return game_skill(judged, game.gave_up), mistake
