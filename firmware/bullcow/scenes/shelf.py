"""Leaves what is under way, sets it aside, or takes up what was set aside."""

from __future__ import annotations

from bullcow.destination import HOME
from bullcow.session import CONTINUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.destination import Go
    from bullcow.session import Session
    from bullcow.shell.services import Services


def _link(kind: str, number: int) -> str:
    return "%s %d" % (kind, number) if kind else ""


def is_aside(session: Session, kind: str, number: int) -> bool:
    """Whether that puzzle, challenge or rung is the one set aside."""
    return bool(session.aside) and session.aside_link == _link(kind, number)


def worth_keeping(session: Session) -> bool:
    if session.match:
        return not session.match.over()
    return session.game.begun() and not session.game.over()


def replacing_costs(session: Session) -> str:
    return ("A loss in %s" if session.aside_at_stake else "Ends %s") % session.aside_label


def leave(services: Services) -> None:
    """Count whatever is under way as left. A table's match with any result can be reopened."""
    session = services.session
    match = session.match
    if match or not session.game.over():
        session.mode.leave()
    if match and match.results and session.mode.can_fix:
        session.game.gave_up = True  # A code that was being broken is not kept.
        match.missed = match.missed[: len(match.results)]
        session.last = services.packed_play()


def _exchange(services: Services) -> bool:
    """Put what is under way on the shelf. True if what lay there is now under way."""
    session = services.session
    before, mode = session.aside, session.mode
    session.aside = services.packed_play()
    session.aside_link = _link(mode.link_kind, session.game.number)
    session.aside_label, session.aside_at_stake = mode.words.label(), mode.at_stake()
    return bool(before) and services.take_up(before)


def set_aside(services: Services) -> None:
    """What it replaces counts as left."""
    session = services.session
    table = session.table
    if _exchange(services):
        leave(services)
    session.table = table
    session.end()
    session.home_item = CONTINUE


def take_up(services: Services) -> Go:
    """Go on with what was set aside. Anything worth keeping takes its place."""
    session = services.session
    if worth_keeping(session):
        whole = _exchange(services)
    else:
        leave(services)
        play, session.aside = session.aside, b""
        session.aside_link = session.aside_label = ""
        session.aside_at_stake = False
        whole = services.take_up(play)
    services.save(final=True)
    if not whole:
        services.notify("That game is damaged")
    return session.mode.phase() if whole else HOME
