"""On a board with no Select or no Start, holding B or A presses it."""

from __future__ import annotations

_HOLD_MS = 450


class Holds:
    """A key that can be held presses as it is let go, since only then is it known to be short."""

    def __init__(self, caps: tuple[str, ...]) -> None:
        absent = [key for key, cap in zip(("SELECT", "START"), caps[2:]) if cap[:5] == "HOLD "]
        self._stands_for = dict(zip("BA", absent))
        self._down = ""
        self._held_for = 0

    def change(self, key: str, pressed: bool) -> str:
        """A key has gone down or come up. Returns the key to press now, or ""."""
        if pressed:
            self._down, self._held_for = key if key in self._stands_for else "", -1
            return "" if self._down else key
        if key != self._down:
            return ""
        self._down = ""
        return key

    def poll(self, elapsed: int) -> str:
        """What a hold presses, as soon as it is long enough."""
        if not self._down:
            return ""
        # The time before the first poll may have passed before the key went down.
        self._held_for = 0 if self._held_for < 0 else self._held_for + elapsed
        if self._held_for < _HOLD_MS:
            return ""
        key, self._down = self._down, ""
        return self._stands_for[key]
