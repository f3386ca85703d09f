"""Puzzles, the sly maker, reviews and records, against the plain reference."""

import random
from collections import Counter

import pytest

from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS, Rules, spell
from bullcow.core.jobs import finish
from bullcow.core.records import records
from bullcow.core.solver import puzzle
from bullcow.core.solver.sly import dodge
from support import reference

BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS


def random_game(rules, seed, guesses):
    chance = random.Random(seed)
    secret, *tries = chance.sample(reference.codes(rules), guesses + 1)
    game = Game(rules, secret, seed)
    for guess in tries:
        game.play(guess)
    return game


@pytest.mark.parametrize("number", [*range(1000, 1012), 1999, *range(2000, 2006), 3000, 3001, 3999])
def test_a_puzzle_has_one_solution_and_no_spare_clue(number):
    game = finish(puzzle.make(number))
    assert 3 <= game.given == len(game.moves) <= 6
    assert reference.fitting(game.rules, game.moves) == [game.secret]
    for row in range(game.given):
        assert len(reference.fitting(game.rules, game.moves[:row] + game.moves[row + 1 :])) > 1
    assert not game.over()
    game.play(next(guess for guess in reference.codes(game.rules) if not game.fault(guess)))
    assert game.over()


@pytest.mark.parametrize(
    ("number", "clues"),
    [
        (1001, "423:02 453:02 536:02"),
        (2001, "4126:11 2341:12 6274:11 6143:02"),
        (3001, "6205:11 5618:02 2045:02 2905:11 5862:11"),
        (3999, "3295:12 2048:01 9125:30 1693:01"),
    ],
)
def test_puzzle_numbers_never_change(number, clues):
    game = finish(puzzle.make(number))
    assert " ".join(f"{spell(guess)}:{answer:02o}" for guess, answer in game.moves) == clues


@pytest.mark.parametrize("rules", [BOX3, BOX4, PEGS, CLASSIC], ids=lambda rules: rules.name)
def test_the_sly_maker_keeps_most_alive_and_never_lies(rules):
    chance = random.Random(1)
    game = Game(rules, reference.codes(rules)[0], 5)
    while not game.over():
        alive = reference.fitting(rules, game.moves)
        guess = chance.choice(alive)
        game.secret = finish(dodge(game, guess))
        assert game.secret in alive
        answer = game.play(guess)
        sizes = Counter(reference.score(secret, guess) for secret in alive)
        assert sizes[answer] == max(sizes.values())
        assert not game.won() or len(alive) == 1


def record(book, guesses, rules=BOX4, assisted=False, sly=False):
    game = random_game(rules, 0, max(0, guesses - 1))
    game.assisted = assisted
    if guesses:
        game.play(game.secret)
    book.solo(game, sly)


def test_records_count_wins_streaks_and_the_best():
    book = records.Records()
    for guesses in (5, 3, 12, 0, 4):
        record(book, guesses)
    record(book, 1, assisted=True)
    page = list(book.counts[records.PAGE : 2 * records.PAGE])
    assert page[: records.BINS] == [6, 4, 1, 1, 3, 3, 3]
    assert page[records.BINS :] == [0, 0, 1, 1, 1, 0, 0, 0, 1]
    assert sum(book.counts) == sum(page)


def test_custom_and_sly_games_have_their_own_page_and_counters_stop_at_their_limit():
    book = records.Records()
    other = records.OTHER * records.PAGE
    book.counts[other + records.WON] = 0xFFFF
    record(book, 2, sly=True)
    record(book, 2, rules=Rules(4, 1, 4, True, 9))
    assert list(book.counts[other : other + 2]) == [2, 0xFFFF]
    assert not any(book.counts[:other])
