"""The table's records: the matches that each name has played and won.

A tally is bytes, as it is saved: ten for each name, the latest to play first. It holds 25 names,
and a new one then displaces the name that has gone longest without a match.
"""

from __future__ import annotations

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from bullcow.core.game.match import Match

    Row: TypeAlias = tuple[str, int, int]  # A name, and its matches played and won.

MOST_NAMES = 25
_ENTRY = "<6sHH"
_ENTRY_SIZE = 10
_MOST_MATCHES = 0xFFFF


def _read(tally: bytes) -> list[Row]:
    """Whatever is no possible row is passed over."""
    found = []
    for at in range(0, len(tally) - _ENTRY_SIZE + 1, _ENTRY_SIZE):
        padded, played, won = struct.unpack_from(_ENTRY, tally, at)
        name = padded.rstrip(b"\0")
        if name and played >= max(1, won) and all(32 <= letter < 127 for letter in name):
            found.append((name.decode(), played, won))
    return found


def rows(tally: bytes) -> list[Row]:
    """Best first: by most wins, then by fewest matches, then by name."""
    ranked = sorted([(-won, played, name) for name, played, won in _read(tally)])
    return [(name, played, -won) for won, played, name in ranked]


def count(tally: bytes, names: list[str], winners: list[str], amount: int = 1) -> bytes:
    """The tally after a match, or with -1 as it was before. Seats of one name count once."""
    entries = _read(tally)
    for name in sorted(set(names)):
        _, played, won = ([row for row in entries if row[0] == name] + [(name, 0, 0)])[0]
        played = min(_MOST_MATCHES, played + amount)
        won = max(0, min(played, won + amount * (name in winners)))
        entries = [(name, played, won)] * (played > 0) + [row for row in entries if row[0] != name]
    packed = [struct.pack(_ENTRY, name.encode(), played, won) for name, played, won in entries]
    return b"".join(packed[:MOST_NAMES])


def count_match(tally: bytes, match: Match, names: list[str], amount: int) -> bytes:
    """Only a match with an outcome counts. A shared win is a win for each."""
    legs = match.standing()
    winners = [names[seat] for seat in match.leaders(legs)]
    return count(tally, names, winners, amount) if legs else tally
