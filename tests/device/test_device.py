"""Keys, sound, light, sleep and failures, through the real drivers."""

import pytest

from bullcow.core.game.rules import PRESETS
from bullcow.scenes.menus.records import PERFECT_AVERAGES
from bullcow_dev import tour
from bullcow_dev.autoplay import play_out
from bullcow_host.simulator.board.circuit import BREAKABLE
from bullcow_host.simulator.run.handheld import Interrupt
from support.flows import saved, secret, tap
from support.modes import follow


def digit(player):
    return int(player.entry().code[0])


@pytest.mark.parametrize("start_ms", [0, 65000], ids=["plain", "across the tick wrap"])
@pytest.mark.parametrize("board", ["pybadge", "pygamer", "hack_club_sprig"])
def test_a_held_direction_repeats_after_a_delay(switch_on, board, start_ms):
    player = switch_on("Solo", "Classic 0-9", board=board)
    player.wait(max(0, start_ms - player.handheld.now))
    player.hold("UP", 900)
    assert digit(player) in (6, 7)
    before = digit(player)
    player.hold("DOWN", 300)
    assert digit(player) == before - 1


def test_a_release_lost_to_queue_overflow_does_not_stick(switch_on):
    player = switch_on("Solo", "Classic 0-9")
    handheld = player.handheld
    handheld.down("UP")
    handheld.step()
    for _ in range(40):
        handheld.down("SELECT")
        handheld.up("SELECT")
    handheld.up("UP")
    player.wait(2000)
    assert digit(player) == 2


def test_the_stick_has_hysteresis(switch_on):
    player = switch_on("Solo", "Classic 0-9", board="pygamer")
    for lean, expected in ((0.4, 1), (0.6, 2), (0.4, 2), (0.6, 2), (0.1, 2), (0.6, 3)):
        player.handheld.stick(0, -lean)
        player.handheld.step()
        assert digit(player) == expected


def test_the_leds_show_counts_and_never_places(switch_on):
    player = switch_on("Solo", "Classic")
    a, b, c, d = hidden = secret(player)
    x, y = sorted(set("123456789") - set(hidden))[:2]
    lit = []
    for code in (a + c + x + y, x + y + b + d):
        player.enter(code)
        lit.append(list(player.handheld.leds))
    assert lit[0] == lit[1] and [any(led) for led in lit[0]] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
@pytest.mark.parametrize("part", BREAKABLE)
def test_a_missing_part_never_stops_the_game(switch_on, part, board):
    player = switch_on("Solo", "Box 3", broken=[part], board=board)
    play_out(player, PRESETS[0])
    assert "You win" in player.lines()


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_sounds_end_and_follow_volume_and_mute(switch_on, board):
    player = switch_on("Settings", board=board)
    handheld = player.handheld
    assert handheld.tones and not handheld.tone
    loudness = handheld.tones[-1][1]
    follow(player, [("Volume", "5")])
    assert handheld.tones[-1][1] > loudness
    follow(player, [("Sound", "Off")])
    player.power()
    heard = len(handheld.tones)
    follow(player, ["Solo", "Box 3", "A"])
    assert len(handheld.tones) == heard


def test_the_screen_dims_then_darkens_and_the_waking_key_does_nothing_else(switch_on):
    player = switch_on("Solo", "Classic")
    handheld = player.handheld
    player.press("A")
    full, before = handheld.brightness, player.text()
    player.wait(91000)
    assert 0 < handheld.brightness < full
    player.wait(210000)
    assert handheld.brightness == 0 and not any(map(any, handheld.leds))
    player.hold("UP", 1000)
    assert (handheld.brightness, player.text()) == (full, before)
    assert any(map(any, handheld.leds))


def test_a_low_battery_is_said_once(switch_on):
    player = switch_on()
    player.handheld.battery_mv = 3400
    player.wait(11000)
    assert "Battery low" in player.lines()
    player.press("RIGHT")
    player.wait(30000)
    assert "Battery low" not in player.lines()


def test_an_error_shows_a_restart_screen_and_prints_its_traceback(switch_on):
    files = {"bullcow/scenes/coach/notes.py": "1 / 0"}
    player = switch_on("Solo", "Pegs", strict=False, files=files)
    player.press("A", "SELECT")
    assert player.lines()[:2] == ["Something went wrong", "ZeroDivisionError"]
    assert "scenes/coach/notes.py" in player.handheld.console and not player.handheld.tone
    player.press("A")
    assert player.handheld.resets == 1 and player.lines()[0] == "Pegs Try 2/10"
    player.press("SELECT", "B", "B")
    assert player.handheld.resets == 1
    player.press("B")
    assert "Solo" in player.text()


