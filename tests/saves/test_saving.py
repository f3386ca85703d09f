"""What a player sees of saving, by keys on the virtual board."""

from contextlib import contextmanager
from itertools import count

import pytest

from bullcow.core.game.rules import spell
from bullcow.core.records import records
from bullcow.saves.record import FILE_SIZE
from bullcow_dev.autoplay import guess, play_out, shown_moves
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.script.player import Player
from support.modes import BOX4, CLASSIC, MODES, follow, move, start
from support.saves import CHIPS, describe, saved_session, stored

GUESSING = [mode for mode in MODES if mode != "scorekeeper"]
HOME = "Break a hidden code"


@contextmanager
def playing(mode=None, board="pybadge", seed=1, **options):
    with Handheld(board, seed, **options) as handheld:
        player = Player(handheld)
        if mode:
            start(player, mode)
        yield player, handheld.circuit


def state(circuit):
    return describe(saved_session(circuit))


def secret(circuit):
    return spell(saved_session(circuit).game.secret)


def classic(circuit, *fields):
    counts = saved_session(circuit).records.counts
    return [counts[2 * records.PAGE + field] for field in fields]


def tap(player, key):
    """Press a key without waiting for what it starts."""
    player.handheld.down(key)
    player.handheld.step()
    player.handheld.up(key)


def resumes(player, circuit):
    """A cut leaves the screen and the chips as they were, with no secret on show."""
    before = player.lines(), stored(circuit)
    player.power()
    assert (player.lines(), stored(circuit)) == before
    # The lesson's advice comes from the answers, and may be the code.
    shown = [line for line in player.lines() if " fit" not in line]
    assert secret(circuit) not in " ".join(shown).split()


def wrong_guess(player, circuit, rules=CLASSIC):
    """Dial a code that is new and does not win."""
    taken = {secret(circuit), *(spell(code) for code, _ in saved_session(circuit).game.moves)}
    codes = (str(number) for number in count(1234))
    player.dial(next(c for c in codes if c not in taken and not rules.fault(bytes(map(int, c)))))


# Resuming.


@pytest.mark.parametrize("mode", GUESSING)
def test_every_mode_resumes_at_every_guess(mode):
    with playing(mode) as (player, circuit):
        moves, made = [], 0
        while state(circuit).get("game"):
            assert (
                len(state(circuit)["game"]["moves"]) == made + state(circuit)["game"]["clues given"]
            )
            resumes(player, circuit)
            move(player, mode, moves)
            made += 1
        assert made > (mode != "puzzle")
        ended = state(circuit)
        player.power()
        assert ("Round" in player.text() or "round" in player.text()) == ("match" in ended)
        assert (HOME in player.text()) == ("match" not in ended)
        assert state(circuit) == ended


@pytest.mark.parametrize("mode", GUESSING)
def test_a_guess_is_on_the_chip_before_the_screen_changes(mode):
    """The display's every refresh is compared with the save at that moment."""
    with playing(mode) as (player, circuit):
        refresh, frames = circuit.requests["refresh"], []

        def told():
            return player.lines()[0], shown_moves(player), list(circuit.pins.leds)

        def watch(*arguments):
            result = refresh(*arguments)
            frames.append((state(circuit), told()))
            return result

        unsaved, untold = state(circuit), told()
        circuit.requests["refresh"] = watch
        move(player, mode, [])
        assert frames[-1][0] != unsaved and frames[-1][1] != untold
        assert all(shown == untold for saved, shown in frames if saved == unsaved)


def test_a_sixteen_round_match_resumes_at_every_guess_and_between_rounds():
    with playing() as (player, circuit):
        follow(player, ["Table", "Pass and play", ("Rules", "Box 4"), ("Rounds", "16"), "Start"])
        scores = []
        for _ in range(32):
            player.press("SELECT")
            unconfirmed = player.entry().code
            player.power()  # While the code is dialled.
            assert not player.read().code and unconfirmed not in player.text().split()
            player.press("A", "A")
            player.power()  # At the hand-over.
            moves, made = [], 0
            while state(circuit).get("game"):
                if made:
                    resumes(player, circuit)
                guess(player, BOX4, moves)
                made += 1
            scores.append(made)
            player.power()  # On the result.
            assert state(circuit)["match"]["results"] == scores
            if len(scores) < 32:
                player.press("A")
        assert "win" in player.lines()[0]
        assert {str(sum(scores[0::2])), str(sum(scores[1::2]))} <= set(player.text().split())


