"""What every mode is: its rules, with the routes to its screens and the words on them.

As it stands, one player breaks the device's code and nothing is counted.
"""

from __future__ import annotations

from bullcow.core.game.game import SEEDS, Game
from bullcow.destination import HOME, RESULT, Go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.match import Match
    from bullcow.core.jobs import Job, Run
    from bullcow.session import Session


# What is kept of a finished game: nothing; the game, to review; or that and its skill.
FORGOTTEN, KEPT, GRADED = range(3)
_MOST_GRADED = 5040  # Codes. Among more, a board would think for too long after each game.


class Routes:
    """Where a mode's games are played, show their rows, end, are reviewed, and are quit to."""

    def __init__(
        self,
        play: str = "play.play",
        rows: str = "play.play",
        result: Go = RESULT,
        review: str = "coach.review",
        quit: Go = HOME,
    ) -> None:
        self.play = Go(play)
        self.rows = Go(rows)  # The notes and the hints lead back here.
        self.result = result
        self.review = Go(review)
        self.quit = quit


class Words:
    """What the screens say of a mode."""

    banners = ("No luck", "You win")  # For a code that is not found, and one that is.
    onward, back, review = "again", "menu", "review"  # In the result's legend.
    hint_price = "A win after a hint counts as assisted."
    seats: tuple[str, ...] = ()  # In place of the players' names.

    def __init__(self, session: Session) -> None:
        self.session = session

    def name(self) -> str:
        """What the game is called."""
        return self.session.game.rules.name

    def heading(self) -> str:
        """Over the game, while it is played."""
        return self.name()

    def label(self) -> str:
        """Among other games: the last ones, or the one set aside."""
        return self.heading()

    def remark(self) -> str:
        """A last line for the result."""
        game = self.session.game
        return "Assisted by hints" if game.assisted and game.won() else ""

    def glad(self) -> bool:
        """Whether the game ended well for whoever holds the device."""
        return self.session.game.won()


class Mode:
    """The rules of a way to play. The game and the match that it acts on are the session's."""

    routes = Routes()
    wording: type[Words] = Words
    has_secret = True  # The device knows the code.
    has_games = True  # Its games are played on the device.
    has_hints = True
    link_kind = ""  # With the game's number, what a link to this game says.
    can_fix = False  # Its matches can be mended, and reopened once they are left.
    handed_over = False  # Its games start with the device changing hands.
    prepares = False  # `prepare` runs before each guess is answered.
    device_seat = -1

    def __init__(self, session: Session, name: str) -> None:
        self.session = session
        self.name = name
        self.words = self.wording(session)

    def new_match(self) -> Match | None:
        return None

    def deal(self, secret: bytes = b"") -> Go:
        """Start the next game, and return the scene that carries on from here."""
        session = self.session
        rules = session.game.rules
        if self.has_secret and not secret:
            secret = rules.draw(session.rng)
        session.adopt(Game(rules, secret, session.rng.below(SEEDS)))
        return self.phase()

    def phase(self) -> Go:
        """The scene that resumes play. None of these shows a secret."""
        return HOME if self.session.game.over() else self.routes.play

    def could_be(self, game: Game) -> bool:
        """Whether a game from a save is one that this mode could have dealt."""
        return not game.given

    def adopted(self) -> None:
        """The session has a new game."""

    def allows_clerical_notes(self) -> bool:
        return True

    def prepare(self, run: Run, guess: bytes) -> Job[None]:
        raise NotImplementedError

    def play(self, guess: bytes, answer: int | None = None) -> None:
        self.session.game.play(guess, answer)
        if self.session.game.over():
            self.finish()

    def forgives(self, guess: bytes) -> bool:
        """Whether `guess` is a miss that leaves the game open. It may cost something else."""
        return False

    def can_give_up(self) -> bool:
        return self.has_secret and not self.session.game.over()

    def give_up(self) -> None:
        self.session.game.gave_up = True
        self.finish()

    def finish(self) -> None:
        """The game has just ended."""
        session, game, keeping = self.session, self.session.game, self.keeping()
        session.draft = b""
        if keeping and game.moves:
            alone = not game.assisted and game.rules.size <= _MOST_GRADED
            session.records.keep(game, self.words.label(), keeping == GRADED and alone)
        self.settle()

    def keeping(self) -> int:
        return FORGOTTEN

    def settle(self) -> None:
        """Put the game into the match or the records."""

    def stars(self) -> int:
        """What the game has earned, in a mode that gives stars."""
        return 0

    def onward(self) -> Go:
        """What follows a game's result."""
        return self.deal()

    def back(self) -> Go:
        """The other way on from a result."""
        return HOME

    def at_stake(self) -> bool:
        """Whether leaving now counts as a loss."""
        return False

    def leave(self) -> None:
        """Only for a game or a match that is under way."""
        if self.at_stake():
            self.give_up()
