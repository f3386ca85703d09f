"""Leaves the game or the match under way."""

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
