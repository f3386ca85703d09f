"""Cuts the power at every step of a save, on the firmware's own store.

Each of the 32 runs of the first test makes at least CASES / 32 cuts.
"""

import random
from itertools import count

import pytest

from bullcow.saves import record, spare
from bullcow_host.simulator.board.chips import PowerCut
from support.saves import CHIPS, circuit_for, file_of, start_store, survey

SAVED, WRITE_FAILED = 0, 4  # As in device/storage.py, which needs a board to import.

CASES = 20_000
BACKUP_DUE = 45  # After this many saves, a final one is copied to nvm.


SHORT, LONG = 457, record.LARGEST_PAYLOAD  # One block, and four.


def payload(number, size=SHORT):
    return random.Random(number).randbytes(size)


class Bench:
    """A board after `saves` saves on battery, of which `old` is the last, and then `on_usb`.

    `stale` puts a copy of an early save in nvm.
    """

    def __init__(self, chip, alignment, saves, size=SHORT, stale=False, on_usb=b""):
        self.circuit = circuit_for(chip, alignment=alignment)
        self.cases = 0
        store, self.old = start_store(self.circuit)
        for number in range(saves):
            self.old = payload(number, size)
            assert not store.save(self.old, False)
        self.circuit.power_on()  # Before the store goes, which would close its file.
        if stale or on_usb:
            standing, base = (
                (spare.COPY, (1, 0)) if stale else (spare.AHEAD, survey(self.circuit).base)
            )
            end = spare.seal(on_usb or payload(0, size), standing, 1, base)
            self.circuit.nvm.data[-len(end) :] = end

    def cuts(self, new, final=False, every=1, first=0):
        """From the chips' present state, save `new` with a cut at each step in turn.

        Yields the step and the payload that the restart finds.
        """
        circuit = self.circuit
        flash, nvm = bytes(circuit.drive.flash.data), bytes(circuit.nvm.data)
        for step in count(first, every):
            circuit.drive.flash.data[:], circuit.nvm.data[:] = flash, nvm
            store, _ = start_store(circuit)
            circuit.supply.cut_after(step)
            try:
                store.save(new, final)
            except PowerCut:
                self.cases += 1
                found = start_store(circuit)[1]
                assert circuit.drive.intact(), step
                assert len(circuit.drive.saves) == record.FILE_SIZE
                yield step, found
            else:
                circuit.supply.cut_after(None)
                assert start_store(circuit)[1] == new
                return

    def outcomes(self, new, final=False):
        return [found for _, found in self.cuts(new, final)]

    def recovers(self):
        store, _ = start_store(self.circuit)
        trouble = store.save(b"recovered", True)
        return start_store(self.circuit)[1] == b"recovered" and trouble == SAVED


NEW, NEXT = payload(-100), payload(-101)


@pytest.mark.parametrize("size", [SHORT, LONG])
@pytest.mark.parametrize("alignment", range(8))
@pytest.mark.parametrize("chip", CHIPS)
def test_a_restart_has_the_old_save_or_the_new(chip, alignment, size):
    new, following = payload(-100, size), payload(-101, size)
    cases = 0

    # Into each slot: the first save of all, the rest of a lap, and over the oldest record.
    for saves in range(record.SLOTS + 1):
        bench = Bench(chip, alignment, saves, size=size)
        assert set(bench.outcomes(new)) == {bench.old, new}
        cases += bench.cases

    # The file and then its backup, into blank nvm and over an earlier backup.
    for stale in (False, True):
        bench = Bench(chip, alignment, BACKUP_DUE, size, stale)
        assert set(bench.outcomes(new, final=True)) == {bench.old, new}
        assert new in bench.circuit.nvm.data
        cases += bench.cases

    # nvm alone, while a computer holds the drive.
    for stale in (False, True):
        bench = Bench(chip, alignment, 3, size, stale)
        bench.circuit.drive.plug(True)
        assert set(bench.outcomes(new, final=True)) == {bench.old, new}
        cases += bench.cases

    # A second cut, in the first save after the restart. Each tries other steps than the last.
    bench = Bench(chip, alignment, 8 + alignment, size=size)
    every = 3 if size == SHORT else 7
    for step, first in bench.cuts(new):
        for _, second in bench.cuts(following, every=every, first=(alignment + step) % every):
            assert second in (first, following)
    cases += bench.cases

    assert cases >= CASES / 32


@pytest.mark.parametrize("alignment", range(8))
def test_short_and_long_saves_follow_each_other_and_a_file_that_rotated_by_one(alignment):
    for newest in range(record.SLOTS):  # 1.0.0 wrote each slot in turn.
        bench = Bench("samd51", alignment, 0)
        numbers = [10 + (slot - newest - 1) % record.SLOTS for slot in range(record.SLOTS)]
        heads = [record.seal(payload(number), number).ljust(4096, b"\0") for number in numbers]
        saves = bytes(4096) + b"".join(heads)
        bench.circuit, old = circuit_for(alignment=alignment, saves=saves), payload(17)
        for size in (LONG, SHORT):
            new = payload(-size, size)
            assert {found for _, found in bench.cuts(new, every=5, first=1)} <= {old, new}
            old = new


