"""What the flow tests share. They play by keys, and peek only at what the board has saved."""

import io

from bullcow.core.game.rules import spell
from bullcow.core.reasoner.marks import has, opposite
from bullcow.core.reasoner.pencil import written
from bullcow.core.records.stars import award
from bullcow.core.rng import Rng
from bullcow.saves.decode import decode
from bullcow.saves.encode import encode
from bullcow.saves.survey import Survey
from bullcow.session import Session
from bullcow_dev.inked import inked
from bullcow_dev.tour import save_file


def saved(player):
    file = io.BytesIO(player.handheld.circuit.drive.saves)
    _, payload = Survey(file, None).saves[0]
    return decode(payload, Rng(0))


def climbed(count, lacking=-1, rung=0):
    """A save with three stars for each of the ladder's first puzzles."""
    session = Session(Rng(0))
    session.rung = rung
    for index in set(range(count)) - {lacking}:
        award(session.stars, index, 3)
    return save_file(encode(session))


def marks(player):
    """The rows of tiles on screen."""
    return inked(player.handheld.layers())[1]


def secret(player):
    return spell(saved(player).game.secret)


def digit_marks(player):
    """The player's own mark on each digit: 0 for none, 1 for out, 2 for in."""
    own, _ = written(saved(player).game)
    return [(opposite(has(digit)) in own) + 2 * (has(digit) in own) for digit in range(10)]


def tap(player, key, turns=0):
    """Press a key, and run only `turns` more turns instead of waiting for rest."""
    player.handheld.down(key)
    player.handheld.step()
    player.handheld.up(key)
    for _ in range(turns):
        player.handheld.step()
