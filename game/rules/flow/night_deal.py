"""Deals a Long Night: its maps, a card for every room, and the carvings that the party starts with."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Final, TypeVar

from msgspec.structs import replace

from game.model.cards import Box, Card, is_base, pack_of, short_id
from game.model.carvings import TIERS, Carving
from game.model.night import ACTS, FLOORS, ActRules, Foe, NightRoom, Rank
from game.model.state import Setup
from game.model.steps import Fight, Steps
from game.model.view import ActMap, Door, Night, Prisoner, View
from game.rules.engine.carved_dice import with_carving
from game.rules.engine.chance import Stream
from game.rules.flow import hardships, omens, wings
from game.rules.flow.night_cards import foe_card, look_up, room_card
from game.rules.verbs import surely_fights

Dealt = TypeVar("Dealt", Foe, NightRoom)
# For each room of a floor, the lanes that it leads to.
Exits = list[tuple[int, ...]]
# Of the gaps between two lanes, one in so many has no way across it.
_UNCROSSED: Final = 4
_SPARE: Final = 2
# For a foe that is played alone: the carvings that each prisoner would have gained in each act before its own.
_CUTS_AN_ACT: Final = 2


def dusk(box: Box, whole: Box, view: View, setup: Setup) -> View:
    """The party with its Nerve, and its first carvings, which may be from a wing that is not in play."""
    rules = box.night.rules
    assert rules is not None
    most = max(1, rules.most_nerve + sum(hardship.nerve for hardship in view.hardships))
    night = Night(min(most, rules.nerve), most, look_up(rules.plain_intent, "base", box.night.intents))
    return replace(
        view, prisoners=tuple(_with_first_carving(whole, each, setup) for each in view.prisoners), night=night
    )


def starting_carvings(box: Box, trade_id: str) -> list[Carving]:
    """The first, and then any second. A prisoner whom no carving names has the first common one."""
    name, carvings = short_id(trade_id), box.night.carvings
    first = [each for each in carvings if each.first_of == name] or [c for c in carvings if c.rarity == "common"]
    return first[:1] + [each for each in carvings if each.second_of == name][:1]


def _with_first_carving(box: Box, prisoner: Prisoner, setup: Setup) -> Prisoner:
    own = starting_carvings(box, prisoner.trade.id)
    second = {prisoner.trade.id, short_id(prisoner.trade.id)} & {*setup.seconds}
    return with_carving(replace(prisoner, carved=prisoner.trade.die), 0, own[-1 if second else 0])


def unlocked(box: Box, setup: Setup) -> tuple[Carving, ...]:
    return tuple(each for each in box.night.carvings if each.tier <= (TIERS if setup.tier is None else setup.tier))


def grown(view: View, pool: Sequence[Carving], act: int, stream: Stream) -> View:
    """Carved at random, about as much as a party is by that act."""
    party = list(view.prisoners)
    for seat in range(len(party)):
        for side in range(1, 1 + _CUTS_AN_ACT * (act - 1)):
            party[seat] = with_carving(party[seat], side, pool[stream.below(len(pool))])
    return replace(view, prisoners=tuple(party))


def spoils(box: Box, foe: Foe) -> Steps:
    assert box.night.rules is not None
    act = box.night.rules.acts[foe.act - 1]
    return {"foe": act.after_foe, "elite": act.after_elite, "keeper": act.after_keeper, "boss": ()}[foe.rank]


class Dealer:
    """Each pile is shuffled once and gone through in order, so nothing comes twice until all of it has come."""

    def __init__(self, box: Box, setup: Setup) -> None:
        self._box, self._setup, self._stream = box, setup, Stream.named(setup.seed, "night")
        night = box.night
        replaced = {foe.id for foe in night.foes} | {room.id for room in night.rooms}
        # The base game's forced fights are written as foes, or left out. A pack's are fought as they stand.
        chapters = [c for c in box.chapters if c.id not in replaced and not (is_base(c.id) and surely_fights(c.steps))]
        rooms = {kind: [room for room in night.rooms if room.room == kind] for kind in ("chapter", "camp", "pedlar")}
        piles = {kind: [room_card(room) for room in self._own(pile)] for kind, pile in rooms.items()}
        own = [card for card in piles["chapter"] if not (setup.no_base and chapters and is_base(card.id))]
        self._piles = {kind: self._pile(chapters + own if kind == "chapter" else pile) for kind, pile in piles.items()}

    def _own(self, things: list[Dealt]) -> list[Dealt]:
        """Without the base game, it still fills any pile that the packs leave empty."""
        return [each for each in things if not is_base(each.id)] * self._setup.no_base or things

    def _pile(self, cards: Sequence[Card]) -> Iterator[Card]:
        return wings.by_turns(list(self._stream.shuffled(cards)), self._setup.wings)

    def _foes(self, act: int, rank: Rank) -> list[Card]:
        foes = self._own(
            [foe for foe in self._box.night.foes if foe.rank == rank and (foe.act == act or rank == "boss")]
        )
        return list(self._stream.shuffled([foe_card(foe, self._box.night, spoils(self._box, foe)) for foe in foes]))

    def deal(self, view: View) -> tuple[tuple[ActMap, ...], tuple[Card, ...]]:
        """The maps, and the cards of their rooms from the first floor's first lane."""
        assert self._box.night.rules is not None
        acts, cards = [], []
        for number, rules in enumerate(self._box.night.rules.acts[: self._setup.acts], 1):
            width = len(rules.lanes)
            exits: list[Exits] = [*(self._exits(width) for _ in range(FLOORS - 2)), [(0,)] * width, [()]]
            floors = [*self._rooms(number, rules, exits), [self._keeper(number)]]
            cards += [card for floor in floors for card in floor]
            doors = (
                tuple(_door(view, *room) for room in zip(*pair, strict=True))
                for pair in zip(floors, exits, strict=True)
            )
            acts.append(ActMap(rules.title, rules.text, rules.setting, tuple(doors)))
        return tuple(acts), tuple(cards)

    def _rooms(self, number: int, rules: ActRules, exits: Sequence[Exits]) -> Iterator[list[Card]]:
        """A map has more fights than its act has foes, so a foe may wait in two rooms that no way joins."""
        stream = self._stream
        routes = [lane.routes[stream.below(len(lane.routes))] for lane in stream.shuffled(rules.lanes)]
        foes = {"foe": self._foes(number, "foe"), "elite": self._foes(number, "elite")}
        placed: Counter[str] = Counter()
        met: list[set[str]] = [set() for _ in routes]
        for floor in range(FLOORS - 1):
            cards: list[Card] = []
            for route, before in zip(routes, met, strict=True):
                kind = route[floor]
                card = self._freshest(foes[kind], before, cards, placed) if kind in foes else next(self._piles[kind])
                cards.append(replace(card, steps=card.steps + rules.after_chapter) if kind == "chapter" else card)
                before.add(card.id)
                placed[card.id] += 1
            yield cards
            ways_in = [[met[at] for at, ways in enumerate(exits[floor]) if lane in ways] for lane in range(len(routes))]
            met = [set().union(*ways) for ways in ways_in]

    def _freshest(
        self, foes: Sequence[Card], met: Collection[str], beside: Sequence[Card], placed: Counter[str]
    ) -> Card:
        """One that no way here has passed, is not in the next room too, and is least often on the map."""
        # These are left for the rooms that many ways lead to.
        spare = {foe.id for foe in foes[-_SPARE:]}
        near = {card.id for card in beside}

        def staleness(foe: Card) -> tuple[int, ...]:
            favoured = pack_of(foe.id) in self._setup.wings
            return foe.id in met, foe.id in near, foe.id in spare and not favoured, placed[foe.id] // (1 + favoured)

        return min(foes, key=staleness)

    def _keeper(self, number: int) -> Card:
        foes = self._foes(number, "boss" if number == ACTS else "keeper")
        keeper = wings.boss(foes, self._setup.wings, self._stream) if self._setup.wings else foes[0]
        # The keeper of a short night's last act is its boss.
        return replace(keeper, kind="boss") if number == self._setup.acts else keeper

    def _exits(self, width: int) -> Exits:
        """Each room leads straight on, and some to a neighbouring lane too. No two ways cross."""
        exits = [{lane} for lane in range(width)]
        for lane in range(width - 1):
            if self._stream.below(_UNCROSSED):
                leftward = self._stream.below(2)
                exits[lane + leftward].add(lane + 1 - leftward)
        return [tuple(sorted(each)) for each in exits]


def _door(view: View, card: Card, exits: tuple[int, ...]) -> Door:
    assert card.kind != "start"
    door = replace(omens.door_to(card), room=card.kind, exits=exits)
    if card.kind in ("chapter", "camp", "pedlar"):
        return door
    fight = next(step for step in hardships.in_force(view, card).steps if isinstance(step, Fight))
    return replace(door, card=card.id, title=card.title, foe=fight)
