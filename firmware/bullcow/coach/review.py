"""What a review says of each guess, and of the game."""

from __future__ import annotations

from bullcow.coach.page import FEW
from bullcow.core.game.rules import spell
from bullcow.core.solver.judgement import BEST, FREE, UNGRADED, WON, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.solver.judgement import Judgement


def of_guess(game: Game, row: int, judged: Judgement) -> str:
    guess, best, before = spell(game.moves[row][0]), spell(judged.best), judged.before
    cut = " It cut %d codes to %d." % (before, judged.after)
    if judged.verdict == WON:
        if before == 1:
            return "Just one code was left, and you found it."
        return "You found the code, out of %d that still fitted." % before
    if judged.verdict == FREE:
        if row < game.given:
            return "This row was a clue." + cut
        if row:
            return "Two codes were left, and one was as good a try as the other."
        return "All first guesses are equally good." + cut
    if judged.verdict == BEST:
        return "About as good as my own guess." + cut
    if judged.broken and before <= FEW // 2:
        return "Row~%d had ruled out your %s. I would have played %s." % (
            judged.broken,
            guess,
            best,
        )
    if before <= FEW // 2:
        return "Your %s could win, but my %s tells the %d codes apart better." % (
            guess,
            best,
            before,
        )
    told = tenths(judged.leaves), best, tenths(judged.best_leaves)
    return "On average, your guess would leave %s codes. Mine (%s): %s codes." % told


def of_skill(skill: int, gave_up: bool) -> str:
    if skill == UNGRADED:
        return "No guess was a real choice, so there is no skill to score."
    if gave_up:
        return "Skill is how well your guesses cut the codes. Giving up scores 0."
    return "Skill is how well your guesses cut the codes. My guesses would get 100."
