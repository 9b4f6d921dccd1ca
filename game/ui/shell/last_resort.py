"""Tells of an error with pygame alone, for when the game's own fonts, pictures or scenes are what is broken."""

from contextlib import suppress
from typing import Final

import pygame

from game.ui.system.window import bare_window
from game.words import errors

_DISMISSALS: Final = (pygame.QUIT, pygame.WINDOWCLOSE)
_KEYS: Final = (pygame.K_ESCAPE, pygame.K_RETURN)


def tell(text: str, window: pygame.Window | None = None) -> None:
    """Returns once the player has dismissed it, or at once if there is no way to show it."""
    with suppress(Exception):
        window = window or bare_window()
        while True:
            _draw(window, errors.ESCAPE_CLOSES.format(error=text))
            event = pygame.event.wait()
            if event.type in _DISMISSALS or (event.type == pygame.KEYDOWN and event.key in _KEYS):
                return


def _draw(window: pygame.Window, text: str) -> None:
    surface = window.get_surface()
    font = pygame.Font(None, surface.height // 16)
    words = font.render(text.encode(errors="replace").decode(), True, "ivory", wraplength=surface.width * 4 // 5)
    surface.fill("black")
    surface.blit(words, words.get_rect(center=surface.get_rect().center))
    window.flip()
