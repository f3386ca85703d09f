"""A review's why: a guess beside the better one, and what each could have left."""

from __future__ import annotations

from bullcow.coach.codes import MOST_LISTED, listing, table
from bullcow.coach.page import FEW, Page
from bullcow.coach.trial import trial
from bullcow.core.game.rules import spell
from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.judgement import LEAST_BEST, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.solver.judgement import Judgement

_FEW_FOR_TWO = FEW // 2  # Two guesses' answers take twice the room.


def _outcome(guess: bytes, sizes: list[int]) -> str:
    worst, wins = max(sizes), bool(sizes[-1])
    text = "tells them all apart" if worst == 1 else "gets the same chips from %d of them" % worst
    link = "and" if wins == (worst == 1) else "but"
    return "%s %s, %s %s win." % (spell(guess), text, link, "could" if wins else "cannot")


def compare(game: Game, guess: bytes, answer: int, judged: Judgement) -> Job[list[Page]]:
    """A guess beside the better one, if there was one. `game` has the rows before it."""
    guesses = [guess] + [judged.best] * (0 <= judged.skill < LEAST_BEST)
    found = yield from survivors(game.rules, game.moves)
    listed, splits = (yield from listing(game, found)), []
    for code in guesses:
        splits.append((yield from found.partition(code)))
    size, pages = listed.fitting, [trial(game.moves, guess)] * bool(judged.broken)
    heads = ["%s %s" % (who, spell(code)) for who, code in zip(("You", "Me"), guesses)]
    if size == 1:
        return pages + [trial(game.moves, listed.codes[0])]
    listed.text = "Before this guess, %d codes fitted every row." % size
    if size <= MOST_LISTED:
        pages.append(listed)
    if size <= (_FEW_FOR_TWO if guesses[1:] else FEW):
        texts = ["Here are the chips that each code would have given."]
        texts += [
            who + _outcome(*pair) for who, pair in zip(("Your ", "My "), zip(guesses, splits))
        ]
        return pages + [table(text, listed, guesses, heads) for text in texts]
    texts = ["Each bar is how many of the %d codes those chips would leave." % size]
    if guesses[1:]:
        told = tenths(judged.leaves), tenths(judged.best_leaves)
        texts.append("Long bars are likelier. Expect %s codes left for you, and %s for me." % told)
    left = "which left %d" % splits[0][answer] if answer != game.rules.win else "and won"
    texts.append("You got the chips that are lit, %s." % left)
    for text in texts:
        pages.append(Page(text))
        pages[-1].charts = list(zip(heads, splits, (answer if text is texts[-1] else -1, -1)))
    return pages
