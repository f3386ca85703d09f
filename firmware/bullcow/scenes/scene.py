"""What every scene is."""

from __future__ import annotations

from bullcow import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeAlias

    from bullcow.core.game.rules import Rules
    from bullcow.core.jobs import Run
    from bullcow.destination import Go
    from bullcow.shell.services import Services
    from bullcow.ui.keys import Event
    from bullcow.ui.paint.screen import Screen

    # Yields None between steps of work, or a number: redraw, then wait that many ms or until
    # a key. It may return where to go.
    Task: TypeAlias = Generator[int | None, None, Go | None]
    # A challenge's number, its date if it is a day's counted try, the answers, whether it was
    # won, the skill or -1, and whether it is a replay.
    Card: TypeAlias = tuple[int, str, list[int], bool, int, bool]
    # Symbols, the rules that they are digits of if they are, and a summary of the notes on them.
    Keypad: TypeAlias = tuple[bytes, Rules | None, bytes]
    Handler: TypeAlias = Callable[..., Go | None]
    # A trigger from `ui.keys`, its words in the legend or "", and what it does.
    Action: TypeAlias = tuple[int, str, Handler]

TOO_BIG = "Too big for this board"


def bound(handler: Handler, *arguments: object) -> Handler:
    """`handler`, with its first arguments given."""
    return lambda *more: handler(*(arguments + more))


class Scene:
    wary = False  # It opens on a question: see `Services.pose`.
    card: Card | None = None  # What it shows that could be shared.

    def __init__(self, services: Services) -> None:
        self.services = services
        self.session = services.session
        self.run: Run = services.run
        self.job: Task | None = None

    def enter(self, *arguments: Any, **_: Any) -> Go | None:
        """Set up, with the destination's arguments, which each scene names for itself.

        A scene that finds it has nothing to show returns where to go instead.
        """
        return None

    def actions(self) -> list[Action]:
        """What the keys do now. The first that a key triggers is taken; none may block."""
        return []

    def view(self, screen: Screen) -> None:
        """State the screen's parts, apart from the legend. This changes nothing else."""

    def refit(self) -> Go | None:
        """A host has changed the layout. A scene starts again, unless it can follow."""
        return self.services.here

    def takes(self, event: Event) -> bool:
        return any(action[0] in event for action in self.actions())

    def press(self, event: Event) -> Go | None:
        for trigger, _, handler in self.actions():
            if trigger in event:
                return handler(*event[trigger])
        return None

    def keypad(self) -> Keypad | None:
        """What a touch screen should offer to type, if anything."""
        return None

    def sound(self, tune: bytes) -> None:
        self.services.sound.play(tune)

    def refuse(self, reason: str) -> None:
        self.services.notify(reason)
        self.sound(tunes.REFUSE)

    def too_big(self) -> None:
        """Its job has ended, since something that it ran does not fit the heap."""
        self.refuse(TOO_BIG)

    def start(self, mode: str, rules: Rules) -> Go:
        self.session.begin(mode, rules)
        self.sound(tunes.START)
        return self.deal()

    def deal(self, secret: bytes = b"") -> Go:
        goal = self.session.mode.deal(secret)
        self.services.save()
        return goal
