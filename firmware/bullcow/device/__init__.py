"""Drivers: the only modules that import CircuitPython's hardware modules."""
