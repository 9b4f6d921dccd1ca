"""Writes in the background, in order, since a write costs more than a frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait


class BackgroundWriter:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._jobs: deque[Future[None]] = deque()
        self._warned = False
        self._trouble: str | None = None

    def submit(self, job: Callable[[], None]) -> None:
        self._jobs.append(self._worker.submit(job))

    @property
    def busy(self) -> bool:
        while self._jobs and self._jobs[0].done():
            self._collect()
        return bool(self._jobs)

    def wait(self) -> None:
        while self._jobs:
            self._collect()

    def finish(self) -> None:
        """Waits like `wait`, but raises nothing: for closing down, and for when an error is already in hand."""
        wait(self._jobs)
        self._jobs.clear()

    def trouble(self) -> str | None:
        """A warning that writing has failed, given once: the game plays on without it."""
        if self.busy or self._warned:
            return None
        self._warned = self._trouble is not None
        return self._trouble

    def _collect(self) -> None:
        try:
            self._jobs.popleft().result()
        except OSError as error:
            cause = error.strerror or error
            self._trouble = f"The game cannot save ({cause}). Play goes on, but will be lost if you leave the table."
