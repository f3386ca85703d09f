"""Random games, written in every notation and read back."""

import csv
import random
import re
import shlex
import unicodedata

import pytest

from bullcow.core.game.rules import BULL, score, spell
from bullcow_host.errors import InputError
from bullcow_host.rulesets import parse_rules
from bullcow_host.solve.clues import read_clues
from bullcow_host.solve.symbols import Symbols
from bullcow_host.solve.vocabulary import NOTATIONS
from support import TESTS, reference
from support.clues import CLUES, read

SAMPLES = [
    pytest.param(table.with_name(name), arguments, result, id=name)
    for table in (TESTS / "cases" / kind / "expected.tsv" for kind in ("notations", "strict"))
    for name, arguments, result in csv.reader(table.read_text().splitlines()[1:], delimiter="\t")
]
NUMBERS = ["no", "one", "two", "three", "four", "five"]


def counts(bull, cow, between=" ", nothing=None):
    """Writes both counts; or, given a word for nothing, leaves out zeros."""

    def write(b, c, places):
        parts = [form.format(n) for form, n in ((bull, b), (cow, c)) if n or not nothing]
        return between.join(parts) or nothing

    return write


def pegs(bull, cow, nothing=None, padding="", between=""):
    def write(b, c, places):
        marks = [bull] * b + [cow] * c + [padding] * (places - b - c)
        return between.join(filter(None, marks)) or nothing

    return write


def riddle(nothing, placed, misplaced, both):
    def write(b, c, places):
        form = both if b and c else placed if b else misplaced if c else nothing
        digits = f"{NUMBERS[b + c].title()} {'digit is' if b + c == 1 else 'digits are'}"
        return form.format(digits=digits, b=NUMBERS[b], c=NUMBERS[c])

    return write


def fields(form):
    return lambda b, c, places: form.format(b=b, c=c, t=b + c, o=places - b - c)


