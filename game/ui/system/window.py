"""The one window, which lasts as long as the program so that capture software never loses it."""

import os
from typing import Final

import pygame

from game.storage.settings import SMALLEST_WINDOW, Settings
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.pictures import of_the_table
from game.ui.system import desktop, tuning
from game.words import labels, machine

# Of the desktop, leaving room for its own bars.
_SHARE: Final = 0.86

Size = tuple[int, int]


class NoDisplay(Exception):
    pass


def start_image_worker(*, for_the_title: bool = False) -> ImageWorker:
    tuning.before_any_thread()
    images = ImageWorker()
    if for_the_title:
        images.start(of_the_table("title").read)
    return images


def open_window(settings: Settings, size: tuple[int, int] | None = None) -> pygame.Window:
    window = bare_window(settings, size)
    window.set_icon(of_the_table("icon").at((128, 128)))
    return window


def bare_window(settings: Settings | None = None, size: tuple[int, int] | None = None) -> pygame.Window:
    """It needs none of the game's files."""
    settings = settings or Settings()
    desktop.set_environment()
    try:
        pygame.display.init()
        pygame.font.init()
        driver = pygame.display.get_driver()
        # With no display SDL falls back on a driver that would run the game unseen.
        if desktop.unseen() and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise NoDisplay(machine.NO_DISPLAY)
        if driver == "x11":
            # The game draws in software, and X11 shows that directly faster than through OpenGL.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        # The screen's density is not known until there is a window on it.
        points = _size(settings, size, 1)
        window = pygame.Window(labels.GAME, points, _middle(settings), resizable=True, allow_high_dpi=True)
        _suit_density(window, settings, size, points)
    except pygame.error as error:
        raise NoDisplay(machine.NO_WINDOW.format(cause=error)) from error
    return window


def rearrange(window: pygame.Window, before: Settings, after: Settings) -> None:
    """Only what has changed is touched, so a window that the player has dragged or resized stays so."""
    moves = (before.display, before.window_size) != (after.display, after.window_size)
    if before.fullscreen and (moves or not after.fullscreen):
        window.set_windowed()
    if moves:
        window.restore()
        window.size = points = _size(after, None, density(window))
        window.position = _middle(after)
        _suit_density(window, after, None, points)
    if after.fullscreen and (moves or not before.fullscreen):
        window.set_fullscreen(desktop=True)


def density(window: pygame.Window) -> float:
    """Pixels to each of the points that the desktop measures windows and the pointer in."""
    return window.get_surface().width / window.size[0]


def exact_size(settings: Settings) -> Size | None:
    if settings.window_size == "fit":
        return None
    across, down = settings.window_size.split("x")
    return int(across), int(down)


def pixels_for(window: pygame.Window, settings: Settings, asked: Size) -> Size:
    """The size that was asked for, or a smaller one if the screen cannot hold that."""
    dense = density(window)
    return asked if _fits(settings, asked, dense) else _scaled(_size(settings, asked, dense), dense)


def _suit_density(window: pygame.Window, settings: Settings, asked: Size | None, points: Size) -> None:
    dense = density(window)
    window.minimum_size = _scaled(SMALLEST_WINDOW, 1 / dense)
    if (suited := _size(settings, asked, dense)) != points:
        window.size = suited
        window.position = _middle(settings)


def _display(settings: Settings) -> int:
    """One that has since been unplugged gives way to the first."""
    return settings.display - 1 if settings.display <= pygame.display.get_num_displays() else 0


def _middle(settings: Settings) -> tuple[int, int]:
    # SDL takes the display's index in the low bits.
    centred = pygame.WINDOWPOS_CENTERED | _display(settings)
    return centred, centred


def _size(settings: Settings, asked: Size | None, dense: float) -> Size:
    """In points. What is asked for is in pixels, since those are what a capture records."""
    asked = asked or exact_size(settings)
    if asked and _fits(settings, asked, dense):
        return _scaled(asked, 1 / dense)
    across, down = asked or (16, 9)
    width, height = pygame.display.get_desktop_sizes()[_display(settings)]
    # A whole number of sixteenths, so that 16:9 stays exact.
    sixteenth = int(min(width, height * across / down) / 16 * _SHARE)
    least = _scaled(SMALLEST_WINDOW, 1 / dense)
    return max(least[0], 16 * sixteenth), max(least[1], 16 * sixteenth * down // across)


def _fits(settings: Settings, pixels: Size, dense: float) -> bool:
    across, down = _scaled(pixels, 1 / dense)
    width, height = pygame.display.get_desktop_sizes()[_display(settings)]
    return desktop.unseen() or (across <= width and down <= height)


def _scaled(size: Size, by: float) -> Size:
    return round(size[0] * by), round(size[1] * by)
