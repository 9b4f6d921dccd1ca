"""Does what `check` does beyond reading a pack, a little each frame, for an author who has no command line."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Final

from game.model.catalog import Catalog
from game.packs import Pack, photos
from game.packs.playtest import playtest
from game.ui.paint.image_worker import ImageWorker

_SECONDS_A_FRAME: Final = 0.006


class PackChecks:
    def __init__(self, base: Catalog, images: ImageWorker) -> None:
        self._images = images
        self._base = base
        # What is still to do, by the pack's source.
        self._pictures: dict[Path, Iterator[None]] = {}
        self._games: dict[Path, Iterator[None]] = {}
        self.findings = 0

    @property
    def left(self) -> int:
        return len(self._pictures.keys() | self._games.keys())

    def add(self, pack: Pack) -> None:
        if not pack.faults:
            self._pictures[pack.source], self._games[pack.source] = self._opened(pack), self._played(pack)

    def update(self, first: Iterable[Pack], *, pictures: bool) -> None:
        """Pictures are opened by the image worker, and so wait while something more pressing is there."""
        order = [pack.source for pack in first]
        if pictures:
            _step(self._pictures, order)
        until = perf_counter() + _SECONDS_A_FRAME
        while _step(self._games, order) and perf_counter() < until:
            pass

    def _opened(self, pack: Pack) -> Iterator[None]:
        for path in pack.pictures.values():
            job = self._images.start(partial(photos.notes_on, pack, path))
            while not job.done:
                yield
            # A pack that has not changed keeps its notes from the last visit.
            pack.notes += (new := [note for note in job.result if note not in pack.notes])
            self.findings += len(new)

    def _played(self, pack: Pack) -> Iterator[None]:
        for faults in playtest(self._base, pack):
            pack.faults += faults
            self.findings += len(faults)
            yield


def _step(work: dict[Path, Iterator[None]], order: list[Path]) -> bool:
    """Whether there was any to do."""
    source = next((source for source in (*order, *work) if source in work), None)
    if source and next(work[source], True):
        del work[source]
    return source is not None
