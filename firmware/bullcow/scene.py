"""What every scene is."""

from __future__ import annotations

from bullcow import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import TypeAlias

    from bullcow.app import App
    from bullcow.core.jobs import Job, Result
    from bullcow.core.rules import Rules
    from bullcow.ui.screen import Screen

    # Yields None between steps of work, or a number: redraw, then wait that many ms or until
    # a key. It may return the next scene's name.
    Task: TypeAlias = Generator[int | None, None, str | None]

ACROSS = {"LEFT": -1, "RIGHT": 1}
ALONG = {"UP": -1, "DOWN": 1}


class Scene:
    def __init__(self, app: App) -> None:
        self.app = app
        self.session = app.session
        self.job: Task | None = None
        self.enter()

    def enter(self) -> None:
        """Set up."""

    def draw(self, screen: Screen) -> None:
        """State the whole picture."""

    def key(self, key: str) -> str | None:
        """Handle a press without blocking. May return the next scene's name."""
        return None

    def solve(self, job: Callable[..., Job[Result]], *arguments: object) -> Job[Result]:
        """Run a job of the core that can start again. If the heap is short, free the picture
        for it: the display keeps showing it, and the next redraw makes it anew."""
        try:
            return (yield from job(*arguments))
        except MemoryError:
            self.app.screen.clear()
        yield
        return (yield from job(*arguments))

    def refuse(self, reason: str) -> None:
        self.app.screen.notice = reason
        self.app.sound.play(tunes.REFUSE)

    def start(self, mode: int, rules: Rules) -> str:
        self.session.begin(mode, rules)
        self.app.sound.play(tunes.START)
        return self.deal()

    def deal(self, secret: bytes = b"") -> str:
        goal = self.session.deal(secret)
        self.app.save()
        return goal
