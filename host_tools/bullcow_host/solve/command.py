"""`bullcow solve`: lists the codes that fit some clues, and suggests a guess."""

from __future__ import annotations

import json
import sys
from collections import Counter
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from bullcow.core.game.rules import Rules, score
from bullcow.core.jobs import finish
from bullcow.core.solver import breaker
from bullcow_host.errors import CommandError
from bullcow_host.rulesets import DEVICE_PLACES
from bullcow_host.solve import explain
from bullcow_host.solve.clue_faults import check
from bullcow_host.solve.clue_text import read_lines
from bullcow_host.solve.clues import read_clues
from bullcow_host.solve.codes import Codes
from bullcow_host.solve.reading import Clue
from bullcow_host.solve.symbols import Symbols
from bullcow_host.solve.template import Template

if TYPE_CHECKING:
    from bullcow.core.game.game import Move

_SEED = 0
_WARNINGS = 20  # The most that are shown.
_GUESSES, _SAMPLE = 100, 1000  # The host's search tries this many guesses, on this many codes.


def run(
    rules: Rules,
    file: str,
    *,
    template: str | None,
    encoding: str | None,
    letters: str | None,
    free_guesses: bool,
    next_only: bool,
    as_json: bool,
    explained: bool,
) -> None:
    symbols = Symbols(rules, letters)
    layout = None if template is None else Template(template, symbols)
    lines = read_lines(file, encoding)
    clues, notation, warnings = layout.read(lines) if layout else read_clues(lines, rules, symbols)
    for warning in warnings[:_WARNINGS]:
        print(f"Warning: {warning}.", file=sys.stderr)
    if len(warnings) > _WARNINGS:
        print(f"Warning: and so on, for {len(warnings)} lines in all.", file=sys.stderr)
    every = Codes(rules)
    check(every, clues, symbols, free_guesses)
    if clues and (warnings or not next_only):
        print(f"Notation: {notation}.", file=sys.stderr)
    found, telling = every.narrowed(clue.move for clue in clues)
    codes = list(found)
    guess = symbols.spell(_suggestion(rules, codes, telling)) if codes else None
    steps = explain.steps(rules, clues, codes, symbols) if explained and codes else []
    if as_json:
        result = {"codes": list(map(symbols.spell, codes)), "next": guess}
        print(json.dumps(result | ({"steps": steps} if explained else {})), flush=True)
    if not codes:
        raise CommandError(_conflict(_mending_lines(every, clues, telling)))
    if as_json:
        return
    if explained:
        print(explain.as_text(clues, steps, symbols))
    if next_only:
        print(guess)
        return
    print("\n".join(map(symbols.spell, codes)), flush=True)
    fit = "1 code fits" if len(codes) == 1 else f"{len(codes)} codes fit"
    fit += "" if clues else ", since no clue was given"
    print(f"{fit}. Suggested guess: {guess}", file=sys.stderr)


def _suggestion(rules: Rules, codes: list[bytes], moves: list[Move]) -> bytes:
    """The device's guess, if it could play this game; or else a code that splits the rest well."""
    if rules.places <= DEVICE_PLACES and not any(rules.fault(guess) for guess, _ in moves):
        return finish(breaker.choose(rules, moves, _SEED))
    sample = Random(_SEED).sample(codes, min(len(codes), _SAMPLE))

    def left(guess: bytes) -> int:
        return sum(size**2 for size in Counter(score(code, guess) for code in sample).values())

    return min(sample[:_GUESSES], key=left)


def _mending_lines(every: Codes, clues: list[Clue], telling: list[Move]) -> list[int]:
    """The lines without which some code fits.

    The telling moves conflict by themselves, so only they need trying. They go first,
    so that a trial that fails does so early.
    """
    copies = Counter(clue.move for clue in clues)
    mending = {
        suspect
        for suspect in telling
        if copies[suspect] == 1
        and every.narrowed(filter(suspect.__ne__, chain(telling, copies)))[0]
    }
    return [clue.line for clue in clues if clue.move in mending]


def _conflict(lines: list[int]) -> str:
    names = [f"line {line}" for line in lines]
    if not names:
        remedy = "No single correction would mend it: check all the answers, and --rules."
    elif len(names) == 1:
        remedy = f"Correcting {names[0]} alone would mend it."
    else:
        which = "either" if len(names) == 2 else "any one of"
        remedy = f"Correcting {which} {', '.join(names[:-1])} or {names[-1]} would mend it."
    return f"no code fits: the clues conflict.\n{remedy}"
