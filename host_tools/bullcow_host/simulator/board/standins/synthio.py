"""A synthesizer of one square wave."""

from __future__ import annotations

from . import link


class Note:
    __slots__ = ("amplitude", "frequency")

    def __init__(self, *, frequency: float, amplitude: float = 1.0) -> None:
        self.frequency = frequency
        self.amplitude = amplitude


class Synthesizer:
    __slots__ = ("_heard", "_rate")

    def __init__(self, *, sample_rate: int = 11025) -> None:
        self._rate = sample_rate
        self._heard = False

    def press(self, note: Note) -> None:
        if not isinstance(note, Note):
            raise TypeError("note must be of type int or Note")
        if self._heard:
            loudness = round(1000 * note.amplitude)
            link.ask("synthesize", b"", self._rate, round(note.frequency), loudness)

    def release_all(self) -> None:
        link.ask("synthesize", b"", self._rate, 0, 0)
