"""`bullcow flash`: installs the game on a board, or takes it off."""

from __future__ import annotations

import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from types import ModuleType

from bullcow import VERSION
from bullcow_host import boards, bundle
from bullcow_host.bundle import choices, compiler, layout
from bullcow_host.bundle.manifest import fingerprint
from bullcow_host.errors import CommandError, InputError
from bullcow_host.flash import archive, drives, lock, plan, ports, saves
from bullcow_host.flash.console import BoardError, Console, ConsoleError
from bullcow_host.flash.storage import BoardStorage, some
from bullcow_host.flash.volume import Step, Volume

# Seconds between looks from the board's side: some systems hold writes back despite a sync.
SETTLING = (1, 2, 4, 8, 15)
_ONLY_IN_NVM = (
    f"{layout.SAVES} is kept, but it lacks anything played since the board last ran on\n"
    "battery. That stays in the board's nvm, where the game finds it. To copy it into the file,\n"
    "run 'bullcow flash' with the serial port free and the drive writable."
)


def run(
    drive: Path | None = None,
    port: str | None = None,
    board: str | None = None,
    dry_run: bool = False,
    zip_file: Path | None = None,
    mpy_cross: Path | None = None,
    source: bool = False,
    beside: bool = False,
    uninstall: bool = False,
) -> None:
    if zip_file and (drive or port or uninstall):
        raise InputError("--zip touches no board. Leave out --drive, --port and --uninstall.")
    if uninstall and (mpy_cross or source):
        flag = "--source" if source else "--mpy-cross"
        raise InputError(f"--uninstall installs nothing. Leave out {flag}.")
    if source and mpy_cross:
        raise InputError("--source and --mpy-cross do not go together. Leave out one.")
    chosen = boards.find(board) if board else None
    program = compiler.named(mpy_cross) if mpy_cross else None
    if zip_file:
        _write_zip(_content(beside, chosen, source, program, ""), zip_file, dry_run)
        return

    found = drives.find(drive, chosen)
    volume = Volume(found.root)
    with lock.locked(found.root):
        if not uninstall:
            chosen = chosen or choices.board(volume.read)
            beside = beside or choices.is_beside(volume.read)
            if objection := drives.objection(found, chosen):
                raise CommandError(objection)
        print(f"Found {found}.", flush=True)
        if chosen and not uninstall and boards.chosen(chosen):
            print(f"Installing for {chosen.NAME}.")
        fitted = chosen or boards.supported().get(found.board_id)
        content = {} if uninstall else _content(beside, fitted, source, program, found.version)
        _carry_out(found, port, content, dry_run)


def _content(
    beside: bool, board: ModuleType | None, source: bool, program: Path | None, version: str
) -> dict[str, bytes]:
    content = choices.applied(bundle.files(), beside, board)
    if not source and not program and (reason := compiler.obstacle(version)):
        print(f"Installing source, which starts more slowly and needs more memory: {reason}.")
        return content
    return content if source else compiler.compiled(content, program)


def _write_zip(content: dict[str, bytes], target: Path, dry_run: bool) -> None:
    if dry_run:
        archive.check(target)
        print(f"Would write {len(archive.entries(content))} files into {target}.")
    else:
        archive.write(content, target)
        print(f"Wrote {target}. Unpack it and follow install-bullcow.txt.")
    _say_what_to_run(content)


def _carry_out(
    drive: drives.Drive, port: str | None, content: dict[str, bytes], dry_run: bool
) -> None:
    """Install `content`, or with none, uninstall."""
    volume = Volume(drive.root)
    work = plan.install(volume, content) if content else plan.uninstall(volume)
    _check_room(volume, work.steps)
    if dry_run:
        for step in work.steps:
            print(f"Would {step}")
        print(f"Dry run: {len(work.steps)} steps, none taken.")
    elif not content and not work.steps:
        print("bullcow is not installed there.")
    else:
        with ExitStack() as stack:
            console = _stop_board(stack, drive, port)
            played = volume.exists(layout.SAVES)
            _apply(volume, work.steps)
            print(*work.notes, _summary(work.steps, not content), sep="\n", flush=True)
            if console and _gather_saves(volume, BoardStorage(console)):
                if not content and volume.exists(layout.SAVES):
                    print(f"Your saves stay in {layout.SAVES}.")
            elif played:
                print(_ONLY_IN_NVM, flush=True)
            if console and content:
                _check_copy(BoardStorage(console), content)
                if layout.LAUNCHER in content:
                    _start_game(console)
            elif work.steps and not console:
                print("The board restarts by itself in a moment.")
        if work.steps:
            print("Eject the drive before you reset the board or switch it off.")
    _say_what_to_run(content)


