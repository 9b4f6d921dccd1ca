"""All the rule text of a card, as plain lines for its author to read over."""

import re
from collections.abc import Iterator, Mapping
from typing import Final

from game.model.cards import Card, Item, Trade
from game.model.carvings import Carving
from game.model.catalog import Catalog
from game.model.night import Foe, NightBox, NightRoom
from game.model.steps import (
    Choose,
    Fight,
    Option,
    Steps,
    Twist,
    aim,
    branches,
    by_phase,
    condition_of,
    phases_of,
    twists_of,
)
from game.model.tactics import IntentKind, Power
from game.rules.flow.night_cards import foe_card
from game.words import carvings, foes
from game.words.cards import NO_EFFECT, item_class, item_rules
from game.words.names import GLYPHS, capital, face_name, number
from game.words.rule_text import sentences, twist_line
from game.words.voice import ITEM_VOICE, THEY, Voice, condition, tested

_INDENT: Final = "  "
_SPELT: Final = {glyph: " health" if name == "heart" else f"[{name.title()}]" for name, glyph in GLYPHS.items()}
# One that is bound to a word is already spelt by it.
_SYMBOL: Final = re.compile(f"([{''.join(_SPELT)}])(\N{NO-BREAK SPACE})?")


Entry = Card | Item | Trade | Foe | NightRoom | Carving | Power | IntentKind


def proofs_by_party(editions: Mapping[int, Entry], catalog: Catalog | None = None) -> list[str]:
    """Text that varies with the party is given for each size. A foe's powers and intents come from the catalog."""
    by_size = {
        size: _of_a_foe(entry, catalog.whole(size).night if catalog else NightBox(), size)
        if isinstance(entry, Foe)
        else proof(entry)
        for size, entry in editions.items()
    }
    if all(lines == by_size[2] for lines in by_size.values()):
        return by_size[2]
    parts = (
        [f"With {number(size)} prisoners:", *(_INDENT + line for line in lines)] for size, lines in by_size.items()
    )
    return [line for part in parts for line in part]


def _of_a_foe(foe: Foe, box: NightBox, size: int) -> list[str]:
    try:
        fight = foe_card(foe, box).steps[0]
    except KeyError:
        # What it names has a fault of its own, which is told apart.
        return []
    assert isinstance(fight, Fight)
    twists = [capital(twist_line(twist, Voice())) for form in by_phase(fight) for twist in form.twists]
    return [
        _spelt_out(line)
        for line in (*map(": ".join, foes.in_full(fight, size)), *twists, *filter(None, [sentences(foe.won, Voice())]))
    ]


def proof(entry: Card | Item | Trade | NightRoom | Carving | Power | IntentKind) -> list[str]:
    match entry:
        case Carving():
            lines = [f"{carvings.kind(entry)}. {carvings.rules(entry)}", carvings.deepened_rules(entry)]
        case Power():
            lines = [foes.power_rules(entry)]
        case IntentKind():
            lines = [foes.kind_rules(entry)]
        case Card() | NightRoom():
            lines = [sentences(entry.steps, Voice()) or NO_EFFECT, *_options(entry.steps, Voice())]
        case Item():
            lines = [f"{item_class(entry)}. {item_rules(entry)}", *_options(entry.use, ITEM_VOICE)]
        case Trade():
            lines = [f"Die: {', '.join(map(face_name, entry.die))}."]
            lines += proof(entry.talent) if entry.talent else []
    return [_spelt_out(line) for line in lines]


def _options(steps: Steps, voice: Voice) -> Iterator[str]:
    """The sentence for a `choose` gives only the labels."""
    for step in steps:
        if isinstance(step, Choose):
            for option in step.options:
                yield from _option(option, voice)
            continue
        inner = voice.about(voice.who(aim(step))) if hasattr(step, "who") else voice
        if when := condition_of(step):
            inner = voice.about(tested(when, voice))
        for key, branch in branches(step).items():
            yield from _options(branch, voice if key == "otherwise" else voice.about(THEY) if key == "won" else inner)
        yield from _in_twists(twists_of(step), voice)
        for phase in phases_of(step):
            yield from _options(phase.steps, voice.about(voice.you))
            yield from _in_twists(phase.twists, voice)


def _in_twists(twists: tuple[Twist, ...], voice: Voice) -> Iterator[str]:
    for twist in twists:
        yield from _options(twist.steps, voice.about(THEY))


def _option(option: Option, voice: Voice) -> Iterator[str]:
    needs = f" Only {condition(option.needs, voice)}." if option.needs else ""
    yield f"“{option.label}”: {sentences(option.steps, voice) or NO_EFFECT}{needs}"
    yield from (_INDENT + line for line in _options(option.steps, voice))


def _spelt_out(text: str) -> str:
    """A console has none of the game's symbols."""
    return _SYMBOL.sub(lambda found: "" if found[2] else _SPELT[found[1]], text)
