"""The record's run of blocks, and what a player is told of a damaged newest save."""

import io
import struct
import zlib

import pytest

from bullcow.saves import record
from bullcow.saves.record import BLOCK, FORMAT, LARGEST_PAYLOAD, MAGIC, seal
from bullcow.saves.survey import Survey, unseal
from support.saves import file_of, survey

LONG = bytes(range(256)) * 7
EARLIER = "Using an earlier save"


def flipped(content, at, bit=0):
    return content[:at] + bytes([content[at] ^ 1 << bit]) + content[at + 1 :]


def test_every_length_comes_back():
    for size in range(LARGEST_PAYLOAD + 1):
        sealed = seal(b"\xff" * size, 7)
        assert len(sealed) == BLOCK * (1 + sum(size >= limit for limit in (498, 1001, 1505)))
        assert unseal(sealed) == unseal(sealed + b"more") == (7, FORMAT, b"\xff" * size)
        assert b"\xff" not in sealed[::BLOCK]
    assert LARGEST_PAYLOAD == 2008
    with pytest.raises(ValueError, match="too long"):
        seal(bytes(LARGEST_PAYLOAD + 1), 7)


def test_a_long_record_needs_every_byte_and_its_own_blocks():
    sealed, other = seal(LONG, 7), seal(LONG, 6)
    assert not any(unseal(flipped(sealed, at, at % 8)) for at in range(len(sealed)))
    for cut in range(BLOCK, len(sealed), BLOCK):
        assert not unseal(sealed[:cut]) and not unseal(sealed[:cut] + other[cut:])


def test_the_first_two_blocks_are_laid_out_as_1_1_0_wrote_and_reads_them():
    def closed(body, before):
        body = body.ljust(BLOCK - 4, b"\0")
        return body + struct.pack("<I", zlib.crc32(body, zlib.crc32(before[-4:])))

    first = closed(struct.pack("<4sBHI", MAGIC, 2 + 128, 497, 7) + LONG[:497], b"")
    second = closed(b"BC" + struct.pack("<H", 203) + LONG[497:700], first)
    file = bytes(4096 - BLOCK) + second + first
    assert Survey(io.BytesIO(file), None).saves == [(2, LONG[:700])]
    assert Survey(None, (first + second).ljust(4096, b"\xff")).saves == [(2, LONG[:700])]
    full = closed(b"BC" + struct.pack("<H", 504) + LONG[497:1001], first)
    assert seal(LONG, 7, 2).startswith(first + full)


@pytest.mark.parametrize("alignment", range(8))
def test_only_neighbours_share_a_sector_and_none_is_shared_with_another_file(alignment):
    def sectors(starts):
        return {(start + alignment * BLOCK) // 4096 for start in starts}

    slots = [sectors(record.offset(slot, index) for index in range(4)) for slot in range(8)]
    for slot, used in enumerate(slots):
        assert not used & sectors([-1, record.FILE_SIZE])
        assert not any(used & others for others in slots[slot + 2 :])


DAMAGE = {
    "one bit": lambda block: flipped(block, 100),
    "magic": lambda block: flipped(block, 0),
    "number": lambda block: flipped(block, 7, 1),
    "first bytes zeroed": lambda block: bytes(16) + block[16:],
    "first bytes set": lambda block: b"\xff" * 16 + block[16:],
    "blanked": lambda block: bytes(BLOCK),
}


def lap(count, size=0):
    return [seal((b"%d" % number).ljust(size, b"\0"), number, 3) for number in range(1, count + 1)]


def damaged(records, number, damage):
    head = records[number][:BLOCK]
    return Survey(io.BytesIO(file_of(*records).replace(head, DAMAGE[damage](head))), None)


@pytest.mark.parametrize("size", [0, LARGEST_PAYLOAD])
@pytest.mark.parametrize("damage", DAMAGE)
def test_the_loss_of_the_newest_save_is_noticed_in_any_lap(damage, size):
    for count in range(1, 12):
        records = lap(count, size)
        assert not Survey(io.BytesIO(file_of(*records)), None).lost
        found = damaged(records, -1, damage)
        assert found.lost and found.sequence == count - 1


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_an_earlier_save_is_no_loss(damage):
    records = lap(11)
    assert not any(damaged(records, number, damage).lost for number in range(-7, -1))
    # The oldest lies where a newer one would, so only its number tells them apart.
    assert damaged(records, -8, damage).lost == (damage not in ("one bit", "magic", "number"))


def test_a_damaged_last_block_is_a_loss_and_an_unfinished_first_block_is_not():
    good, newer = seal(b"good", 5), seal(LONG, 6)
    assert Survey(io.BytesIO(file_of(good, flipped(newer, 1600))), None).lost
    assert not Survey(io.BytesIO(file_of(good, newer[:256].ljust(BLOCK, b"\xff"))), None).lost


def test_slots_that_earlier_versions_left_as_zeros_are_no_loss():
    assert not Survey(io.BytesIO(bytes(4096) + seal(b"old", 9, 2) + bytes(32256)), None).lost


@pytest.mark.parametrize("usb", [False, True])
def test_a_damaged_newest_save_is_reported_once(switch_on, usb):
    player = switch_on("Solo", "Classic")
    player.enter("1234")
    saves = player.handheld.circuit.drive.saves
    start = record.offset(survey(player.handheld.circuit).slot)
    player = switch_on(saves=flipped(saves, start), usb=usb)
    assert EARLIER in player.text()
    player.power()
    assert EARLIER not in player.text() and "1/7" in player.text()


def test_a_damaged_save_in_nvm_is_reported(switch_on):
    player = switch_on("Solo", "Classic")
    player.plug(True)
    player.enter("1234")
    player.handheld.circuit.nvm.data[-100] ^= 1
    player.power()
    assert EARLIER in player.text()
