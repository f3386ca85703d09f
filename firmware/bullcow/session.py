"""Everything that outlives a scene: settings, records, the table and the game under way."""

from __future__ import annotations

from bullcow.core.game import Game
from bullcow.core.match import NOBODY, Match
from bullcow.core.records import DUELS, Records
from bullcow.core.rules import PRESETS, rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.rng import Rng
    from bullcow.core.rules import Rules

# These numbers are in saves. The modes from PASS on are matches.
NONE, SOLO, SLY, PUZZLE, READER, LESSON, TOGETHER, PASS, MAKER, KEEPER, DUEL = range(11)
SOUND, VOLUME, SCREEN, LEDS, COUNT, SLYNESS, LEVEL, PRESET = range(8)
WAY, SEATS, OLDEST, ROUNDS = range(8, 12)  # The last table.

LEVELS = ("Easy", "Fair", "Perfect")
GRADES = ("Easy", "Medium", "Hard")
AVATARS = ("Star", "Fish", "Tree", "Heart", "Moon", "Cat", "Ghost", "Crown")
_SCENES = {READER: "reader", LESSON: "lesson", TOGETHER: "big", MAKER: "big"}


class Session:
    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.settings = bytearray((1, 3, 4, 2, 1, 0, 0, 2, NONE, 2, 1, 5))
        self.custom = rules_for(4, 0, 9, True, 12)
        self.table_rules = PRESETS[0]
        self.puzzles = [1001, 2001, 3001]  # The next of each grade.
        self.names = [""] * NOBODY
        self.records = Records()
        self.begin(NONE, PRESETS[0])

    def begin(self, mode: int, rules: Rules) -> None:
        """Set up a mode, with no game in play yet."""
        settings = self.settings
        self.mode = mode
        self.match = None
        if mode == DUEL:  # The device has seat 0, so the player breaks first.
            self.match = Match(2, 5, 1, False)
        elif mode >= PASS:
            self.match = Match(settings[SEATS], settings[ROUNDS], settings[OLDEST], mode == MAKER)
        self.adopt(Game(rules, b""))
        self.game.gave_up = True

    def adopt(self, game: Game) -> None:
        self.game = game
        self.draft = b""  # The guess being entered.
        self.leg = len(self.match.results) if self.match else 0
        self.breakers = self.match.roles(self.leg)[1] if self.match else []

    def deal(self, secret: bytes = b"") -> str:
        """Start the mode's next game. Returns the scene that carries on from here."""
        rules = self.game.rules
        if self.mode == KEEPER:
            return "keeper"
        if not secret and self.mode != READER:
            match = self.match
            if match and (self.mode == PASS or (self.mode == DUEL and len(match.results) % 2)):
                # Of two sides, the one that has just broken a code holds the device and makes one.
                return "secret" if match.seats == 2 else "handoff"
            secret = rules.draw(self.rng)
        self.adopt(Game(rules, secret, self.rng.below(1000000)))
        return self.stage()

    def stage(self) -> str:
        """The scene that resumes play. None of these shows a secret."""
        if self.game.over():
            if self.match:
                return "keeper" if self.mode == KEEPER and not self.match.over() else "card"
            return "home"
        if self.mode == DUEL and self.leg % 2:
            return "watch"
        return _SCENES.get(self.mode, "play")

    def settle(self) -> None:
        """Put the game that has just ended into the match or the records."""
        game, match = self.game, self.match
        self.draft = b""
        if match:
            match.results.append(match.result(self.leg, len(game.moves), game.won()))
            if match.over():
                leaders = match.leaders()
                self.count_duel(1 if len(leaders) > 1 else 2 - 2 * leaders[0])
        elif self.mode == PUZZLE:
            grade = game.seed // 1000
            if self.puzzles[grade - 1] == game.seed:  # A replay by number does not count.
                self.records.puzzle(game)
                self.puzzles[grade - 1] = grade * 1000 + (game.seed + 1) % 1000
        elif self.mode <= SLY:
            self.records.solo(game, self.mode == SLY)

    def count_duel(self, column: int, amount: int = 1) -> None:
        """Columns 0, 1 and 2 are won, tied and lost."""
        if self.mode == DUEL:
            self.records.add(DUELS + 3 * self.settings[LEVEL] + column, amount)

    def opening(self) -> bytes:
        """What the entry row starts from: the draft, or else the previous guess."""
        return self.draft or (self.game.moves[-1][0] if self.game.moves else b"")

    def guesser(self, row: int) -> int:
        return self.breakers[row % len(self.breakers)]

    def name(self, seat: int) -> str:
        if self.mode == DUEL:
            return "You" if seat else "Robot"
        return "Nobody" if seat == NOBODY else self.names[seat] or AVATARS[seat]
