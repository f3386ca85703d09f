"""Takes a payload apart. Anything amiss raises ValueError."""

from __future__ import annotations

from bullcow.core.rules import rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.rules import Rules


def need(condition: object) -> None:
    if not condition:
        raise ValueError("invalid save")


class Reader:
    def __init__(self, payload: bytes) -> None:
        self.rest = memoryview(payload)  # Slices of it copy nothing.

    def take(self, count: int) -> bytes:
        need(len(self.rest) >= count)
        taken, self.rest = self.rest[:count], self.rest[count:]
        return bytes(taken)

    def rules(self) -> Rules:
        return rules_for(*self.take(5))
