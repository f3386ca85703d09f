"""Long work is a generator that yields between short steps, so that keys always answer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeAlias, TypeVar

    Result = TypeVar("Result")
    Job: TypeAlias = Generator[None, None, Result]


def finish(job: Job[Result]) -> Result:
    """Run a job to its end at once and return its result."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        result: Result = done.value
        return result
