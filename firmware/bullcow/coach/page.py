"""What the coach shows at one time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Page:
    def __init__(self, text: str, rows: Sequence[int] = (), notes: bytes = b"") -> None:
        self.text = text
        self.rows = rows  # Those to light, counted from 0.
        self.notes = notes  # A summary to show from here on, or b"" for no change.
