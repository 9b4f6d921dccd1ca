"""What items, talents and marks are worth with the way still to go, counted in health."""

from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

from game.bots.sensible.appraisal import FIGHTS_IN_A_CHAPTER, ITEM, Service, Uses, borne, rescue, used
from game.bots.sensible.outlook import chapters_left
from game.model.actions import Use
from game.model.cards import Item
from game.model.steps import Ban, Mark
from game.model.view import View
from game.rules.analysis.sandbox import UNSEEN
from game.rules.analysis.sparring import EVEN_DIE, Dice
from game.rules.engine.select import banned
from game.rules.flow.items import item_of, nature

_ROUNDS_IN_A_FIGHT: Final = 3.2
# The boss is as long and as dangerous as this many other foes.
_BOSS: Final = 2.0
# What a ban costs its bearer each round. A ban on one trait is the default.
_BANS: Final[dict[Ban, float]] = {"roll": 2.2, "block": 0.4, "rest": 0.3, "heal": 0.3, "items": 0.3}
# A real item can wait for a better moment than one practice chapter offers.
_WELL_TIMED: Final = 1.1
# How many chapters an item is expected to stay in hand.
_TENURE: Final = 5
# A talent's worth against an item's that does the same, and how many chapters its moment takes to come.
_FOR_THE_BOSS: Final = 1.3
_BEFORE_IT_LAPSES: Final = 0.8
_WAIT: Final = 4
# The most that one is expected to save, in health: against a chapter's foe, and against the boss.
_IN_A_LESSER_FIGHT: Final = 3.5
_MOST_FOR_EACH_PRISONER: Final = 3.3
# What a player learns to expect of each kind, against an item drawn blind.
_USUAL_FOR_KIND: Final = {"food": 0.75, "relic": 0.8, "draught": 1.1, "weapon": 1.25, "trick": 1.3}
# An item that makes up for this much of a blow is taken to turn any blow aside.
_WARD: Final = 15
_MOST_PRICED: Final = 48
# What an item in the middle counts for, with a free hand for it and without. A blind draw may be the better of two.
_SEEN_SHARES: Final = (1, 0.4)
_UNSEEN_SHARES: Final = (1.2, 0.9)


def dice_from(view: View, seat: int) -> Dice:
    """The party's dice, with this prisoner's first."""
    return tuple([prisoner.trade.die for prisoner in view.prisoners[seat:] + view.prisoners[:seat]])


@lru_cache(maxsize=20_000)
def item_price(item: Item, dice: Dice, chapters: int) -> float:
    if item.id == UNSEEN.id:
        return ITEM * _USUAL_FOR_KIND.get(item.title, 1)
    # Hands are few, and something else would soon have filled this one, so the far future counts for little.
    chapters = round(_TENURE * (1 - exp(-chapters / _TENURE)))
    fights = FIGHTS_IN_A_CHAPTER * chapters + _BOSS
    lasting = mark_price(as_mark(item), dice, chapters)
    # Practice takes time, and most items serve any die alike.
    particular = item.when and (item.when.rolled or item.when.best_at)
    use = used(item, dice if particular else (EVEN_DIE,) * len(dice)) if item.use else Uses()
    if item.uses != "once":
        return lasting + (use.each_round if item.uses == "each_round" else use.fight) * fights + use.chapter * chapters
    # Nobody flees the boss.
    timing = 0.5 * chapters / _TENURE if nature(item).ends_fight else _WELL_TIMED
    return lasting + max(use.fight, use.chapter) * timing


@lru_cache(maxsize=20_000)
def mark_price(mark: Mark, dice: Dice, chapters: int) -> float:
    service = borne(mark, dice)
    each_fight = service.fight - sum(_BANS.get(ban, 0.6) for ban in mark.bans) * _ROUNDS_IN_A_FIGHT
    if mark.lasts == "run":
        return each_fight * (FIGHTS_IN_A_CHAPTER * chapters + _BOSS) + service.chapter * chapters
    next_fight = 1 + (_BOSS - 1) * (1 - FIGHTS_IN_A_CHAPTER) ** chapters
    return each_fight * (1 / _ROUNDS_IN_A_FIGHT if mark.lasts == "round" else next_fight)


def talent_worth(view: View, seat: int) -> float:
    """What keeping it is worth. Before the midpoint that dwindles, as the chances to use it before it returns do."""
    prisoner = view.prisoners[seat]
    if not prisoner.talent or prisoner.talent.spent or view.at_boss:
        return 0
    item, size = prisoner.talent.item, len(view.prisoners)
    price, left = item_price(item, dice_from(view, seat), 0), chapters_left(view)
    if view.chapter < view.midpoint:
        left = view.midpoint - 1 - view.chapter
    elif not (nature(item).ends_fight or (item.when and item.when.in_fight is False)):
        return min(price * _FOR_THE_BOSS, _MOST_FOR_EACH_PRISONER * size)
    price = min(price, _IN_A_LESSER_FIGHT) if nature(item).bears_on_roll else price * _BEFORE_IT_LAPSES
    return price * (1 - exp(-left / _WAIT))


