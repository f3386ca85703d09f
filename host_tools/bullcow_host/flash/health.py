"""Judges an install and its saves."""

from __future__ import annotations

import io
from functools import partial
from typing import NamedTuple

from bullcow import VERSION
from bullcow.core.rng import Rng
from bullcow.saves import record, spare, survey
from bullcow.saves.decode import decode
from bullcow.saves.survey import Survey
from bullcow_host import bundle
from bullcow_host.bundle import choices, layout, manifest
from bullcow_host.flash.storage import Storage, small_file, some

_FLASH = "Run 'bullcow flash'."


class Finding(NamedTuple):
    text: str
    remedy: str = ""  # Only a fault has one.


def install(storage: Storage) -> tuple[Finding, bool]:
    """The state of the install, and whether it is this version's and can be measured."""
    read = partial(small_file, storage)
    installed = manifest.read(read(layout.MANIFEST) or b"")
    if not installed:
        begun = storage.size(layout.MARKER) is not None
        return Finding("incomplete" if begun else "not installed", _FLASH), False
    name = f"bullcow {installed.version}"
    if wrong := storage.differing(installed.files):
        return Finding(f"{name}, changed or missing: {some(wrong)}", _FLASH), False
    # CircuitPython prefers source, which copying by hand over an older install leaves behind.
    sources = [path.removesuffix("mpy") + "py" for path in installed.files if path.endswith(".mpy")]
    if hiding := storage.differing(dict.fromkeys(sources)):
        return Finding(f"{name}, but source hides its bytecode: {some(hiding)}", _FLASH), False
    form = "bytecode" if sources else "source"
    if choices.is_beside(read):
        form += ", beside other programs"
    elif storage.size("code.txt") is not None:
        return Finding(f"{name}, but code.txt runs in its place", _FLASH), False
    elif not bundle.is_launcher(read(layout.LAUNCHER) or b""):
        return Finding(f"{name}, but code.py is not its launcher", _FLASH), False
    text = f"{name} as {form}, all {len(installed.files)} files intact"
    return Finding(text), installed.version == VERSION


def save_file(storage: Storage) -> Finding:
    size = storage.size(layout.SAVES)
    if size is None:
        return Finding("missing", _FLASH)
    if size < record.FILE_SIZE:
        return Finding(f"too short, {size} of {record.FILE_SIZE} bytes", _FLASH)
    file = io.BytesIO(storage.read(layout.SAVES, 0, record.FILE_SIZE))
    slots = [survey.read_slot(file, slot) for slot in range(record.SLOTS)]
    saves = [save for save in map(survey.unseal, slots) if save]
    blank = sum(map(_is_blank, slots))
    damaged = len(slots) - len(saves) - blank
    counts = f"slots: {len(saves)} intact, {blank} blank, {damaged} damaged"
    if saves:  # A damaged slot beside an intact one is what a power cut leaves, and heals.
        sequence, version, payload = max(saves)
        newest = _describe(f"save {sequence}", version, payload)
        return newest._replace(text=f"{newest.text}; {counts}")
    remedy = "The game falls back on nvm, or starts afresh." if damaged else ""
    return Finding(f"no save; {counts}", remedy)


def nvm(content: bytes) -> Finding:
    if not content:
        return Finding("this board has none")
    found = Survey(None, content)
    if found.saves:
        name = f"write {found.erases}" if found.erases else "an earlier version's"
        return _describe(name, *found.saves[0])
    if content.startswith(record.MAGIC) or spare.MAGIC in content[-spare.TRAILER_SIZE :]:
        return Finding("a damaged save, which a later one will replace")
    return Finding("no save" if _is_blank(content) else "another program's data")


def _describe(name: str, version: int, payload: bytes) -> Finding:
    name += f", format {version}"
    if version > record.FORMAT:
        return Finding(f"{name}, from a newer bullcow", "Install that version to go on with it.")
    try:
        decode(payload, Rng(0), version)
    except ValueError:
        return Finding(f"{name}, unreadable: {payload.hex()}", "Please report this.")
    return Finding(f"{name}, {len(payload)} bytes, readable")


def _is_blank(block: bytes) -> bool:
    return set(block.removeprefix(record.UNUSED)) in ({0}, {0xFF})
