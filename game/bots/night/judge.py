"""What the end of a round is worth, counted in health."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul, sub
from typing import Final

from game.model.steps import by_phase
from game.model.tactics import Power
from game.model.traits import strength
from game.model.view import Combat, View
from game.rules.engine.blows import rounds_to_burst
from game.rules.engine.carved_dice import families
from game.rules.engine.fall import GUARD, Fall
from game.rules.engine.foe import hits_taken
from game.rules.engine.lay import Lay

DEATH: Final = 200.0
# For each point of a blow past death. It must outbid a strike, or the first of two life-saving guards looks wasted.
_PAST_SAVING: Final = 15.0
# As shares of full health: where one more point is worth exactly 1, and how fast that worth falls off.
_USUAL_HEALTH: Final = 0.6
_SATIETY: Final = 0.55
# What a point of Nerve is worth in a party that has few carvings to turn to, and what each carving of a die adds.
_NERVE: Final = 1.0
_NERVE_A_CARVING: Final = 0.12
# The share of a foe's blows that gets past doubles and guards, counting what those guards could have struck.
_EXPOSURE: Final = 0.62
# A fight one round longer costs only this share of that, since the round brings Nerve and healing too. Found by trial.
_HASTE: Final = 0.45
# The hits that a bare die lands in a round, and what each carving adds.
_HITS: Final = 0.55
_HITS_A_CARVING: Final = 0.43
# A foe that still stands has this many rounds left in it, however few hits it can take.
_LAST_GASP: Final = 0.15
_AN_ITEM: Final = 2.5
_A_NOTCH: Final = 1.5


@lru_cache(maxsize=64)
def comforts(most: int) -> tuple[float, ...]:
    """By health. It is concave: anyone's death ends the run, so a point matters most to the weakest."""
    scale = _SATIETY * most
    return tuple(
        -scale * exp(_USUAL_HEALTH / _SATIETY - health / scale) - DEATH * (not health) for health in range(most + 1)
    )


def fullest(view: View) -> int:
    return max([prisoner.max_health for prisoner in view.prisoners])


def carvings_a_die(view: View) -> float:
    return sum([families(prisoner.trade.die).total() for prisoner in view.prisoners]) / len(view.prisoners)


def pace(view: View) -> float:
    """The hits that the party expects to land in a round."""
    return len(view.prisoners) * (_HITS + _HITS_A_CARVING * carvings_a_die(view))


def nerve_worth(view: View) -> float:
    return _NERVE + _NERVE_A_CARVING * carvings_a_die(view)


def _targets(fight: Combat, ahead: int, size: int) -> float:
    """How many blows that round's intent comes to. One that pierces counts for more."""
    kind = fight.intent(ahead).kind
    return kind.blows * (size if kind.at == "all" else 1) * (1.35 if kind.pierces else 1)


