import json
import random
import struct
import subprocess
import zlib
from array import array
from contextlib import suppress
from pathlib import Path

import make_sample_saves
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullcow.core.game.game import NOTES_BYTES, Game
from bullcow.core.game.match import MAX_DECIDERS, MAX_ROUNDS
from bullcow.core.game.rules import MAX_TRIES, PRESETS, rules_for, score
from bullcow.core.game.scorekeeping import come_or_go, outcomes
from bullcow.core.jobs import finish
from bullcow.core.reasoner.marks import has, opposite
from bullcow.core.reasoner.noted import ANYWHERE, noted, says
from bullcow.core.reasoner.pencil import written
from bullcow.core.records import days
from bullcow.core.records.records import RECENT, SIZE, duel_row
from bullcow.core.rng import Rng
from bullcow.core.solver.puzzle import make
from bullcow.saves.decode import Sections, decode
from bullcow.saves.encode import MODE, SETTINGS, encode, encode_play, sections
from bullcow.saves.format1 import MODES
from bullcow.saves.record import BLOCK, FILE_SIZE, FORMAT, LARGEST_PAYLOAD, PATH, seal
from bullcow.saves.survey import unseal
from bullcow.session import Session
from bullcow_host.bundle import layout
from bullcow_host.simulator.run.handheld import Handheld
from bullcow_host.simulator.run.vm import VmHandheld
from bullcow_host.simulator.script.player import KEYS, Player
from support import TESTS
from support.modes import follow
from support.saves import describe, file_of, install, saved_session, stored
from support.static import FIRMWARE

SAVES = TESTS / "saves"
SAMPLES = sorted(SAVES.glob("format-*/*.bin"))
OLD_PAYLOADS = {path.stem: unseal(path.read_bytes())[2] for path in SAVES.glob("format-1/*.bin")}
PAYLOADS = {name: encode(decode(old, Rng(0), 1)) for name, old in sorted(OLD_PAYLOADS.items())}
BLOCKS = {name: seal(payload, 1) for name, payload in PAYLOADS.items()}
ROOM = 497


# The envelope.


def test_the_envelope_is_as_documented():
    body = (b"BCOW\x01\x02\x00\x04\x03\x02\x01hi").ljust(508, b"\0")
    assert seal(b"hi", 0x01020304, 1) == body + zlib.crc32(body).to_bytes(4, "little")
    assert (PATH, FILE_SIZE) == (layout.SAVES, layout.SAVES_SIZE)


@given(st.binary(max_size=ROOM), st.integers(0, 2**30 - 1), st.integers(0, 255))
def test_a_record_round_trips(payload, sequence, version):
    block = seal(payload, sequence, version)
    assert len(block) == BLOCK
    assert unseal(block) == (sequence, version, payload)


def test_any_flipped_bit_or_missing_byte_voids_a_record():
    block = BLOCKS["duel"]
    for bit in range(8 * BLOCK):
        assert not unseal((int.from_bytes(block, "big") ^ 1 << bit).to_bytes(BLOCK, "big"))
    assert not any(unseal(block[:size]) for size in range(BLOCK))


@pytest.mark.parametrize("start", [b"MOOO\1\0\0", b"BCOW\1\xf2\1", b"BCOW\1\0\0\xff\xff\xff\xff"])
def test_a_right_checksum_does_not_excuse_a_wrong_header(start):
    body = start.ljust(508, b"\0")
    assert not unseal(body + zlib.crc32(body).to_bytes(4, "little"))


# The payload.


@st.composite
def rule_sets(draw):
    places, repeats = draw(st.integers(3, 5)), draw(st.booleans())
    span = 1 if repeats else places - 1
    low = draw(st.integers(0, 9 - span))
    high, tries = draw(st.integers(low + span, 9)), draw(st.integers(1, MAX_TRIES))
    return draw(st.sampled_from((*PRESETS, rules_for(places, low, high, repeats, tries))))


