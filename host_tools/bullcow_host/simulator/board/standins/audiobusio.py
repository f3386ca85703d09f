"""An I2S output, which plays only a synthesizer."""

from __future__ import annotations

from .microcontroller import Pin, _claim
from .synthio import Synthesizer


class I2SOut:
    __slots__ = ()

    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        for pin in bit_clock, word_select, data:
            _claim(pin, "i2s")

    def play(self, sample: Synthesizer) -> None:
        if not isinstance(sample, Synthesizer):
            raise TypeError("object does not support 'protocol_audiosample'")
        sample._heard = True