def spare_talent(view: View) -> float:
    """What a chapter's fight would be eased by a talent that might otherwise go to waste."""
    if not view.prisoners[0].talent or view.chapter >= view.midpoint:
        return 0
    unspent = [(seat, p.talent.item) for seat, p in enumerate(view.prisoners) if p.talent and not p.talent.spent]
    gains = [_IN_A_LESSER_FIGHT - talent_worth(view, seat) for seat, item in unspent if nature(item).bears_on_roll]
    return max(gains, default=0)


class Kit(NamedTuple):
    """What a prisoner could still use when it comes to the worst."""

    food: float = 0
    # Each can turn one blow aside.
    wards: int = 0
    # The worth of all else that can be used in a fight.
    tricks: float = 0


def kit(view: View, seat: int) -> Kit:
    held = () if banned(view, seat, "items") else view.prisoners[seat].items
    talents = [(p.talent.item, at != seat) for at, p in enumerate(view.prisoners) if p.talent and not p.talent.spent]
    found = _kit(held, tuple(talents), len(view.prisoners), in_fight=view.fight is not None)
    return found._replace(food=0) if found.food and banned(view, seat, "heal") else found


@lru_cache(maxsize=4096)
def _kit(held: tuple[Item, ...], talents: tuple[tuple[Item, bool], ...], size: int, *, in_fight: bool) -> Kit:
    """Each talent comes with whether it is another prisoner's."""
    usable = [item for item in held if item.use and item.uses == "once" and not nature(item).ends_fight]
    saves = [rescue(item, size, in_fight=in_fight)[0] for item in usable]
    tricks = sum(used(item, (EVEN_DIE,) * size).fight for item, saved in zip(usable, saves, strict=True) if not saved)
    saves += [rescue(item, size, in_fight=in_fight)[anothers] for item, anothers in talents]
    return Kit(sum(saved for saved in saves if saved < _WARD), sum(saved >= _WARD for saved in saves), tricks)


def saves(view: View, use: Use, seats: list[int]) -> bool:
    """Whether the use would do anything for one of these prisoners under a blow."""
    helps = rescue(item_of(view, use), len(view.prisoners), in_fight=view.fight is not None)
    return any(helps[seat != use.seat] for seat in seats)


class Holdings(NamedTuple):
    # The worth of all that the party has besides its health.
    goods: float
    # In a fight, by seat: the kit, and the health that the party gains in each round by what that prisoner bears.
    kits: list[Kit]
    drifts: list[float]


class Ledger:
    """Prices for one decision. Each takes practice to learn, so past a few dozen things the rest are guessed at."""

    def __init__(self, view: View) -> None:
        self._dice, self._chapters = [dice_from(view, seat) for seat in range(len(view.prisoners))], chapters_left(view)
        self._prices: dict[tuple[int, Item | Mark], float] = {}
        self._holdings: dict[object, Holdings] = {}

    def worth(self, seat: int, thing: Item | Mark) -> float:
        if (price := self._prices.get((seat, thing))) is not None:
            return price
        if len(self._prices) >= _MOST_PRICED:
            return ITEM if isinstance(thing, Item) else 0
        pricing = item_price if isinstance(thing, Item) else mark_price
        return self._prices.setdefault((seat, thing), pricing(thing, self._dice[seat], self._chapters))

    def holdings(self, view: View) -> Holdings:
        key = view.middle, view.fight is None, *[(p.items, p.marks, p.talent) for p in view.prisoners]
        if (found := self._holdings.get(key)) is None:
            seats = range(len(view.prisoners)) if view.fight else ()
            kits = [kit(view, seat) for seat in seats]
            drifts = [sum([each.drift for each in services(view, seat)]) for seat in seats]
            found = self._holdings[key] = Holdings(self._goods(view), kits, drifts)
        return found

    def _goods(self, view: View) -> float:
        total, room = 0.0, 0
        for seat, prisoner in enumerate(view.prisoners):
            for item in prisoner.items:
                total += self.worth(seat, item)
            for each in prisoner.marks:
                total += self.worth(seat, each.mark)
            total += talent_worth(view, seat)
            room += prisoner.free_hands
        # Items that the party has no hands for only displace others.
        for at, item in enumerate(view.middle):
            total += self.worth(0, item) * (_UNSEEN_SHARES if item.id == UNSEEN.id else _SEEN_SHARES)[at >= room]
        return total


def services(view: View, seat: int) -> list[Service]:
    """Of the first few things that the prisoner bears."""
    prisoner = view.prisoners[seat]
    marks = [as_mark(item) for item in prisoner.items if item.twists] + [each.mark for each in prisoner.marks]
    return [borne(mark, dice_from(view, seat)) for mark in marks[:4]]


@lru_cache(maxsize=1024)
def as_mark(item: Item) -> Mark:
    return Mark(item.title, lasts="run", twists=item.twists)
