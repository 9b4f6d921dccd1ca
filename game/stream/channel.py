"""A Twitch channel's name, from whatever was pasted."""

import re
from typing import Final

from game.model.text import printable

_CHANNEL: Final = re.compile(
    r"(?:https?://)?(?:"
    r"(?:(?:www|m|go|dashboard)\.)?twitch\.tv/(?:popout/|moderator/|embed/|subs/|u/)*+(?P<linked>\w{1,25})(?:[/?#]\S*)?"
    r"|player\.twitch\.tv/?\?(?:\S*&)?channel=(?P<played>\w{1,25})(?:&\S*)?"
    r")|[#@]?(?P<named>\w{1,25})",
    re.ASCII,
)
# These stand in an address just where a channel's name would.
_TWITCHS_OWN_PAGES: Final = re.compile(
    "videos?|clips?|collections|directory|search|team|following|friends|messages|settings|subscriptions|inventory"
    "|drops|wallet|turbo|prime|bits|store|products|downloads|jobs|login|signup|activate|privacy|legal|broadcast"
    "|dashboard|popout|moderator|embed|subs|[puv]"
)


def read_channel(text: str) -> str | None:
    """Nothing but letters, digits and underscores ever comes back, so it is safe to send."""
    found = _CHANNEL.fullmatch(printable(text[:500]).strip().lower())
    if not found or _TWITCHS_OWN_PAGES.fullmatch(found["linked"] or ""):
        return None
    return found["linked"] or found["played"] or found["named"]
