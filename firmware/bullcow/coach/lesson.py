"""Reads a lesson of the ladder, whose pages come ready made. docs/coach.md describes the file."""

from __future__ import annotations

import struct
from array import array

from bullcow.coach.page import Page
from bullcow.core.reasoner.ladder import game_of
from bullcow.core.records.records import fields
from bullcow.core.solver.book_file import FOLDER, intact

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from bullcow.core.game.game import Game

    # Its label, and the reply to it. The right one has none.
    Answer: TypeAlias = tuple[str, Page | None]

FILE = FOLDER + "lessons.bin"
TAG = b"LSSN"


def _page(values: list[bytes]) -> Page:
    text, rows, about, found, notes, supposed = values
    page = Page(text.decode(), list(rows[1:]), list(array("H", about)), list(array("H", found)))
    page.tone, page.notes, page.supposed = rows[0], notes, supposed
    return page


def lesson(chapter: int) -> tuple[Game, list[tuple[Page, list[Answer]]]]:
    """Its example, and each page with the answers that it offers, if it asks a question.

    Raises OSError if the file is missing or damaged.
    """
    pages: list[tuple[Page, list[Answer]]] = []
    with open(FILE, "rb") as file:
        if not intact(file, TAG):
            raise OSError("lessons.bin is damaged")
        file.seek(8 + 2 * chapter)
        file.seek(struct.unpack("<H", file.read(2))[0])
        example = game_of(file.read(file.read(1)[0]), 0)
        while True:
            values = fields(file.read(file.read(1)[0]))
            if not values:
                return example, pages
            label = values.pop(0).decode()
            if label:
                pages[-1][1].append((label, _page(values) if values else None))
            else:
                pages.append((_page(values), []))
