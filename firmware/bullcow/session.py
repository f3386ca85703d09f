"""Everything that outlives a scene: settings, records, the table and the game under way."""

from __future__ import annotations

from bullcow import loader
from bullcow.core.game.game import Game
from bullcow.core.game.rules import PRESETS, rules_for
from bullcow.core.records.records import Records
from bullcow.modes.mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.game.match import Match
    from bullcow.core.game.rules import Rules
    from bullcow.core.rng import Rng

# The settings, by their place in a save.
SOUND, VOLUME, SCREEN, LEDS, COUNT, SLYNESS, LEVEL, PRESET, HARD_MODE, DUEL_ROUNDS = range(10)
CLERICAL_NOTES = 10
SETTING_RANGES = (
    (0, 1), (1, 5), (1, 5), (0, 5), (0, 1), (0, 1), (0, 3), (0, 5), (0, 1), (1, 5), (0, 1),
)  # fmt: skip

CONTINUE = -1  # The main menu's item before its first, while a game is set aside.
AVATARS = ("Star", "Fish", "Tree", "Heart", "Moon", "Cat", "Ghost", "Crown")


class Table:
    """How a match is set up."""

    def __init__(self) -> None:
        self.way = ""  # The name of its mode, once one has been played.
        self.seats = 2
        self.oldest = 1
        self.rounds = 5
        self.rules = PRESETS[0]


class Session:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.settings = bytearray((1, 3, 4, 2, 1, 0, 0, 2, 0, 5, 1))
        self.custom = rules_for(4, 0, 9, True, 12)
        self.table = Table()  # The last that played.
        self.setup = self.table  # The one being set up. It is not saved.
        self.last = b""  # The match that was left last, packed,
        self.aside = b""  # and the game or match that is set aside.
        # What is known of that without unpacking it: a link to it, if any, and what it is called.
        self.aside_link = self.aside_label = ""
        self.aside_at_stake = False
        self.puzzles = [1001, 2001, 3001]  # Where the search for each grade's next starts.
        self.names = [""] * len(AVATARS)
        self.records = Records()
        self.stars = bytearray(32)  # The ladder's: two bits for each puzzle.
        self.costs = b""  # What earlier visits have cost its puzzles.
        self.rung = 0  # Where the player was on its map, or 0.
        self.junior = 0  # The steps of Junior that are won.
        self.calibration = b""  # A touch screen's.
        self.unknown = b""  # What a later version saved.
        self.tally = b""  # The matches that each name has played and won.
        self.home_item, self.grade = CONTINUE, 0  # Where two menus open. These are not saved.
        self.match: Match | None = None
        self.end()

    def begin(self, name: str, rules: Rules) -> None:
        """Set up the mode in `modes/name.py`, with no game in play yet."""
        self._take(loader.load("modes." + name)(self, name), rules)

    def end(self) -> None:
        """Leave the mode, and drop whatever is under way."""
        self._take(Mode(self, ""), self.custom)

    def _take(self, mode: Mode, rules: Rules) -> None:
        self.mode = mode
        self.match = mode.new_match()
        if self.match:
            self.match.names = list(self.names)
        self.adopt(Game(rules, b""))
        self.game.gave_up = True

    def adopt(self, game: Game) -> None:
        self.game = game
        self.draft = b""  # The code being entered.
        self.leg = len(self.match.results) if self.match else 0
        self.reseat(b"")
        self.mode.adopted()

    def reseat(self, turns: bytes) -> None:
        """`turns` are the seats that made the first rows. Those present go on from their left."""
        match = self.match
        self.turns = turns
        self.breakers: list[int] = []
        if match:
            breakers = match.roles(self.leg)[1]
            present = match.leftwards(turns[-1] + 1 if turns else breakers[0])
            self.breakers = [seat for seat in present if seat in breakers]
        self.shared = len(set(self.breakers + list(turns))) > 1  # Its rows have several owners.

    def clerical(self) -> bool:
        """Whether the notes take in what each row says by itself."""
        return bool(self.settings[CLERICAL_NOTES]) and self.mode.allows_clerical_notes()

    def opening(self) -> bytes:
        """What the entry row starts from: the draft, or else the previous guess."""
        return self.draft or (self.game.moves[-1][0] if self.game.moves else b"")

    def guesser(self, row: int) -> int:
        if 0 <= row < len(self.turns):
            return self.turns[row]
        return self.breakers[(row - len(self.turns)) % len(self.breakers)]

    def seat_names(self) -> list[str]:
        """As they were typed: a blank stands for the seat's avatar."""
        return self.match.names if self.match else self.names

    def name(self, seat: int) -> str:
        if self.mode.words.seats:
            return self.mode.words.seats[seat]
        return "Nobody" if seat >= len(AVATARS) else self.seat_names()[seat] or AVATARS[seat]

    def seated(self) -> list[str]:
        """The name of each seat in the match."""
        return [self.name(seat) for seat in range(self.match.seats if self.match else 0)]

    def rename(self, seat: int, name: str) -> None:
        """In a match that was reopened, a seat that has since been renamed keeps its new name."""
        names = self.seat_names()
        if self.names[seat] == names[seat]:
            self.names[seat] = name
        names[seat] = name
