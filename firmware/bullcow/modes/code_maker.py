"""Code-maker: the device lies on the table, hides every code and answers large."""

from __future__ import annotations

from bullcow.modes.contest import Contest
from bullcow.modes.mode import Routes


class CodeMaker(Contest):
    routes = Routes("table.big")
    device_makes = True
