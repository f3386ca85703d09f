"""The page shows and says what the simulator does, on every screen of the tour."""

import base64
import io
import random
from datetime import date

import pytest
from PIL import Image

from bullcow_dev import tour
from bullcow_dev.browser import touch_screen
from bullcow_dev.tour import play
from bullcow_host import boards
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from bullcow_host.web import drive

UNSET = date(2000, 1, 1)  # A board's clock, as the tour expects it: there is no Today.
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
CAPS = ("ENTER", "ESC", "TAB", "P")
MENUS = tour.WALKS.index(play.menus)  # It has the self-test, which a phone's Settings leaves out.
HOSTED = """import sys, time
sys.path.insert(0, "bullcow/lib")
from bullcow.shell.hosted import Hosted
app = Hosted(print)
while True:
    time.sleep(app.step() / 1000)
"""
REPLAY = """async (moves) => {
  for (const step of moves) await (step ? move(...step) : idle());
  return document.querySelector("canvas").toDataURL();
}"""


class Recorded(Handheld):
    """`moves` has (down, key) for each movement, and None for each wait until idle."""

    def __init__(self, board):
        self.moves = []
        saves, files = tour.veteran_saves(), {"code.py": HOSTED}
        super().__init__(board, tour.SEED, broken=drive.ABSENT, saves=saves, files=files)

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


class Typist(Player):
    """Typing a code takes far fewer keys than dialling it."""

    def dial(self, code):
        self.insist("RIGHT")
        self.move_to_place(0)
        self.handheld.type(code)


def five_bits(image):
    """All that a board's display keeps of every channel."""
    return image.convert("RGB").point(lambda level: level >> 3).tobytes()


@pytest.mark.parametrize(
    ("window", "constants", "walks"),
    [
        (touch_screen(375, 553, 1), {"HEIGHT": 354, "TOUCH": True}, tour.WALKS[:MENUS]),
        (DESKTOP, {"WIDTH": 360, "HEIGHT": 270, "KEY_CAPS": CAPS}, tour.WALKS[MENUS:]),
    ],
    ids=["phone", "desktop"],
)
def test_every_screen_has_the_simulators_pixels_and_words(visit, window, constants, walks):
    seed = list(random.Random(tour.SEED).randbytes(6))
    script = f"crypto.getRandomValues = () => {seed};"
    visitor = visit(script=script, saves=tour.veteran_saves(), day=UNSET, **window)
    board = boards.sized(240, 320, drive.BOARD_FILE)
    vars(board).update(constants)
    seen = 0
    with Recorded(board) as handheld:
        player = Typist(handheld)
        for name in (name for walk in walks for name in walk(player)):
            picture = visitor.page.evaluate(REPLAY, handheld.moves)
            handheld.moves = []
            assert visitor.lines() == player.read().sentences, name
            painted = Image.open(io.BytesIO(base64.b64decode(picture.partition(",")[2])))
            same = five_bits(painted) == five_bits(handheld.frame())
            assert same, name
            seen += 1
    assert seen >= 3 * len(walks)
