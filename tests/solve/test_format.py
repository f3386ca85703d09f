"""Layouts that the user describes with --format."""

import pytest

from support.clues import PLAIN, SOLVED, rows


@pytest.mark.parametrize(
    ("template", "form"),
    [
        ("{guess} {bulls}{cows}", "{g} {b}{c}"),
        ("{guess}{cows}{bulls}", "{g}{c}{b}"),
        ("{bulls}/{cows} for {guess}", "  {b}/{c}   FOR\t{g}  # A comment"),
        ("{},{guess},{},{cows},{bulls}", "156{n},{g},4321,{c}.0,{b}"),
        ("{} {guess} {} {cows} {bulls}", "156{n} {g} 4321 {c} {b}"),
        (
            "{}: {guess} {cows} Kühe {bulls} Bullen {}",
            "Zug {n}: {d[0]} {d[1]} {d[2]} {d[3]} {c} Kühe {b} Bullen",
        ),
        ("{guess} {bulls} right, {cows} near{}", "{g} {B} right, {c} near (84 left)"),
        ("#{} {{{guess}}} {bulls}+{cows}", "#{n} {{{g}}} {b}+{c}"),
        (r"{guess}\t{}\t{bulls}\t{cows}", "{g}\t\t{b}\t{c}"),
        (r"Try {} is {guess}\nReply? {bulls} {cows}", "Try {n} is {g}\n\nReply? {b} {c}\nHmm"),
        ("{cows}\n{bulls}\n{guess}", "{c}\n{b}\n{g}"),
    ],
)
def test_layouts(solve, template, form):
    text = "Friday 2024-05-03\n" + rows(form).replace(" no ", " zero ")
    assert solve(text, "--format", template, "--next") == (*SOLVED, "")


@pytest.mark.parametrize("fields", ["{total} {bulls}", "{total} {cows}", "{total} {bulls} {cows}"])
def test_a_total_and_either_count_give_the_other(solve, fields):
    answer = fields.format(total=3, bulls=1, cows=2)
    assert solve(f"1234 {answer}", "--format", "{guess} " + fields).out == solve("1234 1 2").out


def test_guesses_may_be_in_symbols(solve):
    options = "--rules", "pegs", "--symbols", "RGBYOP", "--format", "{guess}={bulls}{cows}"
    assert solve("rgby=40", *options).out == "RGBY\n"


@pytest.mark.parametrize("line", ["1567 1 x", "1567 12", "1567 -1 0", "1567 1 0 2", "1 5 6 7"])
def test_another_line_with_a_code_is_passed_over_with_a_warning(solve, line):
    status, out, err = solve(PLAIN + line, "--format", "{guess} {bulls} {cows}", "--next")
    assert (status, out) == SOLVED
    assert err.startswith(f"Warning: line 5: {line!r} is passed over")


def test_a_guess_whose_answer_is_missing_does_not_take_the_next(solve):
    text = "Try 1567\n" + rows("Try {g}\n{b} {c}") + "Try 1568"
    status, out, err = solve(text, "--format", r"Try {guess}\n{bulls} {cows}")
    assert (status, out, err.count("Warning")) == (*SOLVED, 2)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("", "lacks a field"),
        ("{guess} {bulls}", "lacks a field"),
        ("{bulls} {cows} {total}", "lacks a field"),
        ("{guess} {bulls} {cows} {cows}", "has one twice"),
        ("{guess} {bull} {cows}", "unknown field {bull}"),
        ("{guess} {bulls:d} {cows}", "unknown field {bulls:d}"),
        ("{guess} {bulls} {cows", "a brace with no partner"),
        ("{guess},{bulls},{cows}", "no line matches --format '{guess},{bulls},{cows}'"),
        ("{guess} {total} {bulls}", "line 2: the counts do not add up"),
    ],
)
def test_a_template_that_cannot_work_is_explained(solve, template, message):
    status, out, err = solve(PLAIN, "--format", template)
    assert (status, out) == (2, "")
    assert message in err
