"""The bytes of a clue file: encodings, line ends and size."""

import io

import pytest

from bullcow_host.solve.clue_text import LINE_LIMIT, SIZE_LIMIT
from bullcow_host.solve.clues import OTHERS_LIMIT
from support.clues import PLAIN, SOLVED, rows


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"],
)
def test_encodings_and_line_ends(solve, encoding, end):
    text = "Caf\u00e9 game\nguess\u00a0cows\u00a0bulls\n" + rows("{g} \u2013 {c} {b}")
    assert solve(text.rstrip().replace("\n", end).encode(encoding))[:2] == SOLVED
    assert "line 7:" in solve((text + "1234 1").replace("\n", end).encode(encoding)).err


def test_full_width_characters(solve):
    wide = {letter: letter + 0xFEE0 for letter in range(33, 127)}
    assert solve(rows("{g} {b}A{c}B").translate(wide))[:2] == SOLVED


def test_terminal_colours_are_dropped(solve):
    assert solve(rows("\x1b[1;32m{g}\x1b[0m {b} {c}") + "\x1a")[:2] == SOLVED


class Endless(io.RawIOBase):
    served = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        buffer[:] = b"\n" * len(buffer)
        self.served += len(buffer)
        assert self.served < 2 * SIZE_LIMIT
        return len(buffer)


def test_input_over_the_limit_is_refused_unread(solve, tmp_path):
    path = tmp_path / "large.txt"
    path.write_bytes(PLAIN.encode().ljust(SIZE_LIMIT))
    assert solve(path)[:2] == SOLVED
    path.write_bytes(PLAIN.encode().ljust(SIZE_LIMIT + 1))
    for source in (path, io.BufferedReader(Endless())):
        status, _, err = solve(source)
        assert status == 2
        assert "over 1 MB" in err


@pytest.mark.parametrize(
    ("encoding", "form"),
    [
        ("cp1251", "{g} коров: {c}, быков: {b}"),
        ("cp1252", "{g} : {c} mal placés, {b} bien placés"),
        ("mac-roman", "{g}\u00a0{b}\u2013{c}"),
        ("cp932", "{g} {c}ブロー {b}ヒット"),
        ("cp949", "{g} {c}볼 {b}스트라이크"),
        ("gbk", "{g} {c}母牛 {b}公牛"),
        ("cp950", "{g} {c}母牛 {b}公牛"),
    ],
)
def test_a_code_page_is_detected_or_asked_for(solve, encoding, form):
    data = rows(form).encode(encoding)
    assert solve(data, "--encoding", encoding)[:2] == SOLVED
    status, out, err = solve(data)
    assert (status, out) == SOLVED or (status == 2 and "--encoding" in err)


def test_a_code_page_is_detected(solve):
    assert solve(rows("{g} коров: {c}, быков: {b}").encode("cp1251"))[:2] == SOLVED


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
def test_a_garbled_header_never_swaps_the_counts(solve, encoding):
    text = "guess\u00a0cows\u00a0bulls\n1234 0 1"
    assert solve(text.encode(encoding))[:2] in [(2, ""), solve(text)[:2]]


@pytest.mark.parametrize(
    ("name", "message"), [("klingon", "is unknown"), ("hex", "is unknown"), ("ascii", "is not in")]
)
def test_a_wrong_encoding_is_refused(solve, name, message):
    status, _, err = solve("# Café\n" + PLAIN, "--encoding", name)
    assert status == 2
    assert message in err


def test_a_line_has_a_limit(solve):
    assert solve(PLAIN + "#" * LINE_LIMIT)[:2] == SOLVED
    assert "line 5 is over 1,000 characters" in solve(PLAIN + "#" * (LINE_LIMIT + 1)).err


def test_lines_that_are_no_clues_have_a_limit(solve):
    assert solve(PLAIN + "=\n" * OTHERS_LIMIT)[:2] == SOLVED
    assert "over 20,000 lines are no clues" in solve(PLAIN + "=\n" * (OTHERS_LIMIT + 1)).err