@st.composite
def sessions(draw):
    def number(low, high):
        return draw(st.integers(low, high))

    rng = Rng(number(0, 10**6))
    session = Session(rng)
    seats = number(2, 8)
    limits = (0, 1), (1, 5), (1, 5), (0, 5), (0, 1), (0, 1), (0, 3), (0, 5), (0, 1), (1, 5)
    limits += ((0, 1),)
    table = session.table
    table.way = draw(st.sampled_from(("", "pass_and_play", "code_maker", "scorekeeper")))
    table.seats, table.oldest, table.rounds = seats, number(1, seats - 1), number(1, MAX_ROUNDS)
    session.settings = bytearray([number(*limit) for limit in limits])
    session.custom, table.rules = draw(rule_sets()), draw(rule_sets())
    session.puzzles = [1000 * grade + number(0, 999) for grade in (1, 2, 3)]
    session.names = [draw(st.text("AZ 09", max_size=6)).strip() for _ in range(8)]
    for index in range(SIZE):
        session.records.counts[index] = (0, 1, 65535, rng.below(65536))[rng.below(4)]
    mode = draw(st.sampled_from(MODES))
    if mode:
        session.begin(mode, draw(rule_sets()))
    rules, match = session.game.rules, session.match
    if match:
        for leg in range(number(0, 40)):
            if not rng.below(4):
                come_or_go(match, rng.below(match.seats), False)
            match.deciders += match.tied()
            if not match.over():
                options = outcomes(match, leg)[:2]  # Few, so that ties are common.
                match.results.append(options[rng.below(len(options))])
    if mode == "puzzle":
        session.adopt(finish(make(number(1000, 2999))))
    elif mode and mode != "scorekeeper" and not (match and (match.over() or rng.below(4) == 0)):
        secret = rules.draw(rng)
        session.adopt(Game(rules, b"" if mode == "mind_reader" else secret, number(0, 999_999)))
        for _ in range(number(0, rules.tries - 1)):
            guess = rules.draw(rng)
            if guess != secret and not session.game.fault(guess):
                session.game.play(guess, score(secret, guess))
            if match and not rng.below(4) and not come_or_go(match, rng.below(match.seats), True):
                session.reseat(bytes(map(session.guesser, range(len(session.game.moves)))))
    game, records = session.game, session.records
    game.assisted, game.missed, game.shown = (draw(st.booleans()) for _ in range(3))
    game.hard = len(game.moves) < 2 and draw(st.booleans())
    game.notes = bytes(rng.below(256) for _ in range(NOTES_BYTES * number(0, 1)))
    game.day, session.junior, session.rung = number(0, 65535), number(0, 255), number(0, 255)
    packed = [bytes(rng.below(256) for _ in range(rng.below(9))) for _ in range(12)]
    game.savepoint, game.undo, session.costs, session.aside, session.last, *packed = packed
    session.calibration, records.day_card, records.recent, records.grades, *packed = packed
    records.days_tried, records.days_cracked, records.cracked = packed
    return session


@settings(max_examples=200)
@given(sessions())
def test_a_session_round_trips(session):
    payload = encode(session)
    opened = decode(payload, Rng(0))
    assert describe(opened) == describe(session)
    assert opened.mode.phase().scene == session.mode.phase().scene
    assert encode(opened) == payload
    assert len(payload) <= LARGEST_PAYLOAD


def test_a_hinted_game_resumes_in_hard_mode():
    session = decode(PAYLOADS["solo"], Rng(0))
    session.game.hard = session.game.assisted = True
    game = decode(encode(session), Rng(0)).game
    assert game.hard and game.assisted


def test_what_is_absent_keeps_its_default_and_what_is_unknown_is_kept():
    assert encode(decode(bytes((SETTINGS, 1, 1)), Rng(0))) == encode(Session(Rng(0)))
    later = b"".join(sections((SETTINGS, b"\7"), (63, bytes(range(150)) * 2)))
    session = decode(encode(decode(PAYLOADS["solo"] + later, Rng(0))), Rng(0))
    assert session.settings[-1] == 7 and session.unknown == later[3:]


def test_a_new_player_s_save_is_short():
    assert len(encode(Session(Rng(0)))) < 100 and len(PAYLOADS["solo"]) < 256


def largest_payload():
    """The last try of the last leg of a sixteen-round match of two, after every decider."""
    session = Session(Rng(0))
    session.table.rounds = MAX_ROUNDS
    rules = rules_for(5, 0, 9, True, MAX_TRIES)
    session.begin("pass_and_play", rules)
    session.match.deciders = MAX_DECIDERS
    session.match.results = [7] * (2 * (MAX_ROUNDS + MAX_DECIDERS) - 1)
    session.mode.deal(bytes([9] * 5))
    for number in range(MAX_TRIES - 1):
        session.game.play(bytes(map(int, str(99_998 - number))))
    return encode(session)


