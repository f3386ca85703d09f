"""Which guesses are the same guess in disguise.

Permuting places and relabelling digits preserves every answer. If such a change
also fixes each guess made so far, it maps the candidates onto themselves, so it
maps any next guess onto one that is exactly as good.
"""

from __future__ import annotations

from functools import cached_property
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

Codes = NDArray[np.uint8]  # One row of digits for each code, in ascending order.
Indices = NDArray[np.intp]

DIGITS = 10


class Symmetry:
    """The changes that fix the guesses in `history`, given as rows of `codes`."""

    def __init__(self, codes: Codes, history: tuple[int, ...] = ()) -> None:
        self.codes = codes
        self.history = history

    def after(self, guess: int) -> Symmetry:
        """Return what is left of the symmetry once `guess` is made."""
        return Symmetry(self.codes, (*self.history, guess))

    @cached_property
    def guesses(self) -> Indices:
        """The lowest code of each class of equivalent guesses."""
        played = self.codes[list(self.history)]
        unplayed = np.array(sorted(set(self.codes[:, 0].tolist()) - set(played.ravel().tolist())))
        weights = DIGITS ** np.arange(self.codes.shape[1])[::-1]
        lowest = np.arange(len(self.codes))
        for order in permutations(range(self.codes.shape[1])):
            labels = _restoring_labels(played, order)
            if labels is not None:
                codes = self.codes[lowest]
                images = _lowest_relabelling(labels[codes[:, order]], unplayed)
                lowest = lowest[codes @ weights <= images @ weights]
        return lowest


def _restoring_labels(played: Codes, order: tuple[int, ...]) -> Codes | None:
    """Return the relabelling that undoes reordering the places of `played`, if there is one."""
    moved = played[:, order]
    labels = np.arange(DIGITS, dtype=np.uint8)
    labels[moved] = played
    # Both arrays hold the same digits, so a map from one onto the other is one-to-one.
    return labels if (labels[moved] == played).all() else None


def _lowest_relabelling(codes: Codes, unplayed: Indices) -> Codes:
    """Rename the `unplayed` digits of each code so that they first appear in ascending order."""
    if len(unplayed) < 2:
        return codes
    renamed = codes.copy()
    pending = np.isin(codes, unplayed)
    taken = np.zeros(len(codes), dtype=np.intp)
    for place in range(codes.shape[1]):
        same = (codes == codes[:, [place]]) & pending[:, [place]]
        np.copyto(renamed, unplayed.take(taken, mode="clip")[:, None], "unsafe", where=same)
        taken += pending[:, place]
        pending &= ~same
    return renamed
