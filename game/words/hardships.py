"""Rule text for a hardship, generated from its numbers so that it cannot disagree with what happens."""

from collections.abc import Iterator

from game.model.modes import Hardship, Tilt
from game.words.dice_text import more_dice
from game.words.names import HEART, capital, counted, listing
from game.words.rule_text import continued
from game.words.voice import Voice


def hardship_rules(hardship: Hardship) -> str:
    lines = []
    if hardship.health:
        lines.append(f"everyone has {_more(hardship.health)} at full health.")
    if hardship.start:
        lines += _at_the_start(hardship.start)
    if hardship.chapters:
        lines += _lines(hardship.chapters, "each chapter’s foe", "a chapter")
    if hardship.late:
        lines += (f"from the midpoint on, {line}" for line in _lines(hardship.late, "each chapter’s foe", "a chapter"))
    if hardship.every_foe:
        lines += _lines(hardship.every_foe, "every foe", "its card")
    if hardship.boss:
        lines += _lines(hardship.boss, "the boss", "the last card")
    for tilt, foe in (
        (hardship.foes, "each common foe"),
        (hardship.elites, "each elite"),
        (hardship.keepers, "each keeper"),
    ):
        lines += _lines(tilt, foe, "its card") if tilt else ()
    if hardship.camps:
        lines += _lines(hardship.camps, "a foe at a camp", "a camp")
    if hardship.nerve:
        lines.append(f"the party holds {abs(hardship.nerve)} Nerve {'more' if hardship.nerve > 0 else 'less'}.")
    return " ".join(map(capital, lines)) or "The cards are played as written."


def _more(change: int) -> str:
    return f"{abs(change)}{HEART} {'more' if change > 0 else 'less'}"


def _items(change: int) -> str:
    return f"{counted(abs(change), 'item', 'items')} {'more' if change > 0 else 'fewer'}"


def _at_the_start(tilt: Tilt) -> Iterator[str]:
    if tilt.draws:
        yield f"the party starts with {_items(tilt.draws)}."
    others = Tilt(tilt.attack, tilt.dice, tilt.rest, tilt.harm, tilt.healing, steps=tilt.steps)
    yield from _lines(others, "any foe in the cell", "the first card")


def _lines(tilt: Tilt, foe: str, card: str) -> Iterator[str]:
    has = [more_dice(tilt.dice)] if tilt.dice else []
    if tilt.attack:
        has.append(f"{abs(tilt.attack)} {'more' if tilt.attack > 0 else 'less'} attack")
    if has:
        yield f"{foe} has {listing(has)}."
    if tilt.sturdy:
        hits = counted(abs(tilt.sturdy), "hit", "hits")
        yield f"{foe} takes {hits} {'more' if tilt.sturdy > 0 else 'fewer'} in each phase."
    if tilt.fury:
        yield f"{foe} gains {tilt.fury} more fury at a time." if tilt.fury > 0 else f"{foe} is slower to gain fury."
    if tilt.rest != "free":
        yield f"against {foe}, nobody may rest{' two rounds running' * (tilt.rest == 'alternate')}."
    if tilt.harm:
        yield f"outside a fight, each loss on {card} is {_more(tilt.harm)}{_floor(tilt.harm)}."
    if tilt.healing:
        yield f"outside a fight, {card} heals {_more(tilt.healing)}{_floor(tilt.healing)}."
    if tilt.draws:
        yield f"{card} that gives {'items' if tilt.draws > 0 else 'several items at once'} gives {_items(tilt.draws)}."
    if effect := continued(tilt.steps, Voice()):
        yield f"as {card} is turned, {effect}"


def _floor(change: int) -> str:
    return ", but at least 1" if change < 0 else ""
