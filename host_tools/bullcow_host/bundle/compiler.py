"""Compiles modules to CircuitPython's bytecode.

That is MicroPython's with another first byte, so PyPI's mpy-cross serves.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from bullcow_host.bundle import bytecode, imports, layout, names, texts
from bullcow_host.bundle.contents import files, with_manifest
from bullcow_host.errors import CommandError, InputError

CIRCUITPYTHON, MICROPYTHON = b"C", b"M"
NEWEST_CIRCUITPYTHON = 10  # The last major version known to load this format.
_FORMAT = 6
_PATIENCE_S = 60
_REMEDY = "Use the mpy-cross of CircuitPython 9 or 10, or leave out --mpy-cross."


def compiled(
    content: dict[str, bytes], program: Path | None = None, *, plain: bool = False
) -> dict[str, bytes]:
    """The same install with every module as bytecode. The launcher has to stay source.

    Unless it is `plain`, `imports`, `texts` and `names` fit it to a board. Then code that is no
    part of `content` cannot call into the game.
    """
    launchers = {path: content[path] for path in content if path in layout.LAUNCHERS}
    rest = {path: content[path] for path in content if path not in launchers}
    if plain:
        return with_manifest(modules(rest, program) | launchers)
    places, labels = imports.places(rest), imports.labels(rest)
    moved = tuple(imports.numbers(rest).items())
    rest = imports.hooked(rest)
    plans, short = names.plan(rest | launchers), texts.chosen(rest)
    for path in plans:
        rest[path] = texts.padded(imports.redirected(rest[path], moved), short[path])
    result = modules(rest, program)
    for path, renames in plans.items():
        file = bytecode_path(path)
        module = texts.unpadded(result.pop(file), short[path])
        label = {file: labels.get(path, file)}
        result[places.get(path, file)] = bytecode.renamed(module, renames | label)
    return with_manifest(result | launchers)


def restored(traceback: str, content: dict[str, bytes] | None = None) -> str:
    """A traceback from this version's bytecode, with the files and names of the source."""
    content = content or files()
    for path, label in imports.labels(content).items():
        traceback = traceback.replace(f' "{label}"', f' "{bytecode_path(path)}"')
    return names.restored(traceback, names.plan(imports.hooked(content)))


def modules(content: dict[str, bytes], program: Path | None = None) -> dict[str, bytes]:
    """Each .py file as .mpy, by `program` or else the packaged compiler."""
    compiler = program or _packaged()

    def convert(path: str) -> bytes:
        if not path.endswith(".py"):
            return content[path]
        return CIRCUITPYTHON + _compile(compiler, path, content[path])[1:]

    with ThreadPoolExecutor(4) as pool:
        return dict(zip(map(bytecode_path, content), pool.map(convert, content), strict=True))


def bytecode_path(path: str) -> str:
    return re.sub(r"\.py$", ".mpy", path)


def obstacle(version: str = "") -> str:
    """Why the packaged compiler cannot serve this version of CircuitPython here, or ""."""
    if version and int(re.split(r"\D", version)[0]) > NEWEST_CIRCUITPYTHON:
        return f"CircuitPython {version} is newer than the bytecode that bullcow knows"
    try:
        header = _header(_packaged())
    except CommandError as error:
        return str(error).rstrip(".")
    return "" if header[1:] == bytes([_FORMAT]) else f"mpy-cross does not write format {_FORMAT}"


def named(compiler: Path) -> Path:
    """The user's own compiler, judged by its output as the board will."""
    program = (
        compiler if compiler.exists() else Path(shutil.which(compiler) or compiler)
    ).absolute()
    try:
        header = _header(program)
    except CommandError as error:
        raise InputError(f"{error}\n{_REMEDY}") from None
    if header.startswith(MICROPYTHON):
        raise InputError(
            f"{program} is MicroPython's compiler, whose bytecode CircuitPython rejects.\n{_REMEDY}"
        )
    if header != CIRCUITPYTHON + bytes([_FORMAT]):
        raise InputError(f"{program} does not write CircuitPython's format {_FORMAT}.\n{_REMEDY}")
    return program


def _packaged() -> Path:
    # Not imported, since it ends the process if its program is missing.
    package = find_spec("mpy_cross")
    for folder in (package and package.submodule_search_locations) or ():
        for program in Path(folder).glob("mpy-cross*"):
            return program
    raise CommandError("the Python package mpy-cross is not installed on this computer.")


def _header(program: Path) -> bytes:
    return _compile.__wrapped__(program, "probe.py", b"pass\n")[:2]


@lru_cache(maxsize=1024)
def _compile(program: Path, path: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        Path(folder, "module.py").write_bytes(source)
        # A board interns the path of what it loads, so that name for tracebacks costs no heap.
        command = [str(program), "-s", bytecode_path(path), "-o", output.name, "module.py"]
        try:
            done = subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_PATIENCE_S,
            )
        except OSError as error:
            raise CommandError(f"cannot run {program}: {error.strerror}.") from None
        except subprocess.TimeoutExpired:
            raise CommandError(f"{program} did not finish compiling {path}.") from None
        if done.returncode or not output.exists():
            said = done.stderr.decode(errors="replace").strip().splitlines() or ["no output"]
            raise CommandError(f"{program} failed on {path}: {' '.join(map(str.strip, said[-2:]))}")
        return output.read_bytes()
