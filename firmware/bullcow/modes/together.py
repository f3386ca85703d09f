"""Play together: one group breaks the device's code, with answers shown large."""

from __future__ import annotations

from bullcow.modes.mode import Mode, Routes


class Together(Mode):
    routes = Routes("table.big")
    has_hints = False
