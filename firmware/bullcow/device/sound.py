"""Plays tunes a note at a time, without blocking. A speaker that fails falls silent."""

from __future__ import annotations

from array import array

import digitalio

from bullcow.device.clock import Clock
from bullcow.device.wiring import WIRING, pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HERTZ = (7040, 7902, 4186, 4699, 5274, 5588, 6272)  # A to G in octave 8.
_WAVE = (0, 6, 8, 8, 8, 8, 8, 6)  # Half a square wave with soft edges.
_BEAT_MS = 30
# The amplifier swallows sound as it wakes and clicks as it switches, but hisses if left on.
_WAKE_MS = 30
_LINGER_MS = 3000


class Sound:
    def __init__(self) -> None:
        self.volume = 0  # 0 to 5.
        self.busy = False
        self._notes: list[bytes] = []
        self._clock = Clock()  # Its own, so that a note is not charged for work done before it.
        self._wait = 0
        self._waking = self._lingering = 0  # The amplifier's countdowns.
        self._output: Any = None
        self._enable: Any = None

    def open(self) -> None:
        """Until now it is silent. The DAC takes 33 ms to come up, so show a picture first."""
        try:
            if WIRING.SPEAKER_ENABLE:
                self._enable = digitalio.DigitalInOut(pin(WIRING.SPEAKER_ENABLE))
                self._enable.switch_to_output(False)
            if WIRING.SPEAKER_DAC:
                import audiocore
                import audioio

                self._wave = array("H", [0x8000] * 16)
                self._sample = audiocore.RawSample(self._wave)
                self._output = audioio.AudioOut(pin(WIRING.SPEAKER_DAC))
            elif WIRING.SPEAKER_PWM:
                import pwmio

                self._output = pwmio.PWMOut(pin(WIRING.SPEAKER_PWM), variable_frequency=True)
            elif WIRING.SPEAKER_I2S:
                from bullcow.device.i2s import SquareWave

                self._output = SquareWave()
        except Exception as error:
            print("no sound:", error)

    def play(self, tune: bytes) -> None:
        """Replace whatever is playing. `bullcow.tunes` explains the notation."""
        if self._output and self.volume:
            self._notes = tune.split()
            self.busy = True
            self._wait = 0
            if self._enable and not self._enable.value:
                self._enable.value = True
                self._clock.lap()
                self._waking = _WAKE_MS
            self._lingering = _LINGER_MS

    def hush(self) -> None:
        """End the present note, before work that would make it drone. The tune goes on after."""
        notes, self._notes, self._wait = self._notes, [], 0
        self.update()
        self._notes, self.busy = notes, bool(notes and self._output)

    def update(self) -> None:
        elapsed = self._clock.lap()
        self._wait = max(0, self._wait - elapsed)
        self._waking = max(0, self._waking - elapsed)
        if self._enable and self._lingering and not self.busy:
            self._lingering = max(0, self._lingering - elapsed)
            if not self._lingering:
                self._enable.value = False
        if self.busy and not (self._wait or self._waking):
            hertz = 0
            self.busy = bool(self._notes)
            if self.busy:
                note = self._notes.pop(0)
                self._wait = int(note[3:]) * _BEAT_MS
                if note[0] >= 65 and self.volume:
                    hertz = _HERTZ[note[0] - 65] >> 56 - note[1]  # Halved for each octave below 8.
            try:
                self._sound(hertz)
            except Exception as error:
                print("no sound:", error)
                self._output = None
                self.busy = False
                self._lingering = 1  # The note may be stuck on.

    def _sound(self, hertz: int) -> None:
        output = self._output
        if WIRING.SPEAKER_DAC:
            output.stop()
            if hertz:
                for index, level in enumerate(_WAVE):
                    swing = level * 120 << self.volume
                    self._wave[index] = 0x8000 + swing
                    self._wave[index + 8] = 0x8000 - swing
                self._sample.sample_rate = hertz * 16
                output.play(self._sample, loop=True)
        else:
            if hertz:
                output.frequency = hertz
            output.duty_cycle = 0x400 << self.volume if hertz else 0
