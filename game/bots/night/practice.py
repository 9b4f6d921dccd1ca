"""What a carving is worth to this party, found by playing practice rounds with it and without it."""

from functools import lru_cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.bots.night.judge import Judge
from game.bots.night.orders import best_reply, weigh
from game.model.cards import HEALTH_BY_PARTY_SIZE, Item, Trade
from game.model.carvings import Carving
from game.model.night import FLOORS
from game.model.steps import Fight, Mark
from game.model.tactics import FoeIntent, IntentKind, Tactics
from game.model.traits import TRAITS, Die, Face
from game.model.view import Borne, Combat, FoeDie, Night, Prisoner, Temper, Throw, View
from game.rules.engine.carved_dice import lasting, with_carving
from game.rules.engine.chance import Stream
from game.rules.engine.lay import Lay
from game.rules.engine.orders import STRIKE

_SWEEP, _GORE = IntentKind("", "", at="all"), IntentKind("", "")
_SICK: Final = Borne(Mark("sick"), sickness=4)
# A foe of the middle act: the hits that it takes for each prisoner, what it sweeps for, and how long it lasts.
_HITS: Final = 7.5
_BLOW: Final = 7
_ROUNDS: Final = 3.0
# Each practice round: the share of the foe that is left, the Nerve in hand, and the share of health.
_MOMENTS: Final = (
    (1.0, 2, 0.9), (0.6, 1, 0.5), (0.25, 3, 0.7), (0.8, 0, 0.45), (1.0, 3, 0.6), (0.3, 1, 0.8),
    (0.55, 2, 0.65), (0.15, 2, 0.4), (1.0, 1, 0.75), (0.7, 4, 0.85), (0.4, 0, 0.6), (0.5, 2, 1.0),
)  # fmt: skip
# In so many of them, the die was rolled again.
_AGAIN_EVERY: Final = 5
# What one more Nerve that can be held is worth in a round.
_ROOM_FOR_NERVE: Final = 0.1
# A carving that counts others will have more to count: about so many notches, in each act that is left.
_NOTCHES_AN_ACT: Final = 0.7


class Bench(NamedTuple):
    """A party as it practises: its dice, and blank curses, companions and sickness for the carvings that count them."""

    party: tuple[Prisoner, ...]
    acts_left: int


def _practising(prisoner: Prisoner, health: int) -> Prisoner:
    trade = replace(prisoner.trade, die=prisoner.unspoiled) if prisoner.unspoiled else prisoner.trade
    items = tuple([Item("", "", item.kind) for item in prisoner.items if not item.is_a_thing])
    return Prisoner(trade, "", health, health, items, (_SICK,) * bool(prisoner.sickness), carved=prisoner.carved)


