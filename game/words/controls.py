"""The names of controls, keys and buttons, and the letters of the on-screen keyboard."""

from collections.abc import Mapping, Sequence
from typing import Final

CONTROLS: Final = {
    "confirm": "Confirm",
    "back": "Back",
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "inspect": "Inspect",
    "menu": "Menu",
    "undo": "Undo",
    "hint": "Hint",
    "chronicle": "Chronicle",
    "rules": "Rules",
    "page_back": "Page back",
    "page_on": "Page on",
    "next": "Next button",
    "fullscreen": "Full screen",
    **{f"order_{seat}": f"Order, seat {seat}" for seat in "1234"},
}
TITLE: Final = "Controls"
GAMEPAD: Final = "Gamepad"
DEVICES: Final = {"keyboard": "Keyboard", "gamepad": GAMEPAD}
UNBOUND: Final = "None"
CANCEL: Final = "Cancel"
RESET, UNDO_RESET = "Reset to defaults", "Undo the reset"
CHOOSE_A_CONTROL: Final = "Choose a key or a button to change it."
CONTROLS_RESET: Final = "The usual controls are back."
INSPECTING: Final = "Inspecting"
SYMBOLS: Final = "Symbols"

_KEYS: Final = {"return": "Enter", "escape": "Esc", "pageup": "Page Up", "pagedown": "Page Down"}
_BUTTONS: Final = {
    "up": "D-pad up",
    "down": "D-pad down",
    "left": "D-pad left",
    "right": "D-pad right",
    **{name: name.upper() for name in ("lb", "rb", "lt", "rt", "ls", "rs")},
}
_SONY: Final = {"a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle", "start": "Options", "select": "Share"} | {
    "lb": "L1",
    "rb": "R1",
    "lt": "L2",
    "rt": "R2",
    "ls": "L3",
    "rs": "R3",
}
_NINTENDO: Final = {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "start": "Plus", "select": "Minus"}
# By a word in the name that a pad gives itself.
_MAKES: Final = dict.fromkeys(("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"), _SONY) | dict.fromkeys(
    ("nintendo", "switch", "joy-con"), _NINTENDO
)

SHIFT, SPACE, ERASE, CLEAR = "Shift", "Space", "Erase", "Clear"
# Each page of the on-screen keyboard, under the label of its tab.
ALPHABETS: Final = {
    "abc": "abcdefghijklmnopqrstuvwxyz-'.,&!?1234567890#",
    "àçé": "àáâãäåāăąæçćčďđðèéêëēėęěğģìíîïīįıİķĺļľł",
    "ñöž": "ñńņňòóôõöøōőœŕřśšşșßťțþùúûüūůűųýÿźżž",
    "αβγ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",
    "абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ",
    "123": "1234567890#+-*/=%_:;.,!?'\"&@$()[]<>{}^~|\\`£€",
}


def key_name(key: str) -> str:
    return _KEYS.get(key, key.title())


def button_name(button: str, pad: str = "") -> str:
    """As it is printed on the pad of that name."""
    make = next((names for word, names in _MAKES.items() if word in pad.lower()), {})
    return (_BUTTONS | make).get(button, button.title())


def keyed(label: str, key: str) -> str:
    return f"{label} ({key})" if key else label


def key_list(names: Sequence[str]) -> str:
    return ", ".join(names)


def ask_for(control: str, device: str) -> str:
    if device == "gamepad":
        return f"Press the new gamepad button for {CONTROLS[control]}."
    return f"Press the new key for {CONTROLS[control]}."


def how_to_cancel(control: str, device: str, present: str) -> str:
    if device == "gamepad":
        return f"To keep {present}, push the stick or press any key on the keyboard."
    if control == "back":
        return f"To keep {present}, press it or any button on a gamepad."
    return f"To keep {present}, press Esc or any button on a gamepad."


def now_bound(control: str, key: str, other: str | None, others_key: str) -> str:
    if other:
        return f"{CONTROLS[control]} is now {key}, and {CONTROLS[other]} is {others_key}."
    return f"{CONTROLS[control]} is now {key}."


def needed_by(key: str, control: str) -> str:
    return f"{CONTROLS[control]} cannot do without {key}."


def inspecting(*, by_mouse: bool) -> str:
    if by_mouse:
        return "Inspecting. Click anything to learn what it is."
    return "Inspecting. Move the light to learn what it is."


def how_to_throw(key: str, *, by_mouse: bool) -> str:
    return "Click to throw, or drag and flick" if by_mouse else f"Press {key} to throw"


def pad_legend(prompts: Mapping[str, str]) -> str:
    """Given the name of each control's button."""
    return ", ".join(
        f"{CONTROLS[control]}\N{NO-BREAK SPACE}({button})" for control, button in prompts.items() if button
    )
