"""The published means of a plain fight follow from the dice, and the engine converges on them.

A plain fight has one person symbol and an attack of 1, and no rest, items or death.
"""

from collections import Counter
from statistics import mean, stdev

import pytest
from msgspec.structs import replace

import game
from game.model.actions import Roll, TurnCard
from game.rules.engine.chance import Stream
from tests.rules import plain_fight
from tests.rules.kit import do
from tests.table import LETTERS, Table, card, faces

FIGHTS = 2000
DEATHLESS = 1000
# Rounds, and health lost per prisoner, by the party and the foe's printed dice.
PUBLISHED = {
    (("cook", "tanner"), "MW"): (3.7158, 1.8437),
    (("cook", "miller"), "WW"): (8.3526, 4.7514),
    (("cook", "tailor", "abbot"), "MCW"): (3.2847, 1.5625),
    (("abbot", "cook", "smith", "tailor"), "MC"): (2.7428, 1.1902),
}


@pytest.mark.parametrize(("party", "printed"), PUBLISHED)
def test_the_published_figures_follow_from_the_dice(party, printed):
    assert tuple(round(figure, 4) for figure in plain_fight.means(party, printed)) == PUBLISHED[party, printed]


@pytest.mark.parametrize("name", plain_fight.DICE)
def test_the_engine_rolls_the_same_dice(name):
    prisoner = Table(card(), name, "tanner" if name == "cook" else "cook").view.prisoners[0]
    assert Counter(prisoner.trade.die) == Counter(faces(plain_fight.DICE[name]))


@pytest.mark.slow
@pytest.mark.parametrize(("party", "printed"), PUBLISHED)
def test_fights_converge_on_the_exact_figures(party, printed):
    foe = do("fight", dice=[LETTERS[letter] for letter in printed], per_prisoner=1, attack=1, loot=0)
    door = Table(card(foe), *party, health=dict.fromkeys(party, DEATHLESS)).state
    lengths, losses = [], []
    for seed in range(FIGHTS):
        state = game.apply(replace(door, dice_stream=Stream.named(str(seed), "dice").state), TurnCard(0)).state
        while fight := state.view.fight:
            state = game.apply(state, Roll()).state
            last_round = fight.round
        lengths.append(last_round)
        losses.append(sum(DEATHLESS - prisoner.health for prisoner in state.view.prisoners) / len(party))
    for sample, exact in zip((lengths, losses), plain_fight.means(party, printed), strict=True):
        assert mean(sample) == pytest.approx(exact, abs=3.5 * stdev(sample) / FIGHTS**0.5)
