"""A player's counter: a disc in their colour, with a symbol stamped in it."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.paint import theme
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour


@lru_cache(maxsize=32)
def counter(symbol: str, side: int, colour: Colour) -> Surface:
    disc = Surface((side * 4, side * 4), pygame.SRCALPHA)
    pygame.draw.circle(disc, theme.INK, disc.get_rect().center, side * 2)
    pygame.draw.circle(disc, colour, disc.get_rect().center, side * 2 - max(4, side // 4))
    picture, figure = pygame.transform.smoothscale(disc, (side, side)), icon(symbol, round(side * 0.62), theme.INK)
    picture.blit(figure, figure.get_rect(center=picture.get_rect().center))
    return picture
