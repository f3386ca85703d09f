"""Puts the session into the store, and takes it out again at power-on."""

from __future__ import annotations

from binascii import crc32

from bullcow.device import storage
from bullcow.saves.encode import encode
from bullcow.saves.record import FORMAT
from bullcow.saves.spare import COPY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.session import Session

_TROUBLES = {
    storage.SAVED: "",
    storage.ON_USB: "USB: saves at game end",
    storage.NO_FILE: "No save file: flash again",
    storage.SHORT_FILE: "Bad save file: flash again",
    storage.WRITE_FAILED: "A save failed",
    storage.CANNOT_SAVE: "Cannot save",
}


class Saver:
    def __init__(self) -> None:
        self.store = storage.Store()
        # Off until a save has opened, so that a blank session replaces neither a save that
        # crashes the game nor one from a newer version.
        self.enabled = False
        self.due_in = 0  # Milliseconds until a save that was put off; 0 for none.

    def save(self, session: Session, final: bool) -> str:
        """Returns any trouble."""
        return _TROUBLES[self.store.save(encode(session), final)] if self.enabled else ""

    def win_back(self, session: Session) -> None:
        self.store.win_back(encode(session))

    def restore(self, blank: Session) -> tuple[Session, str]:
        """The newest save that is valid throughout, or else `blank`; and any notice."""
        from bullcow.saves.decode import decode  # Needed only now, so it is not kept.

        found = self.store.load()
        saves = found.saves
        session, notice = blank, "No valid save: new start" if saves or found.lost else ""
        for index, (version, payload) in enumerate(saves):
            try:
                session = decode(payload, blank.rng, version)
            except ValueError:
                continue
            if index or found.lost:
                notice = "Using an earlier save"
            else:
                notice, self.store.last = "", crc32(payload)
            if not index and (found.lost or found.standing != COPY):
                self.due_in = 1  # It replaces the damage, or brings the file up to date.
            break
        self.enabled = not saves or saves[0][0] <= FORMAT
        return session, notice
