"""A thread for work on pictures that would take more than a frame. pygame frees the GIL to load and scale.

A job must render no text, and scale no picture that a frame might be drawing: SDL shares neither between threads.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

T = TypeVar("T")

_worker = ThreadPoolExecutor(1, thread_name_prefix="backstage")


class Preparing(Generic[T]):
    """A job that has begun. It is also an animation, so that a move can wait for it."""

    def __init__(self, job: Callable[[], T]) -> None:
        self._future: Future[T] = _worker.submit(job)

    @property
    def done(self) -> bool:
        """An error in the job is raised here, on the frame loop."""
        if done := self._future.done():
            self.finish()
        return done

    @property
    def result(self) -> T:
        return self._future.result()

    def update(self, dt: float) -> None:
        pass

    def finish(self) -> None:
        self._future.result()


def wait_for_all() -> None:
    """For a caller that steps the frames faster than they would pass."""
    Preparing(lambda: None).finish()
