"""Who may write the drive: the game, or a computer. Only a reset takes it from either."""

from __future__ import annotations

import storage
import supervisor

from bullcow.device import flash_cache

held = False  # The drive is the game's, so it is read-only to a computer.


def take() -> bool:
    """Make the drive writable. False if a computer has it, or had it and did not eject it."""
    global held
    if supervisor.runtime.usb_connected:
        return False
    try:
        storage.remount("/", readonly=False)
    except RuntimeError:
        return False
    held = True
    flash_cache.release()
    return True


def wanted() -> bool:
    """Whether a computer is waiting for the drive. Ask often."""
    if not supervisor.runtime.usb_connected:
        return False
    flash_cache.release()
    return held
