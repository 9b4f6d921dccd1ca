"""An app's store of the pictures that are worth keeping. It is limited by weight, since they differ a thousandfold."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from threading import Lock
from typing import Final, ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

P = ParamSpec("P")

# Room for the table's pictures and for those of the card to come, within the game's 300 MB.
_SCREENFULS: Final = 5
_LEAST_PIXELS: Final = 1280 * 720


class Store:
    """What has gone longest unasked for is dropped first. It can still be found for as long as the screen holds it."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._dropped = WeakValueDictionary[Hashable, Surface]()
        # Readers of whole pictures, each of which remembers its last few.
        self.shelves: dict[str, Callable[[Path], Surface | None]] = {}
        self._lock = Lock()
        self._room = _SCREENFULS * _LEAST_PIXELS
        self.pixels = 0

    def suit(self, screen: tuple[int, int]) -> None:
        self._room = _SCREENFULS * max(_LEAST_PIXELS, screen[0] * screen[1])

    def clear(self) -> None:
        """To free their memory, or because a pack's author may have changed a picture."""
        with self._lock:
            self.shelves.clear()
            self._pictures.clear()
            self._dropped.clear()
            self.pixels = 0

    def make_current(self) -> None:
        """On this thread, what is `kept` goes here from now on."""
        _current.set(self)

    def fetch(self, key: Hashable, paint: Callable[[], Surface]) -> Surface:
        with self._lock:
            if (picture := self._pictures.get(key)) is not None:
                self._pictures.move_to_end(key)
                return picture
            picture = self._dropped.pop(key, None)
        return self._add(key, picture or paint())

    def _add(self, key: Hashable, picture: Surface) -> Surface:
        with self._lock:
            # The other thread may have painted it meanwhile.
            if self._pictures.setdefault(key, picture) is picture:
                self.pixels += picture.width * picture.height
            while self.pixels > self._room:
                oldest, dropped = self._pictures.popitem(last=False)
                self._dropped[oldest] = dropped
                self.pixels -= dropped.width * dropped.height
        return picture


# Every painter would otherwise have to hand the store on to the next.
_current: Final[ContextVar[Store | None]] = ContextVar("store", default=None)
current_store: Final = _current.get


def kept(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """A decorator, like `lru_cache`. What it returns is shared, so copy it before painting on it."""

    @wraps(paint)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        if store := _current.get():
            return store.fetch((paint, args, *kwargs.items()), lambda: paint(*args, **kwargs))
        return paint(*args, **kwargs)

    return fetch
