"""The Streaming page with its statuses, the keepsakes, and what is written for OBS and under a video."""

from collections.abc import Iterable, Sequence
from typing import Final

from game.model.view import Combat
from game.words.dice_text import quarry
from game.words.voice import Voice

TITLE: Final = "Streaming"
CAPTURE, OVERLAYS, CHAT, VOTES = "Capture", "Overlays", "Chat", "Votes"

START_CLOCK: Final = "My video starts now"
CLOCK_STARTED: Final = ("The clock is at 0:00", "Chapter timestamps count from now, until the game is closed.")
TIMESTAMP: Final = "{chapter}: {card}"
BEFORE_THE_CASTLE: Final = "Before the castle"

KEEPSAKES: Final = "Keepsakes"
COPY_TIMESTAMPS, THE_TIMESTAMPS = "Copy timestamps", "The list of timestamps"
COPY_FOLDER, THE_FOLDER = "Copy folder", "The folder’s path"

COPY_ADDRESS, THE_ADDRESS = "Copy address", "The page’s address"
COPY_PATH, THE_PATH = "Copy file’s path", "The path of {file}"
NO_BROWSER_SOURCE: Final = "The page needs a Browser source, which Debian’s OBS lacks. There, use the text files."
OVERLAYS_OFF: Final = "Overlays are off."
PAGE_AT: Final = "The page is at {address}"
PORT_TAKEN: Final = "Port {port} is taken by another program, so the overlay page is off. Choose another port."
PORT_SHUT: Final = "Port {port} cannot be opened ({cause}), so the overlay page is off. Choose another port."
NO_PAGE, FILES_STILL_WORK = "No overlay page", "{why} The text files still work."
NOT_WRITTEN: Final = "overlay/{file} cannot be written: {cause}."
TALLY: Final = "Today: {escaped} escaped, {died} died"

CHANNEL: Final = "Twitch channel"
NO_CHANNEL: Final = "None"
PASTE_CHANNEL: Final = "Paste a channel"
NOT_A_CHANNEL: Final = (
    "That is no Twitch channel",
    "Give its name, or its address: twitch.tv/name. The address of a video or a clip will not do.",
)
VOTES_OFF: Final = "Votes are off."
ENTER_CHANNEL: Final = "Enter your channel’s name or address."
REHEARSING: Final = "Rehearsing with made-up votes. Nothing is connected."
CONNECTING: Final = "Connecting to #{channel}."
CONNECTED: Final = "Connected to #{channel}."

RETRYING: Final = "{why} The game keeps trying."
CLOSED: Final = "Twitch closed the connection."
CHANNEL_SILENT: Final = "#{channel} does not answer. Is the name right?"
GONE_SILENT: Final = "Twitch has gone silent."
RECONNECT: Final = "Twitch asked the game to connect again."
SUSPENDED: Final = "#{channel} is suspended, or does not exist."
LOGIN_NEEDED: Final = "Twitch will not let the game listen without a login."
UNTRUSTED: Final = "The server’s certificate is not trusted. Check this computer’s clock."
NOT_FOUND: Final = "Twitch cannot be found. Is this computer online?"
NO_ANSWER: Final = "Twitch does not answer."
REFUSED: Final = "The connection was refused."
BAD_SERVER: Final = "DARK_CASTLE_CHAT_SERVER is not a host and a port."
LOST: Final = "The connection was lost."


ATTACK: Final = "Attack"
_ROUTE_SHOWN: Final = 5


def attack(fight: Combat) -> str:
    return f"{fight.attack} at {quarry(fight.rules.attacks, Voice())}."


def foe_line(name: str, hits: int, phase: int, phases: int) -> str:
    return f"{name}: {hits} hit{'s' * (hits != 1)} left" + f", phase {phase} of {phases}" * (phases > 1)


def intent_lines(intents: Sequence[tuple[str, str]]) -> str:
    return "\n".join(f"{'Next, ' * bool(at)}{title}: {text}" for at, (title, text) in enumerate(intents))


def held(party: Iterable[tuple[str, Sequence[str]]]) -> str:
    return "\n".join(f"{name}: {', '.join(things)}" for name, things in party if things)


def route(titles: Sequence[str]) -> str:
    """The last few, since a text source has only so much room."""
    return " > ".join(titles[-_ROUTE_SHOWN:])
