"""Turns a clue file into lines of text."""

from __future__ import annotations

import re
import sys
import unicodedata

import chardet

from bullcow_host.errors import InputError

SIZE_LIMIT = 1 << 20
LINE_LIMIT = 1000
_NOISE = r"\x1b\[[\d;]*[mK]|\x1a\Z"  # A terminal's colours, and the Ctrl-Z that ends a DOS file.
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f]|\A\{\\rtf")
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")


def read_lines(file: str, encoding: str | None = None) -> list[str]:
    """The lines of `file`, or of standard input for "-"."""
    name = "standard input" if file == "-" else repr(file)
    try:
        data = _read(file)
    except OSError as error:
        raise InputError(
            f"cannot read {name}: {error.strerror}. Name a text file of clues, or pipe them in."
        ) from None
    if len(data) > SIZE_LIMIT:
        raise InputError(f"{name} is over 1 MB. Give only the clues of one game.")
    data = re.sub(_NOISE.encode(), b"", data)
    encoding = encoding or chardet.detect(data, max_bytes=SIZE_LIMIT)["encoding"]
    remedy = "Save the clues as CSV or text, or name their encoding with --encoding."
    try:
        text = re.sub(_NOISE, "", data.decode(encoding)) if encoding else None
    except LookupError:
        raise InputError(f"--encoding {encoding} is unknown. Try utf-8 or cp1252.") from None
    except ValueError:
        raise InputError(f"{name} is not in {encoding}.\n{remedy}") from None
    if text is None or _NOT_TEXT.search(text):
        raise InputError(f"{name} is a workbook, a document or other binary data.\n{remedy}")
    lines = _LINE_END.split(text.translate({ord(each): _plain(each) for each in set(text)}))
    for number, line in enumerate(lines, 1):
        lines[number - 1] = line = unicodedata.normalize("NFKC", line.rstrip(" "))
        if len(line) > LINE_LIMIT:
            raise InputError(
                f"line {number} is over {LINE_LIMIT:,} characters. Write one clue a line."
            )
    return lines


def _read(file: str) -> bytes:
    if file != "-":
        with open(file, "rb") as stream:
            return stream.read(SIZE_LIMIT + 1)
    if sys.stdin is None:
        raise OSError(0, "it is closed")
    if sys.stdin.isatty():
        end = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
        print(f"Type one clue a line, such as 1234 1B 2C, then {end}.", file=sys.stderr)
    return sys.stdin.buffer.read(SIZE_LIMIT + 1)


def _plain(character: str) -> str:
    """Drop invisible marks and keycaps, and give the digits of every script their usual form."""
    if unicodedata.category(character) == "Cf" or character in "\ufe0e\ufe0f\u20e3":
        return ""
    return str(int(character)) if character.isdecimal() else character
