"""Where things are on a drive, as POSIX paths from its root."""

LAUNCHER = "code.py"
BESIDE = "play_bullcow.py"  # The launcher's name under `flash --beside`.
LAUNCHERS = LAUNCHER, BESIDE
GAME = "bullcow"
LIBRARIES = "bullcow/lib"
BOARDS = f"{LIBRARIES}/bullcow_boards"
MANIFEST = "bullcow/manifest.txt"
OLD_MANIFEST = "bullcow/manifest.old"  # Says which files are ours while an upgrade is under way.
BOARD = "bullcow/board.txt"  # What `flash --board` was given.
MARKER = "bullcow/made-by-bullcow.txt"  # Tells our folder from someone else's of the same name.
DATA = "bullcow-data"
SAVES = "bullcow-data/saves.bin"
BACKUP = "bullcow-data/backup"
SCRATCH = "bullcow-data/incoming.tmp"  # A file that must appear whole is written here first.

SAVES_SIZE = 36 * 1024


def is_game_module(path: str) -> bool:
    """Whether this is the source of a module of the game's own package."""
    inside = path.startswith(f"{GAME}/") and not path.startswith(f"{LIBRARIES}/")
    return inside and path.endswith(".py")
