"""The desktop's input method, which is on only at a text box: elsewhere it would swallow the letter keys."""

import pygame
from pygame import Rect


class TextInput:
    def __init__(self) -> None:
        # What the input method has put together so far, such as kana that may yet become kanji.
        self.composing = ""
        self._box: Rect | None = None
        pygame.key.stop_text_input()

    def follow(self, box: Rect | None, density: float) -> None:
        """`box` is in pixels, and the method's list of candidates opens beside it."""
        box = Rect([round(length / density) for length in box]) if box else None
        if box == self._box:
            return
        if box:
            pygame.key.set_text_input_rect(box)
        if not box:
            pygame.key.stop_text_input()
            self.composing = ""
        elif not self._box:
            pygame.key.start_text_input()
        self._box = box

    def note(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING and self._box:
            self.composing = event.text
        elif event.type in (pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST):
            self.composing = ""
