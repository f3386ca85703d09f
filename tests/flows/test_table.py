import pytest

from bullcow.core.game.rules import score
from bullcow.session import AVATARS
from bullcow.ui.paint import theme
from bullcow_dev.autoplay import digits
from bullcow_host.simulator.script import commands as script
from support import TESTS, UNLIKE_BOARDS
from support.flows import marks, saved, secret
from support.modes import follow

SCORECARD = TESTS / "scripts/printed-scorecard.txt"


def table(switch_on, way, *settings, **options):
    player = switch_on("Table", way, **options)
    follow(player, [*settings, "Start"])
    return player


@pytest.mark.parametrize(("seed", "board"), list(enumerate(UNLIKE_BOARDS)))
def test_the_printed_scorecard(switch_on, seed, board):
    player = switch_on(seed=seed, board=board)
    script.run(player, SCORECARD.read_text().splitlines())
    assert player.lines()[:5] == ["Winner: Star Fewest wins", "Star", "23", "Fish", "25"]


def test_a_secret_is_entered_in_silence_and_then_never_shown(switch_on):
    player = table(switch_on, "Pass and play", ("Rules", "Classic"))
    handheld = player.handheld
    heard = len(handheld.tones)
    player.enter("7775")
    assert "No repeats" in player.text()
    player.enter("7295")
    assert len(handheld.tones) == heard and not any(map(any, handheld.leds))
    assert player.lines()[1:3] == ["Pass the device to", "Fish"]
    for key in ("A", "SELECT", "B", "START", "DOWN", "A", "A"):
        player.press(key)
        assert "7295" not in player.text()
    assert player.entry().code == "1234"


def test_the_secret_starts_from_random_digits(switch_on):
    players = [table(switch_on, "Pass and play", ("Rules", "Pegs"), seed=n) for n in range(3)]
    for player in players:
        player.press("RIGHT")
    starts = [player.entry().code for player in players]
    players[0].press("SELECT")
    assert len({*starts, players[0].entry().code}) == 4


def test_four_players_rotate_through_eight_rounds(switch_on):
    player = table(switch_on, "Pass and play", ("Players", "4"))
    assert player.lines()[0] == "Who is oldest?"
    player.choose("Tree")
    wins = [0] * 4
    for number in range(8):
        maker = number % 4
        order = [seat % 4 for seat in range(number + 2, number + 6) if seat % 4 != maker]
        assert player.lines()[1:3] == ["Pass the device to", AVATARS[maker]]
        player.press("A")
        player.enter("321")
        assert AVATARS[order[0]] in player.lines()
        player.press("A")
        misses = ["111", "222", "333", "123"][: number % 5]
        for row, code in enumerate(misses):
            player.enter(code)
            assert f"{AVATARS[order[row % 3]]} {code} " in player.text()
        winner = order[len(misses) % 3]
        assert player.lines()[0].startswith(AVATARS[winner])
        player.enter("321")
        assert f"{AVATARS[winner]} wins the round" in player.lines()
        wins[winner] += 1
        player.press("A", *["A"] * (number == 7))
        assert player.lines()[1:6] == ["1 2 3 4 5 6 7 8"] + [
            f"{AVATARS[seat]} {wins[seat]}" for seat in range(4)
        ]
        player.press(*["A"] * (number < 7))
    assert player.lines()[0] == f"Winner: {AVATARS[wins.index(max(wins))]} Most wins"


def test_the_code_maker_answers_large_on_the_leds_and_in_sound(switch_on):
    player = table(switch_on, "Code-maker", ("Players", "3"), ("Rules", "Classic"))
    player.press("A")
    hidden = secret(player)
    spare = min(set("123456789") - set(hidden))
    player.dial(hidden[0] + hidden[2] + hidden[1] + spare)
    heard = len(player.handheld.tones)
    player.press("A")
    tried = player.entry().code
    assert player.lines()[:3] == ["Star to try R1 Try 2/7", f"Tree: {tried}", "1 BULL 2 COWS"]
    assert max(mark.height for mark in marks(player) if mark.sheet == theme.NUMERALS) == 48
    bull, cow, other_cow, *dark = player.handheld.leds
    assert bull != cow == other_cow and any(cow) and not any(map(any, dark))
    notes = [hertz for hertz, _ in player.handheld.tones[heard:]]
    assert notes[:2] != notes[2:4] == notes[4:]
    player.press("B")
    assert "1B 2C" in player.text()


