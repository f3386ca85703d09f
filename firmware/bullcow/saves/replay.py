"""The end of a payload: the mode and the match under way, replayed through the rules."""

from __future__ import annotations

from bullcow.core.match import MAX_DECIDERS
from bullcow.core.scorekeeping import outcomes
from bullcow.saves.reader import need
from bullcow.saves.replay_game import replay_game
from bullcow.session import DUEL, KEEPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.saves.reader import Reader
    from bullcow.session import Session


def replay(data: Reader, session: Session) -> None:
    mode = data.take(1)[0]
    need(0 < mode <= DUEL)
    session.begin(mode, data.rules())
    match = session.match
    if match:
        deciders, count = data.take(2)
        for leg, result in enumerate(data.take(count) + b"\xff"):
            if match.tied() and match.deciders < deciders:
                match.deciders += 1
            if leg < count:
                need(not match.over() and result in outcomes(match, leg))
                match.results.append(result)
        need(match.deciders == deciders <= MAX_DECIDERS)
    if data.rest or not match:
        need(mode != KEEPER and not (match and match.over()))
        session.adopt(replay_game(data, session.game.rules, mode))
