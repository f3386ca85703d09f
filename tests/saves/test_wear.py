"""Counts erases. docs/saves.md quotes these figures."""

import pytest

from bullcow.core.game.rules import PRESETS
from bullcow.saves.record import LARGEST_PAYLOAD
from bullcow_dev.autoplay import play_out
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from support.saves import CHIPS, circuit_for, start_store

FLASH_RATING, NVM_RATING = 100_000, 10_000
SAVES_A_DAY = 40


def live(circuit, days, power_ons, saves_a_game=6, size=0):
    """Returns the erases of each sector of the drive, and those of nvm."""
    number = 0
    for _ in range(days * power_ons):
        store, _ = start_store(circuit)
        for _ in range(SAVES_A_DAY // power_ons):
            number += 1
            assert not store.save((b"%d" % number).ljust(size), number % saves_a_game == 0)
        circuit.power_on()  # Before the store goes, which would close its file.
    assert number == days * SAVES_A_DAY
    return list(circuit.drive.flash.erases.values()), sum(circuit.nvm.erases.values())


def test_ten_years_on_battery():
    drive, nvm = live(circuit_for(), days=3650, power_ons=2)
    assert drive == [18_250] * 8
    assert nvm == 3_476
    assert max(drive) <= FLASH_RATING and nvm <= NVM_RATING


@pytest.mark.parametrize("power_ons", [1, 4, 10, 40])
@pytest.mark.parametrize("chip", CHIPS)
def test_no_habit_of_switching_off_wears_faster(chip, power_ons):
    """At worst, where every save ends a game, nvm is erased once a day."""
    drive, nvm = live(circuit_for(chip), days=20, power_ons=power_ons, saves_a_game=1)
    assert drive == [20 * SAVES_A_DAY // 8] * 8
    assert 19 <= nvm <= 20


@pytest.mark.parametrize("alignment", range(8))
def test_two_block_saves_cost_a_second_erase_at_one_alignment(alignment):
    drive, _ = live(circuit_for(alignment=alignment), days=2, power_ons=2, size=LARGEST_PAYLOAD)
    assert sorted(drive) == ([10] * 8 if alignment else [10] * 2 + [20] * 7)


def test_switching_on_and_looking_around_erases_nothing():
    with Handheld(seed=1) as handheld:
        player = Player(handheld)
        player.choose("Solo")
        player.choose("Classic")
        player.enter("1234")
        erases = dict(handheld.circuit.drive.flash.erases)
        for _ in range(3):
            player.power()
            player.press("UP", "START")
            player.choose("Settings")
            player.press("DOWN", "B", "B")
            player.wait(10_000)
        assert sum(erases.values()) == 2
        assert handheld.circuit.drive.flash.erases == erases
        assert not handheld.circuit.nvm.erases


def test_on_usb_a_game_costs_nvm_one_erase():
    with Handheld(seed=1, usb=True) as handheld:
        player = Player(handheld)
        for _ in range(5):
            player.choose("Solo")
            player.choose("Pegs")
            play_out(player, PRESETS[4])
            player.press("B")
            player.power()
        a_day = handheld.circuit.nvm.erases[0]
        assert not handheld.circuit.drive.flash.writes
    assert a_day == 5
    assert round(NVM_RATING / a_day / 365, 1) == 5.5
