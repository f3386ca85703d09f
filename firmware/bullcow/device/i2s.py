"""A square wave on an I2S amplifier, with the controls of `pwmio.PWMOut`."""

from __future__ import annotations

from bullcow.device.wiring import WIRING, pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_RATE = 32000  # An amplifier takes only the usual rates.


class SquareWave:
    """The stream never stops: an ESP32 starts one by playing what is left of the last."""

    def __init__(self) -> None:
        try:
            import audiobusio
            import synthio
        except ImportError:
            raise RuntimeError("SPEAKER_I2S needs audiobusio and synthio") from None

        self.frequency = 440
        self._synthesizer: Any = synthio.Synthesizer(sample_rate=_RATE)
        self._note: Any = synthio.Note(frequency=self.frequency)
        clock, select, data = [pin(name) for name in WIRING.SPEAKER_I2S]
        self._output: Any = audiobusio.I2SOut(clock, select, data)
        self._output.play(self._synthesizer)  # type: ignore[arg-type]

    @property
    def duty_cycle(self) -> int:
        """The loudness, up to 0x8000. Setting it sounds `frequency`."""
        return int(self._note.amplitude * 0x8000)

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._synthesizer.release_all()
        if duty:
            self._note.frequency, self._note.amplitude = self.frequency, duty / 0x8000
            self._synthesizer.press(self._note)
