"""What each setting is called, what it does, and the names of its values."""

from dataclasses import dataclass
from typing import Any, Final

ON, OFF = "On", "Off"
REPLAY_TIPS: Final = "Replay tips"
APPLIES_AT_ONCE: Final = "Each change applies at once, and is remembered."


@dataclass(frozen=True)
class Setting:
    field: str
    label: str
    about: str
    values: dict[Any, str]
    # The name of a number that is not among them.
    other: str = "{}"


def _switch(field: str, label: str, about: str, off: str = OFF, on: str = ON) -> Setting:
    return Setting(field, label, about, {False: off, True: on})


GAME: Final = (
    Setting(
        "speed",
        "Speed",
        "How fast the dice and cards move.",
        {"1": "Normal", "2": "2×", "4": "4×", "instant": "Instant"},
    ),
    Setting(
        "item_stops",
        "Stop for items",
        "When the game waits after a roll or before a blow. Undo takes you back to a chance that it passed.",
        {"vital": "To save a life", "decisive": "When it matters", "helpful": "At every chance"},
    ),
    Setting(
        "throwing",
        "Throw dice",
        "One click throws every die, or each throws their own, as they always do when each plays their own.",
        {"together": "All at once", "each": "Each their own"},
    ),
    _switch("tips", "Tips", "One line on each rule, the first time that it matters."),
    _switch(
        "all_difficulties", "Unlocks", "Play opens the steps of Dread, and more carvings.", "Opened by play", "All open"
    ),
)

OWN_PRISONERS: Final = _switch(
    "own_prisoners",
    "Who plays",
    "Each can throw their own die and give its order, passing the mouse or with a gamepad each.",
    "One runs the table",
    "Each their own",
)
SETTLING: Final = Setting(
    "settling",
    "Who decides",
    "At the party’s choices, each can put a marker on an answer. This says what settles it.",
    {"holder": "The mouse", "votes": "Most votes", "you": "YOU"},
)
AMBITIONS: Final = _switch(
    "ambitions", "Secret ambitions", "Each gets something to be after, which all learn at the end.", "None", "One each"
)
GROUP: Final = (OWN_PRISONERS, SETTLING, AMBITIONS)
# What each of their values means, as a group sits down.
MEANT: Final[dict[tuple[str, object], str]] = {
    ("own_prisoners", False): "One press throws every die.",
    ("own_prisoners", True): "Each throws their own die, and gives its order.",
    ("settling", "holder"): "Whoever holds the mouse makes the party’s choices.",
    ("settling", "votes"): "Each puts a marker on an answer. Whoever votes last breaks a tie.",
    ("settling", "you"): "All can put down markers, but whoever turned the card decides.",
    ("ambitions", False): "All are after daylight, and nothing else.",
    ("ambitions", True): "Shown only to its owner, and revealed at the end.",
}
SEEING: Final = (
    Setting("text_size", "Text size", "Text that no longer fits is paged.", {100: "100%", 150: "150%", 200: "200%"}),
    _switch("plain_font", "Lettering", "The plain font is Atkinson Hyperlegible, with no italics.", "Old", "Plain"),
    _switch("high_contrast", "Contrast", "High contrast has a black table and brighter inks.", "Usual", "High"),
    _switch("soft_pictures", "Pictures", "Soft pictures have tones in place of fine lines.", "Engraved", "Soft"),
    _switch("reduced_motion", "Motion", "With less, nothing flies, shakes or flickers.", "Full", "Reduced"),
)

_VOLUMES: Final = {percent: f"{percent}%" if percent else "Silent" for percent in range(0, 101, 10)}
SOUND: Final = (
    Setting("master_volume", "All sound", "Every volume below is a share of this one.", _VOLUMES, "{}%"),
    Setting("music_volume", "Music", "It makes way whenever the narrator speaks.", _VOLUMES, "{}%"),
    Setting("effects_volume", "Effects", "Dice, cards, blows and the wind.", _VOLUMES, "{}%"),
    Setting("narrator_volume", "Narrator", "The voice that reads the cards. It is synthesised.", _VOLUMES, "{}%"),
    _switch(
        "narrator", "Read the cards", "The horn at the top of the table changes this too.", "We will", "The narrator"
    ),
)

_WINDOW_SIZE: Final = Setting(
    "window_size",
    "Window size",
    "The exact sizes are for capture. A window can also be dragged to any size.",
    {"fit": "To fit"} | {f"{w}x{h}": f"{w} × {h}" for w, h in ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440))},
)


