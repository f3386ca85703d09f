"""The game inside another program, such as a web page. No board loads this."""

from __future__ import annotations

from bullcow.destination import HOME, PAUSE, Go
from bullcow.device.wiring import WIRING
from bullcow.shell.start import App
from bullcow.ui.keys import START, B, triggers
from bullcow.ui.touch import finder  # noqa: F401 - it then stays, and no tap waits for it.
from bullcow.ui.touch.touch import Touch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from bullcow.scenes.scene import Card, Scene
    from bullcow.ui.paint.screen import Meaning


class Hosted(App):
    def __init__(self, host: Callable[[str], None]) -> None:
        """`host` is called with the words of a button that `Services.offer` made."""
        super().__init__(None)
        self._last_stop: Scene | None = None  # The pause menu, if `back` came to it from a game.
        self._targets: list[Meaning] = []  # A host has the heap for them, which spares a repaint.
        self._screen.listeners.append(self._note)
        if self._loop:
            self._loop.services.host, self._loop.restate = host, self._restate
            self._screen.stale = True

    def _note(self, meaning: Meaning) -> None:
        if meaning[0] == "target":
            self._targets.append(meaning)
        elif meaning[0] == "begin":
            self._targets = []

    def _restate(self) -> None:
        hear = self._screen.listeners[-1]
        for target in self._targets:
            hear(target)

    def refit(self) -> bool:
        """Follow a change of the display's size, KEY_CAPS or TOUCH. False if it needs a restart."""
        loop, screen = self._loop, self._screen
        if self._crash or not loop:
            return False
        services = loop.services
        screen.fit(WIRING.KEY_CAPS, WIRING.TOUCH)
        services.layout, services.touch = screen.layout, Touch() if WIRING.TOUCH else None
        loop.go(loop.scene.refit())
        services.sound.hush()
        return True

    def open(self, kind: str, number: int = 0) -> bool:
        """Follow a link to a "puzzle", a "challenge", a "ladder" puzzle or "today".

        False if there is no such thing. A game under way is set aside.
        """
        from bullcow.scenes.menus.link import exists

        if not self._loop or self._crash or not exists(self._loop.services, kind, number):
            return False
        self._loop.go(Go("menus.link", kind, number))
        return True

    def card(self) -> Card | None:
        """The finished challenge that is on screen, if any."""
        return self._loop.scene.card if self._loop else None

    def can_go_back(self) -> bool:
        """Not from the main menu, and not round and round between a game and its pause menu."""
        loop = self._loop
        if self._crash or not loop or loop.scene is self._last_stop:
            return False
        return loop.services.here.scene != HOME.scene

    def back(self) -> None:
        """As B does. But a game may give B another use, such as "undo", so there it is Start."""
        assert self._loop
        loop, services = self._loop, self._loop.services
        leads = {key: to.scene for key, _, to in loop.scene.actions() if isinstance(to, Go)}
        returns = leads.get(B) == services.session.mode.routes.play.scene
        key = "START" if leads.get(START) == PAUSE.scene and not returns else "B"
        from_menu = services.here.scene.startswith("menus.")
        services.wake()
        self._screen.notice = ""
        loop.go(loop.scene.press(triggers(key)))
        if services.here.scene == PAUSE.scene and not from_menu:
            self._last_stop = loop.scene
