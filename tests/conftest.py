import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def vm():
    """The path of a MicroPython or CircuitPython interpreter."""
    from bullcow_host.simulator.vm import find

    path = find()
    if not path:
        missing = "no VM: put conda-forge's micropython on the PATH, or set BULLCOW_VM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    return path
