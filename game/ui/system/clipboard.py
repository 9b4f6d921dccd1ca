"""The desktop's clipboard, which may be missing or hold something that is not text."""

import pygame

from game.words import machine


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copied(text: str) -> str:
    """Copies it, and returns what to tell the player. That never repeats the text, which may not be for the stream."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return machine.NO_CLIPBOARD
    return machine.COPIED
