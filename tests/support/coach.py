"""Reads the coach's pages."""

import re

from bullcow.ui.paint import theme


def said(player):
    """The page on show, as one line. Its panel is the last one above the legend."""
    reading = player.read()
    panel = sorted((box for box in reading.boxes if box.ink == theme.PANEL), key=lambda b: b.top)[
        -2
    ]
    words = sorted((item for item in reading.items if panel.holds(item)), key=lambda item: item.top)
    return " ".join(item.text for item in words)


def lit(player):
    """The numbers of the lit rows."""
    items = player.read().items
    return [int(item.text) for item in items if item.ink == theme.GOLD and item.text.isdigit()]


def offer(player):
    """What A does."""
    return re.match(r"A (\w+)", player.lines()[-1])[1]


def read_on(player):
    """The pages from here to the last, which stays on show."""
    pages = [said(player)]
    while offer(player) == "next":
        player.press("A")
        pages.append(said(player))
    return pages
