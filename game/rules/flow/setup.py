"""Setting up: the party, the castle and the item deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from msgspec.structs import replace

from game.model.cards import HEALTH_BY_PARTY_SIZE, Box, Card, Trade, pack_of, short_id
from game.model.carvings import TIERS, Carving
from game.model.catalog import Catalog
from game.model.modes import EDITIONS, read_difficulty, read_mode
from game.model.night import ACTS, Foe, NightRoom
from game.model.state import MOST_CHAPTERS, Setup, State, Transition
from game.model.text import clean_name
from game.model.view import Prisoner, Talent, View
from game.rules.engine.carved_dice import with_carving
from game.rules.engine.chance import Stream
from game.rules.engine.table import Table
from game.rules.flow import agenda, chapters, item_prompts, night_deal, omens, wings
from game.rules.flow.night_cards import foe_card, means_something, room_card

Named = TypeVar("Named", bound=Card | Trade | Foe | NightRoom | Carving)
Refusal = Literal[
    "party_size", "players", "same_prisoner", "mode", "difficulty", "edition", "chapters", "too_few", "prisoner",
    "card", "acts", "tier", "wing",
]  # fmt: skip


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
    whole = catalog.to_deal(setup.edition_meant, size, catalog.wings)
    setup = replace(setup, wings=_wings(catalog, whole, setup))
    box = catalog.to_deal(setup.edition_meant, size, setup.wings)
    # A wing's prisoners can be taken into any castle.
    trades = [_look_up("prisoner", setup, name, whole.prisoners) for name in setup.party]
    if len({trade.id for trade in trades}) < size:
        raise BadSetup("same_prisoner", setup)

    hardships = box.ladder_of(setup.mode).hardships(setup.difficulty)
    health = max(1, HEALTH_BY_PARTY_SIZE[size] + sum(hardship.health for hardship in hardships))
    names = tuple(clean_name(name) for name in (*setup.names, *[""] * size)[:size])
    party = tuple(Prisoner(trade, name, health, health) for trade, name in zip(trades, names, strict=True))
    item_stream = Stream.named(setup.seed, "items")
    items = filter(means_something, box.items) if setup.is_night else box.items
    deck = tuple(item_stream.shuffled(item for item in items for _ in range(item.copies)))
    view = View(party, 0, len(deck), hardships=hardships, sickness=box.sickness)
    view, castle = _night(box, whole, view, setup) if setup.is_night else (view, castle_of(box, setup))
    view = replace(view, chapters=int(castle[0].kind != "boss") if setup.card else setup.length)
    if setup.mode == "omens":
        view = _with_omens(view, box, None if setup.card else castle[-1])
    setup = replace(setup, party=tuple(trade.id for trade in trades), names=names, players=setup.players or size)
    dice_stream = Stream.named(setup.seed, "dice")
    dealt = State(setup, view, (), castle[::-1], deck, item_stream.state, dice_stream.state, None)
    if setup.is_night:
        carving_stream = Stream.named(setup.seed, "carvings")
        dealt = replace(dealt, carvings=night_deal.unlocked(box, setup), carving_stream=carving_stream.state)
    return begin(dealt)


def _wings(catalog: Catalog, whole: Box, setup: Setup) -> tuple[str, ...]:
    """Those asked for, and that of a card that is played alone."""
    wanted = {str(wing).strip().lower() for wing in setup.wings}
    if unknown := sorted(wanted - catalog.wings.keys()):
        raise BadSetup("wing", setup, unknown[0], tuple(catalog.wings))
    if setup.card:
        known = _playable_alone(whole) if setup.is_night else whole.chapters + whole.bosses
        wanted |= {pack_of(_look_up("card", setup, setup.card, known).id)} & catalog.wings.keys()
    return tuple(sorted(wanted))


def _playable_alone(box: Box) -> tuple[Foe | NightRoom | Card | Carving, ...]:
    return *box.night.foes, *box.night.rooms, *box.chapters, *box.bosses, *box.night.carvings


def _night(box: Box, whole: Box, view: View, setup: Setup) -> tuple[View, tuple[Card, ...]]:
    if type(setup.acts) is not int or not 1 <= setup.acts <= ACTS:
        raise BadSetup("acts", setup)
    if setup.tier not in (None, *range(TIERS + 1)):
        raise BadSetup("tier", setup)
    view = night_deal.dusk(box, whole, _with_talents(view, box), setup)
    if setup.card:
        return _alone(box, view, setup, setup.card)
    acts, cards = night_deal.Dealer(box, setup).deal(view)
    assert view.night is not None
    return replace(view, night=replace(view.night, acts=acts)), (box.start, *cards)


def _alone(box: Box, view: View, setup: Setup, name: str) -> tuple[View, tuple[Card, ...]]:
    """One foe, room or card. A carving is tried on half of every die, against some foe of the first act."""
    night, stream = box.night, Stream.named(setup.seed, "night")
    wanted = _look_up("card", setup, name, _playable_alone(box))
    if isinstance(wanted, Carving):
        for side in (0, 2, 4):
            view = replace(view, prisoners=tuple(with_carving(each, side, wanted) for each in view.prisoners))
        wanted = stream.shuffled(foe for foe in night.foes if foe.act == 1 and foe.rank == "elite")[0]
    if isinstance(wanted, Foe):
        card = foe_card(wanted, night, night_deal.spoils(box, wanted))
        return night_deal.grown(view, night_deal.unlocked(box, setup), wanted.act, stream), (card,)
    return view, (room_card(wanted) if isinstance(wanted, NightRoom) else wanted,)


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


def _with_talents(view: View, box: Box) -> View:
    party = (replace(each, talent=Talent(each.trade.talent or box.omens.talent)) for each in view.prisoners)
    return replace(view, prisoners=tuple(party))


def _with_omens(view: View, box: Box, boss: Card | None) -> View:
    """A card played alone has no castle round it, so there are only the talents."""
    view = _with_talents(view, box)
    if boss is None:
        return view
    view = replace(view, stages=omens.stages_of(box.omens, view.chapters))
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
    if setup.wings:
        boss = wings.boss(box.bosses, setup.wings, stream)
        return box.start, *wings.chapters(box.chapters, setup, doors(setup), stream), boss
    boss = box.bosses[stream.below(len(box.bosses))]
    return (box.start, *stream.shuffled(box.chapters)[:needed], boss)


def _look_up(what: Refusal, setup: Setup, name: str, known: Sequence[Named]) -> Named:
    """By `pack:id`, or by the id alone, in which case the base game comes first."""
    wanted = name.strip().lower()
    for entry in known:
        if wanted in (entry.id, short_id(entry.id)):
            return entry
    raise BadSetup(what, setup, name.strip(), tuple(dict.fromkeys(entry.id for entry in known)))
