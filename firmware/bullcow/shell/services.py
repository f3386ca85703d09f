"""All that a scene may touch: the session, saving, sound, lights and notices."""

from __future__ import annotations

import os

from bullcow import loader
from bullcow.core.rng import Rng
from bullcow.destination import HOME, Go
from bullcow.device import drive
from bullcow.device.backlight import DIMS, SWITCHES, set_backlight
from bullcow.device.lights import Lights
from bullcow.device.power import FLAT, LOW, Power, restart
from bullcow.device.sound import Sound
from bullcow.device.wiring import WIRING
from bullcow.saves.encode import encode_play
from bullcow.scenes.scene import TOO_BIG
from bullcow.session import LEDS, SCREEN, SOUND, VOLUME, Session
from bullcow.shell.runner import Runner
from bullcow.shell.saver import Saver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.device.touchscreen import Touchscreen
    from bullcow.scenes.scene import Action
    from bullcow.ui.paint.screen import Screen
    from bullcow.ui.touch.touch import Touch

_WARY_MS = 400
_DIM_MS = 90000
_DARK_MS = 300000
_BATTERY_MS = 10000
_AWAKE, _DIM, _DARK = range(3)
_BACKLIGHT = (20, 5, 0)  # For each of those, the percent that a step of the setting gives.


def _unpack(play: bytes, session: Session) -> None:
    from bullcow.saves.resume import decode_play

    decode_play(play, session)


