"""What the symbols mean, and what is said of the things on the table when they are inspected."""

from collections import Counter
from typing import Final

from game.model.traits import TRAITS, Face
from game.model.view import Combat, Prisoner
from game.words.names import GLYPHS, HEART, capital, counted, listing, number, with_glyph

_MEANINGS: Final[dict[str, str]] = {
    **{trait: f"{trait.title()}, one of the three traits on the dice." for trait in map(str, TRAITS)},
    "heart": "Health. If anyone’s reaches 0, all lose.",
    "shield": "A double: two symbols, and in a fight a block.",
    "die": "A black chapter die, which shows each trait twice.",
    "skull": "Someone could die.",
}
CHAPTER_DIE: Final = "The castle’s own die. It shows each trait twice."


def legend(text: str) -> list[str]:
    """A line for each symbol in the text."""
    return [f"{GLYPHS[name]} {meaning}" for name, meaning in _MEANINGS.items() if GLYPHS[name] in text]


def about_face(face: Face) -> str:
    trait = with_glyph(face.trait)
    return f"A {with_glyph('double')}: two {trait}, and in a fight a block." if face.double else f"One {trait}."


def about_foe(fight: Combat) -> str:
    standing = listing(f"{number(count)} {with_glyph(trait)}" for trait, count in Counter(fight.standing).items())
    left = f"{capital(counted(len(fight.standing), 'die', 'dice'))} left to break: {standing}."
    return f"{left if standing else 'It has no dice left.'}\nIts attack is {fight.attack}."


def about_prisoner(prisoner: Prisoner, status: str) -> str:
    return f"{prisoner.health}{HEART} of {prisoner.max_health}." + (f" Now: {status}." if status else "")
