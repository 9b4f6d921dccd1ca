"""What is said of companions: their rules, what befalls them, and who got out."""

from typing import Final

from game.model.cards import Companion, Item
from game.model.events import CompanionChanged, Pelted
from game.model.view import View
from game.words.names import HEART, capital, listing, name, with_glyph
from game.words.rule_text import own_die, twist_line
from game.words.voice import BEARER, ITEM_VOICE

HOW: Final = {
    "freed": "Freed",
    "wounded": "Wounded",
    "content": "Content",
    "lost": "Lost",
    "left": "Left behind",
    "alone": "Goes on alone",
}
MISSED: Final = "Blank"


def _within(item: Item) -> str:
    return f"the {item.title.removeprefix('The ')}" if item.title.startswith("The ") else item.title


def rules(companion: Companion) -> str:
    throws = f"Throws{' twice' * companion.content} before each round: {own_die(companion.die)}."
    blows = "Wounded: one more blow is the end." if companion.wounded else "Can take a blow for you, and live."
    if companion.content:
        return f"{throws} {blows}"
    want = twist_line(companion.wants, ITEM_VOICE, BEARER)
    return f"{throws} {blows} Wants {companion.wish or 'one thing'}, just once: {want} After that, throws twice."


def tags(item: Item) -> tuple[str, ...]:
    """On a panel, from the fullest to the shortest."""
    lives = HEART * (1 if item.companion and item.companion.wounded else 2)
    return f"{item.title.removeprefix('The ')} {lives}", lives


def take_the_blow(item: Item) -> tuple[str, str]:
    """A button's label, and the line beneath it."""
    fatal = item.companion and item.companion.wounded
    return f"{item.title} takes it", "And is lost" if fatal else "And is wounded"


def told(event: CompanionChanged | Pelted, view: View) -> str:
    if isinstance(event, Pelted):
        return f"{event.cause.name} throws {with_glyph(event.trait) if event.trait else 'a blank'}."
    deed = {
        "freed": f"is free, and walks with {name(view.prisoners[event.seat])}",
        "wounded": "is wounded",
        "content": "has what they wanted, and will throw twice",
        "lost": "is lost",
        "left": "is left behind",
        "alone": "is free, but everybody has a companion, so they go on alone and leave you a present",
    }
    return f"{event.item.title} {deed[event.how]}."


def _out(view: View) -> list[Item]:
    return [each.companion for each in view.prisoners if each.companion]


def who_got_out(view: View) -> str:
    """For the end of an escape's passage. Empty if nobody was freed."""
    out, lost = ([_within(item) for item in items] for items in (_out(view), view.lost))
    sentences = [f"With you {'comes' if len(out) == 1 else 'come'} {listing(out)}."] * bool(out)
    sentences += [capital(f"{listing(lost)} {'does' if len(lost) == 1 else 'do'} not get out.")] * bool(lost)
    return " ".join(sentences)


def fates(view: View) -> list[tuple[Item, str]]:
    escaped = _out(view) if view.outcome == "escaped" else []

    def fate(item: Item) -> str:
        assert item.companion is not None
        if item not in escaped:
            return item.companion.lost or f"{item.title} does not get out."
        return item.companion.content * item.companion.contented or item.companion.epilogue or f"{item.title} gets out."

    return [(item, fate(item)) for item in (*_out(view), *view.lost) if item.companion]
