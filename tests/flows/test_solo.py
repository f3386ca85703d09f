import pytest

from bullcow.core.game.rules import PRESETS, spell
from bullcow.core.records import records
from bullcow_dev.autoplay import play_out, shown_moves
from bullcow_host.simulator.script import commands as script
from support import TESTS, UNLIKE_BOARDS, reference
from support.flows import saved, secret, tap
from support.modes import follow

BOX3, BOX4, CLASSIC, CLASSIC0, PEGS = PRESETS


def miss(player, rules, count):
    hidden = secret(player)
    guesses = [code for code in map(spell, reference.codes(rules)) if code != hidden][:count]
    for code in guesses:
        player.enter(code)
    return guesses


@pytest.mark.parametrize("board", UNLIKE_BOARDS)
@pytest.mark.parametrize("rules", PRESETS, ids=lambda rules: rules.name)
def test_every_rule_set_can_be_won_on_every_board(switch_on, rules, board):
    player = switch_on("Solo", rules.name, board=board)
    hidden = secret(player)
    guesses = play_out(player, rules)
    assert guesses[-1] == hidden
    assert {"You win", hidden} <= set(player.lines())
    assert f"Found in {len(guesses)} guess" in player.text()


def test_an_illegal_or_repeated_guess_gets_its_reason_and_costs_nothing(switch_on, capsys):
    player = switch_on()
    script.run(player, (TESTS / "scripts/first-guess.txt").read_text().splitlines())
    printed = capsys.readouterr().out
    assert "No repeats: 1 is repeated" in printed and "1 1234 0B 2C" in printed
    player.press("A")
    assert player.lines()[0] == "Already tried in row 1"
    player.press("UP")
    assert player.lines()[0] == "Classic Try 2/7"


def test_the_rules_and_keys_are_on_screen(switch_on):
    text = switch_on("Solo", "Pegs").text()
    for words in ("Pegs", "1-6, may\nrepeat", "Try 1/10", "A try", "1296 left"):
        assert words in text


@pytest.mark.parametrize("found", [True, False])
def test_the_seventh_guess_decides_classic(switch_on, found):
    player = switch_on("Solo", "Classic")
    hidden = secret(player)
    miss(player, CLASSIC, 6)
    player.enter(hidden if found else "9876")
    assert {"You win" if found else "No luck", hidden} <= set(player.lines())
    page = saved(player).records.counts[2 * records.PAGE :]
    assert (page[records.PLAYED], page[records.WON]) == (1, found)


@pytest.mark.parametrize("board", UNLIKE_BOARDS)
def test_the_history_shows_seven_rows_and_pages_back_to_the_first(switch_on, board):
    player = switch_on("Solo", "Box 4", board=board)
    guesses = miss(player, BOX4, 20)
    seen = [spell(move[0]) for move in shown_moves(player)]
    assert len(seen) >= 7 and seen == guesses[-len(seen) :]
    while "older" in player.lines()[-1]:
        player.press("B")
        seen += [spell(move[0]) for move in shown_moves(player)]
    assert set(seen) == set(guesses)
    player.press("B")
    assert spell(shown_moves(player)[-1][0]) == guesses[-1]


def test_the_count_of_codes_is_right_and_optional(switch_on):
    player = switch_on("Solo", "Classic")
    miss(player, CLASSIC, 2)
    assert f" {len(reference.fitting(CLASSIC, shown_moves(player)))} left" in player.text()
    follow(player, ["START", "Settings", ("Codes left", "Off"), "B", "Resume"])
    assert len(shown_moves(player)) == 2 and "left" not in player.text()


def test_giving_up_shows_the_secret_and_is_final(switch_on):
    player = switch_on("Solo", "Pegs")
    hidden = secret(player)
    follow(player, ["START", "Give up"])
    assert {"Gave up", hidden} <= set(player.lines())
    player.press("B")
    assert "Solo" in player.text()
    assert saved(player).records.counts[4 * records.PAGE + records.PLAYED] == 1


@pytest.mark.parametrize("guesses", [0, 1])
def test_quitting_is_a_loss_once_a_guess_is_made(switch_on, guesses):
    player = switch_on("Solo", "Box 3")
    miss(player, BOX3, guesses)
    follow(player, ["START", "Quit"])
    assert saved(player).records.counts[records.PLAYED] == guesses


def test_custom_rules_refuse_too_few_digits_and_then_play(switch_on):
    player = switch_on("Solo", "Custom")
    follow(player, [("Repeats", "No"), ("Tries", "1"), ("Lowest digit", "6"), "RIGHT"])
    assert player.lines()[0] == "That leaves too few digits"
    player.choose("Start")
    assert sorted(secret(player)) == list("6789")
    player.enter(secret(player)[::-1])
    assert "Out of tries" in player.text()


def test_chips_land_one_by_one_and_any_key_skips(switch_on):
    player = switch_on("Solo", "Classic")
    player.dial(secret(player)[::-1])
    tap(player, "A", 5)
    assert shown_moves(player)[0][1] == 1
    tap(player, "SELECT")
    assert shown_moves(player)[0][1] == 4


def test_the_sly_maker_gives_the_least_helpful_answer(switch_on):
    player = switch_on()
    follow(player, ["Solo", ("Sly maker", "On"), "Classic 0-9"])
    player.enter(secret(player))
    assert "0B 1C" in player.text() and "1440 left" in player.text()


def test_the_lesson_is_won_by_following_its_advice(switch_on):
    player = switch_on("How to play")
    player.press("A", "A", "A", "A", "A")
    while "You win" not in player.text():
        advice = player.lines()[-3]
        player.enter(advice[5:8] if advice.startswith("Only") else advice[-3:])
    assert player.presses < 40
    assert not any(saved(player).records.counts[: records.OTHERS])
