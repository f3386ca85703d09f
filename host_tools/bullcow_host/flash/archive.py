"""Writes the game as a zip file, for installing by drag and drop."""

from __future__ import annotations

import io
import zipfile
import zlib
from pathlib import Path

from bullcow_host.bundle import is_launcher, launchers, layout, manifest
from bullcow_host.bundle.compiler import NEWEST_CIRCUITPYTHON
from bullcow_host.errors import InputError
from bullcow_host.flash import backup

# Kept out of its place on the drive, so that unpacking an upgrade cannot wipe the saves.
BLANK_SAVES = f"first-install-only/{layout.SAVES}"
_GUIDE = "install-bullcow.txt"
_INSTRUCTIONS = """\
Installing bullcow on a board with CircuitPython {versions}

1. Copy any {programs} or bullcow folder of your own from the CIRCUITPY drive
   to a safe place. Then delete those, and any earlier bullcow folder, from the drive.
2. Only if the drive has no bullcow-data folder, copy the one in first-install-only
   onto it. That folder holds your saves: never replace it.
3. Copy the bullcow folder onto the drive, and then {launcher}.
4. Eject the drive before you reset the board or switch it off.
"""


def entries(content: dict[str, bytes]) -> dict[str, bytes]:
    """What the zip holds, in an order that is safe to unpack straight onto a drive."""
    launcher = next(path for path in layout.LAUNCHERS if path in content)
    bytecode = any(path.endswith(".mpy") for path in content)
    guide = _INSTRUCTIONS.format(
        versions=f"9 to {NEWEST_CIRCUITPYTHON}" if bytecode else "9 or later",
        programs=", ".join(backup.PROGRAMS[launcher]),
        launcher=launcher,
    )
    if launcher == layout.BESIDE:
        guide += f"5. Have your launcher run {launcher}.\n"
    extras = {_GUIDE: guide.encode(), BLANK_SAVES: bytes(layout.SAVES_SIZE)}
    # This launcher comes first, since it is the one that notices a mixture of two versions.
    first = {launcher: launchers.by_hand(content[launcher])}
    game = {path: content[path] for path in content if path not in (launcher, layout.MANIFEST)}
    return extras | first | game | {layout.MANIFEST: content[layout.MANIFEST]}


def check(target: Path) -> None:
    """Refuse to replace anything but an empty file, or a zip just as some version wrote it."""
    try:
        if target.is_dir() or not target.parent.is_dir():
            reason = "it is a folder" if target.is_dir() else f"there is no folder {target.parent}"
            raise InputError(f"cannot write {target}: {reason}. Choose another path.")
        if not target.is_file() or not target.stat().st_size:
            return
        with zipfile.ZipFile(target) as archive:
            if _is_ours(archive):
                return
        what = "is not a zip as bullcow wrote it"
    except OSError as error:
        what = f"cannot be read ({error.strerror})"
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError):
        what = "is not a zip file"
    raise InputError(f"{target} exists and {what}. Choose another name.")


def _is_ours(archive: zipfile.ZipFile) -> bool:
    marks = {
        entry.filename: manifest.Fingerprint(entry.file_size, entry.CRC)
        for entry in archive.infolist()
    }
    if not (marks.pop(_GUIDE, None) and marks.pop(layout.MANIFEST, None)):
        return False
    known = dict(manifest.rows(archive.read(layout.MANIFEST)))
    known[BLANK_SAVES] = manifest.fingerprint(bytes(layout.SAVES_SIZE))
    return all(
        is_launcher(archive.read(path)) if path in layout.LAUNCHERS else known.get(path) == mark
        for path, mark in marks.items()
    )


def write(content: dict[str, bytes], target: Path) -> None:
    check(target)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in entries(content).items():
            entry = zipfile.ZipInfo(path)  # Its date is fixed, so equal games give equal files.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    try:
        target.write_bytes(packed.getvalue())
    except OSError as error:
        raise InputError(f"cannot write {target}: {error.strerror}. Choose another path.") from None
