"""What items, talents and marks are worth with the way still to go, counted in health."""

from functools import lru_cache
from itertools import islice
from math import exp, sqrt
from typing import Final, NamedTuple

from game.bots.sensible.appraisal import ITEM, Service, Uses, bans_in_a_fight, borne, rescue, used
from game.bots.sensible.outlook import chapters_left
from game.model.actions import Use
from game.model.cards import Item
from game.model.steps import Mark, conditions_in
from game.model.view import Prisoner, Rumour, View
from game.rules.analysis.sandbox import UNSEEN
from game.rules.analysis.sparring import EVEN_DIE, Boss, Dice
from game.rules.engine.select import banned
from game.rules.flow.items import item_of, nature

_FIGHTS_IN_A_CHAPTER: Final = 0.53
_A_ROUND: Final = 0.3
# The boss is as long and as dangerous as this many other foes. Health saved there counts for more, with so little left.
_BOSS: Final = 2.5
_AT_THE_BOSS: Final = 1.25
_ANY_BOSS: Final = Boss()
# A mark that does less than this in practice is there for some later card to ask about, and is worth about so much.
_UNFELT: Final = 0.05
_TOKEN: Final = 1.0
# Nobody is cursed in practice. This is what it is worth to have a cure in hand, with a long way to go.
_CURE: Final = 1.5
_BEING_SICK, _A_SICKNESS, _A_SPOILED_FACE = 1.0, 0.4, 1.0
# The most that a rumour can make of what is kept for the boss. Practice is too short to be trusted further.
_MOST_APT: Final = 1.5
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
USUAL_FOR_KIND: Final = {
    "food": 0.75,
    "relic": 0.8,
    "draught": 1.1,
    "weapon": 1.25,
    "trick": 1.3,
    "curse": -0.3,
    "companion": 3,
}
# An item that makes up for this much of a blow is taken to turn any blow aside.
_WARD: Final = 15
_MOST_PRICED: Final = 48
# What an item in the middle counts for, with a free hand for it and without. A blind draw may be the better of two.
_SEEN_SHARES: Final = (1, 0.4)
_UNSEEN_SHARES: Final = (1.2, 0.9)


def dice_from(view: View, seat: int) -> Dice:
    """The party's dice, with this prisoner's first. Spoiled faces come and go too fast to practise with."""
    return tuple([prisoner.sound_die for prisoner in view.prisoners[seat:] + view.prisoners[:seat]])


class Road(NamedTuple):
    """The way still to go: the chapter, how many follow it, and the boss, as far as it is known."""

    chapter: int
    left: int
    boss: Boss = _ANY_BOSS


def road(view: View) -> Road:
    return Road(view.chapter, chapters_left(view), _rumoured(view.rumour) if view.rumour else _ANY_BOSS)


@lru_cache(maxsize=256)
def _rumoured(rumour: Rumour) -> Boss:
    attack = round(sum(rumour.attacks) / len(rumour.attacks)) if rumour.attacks else _ANY_BOSS.attack
    return Boss(tuple(sorted(rumour.dice)) or _ANY_BOSS.dice, attack)


def _use(item: Item, dice: Dice, boss: Boss | None = None) -> Uses:
    # Practice takes time, and most items serve any die alike.
    particular = item.when and (item.when.rolled or item.when.best_at)
    return used(item, dice if particular else (EVEN_DIE,) * len(dice), boss) if item.use else Uses()


def aptness(item: Item, dice: Dice, boss: Boss) -> float:
    """What a use of it would gain against this boss, as a share of what it would against an unknown one."""
    if boss == _ANY_BOSS or (usual := _use(item, dice, _ANY_BOSS).fight) <= 0:
        return 1
    return max(1 / _MOST_APT, min(_MOST_APT, _use(item, dice, boss).fight / usual))


@lru_cache(maxsize=50_000)
def item_price(item: Item, dice: Dice, ahead: Road) -> float:
    if item.id == UNSEEN.id:
        return ITEM * USUAL_FOR_KIND.get(item.title, 1)
    # Hands are few, and something else would soon have filled this one, so the far future counts for little.
    at_the_boss = exp(-ahead.left / _TENURE)
    chapters = round(_TENURE * (1 - at_the_boss))
    lasting, use = _practised(as_mark(item), dice, ahead._replace(left=chapters)), _use(item, dice)
    lasting += _CURE * chapters / _TENURE * nature(item).cures
    apt = 1 + (aptness(item, dice, ahead.boss) - 1) * at_the_boss
    # What waits for the boss may have done nothing in a lesser fight.
    last = _use(item, dice, ahead.boss) if _waits(item).boss else None
    if item.uses != "once":
        each, finale = (u.each_round if item.uses == "each_round" else u.fight for u in (use, last or use))
        finale *= _AT_THE_BOSS if last else _BOSS * apt
        return lasting + (each * _FIGHTS_IN_A_CHAPTER + use.chapter) * chapters + finale
    # Nobody flees the boss.
    timing = 0.5 * chapters / _TENURE if nature(item).ends_fight else _WELL_TIMED * apt
    timing *= 2 if item.companion and not item.companion.wounded else 1
    return lasting + max(max(use.fight, use.chapter) * timing, last.fight * sqrt(at_the_boss) if last else 0)


class _Waits(NamedTuple):
    boss: bool
    chapter: int


@lru_cache(maxsize=4096)
def _waits(thing: Item | Mark) -> _Waits:
    """What its conditions wait for."""
    tests = list(conditions_in(thing))
    return _Waits(
        any(test.at_boss is not None for test in tests),
        max((test.chapter_from or 0 for test in tests), default=0),
    )


