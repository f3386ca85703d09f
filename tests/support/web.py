"""Playing the web page by ear."""

import re

from bullcow.core.game.rules import BULL, spell
from bullcow.core.jobs import finish
from bullcow.core.solver.breaker import FAIR, choose
from bullcow_dev.autoplay import digits
from bullcow_dev.browser import touch_screen

ROW = re.compile(r"Guess (\d(?: \d)+): (\d) bulls?, (\d) cows?")
SMALL_PHONE = touch_screen(375, 553)
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((part) => part.getBoundingClientRect().toJSON()).filter((box) => box.width)"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def resize(visitor, width, height):
    visitor.page.set_viewport_size({"width": width, "height": height})
    visitor.page.evaluate(TWO_FRAMES + ".then(idle)")


def moves_in(text):
    return [
        (digits(code.replace(" ", "")), int(bulls) * BULL + int(cows))
        for code, bulls, cows in ROW.findall(text)
    ]


def play_by_ear(visitor, rules):
    """Guess, from the live region alone, until the code is cracked. Returns the moves."""
    moves = []
    while not moves or moves[-1][1] != rules.places * BULL:
        guess = finish(choose(rules, moves, 0, FAIR))
        visitor.enter(spell(guess))
        answers = dict(moves_in(visitor.heard()))
        assert guess in answers, f"{spell(guess)} was not answered: {visitor.heard()}"
        moves.append((guess, answers[guess]))
    return moves