def test_the_scorekeeper_resumes_at_every_entry():
    with playing("scorekeeper") as (player, circuit):
        for leg in range(32):
            player.power()
            assert player.lines()[0] == f"Round {leg // 2 + 1}"
            player.press(*["UP"] * (leg % 2), "A")
        player.press("A")
        final = player.lines()
        player.power()
        assert player.lines() == final
        assert state(circuit)["match"]["results"] == [4, 5] * 16


def test_the_device_resumes_its_own_turn_in_a_duel_with_the_same_guesses():
    def robot(cutting):
        with playing("duel") as (player, circuit):
            play_out(player, MODES["duel"][0])
            player.press("A")
            tap(player, "A")  # Hides the code.
            seen = []
            while game := state(circuit).get("game"):
                if game["moves"] != seen:
                    seen = game["moves"]
                    if cutting:
                        player.power()
                        assert state(circuit)["game"] == game
                        assert game["secret"] not in player.text().split()
                        tap(player, "A")
                player.handheld.advance(100)
            return seen, state(circuit)["match"]["results"]

    guesses, results = robot(cutting=True)
    assert len(guesses) > 1 and (guesses, results) == robot(cutting=False)


def test_notes_hints_and_settings_survive():
    with playing("solo") as (player, circuit):
        player.press("SELECT", "A")
        player.power()
        assert saved_session(circuit).game.notes
        wrong_guess(player, circuit)  # Before the first row there is no hint to give.
        player.press("A")
        player.press("SELECT", "SELECT", "UP", "A")
        player.power()
        assert state(circuit)["game"]["assisted"]
        follow(player, ["START", "Settings", ("Screen", "5")])
        player.power()
        assert player.handheld.brightness == 1


# Cuts in mid-save.


def cut_unanswered(player, circuit, step):
    """Press A with a cut due. Returns whether it fell, in which case nothing was seen or heard."""
    power_on, restarts = circuit.power_on, []

    def told():
        return circuit.panel.refreshes, len(circuit.pins.tones), list(circuit.pins.leds)

    def restart():
        restarts.append(told())
        power_on()

    before, circuit.power_on = told(), restart
    circuit.supply.cut_after(step)
    player.press("A")
    assert restarts in ([], [before])
    return bool(restarts)


@pytest.mark.parametrize("last_try", [False, True])
@pytest.mark.parametrize("board", CHIPS.values())
def test_a_cut_cannot_undo_a_guess_or_a_loss_once_it_has_been_answered(board, last_try):
    with playing("solo", board) as (player, circuit):
        for _ in range(6 if last_try else 1):
            wrong_guess(player, circuit)
            player.press("A")
        before, (saves, nvm) = state(circuit), stored(circuit)
    outcomes = []
    for step in count():
        with playing(None, board, saves=saves, nvm=nvm) as (player, circuit):
            wrong_guess(player, circuit)
            cut = cut_unanswered(player, circuit, step)
            player.power()
            assert circuit.drive.intact()
            outcomes.append(state(circuit) != before)
            if outcomes[-1] and last_try:
                assert HOME in player.text()
                assert classic(circuit, records.PLAYED, records.WON) == [1, 0]
            elif outcomes[-1]:
                assert len(shown_moves(player)) == 2
            else:
                player.press("UP")  # A cut inside the record's last page leaves a notice.
                assert ("Try 7/7" if last_try else "Try 2/7") in player.text()
        if not cut:
            break
    assert outcomes == sorted(outcomes) and not outcomes[0] and outcomes[-1]


@pytest.mark.parametrize("way", ["Give up", "Quit"])
def test_a_cut_cannot_undo_leaving_a_game(way):
    with playing("solo") as (player, circuit):
        player.enter(secret(circuit))
        player.press("A")
        assert classic(circuit, records.STREAK) == [1]
        wrong_guess(player, circuit)
        follow(player, ["A", "START", way])
        player.power()
        assert HOME in player.text()
        assert classic(circuit, records.PLAYED, records.WON, records.STREAK) == [2, 1, 0]


FIXES = {  # The steps after its label, and the header at the next power-on.
    "New code": (["DOWN"], "Star to try R2 Try 1/7"),
    "Take back": (["DOWN"], "Star to try R2 Try 1/7"),
    "Rename": (["Fish", "UP"], "A to try R2 Try 2/7"),
    "Sit out": ([], "Fish to try R2 Try 2/7"),
    "Rejoin": ([], "Fish to try R2 Try 2/7"),
    "Finish now": (["DOWN"], "A tie Most wins"),
}


