"""Strict stand-ins for CircuitPython's modules. They run on CPython and on the VMs alike."""
