"""What is said of a symbol, die, foe or prisoner that is inspected. A pair is a tip's title and text."""

from collections import Counter
from typing import Final

from game.model.cards import Trade
from game.model.traits import TRAITS, Face
from game.model.view import Combat, Prisoner
from game.words.names import GLYPHS, HEART, SPOILED, capital, counted, listing, name, number, trait_name, with_glyph

_MEANINGS: Final[dict[str, str]] = {
    **{trait: f"{trait_name(trait)}, one of the three traits on the dice." for trait in map(str, TRAITS)},
    "heart": "Health. If anyone’s reaches 0, all lose.",
    "shield": "A double: two symbols, and in a fight a block.",
    "die": "A black chapter die, which shows each trait twice.",
    "skull": "Someone could die.",
}
THE_TRIAL: Final = "The trial"


def legend(text: str) -> list[str]:
    """A line for each symbol in the text."""
    return [f"{GLYPHS[name]} {meaning}" for name, meaning in _MEANINGS.items() if GLYPHS[name] in text]


def _about_face(face: Face) -> str:
    if face.spoiled:
        return SPOILED
    trait = with_glyph(face.trait)
    own = f"A {with_glyph('double')}: two {trait}, and in a fight a block." if face.double else f"One {trait}."
    return f"{own} It is split, and also shows one {with_glyph(face.split)}." if face.split else own


def _faces(trade: Trade) -> str:
    def chances(trait: str) -> str:
        own = [face for face in trade.die if trait in face.shown]
        line, doubles = (
            f"{with_glyph(trait)}: {len(own)} in 6",
            sum(face.double and face.trait == trait for face in own),
        )
        return f"{line}, of which {counted(doubles, 'is a double', 'are doubles')}" if doubles else line

    spoiled = [f"Spoiled: {count} in 6"] if (count := sum(face.spoiled for face in trade.die)) else []
    split = ["A split face counts as both its traits, but is no double."] * any(face.split for face in trade.die)
    return "\n".join([*map(chances, TRAITS), *split, *spoiled])


def about_trade(trade: Trade) -> tuple[str, str]:
    return f"The {trade.title}", f"{trade.text}\n{_faces(trade)}"


def about_die(trade: Trade) -> tuple[str, str]:
    return f"The {trade.title}’s die", _faces(trade)


def about_thrown_die(face: Face, owner: Prisoner | None) -> tuple[str, str]:
    if owner:
        return capital(f"{name(owner)}’s die"), f"{_about_face(face)}\n{_faces(owner.trade)}"
    return "A chapter die", f"{_about_face(face)}\nThe castle’s own die. It shows each trait twice."


def about_foe(fight: Combat) -> tuple[str, str]:
    standing = listing(f"{number(count)} {with_glyph(trait)}" for trait, count in Counter(fight.standing).items())
    left = f"{capital(counted(len(fight.standing), 'die', 'dice'))} left to break: {standing}."
    return capital(fight.foe), f"{left if standing else 'It has no dice left.'}\nIts attack is {fight.attack}."


def about_prisoner(prisoner: Prisoner, status: str) -> str:
    return f"{prisoner.health}{HEART} of {prisoner.max_health}." + (f" Now: {status}." if status else "")
