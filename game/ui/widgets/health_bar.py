"""Health as a row of pips, on which what is about to be lost or gained is lit."""

import pygame
from pygame import Surface

from game.ui.paint import theme
from game.ui.paint.materials import Size
from game.ui.paint.store import kept

_GONE = (255, 232, 184)
_SPENT = (52, 44, 44)


def lit(chance: float) -> theme.Colour:
    """The likelier a loss, the paler. One that is certain stands apart."""
    return _GONE if chance >= 1 else theme.mix(theme.BLOOD, _GONE, 0.35 + 0.45 * round(chance, 1))


@kept
def health_bar(size: Size, health: int, most: int, change: int, chance: float) -> Surface:
    """A pip that may go is pale and struck through, so that colour is not all that tells it."""
    bar, (width, height) = Surface(size, pygame.SRCALPHA), size
    gap = max(1, min(height // 7, width // most // 4))
    for pip in range(most):
        left, right = (round(edge * (width + gap) / most) for edge in (pip, pip + 1))
        place = pygame.Rect(left, 0, right - left - gap, height)
        going, coming = health + change <= pip < health, health <= pip < health + change
        colour = lit(chance) if going else theme.MOSS if coming else theme.BLOOD if pip < health else _SPENT
        pygame.draw.rect(bar, colour, place, border_radius=height // 6)
        if going:
            pygame.draw.aaline(bar, theme.INK, place.inflate(-4, -4).bottomleft, place.inflate(-4, -4).topright)
    return bar