def before_a_fix(player, fix):
    """Round two of four players, with a guess made and Heart away. The next A makes the fix."""
    follow(player, ["Table", "Code-maker", ("Players", "4"), ("Rules", "Classic"), "Start", "A"])
    follow(player, ["START", "Give up", "End round", "A", "A", "A"])
    follow(player, ["START", "Fix", "Sit out", "Heart"])
    saves = stored(player.handheld.circuit)
    aim_at_a_fix(player, fix)
    return saves


def aim_at_a_fix(player, fix):
    follow(player, ["START", "Fix"])
    player.move_to(fix)
    follow(player, ["A", *FIXES[fix][0]])


@pytest.mark.parametrize("usb", [False, True])
@pytest.mark.parametrize("fix", FIXES)
def test_a_fix_survives_a_cut(fix, usb):
    with playing(usb=usb) as (player, circuit):
        before_a_fix(player, fix)
        before = state(circuit)
        player.press("A")
        fixed = state(circuit)
        player.power()
        assert before != fixed == state(circuit)
        assert player.lines()[0] == FIXES[fix][1]


@pytest.mark.parametrize("fix", FIXES)
def test_a_cut_in_mid_fix_leaves_the_match_wholly_fixed_or_as_it_was(fix):
    with playing() as (player, circuit):
        saves, nvm = before_a_fix(player, fix)
    outcomes = []
    for step in count(0, 7):
        with playing(saves=saves, nvm=nvm) as (player, circuit):
            before = state(circuit)
            aim_at_a_fix(player, fix)
            cut = cut_unanswered(player, circuit, step)
            outcomes.append(state(circuit))
        if not cut:
            break
    assert outcomes[0] == before != outcomes[-1]
    assert all(outcome in (before, outcomes[-1]) for outcome in outcomes)


# Troubles.


def fail_writes(circuit):
    circuit.drive.flash.failing = True


def refuse_nvm(circuit):
    circuit.nvm.refusing = True


def stick_nvm(circuit):
    circuit.nvm.stuck[circuit.nvm.unit - 24] = 0xFF


def flatten(circuit):
    circuit.battery_mv = 3100


TROUBLES = {
    # Options, a fault, what is said, and whether finished games are still kept.
    "none": ({}, None, [], True),
    "usb": ({"usb": True}, None, [], True),
    "missing file": ({"saves": None}, None, ["No save file: flash again"], True),
    "short file": ({"saves": bytes(FILE_SIZE - 512)}, None, ["Bad save file: flash again"], True),
    "failed write": ({}, fail_writes, ["A save failed"], True),
    "no nvm": ({"broken": ["nvm"]}, None, [], True),
    "no nvm, usb": ({"broken": ["nvm"], "usb": True}, None, ["Cannot save"], False),
    "no nvm, no file": ({"broken": ["nvm"], "saves": None}, None, ["Cannot save"], False),
    "refusing nvm, usb": ({"usb": True}, refuse_nvm, ["Cannot save"], False),
    "stuck nvm, usb": ({"usb": True}, stick_nvm, ["Cannot save"], False),
    "flat battery": ({}, flatten, ["Battery flat: not saving"], False),
}
NOTICES = {notice for _, _, notices, _ in TROUBLES.values() for notice in notices}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_trouble_is_said_once_and_play_goes_on(trouble):
    options, fault, expected, kept = TROUBLES[trouble]
    with playing(**options) as (player, circuit):
        if fault:
            fault(circuit)
        player.wait(11_000)  # The battery is read every ten seconds.
        before = stored(circuit)
        press, said, showing = player.handheld.press, [], set()

        def watching(key):
            press(key)
            now = {notice for notice in NOTICES if notice in player.text()}
            said.extend(now - showing)
            showing.clear()
            showing.update(now)

        player.handheld.press = watching
        for _ in range(2):
            start(player, "solo")
            play_out(player, CLASSIC)
            assert "You win" in player.text()
            player.press("B")
        assert said == expected
        player.power()
        if kept:
            assert classic(circuit, records.WON) == [2]
        elif fault is not stick_nvm:
            assert stored(circuit) == before
        assert circuit.drive.intact()
        assert len(circuit.drive.saves or b"") == len(before[0] or b"")


def test_saving_returns_when_the_battery_does():
    with playing("solo") as (player, circuit):
        flatten(circuit)
        player.wait(11_000)
        player.enter("1234")
        assert not state(circuit)["game"]["moves"]
        circuit.battery_mv = 3900
        player.wait(11_000)
        player.enter("5678")
        assert len(state(circuit)["game"]["moves"]) == 2


