"""Makes a line plain before it is read: lower case, one spelling for each thing, no comment."""

from __future__ import annotations

import re

LETTER = "[a-zß-öø-ÿа-яёіїє]"  # Of the scripts that put spaces between words.
PICTURE = "[\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_YEAR = r"(?:19|20)\d\d"
_DAY = rf"{_YEAR}[-/.]\d\d[-/.]\d\dt?|\d\d?[-/.]\d\d?[-/.]{_YEAR}"
DATE = re.compile(rf"(?<![\d:])(?:{_DAY}|\d\d?/\d\d?/\d\d|\d\d?(?::\d\d){{1,2}})(?!(?<=\d)\d)")
_SIGNS = re.compile("[\u2010-\u2015\u2212\u2796\u2795\u2018\u2019\u201c\u201d]")
_PLAIN_SIGNS = {"\u2795": "+", "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"'}
_DECIMAL = re.compile(r"(?<![\d.])(?:(\d)(?:[.,](\d+)e\+?0?|e\+0?)(\d)|(\d+)\.00?)(?!\.?\d)")
# Not the # of "Guess #3", of a column's name, or of a spreadsheet's lost value: #REF! or ####.
_COMMENT = re.compile(
    r"""// | (?<![,;\t"#]) \# (?! \#*"?[,;] | \#*\t\S+\t | n/a | div/0! | [a-z]{3,7}[!?] )
           | (?<=[,;\t]) \#\ """,
    re.VERBOSE,
)
_ROW_MARK = re.compile(r"[^\d#]*[^\W\d] ?#(?= ?\d)|[^\w#]*#(?=\d\d?[.:)\s]\D*\d)")


def normalised(line: str) -> str:
    line = _SIGNS.sub(lambda sign: _PLAIN_SIGNS.get(sign[0], "-"), line.lower())
    line = re.sub("  +", " ", line) if "  " in line else line
    return _DECIMAL.sub(_whole, line) if "." in line or "e+" in line else line


def _whole(match: re.Match[str]) -> str:
    """1.0 as 1, and 1.234e+03 as 1234. Anything rounded or fractional stays, to be refused."""
    if match[4]:
        return match[4]
    digits, length = match[1] + (match[2] or ""), int(match[3]) + 1
    return digits[:length] if len(digits.rstrip("0")) <= length <= len(digits) else match[0]


def uncommented(line: str) -> str:
    if "#" not in line and "//" not in line:
        return line
    mark = _ROW_MARK.match(line)
    comment = _COMMENT.search(line, mark.end() if mark else 0)
    return line[: comment.start()] if comment else line
