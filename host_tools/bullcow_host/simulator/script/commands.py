"""Runs simulator scripts: one command a line, each done before the next is read."""

from __future__ import annotations

import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import date

import chardet

from bullcow_host.errors import CommandError, InputError
from bullcow_host.simulator.script.player import ERASE, KEYS, Player

USAGE = {
    "press": "press KEY...",
    "hold": "hold KEY MS",
    "wait": "wait MS",
    "choose": "choose TEXT",
    "enter": "enter DIGITS",
    "type": "type TEXT",
    "tap": "tap TEXT",
    "text": "text",
    "shot": "shot FILE.png",
    "power": "power",
    "plug": "plug",
    "unplug": "unplug",
    "date": "date YYYY-MM-DD",
}
_LONGEST_LINE = 65536
_SAMPLE = 200_000  # The bytes of a file that its encoding is told from.
_LONGEST_WAIT = 3_600_000
_YEARS = range(2021, 2100)  # The game takes an earlier year for a clock that nobody has set.
_COMMENT = re.compile(r"^\s*#.*|\s#(?![0-9]).*")  # A label such as "Puzzle #3" is no comment.
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f\ufffd]")


@contextmanager
def opened(file: str) -> Iterator[Iterator[str]]:
    """The lines of a file, or of standard input for "-", each as soon as it arrives."""
    try:
        if file == "-" and sys.stdin is None:
            raise OSError(0, "standard input is closed")
        source = sys.stdin.fileno() if file == "-" else file
        stream = io.BufferedReader(io.FileIO(source, closefd=file != "-"), _SAMPLE)
    except OSError as error:
        raise InputError(
            f"cannot read the script {file!r}: {error.strerror}. Name a text file, or - for stdin."
        ) from None
    with stream:
        # A pipe's lines are obeyed as they come, so there is nothing to tell its encoding from.
        encoding = chardet.detect(stream.peek())["encoding"] if stream.seekable() else "utf-8-sig"
        if not encoding:
            raise InputError(f"the script {file!r} is not text. Save it as UTF-8.")
        with io.TextIOWrapper(stream, encoding, "replace") as text:
            yield iter(lambda: text.readline(_LONGEST_LINE + 1), "")


def run(player: Player, lines: Iterable[str]) -> None:
    for number, line in enumerate(lines, 1):
        try:
            _obey(player, line)
        except CommandError as error:
            kind = InputError if isinstance(error, InputError) else CommandError
            raise kind(f"script line {number}: {error}") from error
        sys.stdout.flush()


def _obey(player: Player, line: str) -> None:
    if len(line) > _LONGEST_LINE:
        raise InputError("the line is too long. Write one command a line.")
    line = _COMMENT.sub("", line).strip()
    if _BINARY.search(line):
        raise InputError("this is not text. Save the script as UTF-8.")
    if not line:
        return
    name, *words = line.split()
    rest = line[len(name) :].strip()
    match name.lower(), words:
        case "press", [_, *_]:
            player.press(*(_key(word, ERASE) for word in words))
        case "hold", [key, ms]:
            player.hold(_key(key), _milliseconds(ms))
        case "wait", [ms]:
            player.wait(_milliseconds(ms))
        case "choose", [_, *_]:
            player.choose(rest)
        case "enter", [code] if re.fullmatch("[0-9]+", code):
            player.enter(code)
        case "type", [_, *_]:
            if not re.fullmatch("[0-9A-Za-z]+", rest):
                raise InputError(f"cannot type {_quote(rest)}. Give letters and digits, unspaced.")
            player.type(rest.lower())  # The game holds a capital back, as a program may send it.
        case "tap", [x, y] if re.fullmatch("[0-9]{1,9} [0-9]{1,9}", f"{x} {y}"):
            player.tap_at(int(x), int(y))
        case "tap", [_, *_]:
            player.tap(rest)
        case "text", []:
            print(player.text())
        case "shot", [_, *_] if rest.lower().endswith(".png"):
            _shot(player, rest)
        case "power", []:
            player.power()
        case ((("plug" | "unplug") as way), []):
            player.plug(way == "plug")
        case "date", [day] if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", day):
            player.handheld.set_date(_date(day))
        case known, _ if known in USAGE:
            raise InputError(f"cannot understand {_quote(line)}. Write '{USAGE[known]}'.")
        case _:
            raise InputError(f"unknown command {_quote(name)}. Use one of {', '.join(USAGE)}.")


def _quote(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:40] + "...")


def _key(word: str, *others: str) -> str:
    if word.upper() not in (known := (*KEYS, *others)):
        raise InputError(f"unknown key {_quote(word)}. Use one of {' '.join(known)}.")
    return word.upper()


def _milliseconds(word: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", word) or int(word) > _LONGEST_WAIT:
        raise InputError(f"bad time {_quote(word)}. Give milliseconds, 0 to {_LONGEST_WAIT}.")
    return int(word)


def _date(word: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(word)).year in _YEARS:
            return day
    raise InputError(f"bad date {_quote(word)}. Give a real day of {_YEARS[0]} to {_YEARS[-1]}.")


def _shot(player: Player, path: str) -> None:
    try:
        player.shot(path)
    except OSError as error:
        raise CommandError(
            f"cannot save {path!r}: {error.strerror}. Name a file in a folder that you can write."
        ) from None
