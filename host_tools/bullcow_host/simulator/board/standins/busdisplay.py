"""The display. A refresh describes the visible tree to the host's `Panel`."""

from __future__ import annotations

from . import link
from .displayio import Group, _displays, _whole
from .microcontroller import Pin, _claim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HIDDEN, _PLACED = 6, 7  # Places in a layer's `_cells`.


def _describe(grid: Any, parent: Group) -> None:
    bitmap, palette = grid._bitmap, grid._palette
    if bitmap._dirty:
        box = () if bitmap._dirty is True else bitmap._dirty
        sizes = bitmap._width, bitmap._height, bitmap._bits
        link.tell("bitmap", bitmap._data, id(bitmap), *(sizes + box))
        bitmap._dirty = None
    if palette._dirty:
        link.tell("palette", bytes(palette._colors), id(palette))
        palette._dirty = False
    touched = grid._touched
    if touched > 0:
        link.tell("touched", hex(touched).encode(), id(grid))
    grid._touched = 0
    names = id(grid), id(parent), id(bitmap), id(palette)
    link.tell("grid", bytes(grid._cells), touched < 0, *names)


class BusDisplay:
    __slots__ = ("_brightness", "_called", "_root", "_whole", "auto_refresh")

    def __init__(
        self,
        display_bus: object,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        rotation: int = 0,
        backlight_pin: Pin | None = None,
    ) -> None:
        if type(display_bus).__name__ != "FourWire":
            raise ValueError("Unsupported display bus type")
        if rotation % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        if backlight_pin:
            _claim(backlight_pin, "display")
        else:
            link.ask("claim_display")
        shape = [_whole(size, "size") for size in (width, height, colstart, rowstart, rotation)]
        link.ask("start_display", bytes(memoryview(init_sequence)), *shape)
        self._start()

    def _start(self) -> None:
        _displays.append(self)
        self.auto_refresh = True
        self._brightness = 1.0
        self._root: Group | None = None
        self._whole = True
        self._called: int | None = None

    @property
    def width(self) -> int:
        return link.WIDTH

    @property
    def height(self) -> int:
        return link.HEIGHT

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, value: float) -> None:
        if not 0 <= value <= 1:
            raise ValueError("brightness must be 0-1")
        link.ask("brightness", b"", round(value * 1000))
        self._brightness = value

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        if group is self._root:
            return
        if group is not None:
            if not isinstance(group, Group):
                raise TypeError("root_group must be of type Group")
            if group._cells[_PLACED]:
                raise ValueError("Group already used")
            group._cells[_PLACED] = 1
        if self._root:
            self._root._cells[_PLACED] = 0
        self._root = group
        self._whole = True

    def listener(self, meaning: tuple[object, ...]) -> None:
        """No board has this. It takes what the parts of the next picture mean."""
        link.tell("meaning", repr(meaning).encode())

    def refresh(self, *, target_frames_per_second: int | None = None) -> bool:
        if target_frames_per_second and not self.auto_refresh:
            before, self._called = self._called, link.inputs[0]
            if before is not None and self._called - before > 1000 // target_frames_per_second:
                return False  # A board skips the frame to catch up.
        link.leave()
        # No recursion: the Python stack is the firmware's.
        stack: list[Any] = [(None, iter([self._root] if self._root else []))]
        while stack:
            parent, layers = stack[-1]
            for layer in layers:
                if layer._cells[_HIDDEN]:
                    link.tell("hidden", b"", id(layer))
                    continue
                if isinstance(layer, Group):
                    link.tell("group", bytes(layer._cells), id(layer), id(parent))
                    stack.append((layer, iter(layer._layers)))
                    break
                _describe(layer, parent)
            else:
                stack.pop()
        link.ask("refresh", b"", self._whole)
        self._whole = False
        return True


class _BuiltIn(BusDisplay):
    """Set up by CircuitPython, before any program runs."""

    __slots__ = ()

    def __init__(self) -> None:
        self._start()
