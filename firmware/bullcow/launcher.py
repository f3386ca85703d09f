# Starts bullcow. `bullcow flash --uninstall` puts back the code.py that was here before.
"""Installed as /code.py. Compiled at every power-on, and shared by all versions: keep it tiny."""

import os
import sys
import time

import board

BESIDE = False  # `bullcow flash --beside` sets this, and installs the file as /play_bullcow.py.
BY_HAND = False  # `bullcow flash --zip` sets this, since its files may be copied in any order.


def complete() -> bool:
    """Whether the manifest is whole. `bullcow flash` writes it last, so that is enough."""
    try:
        with open("bullcow/manifest.txt", "rb") as manifest:
            if not BY_HAND:  # Looking up every file takes a quarter of a second.
                manifest.seek(max(0, manifest.seek(0, 2) - 32))
                return b"\nend " in manifest.read()
            for line in manifest.read().decode().splitlines():
                if line.startswith("end "):
                    return True
                size, _, path = line.split()
                if os.stat(path)[6] != int(size):
                    break
    except (OSError, ValueError):
        pass
    return False


if __name__ == "__main__":
    console = getattr(board, "DISPLAY", None)
    if console:  # Drawing the console would hold up the title by 60 ms.
        console.auto_refresh = False
    if not complete():
        if console:
            console.auto_refresh = True
        # The display shows the console until a program takes it. A line holds 26 characters.
        print("\nbullcow is not fully\ninstalled. Plug in USB\nand flash again:\n\n  bullcow flash")
        while True:
            time.sleep(60)
    del complete
    sys.path.insert(0, "bullcow/lib")
    from bullcow.shell.start import run

    if BESIDE:
        from bullcow.device.power import restart

        run(restart)
    else:
        run()
elif BESIDE:
    # Imported by a launcher, which holds the buttons' pins and some of the heap: start afresh.
    import supervisor

    supervisor.set_next_code_file("/play_bullcow.py")
    supervisor.reload()