def test_the_largest_payload_fits_and_opens():
    payload = largest_payload()
    assert len(payload) <= LARGEST_PAYLOAD
    assert len(decode(payload, Rng(0)).game.moves) == MAX_TRIES - 1


def test_with_all_at_its_largest_only_the_least_gives_way():
    session = decode(largest_payload(), Rng(0))
    records, game = session.records, session.game
    session.names = session.match.names = ["MAXINE"] * 8
    session.last = encode_play(session)[:160]  # It has no game.
    game.notes, game.savepoint, game.undo = bytes(NOTES_BYTES), bytes(40), bytes(120)
    session.aside, session.aside_label = encode_play(session), "Table Classic 0-9"
    session.stars[:], session.costs, session.tally = b"\xff" * 32, b"\7" * 60, bytes(250)
    records.counts = array("H", [65535] * SIZE)
    records.days_tried = records.days_cracked = bytes(48)
    records.played = records.cracked = bytes(128)
    records.day_card, records.grades, session.calibration = bytes(44), bytes(60), bytes(24)
    for _ in range(RECENT):
        records.keep(game, "Hard Custom", False)
    payload = encode(session)
    opened = decode(payload, Rng(0))
    assert len(payload) <= LARGEST_PAYLOAD and records.recent.startswith(opened.records.recent)
    records.recent, session.last, game.undo = opened.records.recent, opened.last, opened.game.undo
    assert describe(opened) == describe(session)


def test_ten_games_of_classic_leave_a_save_in_two_blocks():
    session = decode(PAYLOADS["solo"], Rng(0))
    game = Game(PRESETS[2], bytes((9, 8, 7, 6)))
    for digit in range(4, 10):
        game.play(bytes((1, 2, 3, digit)))
    for _ in range(RECENT):
        session.records.keep(game, "Classic", False)
    assert len(encode(session)) < 750


def mended_payload():
    """A decider of five, after an early finish, with seats that left before and during it."""
    session = Session(Rng(0))
    session.table.seats = 5
    session.begin("pass_and_play", PRESETS[0])
    match = session.match
    match.results = [1, 2, 3]
    come_or_go(match, 0, False)
    match.rounds, match.deciders = 3, 1
    session.mode.deal(bytes([3, 3, 3]))
    session.game.play(bytes([1, 1, 1]))
    come_or_go(match, 1, True)
    session.reseat(bytes([1]))
    return encode(session)


def test_a_mended_match_opens_with_its_roles():
    session = decode(mended_payload(), Rng(0))
    assert session.match.roles(3) == (4, [1, 2, 3])
    assert [session.guesser(row) for row in range(4)] == [1, 2, 3, 2]


def mutants():
    """Each payload cut short, lengthened, and changed in one byte or in several."""
    chance = random.Random(1)
    for payload in (*PAYLOADS.values(), largest_payload(), mended_payload()):
        places = range(len(payload))
        for at in places:
            yield payload[:at]
            for value in {0, 255, payload[at] + 1 & 255, payload[at] - 1 & 255}:
                yield payload[:at] + bytes([value]) + payload[at + 1 :]
        name = decode(payload, Rng(0)).mode.name
        for mode in (*MODES, "mode", "contest", "__init__", "a.b") if name else ():
            values = Sections(payload).values
            values[MODE] = values[MODE][:6] + mode.encode()
            yield b"".join(sections(*values.items()))
        for _ in range(100):
            mutant = bytearray(payload + chance.randbytes(chance.choice((0, 0, 1, 3, 19))))
            for at in chance.sample(places, chance.randint(0, 3)):
                mutant[at] = chance.randrange(12)
            yield bytes(mutant)


def verdict(payload):
    """Any error but ValueError fails the test."""
    try:
        session = decode(payload, Rng(0))
    except ValueError:
        return "refused"
    return encode(session).hex()


@pytest.fixture(scope="module")
def verdicts():
    return {payload: verdict(payload) for payload in mutants()}


def test_a_mutated_payload_is_refused_or_opens_to_a_session_that_saves_again(verdicts):
    opened = set(verdicts.values()) - {"refused"}
    assert min(len(opened), len(verdicts) - len(opened)) > 500
    for again in opened:
        assert verdict(bytes.fromhex(again)) == again


