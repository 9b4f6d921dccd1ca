"""How the rest of a fight is likely to leave the party. The engine says what a round holds, and this adds them up."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, exp
from operator import add, mul
from typing import Final

from game.bots.sensible import pace
from game.bots.sensible.appraisal import EXPOSED, ITEM
from game.bots.sensible.outlook import Outlook, promise, satiety
from game.bots.sensible.worth import Holdings, Kit, talent_tricks
from game.model.cards import Trade
from game.model.traits import TRAITS
from game.model.view import Seats, View
from game.rules.analysis.branches import bare_reach
from game.rules.analysis.fighters import Fighter, fighters
from game.rules.analysis.odds import Reach, TraitCounts, mean_hits, tally
from game.rules.analysis.rehearsal import Scene, Toll, backlash, scene, staged, tolls
from game.rules.engine.select import banned

# How much of a rest, and of a trick in hand, goes towards keeping everyone alive.
_REST_SAVES: Final = 0.6
_TRICKS_SAVE: Final = 0.8
_LOW_HEALTH: Final = 3
# The rests of a whole fight are shared out in this many lots.
_LOTS: Final = 4
# A larger foe is taken for a smaller one that lasts longer, to keep the tables of `pace` small.
_MOST_DICE: Final = 11
# A foe whose dice are `unseen` may last this much shorter or longer than a typical one, and the long fights kill.
_UNKNOWN_FOE: Final = (0.55, 1.45)
# How many of a foe's dice go in the roll that wins, which sets off no twist. And the most that each may bring back.
_IN_THE_LAST_ROLL: Final = 1.3
_MOST_REGROWN: Final = 0.75
_NO_TOLL: Final = Toll(1, 0, 0, 0, 0, 0)


def fought(
    now: Outlook, held: Holdings, benched: int, *, unseen: bool = False, far_off: bool = False
) -> tuple[float, Outlook]:
    """The chance that the coming throw wins, and the end if it does not and `benched` sit out each round after.

    With phases it is of the one in hand. One that is `far_off` will be met with health that can only be guessed at.
    """
    view, fight = now.view, now.view.fight
    assert fight is not None
    size, later = len(view.prisoners), fighters(view, this_round=False)
    brief = fight.attack != fight.usual_attack or any(b.mark.lasts == "round" for p in view.prisoners for b in p.marks)
    openers = fighters(view, this_round=True) if brief else later
    finish, attacks, toll, bites = _course(view, openers, later, benched)
    line, shielded = _line_of_fire(view, benched)

    health, fates, costs, tricks, alive = list(now.health), [], [], 0.0, 1.0
    weakest, targets = health.index(min(health)), fight.targets
    for seat, each in enumerate(later):
        spare, blow = held.kits[seat], max(0.0, each.blow + toll.attack) * (seat in line)
        drain = ((toll.yours if seat == (view.you or 0) else toll.theirs) + bites[seat]) / (attacks + 1) - held.drifts[
            seat
        ]
        # A rehearsal cannot tell a twist that picks on YOU from one that picks on the weakest.
        feared = max(drain, toll.yours / (attacks + 1)) if seat == weakest and toll.yours else drain
        heavy, cushion = blow + feared / EXPOSED, health[seat] + spare.food + spare.wards * blow - feared
        exposed = openers[seat].exposed if seat in targets else 0.0
        if far_off:
            fate = pace.blurred_fate(cushion + feared, heavy)
        else:
            struck = pace.blows_to_kill(cushion - openers[seat].blow, heavy) if exposed else 0
            fate = exposed, struck, pace.blows_to_kill(cushion, heavy)
        if seat in line:
            fates.append(fate)
        else:
            alive *= pace.survival((fate,), (attacks + far_off) * (heavy > 0), 0)
        costs.append(each.exposed * blow)
        health[seat] -= exposed * openers[seat].blow + drain * (attacks + 1) + attacks * costs[seat]
        tricks += _TRICKS_SAVE * spare.tricks
    if far_off:
        tricks += _TRICKS_SAVE * talent_tricks(view)

    rests = 0 if fight.rules.single or "heal" in fight.rules.bans else benched
    each_round = max(0.1, sum(costs) * (1 - shielded / len(line)))
    # Resting and the party's tricks make up for some of the attacks.
    exposure = sum([later[seat].exposed for seat in line]) / len(line) / EXPOSED
    to_endure = (attacks + far_off) * exposure * max(0.2, 1 - _REST_SAVES * rests / each_round)
    if tricks:
        to_endure *= to_endure * each_round / (to_endure * each_round + tricks)
    lengths = _UNKNOWN_FOE if far_off or (unseen and fight.rules.per_prisoner) else (1,)
    alive *= sum([pace.survival(tuple(sorted(fates)), to_endure * times, shielded) for times in lengths]) / len(lengths)

    may_sit = [seat for seat in range(size) if benched > 1 or not banned(view, seat, "rest")]
    if (len(line), shielded) == (size, benched):
        _repay(health, may_sit, [attacks * cost + (attacks + 1) * rests for cost in costs], benched)
    else:
        _repay(health, line, [attacks * cost for cost in costs], shielded)
        _repay(health, may_sit, [(attacks + 1) * rests] * size, benched)
    # The spread of the losses comes from the length of the fight, and from who blocks.
    worry = 2.5 * attacks * each_round**2 / len(line) / (4 * satiety(view))
    goods = now.goods - ITEM * (toll.items + (1 - toll.reached) * fight.rules.loot)
    full = view.prisoners[0].max_health
    return finish, Outlook(view, tuple([_given_alive(min(full, points)) for points in health]), alive, goods, worry)


def _course(
    view: View, openers: tuple[Fighter, ...], later: tuple[Fighter, ...], benched: int
) -> tuple[float, float, Toll, list[float]]:
    """The chance that the throw wins. If not: the later attacks, their toll, and what hitting costs each."""
    fight = view.fight
    assert fight is not None
    standing, size = fight.standing, len(view.prisoners)
    dice, (foe, stretch) = len(standing), _cut_down(tally(standing))
    # `pace` works with bare dice, or every weapon would need tables of its own. `slowness` scales its answers.
    party, bare_force = _bare(tuple([prisoner.trade for prisoner in view.prisoners]))
    slowness = ((bare_force + 0.1) / (sum([each.force for each in later]) + 0.1)) ** 0.7
    finish, rounds = pace.one_round_on(foe, tuple(sorted([openers[s].reach for s in fight.fighters])), party, benched)
    attacks, bites = max(0.0, rounds * slowness * stretch - 1), [0.0] * size
    if not fight.rules.twists:
        return finish, attacks, _NO_TOLL, bites

    here = scene(view)
    each_die, breaks = backlash(here), max(0.0, dice - _IN_THE_LAST_ROLL)
    if each_die:
        regrown = breaks / (1 - min(_MOST_REGROWN, each_die.dice)) - breaks
        attacks, breaks = max(0.0, attacks + regrown * 0.7 * (attacks + 1) / max(1, dice)), breaks + regrown
    attacks, toll = _with_twists(here, round(attacks * 25) / 25, dice, fight.resting is not None, benched > 0)
    if each_die:
        hits = [mean_hits(foe, openers[seat].reach) * (seat in fight.fighters) for seat in range(size)]
        soon = min(breaks, sum(hits))
        shares = [soon * own / (sum(hits) or 1) + (breaks - soon) / size for own in hits]
        bites = [own * each_die.own + (breaks - own) * each_die.others for own in shares]
        fury = each_die.attack * breaks / (attacks + 1) + each_die.rage * (soon + breaks) / 2
        toll = toll._replace(attack=toll.attack + fury)
    return finish, attacks, toll, bites


def _line_of_fire(view: View, benched: int) -> tuple[Seats, int]:
    """Those among whom the attacks to come will fall, and how many of them each passes over. A rest steers it."""
    assert view.fight is not None
    everyone = tuple(range(size := len(view.prisoners)))
    match "all" if benched == size - 1 else view.fight.rules.attacks:
        case "weakest":
            return tuple(sorted(view.seats, key=lambda seat: view.prisoners[seat].health)[: benched + 1]), benched
        case "you":
            return view.seats[: benched + 1], benched
        case "others":
            return view.seats[1:], benched
        case "strongest":
            return everyone, size - 1
    return everyone, benched


def habit(view: View) -> int:
    """How many are taken to sit out each round to come."""
    fight, size = view.fight, len(view.prisoners)
    assert fight is not None
    if fight.rules.single or fight.rules.rest == "never" or all(banned(view, seat, "rest") for seat in range(size)):
        return (size - 1) * fight.rules.single
    return _rest_pays(scene(view), min(_MOST_DICE, len(fight.standing)))


@lru_cache(maxsize=20_000)
def _rest_pays(fight: Scene, dice: int) -> bool:
    """For an average party, somewhat hurt."""
    now = Outlook(view := staged(fight, (TRAITS * dice)[:dice]), tuple(p.health for p in view.prisoners))
    held = Holdings(0, [Kit()] * fight.size, [0] * fight.size)
    return promise(fought(now, held, 1)[1]) > promise(fought(now, held, 0)[1])


def _cut_down(foe: TraitCounts) -> tuple[TraitCounts, float]:
    if sum(foe) <= _MOST_DICE:
        return foe, 1
    smaller = tuple([-(-count * (_MOST_DICE - 2) // sum(foe)) for count in foe])
    return smaller, sum(foe) / sum(smaller)


@lru_cache(maxsize=1024)
def _bare(trades: tuple[Trade, ...]) -> tuple[tuple[Reach, ...], float]:
    party = tuple(sorted(bare_reach(trade.die) for trade in trades))
    return party, sum(sum(map(sum, reach)) / len(reach) for reach in party)


@lru_cache(maxsize=50_000)
def _with_twists(fight: Scene, plain: float, dice: int, rests_now: bool, rests_later: bool) -> tuple[float, Toll]:
    """How many attacks come after this round's, and the toll of all: its `attack` is the mean, the rest are sums."""
    first, script, attacks = tolls(fight, resting=rests_now)[0], tolls(fight, resting=rests_later)[1:], plain
    # Past the rehearsal's end, its last two rounds repeat.
    script += script[-2:] * 6
    columns = list(zip(*script, strict=True))
    for _ in range(3):
        # The chance of each later attack falls off around the mean, as a fight's length is uncertain.
        longest = min(len(script), ceil(1.5 * attacks))
        chances = [min(1, (1.5 * attacks - ahead) / (attacks + 1)) for ahead in range(longest)]
        scale = attacks / (sum(chances) or 1)
        weights = [scale * chance * toll.reached for chance, toll in zip(chances, script, strict=False)]
        sums = [sum(map(mul, weights, column)) for column in columns]
        toll, come = Toll(*map(add, sums, first)), sum(weights)
        if not toll.dice:
            break
        # Dice that the foe gains make the fight longer, which gives it time to gain more.
        attacks = max(0.0, plain + toll.dice * 0.7 * (plain + 1) / max(1, dice))
    return come, toll._replace(attack=sums[1] / (come or 1), reached=min(1, (come + 1) / (attacks + 1)))


def _repay(health: list[float], seats: Sequence[int], savings: list[float], benched: int) -> None:
    """Everyone has been charged for every attack. What the bench saves goes to whoever is weakest at the time."""
    for _ in range(_LOTS if benched else 0):
        for seat in sorted(seats, key=health.__getitem__)[:benched]:
            health[seat] += savings[seat] / _LOTS


def _given_alive(health: float) -> float:
    """The chance of death is counted apart, so what a survivor has left must stay above nothing."""
    return health if health >= _LOW_HEALTH else _LOW_HEALTH * exp(max(-50, health / _LOW_HEALTH - 1))