# Each is a bull and a cow, written with both counts and with zeros left out.
COUNTED = [
    ("{} bulls", "{} cows", ", ", "nothing"),
    ("{}B", "{}C", "", "0"),
    ("Cows: {}", "Bulls: {}", " ", "none"),
    ("{} black", "{} white", " and ", "no pegs"),
    ("{} red pegs", "{} white pegs", ", ", "none"),
    ("{}R", "{}W", " ", "-"),
    ("{} exact", "{} misplaced", ", ", "nothing"),
    ("{} exact matches", "{} partial matches", "; ", "no matches"),
    ("{} in the right place", "{} in the wrong place", ", ", "all wrong"),
    ("Well placed: {}", "Misplaced: {}", ", ", "none"),
    ("{}A", "{}B", "", "0A0B"),
    ("{} Hit", "{} Blow", " ", None),
    ("Hit:{}", "Blow:{}", " ", None),
    ("{}H", "{}B", "", "0H0B"),
    ("{}EAT", "{}BITE", "-", "0EAT-0BITE"),
    ("{}E", "{}B", " ", None),
    ("{} strikes", "{} balls", " ", "OUT"),
    ("{}S", "{}B", " ", "out!"),
    ("{} Fermi", "{} Pico", ", ", "Bagels"),
    ("{} быка", "{} коровы", " и ", "ничего"),
    ("Быки: {}", "Коровы: {}", ", ", None),
    ("{}Б", "{}К", "", "0"),
    ("{} fijas", "{} picas", " y ", "nada"),
    ("{}F", "{}P", " ", "0"),
    ("{} toros", "{} vacas", ", ", "ninguno"),
    ("{} famas", "{} toques", ", ", "nada"),
    ("{} muertos", "{} heridos", " ", "nada"),
    ("{} bien", "{} regular", ", ", None),
    ("{} negras", "{} blancas", ", ", "nada"),
    ("{}ヒット", "{}ブロー", "、", "なし"),
    ("ヒット：{}", "ブロー：{}", "　", None),
    ("{}ｲｰﾄ", "{}ﾊﾞｲﾄ", "", None),
    ("{}스트라이크", "{}볼", " ", "낫싱"),
    ("{} 스트라이크", "{} 볼", ", ", "아웃"),
    ("스트라이크 {}개", "볼 {}개", ", ", "아웃"),
    ("{}公牛", "{}母牛", "，", "无"),
    ("{}头公牛", "{}头奶牛", "", "没有"),
    ("{}个黑", "{}个白", " ", "0"),
    ("{}●", "{}○", " ", "-"),
    ("⚫x{}", "⚪x{}", " ", "-"),
    ("{}×🔴", "{}×⚪", ", ", "—"),
    ("🐂 {}", "🐄 {}", " ", None),
    ("+{}", "-{}", " ", "0"),
    ("+{}", "−{}", "", "0"),
    ("+{}", "-{}", "/", "0"),
    ("{}+", "{}-", " ", "0"),
    ("{} green", "{} white", ", ", None),
]
WRITERS = {
    **{bull + cow: counts(bull, cow, gap) for bull, cow, gap, _ in COUNTED},
    **{f"{b}{c} {none}": counts(b, c, gap, none) for b, c, gap, none in COUNTED if none},
    **{
        f"pegs {marks}": pegs(*marks)
        for marks in [
            ("B", "W", "-"),
            ("B", "W", "none", "", " "),
            ("B", "W", "(none)", "", ","),
            ("b", "w", None, "."),
            ("B", "W", None, "-"),
            ("B", "W", None, "_", " "),
            ("B", "W", None, "X"),
            ("B", "C", "0"),
            ("R", "W", "--"),
            ("*", "o", None, "."),
            ("+", "-", "0"),
            ("+", "-", None, "."),
            ("●", "○", "-"),
            ("●", "○", None, "·"),
            ("•", "◦", "–", "", " "),
            ("■", "□", "-"),
            ("⚫️", "⚪️", "❌"),
            ("⚫", "⚪", None, "➖"),
            ("🔴", "⚪", None, "⚫"),
            ("🟩", "🟨", None, "⬛"),
            ("🟢", "🟡", None, "⚪"),
            ("✅", "🟡", None, "❌"),
            ("🐂", "🐄", "-"),
            ("Fermi", "Pico", "Bagels", "", " "),
            ("FERMI", "PICO", "BAGELS!", "", ", "),
            ("Fermi", "Pico", None, "Bagel", " "),
            ("F", "P", "Bagels"),
            ("black", "white", "nothing", "", " "),
        ]
    },
    **{
        form: fields(form)
        for form in [
            "[ {b}S {c}B {o}O ]",
            "{b} strike {c} ball {o} out",
            "{t} correct, {b} in place",
            "{t} digits are correct and {b} are in the right position.",
            "correct digits: {t}, correct positions: {b}",
            "{t} right, {b} of them in the right spot",
            "total {t}, exact {b}",
        ]
    },
    "riddle": riddle(
        "Nothing is correct",
        "{digits} correct and well placed",
        "{digits} correct but wrongly placed",
        "{digits} correct, {b} well placed and {c} wrongly placed",
    ),
    "riddle with a total": riddle(
        "All digits are wrong.",
        "{digits} right and in the right place.",
        "{digits} right, but not in the right place.",
        "{digits} right, but only {b} is in its place.",
    ),
    "riddle with none in place": riddle(
        "None of the digits are correct",
        "{digits} correct and correctly placed",
        "{digits} correct but none is in the correct position",
        "{digits} correct; {b} of them is in the correct position",
    ),
}
LAYOUTS = [
    "{g} {a}",
    "{g}: {a}",
    "{g} - {a}",
    "{g} -> {a}",
    "{g}\t{a}",
    "{n}. {g} → {a}",
    "{n}) {g} = {a}",
    "| {n} | {g} | {a} |",
    '{g},"{a}"',
    "Guess #{n}: {g} ({a})",
    "Guess: {spaced}, Result: {a}",
    "{spaced} | {a}",
    "{g}：{a}",
    "Your guess? {g}\n{a}",
    "Guess #{n}:\n> {g}\n{a}\n",
    "Turn {n}/10\nEnter 4 digits (1-9): {g}\nResult: {a}\n9 guesses left",
    "숫자를 입력해주세요 : {g}\n{a}",
    "第{n}次：{g} {a}",
    "Попытка {n}: {g} — {a}",
]


