"""`bullcow doctor`: checks a connected board, and measures the game on it."""

from __future__ import annotations

import platform
from contextlib import ExitStack
from functools import partial
from importlib import metadata
from pathlib import Path
from types import ModuleType

from bullcow import VERSION
from bullcow_host import boards, bundle
from bullcow_host.bundle import choices, layout
from bullcow_host.errors import CommandError
from bullcow_host.flash import drives, health, lock, ports
from bullcow_host.flash.console import BoardError, Console, ConsoleError
from bullcow_host.flash.health import Finding
from bullcow_host.flash.storage import BoardStorage, DriveStorage, Storage, small_file
from bullcow_host.flash.volume import Volume

_FRAMES = 4
# The same games on every board, so that reports compare: name, rules, secret, use of the book.
_GAMES = (
    ("Classic 0-9 by book", (4, 0, 9, False), "9042", True),
    ("Classic 0-9 by search", (4, 0, 9, False), "9042", False),
    ("Pegs by search", (4, 1, 6, True), "3632", False),
    ("5 of 0-9 by search", (5, 0, 9, True), "70794", False),
)


class _Report:
    def __init__(self) -> None:
        self.faults: list[str] = []

    def add(self, topic: str, text: str, remedy: str = "") -> None:
        if remedy:
            self.faults.append(topic.lower())
            text = f"FAULT: {text}\n{remedy}"
        print(f"{topic + ':':<15}" + text.replace("\n", "\n" + " " * 15), flush=True)


def run(drive: Path | None = None, port: str | None = None, board: str | None = None) -> None:
    chosen = boards.find(board) if board else None
    # A named port is enough: the board can read its own files.
    found = drives.find(drive, chosen) if drive or not port else None
    report = _Report()
    report.add("Tool", f"bullcow {VERSION}, mpremote {metadata.version('mpremote')}")
    report.add("Computer", f"{platform.platform()}, Python {platform.python_version()}")
    with ExitStack() as stack:
        if found:
            stack.enter_context(lock.locked(found.root))
        try:
            console, identity = ports.connect(stack, found, port)
        except ConsoleError as error:
            if not found:
                raise
            _check(report, found, DriveStorage(Volume(found.root)), chosen)
            _add_drive(report, found)
            report.add("Skipped", f"nvm, heap and timings: {error}")
        else:
            storage = BoardStorage(console)
            measurable = _check(report, identity, storage, chosen)
            beside = choices.is_beside(partial(small_file, storage))
            report.add("Save in nvm", *health.nvm(storage.nvm()))
            if found:
                _add_drive(report, found)
            report.add("Free heap", f"{console.call('free_heap')} bytes at the prompt")
            if measurable:
                _measure(report, console)
            else:
                report.add("Skipped", f"timings, which need an intact bullcow {VERSION}")
            report.add("Restart", *_restart(console, measurable and not beside))
    if report.faults:
        raise CommandError(f"faults found in: {', '.join(report.faults)}. The remedies are above.")


def _judge_board(drive: drives.Drive, storage: Storage, chosen: ModuleType | None) -> Finding:
    name = f"{drive.board_id or 'unnamed'}, CircuitPython {drive.version or 'unknown'}"
    try:
        installed = choices.board(partial(small_file, storage))
    except CommandError as error:
        return Finding(name, str(error))
    board = chosen or installed
    if board and boards.chosen(board):
        name += f", as {board.NAME}"
    if objection := drives.objection(drive, board):
        return Finding(name, objection[:1].upper() + objection[1:])
    if chosen and boards.chosen(chosen) != (boards.chosen(installed) if installed else {}):
        return Finding(name, "The game is not installed for it. Give flash the same --board.")
    return Finding(name)


def _check(
    report: _Report, drive: drives.Drive, storage: Storage, chosen: ModuleType | None
) -> bool:
    board = _judge_board(drive, storage, chosen)
    report.add("Board", *board)
    finding, measurable = health.install(storage)
    report.add("Install", *finding)
    others = [path for path in ("boot.py", "boot.txt", "safemode.py") if storage.size(path)]
    if others:
        report.add("Also runs", ", ".join(others))
    report.add("Save file", *health.save_file(storage))
    return measurable and not board.remedy


def _add_drive(report: _Report, drive: drives.Drive) -> None:
    volume = Volume(drive.root)
    cluster, free = volume.space()
    access = "writable" if volume.writable() else "read-only"
    report.add("Drive", f"{access}, {cluster * free // 1024} KiB free")


def _measure(report: _Report, console: Console) -> None:
    try:
        console.load("timings")
        report.add("Loading", f"{console.call('load_game', layout.LIBRARIES)} ms to the main menu")
        report.add("Free heap", f"{console.call('free_heap')} bytes at the main menu")
        report.add("Whole screen", f"{console.call('refresh', _FRAMES) / _FRAMES:.0f} ms")
        report.add("Cursor move", f"{console.call('press', 'DOWN', _FRAMES) / _FRAMES:.0f} ms")
        for name, shape, secret, book in _GAMES:
            times = console.call("break_code", shape, bytes(map(int, secret)), book)
            guesses = " ".join(str(total) for total, _ in times)
            step = max(longest for _, longest in times)
            report.add("Solver", f"{name}: guesses {guesses} ms, longest step {step} ms")
    except BoardError as error:
        report.add("Timings", bundle.restored(str(error)), "Please report this.")


def _restart(console: Console, is_game: bool) -> Finding:
    if not is_game:
        console.reload()
        return Finding("the board's program was started again")
    start = console.restart()
    if start.ready:
        return Finding(f"the game is running, after {start.seconds:.1f} s")
    said = bundle.restored(start.output) or "(nothing)"
    return Finding(f"the game did not start:\n{said}", "Reset the board, or else report this.")
