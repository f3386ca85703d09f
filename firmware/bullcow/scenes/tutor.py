"""The coach's work, in stages. The heap holds the code of only one stage at a time, so each
imports what it needs, and returns only plain values and steps. Any of them can start again."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Literal, TypeAlias

    from bullcow.core.game.game import Game, Move
    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Job
    from bullcow.core.reasoner.step import Step

    # Its words, the rows to light, and a summary of notes to show from here on, or b"".
    Page: TypeAlias = tuple[str, Sequence[int], bytes]
    # A stage notes what to say, and only `tell` loads the words. So a remark names a method of
    # `words.remarks.Remarks`, then has its arguments, and then is as a page.
    Kind: TypeAlias = Literal[
        "look", "reasons", "link", "explain", "no_step", "wrong_mark", "clash", "known", "ignored",
        "fitted",
    ]  # fmt: skip
    Remark: TypeAlias = tuple[Kind, tuple[Any, ...], Sequence[int], bytes]


def prove(rules: Rules, moves: list[Move]) -> Job[bytes]:
    from bullcow.core.reasoner import proof

    return (yield from proof.prove(rules, moves))


def load_reasoner() -> Job[None]:
    """A module at a time, so that keys are answered meanwhile."""
    from bullcow.core.reasoner import trail  # noqa: F401

    yield
    from bullcow.core.reasoner import counting  # noqa: F401

    yield
    from bullcow.core.reasoner import coach  # noqa: F401

    yield


def explaining(rules: Rules, steps: list[Step]) -> Job[list[Remark]]:
    """The remarks for a run of steps, with the coach's own notes filling in as they go."""
    from bullcow.core.reasoner.marks import flip
    from bullcow.core.reasoner.notes import summary
    from bullcow.core.reasoner.trail import Trail

    trail = Trail(rules)
    remarks: list[Remark] = []
    for step in steps:
        for fact in step.facts:
            trail.add(fact)
        trail.settle()
        sheet = trail.sheet[:]
        for link in step.then:  # What is still to be told does not show yet.
            for fact in link.facts:
                flip(sheet, fact)
        remarks.append(("reasons", (step,), step.rows, summary(sheet)))
        for link in step.then:
            for fact in link.facts:
                flip(sheet, fact)
            remarks.append(("link", (link,), (), summary(sheet)))
        yield
    return remarks


def walk(game: Game, proof: bytes) -> Job[list[Step]]:
    """From a puzzle's clues to its code."""
    yield from load_reasoner()
    from bullcow.core.reasoner.coach import walkthrough

    return (yield from walkthrough(game.rules, game.moves, proof))


def clashing(moves: list[Move], code: bytes) -> list[Remark]:
    """How `code` contradicts a row, if it does."""
    from bullcow.core.game.game import contradicted
    from bullcow.core.game.rules import score

    row = contradicted(moves, code) - 1
    return [("clash", (code, row, score(code, moves[row][0])), (row,), b"")] if row >= 0 else []


def refuting(steps: Sequence[Step]) -> list[Remark]:
    return [("explain", (step,), step.rows, b"") for step in steps]


def _named(text: str, rows: Sequence[int]) -> Sequence[int]:
    """Those of `rows` that `text` names, or else them all."""
    words = text.lower().replace("'", " ").replace(".", " ").replace(",", " ")
    return [row for row in rows if "row %d " % (row + 1) in words] or rows


def tell(moves: list[Move], remarks: list[Remark]) -> Job[list[Page]]:
    """Put the remarks into words. A remark's notes show from its last page."""
    from bullcow.words import marks

    yield
    from bullcow.words.steps import Words

    yield
    words = Words(moves)
    if not all(hasattr(words, remark[0]) for remark in remarks):  # Most hints are spared this.
        from bullcow.words.remarks import Remarks

        words = Remarks(moves)
    pages: list[Page] = []
    for kind, arguments, rows, summary in remarks:
        yield
        texts: list[str] = getattr(words, kind)(*arguments)
        row_by_row = kind == "reasons" and arguments[0].chain  # As a suppose visits them.
        said, said_lit = "", rows  # This remark's last page so far.
        for text in texts:
            lit = _named(text, rows) if row_by_row else rows
            shown = summary if text is texts[-1] else b""
            if said and lit == said_lit and len(said + text) < marks.PAGE:
                pages.pop()  # Short sentences are best read together.
                text = said + " " + text
            pages.append((text, lit, shown))
            said, said_lit = text, lit
    return pages
