"""Turns the events of mouse, keyboard and gamepads into intents, by the player's controls."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import partial
from typing import Literal

import pygame

from game.storage import controls as controls_file
from game.storage.background_writer import BackgroundWriter
from game.storage.controls import Controls, Device, holder
from game.ui.input import gamepads, keyboard
from game.ui.input.claims import Claims
from game.ui.input.intents import MEANINGS, Command, Intent, Paged, Pressed, Struck, Typed
from game.ui.input.mouse import Mouse
from game.ui.input.receiver import Receiver
from game.ui.input.repeat import Repeat
from game.ui.input.text_input import TextInput
from game.words.controls import button_name, key_name


def _spell(device: Device, word: str) -> str:
    return keyboard.spell(word) if device == "keyboard" else word if word in gamepads.NAMES else ""


class Devices:
    def __init__(self, writer: BackgroundWriter) -> None:
        self.controls, self.troubles = controls_file.read(_spell)
        self.pads = gamepads.Gamepads()
        self.mouse = Mouse()
        self.text_input = TextInput()
        # A mouse that is only nudged does not take the prompts from a gamepad.
        self.last_used: Device | Literal["mouse"] = "mouse"
        self.claims = Claims()
        # The one that the latest intent came from, if it came from one.
        self.pad: int | None = None
        self._writer = writer
        self._last_pad: int | None = None
        # The keyboard's, and each pad's.
        self._repeats: defaultdict[int | None, Repeat] = defaultdict(Repeat)
        self._keys_down: set[int] = set()
        # The Space that opens a name must not be typed into it.
        self._commanding: int | None = None

    def rebind(self, controls: Controls) -> None:
        self.controls = controls
        self._writer.submit(partial(controls_file.write, controls))

    def name(self, device: Device, key: str) -> str:
        return key_name(key) if device == "keyboard" else button_name(key, self.pads.name(self._last_pad))

    def prompt(self, meant: Intent) -> str:
        device: Device = "gamepad" if self.last_used == "gamepad" else "keyboard"
        keys = next((keys for control, keys in self.controls[device].items() if MEANINGS[control] == meant), ())
        return self.name(device, keys[0]) if keys else ""

    @property
    def in_hand(self) -> Hashable:
        """Changes whenever the prompts, or the text being composed, may."""
        return self.last_used, self.pads.name(self._last_pad), self.text_input.composing

    @property
    def seat(self) -> int | None:
        """The one that the latest intent came from, if its pad has claimed one."""
        return self.claims.seat_of(self.pad)

    def update(self, dt: float) -> Iterator[Intent]:
        """What held keys and buttons say again, if it is time."""
        self.mouse.update(dt)
        for pad, repeat in self._repeats.items():
            if intent := repeat.due(dt):
                self.pad = pad
                yield intent

    def interpret(self, event: pygame.Event, scene: Receiver, density: float) -> Iterator[Intent]:
        self.text_input.note(event)
        if intent := self.mouse.interpret(event, scene, density):
            self.last_used = "mouse" if isinstance(intent, Pressed | Paged) else self.last_used
            self.pad = None
            yield intent
        elif intent := self._from_keyboard(event, scene):
            self.last_used, self.pad = "keyboard", None
            yield intent
        for change in self.pads.changes(event):
            if intent := self._from_pad(change, scene):
                self.last_used, self._last_pad, self.pad = "gamepad", change.pad, change.pad
                yield intent
        self.claims.keep(self.pads)
        if self.last_used == "gamepad" and not self.pads:
            self.last_used = "keyboard"

    def _meaning(self, device: Device, key: str) -> Intent | None:
        return MEANINGS.get(holder(self.controls[device], key) or "")

    def _from_keyboard(self, event: pygame.Event, scene: Receiver) -> Intent | None:
        if event.type == pygame.TEXTINPUT and scene.typing and self._commanding is None:
            return Typed(event.text)
        if event.type == pygame.KEYUP:
            self._keys_down.discard(key := keyboard.place_of(event))
            self._repeats[None].release(key)
            self._commanding = None if self._commanding == key else self._commanding
        elif event.type == pygame.KEYDOWN and (key := keyboard.place_of(event)) not in self._keys_down:
            self._keys_down.add(key)
            # Enter, Esc and the arrows are the input method's while it composes.
            intent = None if self.text_input.composing else self._key(event, scene)
            self._repeats[None].hold(key, intent)
            self._commanding = key if intent else None
            return intent
        return None

    def _key(self, event: pygame.Event, scene: Receiver) -> Intent | None:
        name = keyboard.name_of(event.key)
        # A control that is bound to the layout's own letter keeps it.
        if not holder(self.controls["keyboard"], name):
            name = keyboard.latin_name(event)
        if event.mod & pygame.KMOD_ALT and name in ("return", "tab"):
            return Command.FULLSCREEN if name == "return" else None
        if scene.listening:
            return Struck("keyboard", name) if name else None
        usually = self._meaning("keyboard", name)
        return keyboard.while_typing(event, usually) if scene.typing else usually

    def _from_pad(self, change: gamepads.Change, scene: Receiver) -> Intent | None:
        source, button = change[:2], change.button
        if not change.down:
            self._repeats[change.pad].release(source)
            return None
        way = gamepads.STICK_WAYS.get(button)
        intent = MEANINGS[way] if way else self._meaning("gamepad", button)
        if scene.listening:
            intent = Struck("gamepad", "" if way else button)
        elif scene.typing and intent == Command.UNDO:
            intent = Command.ERASE
        self._repeats[change.pad].hold(source, intent)
        return intent
