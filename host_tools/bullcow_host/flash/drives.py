"""Finds a board's drive, and tells from its files what board it is."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import psutil

from bullcow_host import boards
from bullcow_host.errors import CommandError, InputError

_OLDEST_CIRCUITPYTHON = 9, 0
_DOWNLOADS = "https://circuitpython.org"
# Other types are never a board, and a look inside a network mount can hang.
_FILE_SYSTEMS = ("fat", "msdos", "lifs", "fuseblk", "drvfs", "9p")
_CHROME_OS = Path("/mnt/chromeos/removable")


class Drive(NamedTuple):
    root: Path
    board_id: str = ""
    version: str = ""  # CircuitPython's.
    uid: str = ""  # The chip's, which is also the USB serial number.

    def __str__(self) -> str:
        version = f" with CircuitPython {self.version}" if self.version else ""
        return f"{self.board_id or 'a board'}{version} at {self.root}"


def mounted() -> list[Path]:
    """The roots of the volumes that could be a board's, each volume once."""
    roots: dict[str, Path] = {}
    # On Windows `all` adds only network drives and the like, and asking about those can stall.
    for partition in psutil.disk_partitions(all=sys.platform != "win32"):
        if any(kind in partition.fstype.lower() for kind in _FILE_SYSTEMS):
            name = partition.device if partition.device.startswith("/") else partition.mountpoint
            roots.setdefault(name, Path(partition.mountpoint))
    return [*roots.values(), *_CHROME_OS.glob("*")]


def identify(root: Path) -> Drive | None:
    """Read boot_out.txt. What follows its first three lines is the output of boot.py."""
    text = "\n".join(_text(root / "boot_out.txt").splitlines()[:3])
    version = re.match(r"Adafruit CircuitPython (\d\S*)", text)
    if not version:
        return None
    return Drive(root, _field("Board ID", text), version[1], _field("UID", text).upper())


def find(root: Path | None, board: ModuleType | None = None) -> Drive:
    """The drive at `root`, or else the only one. `board` is what the user says it is."""
    drive = _named(root, board) if root else _only(board)
    if board and not _suits(board, drive):
        raise InputError(
            f"{drive.root} belongs to a {drive.board_id}, and --board describes a "
            f"{' or '.join(board.BOARD_IDS)}. Leave out --board, or give another."
        )
    if board and not drive.board_id and len(board.BOARD_IDS) == 1:
        return drive._replace(board_id=board.BOARD_IDS[0])
    return drive


def _suits(board: ModuleType, drive: Drive) -> bool:
    return not (drive.board_id and board.BOARD_IDS) or drive.board_id in board.BOARD_IDS


def objection(drive: Drive, board: ModuleType | None = None) -> str:
    """Why the game cannot run on this board, with the remedy, or ""."""
    known = boards.supported()
    if board and not _suits(board, drive):
        return f"{board.NAME} was chosen, but this is a {drive.board_id}.\nGive flash --board."
    if not board and drive.board_id and drive.board_id not in known:
        if fitted := boards.add_ons(drive.board_id):
            options = " or ".join(f"--board {name} ({known[name].NAME})" for name in fitted)
            return (
                f"a {drive.board_id} cannot tell which screen is fitted.\n"
                f"Give flash {options}, or --board FILE.py for your own."
            )
        return (
            f"the board {drive.board_id} is not supported.\n"
            f"Use one of {', '.join(known)}, or describe yours with --board FILE.py."
        )
    board = board or known.get(drive.board_id)
    oldest = max(_OLDEST_CIRCUITPYTHON, board.CIRCUITPYTHON if board else ())
    version = tuple(map(int, re.findall(r"\d+", f"{drive.version}.0")[:2]))
    if drive.version and version < oldest:
        needed = "{}.{}".format(*oldest).removesuffix(".0")
        return (
            f"the board has CircuitPython {drive.version}; bullcow needs "
            f"{needed} or later.\nUpdate it from {_download_page(drive.board_id)}"
        )
    if not drive.board_id and not board:
        return "boot_out.txt names no board. Name it with --board ID."
    return ""


def _named(root: Path, board: ModuleType | None) -> Drive:
    if not root.is_dir():
        raise InputError(f"{root} is not a folder. Give --drive the board's CIRCUITPY drive.")
    if drive := identify(root):
        return drive
    _refuse_bootloader(root)
    if not board:
        raise InputError(
            f"{root} is not a CircuitPython drive: it has no boot_out.txt from CircuitPython.\n"
            "Check the path, or press the board's reset button once to have that file written."
        )
    return Drive(root)


def _only(board: ModuleType | None) -> Drive:
    roots = mounted()
    found = [drive for root in roots if (drive := identify(root))]
    found = [drive for drive in found if board and drive.board_id in board.BOARD_IDS] or found
    if len(found) > 1:
        raise CommandError(
            f"found {len(found)} boards: {'; '.join(map(str, found))}.\n"
            "Choose one with --drive DIR."
        )
    if not found:
        for root in roots:
            _refuse_bootloader(root)
        raise CommandError(
            "no CircuitPython board found.\nSwitch it on, connect it with a data cable and "
            "open its CIRCUITPY drive, or name that with --drive DIR."
        )
    return found[0]


def _refuse_bootloader(root: Path) -> None:
    text = _text(root / "INFO_UF2.TXT")
    if not text:
        return
    model = _field("Board-ID", text).lower()
    # "PyPortal" begins the name of a Titano too, which needs another build.
    models = [name for name in boards.supported() if name.split("_")[0] in model]
    board_id = models[0] if len(models) == 1 and models[0] in model else ""
    remedy = f"copy CircuitPython's .uf2 file onto it from {_download_page(board_id)}"
    version = re.search(r"Bootloader v(\d+)\.(\d+)\S*", text)
    if version and "samd51" in model and (int(version[1]), int(version[2])) < (3, 9):
        remedy = (
            f"{remedy}\nFirst update the bootloader from that page: yours is "
            f"v{version[1]}.{version[2]}, and those before v3.9 can corrupt the flash at power-up."
        )
    raise CommandError(
        f"the board at {root} is in its bootloader. Press reset once, "
        f"or if no CIRCUITPY drive appears, {remedy}"
    )


def _download_page(board_id: str) -> str:
    return f"{_DOWNLOADS}/board/{board_id}/" if board_id else f"{_DOWNLOADS}/downloads"


def _field(name: str, text: str) -> str:
    found = re.search(rf"^{name}: *(\S+)", text, re.MULTILINE)
    return found[1] if found else ""


def _text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(1024)
    except OSError:
        return ""
