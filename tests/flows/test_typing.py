"""Typing does what it shows, wherever a number or a name is entered."""

import pytest

from support.flows import saved, tap


def keys(player, text):
    """Digits are typed. "<" and ">" are Left and Right, "^" is Up, and "-" is Erase."""
    for sign in text:
        key = {"<": "LEFT", ">": "RIGHT", "^": "UP", "-": "ERASE"}.get(sign)
        player.press(key) if key else player.type(sign)
    return player.read()


@pytest.mark.parametrize(
    ("typed", "code", "place"),
    [
        ("43", "43__", 2),
        ("5678----", "____", 0),
        ("5678-----", "____", 0),
        ("5678-9", "5679", 3),
        ("56789", "5678", 3),
        ("56<789", "5789", 3),
        (">>9", "1294", 3),
        ("-", "123_", 3),
        ("506", "56__", 2),
        ("56^", "561_", 2),
    ],
)
def test_the_wheels_show_what_was_typed(switch_on, typed, code, place):
    screen = keys(switch_on("Solo", "Classic"), typed)
    assert (screen.code, screen.place) == (code, place)
    assert "Repeat" not in screen.lines[-2]


def test_what_shows_is_played_at_the_first_press(switch_on):
    player = switch_on("Solo", "Classic")
    keys(player, "56<789")
    player.press("A")
    keys(player, "1234")
    player.press("A")
    assert [guess for guess, _ in saved(player).game.moves] == [b"\5\7\10\11", b"\1\2\3\4"]


@pytest.mark.parametrize("typed", ["5678----", "567", "-"])
def test_an_incomplete_code_is_never_played(switch_on, typed):
    player = switch_on("Solo", "Classic")
    keys(player, typed)
    player.press("A", "A", "A")
    assert player.read().notice == "A digit is missing" and not saved(player).game.moves


def test_a_half_typed_code_outlasts_a_look_at_the_notes(switch_on):
    player = switch_on("Solo", "Classic")
    keys(player, "56")
    player.press("SELECT", "B")
    assert keys(player, "78").code == "5678"


def test_mind_reader_types_under_the_cursor(switch_on):
    player = switch_on("Mind reader", "Classic")
    assert keys(player, ">2").code == "02"
    assert keys(player, "<31").code == "31"
    player.press("A")
    assert player.read().notice == "No code gives that answer"
    assert keys(player, "-").code == "3_"
    player.press("A")
    assert not saved(player).game.moves
    assert keys(player, "^").code == "30"
    player.press("A")
    assert [answer for _, answer in saved(player).game.moves] == [3 * 8]


@pytest.mark.parametrize(
    ("typed", "results"),
    [("7", [7]), ("12", [12]), ("123", [12]), ("12-", [1]), ("7^", [8]), ("7-", []), ("99", [])],
)
def test_the_scorekeeper_records_what_was_typed(switch_on, typed, results):
    player = switch_on("Table", "Scorekeeper", "Start")
    keys(player, typed)
    player.press("A")
    assert list(saved(player).match.results) == results


@pytest.mark.parametrize(
    ("typed", "name"), [("bob", "BOB"), ("maxines", "MAXINE"), ("abc-d", "ABD")]
)
def test_a_name_is_typed_as_a_code_is(switch_on, typed, name):
    player = switch_on("Table", "Scorekeeper", "Seat 1")
    keys(player, typed)
    player.press("A")
    assert f"Seat 1 {name}" in player.lines()


def double_tap(player):
    tap(player, "A")
    player.handheld.advance(250)
    player.press("A")


def test_a_double_tap_records_nothing_for_the_next_player(switch_on):
    player = switch_on("Table", "Scorekeeper", "Start")
    double_tap(player)
    assert len(saved(player).match.results) == 1


def test_a_double_tap_answers_no_unseen_guess(switch_on):
    player = switch_on("Mind reader", "Classic")
    double_tap(player)
    assert len(saved(player).game.moves) == 1


def test_a_double_tap_skips_no_wrong_row(switch_on):
    player = switch_on("Mind reader", "Box 3")
    while player.read().title == "Mind reader":
        player.enter("20" if len(saved(player).game.moves) % 2 else "00")
    player.dial("123")
    before = saved(player).game.moves
    double_tap(player)
    assert player.read().title.endswith("was wrong") and saved(player).game.moves == before