def test_playing_together_needs_no_seats(switch_on):
    player = switch_on("Table", "Play together", "Box 3", seed=2)
    assert "Guess 1" in player.text()
    bulls = score(digits(secret(player)), digits("111")) // 8
    player.enter("111")
    assert f"{bulls} BULL" in player.text() and "Guess 2" in player.text()
    follow(player, ["START", "Quit", "Table", "Play together", "Pegs", "START", "Quit"])
    follow(player, ["Table", "Play together", "A"])
    assert player.lines()[0].startswith("Pegs")


def test_giving_up_scores_10_and_a_tie_offers_a_decider(switch_on):
    player = table(switch_on, "Code-maker", ("Rounds", "1"))
    for name in ("Fish", "Star"):
        follow(player, ["START", "Give up"])
        assert f"{name} scores 10" in player.lines()
        player.press("A")
    assert "The win is shared" in player.lines()
    player.press("A", "A")
    player.enter(secret(player))
    follow(player, ["A", "START", "Give up", "A", "A"])
    assert player.lines()[:5] == ["Winner: Star Fewest wins", "Star", "11", "Fish", "20"]


def test_the_scorekeeper_lets_an_entry_be_corrected(switch_on):
    player = table(switch_on, "Scorekeeper", ("Rounds", "2"))
    assert player.lines()[1:3] == ["Star makes the code", "Fish breaks it"]
    player.press("UP", "A", "A", "A", "LEFT", "LEFT")
    assert player.lines()[0] == "Round 1 Correcting" and "5" in player.lines()
    player.press("DOWN", "DOWN", *"AAAA")
    assert player.lines()[1:3] == ["Fish", "wins!"]
    player.press(*"AAAA")  # Presses to spare do not wipe the result.
    assert player.lines()[:5] == ["Winner: Fish Fewest wins", "Star", "8", "Fish", "7"]


def test_a_pause_keeps_a_secret_half_dialled_but_a_power_cut_does_not(switch_on):
    player = table(switch_on, "Pass and play", ("Rules", "Classic"))
    player.dial("7295")
    player.press("START", "A")
    assert "7295" not in player.text()
    player.press("RIGHT")
    assert player.entry().code == "7295"
    player.power()
    player.press("A", "RIGHT")
    assert player.entry().code != "7295"


def test_one_player_cannot_give_up_for_all_by_a_slip(switch_on):
    player = table(switch_on, "Code-maker", ("Players", "3"))
    follow(player, ["A", "START", "Give up", "A"])
    assert not saved(player).game.over()
    follow(player, ["START", "Give up", "End round"])
    assert "Nobody wins the round" in player.lines()


def test_rounds_follow_the_players_until_they_are_changed(switch_on):
    player = switch_on("Table", "Scorekeeper")
    follow(player, [("Rounds", "2"), ("Players", "4")])
    assert "Rounds < 2 >" in player.lines()


def test_leaving_a_match_asks_first(switch_on):
    player = table(switch_on, "Code-maker")
    follow(player, ["START", "Quit"])
    assert player.lines()[0] == "Leave the match?"
    player.press("A")
    assert saved(player).match and player.read().code
    follow(player, ["START", "Quit", "Leave"])
    assert not saved(player).match


def test_names_and_the_table_are_remembered_for_a_rematch(switch_on):
    player = switch_on("Table", "Pass and play", "Seat 1")
    player.press("UP", "RIGHT", *["UP"] * 12, "A")
    follow(player, [("Rules", "Pegs"), "Start", "START", "Quit", "Leave"])
    player.power()
    player.choose("Table")
    player.press("A")
    assert {"AL", "1-6 may repeat"} <= set(player.lines())


def test_a_set_up_is_kept_when_another_way_is_chosen(switch_on):
    player = switch_on("Table", "Code-maker")
    follow(player, [("Players", "5"), "B", "Scorekeeper"])
    assert {"Players < 5 >", "Rounds < 10 >"} <= set(player.lines())