@pytest.mark.parametrize("alignment", range(8))
def test_retries_keep_clear_of_every_block_of_the_last_good_save(alignment):
    for saves in range(1, record.SLOTS + 1):
        bench = Bench("samd51", alignment, saves, size=LONG)
        flash = bench.circuit.drive.flash
        head = flash.data.index(record.seal(bench.old, saves)[: record.BLOCK])
        store, _ = start_store(bench.circuit)
        flash.erases.clear()
        flash.stuck = {head + 4096 * slot: 0xFF for slot in range(-7, 8) if head + 4096 * slot > 0}
        for number in range(record.SLOTS):
            assert store.save(payload(-1 - number, LONG), False) == WRITE_FAILED
        run = record.blocks(bench.old, saves)
        assert not {flash.data.index(block) // 4096 for block in run} & set(flash.erases)


@pytest.mark.parametrize("size", [SHORT, LONG])
@pytest.mark.parametrize("alignment", [0, 7])
def test_a_cut_is_reported_as_damage_only_inside_the_last_page(alignment, size):
    bench = Bench("samd51", alignment, 9, size=size)
    cuts = bench.cuts(payload(-1, size))
    assert sum(survey(bench.circuit).lost for _ in cuts) <= 1


@pytest.mark.parametrize("usb", [False, True])
@pytest.mark.parametrize("chip", CHIPS)
def test_saving_works_again_after_any_cut(chip, usb):
    bench = Bench(chip, 7, BACKUP_DUE, stale=True)
    bench.circuit.drive.plug(usb)
    assert all(bench.recovers() for _ in bench.cuts(NEW, final=True))
    assert bench.cases >= 35


@pytest.mark.parametrize("chip", CHIPS)
def test_endless_cuts_never_wear_away_the_last_good_save(chip):
    bench = Bench(chip, 3, 5)
    for _ in range(3 * record.SLOTS):
        store, found = start_store(bench.circuit)
        assert found == bench.old
        bench.circuit.supply.cut_after(2)
        with pytest.raises(PowerCut):
            store.save(NEW, True)


@pytest.mark.parametrize("chip", CHIPS)
def test_the_unsafe_case_is_a_save_that_only_nvm_holds(chip):
    """docs/saves.md states this: the restart has the file's newest save, or none."""
    for saves in (0, 3):
        bench = Bench(chip, 7, saves, on_usb=b"made on USB")
        bench.circuit.drive.plug(True)
        fallbacks = 0
        assert set(bench.outcomes(NEW, final=True)) == {b"made on USB", bench.old, NEW}
        for _, first in bench.cuts(NEXT, final=True):
            fallbacks += first == bench.old
            for _, second in bench.cuts(b"third", final=True, every=3):
                assert second in (first, bench.old, b"third")
        assert fallbacks  # From the erase until the last page.


@pytest.mark.parametrize("chip", CHIPS)
def test_back_on_battery_the_file_is_written_before_nvm_is_risked(chip):
    bench = Bench(chip, 7, 3, on_usb=b"made on USB")
    assert set(bench.outcomes(NEW, final=True)) == {b"made on USB", NEW}


def test_one_worn_slot_loses_no_save():
    circuit = circuit_for(alignment=0)
    store, _ = start_store(circuit)
    store.save(b"first", False)
    circuit.drive.flash.stuck[circuit.drive.flash.data.index(record.MAGIC) + 100] = 0xFF
    for number in range(3 * record.SLOTS):
        assert store.save(b"%d" % number, False) == SAVED
        circuit.power_on()
        store, found = start_store(circuit)
        assert found == b"%d" % number


def test_failing_writes_spare_the_slot_with_the_last_good_save():
    circuit = circuit_for(saves=file_of(record.seal(b"good", 1)))
    flash = circuit.drive.flash
    good = flash.data.index(record.MAGIC)
    flash.stuck = {good + 4096 * slot + 100: 0xFF for slot in range(8)}
    store, _ = start_store(circuit)
    for number in range(3 * record.SLOTS):
        assert store.save(b"%d" % number, False) == WRITE_FAILED
    assert [found for _, found in survey(circuit).saves] == [b"23", b"good"]  # In nvm, in the file.


def test_these_cuts_would_expose_slots_that_share_a_sector(monkeypatch):
    circuit = circuit_for(alignment=1)
    monkeypatch.setattr(record, "offset", lambda slot, index=0: record.BLOCK * (slot + index))
    store, _ = start_store(circuit)
    circuit.supply.cut_after(2)
    with pytest.raises(PowerCut):
        store.save(NEW, False)
    assert not circuit.drive.intact()
