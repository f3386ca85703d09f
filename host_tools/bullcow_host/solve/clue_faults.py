"""Refuses a clue that no game under the rules could hold."""

from __future__ import annotations

from bullcow.core.game.rules import PRESET_IDS, PRESETS, Rules, spell
from bullcow.wording import digits_in_force, refusal
from bullcow_host.errors import InputError
from bullcow_host.rulesets import HOST_PLACES
from bullcow_host.solve.codes import Codes
from bullcow_host.solve.reading import Clue
from bullcow_host.solve.symbols import Symbols


def check(every: Codes, clues: list[Clue], symbols: Symbols, free_guesses: bool) -> None:
    """Raise for the first illegal guess, or else the first impossible answer."""
    rules = every.rules
    guesses = list(dict.fromkeys(clue.guess for clue in clues))
    for clue in clues:
        guess = clue.guess
        if rules.fault(guess) and not (free_guesses and len(guess) == rules.places):
            shown = symbols.spell(guess[:12]) + "..." * (len(guess) > 12)
            fault = refusal(rules, rules.fault(guess))
            fault = symbols.rename(fault) if len(guess) == rules.places else fault
            raise InputError(
                f"line {clue.line}: the guess {shown} breaks the rules. {fault}.\n"
                + _remedy(rules, guess, guesses)
            )
    _check_answers(every, clues, symbols)


def _remedy(rules: Rules, guess: bytes, guesses: list[bytes]) -> str:
    fitting = " or ".join(f"--rules {name}" for name in _fitting_rules(rules, guesses))
    if len(guess) == rules.places:
        wider = f" If the code may too, use {fitting}." if fitting else ""
        return f"Correct it, or use --free-guesses if guesses may break that rule.{wider}"
    otherwise = f", or use {fitting}." if fitting else "."
    padded = guess.rjust(rules.places, b"\0")
    if not rules.fault(padded):
        lost = "A spreadsheet may have dropped a leading zero"
        return f"{lost}: write {spell(padded)} in a text cell{otherwise}"
    return f"Correct it{otherwise}"


def _fitting_rules(rules: Rules, guesses: list[bytes]) -> list[str]:
    """Ids that allow every guess: the largest named set, and `rules` widened just enough."""
    places = len(guesses[0])
    if not 3 <= places <= HOST_PLACES or any(len(guess) != places for guess in guesses):
        return []
    digits = {rules.low, rules.high, *b"".join(guesses)}
    repeats = rules.repeats or any(len(set(guess)) < places for guess in guesses)
    low, high = min(digits), max(digits)
    named = {
        name: preset
        for name, preset in zip(PRESET_IDS, PRESETS, strict=True)
        if not any(map(preset.fault, guesses))
    }
    for name, preset in named.items():
        if preset.shape == bytes((places, low, high, repeats)):
            return [name]
    largest = sorted(named, key=lambda name: named[name].size)[-1:]
    return [*largest, f"{places}:{low}-{high}" + ":repeats" * repeats]


def _check_answers(every: Codes, clues: list[Clue], symbols: Symbols) -> None:
    rules = every.rules
    # Guesses can get the same answers if they repeat their digits alike, those that the code
    # cannot hold aside. Without a leading zero, it also matters where the zeros are.
    possible: dict[object, bool] = {}
    for clue in clues:
        guess, answer = clue.move
        legal = bytes(digit for digit in guess if rules.low <= digit <= rules.high)
        zeros = (guess[0] == 0, guess.count(0), guess.count(guess[0])) if rules.nozero else None
        kind = bytes(sorted(map(legal.count, legal))), zeros, answer
        if kind not in possible:
            possible[kind] = bool(every.giving(guess, answer))
        if clue.bulls + clue.cows > rules.places or not possible[kind]:
            counts = f"{_counted(clue.bulls, 'bull')} and {_counted(clue.cows, 'cow')}"
            raise InputError(
                f"line {clue.line}: {counts} cannot happen: {_reason(rules, clue, symbols)}.\n"
                "Check that answer, and --rules."
            )


def _reason(rules: Rules, clue: Clue, symbols: Symbols) -> str:
    if clue.bulls + clue.cows > rules.places:
        return f"a code has only {rules.places} digits"
    if (clue.bulls, clue.cows) == (rules.places - 1, 1):
        return "the cow has no other place to go"
    return symbols.rename(
        f"no code ({digits_in_force(rules)}) gives {spell(clue.guess)} that answer"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
