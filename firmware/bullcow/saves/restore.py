"""Chooses the save to start from. Loaded at power-on only."""

from __future__ import annotations

import gc

from bullcow.saves.decode import decode
from bullcow.saves.record import FORMAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.app import App


def restore(app: App) -> str:
    """Load the newest save that is valid throughout, and return the first scene."""
    app.saving = False  # Should this crash, the blank session must not replace the save.
    records = app.store.load()
    newer = bool(records) and records[0][1] > FORMAT
    notice = "No valid save: new start" if records or app.store.soiled else ""
    for index, (_, version, payload) in enumerate(records):
        try:
            if version == FORMAT:
                gc.collect()
                app.session = decode(payload, app.session.rng)
                app.store.last = b"" if index else payload
                notice = "Using an earlier save" if index else ""
                break
        except ValueError:
            pass
    if newer:
        return "newer"
    app.saving = True
    app.screen.notice = notice
    return app.session.stage()
