"""Sets Python and the C library up for a frame loop."""

import ctypes
import gc
import sys
from contextlib import suppress
from functools import cache, partial

from game.ui.paint.image_worker import ImageWorker

# The numbers that glibc's `mallopt` knows its settings by.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def before_any_thread() -> None:
    # A frame that needs the interpreter back from another thread would otherwise wait 5 ms each time.
    sys.setswitchinterval(0.0001)
    if sys.platform == "linux":
        with suppress(AttributeError):
            set_option = ctypes.CDLL(None).mallopt
            # With a heap for each thread, what one has freed is no use to another.
            set_option(_ARENA_MAX, 1)
            # Large pictures are kept out of the heap, where they would leave holes that are never given back.
            set_option(_MMAP_THRESHOLD, 256 << 10)
            set_option(_TRIM_THRESHOLD, 8 << 20)


def collect_garbage_again() -> None:
    """The command line holds the collector off while it loads, since nothing that it makes is garbage."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


@cache
def once_loaded() -> None:
    """Once in a process. The code and the cards last to the end, and searching them for garbage takes over a frame."""
    gc.freeze()
    # A search of all the rest takes as long, so it is left to `between_runs`.
    gc.set_threshold(*gc.get_threshold()[:2], 1000)


def between_runs() -> None:
    """The last run's parts hold one another, and their pictures."""
    gc.collect()


def give_back_memory(images: ImageWorker) -> None:
    """For a pause in play. Freed pictures leave holes in glibc's heap, which it keeps unless it is asked."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            images.start(partial(ctypes.CDLL(None).malloc_trim, 0))
