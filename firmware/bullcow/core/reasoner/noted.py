"""What the notes show, in a form that any screen can read without the reasoner.

A summary has two bytes for each digit: the lines of the grid that say no, and those that say
yes. Bit p is the line of place p. A game's notes are the player's own marks, as a sheet, after the
summary of all that follows from them.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.game import Game

BLANK, NO, YES = range(3)
ANYWHERE, TWICE = 5, 6  # The lines for "the code has it" and "it has a second one".
SUMMARY_BYTES = 20
STALE = -1  # As a game's `noted_for`, after a change to its marks.


def freshness(game: Game, clerical: bool) -> int:
    """What `game.noted_for` is while the summary is up to date."""
    return len(game.moves) if clerical else 0


def noted(game: Game) -> bytes:
    """The summary of a game's notes, or b"" if there are none."""
    return game.notes[:SUMMARY_BYTES]


def says(summary: bytes, digit: int, line: int) -> int:
    """BLANK, NO or YES."""
    if not summary:
        return BLANK
    if summary[2 * digit + 1] >> line & 1:
        return YES
    return NO if summary[2 * digit] >> line & 1 else BLANK
