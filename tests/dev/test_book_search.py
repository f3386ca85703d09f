"""The strategy search against brute force, and the committed books against the search."""

import binascii
import math
import struct
from collections import defaultdict
from functools import cache
from itertools import permutations, product

import pytest

from bullcow.core.game.rules import MAX_TRIES, PRESET_IDS, PRESETS, Rules, score
from bullcow.wording import digits_in_force
from bullcow_dev.generate import books
from bullcow_dev.generate.book_search import Node, all_codes, answer_table, best_strategy
from bullcow_dev.generate.symmetry import Symmetry

TINY = [
    Rules(3, 1, 2, True, MAX_TRIES),
    Rules(3, 1, 3, False, MAX_TRIES),
    Rules(3, 1, 3, True, MAX_TRIES),
    Rules(3, 0, 3, False, MAX_TRIES),
    Rules(3, 5, 9, False, MAX_TRIES),
    Rules(4, 1, 2, True, MAX_TRIES),
    Rules(4, 1, 4, False, MAX_TRIES),
    Rules(5, 0, 1, True, MAX_TRIES),
]


def describe(rules):
    return f"{rules.places} places, {digits_in_force(rules)}"


def legal_codes(rules):
    codes = map(bytes, product(range(rules.low, rules.high + 1), repeat=rules.places))
    return tuple(code for code in codes if not rules.fault(code))


cached_score = cache(score)


def losing_parts(candidates, guess):
    parts = defaultdict(list)
    for secret in candidates:
        if secret != guess:
            parts[cached_score(secret, guess)].append(secret)
    return {answer: tuple(part) for answer, part in parts.items()}


def brute_force(rules):
    """Return a function from a depth to the least total, trying every guess everywhere."""
    codes = legal_codes(rules)

    @cache
    def splits(candidates):
        found = {frozenset(losing_parts(candidates, guess).values()) for guess in codes}
        return found - {frozenset([candidates])}

    @cache
    def cost(candidates, depth):
        if depth == 0:
            return math.inf
        return len(candidates) + min(
            sum(cost(part, depth - 1) for part in parts) for parts in splits(candidates)
        )

    return lambda depth: cost(codes, depth)


def replay(node, candidates):
    """Return the total and the worst case, checking that just the right nodes exist."""
    parts = losing_parts(candidates, node.guess)
    assert set(node.children) == {answer for answer, part in parts.items() if len(part) > 2}
    total, worst = len(candidates), 1
    for answer, part in parts.items():
        if len(part) > 2:
            part_total, part_worst = replay(node.children[answer], part)
        else:
            part_total, part_worst = 2 * len(part) - 1, len(part)
        total += part_total
        worst = max(worst, part_worst + 1)
    return total, worst


def decode(rules, book):
    assert struct.unpack_from("<I", book) == (binascii.crc32(book[4:]),)
    assert tuple(book[4:8]) == (rules.places, rules.low, rules.high, rules.repeats)
    records = list(struct.iter_unpack("<HBBH", book[8:]))

    def node(index):
        packed, _, count, first = records[index]
        assert (count == 0) == (first == 0)
        guess = bytes(rules.low + (packed >> 4 * place & 15) for place in range(rules.places))
        assert not rules.fault(guess)
        children = range(first, first + count)
        return Node(guess, {records[child][1]: node(child) for child in children})

    assert records[0][1] == 0
    return node(0)


@pytest.mark.parametrize("rules", TINY, ids=describe)
def test_answer_table_agrees_with_score(rules):
    codes = legal_codes(rules)
    expected = [[score(secret, guess) for guess in codes] for secret in codes]
    assert answer_table(all_codes(rules)).tolist() == expected


@pytest.mark.parametrize("rules", TINY, ids=describe)
def test_search_agrees_with_brute_force_at_every_depth(rules):
    least_total = brute_force(rules)
    # A useful guess removes a candidate, so a depth of `rules.size` is no limit.
    for depth in (1, 2, 3, 4, 5, rules.size):
        if least_total(depth) == math.inf:
            with pytest.raises(ValueError, match="no strategy"):
                best_strategy(rules, depth)
            continue
        strategy = best_strategy(rules, depth)
        total, worst = replay(strategy.root, legal_codes(rules))
        assert strategy.total == total == least_total(depth)
        assert worst <= depth


def test_a_sixth_guess_lowers_the_total_for_pegs():
    assert best_strategy(PRESETS[PRESET_IDS.index("pegs")], 6).total == 5625


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("history", [(), (0,), (7,), (7, 1), (1, 30), (7, 38, 11)])
def test_symmetry_keeps_the_lowest_guess_of_each_class(repeats, history):
    rules = Rules(3, 0, 4, repeats, MAX_TRIES)
    codes = legal_codes(rules)
    lowest = codes
    for order, labels in product(permutations(range(3)), permutations(range(5))):
        images = {code: bytes(labels[code[place]] for place in order) for code in codes}
        if all(images[codes[guess]] == codes[guess] for guess in history):
            lowest = [code for code in lowest if code <= images[code]]
    symmetry = Symmetry.before_play(all_codes(rules))
    for guess in history:
        symmetry = symmetry.after(guess)
    assert [codes[guess] for guess in symmetry.guesses] == lowest


@pytest.mark.parametrize("preset_id", ["box3", "box4", "pegs"])
def test_rebuilding_gives_the_committed_book(preset_id, tmp_path):
    books.main([preset_id, "--out", str(tmp_path / "new")])
    name = f"{preset_id}.bin"
    assert (tmp_path / "new" / name).read_bytes() == (books.BOOKS / name).read_bytes()


@pytest.mark.parametrize(
    ("preset_id", "total", "worst"),
    [
        ("box3", 73, 4),
        ("box4", 905, 4),
        ("classic", 14916, 6),
        ("classic0", 26274, 7),
        ("pegs", 5626, 5),
    ],
)
def test_committed_book_is_optimal(preset_id, total, worst):
    rules = PRESETS[PRESET_IDS.index(preset_id)]
    root = decode(rules, (books.BOOKS / f"{preset_id}.bin").read_bytes())
    assert replay(root, legal_codes(rules)) == (total, worst)


def test_books_fit_their_budget():
    assert sum((books.BOOKS / f"{name}.bin").stat().st_size for name in PRESET_IDS) <= 12_000


def test_unknown_rule_set_is_refused_before_any_work(tmp_path, capsys):
    with pytest.raises(SystemExit):
        books.main(["box3", "chess", "--out", str(tmp_path)])
    assert "unknown rule set 'chess'" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
