"""`controls.toml`: the keys and buttons of each control. One bad entry resets that entry alone."""

from collections.abc import Callable, Mapping
from typing import Final, Literal

from game.storage.files import home, write_atomically
from game.toml_files import BadToml, as_toml, read_toml

CONTROLS_FORMAT: Final = 1

Device = Literal["keyboard", "gamepad"]
# For each control, the names of its keys. The first is the one that prompts show.
Bindings = Mapping[str, tuple[str, ...]]
Controls = Mapping[Device, Bindings]
# The proper name of a key, however it was spelt, or nothing if the device has no such key.
Speller = Callable[[Device, str], str]

# Without these, nobody could get back to the screen that mends them.
ESSENTIAL: Final = ("confirm", "back", "up", "down", "left", "right")
USUAL: Final[Controls] = {
    "keyboard": {
        "confirm": ("space", "return", "keypad enter"),
        "back": ("escape",),
        "up": ("up",),
        "down": ("down",),
        "left": ("left",),
        "right": ("right",),
        "inspect": ("i",),
        "menu": ("m",),
        "undo": ("z", "backspace"),
        "hint": ("h",),
        "chronicle": ("c",),
        "rules": ("r", "f1"),
        "page_back": ("pageup",),
        "page_on": ("pagedown",),
        "next": ("tab",),
        "fullscreen": ("f11",),
        **{f"order_{seat}": (seat,) for seat in "1234"},
    },
    "gamepad": {
        "confirm": ("a",),
        "back": ("b",),
        "up": ("up",),
        "down": ("down",),
        "left": ("left",),
        "right": ("right",),
        "inspect": ("y",),
        "menu": ("start",),
        "undo": ("x",),
        "hint": ("lt",),
        "chronicle": ("rt",),
        "rules": ("select",),
        "page_back": ("lb",),
        "page_on": ("rb",),
    },
}


def holder(bindings: Bindings, key: str) -> str | None:
    return next((control for control, keys in bindings.items() if key in keys), None)


def rebound(bindings: Bindings, control: str, key: str) -> Bindings:
    """Whatever had the key gets this control's old one. Unchanged if that would leave an essential with none."""
    other = holder(bindings, key)
    if other == control:
        return bindings
    changed = {**bindings, control: (key,)}
    if other:
        changed[other] = tuple(
            new for old in bindings[other] for new in (bindings[control][:1] if old == key else [old])
        )
    return changed if all(changed[essential] for essential in ESSENTIAL) else bindings


def read(spell: Speller) -> tuple[Controls, list[str]]:
    """The controls, and a sentence for each entry that could not be used."""
    path = home() / "controls.toml"
    try:
        written = _tidied(read_toml(path)) if path.exists() else {}
    except (BadToml, OSError) as error:
        return USUAL, [f"controls.toml {error}. The usual controls are in use."]
    controls, troubles = dict(USUAL), []
    for device in USUAL:
        if isinstance(table := written.get(device, {}), dict):
            controls[device], faults = _bindings(device, _tidied(table), spell)
            troubles += [f"controls.toml: {device}.{name[:40]} {fault}." for name, fault in faults.items()]
        else:
            troubles.append(f"controls.toml: {device} must be a table, so it has its usual controls.")
    return controls, troubles


def _tidied(table: dict[str, object]) -> dict[str, object]:
    return {name.strip().lower(): value for name, value in table.items()}


def _bindings(device: Device, table: dict[str, object], spell: Speller) -> tuple[Bindings, dict[str, str]]:
    usual, faults = USUAL[device], {}
    chosen: dict[str, tuple[str, ...]] = {}
    # Where two entries share a key, the one that usually has it keeps it.
    entries = {control: value if isinstance(value, list) else [value] for control, value in table.items()}
    for control in sorted(entries, key=lambda control: tuple(entries[control]) != usual.get(control)):
        spelt = {str(word): spell(device, str(word).strip().lower()) for word in entries[control] if word != ""}
        if control not in usual:
            faults[control] = "is not a control, so it is ignored"
        elif unknown := [word for word, key in spelt.items() if not key]:
            faults[control] = f"cannot be {unknown[0][:40]!r}, so it is reset"
        elif shared := [key for key in spelt.values() if holder(chosen, key)]:
            faults[control] = f"shares {shared[0]!r} with {holder(chosen, shared[0])}, so it is reset"
        elif not spelt and control in ESSENTIAL:
            faults[control] = "cannot be left empty, so it is reset"
        else:
            chosen[control] = tuple(dict.fromkeys(spelt.values()))
    while True:
        free = {control: tuple(key for key in keys if not holder(chosen, key)) for control, keys in usual.items()}
        bindings = free | chosen
        stranded = next((control for control in ESSENTIAL if not bindings[control]), None)
        if not (stranded and (taker := holder(chosen, usual[stranded][0]))):
            return bindings, faults
        del chosen[taker]
        faults[taker] = f"has the only key left for {stranded}, so it is reset"


def write(controls: Controls) -> None:
    text = as_toml({"format": CONTROLS_FORMAT} | {device: dict(bindings) for device, bindings in controls.items()})
    write_atomically(home() / "controls.toml", text.encode(), keep_previous=True)
