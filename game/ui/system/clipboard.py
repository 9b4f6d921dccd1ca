"""The desktop's clipboard, which may be missing or hold something that is not text."""

import pygame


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
        return "It was not copied, since there is no clipboard here."
    return "It is copied, and ready to paste."
