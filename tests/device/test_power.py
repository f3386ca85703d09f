"""The cable, the battery, the amplifier and the flash cache."""

import pytest

from bullcow.core.game.rules import PRESETS
from bullcow_dev.autoplay import play_out, shown_moves
from bullcow_host.simulator.board.circuit import Reset
from bullcow_host.simulator.run.controls import FirmwareError
from support.flows import saved
from support.saves import circuit_for, saved_session, start_store


@pytest.mark.parametrize("version", [9, 10])
@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_flash_unplug_and_play_saves_every_guess(switch_on, board, version):
    player = switch_on(board=board, version=version, usb=True)
    handheld = player.handheld
    handheld.plug(False)
    player.wait(60_000)
    assert not handheld.resets  # It may only be that the computer is asleep.
    player.choose("Solo")
    player.choose("Classic")
    assert handheld.resets == 1
    for made, code in enumerate(("1234", "5678"), 1):
        assert "USB" not in player.text()
        player.enter(code)
        assert len(saved(player).game.moves) == made
    assert handheld.resets == 1 and sum(handheld.circuit.nvm.erases.values()) <= 3


def test_unplugging_in_mid_game_eats_no_guess_and_hides_no_result(switch_on):
    player = switch_on("Solo", "Classic", usb=True)
    handheld = player.handheld
    handheld.plug(False)
    player.enter("1234")
    assert len(shown_moves(player)) == len(saved_session(handheld.circuit).game.moves) == 1
    assert "USB" not in player.text()
    play_out(player, PRESETS[2])
    assert "You win" in player.text() and not handheld.resets
    player.press("A")
    assert handheld.resets == 1
    player.enter("1234")
    assert len(saved(player).game.moves) == 1


def dozing_host(circuit):
    """Starts the store with a computer that takes the drive and at once suspends the board."""
    circuit.drive.plug(True)
    store, _ = start_store(circuit)
    circuit.drive.plug(False)
    return store


def after_a_reset_that_won_nothing(circuit):
    store = dozing_host(circuit)
    assert not store.save(b"first", False)
    with pytest.raises(Reset):
        store.win_back(b"first")
    return dozing_host(circuit)


def test_a_computer_that_keeps_suspending_the_board_causes_one_reset():
    circuit = circuit_for()
    store = after_a_reset_that_won_nothing(circuit)
    assert not any(store.save(b"%d" % guess, False) or store.stranded() for guess in range(5))
    assert start_store(circuit)[1] == b"4"


def test_a_computer_that_is_awake_at_a_save_can_be_unplugged_again():
    circuit = circuit_for()
    store = after_a_reset_that_won_nothing(circuit)
    circuit.drive.plug(True)
    assert not store.save(b"second", False) and not store.stranded()
    circuit.drive.plug(False)
    assert store.stranded()


def test_no_reset_is_asked_for_if_it_would_lose_the_game():
    circuit = circuit_for()
    store = dozing_host(circuit)
    store.save(b"first", False)
    circuit.nvm.refusing = True
    assert store.save(b"second", False) and not store.stranded()


@pytest.mark.parametrize(
    ("millivolts", "level"), [(2900, 0), (3100, 0), (3250, 0), (3400, 1), (3600, 2), (4100, 4)]
)
def test_the_gauge_sees_through_a_sagging_supply(run_program, millivolts, level):
    source = """
from bullcow.device.power import Power
power = Power()
while True:
    time.sleep(0.02)
    print(power._sense.value * 6600 >> 16, power.battery())
"""
    handheld = run_program(source)
    handheld.battery_mv = millivolts
    handheld.step()
    gauge, found = map(int, handheld.console.split()[-2:])
    assert gauge >= 3400 and found == level


def test_the_amplifier_wakes_before_a_tune_stays_on_through_it_and_then_sleeps(run_program):
    source = """
from bullcow.device.sound import Sound
sound = Sound()
sound.open()
sound.volume = 3
time.sleep(5)
sound.play(b"A4:1 --:4 A5:1")
while True:
    sound.update()
    time.sleep(0.02)
"""
    handheld = run_program(source)
    pins = handheld.circuit.pins
    handheld.advance(500)
    assert [hertz for hertz, _ in handheld.tones] == [440, 880]
    handheld.advance(5000)
    assert (pins.wakings, pins.clicks, pins.amplified) == (1, 0, False)


def test_the_flash_caches_room_is_held_from_the_start_until_the_first_write(switch_on):
    player = switch_on("Solo")
    circuit = player.handheld.circuit
    name, size = circuit.next_code_file
    assert not name and size > 4096 + 16 * 8
    write, held = circuit.requests["write"], []
    circuit.requests["write"] = lambda *data: held.append(circuit.next_code_file) or write(*data)
    player.choose("Classic")
    assert set(held) == {("", 0)}


@pytest.mark.parametrize("options", [{"board": "pimoroni_picosystem"}, {"usb": True}])
def test_no_room_is_held_and_no_next_file_named_where_the_cache_needs_none(switch_on, options):
    player = switch_on("Solo", **options)
    circuit = player.handheld.circuit
    assert circuit.next_code_file == ("", 0)
    circuit.next_code_file = chosen = "menu.py", 7
    player.choose("Classic")
    assert circuit.next_code_file == chosen


def test_the_flash_caches_room_goes_to_a_computer_that_arrives(switch_on):
    player = switch_on()
    player.handheld.plug(True)
    player.wait(100)
    assert player.handheld.circuit.next_code_file == ("", 0) and not player.handheld.resets


def test_on_usb_the_restart_screen_does_not_reset_under_the_computer(switch_on):
    files = {"bullcow/scenes/coach/notes.py": "1 / 0"}
    player = switch_on("Solo", "Pegs", strict=False, files=files, usb=True)
    player.press("SELECT", "A")
    assert player.handheld.console.count(" ready") == 2 and not player.handheld.resets


def test_the_virtual_board_objects_to_a_reset_under_a_computer(run_program):
    source = """
import microcontroller, supervisor
while not supervisor.runtime.usb_connected:
    time.sleep(0.02)
time.sleep(1)
microcontroller.reset()
"""
    handheld = run_program(source)
    handheld.plug(True)
    with pytest.raises(FirmwareError, match="while a computer may write"):
        handheld.advance(1500)
