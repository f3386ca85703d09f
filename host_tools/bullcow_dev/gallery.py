"""Renders every screen into contact sheets, and the README's animation: `make screens`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from types import ModuleType

from PIL import Image, ImageDraw

from bullcow.saves.record import FORMAT
from bullcow_dev import coach_sheets, tour
from bullcow_dev.autoplay import Moves, guess, play_out
from bullcow_dev.hasty import HastyHandheld
from bullcow_dev.layout_faults import faults
from bullcow_dev.tour.steps import CLASSIC
from bullcow_host import boards
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player

_COLUMNS, _ROWS = 5, 5
_CELL, _MARGIN = 320, 16
_SIZES = ("160x128", "240x135", "320x170", "240x240", "240x320", "320x240", "480x320")
_A_DAY = datetime(2027, 1, 1, 12)
_BROKEN_SCENE = {"bullcow/scenes/table/table.py": "raise RuntimeError"}


def _tap_until(handheld: Handheld, text: str) -> None:
    """Press A, and stop in mid-job as soon as `text` shows."""
    handheld.down("A")
    handheld.step()
    handheld.up("A")
    for _ in range(1000):
        if text in Player(handheld).text():
            return
        handheld.step()
    raise RuntimeError(f"{text!r} never showed")


def states(board: ModuleType) -> Iterator[tuple[str, Handheld]]:
    """The tour, then the states that keys alone cannot reach or stop on."""
    with HastyHandheld(board, tour.SEED, saves=tour.veteran_saves()) as handheld:
        for name in tour.tour(Player(handheld)):
            yield name, handheld
    with Handheld(board, tour.SEED, usb=True) as handheld:
        player = Player(handheld)
        player.choose("Records")
        yield "no records", handheld
        player.press("B")
        player.choose("Puzzle")
        _tap_until(handheld, "Thinking")
        yield "building a puzzle", handheld
        handheld.settle()
        yield "on USB", handheld
    with Handheld(board, tour.SEED) as handheld:
        player = Player(handheld)
        for label in ("Duel", "Easy", "Classic"):
            player.choose(label)
        player.press("START")
        player.choose("Give up")
        player.press("A")
        _tap_until(handheld, "Try 3")
        yield "device's turn", handheld
    with Handheld(board, tour.SEED, clock=lambda: _A_DAY) as handheld:
        player = Player(handheld)
        player.choose("Solo")
        player.choose("Challenge")
        yield "challenges", handheld
        player.choose("Today")
        play_out(player, CLASSIC)
        yield "the day's card", handheld
    with Handheld(board, saves=tour.save_file(b"damaged")) as handheld:
        yield "damaged save", handheld
    with Handheld(board, saves=tour.save_file(b"", FORMAT + 1)) as handheld:
        yield "newer save", handheld
    with Handheld(board, strict=False, files=_BROKEN_SCENE) as handheld:
        Player(handheld).choose("Table")
        yield "error", handheld


def contact_sheet(shots: list[tuple[str, Image.Image]]) -> Image.Image:
    zoom = max(1, _CELL // shots[0][1].width)
    width, height = (zoom * side + _MARGIN for side in shots[0][1].size)
    sheet = Image.new("RGB", (width * _COLUMNS, height * -(-len(shots) // _COLUMNS)), "#777")
    for index, (name, shot) in enumerate(shots):
        x, y = index % _COLUMNS * width + _MARGIN // 2, index // _COLUMNS * height
        ImageDraw.Draw(sheet).text((x, y + 2), name, "white")
        sheet.paste(_enlarged(shot, zoom), (x, y + _MARGIN))
    return sheet


def _enlarged(image: Image.Image, zoom: int) -> Image.Image:
    return image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)


class _Filmed(Handheld):
    """Keeps each refreshed frame, with its time."""

    def __init__(self) -> None:
        self.film: list[tuple[int, Image.Image]] = []
        self._filmed = 0
        super().__init__("pybadge", 3)

    def step(self) -> int:
        sleep = super().step()
        if self.refreshes != self._filmed:
            self._filmed = self.refreshes
            self.film.append((self.now, _enlarged(self.frame(), 3)))
        return sleep


def animation(path: Path) -> None:
    with _Filmed() as handheld:
        player = Player(handheld)
        for label in ("Solo", "Classic"):
            player.wait(1300)
            player.choose(label)
        player.wait(1300)
        moves: Moves = []
        while player.read().code:
            guess(player, CLASSIC, moves)
            player.wait(600)
        player.press("SELECT", "DOWN")
        times, frames = zip(*handheld.film, strict=True)
    lengths = [max(60, after - before) for before, after in pairwise(times)]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=[*lengths, 2500], loop=0)


def coach_picture(path: Path) -> None:
    """Three pages of one hint, side by side."""
    frames = coach_sheets.hint(boards.find("pybadge"), *coach_sheets.HINTS["suppose"])
    pages = [_enlarged(frame, 2) for frame in frames[1:4]]
    width, height = pages[0].size
    picture = Image.new("RGBA", (3 * width + 2 * _MARGIN, height))
    for index, page in enumerate(pages):
        picture.paste(page, (index * (width + _MARGIN), 0))
    picture.save(path)


def render(size: str, folder: Path) -> None:
    """Write one size's sheets, in colour and in grey, and print any fault in their layout."""
    width, height = map(int, size.split("x"))
    shots = {}
    for name, handheld in states(boards.sized(width, height)):
        shots[name] = handheld.frame().copy()
        for fault in faults(handheld.layers(), width, height):
            print(f"{size}, {name}: {fault}")
    for page, first in enumerate(range(0, len(shots), _COLUMNS * _ROWS), 1):
        sheet = contact_sheet(list(shots.items())[first : first + _COLUMNS * _ROWS])
        sheet.save(folder / f"{size}-{page}.png")
        sheet.convert("L").save(folder / f"{size}-{page}-grey.png")
    print(f"{folder}/{size}-*.png: {len(shots)} screens")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", metavar="WIDTHxHEIGHT", help="render only these")
    sizes = parser.parse_args().sizes
    folder = Path("build/screens")
    folder.mkdir(parents=True, exist_ok=True)
    for size in sizes or _SIZES:
        render(size, folder)
    if not sizes:
        animation(Path("docs/demo.gif"))
        coach_picture(Path("docs/coach.png"))


if __name__ == "__main__":
    main()
