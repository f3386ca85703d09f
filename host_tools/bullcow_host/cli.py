"""The `bullcow` command. Each subcommand imports what it needs, so that all start quickly."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from bullcow import VERSION
from bullcow_host import streams
from bullcow_host.errors import CommandError, InputError
from bullcow_host.rulesets import CHOICES, HOST_PLACES, parse_rules

_BOARD = "ID|FILE.py"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}\nSee '{self.prog} --help'.")


def _play(args: argparse.Namespace) -> None:
    from bullcow_host.simulator import play

    play.run(args.board, args.scale, args.seed, args.state, args.script)


def _solve(args: argparse.Namespace) -> None:
    from bullcow_host.solve import command as solve

    solve.run(
        parse_rules(args.rules, HOST_PLACES),
        args.file,
        template=args.format,
        encoding=args.encoding,
        letters=args.symbols,
        free_guesses=args.free_guesses,
        next_only=args.next,
        as_json=args.json,
        explained=args.explain,
    )


def _strategy(args: argparse.Namespace) -> None:
    from bullcow_host import strategy

    strategy.run(parse_rules(args.rules), args.seed, not args.no_book)


@streams.optional_output()
def _flash(args: argparse.Namespace) -> None:
    from bullcow_host.flash import command

    command.run(
        drive=args.drive,
        port=args.port,
        board=args.board,
        dry_run=args.dry_run,
        zip_file=args.zip,
        mpy_cross=args.mpy_cross,
        source=args.source,
        beside=args.beside,
        uninstall=args.uninstall,
    )


@streams.optional_output()
def _doctor(args: argparse.Namespace) -> None:
    from bullcow_host.flash import doctor

    doctor.run(drive=args.drive, port=args.port, board=args.board)


def _web(args: argparse.Namespace) -> None:
    from bullcow_host.web import command

    command.run(args.out, args.serve)


def _boards(args: argparse.Namespace) -> None:
    from bullcow_host import boards

    width = max(map(len, boards.supported()))
    for board_id, board in boards.supported().items():
        print(f"{board_id:<{width}}  {board.WIDTH}x{board.HEIGHT}  {board.NAME}")


def _parser() -> _Parser:
    parser = _Parser(prog="bullcow", description="Bulls & Cows for CircuitPython handhelds.")
    parser.add_argument("--version", action="version", version=f"bullcow {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    play = commands.add_parser("play", help="play in the simulator (the default)")
    play.add_argument("--board", metavar=_BOARD, default="pybadge", help="see 'bullcow boards'")
    play.add_argument("--scale", metavar="N", type=int, help="window pixels per screen pixel")
    play.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same games")
    play.add_argument("--state", metavar="DIR", type=Path, help="folder for the board's storage")
    play.add_argument("--script", metavar="FILE", help="run commands with no window; - for stdin")
    play.set_defaults(run=_play)

    solve = commands.add_parser("solve", help="list the codes that fit some clues")
    solve.add_argument("--rules", metavar="ID", default="classic", help=CHOICES)
    solve.add_argument("--format", metavar="TEMPLATE", help="such as '{guess} {bulls}{cows}'")
    solve.add_argument("--encoding", metavar="NAME", help="such as cp1251; default: detected")
    solve.add_argument("--symbols", metavar="LETTERS", help="names for the digits, lowest first")
    solve.add_argument("--free-guesses", action="store_true", help="guesses may break the rules")
    solve.add_argument("--next", action="store_true", help="print only the suggested guess")
    solve.add_argument("--explain", action="store_true", help="print the reasoning too")
    solve.add_argument("--json", action="store_true", help="print one JSON object")
    solve.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: stdin")
    solve.set_defaults(run=_solve)

    strategy = commands.add_parser("strategy", help="play the breaker against every secret")
    strategy.add_argument("--rules", metavar="ID", required=True, help=CHOICES)
    strategy.add_argument("--seed", metavar="N", type=int, default=0, help="varies the guesses")
    strategy.add_argument("--no-book", action="store_true", help="use live search alone")
    strategy.set_defaults(run=_strategy)

    flash = commands.add_parser("flash", help="install the game on a board")
    doctor = commands.add_parser("doctor", help="check a board and measure the game on it")
    for command in (flash, doctor):
        command.add_argument("--drive", metavar="DIR", type=Path, help="the CIRCUITPY drive")
        command.add_argument("--port", help="the board's serial port")
        command.add_argument(
            "--board", metavar=_BOARD, help="the board, where the drive does not say"
        )
    flash.add_argument("--beside", action="store_true", help="leave code.py alone")
    flash.add_argument("--dry-run", action="store_true", help="only show what would change")
    flash.add_argument("--zip", metavar="FILE", type=Path, help="write a zip to copy by hand")
    flash.add_argument("--mpy-cross", metavar="PATH", type=Path, help="CircuitPython's compiler")
    flash.add_argument("--source", action="store_true", help="install source, not bytecode")
    flash.add_argument("--uninstall", action="store_true", help="restore the displaced files")
    flash.set_defaults(run=_flash)
    doctor.set_defaults(run=_doctor)

    web = commands.add_parser("web", help="build the game as a web page")
    web.add_argument(
        "--out", metavar="DIR", type=Path, default=Path("build/web"), help="default: build/web"
    )
    web.add_argument("--serve", action="store_true", help="then serve it on localhost")
    web.set_defaults(run=_web)

    commands.add_parser("boards", help="list the supported boards").set_defaults(run=_boards)
    return parser


def main(argv: list[str] | None = None) -> int:
    streams.prepare()
    words = sys.argv[1:] if argv is None else argv
    if not words or (words[0].startswith("--") and words[0] not in ("--help", "--version")):
        words = ["play", *words]
    try:
        args = _parser().parse_args(words)
        args.run(args)
        sys.stdout.flush()
    except CommandError as error:
        return _fail(str(error), error.status)
    except BrokenPipeError:
        streams.discard(sys.stdout)  # The reader has all it wants, as `head` does.
    except OSError as error:
        return _fail(str(error), 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 1)
    return 0


def _fail(message: str, status: int) -> int:
    streams.Forgiving(sys.stdout).write("")  # What came before the error goes first, if it can.
    streams.Forgiving(sys.stderr).write(f"bullcow: {message}\n")
    return status
