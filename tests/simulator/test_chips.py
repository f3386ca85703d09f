"""The storage doubles fail as the parts do."""

import pytest

from bullcow_host import bundle
from bullcow_host.bundle.layout import SAVES
from bullcow_host.simulator.board.chips import Nvm, PowerCut, Supply
from bullcow_host.simulator.board.circuit import Circuit
from bullcow_host.simulator.board.drive import Drive
from bullcow_host.simulator.run.interpreter import Interpreter

BLOCK = b"new!" * 128
SECTOR_STEPS = 2 + 2 * 16 + 1  # Two for the erase; before and inside each page; after the last.


def opened(mode="r+b", path=SAVES, **options):
    supply = Supply()
    drive = Drive(supply, installed={"code.py": b""}, **options)
    drive.remount(False)
    return supply, drive, drive.open(path, mode)


def cut(supply, steps, action):
    supply.cut_after(steps)
    with pytest.raises(PowerCut):
        action()
    supply.restore()


def test_a_cut_at_each_step_of_an_nvm_write():
    old = bytes(8192)
    new = b"x" + old[1:]
    seen = []
    for steps in range(SECTOR_STEPS):
        supply = Supply()
        nvm = Nvm(supply, content=old)
        cut(supply, steps, lambda nvm=nvm: nvm.write(0, b"x"))
        seen.append(bytes(nvm.data))
    assert (seen[0], seen[2], seen[-1]) == (old, b"\xff" * 8192, new)
    assert len(set(seen[1])) > 200  # Half erased.
    assert seen[4] == new[:512].ljust(8192, b"\xff")
    assert seen[5][:512] == new[:512] and len(set(seen[5][512:1024])) > 100
    assert len(set(seen)) == SECTOR_STEPS


@pytest.mark.parametrize(("chip", "erases"), [("samd51", 3), ("rp2040", 1)])
def test_only_the_rp2040_writes_blank_nvm_without_erasing(chip, erases):
    supply = Supply()
    nvm = Nvm(supply, chip)
    for start in (0, 2, 2):
        nvm.write(start, b"ab")
    assert (nvm.data[:5], nvm.erases, supply.now) == (b"abab\xff", {0: erases}, 250 * erases)


def test_stuck_bits_and_refused_writes():
    nvm = Nvm(Supply())
    nvm.stuck[1] = 0x81
    nvm.write(0, bytes(3))
    assert nvm.data[:3] == b"\0\x81\0"
    nvm.refusing = True
    with pytest.raises(RuntimeError):
        nvm.write(0, b"a")


@pytest.mark.parametrize("alignment", range(8))
def test_a_cut_tears_the_whole_sector(alignment):
    supply, drive, file = opened(alignment=alignment)
    drive.write(file, BLOCK)
    cut(supply, 2, drive.sync)
    drive.power_on()
    torn = 4096 - 512 * alignment
    assert drive.saves[: torn + 1] == b"\xff" * torn + b"\0"
    assert drive.intact() == (alignment == 0)  # Otherwise a neighbour shares the sector.


def test_a_write_is_lost_until_a_sync_another_sector_or_a_second():
    def move_on(supply, drive, file):
        drive.seek(file, 8192)
        drive.write(file, BLOCK)

    def wait(milliseconds):
        def act(supply, drive, _):
            supply.now += milliseconds
            drive.tick()

        return act

    kept = []
    for act in (wait(999), wait(1000), move_on, lambda _, drive, __: drive.sync()):
        supply, drive, file = opened()
        drive.write(file, BLOCK)
        act(supply, drive, file)
        drive.power_on()
        kept.append(drive.saves.startswith(BLOCK))
    assert kept == [False, True, True, True]


def test_part_of_a_block_waits_for_a_flush_which_writes_the_directory():
    _, drive, file = opened()
    drive.write(file, b"abc")
    drive.sync()
    assert not drive.flash.erases
    drive.flush(file)
    assert drive.saves.startswith(b"abc\0") and drive.flash.erases == {1: 1, 3: 1}


@pytest.mark.parametrize(
    ("mode", "path", "options"),
    [("wb", SAVES, {}), ("wb", "notes.txt", {}), ("ab", SAVES, {"saves": bytes(512)})],
)
def test_creating_or_growing_a_file_risks_the_whole_drive(mode, path, options):
    supply, drive, file = opened(mode, path, **options)
    cut(supply, 1, lambda: drive.write(file, BLOCK))
    drive.power_on()
    assert (drive.reformats, drive.installed, drive.saves) == (1, {}, None)
    assert not drive.intact()


def test_a_failing_chip_says_nothing():
    _, drive, file = opened()
    drive.flash.failing = True
    drive.write(file, BLOCK)
    drive.sync()
    drive.seek(file, 0)
    assert drive.read(file, 512) == bytes(512)


def test_a_block_that_starts_blank_is_not_erased():
    _, drive, file = opened(saves=b"\xff" * 4 + bytes(508))
    drive.write(file, BLOCK)
    drive.sync()
    assert drive.saves == b"new!" + bytes(508)


@pytest.mark.parametrize("version", [9, 10])
def test_remount_rules(version):
    drive = Drive(Supply(), version=version)
    drive.plug(True)
    assert drive.host_can_write
    with pytest.raises(RuntimeError):
        drive.remount(False)
    drive.plug(False)
    with pytest.raises(RuntimeError):  # Unplugging does not free it.
        drive.remount(False)
    drive.eject()
    drive.remount(False)
    drive.plug(True)  # A late host finds the drive read-only until a reset.
    assert not drive.host_can_write
    drive.power_on()
    assert drive.host_can_write


def test_the_firmwares_store_runs_without_a_handheld():
    survivors = []
    for steps in range(2 * SECTOR_STEPS):  # On the first lap, a save marks the next slot too.
        circuit = Circuit(installed=bundle.files(stripped=False))
        store = Interpreter(circuit).load("bullcow.device.storage").Store()
        store.load()
        store.save(b"old", False)
        cut(circuit.supply, steps, lambda store=store: store.save(b"new", False))
        circuit.power_on()
        with pytest.raises(PowerCut):  # The old program stays dead.
            store.save(b"late", True)
        found = Interpreter(circuit).load("bullcow.device.storage").Store().load()
        survivors.append(found.saves[0][1])
        assert circuit.drive.intact()
    assert (survivors[0], survivors[-1], set(survivors)) == (b"old", b"new", {b"old", b"new"})
