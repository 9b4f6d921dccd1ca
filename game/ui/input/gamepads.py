"""Every gamepad that is plugged in, with its triggers and its stick reported as buttons."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final, NamedTuple

import pygame
from pygame._sdl2 import controller

_BUTTONS: Final = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS: Final = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_STICK: Final = {
    pygame.CONTROLLER_AXIS_LEFTX: ("stick_left", "stick_right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("stick_up", "stick_down"),
}
STICK_WAYS: Final = {f"stick_{way}": way for way in ("up", "down", "left", "right")}
NAMES: Final = (*_BUTTONS.values(), *_TRIGGERS.values())
# Shares of an axis's travel. They are apart so that a stick held near the edge of its dead zone does not chatter.
_PUSHED, _LET_GO = 0.55, 0.35
_TRAVEL: Final = 32767


class Change(NamedTuple):
    pad: int
    button: str
    down: bool


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        # How far each pad's triggers, and its stick in each direction, are pushed.
        self._travel: dict[int, dict[str, float]] = {}
        self._down: set[tuple[int, str]] = set()
        self._minimised = False
        # Without the subsystem there are no pads, and the game plays on.
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            self._count_heads()

    def __len__(self) -> int:
        return len(self._open)

    def __contains__(self, pad: object) -> bool:
        return pad in self._open

    def name(self, pad: int | None) -> str:
        """Of that pad, or if it is gone, of any."""
        found = next((each for at, each in self._open.items() if at == pad), next(iter(self._open.values()), None))
        return found.name if found else ""

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].quit()

    def changes(self, event: pygame.Event) -> Iterator[Change]:
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._count_heads()
            for pad, button in [held for held in self._down if held[0] not in self._open]:
                yield from self._set(pad, button, down=False)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in _BUTTONS:
            yield from self._set(
                event.instance_id, _BUTTONS[event.button], down=event.type == pygame.CONTROLLERBUTTONDOWN
            )
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._push(event.instance_id, event.axis, event.value / _TRAVEL)

    def _count_heads(self) -> None:
        """Events of plugging in and out may repeat or come late, so they only prompt a look at what is there."""
        for pad in [pad for pad, each in self._open.items() if not each.attached()]:
            self._open.pop(pad).quit()
            self._travel.pop(pad, None)
        for index in range(controller.get_count() if controller.get_init() else 0):
            # It may be a wheel or a pedal, or be gone again already.
            with suppress(pygame.error):
                found = controller.Controller(index)
                self._open[found.as_joystick().get_instance_id()] = found

    def _push(self, pad: int, axis: int, share: float) -> Iterator[Change]:
        travel = self._travel.setdefault(pad, {})
        if trigger := _TRIGGERS.get(axis):
            yield from self._set(pad, trigger, down=share > (_LET_GO if (pad, trigger) in self._down else _PUSHED))
        elif axis in _STICK:
            travel.update(zip(_STICK[axis], (-share, share), strict=True))
            # The stick points one way at a time, so a slanting push is one step.
            for way in travel:
                if travel[way] < _LET_GO:
                    yield from self._set(pad, way, down=False)
            furthest = max(travel, key=travel.__getitem__)
            if travel[furthest] > _PUSHED and not any((pad, way) in self._down for way in travel):
                yield from self._set(pad, furthest, down=True)

    def _set(self, pad: int, button: str, *, down: bool) -> Iterator[Change]:
        # Pads are heard without the focus, but a game that has been put away must not play another's presses.
        heard = pad in self._open and not self._minimised
        if down != ((pad, button) in self._down) and (heard or not down):
            self._down ^= {(pad, button)}
            yield Change(pad, button, down)
