"""The screen after an uncaught error. It leaves by a restart, which also frees the drive."""

from __future__ import annotations

from bullcow.device import drive
from bullcow.device.backlight import set_backlight
from bullcow.device.power import restart
from bullcow.ui.keys import TAP, A, B
from bullcow.ui.paint.label import add_label
from bullcow.ui.paint.layout import GLYPH, LINE, MASCOT
from bullcow.ui.paint.theme import COW_FACE, DIM, SAD
from bullcow.ui.parts.frame import header, legend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.device.buttons import Buttons
    from bullcow.shell.services import Services
    from bullcow.ui.paint.screen import Screen

_WAIT_MS = 20
_PRESSES_TO_DROP = 3
_BACKLIGHT = 80  # Percent.


class Crash:
    """It is no scene, since what scenes stand on may be what failed."""

    def __init__(
        self, screen: Screen, buttons: Buttons, services: Services | None, cause: str
    ) -> None:
        self._buttons = buttons
        self._services = services
        self._presses = 0  # Of B, in a row.
        self._middle = screen.display.width // 2
        screen.notice = "Something went wrong"
        set_backlight(_BACKLIGHT)
        screen.begin()
        header(screen, "")
        layout = screen.layout
        face, name, advice = layout.body.stack(MASCOT, LINE, 2 * LINE)
        screen.mascot(layout.middle - MASCOT // 2, face, COW_FACE + SAD)
        screen.center(name, cause[: layout.body.width // GLYPH])
        screen.say("words", cause)
        add_label(screen, advice, "The details are on\nthe serial console.", DIM)
        legend(screen, [(A, "restart"), (B, "x3 drop game" if services else "")])
        screen.show()

    def step(self) -> int:
        key, services = self._buttons.poll(_WAIT_MS), self._services
        if key == TAP:  # The legend has A on the left.
            key = "A" if self._buttons.point[0] < self._middle else "B"
        if key:
            self._presses = self._presses + 1 if key == "B" else 0
        if services:
            services.sound.update()
            if self._presses == _PRESSES_TO_DROP:  # The way out if the saved game is what fails.
                services.session.end()
                services.save(final=True)
                restart()
        if key == "A" or drive.wanted():
            restart()
        return _WAIT_MS