def test_on_usb_a_match_is_kept_after_each_leg():
    with playing("code-maker", usb=True) as (player, circuit):
        guesses = play_out(player, MODES["code-maker"][0])
        player.power()
        assert "Round 1 of" in player.text()
        assert state(circuit)["match"]["results"] == [len(guesses)]


# Plugging in.


def plug_in(player, circuit):
    player.handheld.plug(True)
    player.wait(100)
    assert circuit.drive.host_can_write


@pytest.fixture(params=[9, 10])
def version(request):
    return request.param


@pytest.mark.parametrize("mode", MODES)
def test_plugging_in_frees_the_drive_and_resumes(mode, version):
    with playing(mode, version=version) as (player, circuit):
        screen = player.lines()
        assert circuit.drive.writable
        plug_in(player, circuit)
        assert player.handheld.resets == 1
        assert player.lines() == screen
        move(player, mode, [])
        assert circuit.drive.host_can_write and player.handheld.resets == 1


def test_plugging_in_before_any_save_needs_no_reset(version):
    with playing(version=version) as (player, circuit):
        plug_in(player, circuit)
        start(player, "solo")
        assert circuit.drive.host_can_write and not player.handheld.resets


def test_power_on_leaves_the_drive_for_a_computer_that_is_slow_to_arrive(version):
    with playing("duel", version=version) as (player, circuit):
        play_out(player, MODES["duel"][0])
        player.press("A")
        tap(player, "A")
        player.power()  # Into the device's own turn, which would save if it played on.
        player.wait(30_000)
        assert not circuit.drive.writable


@pytest.mark.parametrize("request_name", ["size", "remount", "open", "write", "sync", "read"])
def test_plugging_in_during_a_save(request_name, version):
    with playing("solo", version=version) as (player, circuit):
        player.power()
        serve = circuit.requests[request_name]

        def arrive(*arguments):
            circuit.drive.plug(True)
            return serve(*arguments)

        circuit.requests[request_name] = arrive
        player.enter("1234")
        assert circuit.drive.host_can_write and circuit.drive.intact()
        assert len(shown_moves(player)) == 1


def test_plugging_in_keeps_a_change_that_was_waiting_to_be_saved(version):
    with playing("solo", version=version) as (player, circuit):
        player.press("SELECT")
        tap(player, "A")
        assert not state(circuit)["game"]["notes"]
        plug_in(player, circuit)
        assert state(circuit)["game"]["notes"]


@pytest.mark.parametrize("fault", [None, fail_writes, flatten])
def test_plugging_in_works_in_the_dark_and_whatever_has_failed(fault, version):
    with playing("solo", version=version) as (player, circuit):
        if fault:
            fault(circuit)
        player.wait(310_000)
        assert player.handheld.brightness == 0
        plug_in(player, circuit)


def test_plugging_in_on_the_crash_screen(version):
    broken = {"bullcow/scenes/coach/notes.py": "1 / 0"}
    with playing("solo", version=version, files=broken, strict=False) as (player, circuit):
        player.enter("1234")
        player.press("SELECT")
        assert "ZeroDivisionError" in player.text() and circuit.drive.writable
        plug_in(player, circuit)
        assert len(shown_moves(player)) == 1


# The simulator's folder.


@pytest.mark.parametrize("usb", [False, True])
def test_the_state_folder_keeps_the_boards_bytes(tmp_path, usb):
    def session(**options):
        with playing("solo", usb=usb, **options) as (player, circuit):
            play_out(player, CLASSIC)
            player.press("A", "A")
            player.power()
            return stored(circuit), player.lines()

    chips, screen = session()
    assert session(state=tmp_path) == (chips, screen)
    assert tuple((tmp_path / name).read_bytes() for name in ("saves.bin", "nvm.bin")) == chips
    with playing(state=tmp_path, usb=usb, seed=2) as (player, circuit):
        assert (stored(circuit), player.lines()) == (chips, screen)


def test_a_second_simulator_on_the_folder_plays_without_writing_it(tmp_path):
    with playing("solo", state=tmp_path) as (first, circuit):
        with playing(state=tmp_path) as (second, _):
            first.enter("1234")
            second.enter("5678")
            assert "Another simulator" in second.handheld.notice
        assert (tmp_path / "saves.bin").read_bytes() == circuit.drive.saves
