"""A turn of the loop does several short steps of a job, and still leaves time for the keys."""

import pytest

from bullcow_host import bundle
from bullcow_host.simulator.board.circuit import Circuit
from bullcow_host.simulator.run.interpreter import Interpreter

JOB = b"""
def work(step, pauses):
    for pause in pauses:
        step()
        yield pause
    return "done"
"""


@pytest.mark.parametrize(
    ("step_ms", "pauses", "turns"),
    [
        (0, [None] * 14, [(6, None), (12, None)]),
        (3, [None] * 7, [(3, None), (6, None)]),
        (20, [None] * 2, [(1, None), (2, None)]),
        (0, [None, 0, 250, None], [(2, 0), (3, 250)]),
    ],
    ids=["short steps", "longer steps", "long steps", "redraws"],
)
def test_a_turn_ends_by_count_by_time_or_for_a_redraw(step_ms, pauses, turns):
    circuit = Circuit(installed=bundle.files(stripped=False) | {"bullcow/job.py": JOB})
    board = Interpreter(circuit)
    runner = board.load("bullcow.shell.runner").Runner(screen=None)
    board.load("bullcow.loader").keep_loaded()
    steps = []

    def step():
        steps.append(step_ms)
        circuit.supply.now += step_ms

    job = runner.run("job", "work", step, pauses)
    next(job)
    assert [(len(steps), pause) for _, pause in zip(turns, job, strict=False)] == turns
    with pytest.raises(StopIteration, match="done"):
        next(job)