def _say_what_to_run(content: dict[str, bytes]) -> None:
    if layout.BESIDE in content:
        print(
            f"The game goes beside your code.py. To play, have your launcher run {layout.BESIDE},"
            f"\nor use: import {layout.BESIDE.removesuffix('.py')}"
        )


def _check_room(volume: Volume, steps: list[Step]) -> None:
    if steps and not volume.writable():
        raise CommandError(
            f"{volume.root} is read-only.\nReset the board while it is plugged in. "
            "If its boot.py calls storage.remount, reset it into safe mode."
        )
    cluster, free = volume.space()
    short = volume.clusters_needed(steps, cluster) - free
    if short > 0:
        source = any(step.action == "write" and layout.is_game_module(step.path) for step in steps)
        raise CommandError(
            f"{volume.root} is too full: {-(-short * cluster // 1024)} KiB more are needed.\n"
            "Move some files off it, empty the trash, then try again."
            + " As bytecode, the game needs about a fifth less."
            * source
        )


def _stop_board(stack: ExitStack, drive: drives.Drive, port: str | None) -> Console | None:
    """The board's console, at its prompt; or None, after saying what that leaves undone."""
    try:
        return ports.connect(stack, drive, port)[0]
    except ConsoleError as error:
        print(f"Skipped stopping, checking and restarting the board: {error}", flush=True)
        return None


def _apply(volume: Volume, steps: list[Step]) -> None:
    live = sys.stdout.isatty()
    for number, step in enumerate(steps, 1):
        progress = f"[{number}/{len(steps)}] {step}"
        if live:
            print(f"\r{progress:<79.79}", end="", flush=True)
        elif number * 5 // len(steps) > (number - 1) * 5 // len(steps):
            print(progress, flush=True)
        try:
            volume.apply(step)
        except OSError as error:
            raise CommandError(
                f"cannot {step}: {error.strerror or error}.\n"
                "Reconnect the board and run the same command again to finish."
            ) from None
        except KeyboardInterrupt:
            raise CommandError("interrupted. Run the same command again to finish.") from None
        finally:
            if live:
                print(f"\r{'':79}\r", end="")


def _summary(steps: list[Step], uninstall: bool) -> str:
    if uninstall:
        return "Removed bullcow."
    if not steps:
        return f"bullcow {VERSION} is up to date."
    sizes = [len(step.content) for step in steps if step.content]
    files = "1 file" if len(sizes) == 1 else f"{len(sizes)} files"
    kibibytes = -(-sum(sizes) // 1024)
    return f"Installed bullcow {VERSION}: {files} ({kibibytes} KiB) written and read back."


def _gather_saves(volume: Volume, storage: BoardStorage) -> bool:
    """Copy a save that only nvm has into the file. Returns whether the file is up to date."""
    before, nvm = volume.read(layout.SAVES), storage.nvm()
    stores = saves.caught_up(before or b"", nvm)
    if not stores:
        return True
    if stores.file != before:
        try:
            volume.apply(Step("create", layout.DATA))
            volume.apply(Step("write" if before is None else "update", layout.SAVES, stores.file))
        except OSError as error:
            print(f"Cannot write {layout.SAVES}: {error.strerror or error}.")
            return False
        _await(storage, {layout.SAVES: stores.file})
        print(f"Copied the newest save from the board's nvm into {layout.SAVES}.", flush=True)
    with suppress(BoardError):  # A worn-out nvm refuses, and the file has the save.
        storage.write_nvm(len(nvm) - len(stores.nvm_end), stores.nvm_end)
    return True


def _check_copy(storage: BoardStorage, content: dict[str, bytes]) -> None:
    _await(storage, content)
    print(f"The board reads all {len(content)} files correctly. Restarting it.", flush=True)


def _await(storage: BoardStorage, content: dict[str, bytes]) -> None:
    """Wait until the board itself reads these files."""
    expected = {path: fingerprint(data) for path, data in content.items()}
    wrong = storage.differing(expected)
    for seconds in SETTLING:
        if wrong:
            print(f"Waiting for the board to receive {some(wrong)}.", flush=True)
            time.sleep(seconds)
            wrong = storage.differing({path: expected[path] for path in wrong})
    if wrong:
        raise CommandError(
            f"the board reads something else for {some(wrong)}.\n"
            "Eject the drive, reset the board and flash again."
        )


def _start_game(console: Console) -> None:
    start = console.restart()
    if not start.ready:
        raise CommandError(
            "the game did not start. Reset the board; if that fails, report the output of "
            f"'bullcow doctor'. The board said:\n{start.output or '(nothing)'}"
        )
    print("The game is running.")
