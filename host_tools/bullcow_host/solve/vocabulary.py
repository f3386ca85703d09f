"""The words that players write. Each entry is lower-case patterns, with spaces between them."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

BULLS, COWS, MISSES, TOTAL = "bulls", "cows", "misses", "total"


class Notation(NamedTuple):
    """One way of naming the two counts, in answers and headers alike."""

    name: str
    bulls: str
    cows: str
    misses: str = ""  # Digits that are neither.
    total: str = ""  # Bulls and cows together.
    pegs: bool = True  # If not, its B is never a peg, so that BB is two bulls.
    paired: bool = False  # Applies only if some answer has both its bulls and its cows.


_GAP = r"[\s_-]?"  # What an underscore in a pattern stands for.
_PLACE, _PLACED = "(?:place|position|pos|spot|location)s?", "(?:placed|positioned|located)"
_RIGHT_PLACE = (
    f"(?:(?:well|(?:correct|right)(?:ly)?)_{_PLACED}|{_PLACED}_correctly"
    f"|(?:right|correct|exact)_{_PLACE}|in_(?:its_|their_)?{_PLACE})"
)
_WRONG_PLACE = (
    f"(?:(?:(?:wrong|bad|incorrect)(?:ly)?|mis)_{_PLACED}|{_PLACED}_(?:wrong|incorrect)(?:ly)?"
    f"|(?:wrong|incorrect|out_of)_{_PLACE})"
)
# The start of "correct but wrongly placed", which is one label.
_CORRECT_AND = (
    r"(?:correct|right)(?:,?[\s_](?:and|but|digits?|numbers?|colou?rs?|all|both|is|are|it|they"
    r"|sits?|in|at|the)){0,6},?_"
)
_MATCH, _SPANISH, _FRENCH = "(?:_match(?:es)?)?", "(?:coloc|ubic)ad[ao]s?", "plac[ée]e?s?"
_IN_PLACE = f"{_RIGHT_PLACE} exact{_MATCH} perfect bien_{_SPANISH} bien_{_FRENCH}"
_MISPLACED = f"{_WRONG_PLACE} (?:partial|near|close){_MATCH} mal_{_SPANISH} mal_{_FRENCH}"
CORRECT = "correct right match(?:es)?"
_BLACK, _WHITE = "blacks? negr[ao]s? ч[её]рн(?:ый|ых) [黑黒]", "whites? blanc[ao]s? бел(?:ый|ых) 白"
_WHITE_PEG, _YELLOW = "⚪ ⬜ ○ ◯ ◦ □", "yellows? 🟡 🟨"
_NEITHER = "⚫ ⬛ ⚪ ⬜ 🔴 🟥"
_OUT = "outs? 아웃 アウト"

PLACES = Notation(
    "exact and misplaced",
    f"{_CORRECT_AND}(?:{_RIGHT_PLACE}|{_PLACE}) {_IN_PLACE}",
    f"{_CORRECT_AND}(?:{_WRONG_PLACE}|not_(?:in_the_)?{_RIGHT_PLACE}) {_MISPLACED}",
    "wrong incorrect absent",
    f"{CORRECT} total",
)
_WORDS = (
    Notation(
        "bulls and cows",
        "bulls? b 🐂 бык(?:а|ов|и)? б toros? t ブル 公牛 황소",
        "cows? c 🐄 🐮 коров[аыи]? к vacas? v カウ [母奶]牛 암소",
    ),
    Notation("black and white", f"{_BLACK} b k ⚫ ⬛ ● ⬤ • ■", f"{_WHITE} w {_WHITE_PEG}"),
    Notation("hit and blow", "hits? h ヒット 히트", "blows? b ブロ[ーウ] 블로우?", pegs=False),
    Notation("eat and bite", "eats? e イート", "bites? b バイト", pegs=False),
    Notation(
        "strike and ball",
        "strikes? s 스트라이크 ストライク",
        "balls? b 볼 ボール",
        f"{_OUT} o",
        pegs=False,
    ),
    Notation("Fermi and Pico", "fermis? f", "pico?s? p", "bagels? nano"),
    Notation("fijas and picas", "fijas? famas? f", "picas? p toques? t"),
    Notation("muertos and heridos", "muert[ao]s? m", "herid[ao]s? h"),
    PLACES,
)
_PURE = (
    *_WORDS,
    Notation("A and B", "a", "b", pegs=False),
    Notation("red and white", "reds? roj[ao]s? r 🔴 🟥", f"{_WHITE} w {_WHITE_PEG}", "⚫ ⬛"),
    Notation("green and yellow", "greens? g 🟢 🟩", f"{_YELLOW} y", _NEITHER),
    Notation("green and white", "greens?", _WHITE, paired=True),
    Notation("tick and yellow", "✅ ✔", _YELLOW, _NEITHER, paired=True),
    Notation("bien and regular", "bien", "regular(?:es)?", "mal", paired=True),
    Notation("correct and misplaced", CORRECT, _MISPLACED, PLACES.misses, paired=True),
    Notation("plus and minus", r"\+", "-"),
    Notation("star and O", r"\*", "o", paired=True),
    Notation("X and O", "x", "o"),
    Notation("O and X", "o", "x"),
)


def _whole_words(name: str) -> str:
    entries = " ".join(getattr(notation, name) for notation in _WORDS)
    return " ".join(word for word in entries.split() if len(word) > 1)


# What a file may mix, where no one notation reads it. B is the count that its neighbour is not.
MIXED = Notation(
    "mixed labels",
    f"{_whole_words(BULLS)} a b",
    f"{_whole_words(COWS)} b c w",
    _whole_words(MISSES),
    "total",
)
NOTATIONS = (*_PURE, MIXED)
PADDING = r"- \. _ · ・ ∅ x o ▫ ❌ ✗ ×"
WHOLE_MISS = f"- ∅ ❌ bagels? nano {_OUT}"  # One of these may stand for all the places.
PEG_WORDS = f"bull cow black white red green yellow fermi pico pica fija {WHOLE_MISS}"
PEG_RUNS = "[bwx]+o* [bcx]+ [kwx]+ [rwx]+ [xo]+ [fp]+ [gyx]+"  # Initials, with no space between.

NUMBERS = (
    "zero none nothing nil not_(?:a_single|a|one)_(?:digit|number) no_(?:match(?:es)?|pegs) miss"
    " all_(?:digits_are_)?wrong"
    " (?:no|neither)_(?:bulls?_n?or_cows?|cows?_n?or_bulls?) cero nada ning[uú]n[ao]? z[ée]ro"
    " aucun rien ноль нет ничего なし 零 [无無] [没沒]有 낫싱",
    "one un[aeo]? один одна 一",
    "two dos deux дв[ае] [二两兩]",
    "three tres trois три 三",
    "four cuatro quatre четыре 四",
    "five cinco cinq пять 五",
    "six seis шесть 六",
)
ARTICLES = {"no": 0, "a": 1, "an": 1}  # Counts only before a word.
# Words that may stand among labelled counts, and change nothing.
FILLERS = (
    "and & et и but only just exactly of them it they is are sits? in at the digits? numbers?"
    " colou?rs? pegs? pieces? [个個只头頭개]"
)
# Before a guess or in a remark, these put the clue in doubt.
_HEDGES = (
    r"not never or if least most more less fewer than over under up_to min(?:imum)? max(?:imum)?"
    r" maybe perhaps probably possibly about approx\w* roughly think unsure ignore typo"
)
CHEERS = "(?:so_|very_)?(?:nice|good|great|close|lucky) wow yay hm+"
TURN_NAMES = (
    "guess(?:es)? try tries turns? rounds? attempts? code intento essai ход попытка число"
    " 予想 추측 숫자 猜[测測]"
)
ANSWER_NAMES = (
    "answer results? score feedback response reply clues? hints? pegs resultado respuesta"
    " r[ée]ponse ответ результат [結结]果 判定 결과"
)


@lru_cache(maxsize=256)
def any_of(*entries: str) -> str:
    """One regular expression for all the patterns of these entries, the longest first."""
    patterns = sorted(dict.fromkeys(" ".join(entries).split()), key=len, reverse=True)
    gapped = (re.sub(r"(?<=.)_(?!\])", lambda _: _GAP, word) for word in patterns)
    return f"(?:{'|'.join(gapped) or '(?!)'})"


@lru_cache(maxsize=4096)
def is_one_of(entry: str, word: str) -> bool:
    return bool(re.fullmatch(any_of(entry), word))


@lru_cache(maxsize=4096)
def role(notation: Notation, word: str, beside: str = "") -> str:
    """What `word` counts, or "". A word for either count takes the one that is not `beside` it."""
    names = [n for n in (BULLS, COWS, MISSES, TOTAL) if is_one_of(getattr(notation, n), word)]
    if len(names) > 1 and (other := beside and role(notation, beside)) in names:
        names.remove(other)
    return names[0] if len(names) == 1 else ""


LABEL = any_of(*(f"{row.bulls} {row.cows} {row.misses} {row.total}" for row in _PURE), PADDING)
TURN = any_of(TURN_NAMES)
HEDGE = re.compile(rf"\b{any_of(_HEDGES)}\b")
