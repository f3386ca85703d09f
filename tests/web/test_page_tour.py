"""The page shows and says what the simulator does, on every screen of the tour."""

import base64
import io
import random
from datetime import date
from itertools import islice

import pytest
from PIL import Image

from bullcow_dev import tour
from bullcow_host import boards
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from bullcow_host.web import drive

UNSET = date(2000, 1, 1)  # A board's clock, as the tour expects it: there is no Today.
REPLAY = """async (moves) => {
  for (const step of moves) await (step ? move(...step) : idle());
  return document.querySelector("canvas").toDataURL();
}"""


class Recorded(Handheld):
    """`moves` has (down, key) for each movement, and None for each wait until idle."""

    def __init__(self, board):
        self.moves = []
        super().__init__(board, tour.SEED, broken=drive.ABSENT, saves=tour.veteran_saves())

    def down(self, key):
        self.moves.append((True, key))
        super().down(key)

    def up(self, key):
        self.moves.append((False, key))
        super().up(key)

    def send(self, text):
        self.moves += [(True, character) for character in text]
        super().send(text)

    def settle(self):
        self.moves.append(None)
        super().settle()


def five_bits(image):
    """All that a board's display keeps of every channel."""
    return image.convert("RGB").point(lambda level: level >> 3).tobytes()


@pytest.mark.parametrize(("window", "height", "screens"), [(720, 320, None), (400, 240, 12)])
def test_every_screen_has_the_simulators_pixels_and_words(visit, window, height, screens):
    seed = list(random.Random(tour.SEED).randbytes(6))
    script = f"crypto.getRandomValues = () => {seed};"
    viewport = {"width": 1280, "height": window}
    visitor = visit(script=script, saves=tour.veteran_saves(), viewport=viewport, day=UNSET)
    seen = 0
    with Recorded(boards.sized(240, height, drive.BOARD_FILE)) as handheld:
        player = Player(handheld)
        for name in islice(tour.tour(player), screens):
            picture = visitor.page.evaluate(REPLAY, handheld.moves)
            handheld.moves = []
            assert visitor.lines() == player.read().sentences, name
            painted = Image.open(io.BytesIO(base64.b64decode(picture.partition(",")[2])))
            same = five_bits(painted) == five_bits(handheld.frame())
            assert same, name
            seen += 1
    assert seen >= (screens or 50)
