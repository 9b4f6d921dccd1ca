"""Small pictures for a page of many. Each is read by the image worker, so no frame waits."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Final

from pygame import Surface

from game.ui.paint import theme
from game.ui.paint.image_worker import ImageWorker, Job
from game.ui.paint.materials import Size
from game.ui.paint.pictures import Engraving

# Besides those on show: enough to turn back a page or two.
_MOST_KEPT: Final = 30


class Previews:
    def __init__(self, images: ImageWorker) -> None:
        self._images = images
        self._ready: OrderedDict[Hashable, Surface] = OrderedDict()
        self._wanted: dict[Hashable, tuple[Engraving, Callable[[], Surface]]] = {}
        self._reading: tuple[Hashable, Job[Surface | None]] | None = None
        self._shown = 0

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def begin_page(self) -> None:
        """For each building of the scene. Forgets what was asked for, since that page may have gone."""
        self._wanted.clear()
        while len(self._ready) > _MOST_KEPT + self._shown:
            self._ready.popitem(last=False)
        self._shown = 0

    def of(self, engraving: Engraving, size: Size, paint: Callable[..., Surface], *more: Hashable) -> Surface:
        """`paint(engraving, size, *more)`, or a blank until then."""
        engraving = replace(engraving, shelf="previews")
        key = engraving, size, paint, more
        self._shown += 1
        if key in self._ready:
            self._ready.move_to_end(key)
            return self._ready[key]
        if engraving.path is None:
            return paint(engraving, size, *more)
        self._wanted[key] = engraving, partial(paint, engraving, size, *more)
        blank = Surface(size, depth=32)
        blank.fill(theme.INK)
        return blank

    def update(self) -> bool:
        """Whether another is ready."""
        arrived = False
        if self._reading and self._reading[1].done:
            key, self._reading = self._reading[0], None
            if arrived := key in self._wanted:
                self._ready[key] = self._wanted.pop(key)[1]()
            if not self._wanted:
                # The whole picture is of no more use, and is large.
                self._images.store.shelves.pop("previews", None)
        if self._wanted and not self._reading:
            key, (engraving, _) = next(iter(self._wanted.items()))
            self._reading = key, self._images.start(engraving.read)
        return arrived
