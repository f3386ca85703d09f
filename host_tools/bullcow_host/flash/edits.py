"""Tells the user's work in the game's folder from the files that we put there."""

from __future__ import annotations

from pathlib import PurePosixPath

from bullcow_host import bundle
from bullcow_host.bundle import choices, compiler, layout, manifest
from bullcow_host.flash.volume import Volume

_RECORDS = (layout.MANIFEST, layout.OLD_MANIFEST, layout.MARKER)


def is_ours(volume: Volume) -> bool:
    """Whether the game's folder is ours. It is empty until the marker is written."""
    return volume.is_folder(layout.GAME) and (
        choices.is_marked(volume.read) or all(map(is_litter, volume.names(layout.GAME)))
    )


def is_litter(path: str) -> bool:
    """Whether a file manager left this file."""
    name = PurePosixPath(path).name.lower()
    return name.startswith("._") or name in (".ds_store", "thumbs.db", "desktop.ini")


def find(volume: Volume, game: dict[str, bytes]) -> list[str]:
    """Every file that cannot be shown to be ours, by a manifest's row or by its content."""
    current, old = (volume.read(path) or b"" for path in (layout.MANIFEST, layout.OLD_MANIFEST))
    listed = {(path.lower(), mark) for path, mark in manifest.rows(current + b"\n" + old)}
    unknown = {}
    for path in volume.walk(layout.GAME):
        if not (volume.is_folder(path) or is_litter(path) or path.lower() in _RECORDS):
            data = volume.read(path) or b""
            if data != game.get(path) and (path.lower(), manifest.fingerprint(data)) not in listed:
                unknown[path] = data
    if not unknown or manifest.read(current):
        return list(unknown)
    # An install may have been cut short, in the middle of a file and in either form.
    source = bundle.files()
    forms = [game, source, {} if compiler.obstacle() else compiler.compiled(source)]
    return [
        path
        for path, data in unknown.items()
        if not any(path in form and form[path].startswith(data) for form in forms)
    ]
