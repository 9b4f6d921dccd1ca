"""A gamepad made by SDL's own virtual joystick driver, which SDL opens, maps and reports as it does a real one."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
FULL = 32767
_SHIPPED = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")


@cache
def sdl():
    """The very library that pygame has loaded."""
    found = next(path for pattern in _SHIPPED for path in Path(pygame.__file__).parent.glob(pattern))
    library = ctypes.CDLL(str(found))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    def __init__(self, player):
        self._player = player
        index = sdl().SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        assert index >= 0
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self._id = sdl().SDL_JoystickInstanceID(self._handle)
        self.push(TRIGGERLEFT=-FULL, TRIGGERRIGHT=-FULL)

    def hold(self, button, down=True):
        sdl().SDL_JoystickSetVirtualButton(self._handle, getattr(pygame, f"CONTROLLER_BUTTON_{button}"), down)
        self._player.step()

    def tap(self, *buttons):
        for button in buttons:
            self._player.take_aim()
            self.tap_in_haste(button)

    def tap_in_haste(self, button):
        self.hold(button)
        self.hold(button, down=False)

    def push(self, **axes):
        for axis, value in axes.items():
            sdl().SDL_JoystickSetVirtualAxis(self._handle, getattr(pygame, f"CONTROLLER_AXIS_{axis}"), value)
        self._player.step()

    def unplug(self):
        for index in range(sdl().SDL_NumJoysticks()):
            if sdl().SDL_JoystickGetDeviceInstanceID(index) == self._id:
                sdl().SDL_JoystickDetachVirtual(index)
                sdl().SDL_JoystickClose(self._handle)
