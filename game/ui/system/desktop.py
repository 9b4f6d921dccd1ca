"""The desktop around the window: what SDL is told of it, and its file manager."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Final

import pygame

_HINTS: Final = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # A streamer's focus is often on OBS.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    # The game draws what is being composed, and leaves the list of candidates to the input method.
    "SDL_IME_SHOW_UI": "1",
}


def set_environment() -> None:
    """Before SDL starts, and before any other program does."""
    os.environ.update(_HINTS | os.environ | {"SDL_VIDEO_X11_WMCLASS": "dark-castle"})
    if getattr(sys, "frozen", False) and sys.platform == "linux":
        _forget_our_libraries()


def _forget_our_libraries() -> None:
    """PyInstaller puts them first. This process has read the path already, and fc-list or a file manager must not."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if theirs := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = theirs
    # A copy of the game that is started from here must find them afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def unseen() -> bool:
    return pygame.display.get_driver() in ("dummy", "offscreen")


def show_folder(folder: Path) -> bool:
    """Whether there was a program to ask."""
    # With no window on a desktop, nobody is there to see it.
    if unseen():
        return False
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            theirs = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
            quiet = subprocess.DEVNULL
            # In a session of its own, so that Ctrl+C in the game's terminal does not close it too.
            subprocess.Popen([opener, folder.resolve()], stdout=quiet, stderr=quiet, env=theirs, start_new_session=True)
    except OSError:
        return False
    return True
