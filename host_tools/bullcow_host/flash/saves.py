"""Does for a board what the game does once it has the drive: copies nvm's save into the file."""

from __future__ import annotations

import io
from typing import NamedTuple

from bullcow.saves import record, spare, survey
from bullcow.saves.survey import Survey


class Stores(NamedTuple):
    file: bytes
    nvm_end: bytes  # To be written only once the board has the file.


def caught_up(file: bytes, nvm: bytes) -> Stores | None:
    """Both stores with the same newest save, or None if nothing needs to change."""
    stream = io.BytesIO(file.ljust(record.FILE_SIZE, b"\0"))
    found = Survey(stream, nvm)
    # A save that 1.1.0 left in nvm has no base, so it could outrank a backup that is put back.
    baseless = not found.erases and survey.unseal(nvm)
    if found.standing == spare.COPY and not baseless:
        return None
    version, payload = found.saves[0]
    base = found.base
    if found.standing != spare.COPY:
        base = spare.base_of(payload, found.sequence + 1)
        run = record.blocks(payload, found.sequence + 1, version)
        record.write_slot(stream, record.following(found.slot, found.slot), run, found.slot)
    return Stores(
        stream.getvalue(), spare.seal(payload, spare.COPY, found.erases + 1, base, version)
    )
