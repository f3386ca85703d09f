"""Works out the steps of an install or an uninstall, without touching the drive.

The order is what makes an interruption safe. The launcher appears whole, by a rename, and
starts the game only while the manifest is there. So the manifest is set aside before any
file of the game changes, and the new one comes last.
"""

from __future__ import annotations

from pathlib import PurePosixPath

from bullcow_host.bundle import launchers, layout, manifest
from bullcow_host.errors import CommandError
from bullcow_host.flash import backup, edits
from bullcow_host.flash.volume import Step, Volume


class Plan:
    def __init__(self, volume: Volume) -> None:
        self.volume = volume
        self.steps: list[Step] = []
        self.notes: list[str] = []  # What becomes of the user's files.
        self._folders: set[str] = set()
        self._gone: set[str] = set()

    def present(self, path: str) -> bool:
        """Whether what is at `path` now is still there after the steps so far."""
        gone = any(f"{path.lower()}/".startswith(f"{other}/") for other in self._gone)
        return not gone and self.volume.exists(path)

    def holds(self, path: str, content: bytes) -> bool:
        return self.present(path) and self.volume.read(path) == content

    def write(self, path: str, content: bytes) -> None:
        self._make_way(path)
        self.steps.append(Step("write", path, content))

    def write_whole(self, path: str, content: bytes) -> None:
        self.write(layout.SCRATCH, content)
        self.move(layout.SCRATCH, path)

    def move(self, source: str, path: str) -> None:
        self._make_way(path)
        self.steps.append(Step("move", path, source=source))
        self._gone.add(source.lower())

    def remove(self, path: str) -> None:
        if self.present(path):
            self.steps.append(Step("remove", path))
            self._gone.add(path.lower())

    def keep(self, path: str, name: str, content: bytes | None = None) -> None:
        """Move `path` into the backup as `name`; or, given its content, copy it there."""
        place = backup.next_place(self.volume, name)
        if content is None:
            self.move(path, place)
        elif (latest := backup.newest(self.volume).get(name)) and self.holds(latest, content):
            place = latest
        else:
            self.write_whole(place, content)
        self.notes.append(f"Your {path} is kept as {place}.")

    def _make_way(self, path: str) -> None:
        for folder in reversed(_parents(path)):
            if not self.present(folder):
                if folder not in self._folders:
                    self._folders.add(folder)
                    self.steps.append(Step("create", folder))
            elif not self.volume.is_folder(folder):
                raise _in_the_way(self.volume, folder)


def install(volume: Volume, content: dict[str, bytes]) -> Plan:
    """The steps that leave `content` on the drive. There are none if it is there already."""
    plan = Plan(volume)
    ours = edits.is_ours(volume)
    launcher, other = sorted(layout.LAUNCHERS, key=lambda path: path not in content)
    game = {path: data for path, data in content.items() if path != launcher}
    retired = ours and _clear_game(plan, game)

    occupant = "" if volume.read(launcher) is None else _spelling(volume, launcher)
    _place_launcher(plan, launcher, occupant, content[launcher])
    for name in volume.names():
        in_use = name == occupant or (ours and name == _spelling(volume, layout.GAME))
        clashes = name.lower() in (*backup.MODULES, *backup.PROGRAMS[launcher])
        if clashes and not in_use and plan.present(name):
            plan.keep(name, name)
    _provide_saves(plan)

    for path in sorted(game, key=lambda path: (path != layout.MARKER, path == layout.MANIFEST)):
        if not plan.holds(path, game[path]):
            plan.write(path, game[path])
    if retired:
        plan.steps.append(Step("remove", layout.OLD_MANIFEST))
    program = volume.read(other) or b""
    # Only the user makes the launcher for --beside their code.py.
    adopted = other == layout.LAUNCHER and launchers.was_beside(program)
    if launchers.was_launcher(program) and not adopted:
        _give_back(plan, backup.PROGRAMS[other])
        _remove_empty_backup_folders(plan)
    plan.remove(layout.SCRATCH)
    return plan


def uninstall(volume: Volume) -> Plan:
    """The steps that remove the game, keep the saves and put back what was displaced."""
    plan = Plan(volume)
    if edits.is_ours(volume):
        retired = _retire_manifest(plan)
        _keep_edits(plan, {})
        # Until the last of our files has gone, these say that they are ours.
        last = (layout.MARKER, layout.OLD_MANIFEST) if retired else (layout.MARKER,)
        for path in volume.walk(layout.GAME):
            if path.lower() not in last:
                plan.remove(path)
        if retired:
            plan.steps.append(Step("remove", layout.OLD_MANIFEST))
        plan.remove(layout.MARKER)
        plan.remove(layout.GAME)
    _give_back(plan, backup.CLASHES)
    plan.remove(layout.SCRATCH)
    _remove_empty_backup_folders(plan)
    if plan.present(layout.BACKUP):
        plan.notes.append(f"Other files of yours remain in {layout.BACKUP}.")
    return plan


