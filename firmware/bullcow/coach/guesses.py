"""The jobs that show the codes that fit, and how a guess tells them apart."""

from __future__ import annotations

from bullcow.coach.page import FEW, Page
from bullcow.coach.trial import trial
from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import score, spell
from bullcow.core.solver.candidates import survivors
from bullcow.core.solver.judgement import LEAST_BEST, tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game
    from bullcow.core.jobs import Job
    from bullcow.core.solver.judgement import Judgement

_MOST_LISTED = 15
_FEW_FOR_TWO = FEW // 2  # Two guesses' answers take twice the room.


def _survey(game: Game, guesses: list[bytes]) -> Job[tuple[Page, list[list[int]]]]:
    """A page of the codes that fit, and how each guess splits them."""
    found = yield from survivors(game.rules, game.moves)
    page, splits = Page(""), []
    page.fitting = yield from found.count()
    page.codes = list(found.ranked(range(_MOST_LISTED)))
    for guess in guesses:
        splits.append((yield from found.partition(guess)))
    return page, splits


def fitting(game: Game) -> Job[Page]:
    """A page of the codes that fit, with no words yet."""
    return (yield from _survey(game, []))[0]


def _table(text: str, listed: Page, guesses: list[bytes], heads: list[str]) -> Page:
    """Codes that answer the first guess alike stand together."""
    page = Page(text)
    page.heads = ["Code"] + heads
    order = sorted([(-score(code, guesses[0]), code) for code in listed.codes])
    page.table = [(0, code, [score(code, guess) for guess in guesses]) for _, code in order]
    return page


def advice(game: Game, guess: bytes) -> Job[list[Page]]:
    """Why `guess` is worth playing next."""
    listed, (sizes,) = yield from _survey(game, [guess])
    size, worst, name = listed.fitting, max(sizes), spell(guess)
    if size == 1:
        return [trial(game.moves, guess)]
    if size <= FEW:
        listed.text = "Only these %d codes fit every row. A good guess tells them apart." % size
        text = "Try %s. Each code gives it a different answer, so you will know." % name
        if worst > 1:
            text = "Try %s. At most %d of the codes give it the same answer." % (name, worst)
        page = _table(text, listed, [guess], ["Answer"])
    else:
        listed.text = "%d codes fit every row. A good guess will leave few of them." % size
        page = Page("Try %s. Whatever answer it gets, at most %d codes are left." % (name, worst))
        if worst == 1:
            page.text = "Try %s. Whatever answer it gets, just one code is left." % name
        page.charts = [("If %s gets" % name, sizes, -1)]
    if contradicted(game.moves, guess):
        listed.text = (
            "%d codes fit every row. To split them, I would test one that does not." % size
        )
    page.title = "Try " + name
    return [listed, page] if game.moves else [page]


def _outcome(guess: bytes, sizes: list[int]) -> str:
    worst = max(sizes)
    text = "tells them all apart" if worst == 1 else "gets the same answer from %d of them" % worst
    return "%s %s, %s." % (spell(guess), text, "and could win" if sizes[-1] else "and cannot win")


def compare(game: Game, guess: bytes, answer: int, judged: Judgement) -> Job[list[Page]]:
    """A guess beside the better one, if there was one. `game` has the rows before it."""
    guesses = [guess] + [judged.best] * (0 <= judged.skill < LEAST_BEST)
    listed, splits = yield from _survey(game, guesses)
    size, pages = listed.fitting, [trial(game.moves, guess)] * bool(judged.broken)
    heads = ["%s %s" % (who, spell(code)) for who, code in zip(("You", "Me"), guesses)]
    if size == 1:
        return pages + [trial(game.moves, listed.codes[0])]
    listed.text = "Before this guess, %d codes fitted every row." % size
    if size <= _MOST_LISTED:
        pages.append(listed)
    if size <= (_FEW_FOR_TWO if guesses[1:] else FEW):
        texts = ["Here is the answer that each code would have given."]
        texts += [
            who + _outcome(*pair) for who, pair in zip(("Your ", "My "), zip(guesses, splits))
        ]
        return pages + [_table(text, listed, guesses, heads) for text in texts]
    texts = ["The likeliest answers, and how many of the %d codes each leaves." % size]
    if guesses[1:]:
        told = spell(guess), tenths(judged.leaves), spell(judged.best), tenths(judged.best_leaves)
        texts.append("On average your %s leaves %s codes, and my %s only %s." % told)
    left = "which left %d" % splits[0][answer] if answer != game.rules.win else "and won"
    texts.append("You got the answer that is lit, %s." % left)
    for text in texts:
        pages.append(Page(text))
        pages[-1].charts = list(zip(heads, splits, (answer if text is texts[-1] else -1, -1)))
    return pages