def _in_chapter(mark: Mark, dice: Dice, chapter: int) -> Service:
    """Two practices serve for the whole run: one from before the mark wakes, and one from after."""
    wakes = _waits(mark).chapter
    return borne(mark, dice, wakes if chapter >= wakes else 1) if wakes else borne(mark, dice)


@lru_cache(maxsize=50_000)
def mark_price(mark: Mark, dice: Dice, ahead: Road) -> float:
    price = _practised(mark, dice, ahead)
    if abs(price) < _UNFELT and (mark.curse or mark.lasts == "run"):
        return -_TOKEN if mark.curse else _TOKEN
    return price


def _practised(mark: Mark, dice: Dice, ahead: Road) -> float:
    bans = bans_in_a_fight(mark)
    if mark.lasts == "round":
        return (_in_chapter(mark, dice, ahead.chapter).fight - bans) * _A_ROUND
    finale = borne(mark, dice, boss=ahead.boss).fight * _AT_THE_BOSS - bans * _BOSS
    if mark.lasts != "run":
        # It lasts into the next fight, whichever that is.
        none_sooner = (1 - _FIGHTS_IN_A_CHAPTER) ** ahead.left
        return (_in_chapter(mark, dice, ahead.chapter).fight - bans) * (1 - none_sooner) + finale * none_sooner
    total, still_borne = 0.0, 1.0
    for chapter in range(ahead.chapter + 1, ahead.chapter + ahead.left + 1):
        service = _in_chapter(mark, dice, chapter)
        total += still_borne * (service.chapter + (service.fight - bans) * _FIGHTS_IN_A_CHAPTER)
        still_borne *= (1 - service.ends_in_a_chapter) * (1 - service.ends_in_a_fight * _FIGHTS_IN_A_CHAPTER)
    return total + still_borne * finale


def sickness_cost(prisoner: Prisoner, chapters: int) -> float:
    """Of their spoiled faces, and of a count that has so many chapters to grow in."""
    growing = (_BEING_SICK + _A_SICKNESS * prisoner.sickness) * min(1, (chapters + 1) / _TENURE)
    return growing * bool(prisoner.sickness) + _A_SPOILED_FACE * sum([face.spoiled for face in prisoner.trade.die])


def talent_worth(view: View, seat: int) -> float:
    """What keeping it is worth. Before the midpoint that dwindles, as the chances to use it before it returns do."""
    prisoner = view.prisoners[seat]
    if not prisoner.talent or prisoner.talent.spent or view.at_boss:
        return 0
    item, size = prisoner.talent.item, len(view.prisoners)
    dice, left = dice_from(view, seat), chapters_left(view)
    price = item_price(item, dice, Road(view.chapters, 0))
    if view.chapter < view.midpoint:
        left = view.midpoint - 1 - view.chapter
    elif not (nature(item).ends_fight or (item.when and item.when.in_fight is False)):
        return min(price * _FOR_THE_BOSS, _MOST_FOR_EACH_PRISONER * size) * aptness(item, dice, road(view).boss)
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


def talent_tricks(view: View) -> float:
    """As a kit's `tricks`, for the talents that could be kept for a later phase."""
    size = len(view.prisoners)
    unspent = [p.talent.item for p in view.prisoners if p.talent and not p.talent.spent]
    usable = [item for item in unspent if not (nature(item).ends_fight or any(rescue(item, size, in_fight=True)))]
    return sum([used(item, (EVEN_DIE,) * size).fight for item in usable]) if view.at_boss else 0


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
        self._dice, self._road = [dice_from(view, seat) for seat in range(len(view.prisoners))], road(view)
        self._prices: dict[tuple[int, Item | Mark], float] = {}
        self._holdings: dict[object, Holdings] = {}

    def worth(self, seat: int, thing: Item | Mark) -> float:
        if (price := self._prices.get((seat, thing))) is not None:
            return price
        if len(self._prices) >= _MOST_PRICED:
            return ITEM if isinstance(thing, Item) else 0
        pricing = item_price if isinstance(thing, Item) else mark_price
        return self._prices.setdefault((seat, thing), pricing(thing, self._dice[seat], self._road))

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
                total += 0 if each.sickness else self.worth(seat, each.mark)
            total -= sickness_cost(prisoner, self._road.left) if prisoner.marks else 0
            total += talent_worth(view, seat)
            room += prisoner.free_hands
        # Items that the party has no hands for only displace others.
        for at, item in enumerate(view.middle):
            total += self.worth(0, item) * (_UNSEEN_SHARES if item.id == UNSEEN.id else _SEEN_SHARES)[at >= room]
        return total


def services(view: View, seat: int) -> list[Service]:
    """Of the first few things that the prisoner bears."""
    prisoner = view.prisoners[seat]
    dice, found = dice_from(view, seat), []
    counts = {as_mark(item): prisoner.items.count(item) for item in prisoner.items if item.twists}
    marks = {mark: count for mark, count in prisoner.mark_counts.items() if mark != prisoner.stage}
    for mark, count in islice((counts | marks).items(), 4):
        found += [borne(mark, dice, boss=_ANY_BOSS) if view.at_boss else _in_chapter(mark, dice, view.chapter)] * count
    return found


@lru_cache(maxsize=1024)
def as_mark(item: Item) -> Mark:
    return Mark(item.title, lasts="run", twists=item.twists)
