"""The player's notes and their bookkeeping."""

import random

import pytest

from bullcow.core.game.game import NOTES_BYTES, Game
from bullcow.core.game.rules import PRESETS
from bullcow.core.reasoner.marks import at, has, listed, marks_of, opposite
from bullcow.core.reasoner.noted import ANYWHERE, BLANK, NO, TWICE, YES, noted, says
from bullcow.core.reasoner.notes import Notes, notes_of, read
from bullcow_host.rulesets import parse_rules
from support import reference

CLASSIC, PEGS = PRESETS[2], PRESETS[4]


def test_marks_do_their_bookkeeping_and_take_it_back():
    notes = Notes(CLASSIC)
    notes.set(at(5, 0), YES)
    assert [read(notes.sheet, cell) for cell in (has(5), at(5, 1), at(6, 0))] == [YES, NO, NO]
    notes.set(at(5, 0), BLANK)
    assert notes.sheet == Notes(CLASSIC).sheet and not any(notes.own)


def test_a_digit_that_is_in_takes_its_last_place():
    notes = Notes(CLASSIC, [has(5), *(opposite(at(5, place)) for place in range(3))])
    assert read(notes.sheet, at(5, 3)) == YES


def test_with_repeats_a_placed_digit_may_be_elsewhere_too():
    notes = Notes(PEGS, [at(5, 0)])
    assert read(notes.sheet, at(5, 1)) == BLANK
    notes.set(has(5, 2), NO)
    assert read(notes.sheet, at(5, 1)) == NO


def test_a_mark_that_clashes_displaces_nothing():
    notes = Notes(CLASSIC, [at(5, 0), has(7)])
    before = notes.sheet
    notes.set(at(6, 0), YES)
    assert notes.clashes and listed(notes.own) == [at(5, 0), at(6, 0), has(7)]
    assert [read(notes.sheet, at(digit, 0)) for digit in (5, 6, 7)] == [YES, YES, NO]
    notes.set(at(6, 0), BLANK)
    assert not notes.clashes and notes.sheet == before


def test_a_mark_can_clash_with_the_rules():
    assert Notes(parse_rules("3:0-2:nozero"), [at(0, 0)]).clashes


@pytest.mark.parametrize("name", ["box3", "classic", "pegs", "3:0-3:nozero", "5:0-2:repeats"])
def test_any_edits_stay_sound_and_are_kept_with_the_game(name):
    rules, chance = parse_rules(name), random.Random(1)
    sheets = [set(marks_of(secret)) for secret in reference.codes(rules)]
    notes, game = Notes(rules), Game(rules, b"")
    for turn in range(150):
        notes = notes if turn % 8 else Notes(rules)
        digit, place = chance.randint(rules.low, rules.high), chance.randrange(rules.places)
        cells = {place: at(digit, place), ANYWHERE: has(digit), TWICE: has(digit, 2)}
        cell, value = chance.choice(list(cells.values())), chance.randrange(3)
        notes.set(cell, value)
        assert read(notes.own, cell) == value
        own, known = set(listed(notes.own)), set(listed(notes.sheet))
        fitting = [sheet for sheet in sheets if own <= sheet]
        assert own <= known and all(known <= sheet for sheet in fitting)
        assert not (notes.clashes and fitting)
        notes.keep(game)
        assert len(game.notes) == NOTES_BYTES * bool(own)
        assert (notes_of(game).own, notes_of(game).sheet) == (notes.own, notes.sheet)
        for line, cell in cells.items() if own else ():
            assert says(noted(game), digit, line) == read(notes.sheet, cell)


def test_any_bytes_open_as_notes():
    game = Game(CLASSIC, b"")
    for game.notes in (b"\xff" * NOTES_BYTES, random.Random(1).randbytes(NOTES_BYTES)):
        notes = notes_of(game)
        assert not any(opposite(mark) in listed(notes.own) for mark in listed(notes.own))
        assert says(noted(game), 9, TWICE) in (BLANK, NO, YES)