def _keep_edits(plan: Plan, game: dict[str, bytes]) -> None:
    for path in edits.find(plan.volume, game):
        plan.keep(path, f"{backup.EDITED}/{path}")


def _clear_game(plan: Plan, game: dict[str, bytes]) -> bool:
    """Make way for `game` in our folder. Returns whether that leaves an old manifest there."""
    volume = plan.volume
    wanted = {name.lower() for path in game for name in (path, *_parents(path))}
    extra = [
        path
        for path in volume.walk(layout.GAME)
        if path.lower() not in wanted or (path in game and volume.is_folder(path))
    ]
    retired = volume.read(layout.OLD_MANIFEST) is not None
    if retired:
        extra = [path for path in extra if path.lower() != layout.OLD_MANIFEST]
    # Litter alone is no reason to write: it would only come back.
    if all(map(edits.is_litter, extra)) and all(plan.holds(*file) for file in game.items()):
        return retired
    retired = _retire_manifest(plan)
    _keep_edits(plan, game)
    for path in extra:
        plan.remove(path)
    return retired


def _retire_manifest(plan: Plan) -> bool:
    """Stop the launcher from starting the game. Returns whether there is then an old manifest."""
    current, old = (plan.volume.read(path) for path in (layout.MANIFEST, layout.OLD_MANIFEST))
    if current and (manifest.read(current) or not plan.volume.exists(layout.OLD_MANIFEST)):
        plan.move(layout.MANIFEST, layout.OLD_MANIFEST)
        return True
    plan.remove(layout.MANIFEST)
    return old is not None


def _give_back(plan: Plan, names: tuple[str, ...]) -> None:
    """Take our launchers from these names, and restore what was displaced from them."""
    volume = plan.volume
    programs = {path: volume.read(path) or b"" for path in layout.LAUNCHERS if path in names}
    ours = [path for path, program in programs.items() if launchers.was_launcher(program)]
    for path in ours:
        if not launchers.is_launcher(programs[path]):
            plan.keep(path, f"{backup.EDITED}/{path}", programs[path])
    for name, place in backup.newest(volume).items():
        if name.lower() not in names:
            continue
        if name.lower() in ours and volume.exists(name):
            ours.remove(name.lower())
            if volume.is_folder(place):
                plan.remove(name)
        elif plan.present(name):
            plan.notes.append(f"Your {name} stays; an earlier one is kept as {place}.")
            continue
        plan.move(place, name)
        plan.notes.append(f"Your {name} is back in place.")
    for path in ours:
        plan.remove(path)


def _spelling(volume: Volume, name: str) -> str:
    """How the root lists `name`, which exists: FAT ignores case, but remembers it."""
    return max((other for other in volume.names() if other.lower() == name), default=name)


def _place_launcher(plan: Plan, path: str, occupant: str, launcher: bytes) -> None:
    """`occupant` is the root's name for the file at `path`."""
    program = plan.volume.read(path)
    if program == launcher:
        return
    if program is None:
        if plan.present(path):
            plan.keep(path, path)
    elif not launchers.is_launcher(program):
        # Copied, not moved, so that there is never a moment with no program.
        name = f"{backup.EDITED}/{occupant}" if launchers.was_launcher(program) else occupant
        plan.keep(occupant, name, program)
    plan.write_whole(path, launcher)


def _provide_saves(plan: Plan) -> None:
    volume = plan.volume
    if not volume.exists(layout.SAVES):
        plan.write_whole(layout.SAVES, bytes(layout.SAVES_SIZE))
    elif volume.is_folder(layout.SAVES):
        raise _in_the_way(volume, layout.SAVES)
    elif (missing := layout.SAVES_SIZE - volume.size(layout.SAVES)) > 0:
        plan.steps.append(Step("extend", layout.SAVES, bytes(missing)))


def _remove_empty_backup_folders(plan: Plan) -> None:
    volume = plan.volume
    arrivals = [step.path for step in plan.steps if step.action == "move"]
    filled = {folder for path in arrivals for folder in _parents(path)}
    numbered = [f"{layout.BACKUP}/{name}" for name in volume.names(layout.BACKUP) if name.isdigit()]
    for folder in (*numbered, layout.BACKUP):
        left = [name for name in volume.names(folder) if plan.present(f"{folder}/{name}")]
        if volume.is_folder(folder) and not left and folder not in filled:
            plan.remove(folder)


def _parents(path: str) -> list[str]:
    return [str(folder) for folder in PurePosixPath(path).parents][:-1]


def _in_the_way(volume: Volume, path: str) -> CommandError:
    return CommandError(f"{volume.root / path} is in the way. Rename it, then flash again.")
