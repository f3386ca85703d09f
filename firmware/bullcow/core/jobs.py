"""Long work is a generator that yields between short steps, so that keys always answer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeAlias, TypeVar

    Result = TypeVar("Result")
    Job: TypeAlias = Generator[None, None, Result]
    # Takes a module's name, its job's name and the job's arguments: see `shell.runner`.
    Run: TypeAlias = Callable[..., Job[Any]]


class TooBigError(Exception):
    """A job does not fit this board's heap."""


def finish(job: Job[Result]) -> Result:
    """Run a job to its end at once and return its result."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        result: Result = done.value
        return result
