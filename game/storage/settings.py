"""`settings.toml`. One bad setting resets that setting alone."""

import re
from difflib import get_close_matches
from typing import Annotated, Any, Final, Literal, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, fields

from game.model.audience import Part
from game.storage.files import home, write_atomically
from game.toml_files import BadToml, as_toml, read_text, salvaged

SETTINGS_FORMAT: Final = 1
SMALLEST_WINDOW: Final = (960, 540)

_MOST_KEYS: Final = 1_000
_MOST_TROUBLES: Final = 8
_SWITCHES: Final = {"on": "true", "yes": "true", "off": "false", "no": "false"}

Speed = Literal["1", "2", "4", "instant"]
SPEEDS: Final[tuple[Speed, ...]] = get_args(Speed)
Corner = Literal["none", "top-left", "top-right", "bottom-left", "bottom-right"]
# The least urgent chance to use an item that the game stops for.
ItemStops = Literal["vital", "decisive", "helpful"]
# "fit" suits the desktop. The others are exact, for capture.
WindowSize = Literal["fit", "1280x720", "1600x900", "1920x1080", "2560x1440"]
# Who decides for the party: whoever holds the mouse, most markers, or YOU.
Settling = Literal["holder", "votes", "you"]
Volume = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct, frozen=True):
    fullscreen: bool = False
    speed: Speed = "1"
    text_size: Literal[100, 150, 200] = 100
    item_stops: ItemStops = "decisive"
    camera_corner: Corner = "none"
    master_volume: Volume = 90
    music_volume: Volume = 90
    effects_volume: Volume = 90
    narrator_volume: Volume = 80
    narrator: bool = True
    display: Annotated[int, Meta(ge=1, le=16)] = 1
    window_size: WindowSize = "fit"
    throwing: Literal["together", "each"] = "together"
    tips: bool = True
    plain_font: bool = False
    high_contrast: bool = False
    soft_pictures: bool = False
    reduced_motion: bool = False
    all_difficulties: bool = False
    hide_seed: bool = False
    keepsakes: bool = False
    overlay: bool = False
    overlay_port: Annotated[int, Meta(ge=1024, le=65535)] = 7437
    chat_votes: Literal["off", "twitch", "rehearsal"] = "off"
    channel: Annotated[str, Meta(max_length=200)] = ""
    vote_seconds: Annotated[int, Meta(ge=5, le=300)] = 10
    stream_delay: Annotated[int, Meta(ge=0, le=120)] = 5
    shared_chat: bool = False
    chat_part: Part = "votes"
    vote_on_doors: bool = True
    vote_on_story: bool = True
    vote_on_carvings: bool = True
    vote_on_turns: bool = False
    vote_on_loot: bool = False
    vote_on_fights: bool = False
    # These three are for two players or more.
    own_prisoners: bool = False
    settling: Settling = "holder"
    ambitions: bool = False

    @property
    def hands_off(self) -> bool:
        return self.chat_part == "alone" and self.chat_votes != "off"


def read() -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each that could not be used."""
    path = home() / "settings.toml"
    try:
        written, troubles = _entries(read_text(path)) if path.exists() else ({}, [])
    except (BadToml, OSError) as error:
        return Settings(), [f"settings.toml {error}. The usual settings are in use."]
    chosen: dict[str, Any] = {}
    for field in fields(Settings):
        if field.name in written:
            # Through text, so that `speed = 2` and `text_size = "150"` both mean what they say.
            text = written.pop(field.name)
            if isinstance(field.default, bool):
                text = _SWITCHES.get(text, text)
            elif field.type is Corner:
                text = re.sub(r"[ _]+", "-", text)
            elif isinstance(field.default, int):
                text = text.removesuffix("%").strip()
            try:
                chosen[field.name] = msgspec.convert(text, field.type, strict=False)
            except msgspec.ValidationError:
                troubles.append(f"settings.toml: {field.name} cannot be {text[:40]!r}, so it is {field.default}.")
    # A key that is like none of ours may be a newer version's.
    for key in list(written)[:_MOST_KEYS]:
        for close in get_close_matches(key[:40], Settings.__struct_fields__, n=1, cutoff=0.8):
            troubles.append(f"settings.toml: {key[:40]!r} is not a setting. Did you mean {close!r}?")
    return Settings(**chosen), troubles[:_MOST_TROUBLES]


def _entries(text: str) -> tuple[dict[str, str], list[str]]:
    pairs, skipped = salvaged(text)
    troubles = [f"settings.toml: line {at} is not of the form name = value, and is skipped." for at in skipped]
    entries: dict[str, str] = {}
    for written, value in pairs:
        key, said = re.sub(r"[\s-]+", "_", written.strip().lower()), " ".join(str(value).lower().split())
        if entries.get(key, said) != said:
            troubles.append(f"settings.toml: {key[:40]!r} is written twice, and the last is used.")
        entries[key] = said
    return entries, troubles


def write(settings: Settings) -> None:
    text = as_toml({"format": SETTINGS_FORMAT, **asdict(settings)})
    write_atomically(home() / "settings.toml", text.encode(), keep_previous=True)


def amend(changes: dict[str, Any]) -> None:
    """Changes these alone, since another copy of the game may have changed others."""
    write(msgspec.structs.replace(read()[0], **changes))
