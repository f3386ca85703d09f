"""A board with a pad, A and B, and no Select or Start."""

import pytest

from bullcow_host import boards


def board_with(*keys):
    keys = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", *keys)
    pins = tuple(f"D{number}" for number in range(len(keys)))
    text = f"NAME = 'Mine'\nWIDTH = 160\nHEIGHT = 128\nKEYS = {keys}\nKEY_PINS = {pins}"
    return boards.parse(text.encode(), "mine.py")


def test_holding_b_is_select_and_holding_a_is_start(switch_on):
    player = switch_on("Solo", "Classic", board=board_with())
    game = player.text()
    assert "HOLD B notes HOLD A menu" in game
    player.hold("B", 2000)
    assert "A mark" in player.text()  # Letting go pressed nothing.
    player.hold("B", 300)
    assert player.text() == game
    player.hold("A", 600)
    assert player.read().selected == "Resume"
    player.press("A")
    assert player.text() == game  # No guess was made on the way.


@pytest.mark.parametrize(
    ("present", "caps"), [("SELECT", ("SEL", "HOLD B")), ("START", ("HOLD B", "START"))]
)
def test_with_seven_keys_holding_b_is_the_eighth(switch_on, present, caps):
    board = board_with(present)
    assert board.KEY_CAPS[2:] == caps
    assert boards.parse(boards.source(board), "chosen.py").KEY_CAPS[2:] == caps
    player = switch_on("Solo", "Classic", board=board)
    player.press("SELECT")
    assert "A mark" in player.text()
    player.press("START")
    assert player.read().selected == "Resume"
