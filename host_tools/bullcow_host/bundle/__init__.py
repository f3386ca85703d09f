"""What gets installed: the game's files, rewritten, compiled and listed in a manifest."""

from bullcow_host.bundle.compiler import compiled, restored
from bullcow_host.bundle.contents import files, for_board, script, with_manifest
from bullcow_host.bundle.launchers import is_launcher

__all__ = ["compiled", "files", "for_board", "is_launcher", "restored", "script", "with_manifest"]
