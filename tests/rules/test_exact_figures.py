"""Plain fights played through the engine converge on the means worked out exactly from the dice."""

from statistics import mean, stdev

import pytest
from msgspec.structs import replace

import game
from game.model.actions import Roll, TurnCard
from game.rules.engine.chance import Stream
from tests.rules.kit import do
from tests.table import LETTERS, Table, card

FIGHTS = 2000
DEATHLESS = 1000


@pytest.mark.parametrize(
    ("party", "printed", "rounds", "loss"),
    [
        (("cook", "tanner"), "MW", 3.7158, 1.8437),
        (("cook", "miller"), "WW", 8.3526, 4.7514),
        (("cook", "tailor", "abbot"), "MCW", 3.2847, 1.5625),
        (("abbot", "cook", "smith", "tailor"), "MC", 2.7428, 1.1902),
    ],
)
def test_fights_converge_on_the_exact_figures(party, printed, rounds, loss):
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
    for sample, exact in ((lengths, rounds), (losses, loss)):
        assert mean(sample) == pytest.approx(exact, abs=3.5 * stdev(sample) / FIGHTS**0.5)
