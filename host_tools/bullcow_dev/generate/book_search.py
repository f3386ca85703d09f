"""Exact branch and bound for the strategy that needs the fewest guesses in total.

The cost of a set of candidates is the number of guesses summed over all of them.
A guess costs one for each candidate, plus the cost of each part that its losing
answers leave. `depth` is always the number of guesses still allowed.

All arithmetic is in integers and all sorts are stable, so ties break the same way
on every machine.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bullcow.core.game.rules import BULL, Rules, spell
from bullcow_dev.generate.symmetry import Codes, Indices, Symmetry

IMPOSSIBLE = 1 << 40  # The cost of a set that cannot be finished within the depth.

Counts = NDArray[np.integer[Any]]
Report = Callable[[str], None]


@dataclass(frozen=True)
class Node:
    """A guess, and the next node for each answer that leaves three or more candidates."""

    guess: bytes
    children: dict[int, Node]


@dataclass(frozen=True)
class Strategy:
    """An optimal tree, and its guesses summed over all secrets."""

    root: Node
    total: int


def best_strategy(rules: Rules, depth: int, report: Report | None = None) -> Strategy:
    """Return the cheapest strategy that breaks every code within `depth` guesses.

    Raises ValueError if there is none. `report` receives lines of progress.
    """
    search = _Search(rules, depth, report)
    everything = np.arange(rules.size)
    total = search.cost(everything, depth, Symmetry.before_play(search.codes), IMPOSSIBLE)
    if total >= IMPOSSIBLE:
        raise ValueError(f"no strategy breaks every code within {depth} guesses")
    return Strategy(search.tree(everything, depth), total)


def all_codes(rules: Rules) -> Codes:
    """Return every legal code, in ascending order."""
    digits = range(rules.low, rules.high + 1)
    if rules.repeats:
        return np.array(list(product(digits, repeat=rules.places)), dtype=np.uint8)
    return np.array(list(permutations(digits, rules.places)), dtype=np.uint8)


def answer_table(codes: Codes) -> NDArray[np.uint8]:
    """Return the answer for every pair of codes. The table is symmetric."""
    table = np.zeros((len(codes), len(codes)), dtype=np.uint8)
    for digit in np.unique(codes):
        held = (codes == digit).sum(axis=1, dtype=np.uint8)
        table += np.minimum.outer(held, held)
    # Every pair was counted as a cow, and each bull is one of those pairs.
    for place in codes.T:
        table += np.equal.outer(place, place) * np.uint8(BULL - 1)
    return table


@cache
def _size_bounds(largest: int, branches: int, depth: int) -> Counts:
    """Return a lower bound on the cost of a set of each size up to `largest`.

    A guess wins for at most one secret and leaves at most `branches` parts, so at
    best one secret takes one guess, `branches` take two, `branches ** 2` three...
    """
    guesses_needed = np.full(largest + 1, IMPOSSIBLE, dtype=np.int64)
    guesses_needed[0] = 0
    start = 1
    for level in range(depth):
        end = min(start + branches**level, largest + 1)
        guesses_needed[start:end] = level + 1
        start = end
    bounds: Counts = np.minimum(guesses_needed.cumsum(), IMPOSSIBLE)
    return bounds


@dataclass(slots=True)
class _Known:
    """What is proven about one set at one depth: a lower bound, exact once `guess` is set."""

    bound: int
    guess: int | None = None


@dataclass(slots=True)
class _Split:
    """A guess, its parts of three or more, and its bound as summed from `size_bounds`."""

    guess: int
    bound: int
    parts: list[Indices]
    size_bounds: Counts


class _Search:
    """The tables and the memo for one rule set. Codes are indices into `codes`."""

    def __init__(self, rules: Rules, depth: int, report: Report | None) -> None:
        self.codes = all_codes(rules)
        table = answer_table(self.codes)
        # Ranks stand for answers, to keep the counts dense. The win ranks last.
        self.answers = np.flatnonzero(np.bincount(table.ravel()))
        self.losing_ranks = np.arange(len(self.answers) - 1, dtype=np.uint8)
        ranks = np.zeros(rules.win + 1, dtype=np.uint8)
        ranks[self.answers] = range(len(self.answers))
        self.ranks = ranks[table]
        self.memo: dict[tuple[bytes, int], _Known] = {}
        self.depth = depth
        self.report = report

    def cost(self, candidates: Indices, depth: int, symmetry: Symmetry, limit: int) -> int:
        """Return the least cost if it is below `limit`, else a lower bound of at least `limit`."""
        known = self._known(candidates, depth, symmetry)
        if known.guess is not None or known.bound >= limit:
            return known.bound
        least = IMPOSSIBLE
        for split in self._splits(candidates, depth, symmetry):
            if split.bound >= limit:
                least = min(least, split.bound)
                break  # Splits come in order of their bounds, so no later one can do better.
            self._show(candidates, depth, split.guess)
            cost = self._split_cost(split, depth, symmetry.after(split.guess), limit)
            least = min(least, cost)
            if cost < limit:
                limit, known.guess = cost, split.guess
                if cost == known.bound:
                    break
        known.bound = least
        return least

    def tree(self, candidates: Indices, depth: int) -> Node:
        """Read the tree of a solved set out of the memo."""
        guess = self.memo[_key(candidates, depth)].guess
        assert guess is not None
        children = {
            int(self.answers[self.ranks[guess, part[0]]]): self.tree(part, depth - 1)
            for part in self._large_parts(candidates, guess)
        }
        return Node(self.codes[guess].tobytes(), children)

    def _split_cost(self, split: _Split, depth: int, symmetry: Symmetry, limit: int) -> int:
        """Like `cost`, with the next guess given. `symmetry` already allows for that guess.

        The total starts as a sum of bounds, and each part's share is raised twice: by a
        look one guess ahead, which refutes most splits cheaply, then by a full search.
        """
        total = split.bound
        shares = []
        for part in split.parts:
            by_size = int(split.size_bounds[len(part)])
            shares.append(max(by_size, self._known(part, depth - 1, symmetry).bound))
            total += shares[-1] - by_size
            if total >= limit:
                return total
        for part, share in zip(split.parts, shares, strict=True):
            others = total - share
            total = others + self.cost(part, depth - 1, symmetry, limit - others)
            if total >= limit:
                break
        return total

    def _known(self, candidates: Indices, depth: int, symmetry: Symmetry) -> _Known:
        """Return the memo's entry for a set, looking one guess ahead if it is new."""
        key = _key(candidates, depth)
        if key not in self.memo:
            self.memo[key] = self._settle(candidates, depth) or self._look_ahead(
                candidates, depth, symmetry
            )
        return self.memo[key]

    def _settle(self, candidates: Indices, depth: int) -> _Known | None:
        """Solve a small set if one of its own codes tells all, or all but two, apart.

        Telling all apart costs 2n - 1, the least possible. Every other guess costs at
        least 2n, which leaving a single pair achieves.
        """
        size = len(candidates)
        if size > len(self.answers) + 1 or depth < 2:
            return None
        rows = self.ranks[candidates[:, None], candidates].tolist()
        distinct = [len(set(row)) for row in rows]
        pairs = size - max(distinct)
        if pairs == 0 or (pairs == 1 and depth > 2):
            return _Known(2 * size - 1 + pairs, int(candidates[distinct.index(size - pairs)]))
        return None

    def _look_ahead(self, candidates: Indices, depth: int, symmetry: Symmetry) -> _Known:
        """Bound a set by the most hopeful of its guesses."""
        _, bounds, _ = self._guess_bounds(candidates, depth, symmetry.guesses)
        return _Known(int(bounds.min()))

    def _splits(self, candidates: Indices, depth: int, symmetry: Symmetry) -> Iterator[_Split]:
        """Yield the guesses worth trying, lowest bound first and then most even first."""
        sizes, bounds, size_bounds = self._guess_bounds(candidates, depth, symmetry.guesses)
        seen = set()
        for index in np.lexsort((np.square(sizes, dtype=np.int64).sum(axis=0), bounds)):
            guess = int(symmetry.guesses[index])
            # Guesses that get the same answer from every candidate cost the same.
            answers = self.ranks[guess].take(candidates).tobytes()
            if answers not in seen:
                seen.add(answers)
                # Small parts are quick to solve, and tighten the limit for the large ones.
                parts = sorted(self._large_parts(candidates, guess), key=len)
                yield _Split(guess, int(bounds[index]), parts, size_bounds)

    def _guess_bounds(
        self, candidates: Indices, depth: int, guesses: Indices
    ) -> tuple[Counts, Counts, Counts]:
        """Return the part sizes and the bound of each guess, and the size bounds used."""
        sizes = self._part_sizes(candidates, guesses)
        # No guess splits a subset into more parts than the best one splits the whole set,
        # and `guesses` stands for every guess.
        branches = int((sizes > 0).sum(axis=0, dtype=np.uint8).max())
        size_bounds = _size_bounds(len(self.codes), branches, depth - 1)
        bounds = len(candidates) + size_bounds.take(sizes).sum(axis=0)
        bounds[sizes.max(axis=0) == len(candidates)] = IMPOSSIBLE  # It teaches nothing.
        return sizes, bounds, size_bounds

    def _part_sizes(self, candidates: Indices, guesses: Indices) -> Counts:
        """Count the candidates for each losing answer (row) to each guess (column)."""
        if len(guesses) < len(candidates):  # The table is symmetric, so copy the fewer rows.
            ranks = self.ranks[guesses].take(candidates, axis=1).T
        else:
            ranks = self.ranks[candidates].take(guesses, axis=1)
        matches = np.equal(ranks, self.losing_ranks[:, None, None]).view(np.uint8)
        # Sums in the narrowest type that fits are several times faster.
        sizes: Counts = matches.sum(axis=1, dtype=np.min_scalar_type(len(candidates)))
        return sizes

    def _large_parts(self, candidates: Indices, guess: int) -> list[Indices]:
        """Return the parts of three or more. For smaller ones the size bound is exact."""
        ranks = self.ranks[guess].take(candidates)
        return [candidates[ranks == rank] for rank in np.flatnonzero(np.bincount(ranks) > 2)]

    def _show(self, candidates: Indices, depth: int, guess: int) -> None:
        """Report the guesses tried near the root, where each takes noticeable time."""
        turn = self.depth - depth + 1
        if self.report and turn <= 3:
            code = spell(self.codes[guess].tobytes())
            self.report(
                f"{len(self.memo):,} sets seen, trying {code} as guess {turn}"
                f" on {len(candidates):,} codes"
            )


def _key(candidates: Indices, depth: int) -> tuple[bytes, int]:
    """Return a memo key. Symmetry only skips work, so a cost does not depend on it."""
    return candidates.astype(np.uint32).tobytes(), depth