class Judge:
    """For one round. It prices all that is left of the foe as rounds still to suffer."""

    def __init__(self, lay: Lay, *, patience: float = 0, practice: float = 0) -> None:
        """`patience` takes that share off the price of a longer fight, for a bot that drags them out.

        In `practice` the party is taken to land that many hits in a round. Every point of health then counts the same,
        or one chance death would outweigh all the other rounds.
        """
        view, fight, temper = lay.view, lay.fight, lay.temper
        size, self._lay = len(view.prisoners), lay
        most = fullest(view)
        self._comforts: Sequence[float] = range(most + 1) if practice else comforts(most)
        assert fight.rules.tactics is not None
        cycle, rate = len(fight.rules.tactics.intents), practice or pace(view)
        # A point is dearer the less the party has.
        table = self._comforts
        dear = (
            sum([table[health] - table[health - 1] if health > 1 else table[2] - table[1] for health in lay.health])
            / size
        )
        exposure = _EXPOSURE * dear * (1 - patience) * (1 if practice else _HASTE)
        shift = lay.blow.changed + temper.fury + fight.rules.tactics.fury / 2
        targets = [_targets(fight, ahead, size) for ahead in range(1, cycle + 1)]
        coming = [count * max(1, fight.intent(ahead).blow + shift) for ahead, count in enumerate(targets, 1)]
        # What 1 more on every blow costs in a round, and what a round costs. The next one counts most.
        self._edge = exposure * sum(targets) / cycle
        self._round = exposure * (coming[0] + sum(coming) / cycle) / 2
        self._doubling = exposure * (coming[0] + targets[0] * lay.blow.powers) * 1.3
        rounds = max(0.8, min(3, sum(lay.left) / rate - 0.7))
        later = sum([sum(hits_taken(form, size)) for form in by_phase(fight.rules)[1:]]) / rate
        hit = (self._round + self._edge * lay.blow.powers / 2) / rate
        self._hit = [hit * self._hardness(view, slot) for slot in range(len(lay.left))]
        self._power = [(slot, self._price(power, rounds, hit, later)) for slot, power in lay.powers]
        self._knits = [slot for slot, power in lay.powers if power.knits]
        self._leeches = [slot for slot, power in lay.powers if power.leeches]
        kind, self._calm = lay.intent, self._edge * rounds
        self._standing = self._round * _LAST_GASP + kind.summons * hit + kind.fury * self._edge * (rounds + later)
        self._caught = kind.seizes * hit * rate / size * 0.6 + kind.snatches * 0.7
        self.a_hit = hit
        # Nerve is of no use once the night is won.
        self.a_nerve = nerve_worth(view) * (dear + 1) / 2
        self._kept_nerve = 0 if view.at_boss and not fight.rules.phases else self.a_nerve
        self._last = view.at_boss and not fight.rules.phases

    def _hardness(self, view: View, slot: int) -> float:
        """A die of a trait that the party seldom rolls holds the fight up for longer."""
        share = sum([strength(prisoner.trade.die, self._lay.traits[slot]) for prisoner in view.prisoners])
        return float((8 * len(view.prisoners) / 3 / max(1, share)) ** 0.35)

    def _price(self, power: Power, rounds: float, hit: float, later: float) -> float:
        """Of leaving it standing. One that hurts to break has to be broken in the end, and so only gains a little."""
        fight, size = self._lay.fight, len(self._lay.health)
        each_round = power.blow * self._edge + power.broods * hit / 2.5 + power.leeches * hit * 0.7
        each_round += power.stares * 0.4 + power.corrodes * size * GUARD / 4 + power.shelters * hit * 0.6
        wait = (rounds_to_burst(fight, power) or power.fuse) if power.fuse else 1
        burst = power.burst * size * _EXPOSURE * min(1, rounds / wait) * 0.7
        hoard = _AN_ITEM * (self._lay.temper.turn + 1 == power.hoard or 0.4 * (self._lay.temper.turn < power.hoard))
        return each_round * rounds * 0.7 + burst + hoard + power.barb * 0.9 - power.rouses * self._edge * rounds * 0.6

    def worth(self, fall: Fall) -> float:
        lay, table, points = self._lay, self._comforts, _A_NOTCH * fall.notches
        for health in map(sub, fall.health, fall.losses):
            points += table[health] if health > 0 else table[0] + _PAST_SAVING * health
        nerve = fall.nerve if fall.nerve < lay.most_nerve else lay.most_nerve
        if not fall.standing:
            return points + nerve * self._kept_nerve + DEATH * self._last
        left = fall.left
        nerve -= lay.intent.takes_nerve
        points += (nerve * self.a_nerve if nerve > 0 else 0) + fall.calm * self._calm - self._standing
        points -= sum(map(mul, left, self._hit))
        for slot, price in self._power:
            if left[slot]:
                points -= price
        for slot in self._knits:
            if left[slot]:
                points -= (lay.fight.dice[slot].takes - left[slot]) * self._hit[slot]
        if self._leeches and any(fall.dealt):
            points -= self.a_hit * sum([bool(left[slot]) for slot in self._leeches])
        if self._caught:
            points -= self._caught * len(fall.caught)
        return points - self._doubling if lay.intent.winds_up and fall.winding else points
