"""The installed game on CircuitPython's own PyBadge image, in an emulated chip: `make emulate`."""
