"""Renders hints and reviews page by page: `python -m bullcow_dev.coach_sheets DIR`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from PIL import Image

from bullcow.core.game.game import Game
from bullcow.core.game.rules import Rules
from bullcow.core.reasoner import pencil
from bullcow.core.reasoner.marks import at, has, opposite
from bullcow.core.rng import Rng
from bullcow.saves.encode import encode
from bullcow.session import Session
from bullcow_dev.tour import save_file
from bullcow_dev.tour.steps import CLASSIC
from bullcow_host import boards
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player

# Each one's secret and guesses, and the marks in the notes.
HINTS: dict[str, tuple[str, list[int]]] = {
    "one-row": ("2549 1837 6954", []),
    "compare": ("2938 8924 1294", []),
    "add-up": ("9183 6453 6172", []),
    "suppose": ("3274 1943 2159 4635", []),
    "wrong-mark": ("2396 4985 3192 2793", [opposite(has(6))]),
    "hunches": ("1938 1234 5678 1259", [opposite(has(2)), at(8, 3)]),
    "many-codes": ("2567 2896 6847 2643", []),
    "few-codes": ("2396 4985 3192 2793", []),
}
REVIEWS = {
    "careless": "4516 1234 1243 2156 2365 4516",
    "near-miss": "9372 1234 2356 2167 7328 3972 9372",
}
_ACROSS, _GAP, _LEAST_WIDTH = 3, 12, 320


def _code(text: str) -> bytes:
    return bytes(map(int, text))


def position(board: ModuleType, rules: Rules, codes: list[str], marks: list[int]) -> Handheld:
    """A handheld with a solo game under way: its secret, and then its guesses."""
    session = Session(Rng(0))
    session.begin("solo", rules)
    session.adopt(game := Game(rules, _code(codes[0])))
    for guess in codes[1:]:
        game.play(_code(guess))
    if marks:
        pencil.write(game, marks)
    return Handheld(board, 0, saves=save_file(encode(session)))


def _pages(player: Player) -> Iterator[Image.Image]:
    yield player.handheld.frame()
    while any(label == "next" for label, _, _ in player.read().targets):
        player.press("A")
        yield player.handheld.frame()


def hint(
    board: ModuleType, codes: str, marks: list[int], rules: Rules = CLASSIC
) -> list[Image.Image]:
    with position(board, rules, codes.split(), marks) as handheld:
        player = Player(handheld)
        player.press("SELECT", "SELECT", "A")
        return list(_pages(player))


def review(board: ModuleType, codes: str, rules: Rules = CLASSIC) -> list[Image.Image]:
    """As it opens, then the pages of that guess's why, then each of its other lines."""
    *opening, last = codes.split()
    with position(board, rules, opening, []) as handheld:
        player = Player(handheld)
        player.enter(last)
        player.press("SELECT")
        frames = [handheld.frame()]
        player.press("A")
        frames += _pages(player)
        player.press("B")
        for _ in opening:
            player.press("DOWN")
            frames.append(handheld.frame())
        return frames


def sheet(frames: list[Image.Image]) -> Image.Image:
    """In reading order."""
    zoom = 2 if frames[0].width < _LEAST_WIDTH else 1
    width, height = zoom * frames[0].width, zoom * frames[0].height
    across, down = min(_ACROSS, len(frames)), -(-len(frames) // _ACROSS)
    whole = Image.new("RGB", (across * (width + _GAP), down * (height + _GAP)), "gray")
    for index, frame in enumerate(frames):
        corner = index % _ACROSS * (width + _GAP), index // _ACROSS * (height + _GAP)
        whole.paste(frame.resize((width, height), Image.Resampling.NEAREST), corner)
    return whole


def main() -> None:
    parser = argparse.ArgumentParser(description="Render hints and reviews, page by page.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--board", default="pybadge")
    options = parser.parse_args()
    board = boards.find(options.board)
    options.folder.mkdir(parents=True, exist_ok=True)
    for number, (name, (codes, marks)) in enumerate(HINTS.items(), 1):
        sheet(hint(board, codes, marks)).save(options.folder / f"hint-{number}-{name}.png")
    for number, (name, codes) in enumerate(REVIEWS.items(), 1):
        sheet(review(board, codes)).save(options.folder / f"review-{number}-{name}.png")


if __name__ == "__main__":
    main()
