"""Paints the parts of a screen that is soon to come, one in each frame, so that they are in store when it does."""

from collections.abc import Callable, Iterable, Iterator

from game.ui.paint.image_worker import ImageWorker
from game.ui.widgets.widget import Widget


class WarmUp:
    def __init__(self) -> None:
        self._parts: Iterator[Widget | None] = iter(())

    def begin(self, parts: Iterable[Widget | None] = ()) -> None:
        """In place of any other. A part that is None lets a frame go by."""
        self._parts = iter(parts)

    def step(self) -> None:
        if widget := next(self._parts, None):
            widget.blits()


def in_background(images: ImageWorker, work: Callable[[], object]) -> Iterator[None]:
    """Lets frames go by until it is done, so that a warm-up that is dropped leaves no queue behind."""
    job = images.start(work)
    while not job.done:
        yield None
