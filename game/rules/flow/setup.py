"""Setting up: the party, the castle and the item deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from msgspec.structs import replace

from game.model.cards import HEALTH_BY_PARTY_SIZE, Box, Card, Catalog, Trade, short_id
from game.model.modes import EDITIONS, read_difficulty, read_mode
from game.model.state import MOST_CHAPTERS, Setup, State, Transition
from game.model.text import clean_name
from game.model.view import Prisoner, Talent, View
from game.rules.engine.chance import Stream
from game.rules.engine.table import Table
from game.rules.flow import agenda, chapters, item_prompts, omens

Named = TypeVar("Named", Card, Trade)
Refusal = Literal[
    "party_size", "players", "same_prisoner", "mode", "difficulty", "edition", "chapters", "too_few", "prisoner", "card"
]


@dataclass(eq=False)
class BadSetup(ValueError):
    """The run cannot be set up as asked. `game.words.setups.refusal` says why."""

    why: Refusal
    setup: Setup
    # A name that was not found, and the ids that it could have been.
    name: str = ""
    known: tuple[str, ...] = ()
    # How many chapters and bosses there are, if they are too few.
    held: tuple[int, int] = (0, 0)


def new_game(catalog: Catalog, setup: Setup) -> Transition:
    """Deals a castle and plays its start card."""
    size = len(setup.party)
    # A command line can hand over half a character, which no save could hold.
    setup = replace(setup, seed=str(setup.seed).encode(errors="replace").decode())
    setup = replace(_with_known_rules(setup), packs=catalog.packs, no_base=catalog.no_base)
    if size not in HEALTH_BY_PARTY_SIZE:
        raise BadSetup("party_size", setup)
    if setup.players not in (None, size) and (setup.players, size) != (1, 2):
        raise BadSetup("players", setup)
    box = catalog.to_deal(setup.edition_meant, size)
    trades = [_look_up("prisoner", setup, name, box.prisoners) for name in setup.party]
    if len({trade.id for trade in trades}) < size:
        raise BadSetup("same_prisoner", setup)

    hardships = box.ladder.hardships(setup.difficulty)
    health = max(1, HEALTH_BY_PARTY_SIZE[size] + sum(hardship.health for hardship in hardships))
    names = tuple(clean_name(name) for name in (*setup.names, *[""] * size)[:size])
    party = tuple(Prisoner(trade, name, health, health) for trade, name in zip(trades, names, strict=True))
    castle = castle_of(box, setup)
    item_stream = Stream.named(setup.seed, "items")
    deck = tuple(item_stream.shuffled(item for item in box.items for _ in range(item.copies)))
    length = int(castle[0].kind == "chapter") if setup.card else setup.chapters
    view = View(party, length, len(deck), hardships=hardships)
    if setup.mode == "omens":
        view = _with_omens(view, box, None if setup.card else castle[-1])
    setup = replace(setup, party=tuple(trade.id for trade in trades), names=names, players=setup.players or size)
    dice_stream = Stream.named(setup.seed, "dice")
    return begin(State(setup, view, (), castle[::-1], deck, item_stream.state, dice_stream.state, None))


def begin(dealt: State) -> Transition:
    """Plays the start card of a castle that has been dealt."""
    table = Table(dealt)
    if dealt.setup.card:
        table.push_phases("who_turns")
    else:
        chapters.turn_card(table, None)
    agenda.run(table, item_prompts.offer)
    return replace(table.transition(), dealt=dealt)


def _with_known_rules(setup: Setup) -> Setup:
    if not (mode := read_mode(str(setup.mode))):
        raise BadSetup("mode", setup)
    if not (difficulty := read_difficulty(str(setup.difficulty))):
        raise BadSetup("difficulty", setup)
    setup = replace(setup, mode=mode, difficulty=difficulty)
    if type(setup.edition_meant) is not int or mode not in EDITIONS.get(setup.edition_meant, ()):
        known = tuple(str(edition) for edition, modes in EDITIONS.items() if mode in modes)
        raise BadSetup("edition", setup, known=known)
    return replace(setup, edition=setup.edition_meant)


def _with_omens(view: View, box: Box, boss: Card | None) -> View:
    """A card played alone has no castle round it, so there are only the talents."""
    party = tuple(
        replace(prisoner, talent=Talent(prisoner.trade.talent or box.omens.talent)) for prisoner in view.prisoners
    )
    if boss is None:
        return replace(view, prisoners=party)
    view = replace(view, prisoners=party, stages=omens.stages_of(box.omens, view.chapters))
    return replace(view, rumour=omens.rumour_of(view, boss))


def doors(setup: Setup) -> int:
    """How many cards are dealt for each chapter."""
    return omens.DOORS if setup.mode == "omens" else 1


def castle_of(box: Box, setup: Setup) -> tuple[Card, ...]:
    """Every card that the seed deals, from the first."""
    if setup.card:
        return (_look_up("card", setup, setup.card, box.chapters + box.bosses),)
    needed = setup.chapters * doors(setup)
    if not 1 <= setup.chapters <= MOST_CHAPTERS:
        raise BadSetup("chapters", setup)
    if len(box.chapters) < needed or not box.bosses:
        raise BadSetup("too_few", setup, held=(len(box.chapters), len(box.bosses)))
    stream = Stream.named(setup.seed, "castle")
    boss = box.bosses[stream.below(len(box.bosses))]
    return (box.start, *stream.shuffled(box.chapters)[:needed], boss)


def _look_up(what: Refusal, setup: Setup, name: str, known: Sequence[Named]) -> Named:
    """By `pack:id`, or by the id alone, in which case the base game comes first."""
    wanted = name.strip().lower()
    for entry in known:
        if wanted in (entry.id, short_id(entry.id)):
            return entry
    raise BadSetup(what, setup, name.strip(), tuple(entry.id for entry in known))
