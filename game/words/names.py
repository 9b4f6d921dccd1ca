"""Naming prisoners, traits and faces, and the small grammar that every sentence shares."""

from collections.abc import Iterable
from typing import Final

from game.model.traits import Face
from game.model.view import Prisoner, View

# Private-use characters, which the screen draws as the symbols of these names.
GLYPHS: Final = {
    name: chr(0xE000 + at) for at, name in enumerate(("might", "cunning", "wisdom", "heart", "shield", "die", "skull"))
}
HEART: Final = GLYPHS["heart"]
_TRAITS: Final = {"might": "Might", "cunning": "Cunning", "wisdom": "Wisdom"}
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def label(prisoner: Prisoner) -> str:
    """On a panel or a button: "Cook", or the player's name."""
    return prisoner.player or prisoner.trade.title


def name(prisoner: Prisoner) -> str:
    """Within a sentence: "the Cook", or the player's name."""
    return prisoner.player or f"the {prisoner.trade.title}"


def subject(prisoner: Prisoner) -> str:
    """At the start of a sentence. A player's name keeps the case that they gave it."""
    return prisoner.player or f"The {prisoner.trade.title}"


def within_sentence(title: str) -> str:
    """A pack writes its titles to stand alone: "The Ferry"."""
    article, _, rest = title.partition(" ")
    return f"{article.lower()} {rest}" if article in ("The", "A", "An") else title


def names(view: View, seats: Iterable[int]) -> str:
    return listing(name(view.prisoners[seat]) for seat in seats)


def listing(parts: Iterable[str], last: str = "and") -> str:
    *first, final = [*parts] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def counted(count: int, one: str, many: str) -> str:
    return f"{number(count)} {one if count == 1 else many}"


SPOILED: Final = "A spoiled face shows nothing, and any carving on it sleeps."


def trait_name(trait: str) -> str:
    return _TRAITS[trait]


def face_name(face: Face) -> str:
    if face.spoiled:
        return "a spoiled face"
    own = f"double {trait_name(face.trait)}" if face.double else trait_name(face.trait)
    return f"{own} and {trait_name(face.split)}" if face.split else own


def with_glyph(trait: str) -> str:
    symbol, word = ("shield", "double") if trait == "double" else (trait, trait_name(trait))
    return f"{GLYPHS[symbol]}\N{NO-BREAK SPACE}{word}"


def hearts(health: int) -> str:
    return f"{health}{HEART}"


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 1e-9:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 - 1e-9 else f"{rounded}%"


def signed(change: int) -> str:
    return f"+{change}" if change > 0 else f"−{-change}"


def stacked(mark: str, count: int) -> str:
    return f"{mark}\N{NO-BREAK SPACE}\N{MULTIPLICATION SIGN}{count}" if count > 1 else mark
