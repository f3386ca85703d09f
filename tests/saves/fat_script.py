"""Runs on the VM, in an installed tree: the store over a real FAT volume that records writes.

Prints one JSON object. The arguments are how many clusters to use up before the save file, where
to write the volume's image, and how many bytes to add to each payload.
"""

import gc
import json
import os
import sys

BLOCKS = 4088  # A PyBadge's 2 MB, less the driver's spare sector.


class Chip:
    def __init__(self):
        self.data = memoryview(bytearray(512 * BLOCKS))
        self.written = []

    def readblocks(self, block, buffer):
        buffer[:] = self.data[512 * block : 512 * block + len(buffer)]
        return 0

    def writeblocks(self, block, buffer):
        self.data[512 * block : 512 * block + len(buffer)] = buffer
        self.written += range(block, block + len(buffer) // 512)
        return 0

    def ioctl(self, operation, argument):
        return {4: BLOCKS, 5: 512}.get(operation, 0)

    def take(self):
        written, self.written = self.written, []
        return written


class Board:
    """Stands in for `__future__`, `microcontroller`, `storage`, `supervisor` and `os`."""

    annotations = nvm = None
    usb_connected = False

    def remount(self, path, readonly):
        pass

    def set_next_code_file(self, name):
        pass

    def ticks_ms(self):
        return 0

    def sync(self):
        chip.written.append("sync")

    def stat(self, path):
        return volume.stat(path)


def put(path, content):
    with volume.open(path, "wb") as file:
        file.write(content)


chip = Chip()
os.VfsFat.mkfs(chip)
volume = os.VfsFat(chip)
volume.mkdir("bullcow-data")
put("before.txt", b"b" * 1024 * int(sys.argv[1]))
put("bullcow-data/saves.bin", bytes(36 * 1024))
put("after.txt", b"a" * 5000)

board = Board()
board.runtime = board
for name in ("__future__", "microcontroller", "storage", "supervisor"):
    sys.modules[name] = board
sys.path.insert(0, "")
driver = __import__("bullcow.device.storage").device.storage
driver.os = board
driver.open = volume.open

chip.take()
padding = b" " * int(sys.argv[3])
report = {"loads": [], "saves": [], "found": []}
stores = []  # A cut closes no file, so none of these may be collected.
for _ in range(3):
    volume = os.VfsFat(chip)
    driver.open = volume.open
    stores.append(driver.Store())
    report["found"].append([payload.decode().strip() for _, payload in stores[-1].load().saves])
    report["loads"].append(chip.take())
    for _ in range(7):
        trouble = stores[-1].save((b"save %d" % len(report["saves"])) + padding, True)
        gc.collect()
        report["saves"].append([trouble, chip.take()])
stores[-1]._file.close()
report["close"] = chip.take()
report["others"] = [volume.open(path, "r").read() for path in ("before.txt", "after.txt")]
with open(sys.argv[2], "wb") as image:
    image.write(chip.data)
print(json.dumps(report))
