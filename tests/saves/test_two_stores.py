"""The file and nvm together: the cable, backups, and the other programs that use nvm."""

import io

import pytest

from bullcow.saves import record, spare
from bullcow.saves.survey import Survey
from bullcow_dev.autoplay import shown_moves
from bullcow_host.simulator.script import commands
from support.saves import CHIPS, circuit_for, file_of, start_store, stored, survey


def in_file(circuit):
    return Survey(io.BytesIO(circuit.drive.saves), None).saves[:1]


def played(circuit, name, saves, usb=False):
    """A power-on with that many saves, each a game's end."""
    circuit.drive.plug(usb)
    store, _ = start_store(circuit)
    for number in range(saves):
        assert not store.save(b"%s %d" % (name, number), True)
    circuit.power_on()
    return circuit


def opens(file, circuit):
    """What opens once this file is copied over that board's."""
    return start_store(circuit_for(saves=file, nvm=stored(circuit)[1]))[1]


@pytest.mark.parametrize("board", CHIPS.values())
def test_on_usb_every_guess_survives_a_cut_and_reaches_the_file_on_battery(switch_on, board):
    player = switch_on("Solo", "Classic", board=board, usb=True)
    circuit = player.handheld.circuit
    for made, code in enumerate(("1234", "5678", "9123"), 1):
        player.enter(code)
        assert "USB" not in player.text()
        player.power()
        assert len(shown_moves(player)) == made
    assert not circuit.drive.flash.writes
    newest = survey(circuit).saves[:1]
    player.plug(False)
    player.power()
    assert in_file(circuit) == newest
    writes = circuit.drive.flash.writes, circuit.nvm.writes
    player.power()
    assert (circuit.drive.flash.writes, circuit.nvm.writes) == writes


def test_a_second_unplugging_is_like_the_first(switch_on):
    player = switch_on()
    script = "plug, power, unplug, choose Solo, choose Classic, plug, power, wait 10000, unplug"
    commands.run(player, f"{script}, enter 1234, enter 5678, enter 9123".split(", "))
    circuit = player.handheld.circuit
    assert len(shown_moves(switch_on(saves=stored(circuit)[0], nvm=stored(circuit)[1]))) == 3
    commands.run(player, ["press START", "choose Quit"])
    assert player.handheld.resets == 3  # For each unplugging, and for the plugging in between.
    assert in_file(circuit) == survey(circuit).saves[:1]


def test_a_flat_battery_causes_no_reset_that_would_lose_the_game(switch_on):
    player = switch_on("Solo", "Classic", usb=True)
    player.plug(False)
    player.handheld.battery_mv = 3100
    player.wait(11_000)
    commands.run(player, ["press START", "choose Quit"])
    assert not player.handheld.resets


@pytest.mark.parametrize("usb_saves", [0, 3])
def test_a_backup_that_is_put_back_opens_and_goes_on(usb_saves):
    circuit = played(circuit_for(), b"early", 5)
    own, foreign = circuit.drive.saves, played(circuit_for(), b"foreign", 60).drive.saves
    played(played(circuit, b"battery", 150), b"usb", usb_saves, usb=True)
    assert opens(own, circuit) == b"early 4" and opens(foreign, circuit) == b"foreign 59"
    for usb in (False, True):
        restored = played(circuit_for(saves=own, nvm=stored(circuit)[1]), b"next", 1, usb)
        assert start_store(restored)[1] == b"next 0"


def test_a_backup_made_just_before_playing_on_usb_opens_once_the_file_has_moved_on():
    circuit = played(circuit_for(), b"early", 5)
    backup = circuit.drive.saves
    played(circuit, b"usb", 2, usb=True)
    assert opens(backup, circuit) == b"usb 1"  # The file is as it was, so nothing was put back.
    assert opens(backup, played(circuit, b"battery", 1)) == b"early 4"


@pytest.mark.parametrize("file", [bytes(record.FILE_SIZE), None], ids=["blank", "missing"])
def test_a_file_with_no_save_falls_back_on_nvm(file):
    circuit = played(circuit_for(), b"battery", 45)
    assert opens(file, circuit) == b"battery 39"
    assert Survey(None, stored(circuit)[1]).lost  # It is only a copy, and may not be the newest.
    assert opens(file, played(circuit, b"usb", 1, usb=True)) == b"usb 0"
    assert not Survey(None, stored(circuit)[1]).lost


def test_damage_to_the_file_does_not_cost_what_was_played_on_usb_since():
    circuit = played(played(circuit_for(), b"battery", 5), b"usb", 1, usb=True)
    assert opens(circuit.drive.saves.replace(b"battery 4", b"damaged 4"), circuit) == b"usb 0"


@pytest.mark.parametrize("chip", CHIPS)
def test_other_programs_keep_the_start_of_nvm(chip):
    theirs = b"another program's high scores".ljust(2048, b"!")
    circuit = circuit_for(chip, nvm=theirs, usb=True)
    assert not survey(circuit).lost
    longest = bytes(record.LARGEST_PAYLOAD)
    assert not start_store(circuit)[0].save(longest, False)
    assert circuit.nvm.data.startswith(theirs)
    circuit.nvm.write(0, bytes(2048))
    assert start_store(circuit)[1] == longest


@pytest.mark.parametrize("version", [1, 2])
def test_a_save_that_an_earlier_version_left_in_nvm(version):
    old = record.seal(b"on USB", 8, version)
    for file, expected in (
        (file_of(), b"on USB"),
        (file_of(record.seal(b"earlier", 7, version)), b"on USB"),
        (file_of(record.seal(b"later", 9, version)), b"later"),
        (file_of(record.seal(b"put back", 1, 3)), b"put back"),
    ):
        circuit = circuit_for(saves=file, nvm=old)
        assert start_store(circuit)[1] == expected
        assert start_store(played(circuit, b"usb", 1, usb=True))[1] == b"usb 0"
        assert start_store(played(circuit, b"battery", 1))[1] == b"battery 0"
        assert circuit.nvm.data.startswith(old)


@pytest.mark.parametrize(("chip", "limit"), [("samd51", 8000), ("rp2040", 80_000)])
def test_near_its_rating_nvm_takes_only_finished_games_and_the_player_is_told(
    switch_on, chip, limit
):
    player = switch_on("Solo", "Classic", board=CHIPS[chip], usb=True)
    circuit = player.handheld.circuit
    worn = spare.seal(survey(circuit).saves[0][1], spare.AHEAD, limit - 1, (0, 0))
    circuit.nvm.write(circuit.nvm.unit - len(worn), worn)
    player.power()
    player.enter("1234")
    assert "USB" not in player.text()
    player.enter("5678")
    assert "USB: saves at game end" in player.text() and survey(circuit).erases == limit
    commands.run(player, ["press START", "choose Give up", "power"])
    assert "Solo" in player.text() and survey(circuit).erases == limit + 1
