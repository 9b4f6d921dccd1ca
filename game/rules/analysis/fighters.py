"""What each prisoner brings to a round of combat, counted by the code that counts a real roll."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.model.steps import Ban, Condition, Fight, Mark, Twist
from game.model.timings import TIMINGS
from game.model.traits import Die, Trait
from game.model.view import Borne, Combat, FoeDie, Throw, View
from game.rules.analysis import odds, sparring
from game.rules.engine import roll_results
from game.rules.engine.select import banned, matching
from game.rules.engine.twists import softened


class Fighter(NamedTuple):
    reach: odds.Reach
    # The mean number of symbols in a roll.
    force: float
    # The chance of being hurt by the attack, and the mean loss that follows.
    exposed: float
    blow: float


def fighters(view: View, *, this_round: bool) -> tuple[Fighter, ...]:
    """In this round, or in those after it, when all that lasts one round is over."""
    fight, found = view.fight, []
    assert fight is not None
    dice, foe = tuple([prisoner.trade.die for prisoner in view.prisoners]), frozenset(fight.standing)
    for seat, prisoner in enumerate(view.prisoners):
        twists, bans = fight.rules.twists, fight.rules.bans
        for item in prisoner.items:
            twists += item.twists
        for borne in prisoner.marks:
            if this_round or borne.mark.lasts != "round":
                twists, bans = twists + borne.mark.twists, bans + borne.mark.bans
        live = tuple([twist for test, twist in _split(twists) if matching(view, test, (seat,))]) if twists else ()
        attack = fight.attack if this_round else fight.usual_attack
        found.append(_fighter(dice[seat:] + dice[:seat], live, bans, attack, foe if live else frozenset()))
    return tuple(found)


@lru_cache(maxsize=4096)
def _split(twists: tuple[Twist, ...]) -> list[tuple[Condition | None, Twist]]:
    """For each twist that changes a roll or a blow: its test of the table, and itself with only its test of the die."""
    return [
        (replace(t.when, rolled=None), replace(t, when=Condition(rolled=t.when.rolled))) if t.when else (None, t)
        for t in twists
        if TIMINGS[t.at].only
    ]


@lru_cache(maxsize=8192)
def _fighter(
    dice: tuple[Die, ...], twists: tuple[Twist, ...], bans: tuple[Ban, ...], attack: int, foe: frozenset[Trait]
) -> Fighter:
    view = sparring.given(sparring.party(dice), marks=(Borne(Mark("", bans=bans, twists=twists)),))
    view = replace(view, fight=Combat(Fight(attack), "", tuple(map(FoeDie, sorted(foe))), attack, attack))
    faces = (None,) if banned(view, 0, "roll") else dice[0]
    unblocked = [face for face in faces if not (face and roll_results.blocks(view, Throw(0, face)))]
    losses = [loss for face in unblocked if (loss := softened(view, 0, attack, attack=True, face=face))]
    reach = odds.reach(view, 0)
    return Fighter(
        reach, sum(map(sum, reach)) / len(reach), len(losses) / len(faces), sum(losses) / max(1, len(losses))
    )
