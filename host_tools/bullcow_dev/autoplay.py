"""Plays whole games by reading the screen and pressing keys. It never sees a secret."""

from __future__ import annotations

import re

from bullcow.core.game.rules import BULL, Rules, score, spell
from bullcow.core.jobs import finish
from bullcow.core.solver.breaker import FAIR, choose
from bullcow_host.simulator.script.player import Player

Moves = list[tuple[bytes, int]]
_ROW = re.compile(r"(\d{3,5}) (\d)B (\d)C")
_LARGE = re.compile(r":\s(\d+).*?(\d) BULLS?\b.*?(\d) COWS?\b", re.DOTALL)


def digits(code: str) -> bytes:
    return bytes(map(int, code))


def shown_moves(player: Player) -> Moves:
    """The history's rows, or the code-maker's one large answer."""
    text = player.text()
    rows = _LARGE.findall(text) or _ROW.findall(text)
    return [(digits(code), int(bulls) * BULL + int(cows)) for code, bulls, cows in rows]


def guess(player: Player, rules: Rules, moves: Moves) -> str:
    """Enter a code that fits `moves` and the screen, whose rows are added to them."""
    moves += [move for move in shown_moves(player) if move not in moves]
    code = spell(finish(choose(rules, moves, 0, FAIR)))
    player.enter(code)
    return code


def play_out(player: Player, rules: Rules) -> list[str]:
    """Guess until the game ends, and return the guesses."""
    moves: Moves = []
    guesses = []
    while player.read().code:
        guesses.append(guess(player, rules, moves))
    return guesses


def answer(player: Player, secret: str, lie: int | None = None) -> None:
    """Answer Mind reader's guess: truly, unless `lie` gives another answer."""
    asked = re.search(r"Is it (\d+)", player.text())
    assert asked, player.text()
    reply = score(digits(secret), digits(asked[1])) if lie is None else lie
    for place, count in enumerate(divmod(reply, BULL)):
        player.move_to_place(place)
        player.turn_to(str(count))
    player.press("A")