@settings(max_examples=300)
@given(st.sampled_from(list(PAYLOADS)), st.integers(1, 80), st.binary(max_size=40))
def test_any_bytes_in_place_of_a_section_are_refused_or_open(name, tag, value):
    values = Sections(PAYLOADS[name]).values | {tag: value}
    result = verdict(b"".join(sections(*values.items())))
    assert result == "refused" or verdict(bytes.fromhex(result)) == result


def test_the_vm_gives_the_same_verdicts(vm, verdicts, tmp_path):
    script = install(tmp_path, vm, Path(__file__).with_name("decode_script.py"))
    (tmp_path / "payloads").write_text("".join(payload.hex() + "\n" for payload in verdicts))
    command = [vm, script, "payloads"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stdout[-500:] + run.stderr
    assert run.stdout.split() == list(verdicts.values())


def test_a_mutated_payload_that_opens_can_be_played(verdicts):
    """One mutant is played for each mode, rule set, table and length of game that occurs."""
    kinds = {}
    for payload, result in verdicts.items():
        if result != "refused":
            state = describe(decode(payload, Rng(0)))
            moves = len(state["game"]["moves"]) if "game" in state else None
            shape = state.get("match", {}).get("shape")
            kinds[str((state.get("mode"), state.get("rules", [])[:4], shape, moves))] = payload
    assert len(kinds) > 50
    chance = random.Random(2)
    for payload in kinds.values():
        with Handheld(seed=1, saves=file_of(seal(payload, 1))) as handheld:  # Strict: it raises.
            for key in chance.choices((*KEYS, "A", "A", "A", "UP"), k=12):
                handheld.down(key)
                handheld.advance(40)
                handheld.up(key)
            assert Player(handheld).lines()
            saved_session(handheld.circuit)


# Samples.


def test_every_mode_of_format_1_has_a_sample():
    assert {decode(payload, Rng(0)).mode.name for payload in PAYLOADS.values()} == set(MODES)


def test_every_mode_has_a_sample_in_this_format():
    states = [json.loads(path.read_text()) for path in SAVES.glob(f"format-{FORMAT}/*.json")]
    modes = {path.stem for path in (FIRMWARE / "modes").glob("[a-z]*.py")} - {"mode", "contest"}
    assert {state.get("mode") for state in states} == {None, *modes}


def as_format_2(state):
    """A format 1 sample's state, with what format 2 added at its default."""
    *settings, way, seats, oldest, rounds = state["settings"]
    state |= {"settings": [*settings, 0, 5], "table": [MODES[way], seats, oldest, rounds]}
    state |= {"stars": "", "tally": ""}
    state |= {key: [*value, 0] for key, value in state.items() if key.endswith("rules")}
    if "mode" in state:
        state["mode"] = MODES[state["mode"]]
    if "game" in state:
        state["game"] |= {"hard": False, "marks": "", "turns": []}
    if "match" in state:
        state["match"] |= {"away": 0, "missed": []}
    return state


def as_format_3(state):
    """A format 2 sample's state, in today's terms."""
    state["settings"].append(1)
    game, mode = state.get("game"), state.get("mode")
    if "match" in state:
        state["match"]["names"] = state["names"]
    if game:
        digits = game["notes"]
        shown = "".join(("0000", "7f00", "0020")[mark] for mark in digits)
        own = "".join(("00000000", "00000100", "00000001")[mark] for mark in digits)
        game["notes"] = game.pop("marks") or (shown + own) * any(digits)
        if game["seed"] and (game["clues given"] or mode in ("challenge", "daily")):
            game["number"] = game["seed"]
    if mode == "daily":  # It now counts as it ends.
        game["day"] = state["counters"].pop("123")
        state["days tried"] = [[0, game["day"] - 1]]
        assert state["counters"].pop("125") == 1
    return state


def old_payload(version, name):
    return unseal((SAVES / f"format-{version}" / f"{name}.bin").read_bytes())[2]


@pytest.mark.parametrize(("version", "counters"), [(1, range(76, 304)), (2, range(50, 280))])
def test_a_damaged_payload_of_an_old_format_is_refused_or_opens(version, counters):
    opened = 0
    for path in SAVES.glob(f"format-{version}/*.bin"):
        payload = old_payload(version, path.stem)
        for at in set(range(len(payload))) - set(counters):
            for mutant in (payload[:at], payload[:at] + b"\xff" + payload[at + 1 :]):
                with suppress(ValueError):
                    opened += bool(encode(decode(mutant, Rng(0), version)))
    assert opened


def test_an_old_duel_in_its_decider_has_its_tie_back():
    payload = old_payload(2, "duel")
    deciding = payload.replace(bytes((5, 0, 0, 0, 2, 5, 5)), bytes((1, 1, 0, 0, 2, 5, 5)))
    ties = [decode(old, Rng(0), 2).records.counts[duel_row(1) + 1] for old in (payload, deciding)]
    assert ties == [0, 1]


def test_an_old_streak_goes_on():
    payload = old_payload(2, "menu")
    at = payload.index(bytes((129, 0, 0))) + 1 + 2 * 123
    counters = struct.pack("<6H", 9862, 9862, 9, 7, 3, 4)
    records = decode(payload[:at] + counters + payload[at + 12 :], Rng(0), 2).records
    assert days.tried(records, 9862) and days.streak(records, 9863) == 3
    for day in (9863, 9864):
        days.count(records, day, True)
    assert days.streak(records, 9864) == 5 and list(records.counts[125:129]) == [11, 9, 0, 5]


def with_game(payload, name, **changes):
    """A format 2 sample with other values in its game's head."""
    state = json.loads((SAVES / "format-2" / f"{name}.json").read_text())["game"]
    old = {"seed": state["seed"], "given": state["clues given"], "flags": 0}
    old["flags"] = state["assisted"] + 2 * state["hard"]
    heads = [struct.pack("<IBB", *values.values()) for values in (old, old | changes)]
    return decode(heads[1].join(payload.rsplit(heads[0], 1)), Rng(0), 2)


def test_what_an_old_seed_and_flags_stood_for_is_converted():
    game = with_game(old_payload(2, "ladder"), "ladder", seed=1000).game
    assert (game.number, game.missed) == (0, True)
    assert with_game(old_payload(2, "puzzle"), "puzzle", seed=3500).mode.name == "numbered"
    game = with_game(old_payload(2, "hard-nozero"), "hard-nozero", flags=3).game
    assert game.hard and game.assisted


def test_the_marks_of_a_format_1_save_become_notes():
    marks = json.loads((SAVES / "format-1" / "solo.json").read_text())["game"]["notes"]
    game = decode(OLD_PAYLOADS["solo"], Rng(0), 1).game
    assert any(marks) and [says(noted(game), digit, ANYWHERE) for digit in range(10)] == marks
    own, _ = written(game)
    assert [(opposite(has(d)) in own) + 2 * (has(d) in own) for d in range(10)] == marks


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_sample_opens_to_its_state(path):
    expected = json.loads(path.with_suffix(".json").read_text())
    saves = file_of(path.read_bytes())
    _, version, payload = unseal(path.read_bytes())
    if version == 1:
        expected = as_format_2(expected)
    if version <= 2:
        expected = as_format_3(expected)
    assert describe(decode(payload, Rng(0), version)) == expected
    text = opening(saves=saves)
    assert ("Break a hidden code" in text) == ("mode" not in expected)
    for move in expected.get("game", {}).get("moves", [])[-1:]:
        assert move[:-6] in text


def test_what_a_sample_keeps_packed_opens_too():
    with Handheld(saves=file_of((SAVES / "format-3" / "aside.bin").read_bytes())) as handheld:
        player = Player(handheld)
        follow(player, ["START", "Quit", "Table", "Last match"])
        assert player.read().title == "Winner: Fish"
        follow(player, ["B", "Records", "A"])
        assert player.read().labels[1:4] == ["Pegs", "Challenge 0001", "Daily, 1 Jan"]
        follow(player, ["B", "B", "Continue"])
        game = saved_session(handheld.circuit).game
        assert player.read().title == "Classic" and len(game.moves) == 1 and game.notes


def test_samples_open_to_the_same_screens_on_the_vm(vm):
    for path in SAMPLES:
        options = {"seed": 1, "saves": file_of(path.read_bytes())}
        with Handheld(**options) as desktop, VmHandheld(vm=vm, **options) as board:
            assert Player(board).lines() == Player(desktop).lines()


def test_the_generator_adds_samples_and_never_overwrites(tmp_path, capsys):
    kept = [tmp_path / f"{name}.bin" for name in make_sample_saves.NAMES if name != "solo"]
    for path in kept:
        path.write_bytes(b"kept")
    assert make_sample_saves.main(tmp_path) == 0
    assert unseal((tmp_path / "solo.bin").read_bytes())[1] == FORMAT
    assert make_sample_saves.main(tmp_path) == 1
    assert "Raise FORMAT" in capsys.readouterr().err
    assert {path.read_bytes() for path in kept} == {b"kept"}


# Choosing a save at power-on.


def opening(**options):
    with Handheld(seed=1, **options) as handheld:
        return Player(handheld).text()


def test_the_highest_sequence_wins_wherever_it_lies():
    solo, puzzle = PAYLOADS["solo"], PAYLOADS["puzzle"]
    assert "One try" in opening(saves=file_of(seal(solo, 255), seal(puzzle, 256), seal(solo, 9)))
    assert "One try" in opening(saves=file_of(seal(solo, 3)), nvm=seal(puzzle, 4))
    assert "One try" in opening(saves=file_of(seal(puzzle, 4)), nvm=seal(solo, 3))
    assert "One fits" in opening(saves=None, nvm=seal(puzzle, 4))


def test_blank_stores_start_without_a_notice():
    assert "Break a hidden code" in opening()
    assert "Break a hidden code" in opening(saves=b"\xff" * FILE_SIZE, nvm=bytes(512))


@pytest.mark.parametrize(
    "stores",
    [
        {"saves": random.Random(1).randbytes(FILE_SIZE)},
        {"saves": file_of(BLOCKS["solo"][:300])},
        {"saves": file_of(seal(b"whole, but no session", 9))},
        {"nvm": seal(PAYLOADS["solo"], 9, 0)},
    ],
    ids=["noise", "torn", "invalid", "no such format"],
)
def test_foreign_bytes_give_a_clean_start_with_a_notice(stores):
    with Handheld(seed=1, **stores) as handheld:
        player = Player(handheld)
        assert "No valid save: new start" in player.lines()
        player.choose("Solo")
        player.choose("Classic")
        screen = player.lines()
        player.power()
        assert player.lines() == screen


def test_a_damaged_record_gives_the_last_good_save():
    good = seal(PAYLOADS["solo"], 1)
    expected = opening(saves=file_of(good))
    torn = seal(PAYLOADS["puzzle"], 2)[:256].ljust(BLOCK, b"\xff")
    assert opening(saves=file_of(good, torn), nvm=b"foreign") == expected


def test_an_invalid_record_gives_the_last_good_save_and_is_outranked():
    invalid = seal(PAYLOADS["puzzle"][:-1], 7)
    with Handheld(seed=1, saves=file_of(seal(PAYLOADS["solo"], 6), invalid)) as handheld:
        player = Player(handheld)
        assert "Using an earlier save" in player.lines()
        player.enter("9876")
        player.power()
        assert "Using an earlier save" not in player.lines()
        assert "9876" in player.text()


NEWER = seal(b"from the future", 8, FORMAT + 1)


@pytest.mark.parametrize("usb", [False, True])
@pytest.mark.parametrize("stores", [{"saves": file_of(NEWER)}, {"nvm": NEWER}], ids=["file", "nvm"])
def test_a_newer_save_is_kept_until_the_player_agrees(stores, usb):
    with Handheld(seed=1, usb=usb, **stores) as handheld:
        player = Player(handheld)
        before = stored(handheld.circuit)
        player.press("B", "START", "SELECT")
        assert "newer" in player.text()
        assert player.read().selected == "Keep it"
        player.press("A")
        for label in ("Solo", "Classic"):
            player.choose(label)
        player.press("A", "START")
        player.choose("Give up")
        player.power()
        assert stored(handheld.circuit) == before
        player.choose("Replace it")
        player.power()
        assert "Break a hidden code" in player.text()


def test_a_crash_while_opening_a_save_cannot_erase_it():
    crashing = {"bullcow/saves/decode.py": "def decode(*_): raise MemoryError"}
    with Handheld(saves=file_of(BLOCKS["solo"]), files=crashing, strict=False) as handheld:
        before = stored(handheld.circuit)
        shown = handheld.console.count("MemoryError")
        handheld.press("B", "B", "B")
        assert handheld.console.count("MemoryError") > shown
        assert stored(handheld.circuit) == before
