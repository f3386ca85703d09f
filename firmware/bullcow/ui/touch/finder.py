"""Finds what lies under a tap, by listening while the picture is stated again."""

from __future__ import annotations

from bullcow.ui.keys import BUTTONS, LETTER, triggers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.ui.keys import Event
    from bullcow.ui.paint.screen import Meaning, Screen


_NEAR = 12  # Logical pixels between the two of a double tap.


class Finder:
    def __init__(self, screen: Screen, point: tuple[int, int]) -> None:
        """`point` is in the display's pixels."""
        self._screen = screen
        self._x, self._y = screen.layout.to_logical(point)
        self._effect: tuple[int, ...] = ()

    def is_near(self, point: tuple[int, int] | None) -> bool:
        if not point:
            return False
        x, y = self._screen.layout.to_logical(point)
        return max(abs(x - self._x), abs(y - self._y)) <= _NEAR

    def search(self, paint: Callable[[], None]) -> None:
        self._screen.listeners.append(self._hear)
        try:
            paint()
        finally:
            self._screen.listeners.pop()

    def _hear(self, meaning: Meaning) -> None:
        """Of two targets at one point, the later lies on top."""
        if meaning[0] == "target":
            x, y, width, height, effect = meaning[2:]
            if x <= self._x < x + width and y <= self._y < y + height:
                self._effect = effect

    def event(self) -> Event:
        """What the tap triggers, which is nothing where there is no target."""
        if not self._effect:
            return {}
        trigger = self._effect[0]
        if trigger < len(BUTTONS):
            return triggers(BUTTONS[trigger])
        return {trigger: (chr(self._effect[1]),) if trigger == LETTER else self._effect[1:]}
