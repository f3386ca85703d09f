"""Reads the coach's pages."""

import re


def said(player):
    """The page on show, as one line."""
    return player.read().speech


def lit(player):
    """The numbers of the lit rows."""
    return player.read().lit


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
