"""Headers, and the rows under them."""

import re

import pytest

from bullcow_host.errors import InputError
from support.clues import CLUES, read, rows


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", " | "])
@pytest.mark.parametrize("order", ["gbc", "gcb", "bgc", "bcg", "cgb", "cbg", "ngcb", "cnbg"])
def test_header_in_any_column_order(order, separator):
    names = {"g": "Guess", "b": "BULLS", "c": "cows", "n": "Turn"}
    header = separator.join(names[column] for column in order)
    body = rows(separator.join("{" + column + "}" for column in order))
    assert read(f"Friday game\n\n{header}\n{body}") == CLUES


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("| Guess | Cows | Bulls |\n|---|--:|:-:|", "| {g} | {c} | {b} |"),
        ("# guess cows bulls", "{g} {c} {b}"),
        ("Коров;Быков;№;Попытка", "{c};{b};{n};{g}"),
        ("guess,c,b", "{g},{c},{b}"),
        ("code,A,B", "{g},{b},{c}"),
        ("Result;Guess", "{b}B {c}C;{g}"),
        ("date,guess,note,cows,bulls", '2024-05-01,{g},"hm, 2 left",{c},{b}'),
        ("sep=;\nGuess;Cows;Bulls", "{g};{c},0;{b},0"),
        ("guess,cows,bulls", "{g},{b}B,{c}C"),
    ],
)
def test_other_tables(header, form):
    assert read(f"{header}\n{rows(form)}") == CLUES


@pytest.mark.parametrize(
    "row", ["1234,,1", "1234,1,", ",1,0", "1234,x,1", "1234,1,0,2", "1234,-,-", "1234,,2C"]
)
@pytest.mark.parametrize("header", ["guess,bulls,cows", "guess,white,red"])
def test_a_broken_row_of_a_table_is_never_skipped(header, row):
    with pytest.raises(InputError, match="line 3"):
        read(f"{header}\n5678,0,2\n{row}")


@pytest.mark.parametrize(
    "header",
    [
        "guess,white,red",
        "guess,white,exact",
        "| Intento | Picas | Fijas |",
        "guess,misplaced,exact",
        "guess,right digit wrong place,right digit right place",
        "Guess Wrong place Right place",
        "guess,wrong_position,right_position",
        "guess,numCows,numBulls",
        "guess,Cows (right digit),Bulls (right digit and place)",
        "Guess,B,A",
        "guess,ball,strike",
        "guess,-,+",
        "guess ⚪ 🔴",
        "guess,Pico,Fermi",
        "Число;Коровы;Быки",
        "予想,ブロー,ヒット",
        "숫자,볼,스트라이크",
        "猜测,母牛,公牛",
    ],
)
def test_headers_that_put_cows_first(solve, header):
    separator = next((mark for mark in ",;|" if mark in header), " ")
    row = separator.join(("1234", "0", "1"))
    status, out, err = solve(f"{header}\n{f'|{row}|' if separator == '|' else row}")
    assert (status, out) == solve("1234 1 0")[:2]
    assert "Warning" not in err


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("guess,correct digits,correct positions", "1234,3,1"),
        ("guess,matches,exact", "1234,3,1"),
        ("#,guess,B,S,O", "1,1234,2,1,1"),
        ("N,guess,cows,bulls,total", "1,1234,2,1,3"),
        ("guess,near,exact,correct?", "1234,2,1,no"),
        ("guess,black,white", "1234,●,○○"),
        ("guess,cows/bulls", "1234,2/1"),
        ("guess_id,guess,bulls,cows", "1567,1234,1,2"),
        ("secret,Tipp,bulls,cows", "1567,1234,1,2"),
        ("guess,black (wrong place),white (right place)", "1234,2,1"),
        ("guess cows bulls note", "1234 2 1 a good start"),
        ("guess,bulls,cows", '"1,234",1,2'),
        ("guess;bulls;cows", "1.234;1;2"),
        ("guess,bulls,cows,note", '1234,1,2,"a note\non two lines"'),
        ("guess,pegs", "1234,BWW"),
        ("guess,bulls,cows", "1234,1E+00,2E+00"),
    ],
)
def test_other_columns(header, row):
    assert read(f"{header}\n{row}") == [("1234", 1, 2)]


@pytest.mark.parametrize(
    "header",
    [
        "Versuch;Erste;Zweite",
        "Essai Un Deux",
        "guess number sequence",
        "guess match place",
        "# guess number sequence",
        "# cows first",
        "guess,cwos,bulls",
        "guess,max cows,bulls",
        "guess,bulls,cows (incl. bulls)",
        "guess,result (cows/bulls)",
        "guess,bulls,cows,bulls,cows",
        "Cows come before bulls.",
        "     Kühe Bullen",
        "W B",
        "x,y,z",
    ],
)
def test_a_header_in_unknown_words_is_refused(solve, header):
    status, out, err = solve(f"{header}\n1234 1 0")
    assert (status, out) == (2, "")
    assert re.match("bullcow: line 1: .* may be a header.*--format", err, re.S)
    assert (
        solve(f"{header}\n1234 0 1", "--format", "{guess} {cows} {bulls}")[:2]
        == (solve(f"{header}\n1234 1B 0C")[:2])
    )


@pytest.mark.parametrize("header", ["guess,cows,bulls", "Versuch,Erste,Zweite", "Tipp Kuh Stier"])
@pytest.mark.parametrize("place", [1, 2])
def test_a_header_that_is_sorted_among_its_rows_is_refused(header, place):
    lines = ["1234,0,1", "5678,2,0"]
    lines.insert(place, header)
    with pytest.raises(InputError, match=f"^line {place + 1}: .* header"):
        read("\n".join(lines))


def test_each_header_holds_until_the_next():
    text = "guess,bulls,cows\n1234,1,0\n{}\n" + rows("{g},{c},{b}", CLUES[1:])
    assert read(text.format("guess,white,red").replace("bulls,cows", "red,white")) == CLUES
    with pytest.raises(InputError, match=r"^line 3: .* may be a header"):
        read(text.format("Versuch,Erste,Zweite"))


@pytest.mark.parametrize(
    "text",
    [
        "code,try,bulls,cows\n1567,1234,1,2",
        "guess_id,bulls,cows\n1567,1,2",
        "guess bulls cows left\n1234 2 1",
        "guess,score,other\n1234,0,2",
    ],
)
def test_a_row_whose_columns_are_in_doubt_is_refused(text):
    with pytest.raises(InputError, match=r"^line 2:"):
        read(text)


def test_without_a_header_the_counts_are_never_swapped(solve):
    assert solve(rows("{g} {c} {b}")).status == 2
