"""Plays each of a pack's cards at random, at each size of party, to find what reading it cannot."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from game import rules
from game.model.actions import Handover
from game.model.cards import HEALTH_BY_PARTY_SIZE, Group, Item
from game.model.carvings import Carving
from game.model.catalog import Catalog
from game.model.modes import DIFFICULTIES
from game.model.night import Foe, NightRoom
from game.model.state import Setup, State
from game.packs.catalog import with_packs
from game.packs.faults import Fault
from game.packs.pack import Pack
from game.rules.engine.chance import Stream
from game.rules.engine.combat import LONGEST_FIGHT
from game.rules.engine.companions import at_work
from game.rules.flow.legal import answers

GAMES: Final = 6
NIGHT_GAMES: Final = 2
MOST_CLICKS: Final = 5_000
_SHORT_CASTLE: Final = 6


def playtest(base: Catalog, pack: Pack) -> Iterator[list[Fault]]:
    """The new faults of each game in turn, so that a window can play a few between frames. It is seeded."""
    catalog = base.of_edition(pack.edition) if pack.id == "base" else with_packs(base, [pack])
    at_fault: set[Path] = set()
    for size in HEALTH_BY_PARTY_SIZE:
        for file, opening in _openings(catalog, pack, size):
            if file not in at_fault and (cause := _play(opening)):
                at_fault.add(file)
                yield [Fault(pack.as_given(file), "", f"played at random by {size} prisoners, {cause}")]
            else:
                yield []


def _openings(catalog: Catalog, pack: Pack, size: int) -> Iterator[tuple[Path, State]]:
    wings = (pack.id,) * pack.wing
    box = catalog.with_wings(size, wings)
    trades = [trade.id for trade in box.prisoners]
    for game in range(GAMES):
        luck = Stream.named(f"{size}-{game}", "playtest")

        def deal(*first: str, luck: Stream = luck, **choices: object) -> State:
            party = tuple(dict.fromkeys((*first, *luck.shuffled(trades))))[:size]
            setup = Setup(party, str(luck.below(10**9)), chapters=_SHORT_CASTLE, edition=catalog.edition, wings=wings)
            return rules.new_game(catalog, replace(setup, **choices)).state

        def any_card(luck: Stream = luck) -> str:
            return box.chapters[luck.below(len(box.chapters))].id

        for card in (editions[size] for editions in pack.chapters + pack.bosses):
            # Some ways through a card open only to those who carry something.
            held = [box.items[luck.below(len(box.items))] for _ in range(size * (game % 2))]
            yield pack.files[card.group, card.id], _holding(deal(card=card.id), held)
        for item in (editions[size] for editions in pack.items):
            yield pack.files["items", item.id], _holding(deal(card=any_card()), [item] * min(size, item.copies))
        for trade in (editions[size] for editions in pack.prisoners):
            yield pack.files["prisoners", trade.id], deal(trade.id, card=any_card(), mode="omens")
        # A foe may name a power or an intent that has a fault, and so is not in the box.
        shelves: dict[Group, Sequence[Mapping[int, Foe | NightRoom | Carving]]] = {
            "foes": pack.foes,
            "rooms": pack.rooms,
            "carvings": pack.carvings,
        }
        for group, entries in shelves.items():
            for entry in (editions[size] for editions in entries if game < NIGHT_GAMES and not pack.faults):
                yield pack.files[group, entry.id], deal(card=entry.id, mode="long-night")
        if pack.night and not pack.faults:
            yield pack.source, deal(mode="long-night", difficulty=DIFFICULTIES[-(game % 2)])
        if pack.wing or pack.sickness or pack.start or pack.ladder or pack.omens:
            yield pack.source, deal(mode="omens", difficulty=DIFFICULTIES[-(game % 2)])


def _holding(state: State, items: list[Item]) -> State:
    party = list(state.view.prisoners)
    for seat, item in enumerate(items):
        party[seat] = replace(party[seat], items=(at_work(item),))
    return replace(state, view=replace(state.view, prisoners=tuple(party)))


def _play(state: State) -> str:
    """What went wrong, if anything did."""
    whims = Stream.named(state.setup.seed, "whims")
    for _ in range(MOST_CLICKS):
        if (decision := rules.decision(state)) is None:
            return ""
        if not answers(state.view, decision.prompt):
            return "it came to a dead end, with nothing that could be chosen"
        if (fight := state.view.fight) and fight.round >= LONGEST_FIGHT - 1:
            return f"the fight with {fight.foe} went on for {LONGEST_FIGHT} rounds: let one side be able to win it"
        # Handing items round gets nowhere, and would crowd out the rest.
        moves_on = [
            a for a in decision.actions if not isinstance(a, Handover) or a in answers(state.view, decision.prompt)
        ]
        # So would changing orders, were it not done at most every other time.
        moves_on = moves_on[: 1 if decision.kind == "orders" and whims.below(2) else None]
        state = rules.apply(state, moves_on[whims.below(len(moves_on))]).state
    return f"it had not ended after {MOST_CLICKS:,} clicks"