def game(draw):
    """Rules, and clues that show both a bull and a cow, as a file must to name its notation."""
    name = draw.choice(["classic", "classic0", "pegs", "3:0-9", "5:1-7"])
    codes = reference.codes(parse_rules(name))
    secret = draw.choice([code for code in draw.sample(codes, 30) if len(set(code)) > 2])
    clues = []
    while len(clues) < 4 or not any(b and c and b != c for _, b, c in clues):
        clues = clues[-3:]
        guess = draw.choice(codes)
        clues.append((spell(guess), *divmod(score(secret, guess), BULL)))
    return name, clues


@pytest.mark.parametrize("style", WRITERS)
def test_random_games_are_read_back(style, read_file):
    draw = random.Random(style)
    for layout in LAYOUTS:
        rules, clues = game(draw)
        lines = []
        for n, (guess, b, c) in enumerate(clues, 1):
            counts = (c, b) if style.startswith("Cows") else (b, c)
            answer = WRITERS[style](*counts, len(guess))
            lines.append(layout.format(n=n, g=guess, spaced=" ".join(guess), a=answer))
        text = "\n".join(lines)
        if not re.search(r"\d [-—] [+-]$", text, re.M) or "+" not in style:  # Or it is refused.
            assert read_file(text, rules) == clues, text


def test_the_games_cover_every_notation():
    said, rules = "", parse_rules("classic")
    for write in WRITERS.values():
        lines = [f"{g}: {write(b, c, 4)}".replace("\ufe0f", "") for g, b, c in CLUES]
        lines = [unicodedata.normalize("NFKC", line) for line in lines]
        said += f"Notation: {read_clues(lines, rules, Symbols(rules)).notation}"
    unseen = [row.name for row in NOTATIONS if f"Notation: {row.name} (" not in said]
    assert unseen == ["correct and misplaced", "X and O", "O and X", "mixed labels"]  # See below.


@pytest.mark.parametrize(("path", "arguments", "result"), SAMPLES)
def test_samples(solve, path, arguments, result):
    status, out, err = solve(path, *shlex.split(arguments))
    if status:
        assert (status, out, result.split()[0]) == (2, "", "refused")
        assert re.match(r"bullcow: line \d+: .*--format", err, re.S)
    else:
        assert out.split() == result.removeprefix("refused or ").split()
        assert err.startswith("Notation: ")


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("1234 1B\n5678 2C", [(1, 0), (0, 2)]),
        ("1234 1A\n5678 2B", [(1, 0), (0, 2)]),
        ("5678 2B\n1234 1S", [(0, 2), (1, 0)]),
        ("1234 [  ]\n5678 [BW]", [(0, 0), (1, 1)]),
        ("1234 -\n5678 BW", [(0, 0), (1, 1)]),
        ("1234 -\n5678 +-", [(0, 1), (1, 1)]),
        ("1234 1B 0C\n5678 two cows\n2579 0 4\n9257 1A3B", [(1, 0), (0, 2), (0, 4), (1, 3)]),
        ("1234 1 correct, 2 misplaced", [(1, 2)]),
        ("1234 B\n5678 BB", [(1, 0), (2, 0)]),
        ("1234: - -\n5678 - +-", [(0, 2), (1, 1)]),
        ("1234 1 bien placé, 2 mal placés\n5678 un mal place", [(1, 2), (0, 1)]),
        ("1234 1 exact, 2 white\n5678 1 hit", [(1, 2), (1, 0)]),
        ("1234 1 black 0 cows\n5678 0A 2C", [(1, 0), (0, 2)]),
    ],
)
def test_the_file_settles_what_a_mark_means(text, answers):
    assert [clue[1:] for clue in read(text)] == answers


