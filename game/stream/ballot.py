"""Which number a line of chat votes for, if it is a vote and not talk."""

import re
import unicodedata
from typing import Final

# Chat programs add one of these to a message that repeats the last.
_PADDING: Final = re.compile("[\u034f\U000e0000]")
# Marks and emoji may follow the digit, but nothing that makes it part of a word or of another number.
_NUMBER: Final = re.compile(r"[#!]?(\d)[^\w%]*")
_ASIDES: Final = frozenset(("please", "pls", "plz", "lol", "lmao", "xd", "ofc", "o7"))


def number_in(text: str) -> int | None:
    """A vote starts with its number. "2 LUL" is one, but "2 hp left" and "2 or 3" are talk."""
    words = unicodedata.normalize("NFKC", _PADDING.sub("", text)).split()
    if commanded := len(words) > 1 and words[0].lower() == "!vote":
        del words[0]
    if not (words and (number := _number(words[0]))):
        return None
    return number if commanded or all(_adds_nothing(word, number) for word in words[1:]) else None


def _number(word: str) -> int | None:
    found = _NUMBER.fullmatch(word)
    return found and int(found[1])


def _adds_nothing(word: str, number: int) -> bool:
    # Twitch marks only its own emotes, so all are known by having a capital: LUL, Kappa, monkaS, 4Head.
    if word != word.lower() or word.rstrip("!.") in _ASIDES:
        return True
    return _number(word) == number if word.lstrip("#!")[:1].isdigit() else not any(map(str.isalpha, word))
