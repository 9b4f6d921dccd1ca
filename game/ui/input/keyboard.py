"""The names of keys, and what keys mean while a name is being typed."""

import unicodedata
from typing import Final

import pygame

from game.ui.input.intents import MEANINGS, Command, Intent, Typed
from game.ui.system import clipboard

_ALSO_CALLED: Final = {"enter": "return", "esc": "escape"}
# These belong to the desktop: nobody who switches windows means to bind Alt.
_RESERVED: Final = (pygame.K_LALT, pygame.K_RALT, pygame.K_LGUI, pygame.K_RGUI)
# They hold whatever the controls are, since a control may have been moved to a letter.
_WHILE_TYPING: Final[dict[str, Intent]] = {
    "backspace": Command.ERASE,
    "return": Command.CONFIRM,
    "keypad enter": Command.CONFIRM,
    "escape": Command.BACK,
    "tab": Command.NEXT,
    **{way: MEANINGS[way] for way in ("up", "down", "left", "right")},
}
# What each key is on a US keyboard, by its scancode. SDL numbers them in this order.
_US: Final = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)) | dict(
    enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)
)


def name_of(key: int) -> str:
    return "" if key in _RESERVED else pygame.key.name(key, use_compat=False).lower()


def latin_name(event: pygame.Event) -> str:
    """On a Russian, Greek or Arabic layout, a key goes by the Latin letter that is printed on it too."""
    name = name_of(event.key)
    if name.isascii() or unicodedata.name(name[0], "").startswith("LATIN"):
        return name
    return _US.get(place_of(event), name)


def place_of(event: pygame.Event) -> int:
    """The same when a key comes up as when it went down, even if the layout has been switched between."""
    # A key that a program presses may have no place on the keyboard.
    return int(event.dict.get("scancode") or -event.key)


def spell(word: str) -> str:
    try:
        return name_of(pygame.key.key_code(_ALSO_CALLED.get(word, word))) if word.isprintable() else ""
    except ValueError:
        return ""


def while_typing(event: pygame.Event, usually: Intent | None) -> Intent | None:
    name = latin_name(event)
    # Windows reports AltGr, which types letters, as Ctrl and Alt.
    shortcut = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    if (shortcut and name == "v") or (name == "insert" and event.mod & pygame.KMOD_SHIFT):
        return Typed(clipboard.paste())
    writes = len(name) == 1 or name == "space" or name.startswith("keypad") or name.endswith(("shift", "ctrl"))
    return _WHILE_TYPING.get(name) or (None if writes else usually)