def test_the_drive_is_freed_even_if_the_restart_screen_fails(switch_on):
    files = {
        "bullcow/scenes/coach/notes.py": "1 / 0",
        "bullcow/shell/crash.py": "raise MemoryError",
    }
    player = switch_on("Solo", "Pegs", strict=False, files=files)
    player.press("SELECT")
    player.handheld.plug(True)
    player.wait(500)
    assert player.handheld.circuit.drive.host_can_write


def test_plugging_in_saves_what_a_flat_battery_could_not(switch_on):
    player = switch_on("Solo", "Classic")
    player.handheld.battery_mv = 3100
    player.wait(11000)
    player.enter("1234")
    assert not saved(player).game.moves
    player.handheld.plug(True)
    player.wait(500)
    assert player.handheld.resets == 1 and player.lines()[0] == "Classic Try 2/7"


def test_the_game_is_saved_when_a_computer_stops_it(switch_on, monkeypatch):
    player = switch_on("Solo", "Classic", usb=True)
    player.enter("1234")

    def interrupt(*_):
        raise Interrupt

    monkeypatch.setattr(player.handheld.module("bullcow.device.clock").Clock, "lap", interrupt)
    player.handheld.step()
    player.power()
    assert player.lines()[0] == "Classic Try 2/7"


def test_a_note_is_timed_from_its_own_start(switch_on):
    player = switch_on("Solo")
    handheld = player.handheld
    tap(player, "A")  # This turn saves, which takes time, and then starts a note of 90 ms.
    first, began = handheld.tone, handheld.now
    while handheld.tone == first:
        handheld.step()
    assert 90 <= handheld.now - began <= 100


def test_muting_makes_no_last_beep(switch_on):
    player = switch_on("Settings")
    heard = len(player.handheld.tones)
    player.press("A")
    assert len(player.handheld.tones) == heard


def test_a_search_that_runs_short_of_heap_starts_again_with_more(switch_on, monkeypatch):
    player = switch_on("Settings", "Auto notes")  # Their job would free the code patched here.
    player.press("B")
    player.choose("Solo")
    player.choose("Classic")
    candidates = player.handheld.module("bullcow.core.solver.candidates").Candidates
    filters = [candidates.filter]

    def short_once(*_):
        monkeypatch.setattr(candidates, "filter", filters.pop())
        raise MemoryError

    monkeypatch.setattr(candidates, "filter", short_once)
    player.enter("1234")
    assert not filters and {"1 1234 0B 2C", "1234 840 left"} <= set(player.lines())


def test_the_self_test_tries_every_key_even_when_muted(switch_on):
    player = switch_on()
    follow(player, ["Settings", ("Sound", "Off"), ("LEDs", "5"), "Self-test"])
    heard = len(player.handheld.tones)
    player.press("B", "UP", "DOWN", "LEFT", "RIGHT", "A", "SELECT", "START")
    assert player.text().count(" ok") == 8 == len(set(player.handheld.tones[heard:]))
    assert all(map(any, player.handheld.leds))
    player.press("B", "B")
    assert player.lines()[0] == "Settings"


def test_turning_a_digit_redraws_under_a_tenth_of_the_screen(switch_on):
    player = switch_on("Solo", "Classic")
    tap(player, "UP")
    assert 0 < player.handheld.redrawn < 160 * 128 // 10


def test_resetting_the_records_asks_first(switch_on):
    player = switch_on("Records", saves=tour.veteran_saves())
    player.press("SELECT", "A")
    assert "Played 65535" in player.text()
    follow(player, ["SELECT", "Reset"])
    assert not any(saved(player).records.counts)
    assert {"Easy 0 0 0", "Ladder 9 9 -"} <= set(player.lines())  # The stars stay.
    player.press("LEFT")
    assert "Nothing here yet" in player.text()


def test_the_records_quote_the_books_averages():
    totals = (73, 905, 14916, 26274, 5626)  # test_breaker.py holds the books to these.
    averages = [
        round(100 * total / rules.size) for total, rules in zip(totals, PRESETS, strict=True)
    ]
    assert list(PERFECT_AVERAGES) == averages
