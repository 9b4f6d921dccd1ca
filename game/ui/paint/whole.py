"""A line that must be read whole, such as a player's name."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

import pygame
from pygame import Surface

from game.ui.paint.store import kept
from game.ui.paint.type import Line, Style, fit, line

# Any narrower, and the letters cannot be told apart.
_NARROWEST: Final = 0.5


@dataclass(frozen=True)
class Condensed(Line):
    """Narrower than its face would set it."""

    @property
    def share(self) -> float:
        return self.width / line(self.text, self.style).width

    @property
    def picture(self) -> Surface:
        return _condensed(self.text, self.style, self.share)


@kept
def _condensed(text: str, style: Style, share: float) -> Surface:
    return pygame.transform.smoothscale_by(line(text, style).picture, (share, 1))


@lru_cache(maxsize=1024)
def whole(text: str, style: Style, width: int, *instead: str) -> Line:
    """As `fit`, but where that would cut the last wording, it goes down to the least size and is then condensed."""
    wordings = (text, *filter(None, instead))
    found = fit(text, style, width, *wordings[1:])
    if found.text in wordings:
        return found
    for size in range(found.style.size, min(found.style.size, style.least) - 1, -1):
        if (smaller := line(wordings[-1], replace(found.style, size=size))).width <= width:
            return smaller
    if width >= smaller.width * _NARROWEST:
        return Condensed(smaller.text, smaller.style, width)
    return fit(smaller.text, smaller.style, width)
