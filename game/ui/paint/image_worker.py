"""A thread for work on pictures that would take more than a frame. pygame frees the GIL to load and scale.

A job must render no text, and scale no picture that a frame might be drawing: SDL shares neither between threads.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from game.ui.paint.store import Store

T = TypeVar("T")


class Job(Generic[T]):
    """It has begun. It is also an animation, so that a move can wait for it."""

    def __init__(self, future: Future[T]) -> None:
        self._future = future

    @property
    def done(self) -> bool:
        """An error in the job is raised here, on the frame loop."""
        if done := self._future.done():
            self.finish()
        return done

    @property
    def result(self) -> T:
        return self._future.result()

    def cancel(self) -> None:
        """If it has not begun."""
        self._future.cancel()

    def update(self, dt: float) -> None:
        pass

    def finish(self) -> None:
        self._future.result()


class ImageWorker:
    """The thread, and the store that it shares with the frame loop."""

    def __init__(self) -> None:
        self.store = Store()
        self.store.make_current()
        self._thread = ThreadPoolExecutor(1, "images", self.store.make_current)

    def start(self, work: Callable[[], T]) -> Job[T]:
        return Job(self._thread.submit(work))

    def wait_for_all(self) -> None:
        """For a caller that steps the frames faster than they would pass."""
        self.start(lambda: None).finish()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self.store.clear()
