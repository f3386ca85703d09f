"""What `--beside` and `--board` change in an install, and how an upgrade reads them back."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType

from bullcow_host import boards
from bullcow_host.bundle import launchers, layout, manifest
from bullcow_host.bundle.contents import touch_library, with_manifest
from bullcow_host.errors import CommandError, InputError

Reader = Callable[[str], bytes | None]  # Gives the file at a path on the drive.
_BESIDE_NOTE = b"It was installed with --beside.\n"


def applied(content: dict[str, bytes], beside: bool, board: ModuleType | None) -> dict[str, bytes]:
    """The install as source, with these choices. With no board, it suits any that is listed."""
    content = content | (touch_library() if not board or board.TOUCH_PINS else {})
    if board:  # The smallest drive has no room to spare for other boards' files.
        kept = board.__name__ if not boards.chosen(board) else ""
        for name in boards.supported().keys() - {kept}:
            content.pop(f"{layout.BOARDS}/{name}.py", None)
    if board and board.DISPLAY_PINS:
        content[layout.LAUNCHER] = launchers.with_display(content[layout.LAUNCHER], board)
    if beside:
        content[layout.BESIDE] = launchers.beside(content.pop(layout.LAUNCHER))
        content[layout.MARKER] += _BESIDE_NOTE
    if board and (chosen := boards.chosen(board)):
        # Of a supported board only the id is kept, so that an upgrade brings its new file.
        own = board.__name__ not in boards.supported()
        record = chosen[boards.CHOSEN] if own else f"{board.__name__}\n".encode()
        content |= chosen | {layout.BOARD: record}
    return with_manifest(content)


def is_marked(read: Reader) -> bool:
    """Whether the game's folder has our marker, or a manifest that lists it if it was deleted."""
    records = (read(path) or b"" for path in (layout.MANIFEST, layout.OLD_MANIFEST))
    return read(layout.MARKER) is not None or any(
        layout.MARKER in dict(manifest.rows(record)) for record in records
    )


def is_beside(read: Reader) -> bool:
    """Either sign is enough: users move the launcher, and an interruption can lose the marker."""
    first, second = (launchers.was_launcher(read(path) or b"") for path in layout.LAUNCHERS)
    return _BESIDE_NOTE in (read(layout.MARKER) or b"") or (second and not first)


def board(read: Reader) -> ModuleType | None:
    """The board that was chosen for an install, if its drive could not tell."""
    record = read(layout.BOARD)
    if not record or not is_marked(read):
        return None
    try:
        name = record.decode(errors="replace").strip()
        return boards.supported().get(name) or boards.parse(record, layout.BOARD)
    except InputError:
        raise CommandError(
            f"{layout.BOARD} on the drive describes no board that this version knows.\n"
            "Flash with --board ID or --board FILE.py."
        ) from None
