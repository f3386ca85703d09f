"""The player's notes: bookkeeping, clerical marks, clashes, supposing and undo."""

import random

import pytest

from bullcow.core.game.game import NOTES_BYTES, Game
from bullcow.core.game.rules import PRESETS
from bullcow.core.jobs import finish
from bullcow.core.reasoner import pencil
from bullcow.core.reasoner.clerical import clerical_marks
from bullcow.core.reasoner.marks import at, has, marks_of, opposite
from bullcow.core.reasoner.noted import ANYWHERE, BLANK, NO, TWICE, YES, noted, says
from bullcow.core.reasoner.notes import follow
from bullcow_host.rulesets import parse_rules
from support import reference
from support.reference import code

CLASSIC, PEGS = PRESETS[2], PRESETS[4]


def with_marks(rules, *marks):
    game = Game(rules, code("5678"))
    pencil.write(game, marks)
    return game


def shown(game, *cells):
    finish(follow(game, True))
    return [says(noted(game), *cell) for cell in cells]


def test_marks_do_their_bookkeeping_and_take_it_back():
    game, cells = with_marks(CLASSIC, at(5, 0)), ((5, ANYWHERE), (5, 1), (6, 0))
    assert shown(game, *cells) == [YES, NO, NO]
    pencil.cycle(game, at(5, 0))
    assert shown(game, *cells) == [BLANK] * 3 and not game.notes
    game = with_marks(CLASSIC, has(5), *(opposite(at(5, place)) for place in range(3)))
    assert shown(game, (5, 3)) == [YES]


def test_with_repeats_a_placed_digit_may_be_elsewhere_too():
    game = with_marks(PEGS, at(5, 0))
    assert shown(game, (5, 1)) == [BLANK]
    pencil.cycle(game, has(5, 2))
    assert shown(game, (5, 1)) == [NO]


@pytest.mark.parametrize(
    ("guess", "cells", "value"),
    [
        ("1234", [(1, ANYWHERE), (4, ANYWHERE), (2, 0)], NO),
        ("1256", [(1, 0), (2, 1), (5, 2), (6, 3)], NO),
        ("5687", [(digit, ANYWHERE) for digit in range(5, 9)], YES),
        ("5123", [(digit, line) for digit in range(1, 10) for line in range(6)], BLANK),
    ],
)
def test_what_a_row_says_by_itself_is_noted_for_free(guess, cells, value):
    game = Game(CLASSIC, code("5678"))
    game.play(code(guess))
    assert set(shown(game, *cells)) == {value} and pencil.written(game) == ([], [])
    finish(follow(game, False))
    assert not game.notes and not game.assisted


@pytest.mark.parametrize("name", ["box3", "pegs", "3:0-4"])
def test_clerical_marks_are_true_of_every_code(name):
    codes, chance = reference.codes(parse_rules(name)), random.Random(1)
    for secret, guess in (chance.sample(codes, 2) for _ in range(200)):
        marks = clerical_marks([(guess, reference.score(secret, guess))])
        assert set(marks) <= set(marks_of(secret))


def test_a_clash_names_its_marks_and_displaces_nothing():
    game = with_marks(CLASSIC, at(5, 0), has(7), opposite(has(1)), at(6, 0))
    assert sorted(finish(follow(game, True))[1]) == [at(5, 0), at(6, 0)]
    assert shown(game, (5, 0), (6, 0), (7, 0)) == [YES, YES, NO]
    assert finish(follow(with_marks(parse_rules("3:0-2:nozero"), at(0, 0)), True))[1] == [at(0, 0)]


def test_supposed_marks_stay_apart_until_they_are_kept_or_dropped():
    game = with_marks(CLASSIC, has(7))
    pencil.suppose(game)
    pencil.cycle(game, has(5))
    assert says(finish(follow(game, True))[0], 5, 0) == NO and shown(game, (5, 0)) == [BLANK]
    pencil.conclude(game, False)
    assert pencil.written(game) == ([has(7)], []) and not game.savepoint
    pencil.undo(game)
    pencil.conclude(game, True)
    assert shown(game, (5, 0)) == [NO] and not game.savepoint


@pytest.mark.parametrize("name", ["box3", "classic", "pegs", "3:0-3:nozero", "5:0-2:repeats"])
def test_any_edits_stay_sound_and_can_all_be_undone(name):
    rules, chance = parse_rules(name), random.Random(1)
    sheets = [set(marks_of(secret)) for secret in reference.codes(rules)]
    for _ in range(12):
        game, states = Game(rules, b""), []
        for turn in range(10):
            states.append((pencil.written(game), bool(game.savepoint)))
            digit, place = chance.randint(rules.low, rules.high), chance.randrange(rules.places)
            cell = chance.choice([at(digit, place), has(digit), has(digit, 2)])
            if turn == 4:
                pencil.suppose(game)
            elif turn == 8:
                pencil.conclude(game, chance.randrange(2))
            elif turn % 2 and cell not in states[-1][0][0]:
                pencil.write(game, [cell])
            else:
                pencil.cycle(game, cell)
            marks = {mark for some in pencil.written(game) for mark in some}
            known, clash = finish(follow(game, True))
            fitting = [sheet for sheet in sheets if marks <= sheet]
            assert set(clash) <= marks and not (clash and any(set(clash) <= its for its in sheets))
            for true in (pencil.summaries(with_marks(rules, *sheet))[0] for sheet in fitting[:3]):
                assert not any(mask & ~its for mask, its in zip(known, true, strict=True))
        while states:
            pencil.undo(game)
            assert (pencil.written(game), bool(game.savepoint)) == states.pop()
        assert not game.undo


def test_undo_keeps_the_newest_changes_within_its_room():
    game = Game(CLASSIC, b"")
    for turn in range(200):
        pencil.cycle(game, at(1 + turn % 9, turn % 4))
    assert 100 < len(game.undo) <= 120 and game.undo[0] >= 128


def test_any_bytes_open_as_notes():
    game, chance = Game(CLASSIC, b""), random.Random(1)
    for size in (1, 7, 40, 40, 120):
        game.notes = chance.randbytes(NOTES_BYTES)
        game.savepoint, game.undo = chance.randbytes(size), chance.randbytes(size)
        assert finish(follow(game, True))[1]
        for _ in range(size):
            pencil.undo(game)
        assert len(game.notes) == NOTES_BYTES and says(noted(game), 9, TWICE) in (BLANK, NO, YES)
