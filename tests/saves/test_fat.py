"""The save path over the board's own FAT library, on the VM."""

import json
import struct
import subprocess
from pathlib import Path

import pytest

from bullcow.saves import record
from support.saves import install

DATA = 39  # The first block after the boot sector, the FAT and the root directory.


@pytest.mark.parametrize("padding", [0, 1900])
@pytest.mark.parametrize("clusters_before", range(4))
def test_a_save_writes_its_own_blocks_and_nothing_else(vm, tmp_path, clusters_before, padding):
    script = install(tmp_path, vm, Path(__file__).with_name("fat_script.py"))
    command = [vm, "-X", "heapsize=8M", script, str(clusters_before), "image", str(padding)]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert run.returncode == 0, run.stdout + run.stderr
    report = json.loads(run.stdout)
    image = (tmp_path / "image").read_bytes()

    # The volume is laid out as a PyBadge's: one FAT and 1 KiB clusters.
    _, cluster, reserved, fats, entries, _, _, fat = struct.unpack_from("<HBHBHHBH", image, 11)
    assert (fats, cluster) == (1, 2)
    assert reserved + fat + entries // 16 == DATA

    entry = image.index(b"SAVES   BIN")
    first_cluster, size = struct.unpack_from("<HI", image, entry + 26)
    start = DATA + 2 * (first_cluster - 2)
    slots = [start + record.offset(slot) // 512 for slot in range(record.SLOTS)]
    assert size == record.FILE_SIZE
    assert report["loads"] == [[], [], []]
    order = [3 * number % 8 for number in range(22)]
    indexes = range(4 if padding else 1)
    runs = [[start + record.offset(slot, index) // 512 for index in indexes] for slot in range(8)]
    marks = [[slots[slot]] for slot in order[1:8]] + [[]] * 14  # In the first lap, the next slot.
    expected = [
        [*mark, *runs[slot][::-1], "sync"] for mark, slot in zip(marks, order, strict=False)
    ]
    assert report["saves"] == [[0, blocks] for blocks in expected]
    assert report["found"][2] == [f"save {number}" for number in range(13, 5, -1)]
    assert report["others"] == ["b" * 1024 * clusters_before, "a" * 5000]

    # Each slot has an erase sector of its own, inside the file.
    sectors = {block // 8 for block in slots}
    assert len(sectors) == 8
    sectors |= {block // 8 for run in runs for block in run}
    assert start <= 8 * min(sectors) and 8 * max(sectors) + 8 <= start + size // 512

    # Closing the file, which the game never does, is what would write its directory.
    assert report["close"] == [entry // 512]
