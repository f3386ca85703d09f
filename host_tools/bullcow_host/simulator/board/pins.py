"""The pins, and what hangs on them: the speaker and the NeoPixels."""

from __future__ import annotations

from array import array
from collections.abc import Collection
from types import ModuleType

from bullcow_host import board_file, boards
from bullcow_host.simulator.board.chips import Supply

Tone = tuple[int, float]  # Hertz, and loudness from 0 to 1.
_DAC_PIN = "SPEAKER"  # PA02 on Adafruit's SAMD51 boards. It has no timer.
_DAC_START_MS = 33
_AMPLIFIER_WAKE_MS = 20  # An estimate of how long it swallows sound.
_STICK_INPUT, _BATTERY_INPUT = 4, 6  # Places in `link.inputs`.
_ASKED = -1  # A touch panel's pins have none.
_SOUNDS = ("pwm", "dac", "i2s")
_I2S_RATES = (8000, 16000, 32000, 44100, 48000)


class Pins:
    def __init__(self, board: ModuleType, supply: Supply, broken: Collection[str]) -> None:
        self._board = board
        self._supply = supply
        self._broken = broken
        self.names = [pin for pin, _ in board_file.pins(boards.constants(board))]
        self.tones: list[Tone] = []  # Those heard from their start.
        self.clicks = 0  # Times that the amplifier was switched in the middle of a sound.
        self.wakings = 0
        self.power_on()

    def power_on(self) -> None:
        self._kept: set[str] = set()
        self.end_program()

    def end_program(self) -> None:
        """Free every pin but a display's."""
        self.leds: list[tuple[int, int, int]] = [(0, 0, 0)] * self._board.PIXELS
        self._uses = dict.fromkeys(self._kept, "display")
        self.driven: dict[str, bool] = {}  # The outputs, and whether each is high.
        self._strip = ""
        # When the amplifier will be awake, or None if it is off.
        self._awake_at = None if self._board.SPEAKER_ENABLE else 0
        self._wave: Tone | None = None
        self._ends: int | None = None

    @property
    def amplified(self) -> bool:
        return self._awake_at is not None and self._supply.now >= self._awake_at

    @property
    def tone(self) -> Tone | None:
        return self._wave if self.amplified and self.on_playing(b"") else None

    def _sound(self, wave: Tone | None) -> None:
        before = self.tone
        self._wave = wave
        if self.tone and self.tone != before:
            self.tones.append(self.tone)

    def claim(self, pin: bytes, use: str) -> None:
        name = pin.decode()
        if name in self._uses:
            raise ValueError(f"{name} in use")
        if use in _SOUNDS and "speaker" in self._broken:
            raise RuntimeError("The speaker is broken")
        self._uses[name] = use

    def keep(self, use: str) -> None:
        """The pins that have this use will outlive the program."""
        self._kept |= {pin for pin in self._uses if self._uses[pin] == use}

    def release_display(self) -> None:
        """An SPI bus that this very program made is its own still, and stays in use."""
        self._uses = {pin: use for pin, use in self._uses.items() if use != "display"}
        self._kept = set()

    def on_claim_digital(self, pin: bytes) -> None:
        self.claim(pin, "digital")

    def on_claim_analog(self, pin: bytes) -> int:
        name = pin.decode()
        if name not in (*self._board.STICK, self._board.BATTERY_PIN, *self._board.TOUCH_PINS):
            raise ValueError("Invalid pin")
        self.claim(pin, "analog")
        if name in self._board.TOUCH_PINS:
            return _ASKED
        stick: tuple[str, ...] = self._board.STICK
        return _STICK_INPUT + stick.index(name) if name in stick else _BATTERY_INPUT

    def on_claim_pwm(self, pin: bytes) -> None:
        if self._board.CHIP == "samd51" and pin.decode() == _DAC_PIN:
            raise ValueError("Invalid pin")
        self.claim(pin, "pwm")

    def on_claim_dac(self, pin: bytes) -> None:
        if "dac" in self._uses.values():
            raise RuntimeError("DAC already in use")
        if pin.decode() != self._board.SPEAKER_DAC:
            raise ValueError("Invalid left_channel pin")
        self.claim(pin, "dac")
        self._supply.now += _DAC_START_MS

    def on_claim_i2s(self, pin: bytes) -> None:
        self.claim(pin, "i2s")

    def on_synthesize(self, _: bytes, rate: int, hertz: int, thousandths: int) -> None:
        """An amplifier is silent unless it has its pins in order, and one of the usual rates."""
        wires = tuple(pin for pin in self._uses if self._uses[pin] == "i2s")
        heard = wires == self._board.SPEAKER_I2S and rate in _I2S_RATES and 0 < 2 * hertz <= rate
        self._sound((hertz, thousandths / 1000) if heard and thousandths else None)

    def on_release(self, pin: bytes) -> None:
        self.on_level(pin, False)
        del self.driven[pin.decode()]
        if self._uses.pop(pin.decode()) in _SOUNDS:
            self._wave = None

    def on_level(self, pin: bytes, high: int) -> None:
        self.driven[pin.decode()] = bool(high)
        if pin.decode() == self._board.SPEAKER_ENABLE and bool(high) == (self._awake_at is None):
            self._awake_at = self._supply.now + _AMPLIFIER_WAKE_MS if high else None
            self.wakings += bool(high)
            self.clicks += self.on_playing(b"")

    def on_pwm(self, pin: bytes, hertz: int, duty: int) -> None:
        if pin.decode() == self._board.SPEAKER_PWM:
            loudness = min(duty, 0xFFFF - duty) / 0x7FFF
            self._sound((hertz, loudness) if loudness else None)

    def on_play(self, data: bytes, rate: int, loop: int) -> None:
        samples = array("H", data)
        middle = (min(samples) + max(samples)) / 2
        periods = sum(samples[at - 1] <= middle < samples[at] for at in range(len(samples)))
        self._ends = None if loop else self._supply.now + 1000 * len(samples) // rate
        wave = round(rate * periods / len(samples)), (max(samples) - min(samples)) / 0xFFFF
        self._sound(wave if periods else None)

    def on_stop(self, _: bytes) -> None:
        self._wave = None

    def on_playing(self, _: bytes) -> int:
        return bool(self._wave) and (self._ends is None or self._supply.now < self._ends)

    def on_select_strip(self, pin: bytes) -> None:
        self._strip = pin.decode()

    def on_pixels(self, data: bytes) -> None:
        if "pixels" in self._broken:
            raise RuntimeError("The NeoPixels are broken")
        if self._strip == self._board.PIXEL_PIN:
            colors = list(zip(data[1::3], data[0::3], data[2::3], strict=False))  # Sent as GRB.
            self.leds = (colors + self.leds[len(colors) :])[: len(self.leds)]
