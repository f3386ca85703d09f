"""A virtual board that runs the firmware unchanged, in a window or from a script."""
