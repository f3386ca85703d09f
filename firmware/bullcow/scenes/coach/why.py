"""What could have been known before a guess, and why it could not win if it ignored that."""

from __future__ import annotations

from bullcow.core.game.game import Game
from bullcow.core.game.rules import spell
from bullcow.scenes.talk import Talk, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from bullcow.core.jobs import Job
    from bullcow.destination import Go
    from bullcow.scenes.scene import Task
    from bullcow.scenes.tutor import Remark

_MOST_STEPS = 3  # A longer argument is no help: the row that the guess contradicts says enough.
_FIGURES = (
    "Skill is how much a guess could expect to learn. The best gets 100.",
    "Luck is how much its answer happened to help. 50 is usual.",
)


def _look_back(game: Game, guess: bytes, proof: bytes) -> Job[tuple[list[Remark], bytes]]:
    """A stage, as in `tutor`: what to say, and a summary of what could have been known."""
    from bullcow.scenes import tutor

    yield from tutor.load_reasoner()
    from bullcow.core.reasoner.coach import refute
    from bullcow.core.reasoner.marks import marks_of
    from bullcow.core.reasoner.notes import summary

    known = summary(proof)
    remarks: list[Remark] = [("known", (game.rules, proof), (), known)]
    clash = tutor.clashing(game.moves, guess)
    if not clash:
        return remarks + [("fitted", (guess,), (), b"")], known
    refuted = yield from refute(game.rules, game.moves, proof, marks_of(guess))
    if refuted:
        mark, steps = refuted
        if len(steps) <= _MOST_STEPS:
            remarks.append(("ignored", (guess, mark), (), b""))
            return remarks + tutor.refuting(steps), known
    return remarks + clash, known


class Why(Talk):
    def enter(self, row: int, back: Go) -> None:
        played = self.session.game
        game = Game(played.rules, played.secret)
        game.moves, guess = played.moves[:row], played.moves[row][0]
        self.title, self.back = "Guess %d: %s" % (row + 1, spell(guess)), back
        self.open(game, [], self._explain(game, guess))

    def _explain(self, game: Game, guess: bytes) -> Task:
        from bullcow.scenes import tutor

        proof = yield from self.stage(tutor.prove, game.rules, game.moves)
        remarks, self.first_summary = yield from self.stage(_look_back, game, guess, proof)
        pages = yield from self.stage(tutor.tell, game.moves, remarks)
        self.add(pages + [plain(text) for text in _FIGURES])
        return None
