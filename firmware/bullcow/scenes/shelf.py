"""Leaves the game or the match under way, and opens one that was left."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.shell.services import Services


def leave(services: Services) -> None:
    """Count whatever is under way as left. A match with any result can be reopened."""
    session = services.session
    match = session.match
    if match or not session.game.over():
        session.mode.leave()
    if match and match.results and session.mode.can_fix:
        session.game.gave_up = True  # A code that was being broken is not kept.
        match.missed = match.missed[: len(match.results)]
        session.last = services.packed_play()


def reopen(services: Services) -> bool:
    """Undo the leaving of the last match. False if it is damaged."""
    session = services.session
    play, session.last = session.last, b""
    if not services.take_up(play):
        return False
    session.mode.take_back_leaving()
    return True
