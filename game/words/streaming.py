"""The Streaming page with its statuses, the keepsakes, and what is written for OBS and under a video."""

from typing import Final

TITLE: Final = "Streaming"
CAPTURE, OVERLAYS, CHAT = "Capture", "Overlays", "Chat"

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
