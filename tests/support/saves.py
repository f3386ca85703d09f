"""Reads and builds the bytes that a board keeps, and runs the store without the game."""

import io
import json
import sys

from bullcow.core.records import runs
from bullcow.core.records.records import NO_PAGE
from bullcow.core.rng import Rng
from bullcow.saves import record, spare
from bullcow.saves.decode import decode
from bullcow.saves.survey import Survey
from bullcow_host import bundle
from bullcow_host.simulator.board.circuit import Circuit
from bullcow_host.simulator.run.interpreter import Interpreter
from bullcow_host.simulator.run.vm import loadable, write_tree

CHIPS = {"samd51": "pybadge", "rp2040": "pimoroni_picosystem"}
# These keep no state and touch no hardware, so a restart need not run their code again.
_PURE = {name: sys.modules[name] for name in (record.__name__, spare.__name__, Survey.__module__)}


def install(folder, vm, script):
    """Write the tree that a board runs, and a script to run in it. Returns the script's path."""
    write_tree(folder, loadable(vm, bundle.compiled(bundle.files(), plain=True)))
    (folder / script.name).write_text(bundle.script(script.read_text()))
    return folder / script.name


def circuit_for(chip="samd51", **options):
    return Circuit(CHIPS[chip], 1, installed=bundle.files(stripped=False), **options)


def start_store(circuit):
    """Switch on. Returns the firmware's store and its newest payload, or None."""
    circuit.power_on()
    interpreter = Interpreter(circuit)
    interpreter.modules.update(_PURE)
    store = interpreter.load("bullcow.device.storage").Store()
    saves = store.load().saves
    return store, saves[0][1] if saves else None


def file_of(*records):
    """A save file with these records, in the slots that successive saves take."""
    file = io.BytesIO(bytes(record.FILE_SIZE))
    for number, content in enumerate(records):
        slot = number * record.STRIDE % record.SLOTS
        run = [content[at : at + record.BLOCK] for at in range(0, len(content), record.BLOCK)]
        record.write_slot(file, slot, run, slot)
    return file.getvalue()


def stored(circuit):
    """Both stores' bytes, as the chips hold them."""
    return circuit.drive.saves, bytes(circuit.nvm.data) if circuit.nvm else None


def survey(circuit):
    saves, nvm = stored(circuit)
    return Survey(io.BytesIO(saves or b""), nvm)


def newest_block(circuit):
    found = survey(circuit)
    version, payload = found.saves[0]
    return record.seal(payload, max(1, found.sequence), version)


def saved_session(circuit):
    version, payload = survey(circuit).saves[0]
    return decode(payload, Rng(0), version)


def present(**values):
    """Those that are not empty, as JSON holds them."""
    kept = {name.replace("_", " "): value for name, value in values.items() if value}
    return json.loads(json.dumps(kept, default=bytes.hex))


def describe(session):
    """A session as plain data, without use of the encoder."""

    def rules(rules):
        return [*rules.shape, rules.tries, int(rules.nozero)]

    def code(digits):
        return "".join(map(str, digits))

    game, match, table = session.game, session.match, session.table
    state = {
        "settings": list(session.settings),
        "table": [table.way, table.seats, table.oldest, table.rounds],
        "stars": session.stars.rstrip(b"\0").hex(),
        "tally": session.tally.hex(),
        "custom rules": rules(session.custom),
        "table rules": rules(table.rules),
        "puzzles": list(session.puzzles),
        "names": list(session.names),
        "counters": {str(at): count for at, count in enumerate(session.records.counts) if count},
    }
    records = session.records
    state |= present(
        costs=session.costs,
        aside=session.aside,
        aside_link=session.aside_link,
        aside_label=session.aside_label,
        aside_at_stake=session.aside_at_stake,
        page=[records.page] * (records.page != NO_PAGE),
        played=runs.listed(records.played),
        last=session.last,
        junior=session.junior,
        rung=session.rung,
        calibration=session.calibration,
        unknown=session.unknown,
        days_tried=runs.listed(records.days_tried),
        days_cracked=runs.listed(records.days_cracked),
        cracked=runs.listed(records.cracked),
        day_card=records.day_card,
        recent=records.recent,
        grades=records.grades,
    )
    if match or not game.over():
        state |= {"mode": session.mode.name, "rules": rules(game.rules)}
    if match:
        state["match"] = {
            "shape": [match.seats, match.rounds, match.oldest, match.device_makes],
            "deciders": match.deciders,
            "results": list(match.results),
            "away": match.away,
            "missed": list(match.missed),
            "names": list(match.names),
        }
    if not game.over():
        state["game"] = {
            "secret": code(game.secret),
            "seed": game.seed,
            "clues given": game.given,
            "assisted": game.assisted,
            "hard": game.hard,
            "notes": game.notes.hex(),
            "breakers": list(session.breakers),
            "turns": list(session.turns),
            "moves": [
                f"{code(guess)} {answer // 8}B {answer % 8}C" for guess, answer in game.moves
            ],
        } | present(
            number=game.number,
            day=game.day,
            missed=game.missed,
            shown=game.shown,
            savepoint=game.savepoint,
            undo=game.undo,
        )
    return state