def sections(displays: int) -> dict[str, tuple[Setting, ...]]:
    screens = {number: f"{number} of {displays}" for number in range(1, displays + 1)}
    window = (
        _switch("fullscreen", "Mode", "A window, or the whole of a display.", "Window", "Full screen"),
        Setting("display", "Display", "The screen that the game is on.", screens, "{}, unplugged"),
        _WINDOW_SIZE,
    )
    return {"Game": GAME, "Window": window, "Seeing": SEEING, "Sound": SOUND, "Group": GROUP}


_CORNERS: Final = {
    "none": "None",
    "top-left": "Top left",
    "top-right": "Top right",
    "bottom-left": "Bottom left",
    "bottom-right": "Bottom right",
}
CAPTURE: Final = (
    _WINDOW_SIZE,
    Setting("camera_corner", "Camera corner", "Keeps a corner free for your camera: 480 × 270 at 1080p.", _CORNERS),
    _switch("hide_seed", "Seed", "A viewer who reads the seed can look ahead in your castle.", "Shown", "Hidden"),
    _switch("keepsakes", "Keepsakes", "After each run, saves a picture to share and its chapters’ timestamps."),
)
OVERLAYS: Final = (
    _switch("overlay", "Overlays", "Text files and a page for OBS. They never leave this computer."),
    Setting("overlay_port", "Port", "Change it if another program has it.", {n: str(n) for n in range(7437, 7442)}),
)
# Not remembered: it only says which path to copy.
TEXT_FILE: Final = Setting(
    "text_file",
    "Text file",
    "Choose one, copy its path, and paste that into a Text source in OBS, under “Read from file”.",
    {"chapter.txt": "Chapter", "card.txt": "Card", "health.txt": "Health", "tally.txt": "Today’s tally"}
    | {f"{name.lower()}.txt": name for name in ("Foe", "Intent", "Items", "Carvings", "Route")},
)

_SOURCE: Final = (
    Setting(
        "chat_votes",
        "Chat votes",
        "Viewers take part by typing numbers. There is no login. Rehearsal makes the votes up.",
        {"off": "Off", "rehearsal": "Rehearsal", "twitch": "Twitch"},
    ),
    Setting("channel", "Channel", "A Twitch channel’s name or address.", {}),
)
COUNTING: Final = (
    Setting(
        "vote_seconds",
        "Vote length",
        "The most that viewers have. The stream’s delay is added, and a vote that is settled closes early.",
        {seconds: f"{seconds} seconds" for seconds in (5, 10, 15, 20, 30, 45, 60, 90, 120)},
        "{} seconds",
    ),
    Setting(
        "stream_delay",
        "Stream delay",
        "How far viewers are behind you. A vote waits this long for their last numbers, and the next one ignores them. "
        "If in doubt, go higher.",
        {0: "None"} | {seconds: f"{seconds} seconds" for seconds in (3, 5, 8, 10, 15, 20, 30, 45, 60)},
        "{} s",
    ),
    _switch(
        "shared_chat",
        "Shared Chat",
        "When you share a chat with other channels, their viewers can be counted too.",
        "My viewers only",
        "All channels",
    ),
)
CHAT_PART: Final = Setting(
    "chat_part",
    "Chat’s part",
    "Chat can vote on the party’s choices, hold a seat, be the castle, or play alone.",
    {"votes": "It votes", "seat": "It holds a seat", "castle": "It is the castle", "alone": "It plays alone"},
)
PARTS: Final = {
    "votes": "Chat votes on the party’s choices. The Votes tab says which.",
    "seat": "Chat takes the last seat: its orders, rests, loot and carvings. It votes on the party’s choices too.",
    "castle": "Chat picks the foe’s next intent, or a boon or a bane before a fight. The party’s choices are yours.",
    "alone": "Run follows run with nobody at the desk. The bot does whatever chat does not vote on.",
}
CHAT: Final = (*_SOURCE, CHAT_PART, *COUNTING)
VOTED_ON: Final = (
    _switch("vote_on_doors", "Doors", "Which door in Omens, and which room in the Long Night."),
    _switch("vote_on_story", "Story", "A card’s options, and which of two rolls to keep."),
    _switch("vote_on_carvings", "Carvings", "Which carving. It goes on the face that the game proposes."),
    _switch("vote_on_turns", "Who turns", "Who turns each card. That is a vote for every chapter."),
    _switch("vote_on_loot", "Loot", "Who takes each item. A chat that plays alone is always asked."),
    _switch("vote_on_fights", "Fights", "Who rests, or one die’s order. A chat that plays alone is always asked."),
)
