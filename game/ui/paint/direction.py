"""The order in which a line is set, when some of it reads from right to left."""

import re
import unicodedata
from typing import Final

# Over one sign for each character: R and L for letters, N for digits, M for marks, and a space for the rest.
_SIGNS: Final = {"R": "R", "AL": "R", "L": "L", "EN": "N", "AN": "N", "NSM": "M"}
# A number after a space is left out, for it is the sentence's and not the name's: "gives NAME 3 health".
_LEFTWARD: Final = re.compile(r"R(?:[^L]*R)?[MN]*")
_NUMBER_OR_WORDS: Final = re.compile(r"N+|[^N]+")


def stretches(text: str) -> list[tuple[str, bool]]:
    """As they stand from left to right, each with whether it reads leftward. The line as a whole reads rightward."""
    if text.isascii():
        return [(text, False)]
    signs = "".join(_SIGNS.get(unicodedata.bidirectional(letter), " ") for letter in text)
    found, done = [], 0
    for leftward in _LEFTWARD.finditer(signs):
        found.append((text[done : leftward.start()], False))
        parts = _NUMBER_OR_WORDS.finditer(signs, *leftward.span())
        found += reversed([(text[part.start() : part.end()], "N" not in part[0]) for part in parts])
        done = leftward.end()
    return [stretch for stretch in (*found, (text[done:], False)) if stretch[0]]


def reads_leftward(text: str) -> bool:
    """Whether all of its letters do."""
    signs = {_SIGNS.get(unicodedata.bidirectional(letter)) for letter in text}
    return "R" in signs and "L" not in signs
