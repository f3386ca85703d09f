"""What a board can tell without the game: what it is, and what it has stored."""

import gc
import os
import sys
from binascii import a2b_base64, crc32, hexlify

import board
import microcontroller


def identity() -> tuple[str, str, str]:
    """The board's id, CircuitPython's version and the chip's id, as in boot_out.txt."""
    version = ""
    if sys.implementation.name == "circuitpython":
        version = ".".join([str(number) for number in sys.implementation.version[:3]])
    return board.board_id, version, hexlify(microcontroller.cpu.uid).decode().upper()


def free_heap() -> int:
    """Fill the heap to find out: gc.mem_free() misses some of the memory that it can grow into."""
    in_use = gc.mem_alloc  # type: ignore[attr-defined]
    gc.collect()
    before: int = in_use()
    chain: object = None
    for size in (1024, 128, 0):
        try:
            while True:
                chain = chain, bytes(size)
        except MemoryError:
            pass
    after: int = in_use()
    chain = None
    gc.collect()
    return after - before


def fingerprint(path: str) -> tuple[int, int] | None:
    size = crc = 0
    try:
        with open(path, "rb") as file:
            while block := file.read(512):
                size += len(block)
                crc = crc32(block, crc)
    except OSError:
        return None
    return size, crc


def fingerprints(paths: list[str]) -> list[tuple[int, int] | None]:
    return [fingerprint(path) for path in paths]


def size_of(path: str) -> int | None:
    try:
        return os.stat(path)[6]
    except OSError:
        return None


def read(path: str, start: int, count: int) -> bytes:
    with open(path, "rb") as file:
        file.seek(start)
        return file.read(count)


def nvm_size() -> int:
    return len(microcontroller.nvm or b"")


def read_nvm(start: int, count: int) -> bytes:
    assert microcontroller.nvm
    return bytes(microcontroller.nvm[start : start + count])


def write_nvm(start: int, base64: str) -> None:
    """The drive's chip is brought up to date first."""
    assert microcontroller.nvm
    content = a2b_base64(base64)
    os.sync()
    microcontroller.nvm[start : start + len(content)] = content
