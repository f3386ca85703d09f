"""Counts erases. docs/saves.md quotes these figures."""

import pytest

from bullcow.core.game.rules import PRESETS
from bullcow.saves.record import LARGEST_PAYLOAD
from bullcow_dev.autoplay import play_out
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from support.saves import CHIPS, circuit_for, start_store, survey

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


def test_a_year_on_battery():
    drive, nvm = live(circuit_for(), days=365, power_ons=2)
    assert sorted(drive) == [1825] + [1826] * 7  # The first lap marks the slots.
    assert nvm == 347
    assert 10 * max(drive) <= FLASH_RATING and 10 * nvm <= NVM_RATING


@pytest.mark.parametrize("power_ons", [1, 4, 10, 40])
@pytest.mark.parametrize("chip", CHIPS)
def test_no_habit_of_switching_off_wears_faster(chip, power_ons):
    """At worst, where every save ends a game, nvm is erased once a day."""
    drive, nvm = live(circuit_for(chip), days=20, power_ons=power_ons, saves_a_game=1)
    assert sorted(drive) == [100] + [101] * 7
    assert 19 <= nvm <= 20


@pytest.mark.parametrize("alignment", range(8))
def test_the_longest_saves_erase_a_sector_at_most_three_times_a_lap(alignment):
    drive, _ = live(circuit_for(alignment=alignment), days=2, power_ons=2, size=LARGEST_PAYLOAD)
    assert max(drive) // 10 == {0: 3, 1: 2, 2: 2, 6: 2, 7: 2}.get(alignment, 1)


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
        assert sum(erases.values()) == 4
        assert handheld.circuit.drive.flash.erases == erases
        assert not handheld.circuit.nvm.erases


def test_on_usb_a_game_costs_nvm_an_erase_for_its_start_and_for_each_guess():
    with Handheld(seed=1, usb=True) as handheld:
        player, saves = Player(handheld), 0
        for _ in range(2):
            player.choose("Solo")
            player.choose("Pegs")
            saves += 1 + len(play_out(player, PRESETS[4]))
            player.press("B")
            player.power()
        assert handheld.circuit.nvm.erases[0] == survey(handheld.circuit).erases == saves
        assert not handheld.circuit.drive.flash.writes
