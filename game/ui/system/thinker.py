"""Puts slow questions to the rules and the bots on a thread of its own, so that no frame waits for an answer."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

T = TypeVar("T")


class Thinker:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="thinker")
        self._asked: dict[Hashable, Future[Any]] = {}
        self._awaited: set[Future[Any]] = set()

    def ask(self, key: Hashable, question: Callable[[], T]) -> T | None:
        """The answer, or None until `answered` has told of it. An error in the question is raised here."""
        if key not in self._asked:
            self._asked[key] = self._worker.submit(question)
            self._awaited.add(self._asked[key])
        future: Future[T] = self._asked[key]
        return None if future in self._awaited else future.result()

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    def answered(self) -> bool:
        """Whether any answer has come since this was last asked."""
        done = {future for future in self._awaited if future.done()}
        self._awaited -= done
        return bool(done)

    def forget(self) -> None:
        """The table has changed, and the questions were about the old one."""
        for future in self._awaited:
            future.cancel()
        self._asked.clear()
        self._awaited.clear()

    def wait(self) -> None:
        """For a caller that steps the frames faster than they would pass."""
        wait(self._awaited)