class Services:
    def __init__(self, screen: Screen, exit: Callable[[], object] | None) -> None:
        self.session = Session(Rng(int.from_bytes(os.urandom(6), "little")))
        self.runner = Runner(screen)
        self.run = self.runner.run
        self.saver = Saver()
        self.sound = Sound()
        self.lights = Lights()
        speaker = WIRING.SPEAKER_DAC or WIRING.SPEAKER_PWM or WIRING.SPEAKER_I2S
        self.keyboard = bool(WIRING.KEYBOARD)
        self.fitted = {"speaker": speaker, "dimmer": DIMS, "LEDs": WIRING.PIXELS}
        self.can_exit = exit is not None
        self.host: Callable[[str], None] | None = None  # See `shell.hosted`.
        self.here = HOME  # The destination that led to the scene on show.
        self.layout = screen.layout
        self.wary = 0  # Milliseconds for which a double tap is ignored.
        self.touch: Touch | None = loader.load("ui.touch.touch")() if screen.layout.touch else None
        self.touchscreen: Touchscreen | None = None  # A resistive one, which can be calibrated.
        self.touched = False  # A key has been pressed since power-on.
        self.battery: int | None = None
        self._game = self.session.game  # As it was when that scene began.
        self._screen = screen
        self._exit = exit
        self._power = Power()
        self._lit = (0, 0)
        self._said: list[str] = []
        self._idle = self._battery_in = 0
        self._sleep = _AWAKE
        self._retreated = False  # Since the last key.

    def notify(self, notice: str) -> None:
        """Show a line in place of the header, until the next key."""
        self._screen.notice = notice
        self._screen.stale = True

    def offer(self, trigger: int, words: str) -> list[Action]:
        """A button of the host's, where a touch screen leaves it no room for its own."""
        host = self.host
        return [(trigger, words, lambda: host(words))] if host and self.touch else []

    def pose(self) -> None:
        """A new question is on show. A double tap must not answer it, so A waits for a moment."""
        self.wary = _WARY_MS

    def light(self, bulls: int, cows: int) -> None:
        self._lit = bulls, cows
        self.lights.show(bulls, cows, 0 if self._sleep == _DARK else self.session.settings[LEDS])

    def apply_settings(self) -> None:
        settings = self.session.settings
        self.sound.volume = settings[SOUND] * settings[VOLUME]
        set_backlight(settings[SCREEN] * _BACKLIGHT[self._sleep])
        self.light(*self._lit)

    def turn_page(self) -> None:
        """The next picture shares little with this one, so one whole frame is the quickest."""
        self._screen.clear()

    def save(self, final: bool = False) -> None:
        """`final` marks the saves that even a worn nvm takes, such as a game's end."""
        self.saver.due_in = 0
        if self.battery == FLAT:  # A brown-out during a write could harm the drive.
            self._say_once("Battery flat: not saving")
            return
        self._say_once(self.runner.attempt(self.saver.save, self.session, final))

    def packed_play(self) -> bytes:
        """The game or the match under way, in the form that it is kept in."""
        return self.runner.attempt(encode_play, self.session)

    def take_up(self, play: bytes) -> bool:
        """Take up what `packed_play` gave. If it is damaged, nothing is left under way."""
        try:
            self.runner.attempt(_unpack, play, self.session)
        except ValueError:
            self.session.end()
            return False
        return True

    def save_soon(self, milliseconds: int) -> None:
        """For small changes that come in runs. Each call puts the save off again."""
        self.saver.due_in = milliseconds

    def save_if_due(self) -> None:
        """Make the save that `save_soon` put off, if there is one."""
        if self.saver.due_in:
            self.save()

    def has_newer_save(self) -> bool:
        """Whether a save from a newer version keeps this one from saving."""
        return not self.saver.enabled

    def replace_newer_save(self) -> None:
        self.saver.enabled = True
        self.save(final=True)

    def today(self) -> int | None:
        """Days since 2000-01-01, or None where the clock holds no real date."""
        from bullcow.device import calendar

        return calendar.today()

    def minutes_to_midnight(self) -> int:
        from bullcow.device import calendar

        return calendar.minutes_to_midnight()

    def exit(self) -> None:
        """Hand the board back to the program that started the game."""
        self.save(final=True)
        if self._exit:
            self._exit()

    # The rest is for the loop.

    def restore(self) -> Go:
        """Open the newest save, and return the first scene."""
        self.session, notice = self.saver.restore(self.session)
        self.apply_settings()
        if self.touchscreen:
            self.touchscreen.calibrate(self.session.calibration)
            notice = notice or ("" if self.saver.store.last else self.touchscreen.OFFER)
        if self.has_newer_save():
            return Go("menus.newer")
        self.notify(notice)
        return self.session.mode.phase()

    def wake(self) -> bool:
        """Note a key press. True if the screen was dim or dark."""
        self._idle, self._retreated = 0, False
        if self._sleep == _AWAKE:
            self.touched = True
        return self._sleep != _AWAKE

    def arrive(self, goal: Go) -> None:
        """Note the next scene. After an unplugging, restart first if that will come to the same
        scene and no game is being returned to, with a code half dialled."""
        if self._retreated:  # It may have been a save that failed, and now there is room.
            self.save()
        game, before = self.session.game, self._game
        self.here, self._game = goal, game
        fresh = game.over() or game is not before
        if fresh and self.saver.store.stranded() and goal.scene == self.session.mode.phase().scene:
            self.save(final=True)
            if self.battery != FLAT:
                self.saver.win_back(self.session)

    def retreat(self) -> Go | None:
        """Where to go from a scene that the heap cannot hold: to the game, loaded afresh. None if
        that is what has just been tried."""
        goal = self.session.mode.phase()
        if self._retreated and goal.scene == self.here.scene:
            return None
        print("MemoryError in", self.here.scene)
        if goal.scene != self.here.scene:
            self.notify(TOO_BIG)
        self._retreated = True
        return goal

    def tend(self, elapsed: int) -> None:
        """Look after the drive, the backlight, the battery and a save that was put off."""
        if drive.wanted():
            self.battery = None  # The cable powers the board now.
            self.save()
            restart()
        self._idle = min(_DARK_MS, self._idle + elapsed)
        sleep = _DARK if SWITCHES and self._idle >= _DARK_MS else _AWAKE
        if DIMS and _DIM_MS <= self._idle < _DARK_MS:
            sleep = _DIM
        if sleep != self._sleep:
            self._sleep = sleep
            self.apply_settings()
        self._battery_in -= elapsed
        if self._battery_in <= 0:
            self._battery_in = _BATTERY_MS
            self._read_battery()
        if self.saver.due_in:
            self.saver.due_in = max(0, self.saver.due_in - elapsed)
            if not self.saver.due_in:
                self.save()
                self._screen.stale = True  # A collection follows, which the next key is spared.

    def _read_battery(self) -> None:
        before, self.battery = self.battery, self._power.battery()
        if self.battery != before:
            self._screen.stale = True
        if self.battery == LOW:
            self._say_once("Battery low")

    def _say_once(self, notice: str) -> None:
        if notice and notice not in self._said:
            self._said.append(notice)
            self.notify(notice)
