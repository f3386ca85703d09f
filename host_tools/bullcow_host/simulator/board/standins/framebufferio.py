"""A display that draws into a framebuffer."""

from __future__ import annotations

from . import link
from .busdisplay import BusDisplay
from .picodvi import Framebuffer


class FramebufferDisplay(BusDisplay):
    __slots__ = ()

    def __init__(self, framebuffer: Framebuffer) -> None:
        if not isinstance(framebuffer, Framebuffer):
            raise TypeError("object does not support 'protocol_framebuffer'")
        link.ask("start_dvi", b"", *framebuffer._shape)
        self._start()
