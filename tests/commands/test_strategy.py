"""`bullcow strategy`, checked from its output alone."""

import pytest

from bullcow.core.game.rules import spell
from bullcow_host import cli
from bullcow_host.rulesets import parse_rules
from support import reference
from support.reference import code


def games(capsys, name, *options):
    """The guesses of each game, once the output has proved to be one decision tree."""
    assert cli.main(["strategy", "--rules", name, *options]) == 0
    out, err = capsys.readouterr()
    rows = [line.split(": ") for line in out.splitlines()]
    assert [secret for secret, _ in rows] == list(map(spell, reference.codes(parse_rules(name))))
    tree = {}
    played = [guesses.split() for _, guesses in rows]
    for (secret, _), guesses in zip(rows, played, strict=True):
        assert guesses.index(secret) == len(guesses) - 1
        answers = ()
        for guess in guesses:
            assert tree.setdefault(answers, guess) == guess
            answers += (reference.score(code(secret), code(guess)),)
    assert f"{sum(map(len, played))} guesses" in err
    assert f"worst case {max(map(len, played))}" in err
    return played


def test_the_seed_changes_the_play_and_not_the_total(capsys):
    first, again, other = (games(capsys, "box4", "--seed", seed) for seed in ("1", "1", "-7"))
    assert first == again != other
    assert sum(map(len, first)) == sum(map(len, other)) == 905


@pytest.mark.parametrize("seed", ["0", "41"])
@pytest.mark.parametrize(("name", "most"), [("classic", 4.98), ("classic0", 5.28)])
def test_live_search_is_close_to_the_optimum(capsys, name, most, seed):
    played = games(capsys, name, "--no-book", "--seed", seed)
    assert sum(map(len, played)) / len(played) <= most


def test_custom_rules_need_no_book(capsys):
    assert games(capsys, "3:0-5:repeats") == games(capsys, "3:0-5:repeats", "--no-book")


def test_unknown_rules_are_refused(capsys):
    assert cli.main(["strategy", "--rules", "chess"]) == 2
    assert "classic0" in capsys.readouterr().err
