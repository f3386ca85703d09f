"""The firmware's breaker, replayed against every secret."""

import shutil
from pathlib import Path

import pytest

from bullcow.core.game.game import contradicted
from bullcow.core.game.rules import MAX_TRIES, PRESET_IDS, PRESETS, score
from bullcow.core.jobs import finish
from bullcow.core.rng import Rng
from bullcow.core.solver import book, breaker
from bullcow_host.rulesets import parse_rules
from bullcow_host.strategy import play_all
from support import reference
from support.reference import code

OPTIMA = {
    "box3": (73, 4),
    "box4": (905, 4),
    "classic": (14916, 6),
    "classic0": (26274, 7),
    "pegs": (5626, 5),
}
LEVELS = [breaker.EASY, breaker.FAIR, breaker.PERFECT, breaker.NO_BOOK]


def play(rules, secret, seed, level, moves=()):
    moves = list(moves)
    while not moves or moves[-1][0] != secret:
        guess = finish(breaker.choose(rules, moves, seed, level))
        assert not rules.fault(guess)
        assert guess not in dict(moves)
        moves.append((guess, reference.score(secret, guess)))
    return moves


def sample_games(rules, level, count):
    rng = Rng(5)
    return [play(rules, rules.draw(rng), seed, level) for seed in range(count)]


@pytest.mark.parametrize("seed", [0, 987654321])
@pytest.mark.parametrize("name", PRESET_IDS)
def test_perfect_play_reaches_the_optimum(name, seed):
    rules = parse_rules(name)
    games = list(play_all(rules, seed, breaker.PERFECT))
    assert sorted(guesses[-1] for guesses in games) == reference.codes(rules)
    assert (sum(map(len, games)), max(map(len, games))) == OPTIMA[name]


@pytest.mark.parametrize("name", PRESET_IDS)
def test_the_opening_varies_with_the_seed(name):
    openings = {finish(breaker.choose(parse_rules(name), [], seed)) for seed in range(30)}
    assert len(openings) > 10


def test_any_opening_without_repeats_leads_into_the_book():
    rules = parse_rules("classic0")
    assert all(book.lookup(rules, [(guess, 2)], 3) for guess in reference.codes(rules)[::97])


@pytest.mark.parametrize("name", ["box4", "classic", "pegs"])
def test_a_game_that_left_the_book_is_finished_by_search(name):
    rules = parse_rules(name)
    rng = Rng(1)
    for seed in range(20):
        secret = rules.draw(rng)
        guesses = dict.fromkeys([rules.draw(rng), rules.draw(rng)])
        moves = [(guess, score(secret, guess)) for guess in guesses if guess != secret]
        assert len(play(rules, secret, seed, breaker.PERFECT, moves)) <= 7


@pytest.fixture
def box4_book(tmp_path, monkeypatch):
    path = Path(shutil.copy(book.FOLDER + "box4.bin", tmp_path))
    monkeypatch.setattr(book, "FOLDER", f"{tmp_path}/")
    assert book.lookup(PRESETS[1], [], 0)
    return path


def test_every_flipped_byte_and_every_cut_is_noticed(box4_book):
    good = box4_book.read_bytes()
    for index, byte in enumerate(good):
        for bad in (good[:index], good[:index] + bytes([byte ^ 16]) + good[index + 1 :]):
            box4_book.write_bytes(bad)
            assert book.lookup(PRESETS[1], [], 0) == b""


@pytest.mark.parametrize("damage", ["missing", "folder", "zeroed", "another book"])
def test_a_bad_book_falls_back_to_live_search(box4_book, damage):
    box4_book.unlink()
    if damage == "folder":
        box4_book.mkdir()
    elif damage == "zeroed":
        box4_book.write_bytes(bytes(308))
    elif damage == "another book":
        shutil.copy(Path(book.__file__).parents[2] / "books" / "pegs.bin", box4_book)
    live = list(play_all(PRESETS[1], 4, breaker.NO_BOOK))
    assert list(play_all(PRESETS[1], 4, breaker.PERFECT)) == live


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["3:0-1:repeats", "3:7-9", "5:1-5", "5:0-9", "5:0-9:repeats"])
def test_every_level_finishes_custom_games(name, level):
    games = sample_games(parse_rules(name), level, 4)
    assert max(map(len, games)) <= (MAX_TRIES if level == breaker.EASY else 10)


@pytest.mark.parametrize("level", LEVELS[1:])
def test_conflicting_answers_leave_no_guess(level):
    moves = [(code("1234"), 0), (code("5678"), 0)]
    assert finish(breaker.choose(PRESETS[2], moves, 0, level)) == b""


def test_easy_gives_up_when_all_that_it_recalls_has_been_tried():
    rules = parse_rules("3:1-3")
    moves = [(guess, 3) for guess in reference.codes(rules)]
    assert {finish(breaker.choose(rules, moves, seed, breaker.EASY)) for seed in range(30)} == {b""}


def test_fair_always_guesses_a_code_that_fits():
    for moves in sample_games(PRESETS[2], breaker.FAIR, 30):
        assert not any(contradicted(moves[:row], move[0]) for row, move in enumerate(moves))


@pytest.mark.parametrize("name", PRESET_IDS)
def test_easy_finishes_but_well_behind_fair(name):
    easy, fair = (
        [len(moves) for moves in sample_games(parse_rules(name), level, 100)]
        for level in (breaker.EASY, breaker.FAIR)
    )
    assert max(easy) <= MAX_TRIES
    assert sum(easy) > sum(fair) + 100


def test_casual_takes_about_six_guesses_in_classic():
    lengths = [len(moves) for moves in sample_games(PRESETS[2], breaker.CASUAL, 400)]
    assert 6.0 < sum(lengths) / 400 < 6.4


@pytest.mark.parametrize("name", [*PRESET_IDS, "3:0-9", "5:0-9:repeats"])
def test_casual_lies_between_easy_and_fair(name):
    easy, casual, fair = (
        sum(map(len, sample_games(parse_rules(name), level, 60)))
        for level in (breaker.EASY, breaker.CASUAL, breaker.FAIR)
    )
    assert easy > casual > fair


@pytest.mark.parametrize("name", ["3:0-1:repeats", "3:7-9", "5:1-5"])
def test_casual_finishes_small_custom_games(name):
    assert max(map(len, sample_games(parse_rules(name), breaker.CASUAL, 20))) <= MAX_TRIES