def bench(view: View) -> Bench:
    assert view.night is not None
    health = HEALTH_BY_PARTY_SIZE[len(view.prisoners)]
    party = tuple([_practising(each, health) for each in view.prisoners])
    return Bench(party, max(0, len(view.night.acts) - (view.chapter + 2) // FLOORS - 1))


@lru_cache(maxsize=256)
def _foe(size: int, moment: int) -> Combat:
    luck, share = Stream.named(str(moment), "practice"), _MOMENTS[moment % len(_MOMENTS)][0]
    hits = max(1, round(_HITS * size * share))
    count = min(hits, max(2, round((3 + size) * share**0.7)))
    dice = tuple(FoeDie(TRAITS[(moment + at + luck.below(2)) % 3], takes=(hits + at) // count) for at in range(count))
    cycle = FoeIntent(_SWEEP, _BLOW), FoeIntent(_GORE, 2 * _BLOW)
    turn = 0 if share == 1 else 1 + moment % 2
    rules = Fight(_BLOW, tactics=Tactics(cycle[:: 1 if moment % 8 else -1], _BLOW))
    fight = Combat(rules, "", dice, rules.attack, rules.attack, temper=Temper(turn))
    aims = tuple(range(size)) if fight.intent().kind.at == "all" else (luck.below(size),)
    return replace(fight, temper=Temper(turn, aims=aims))


@lru_cache(maxsize=64)
def _sides(size: int, moment: int) -> tuple[int, ...]:
    """Each die shows each of its faces equally often, in an order of its own."""
    return tuple(
        Stream.named(f"{seat}-{moment // 6}", "practice").shuffled(range(6))[moment % 6] for seat in range(size)
    )


@lru_cache(maxsize=20_000)
def _judge(party: tuple[Prisoner, ...], moment: int) -> Judge:
    return Judge(Lay(_table(party, moment, 0, 0)), practice=_HITS * len(party) / _ROUNDS)


def _table(party: tuple[Prisoner, ...], moment: int, seat: int, side: int) -> View:
    _, nerve, health = _MOMENTS[moment % len(_MOMENTS)]
    sides = [side if at == seat else each for at, each in enumerate(_sides(len(party), moment))]
    again = moment % _AGAIN_EVERY == 1
    throws = tuple([Throw(at, each.trade.die[sides[at]], again=again and at == seat) for at, each in enumerate(party)])
    worn = tuple([replace(each, health=max(1, round(each.max_health * health))) for each in party])
    return View(worn, 0, 0, fight=_foe(len(party), moment), throws=throws, night=Night(nerve, 4, _SWEEP))


def _played(judge: Judge, party: tuple[Prisoner, ...], moment: int, seat: int, side: int) -> float:
    """Everyone strikes, and then this die, and a friend, think again."""
    lay = Lay(_table(party, moment, seat, side))
    found = weigh(judge, lay, [STRIKE] * len(party))
    idle = [at for at, hits in enumerate(found.fall.landed) if not hits and at != seat]
    for at in (*idle[:1], seat):
        found = best_reply(judge, lay, found, at)
    return found.worth + max(0, lay.free_rolls) * judge.a_nerve


def _changed_sides(before: Prisoner, after: Prisoner, side: int) -> list[int]:
    """The other faces that would play differently."""
    carvings = [each.carved[side].carving for each in (before, after)]
    lends = any(rule.faces != "this" for carving in carvings if carving for rule in carving.in_force)
    return [at for at in range(6) if at != side and (lends or before.trade.die[at] != after.trade.die[at])]


@lru_cache(maxsize=20_000)
def _mean(
    judged_as: tuple[Prisoner, ...],
    party: tuple[Prisoner, ...],
    seat: int,
    sides: tuple[int, ...],
    moments: int,
) -> float:
    rounds = ((moment, sides[moment % len(sides)]) for moment in range(moments))
    return sum([_played(_judge(judged_as, moment), party, moment, seat, side) for moment, side in rounds]) / moments


def gain(at: Bench, seat: int, side: int, carving: Carving | None, moments: int = 6) -> float:
    """In health for each round that is fought, from putting this on a face in place of what is there."""
    before = at.party[seat]
    if carving and any(rule.gives == "notch" for rule in carving.in_force):
        carving = replace(carving, notches=carving.notches + round(_NOTCHES_AN_ACT * (at.acts_left + 1)))
    after = with_carving(before, side, carving)
    party, plain = (*at.party[:seat], after, *at.party[seat + 1 :]), _plain_party(at.party)

    def more(sides: tuple[int, ...], count: int) -> float:
        both = [_mean(plain, each, seat, sides, count) for each in (party, at.party)]
        return (both[0] - both[1]) * len(sides) / 6

    others = tuple(_changed_sides(before, after, side))
    room = lasting(carving, "most_nerve") - lasting(before.carved[side].carving, "most_nerve")
    return (
        more((side,), moments) + (more(others, max(moments, 2 * len(others))) if others else 0) + _ROOM_FOR_NERVE * room
    )


def carried(party: tuple[Prisoner, ...], seat: int, item: Item) -> float:
    """In health for each round that is fought, from carrying this."""
    holding = (*party[:seat], replace(party[seat], items=(item,)), *party[seat + 1 :])
    both = [_mean(party, each, seat, tuple(range(6)), len(_MOMENTS)) for each in (holding, party)]
    return both[0] - both[1]


@lru_cache(maxsize=256)
def _plain_party(party: tuple[Prisoner, ...]) -> tuple[Prisoner, ...]:
    return tuple([bare(each) for each in party])


@lru_cache(maxsize=1024)
def bare(prisoner: Prisoner) -> Prisoner:
    """With the die as it was at dusk."""
    die = tuple([replace(face, carving=None) for face in prisoner.carved])
    return replace(prisoner, trade=replace(prisoner.trade, die=die), carved=die)


def usual_gain(at: Bench, seat: int, side: int, carving: Carving | None) -> float:
    """On such a face with no other carving. There are few enough of those to remember."""
    if carving is None:
        return 0
    die = at.party[seat].carved
    # Foes show all traits alike, so the face's own matters only to a carving that reaches the others of that trait.
    counts_its_trait = any(rule.faces == "alike" for rule in carving.in_force)
    best = not counts_its_trait or sum([face.trait == die[side].trait for face in die]) > 2
    return _usual_gain(len(at.party), (die[side].double, best), carving)


@lru_cache(maxsize=8192)
def _usual_gain(size: int, shape: tuple[bool, bool], carving: Carving) -> float:
    """A `shape` is whether the face is a double, and whether it is of its die's best trait."""
    health = HEALTH_BY_PARTY_SIZE[size]
    party = tuple(Prisoner(Trade("", "", die), "", health, health, carved=die) for die in map(_usual_die, range(size)))
    side = {(False, True): 0, (True, True): 2, (False, False): 3, (True, False): 4}[shape]
    return gain(Bench(party, 1), 0, side, carving, 2 * len(_MOMENTS))


def _usual_die(seat: int) -> Die:
    best, next_best, worst = (TRAITS[(seat + at) % 3] for at in range(3))
    return Face(best), Face(best), Face(best, True), Face(next_best), Face(next_best, True), Face(worst)
