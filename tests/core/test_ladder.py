"""The ladder and the table of honest grades, against the reasoner."""

import zlib
from pathlib import Path

import pytest

from bullcow.core.jobs import finish
from bullcow.core.reasoner import coach, ladder, step
from bullcow.core.reasoner.proof import prove, shared_by
from bullcow.core.records.stars import PER_CHAPTER, PUZZLES
from bullcow.core.solver import grades
from bullcow_dev.generate import ladder as generator
from bullcow_dev.generate.chapters import CHAPTERS
from bullcow_dev.generate.grades import fits
from support import reference


@pytest.mark.parametrize("chapter", range(ladder.CHAPTERS))
def test_a_chapter_needs_its_technique_and_nothing_harder(chapter):
    title, technique = ladder.heading(chapter)
    written = CHAPTERS[chapter]
    assert (title, technique) == (written.title, written.technique)
    assert len(title) <= 16
    first = chapter * PER_CHAPTER
    for game in map(ladder.puzzle, range(first, first + PER_CHAPTER)):
        assert 3 <= game.given == len(game.moves) <= 5 and not game.over()
        assert not any(game.rules.fault(guess) for guess, _ in game.moves)
        assert all(reference.score(game.secret, guess) == answer for guess, answer in game.moves)
        proof = finish(prove(game.rules, game.moves))
        reasoner = coach.Reasoner(game.rules, game.moves, proof)
        assert coach.hardest(finish(reasoner.run())) == technique
        assert bytes(reasoner.trail.sheet) == shared_by(len(game.secret), [game.secret])


def test_the_ladder_runs_from_three_places_to_five_and_takes_in_repeats():
    games = [ladder.puzzle(index) for index in range(PUZZLES)]
    assert 100 <= len({tuple(game.moves) for game in games}) == PUZZLES <= 128
    assert (games[0].rules.places, games[-1].rules.places) == (3, 5)
    assert any(len(set(game.secret)) < len(game.secret) for game in games)
    assert {step.level_of(ladder.heading(n)[1]) for n in range(ladder.CHAPTERS)} == {1, 2, 3}


def test_each_puzzle_keeps_its_position_since_saved_stars_go_by_it():
    games = map(ladder.puzzle, range(PUZZLES))
    codes = [code for game in games for code in (game.secret, *dict(game.moves))]
    assert zlib.crc32(b"".join(codes)) == 686142078


def test_the_generator_makes_the_first_chapter_again():
    assert b"".join(generator.records(0)) in Path(ladder.FILE).read_bytes()


@pytest.mark.parametrize("index", [-1, PUZZLES])
def test_a_puzzle_off_the_ladder_is_refused(index):
    with pytest.raises(ValueError, match="not on the ladder"):
        ladder.puzzle(index)


def test_a_missing_or_damaged_file_is_not_trusted(tmp_path, monkeypatch):
    for module in (ladder, grades):
        (tmp_path / module.TAG.decode()).write_bytes(Path(module.FILE).read_bytes()[:-1])
    for suffix in ("", ".absent"):
        for module in (ladder, grades):
            monkeypatch.setattr(module, "FILE", str(tmp_path / module.TAG.decode()) + suffix)
        assert grades.first_from(1001) == 1001
        with pytest.raises(OSError):
            ladder.puzzle(0)


@pytest.mark.parametrize("first", [1000, 1980, 2000, 2980, 3000, 3980])
def test_a_grade_offers_exactly_the_numbers_that_fit(first):
    for number in range(first, first + 20):
        assert (grades.first_from(number) == number) == fits(number)


@pytest.mark.parametrize(("first", "count"), [(1000, 464), (2000, 176), (3000, 435)])
def test_a_grade_goes_round_its_own_numbers(first, count):
    numbers = [grades.first_from(first)]
    for _ in range(count):
        numbers.append(grades.first_from(numbers[-1] // 1000 * 1000 + (numbers[-1] + 1) % 1000))
    assert numbers.pop() == numbers[0]
    assert numbers == sorted(set(numbers)) and numbers[-1] < first + 1000
