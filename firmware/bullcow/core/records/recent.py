"""Reads the last games and their grades, which `Records.keep` packs."""

from __future__ import annotations

from bullcow.core.game.unpack import unpack
from bullcow.core.records.records import BEST_SKILL, GRADE, fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from bullcow.core.game.game import Game
    from bullcow.core.records.records import Records


class Past:
    """A finished game. Its skill is from 0 to BEST_SKILL, or else NO_SKILL or TO_GRADE."""

    def __init__(self, entry: bytes) -> None:
        if len(entry) <= GRADE:
            raise ValueError("invalid game")
        self.skill, self.mistake, length = entry[: GRADE + 1]
        end = GRADE + 1 + length
        self.label = "".join([chr(letter) for letter in entry[GRADE + 1 : end] if letter < 127])
        self.packed = entry[end:]

    def game(self) -> Game:
        """It is unpacked only while it is needed. Raises ValueError if it is damaged."""
        game = unpack(self.packed)
        if not (game.over() and game.secret):
            raise ValueError("invalid game")
        return game


def games(packed: bytes) -> Iterator[tuple[int, Past, Game]]:
    """Each whole game, newest first, with the place of its grade in `packed`."""
    at = 1
    for entry in fields(packed):
        try:
            past = Past(entry)
            game = past.game()
        except ValueError:
            pass
        else:
            yield at, past, game
        at += 1 + len(entry)


def grades(records: Records) -> list[tuple[int, int]]:
    """The skill and the kind of worst mistake of each graded game, oldest first."""
    found = [records.grades[at : at + GRADE] for at in range(0, len(records.grades), GRADE)]
    found += [entry[:GRADE] for entry in reversed(fields(records.recent))]
    return [(one[0], one[1]) for one in found if len(one) == GRADE and one[0] <= BEST_SKILL]