@pytest.mark.parametrize(
    "text",
    [
        "1234 -",
        "1234 1B",
        "1234 OXX",
        "1234 ⬛⬛⬛⬛",
        "1234 2 correct, 1 misplaced",
        "1234 0 bulls",
        "1234 B..",
        "1234 ...",
        "1234 - -\n5678 - +-",
        "1234 1B 2R",
        "1234 0\n5678 1 2",
        "1234 -2\n5678 1 2",
        "1234 - +\n5678 +-",
        "1234 BR\n5678 BW",
        "1234 1S 1B 1O",
        "1234 2 correct",
        "1234 Two digits are correct\n5678 One digit is correct but wrongly placed",
        "1234 Three digits are correct, one well placed and one wrongly placed",
        "1234 1 in place, 2 correct",
        "1234 One digit is never in the right place",
        "1234 1 black 2 red",
        "7295 ✅\n1234 1 0",
    ],
)
def test_what_the_file_leaves_open_is_refused(text):
    with pytest.raises(InputError, match=r"^line 1:"):
        read(text)


@pytest.mark.parametrize(("bull", "cow"), ["XO", "OX"])
def test_of_two_readings_the_one_that_alone_leaves_a_code_is_taken(solve, bull, cow):
    status, out, err = solve("".join(f"{guess} {bull * b}{cow * c}\n" for guess, b, c in CLUES))
    assert (status, out) == (0, "7295\n")
    assert "only 1B 0C leaves a code" in err


@pytest.mark.parametrize(
    "text",
    [
        "O = right place\n1234 OXX",
        "O = right place, X wrong place\n1234 OXX",
        "White = right place, blck = wrong place\n1234 BWW",
        "White = right place\n1234 BWW",
        "O = richtig, X = falsch\n1234 OXX",
        "B = richtig, W = falsch\n1234 BWW",
        "A cow is a digit in the right place\n1234 1 bull 2 cows",
        "/ = bull, - = cow\n1234 /--",
        "O = bull, X = cow, O = cow\n1234 OXX",
    ],
)
def test_a_legend_that_is_not_understood_in_full_is_refused(text):
    with pytest.raises(InputError, match=r"^line 1: the legend"):
        read(text)


@pytest.mark.parametrize(
    ("legend", "bull", "cow"),
    [
        ("O = right place, X = wrong place", "O", "X"),
        ("# Legend: * = bull, ? = cow", "*", "?"),
        ("Right place: white, wrong place: black", "W", "B"),
        ("H = bull, N = cow", "H", "N"),
        ("○: exact\n●: misplaced", "○", "●"),
        ("White pegs for the right place, and black pegs for the wrong place", "W", "B"),
        ("B = black (right colour, right place), W = white (right colour, wrong place)", "B", "W"),
        ("Black = 1 digit in the right place\nWhite = 1 digit in the wrong place", "B", "W"),
    ],
)
def test_a_legend_says_what_the_marks_mean(legend, bull, cow):
    body = "".join(f"{guess} {bull * b}{cow * c}\n" for guess, b, c in CLUES)
    assert read(f"{legend}\n{body}") == CLUES


@pytest.mark.parametrize(
    "text",
    [
        "1234 BW\n5678\n1243 WW",
        "1. 1234 | ●○\n2. 5678 |\n3. 1243 | ○○",
        "1234 [+-  ]\n5678 [    ]\n1243 [--  ]",
        "guess,pegs\n1234,BW\n5678,\n1243,WW",
        "guess,white,black\n1234,○,●\n5678,,\n1243,○○,",
        "Guess? 1234\n+-\nGuess? 5678\n\nGuess? 1243\n--",
    ],
)
def test_a_guess_with_no_pegs_is_a_miss_and_is_pointed_out(solve, text):
    assert read(text, "classic0") == [("1234", 1, 1), ("5678", 0, 0), ("1243", 0, 2)]
    assert "is read as 0B 0C, as it has no pegs" in solve(text, "--rules", "classic0").err


@pytest.mark.parametrize("end", ["\n1243 WW..", "\n4689 -", "\n1243 WW\n4689 none", ""])
def test_but_not_where_a_miss_would_have_been_written_or_the_answer_is_yet_to_come(end):
    with pytest.raises(InputError, match="line 2: '5678' has no answer"):
        read(f"1234 BW\n5678{end}")
