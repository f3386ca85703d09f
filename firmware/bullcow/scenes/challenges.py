"""Opens a challenge, however it was asked for."""

from __future__ import annotations

from bullcow import tunes
from bullcow.core.game import challenge
from bullcow.core.game.game import Game
from bullcow.core.records import challenges, days
from bullcow.core.records.recent import games
from bullcow.destination import Go
from bullcow.scenes import shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.shell.services import Services


def _day_of(services: Services, number: int) -> int:
    """Today, if `number` is today's; or else 0."""
    today = services.today()
    return today if today and challenge.of_day(today) == number else 0


def is_replay(services: Services, number: int) -> bool:
    records, day = services.session.records, _day_of(services, number)
    if day:
        return days.tried(records, day)
    on_card = any(game.number == number for _, _, game in games(records.day_card))
    return on_card or challenges.played(records, number)


def play(services: Services, number: int) -> Go:
    """Today's number is the counted try until that is used. One that is set aside goes on."""
    session = services.session
    if shelf.is_aside(session, "challenge", number):
        return shelf.take_up(services)
    game = Game(challenge.RULES, challenge.secret(number), seed=number, number=number)
    game.shown = is_replay(services, number)
    game.day = 0 if game.shown else _day_of(services, number)
    session.begin("daily" if game.day else "challenge", game.rules)
    session.adopt(game)
    services.sound.play(tunes.START)
    services.save()
    return session.mode.phase()


def todays_game(services: Services, number: int) -> Game | None:
    """The counted try, if `number` is today's and that has ended."""
    records, day = services.session.records, _day_of(services, number)
    if day and days.tried(records, day):
        for _, _, game in games(records.day_card + records.recent):
            if game.day == day:
                return game
    return None


def visit(services: Services, number: int) -> Go:
    """As `play`, but once the day is played its number leads to its card."""
    game = todays_game(services, number)
    if not game:
        return play(services, number)
    services.session.begin("daily", game.rules)
    services.session.adopt(game)
    return Go("play.challenge_card", True)
