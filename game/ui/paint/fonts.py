"""The typefaces, and which of them can set a word."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Final, Literal, NamedTuple

import pygame
from pygame.font import Font

from game.ui.paint import direction, system_fonts

Typeface = Literal["title", "text", "italic", "bold", "plain", "plain bold", "fallback", "fallback bold"]

# Each is scaled so that one size leaves about the same height of ink in all of them.
_FILES: Final[dict[Typeface, tuple[str, str, float]]] = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf", 1),
    "text": ("fontpkg_crimson_text", "CrimsonText-Regular.ttf", 1),
    "italic": ("fontpkg_crimson_text", "CrimsonText-Italic.ttf", 1),
    "bold": ("fontpkg_crimson_text", "CrimsonText-Bold.ttf", 1),
    "plain": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf", 0.92),
    "plain bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf", 0.9),
    "fallback": ("fontpkg_noto_serif", "NotoSerif[wdth,wght].ttf", 0.9),
    "fallback bold": ("fontpkg_noto_serif", "NotoSerif[wdth,wght].ttf", 0.9),
}
PLAINLY: Final[dict[Typeface, Typeface]] = {
    "title": "plain bold",
    "bold": "plain bold",
    "text": "plain",
    "italic": "plain",
}
_HEAVY: Final = ("title", "bold", "plain bold", "fallback bold")
_WORD: Final = re.compile(r"[^ ]+ *| +")


class Borrowed(NamedTuple):
    """One of the system's fonts, and the script that it is to shape."""

    file: str
    script: str


Hand = Typeface | Borrowed


@lru_cache(maxsize=48)
def font(hand: Hand, size: int, *, leftward: bool = False) -> Font:
    if isinstance(hand, Borrowed):
        opened = Font(hand.file, max(1, round(size * _FILES["fallback"][2])))
        opened.set_script(hand.script)
    else:
        opened = Font(_file(hand), max(1, round(size * _FILES[hand][2])))
        opened.bold = hand in ("title", "fallback bold")
    if leftward:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def runs(text: str, face: Typeface, size: int) -> Iterator[tuple[str, Font]]:
    """The parts of a line as they stand from left to right, each with the font that sets it."""
    if all(letter.isascii() or (letter in "‘’“”−…" and _holds(face, letter)) for letter in set(text)):
        yield text, font(face, size, leftward=False)
        return
    for stretch, leftward in direction.stretches(text):
        parts = (part for word in _WORD.findall(stretch) for part in _hands(word, face))
        joined = [
            ("".join(letters for letters, _ in alike), font(hand, size, leftward=leftward))
            for hand, alike in groupby(parts, lambda part: part[1])
        ]
        yield from reversed(joined) if leftward else joined


def lacking(text: str) -> list[str]:
    """The letters that no font here can draw."""
    return [letter for letter in text if not (_ours(letter, "text") or system_fonts.file_for(letter))]


def _hands(word: str, face: Typeface) -> Iterator[tuple[str, Hand]]:
    """One foreign letter sends the whole word to the fallback, so that a name is all in one hand."""
    if word.isascii() or all(_holds(face, letter) for letter in word):
        yield word, face
        return
    fallback: Typeface = "fallback bold" if face in _HEAVY else "fallback"
    own = fallback if any(not _holds(face, letter) and _holds("fallback", letter) for letter in word) else face
    for ours, alike in groupby(_clusters(word), lambda cluster: _ours(cluster[0], face)):
        clusters = list(alike)
        yield from [("".join(clusters), own)] if ours else _borrow(clusters, fallback)


def _clusters(word: str) -> list[str]:
    """Each letter with its marks, which no change of font may part from it."""
    found: list[str] = []
    for letter in word:
        if found and unicodedata.category(letter).startswith("M"):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def _borrow(clusters: list[str], otherwise: Typeface) -> Iterator[tuple[str, Hand]]:
    letters = "".join(clusters)
    # Where no font has a letter's marks as well, the letter is still worth having.
    wanted = (letters,) if len(clusters) > 1 else (letters, letters[0])
    if file := next(filter(None, (system_fonts.file_for(each, bold=otherwise in _HEAVY) for each in wanted)), None):
        yield letters, Borrowed(file, system_fonts.script_of(letters))
    elif len(clusters) == 1:
        yield letters, otherwise
    else:
        for cluster in clusters:
            yield from _borrow([cluster], otherwise)


def _ours(letter: str, face: Typeface) -> bool:
    return _holds(face, letter) or _holds("fallback", letter)


@lru_cache(maxsize=2048)
def _holds(face: Typeface, letter: str) -> bool:
    unseen = letter.isspace() or unicodedata.name(letter, "").startswith("VARIATION SELECTOR")
    return unseen or system_fonts.has_letter(_sample(_file(face)), letter)


@cache
def _sample(file: str) -> Font:
    return Font(file, system_fonts.SAMPLE_SIZE)


def _file(face: Typeface) -> str:
    package, name, _ = _FILES[face]
    return str(files(package) / "files" / name)
