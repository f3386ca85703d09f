"""A board's own keyboard: a Cardputer's, and one on a Fruit Jam's USB port."""

import pytest

from bullcow_dev.hasty import HastyHandheld
from bullcow_dev.tour import SEED, tour, veteran_saves
from bullcow_host.simulator.script.player import Player

CARDPUTER, FRUIT_JAM = "m5stack_cardputer", "adafruit_fruit_jam"
ECHO = """
from bullcow.device.buttons import Buttons
buttons = Buttons()
while True:
    time.sleep(0.02)
    key = buttons.poll(20)
    if key:
        print(key, end=" ")
"""


def heard(handheld, *bursts):
    """The keys that come of these bytes, each burst sent after a pause."""
    start = len(handheld.console)
    for burst in bursts:
        handheld.send(burst)
        handheld.advance(400)
    return handheld.console[start:].strip(" ")


def test_a_cardputer_s_bytes(run_program):
    handheld = run_program(ECHO, CARDPUTER)
    arrows = "UP DOWN RIGHT LEFT"
    assert heard(handheld, "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D") == arrows
    assert heard(handheld, *";./,`") == arrows + " B"
    assert heard(handheld, *"\r\x1b\t\b7Qq") == "A B SELECT \b 7 q q"
    # Delete, a key with Alt, Ctrl-A, a space, and half of an arrow that did not fit.
    assert heard(handheld, "\x1b[3~", "\x1bx", "\x01", " ", "\x1b[", "5") == "5"
    # Typed while the game was busy.
    assert heard(handheld, "1122\b\b\r\x1b\x1b[B\x1b;") == "1 1 2 2 \b \b A B DOWN B UP"
    # From a computer: two bytes for Enter, a printer's command, and a click.
    assert heard(handheld, "\r\n", "M105\n", "\x1b[<0;5;9M", "\x1b[<0;5M") == "A TAP"


def test_a_usb_keyboard_s_bytes(run_program):
    handheld = run_program(ECHO, FRUIT_JAM)
    assert heard(handheld, *"\r", "\n", "\x7f", "\x1b", "\x1b") == "A A \b B B"
    # F1, F5, Ctrl-Up, Home, a key with Alt, and the signs that are a Cardputer's arrows.
    assert heard(handheld, "\x1bOP", "\x1b[15~", "\x1b[1;5A", "\x1b[H", b"\xf8", ";.,/`") == ""


def test_only_arrows_repeat_on_a_usb_keyboard(run_program):
    handheld = run_program(ECHO, FRUIT_JAM)
    for key in "A", "B", "SELECT", "START":
        handheld.hold(key, 1500)
    assert handheld.console == "A B SELECT p "
    handheld.hold("UP", 720)
    assert handheld.console.count("UP") == 6


def test_arrows_that_overflow_while_the_game_is_busy_are_no_escape(run_program):
    handheld = run_program("time.sleep(0.02); time.sleep(2)" + ECHO, FRUIT_JAM)
    handheld.down("DOWN")
    handheld.circuit.supply.now += 2000
    handheld.circuit.keys.tick()
    handheld.up("DOWN")
    assert handheld.circuit.keys.typed.endswith(b"[B\x1b")
    handheld.advance(3000)
    assert handheld.console == "DOWN " * 5


@pytest.mark.parametrize("board", [CARDPUTER, FRUIT_JAM])
def test_letters_are_never_buttons_in_a_name_and_only_p_is_one_elsewhere(switch_on, board):
    player = switch_on("Table", "Pass and play", "Seat 1", board=board)
    player.handheld.type("appxbz")
    assert "A P P X B Z" in player.text() and "ENTER done ESC cancel TAB clear" in player.text()
    player = switch_on("Solo", "Classic", board=board)
    before = player.text()
    player.handheld.type("axbz")
    assert player.text() == before
    player.handheld.type("p")
    assert player.read().selected == "Resume"


def test_the_tour_is_played_by_a_keyboard_alone():
    with HastyHandheld(CARDPUTER, SEED, saves=veteran_saves()) as handheld:
        handheld.touch = None
        player = Player(handheld)
        legends = {player.lines()[-1] for _ in tour(player)}
        assert player.lines()[0] == "bullcow" and not handheld.board.KEYS
    named = {word for legend in legends for word in legend.split() if word.isupper()}
    assert named == {"ENTER", "ESC", "TAB", "P", "PAD"}
