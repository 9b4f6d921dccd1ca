"""A virtual screen, and a process of its own for each measure, so that each starts as cold as a player's game."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, TypeVar

from build_scripts.virtual_screen import virtual_screen

Size = tuple[int, int]
T = TypeVar("T")

FULL_HD: Final = (1920, 1080)
FOUR_K: Final = (3840, 2160)


@contextmanager
def screen(size: Size) -> Iterator[dict[str, str]]:
    """The environment of a new player. The sound is mixed as usual, and thrown away."""
    with TemporaryDirectory() as home, virtual_screen(size, Path(home)) as environment:
        yield environment | {"SDL_AUDIODRIVER": "dummy"}


def _move_to(environment: dict[str, str]) -> None:
    os.environ |= environment


def on_a_screen(size: Size, measure: Callable[..., T], *arguments: object) -> T:
    """`measure` is given the size, and then the arguments."""
    with screen(size) as environment, multiprocessing.get_context("spawn").Pool(1, _move_to, [environment]) as pool:
        found = pool.apply(measure, (size, *arguments))
        # SDL turns the signal that would end it into an event.
        pool.close()
        pool.join()
        return found
