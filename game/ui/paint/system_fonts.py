"""The computer's own fonts, which are not looked at until ours lack a letter."""

import unicodedata
from functools import lru_cache
from typing import Final

import pygame
from pygame.font import Font

# No font has a letter here, so each gives its sign for a missing one.
_NO_LETTER: Final = "\u0378"
# Large enough that no letter has the very measurements of that sign.
SAMPLE_SIZE: Final = 400
# By the first word of a letter's name: the tag that HarfBuzz shapes it by, and a letter that any font for it has.
_SCRIPTS: Final = {
    "ARABIC": ("Arab", "\N{ARABIC LETTER ALEF}"),
    "BENGALI": ("Beng", "ক"),
    "CJK": ("Hani", "一"),
    "DEVANAGARI": ("Deva", "क"),
    "GUJARATI": ("Gujr", "ક"),
    "GURMUKHI": ("Guru", "ਕ"),
    "HANGUL": ("Hang", "가"),
    "HEBREW": ("Hebr", "א"),
    "HIRAGANA": ("Hira", "あ"),
    "KANNADA": ("Knda", "ಕ"),
    "KATAKANA": ("Kana", "あ"),
    "KHMER": ("Khmr", "ក"),
    "LAO": ("Laoo", "ກ"),
    "MALAYALAM": ("Mlym", "ക"),
    "MYANMAR": ("Mymr", "က"),
    "NKO": ("Nkoo", "ߊ"),
    "ORIYA": ("Orya", "କ"),
    "SINHALA": ("Sinh", "ක"),
    "SYRIAC": ("Syrc", "ܐ"),
    "TAMIL": ("Taml", "க"),
    "TELUGU": ("Telu", "క"),
    "THAANA": ("Thaa", "ހ"),
    "THAI": ("Thai", "ก"),
    "TIBETAN": ("Tibt", "ཀ"),
}
# Parts of the names of families that sit well beside ours, on Linux, Windows and macOS. The best come first.
_LIKED: Final = ("notoserif", "naskh", "mincho", "timesnewroman", "notosans", "segoeui", "yahei", "hiragino", "sans")


def has_letter(sample: Font, letter: str) -> bool:
    """By the font's own table. Drawing would piece a missing letter together from accents, and misplace them."""
    return sample.metrics(letter) not in ([None], sample.metrics(_NO_LETTER))


def script_of(text: str) -> str:
    return next((known[0] for letter in text if (known := _script(letter))), "Zyyy")


@lru_cache(maxsize=1024)
def file_for(letters: str, *, bold: bool = False) -> str | None:
    """A font that has them all."""
    _, commonest = _script(letters[0]) or ("", letters[0])
    files = (pygame.font.match_font(name, heavy) for name in _families_with(commonest) for heavy in (bold, False))
    return next((file for file in files if file and all(_holds(file, letter) for letter in letters)), None)


def _script(letter: str) -> tuple[str, str] | None:
    return _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0])


@lru_cache(maxsize=256)
def _families_with(letter: str) -> list[str]:
    found = (name for name in pygame.font.get_fonts() if (file := pygame.font.match_font(name)) and _has(file, letter))
    return sorted(found, key=lambda name: ([liked not in name for liked in _LIKED], len(name), name))


@lru_cache(maxsize=4096)
def _holds(file: str, letter: str) -> bool:
    return _has(file, letter)


def _has(file: str, letter: str) -> bool:
    try:
        sample = Font(file, SAMPLE_SIZE)
        # A font of bitmaps, as most for emoji are, comes in its own size whatever is asked for.
        # A damaged file opens, and then `size` raises where `get_height` would crash.
        return sample.size(" ")[1] > SAMPLE_SIZE / 2 and has_letter(sample, letter)
    except (pygame.error, OSError):
        return False
