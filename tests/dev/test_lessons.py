"""The lessons' generator, which must refuse whatever is untrue of an example."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bullcow.coach import lesson
from bullcow_dev.generate import lessons
from bullcow_dev.generate.claims import UntrueError
from bullcow_dev.generate.lesson_texts import LESSONS
from bullcow_dev.generate.questions import RIGHT, Ask, Lesson, check
from bullcow_host.rulesets import parse_rules

RULES = parse_rules("3:1-6")
ROWS = "436=0/0 326=1/0 156=1/1"  # The code is 125.
OUT = "Row 1 has no chips, so 4, 3 and 6 are out."
NOTED = "So 2 is in place 2."
BULL = Ask("Row 2 has one bull. Which?", "{} is the bull", {"3": "3 is out.", "2": RIGHT})


def test_the_committed_lessons_are_what_the_generator_makes():
    assert Path(lesson.FILE).read_bytes() == lessons.content(), "run 'make lessons'"


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ((OUT.replace("Row 1", "Row 2"), BULL), "'row 2 has no chips' is false"),
        ((OUT.replace("6", "5"), BULL), "'4, 3 and 5 are out' is false"),
        ((OUT, BULL, "So 2 is in place 3."), "'2 is in place 3' is false"),
        ((OUT, BULL, "So 1 is in place 1."), "not yet proved"),  # True, but row 3 is not lit.
        ((OUT, BULL, "Good."), "does not note the answer"),
        ((OUT, replace(BULL, text="Row 2 has one bull. Is it 2?"), NOTED), "does not ask"),
        ((OUT, replace(BULL, replies={"3": "6 is out.", "2": RIGHT}), NOTED), "no reply to 3"),
        ((OUT, BULL, "Row 4 has one bull."), "a row that is not there"),
        ((OUT, BULL, "Is 7 in?"), "a digit that is not there"),
        ((OUT, BULL, "I like 5."), "nothing checks its '5'"),
        ((OUT, BULL, "It has two cows."), "nothing checks its 'two'"),
        ((OUT, BULL, "Suppose 2 is in place 2. That breaks row 2."), "'breaks row 2' is false"),
        ((OUT, replace(BULL, replies={"3": RIGHT, "2": "2 is out."}), NOTED), "3 is not proved"),
        ((OUT, replace(BULL, replies={"3": "3 is in.", "2": RIGHT}), NOTED), "'3 is in' is false"),
        ((OUT, Ask("Is 3 in?", "3 is {}", {"In": "No.", "Out": RIGHT})), "show the answer"),
        ((OUT, OUT, OUT, BULL), "asks nothing soon enough"),
    ],
)
def test_a_fault_is_refused(script, complaint):
    with pytest.raises(UntrueError, match=complaint):
        check(Lesson("3:1-6", ROWS, script), RULES)


@pytest.mark.parametrize("written", LESSONS[:5], ids=lambda written: written.rows)
def test_any_numeral_that_is_off_by_one_is_refused(written):
    rules = parse_rules(written.rule_id)
    for page, text in enumerate(written.script):
        for found in re.finditer(r"\d", text) if isinstance(text, str) else ():
            wrong = text[: found.start()] + str(int(found[0]) + 1) + text[found.end() :]
            script = (*written.script[:page], wrong, *written.script[page + 1 :])
            with pytest.raises(UntrueError):
                check(replace(written, script=script), rules)
