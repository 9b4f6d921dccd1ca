"""Making typed text safe to keep and to compare, in any language."""

import unicodedata
from collections.abc import Collection
from typing import Final

LONGEST_NAME: Final = 16


def printable(text: str, but: Collection[str] = ()) -> str:
    """Without control, private-use and lone surrogate characters, which can crash a font or pose as a symbol."""
    if (plain := text.replace("\xa0", " ")).isprintable():
        return unicodedata.normalize("NFC", plain)
    spaced = (" " if char.isspace() else char for char in text)
    kept = (char for char in spaced if char in but or unicodedata.category(char)[0] != "C")
    return unicodedata.normalize("NFC", "".join(kept))


def clean_name(text: str) -> str:
    return " ".join(printable(text).split())[:LONGEST_NAME].strip()


def squashed(text: str) -> str:
    """Only the letters and digits, in lower case: what is left of a name however it was typed or pasted."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
