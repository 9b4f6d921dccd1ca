"""What the codex says of a card, away from any party."""

from typing import Final

from game.model.cards import Card
from game.model.steps import Choose, Fight
from game.words import foes
from game.words.cards import card_rules
from game.words.ending import about
from game.words.labels import out_of
from game.words.names import listing

CARDS, ITEMS, BOSSES, DEATHS = "Cards", "Items", "Bosses", "Deaths"
FOES, CARVINGS, LOCKED = "Night foes", "Carvings", "Locked"
STORY, TACTICS = "Its story", "Against two"
NOT_MET: Final = "Not yet met"


def tally(met: int, whole: int) -> list[str]:
    return [f"{met} of {whole} met", out_of(met, whole)]


def sort_key(title: str) -> str:
    return title.removeprefix("The ")


def story(card: Card, *, felled: bool) -> str:
    return f"{card.text} {card.victory}" if felled and card.victory else card.text


def rules(card: Card) -> str:
    ways = [f"“{option.label}”" for step in card.steps if isinstance(step, Choose) for option in step.options]
    return " ".join(filter(None, [card_rules(card), f"The ways on: {listing(ways, 'or')}." if ways else ""]))


def death(card: Card) -> str:
    return about(card.death, "the prisoner", "The prisoner")


def unlocked(count: int, whole: int) -> list[str]:
    return [f"{count} of {whole} unlocked", out_of(count, whole)]


def locked(score: int) -> tuple[str, str]:
    return LOCKED, f"It is offered once your Long Nights have scored {score:,} in all."


def tactics(card: Card) -> list[tuple[str, str]]:
    """Of a foe of the Long Night, against two prisoners."""
    return [line for step in card.steps if isinstance(step, Fight) for line in foes.in_full(step, 2)]
