"""What is declared of each verb and timing is whole, and is what the engine does."""

from typing import get_args

import msgspec
import pytest

from game.model import events as ev
from game.model.state import Task
from game.model.steps import Step
from game.model.timings import TIMINGS, Timing
from game.model.view import Cause, Harm, Throw
from game.rules.engine.table import Table as Bench
from game.rules.verbs import VERBS, does
from game.words.rule_text import FLAWS
from tests.rules.examples import examples_of
from tests.table import Table, card, face, fight, item

SHOWS = {
    ev.HealthLost: "harms",
    ev.HealthGained: "heals",
    ev.HarmLoomed: "changes_blow",
    ev.ItemDrawn: "gives_item",
    ev.ItemDiscarded: "takes_item",
    ev.ItemDealt: "moves_items",
    ev.Marked: "marks",
    ev.Unmarked: "lifts_mark",
    ev.DiceRolled: "rerolls",
    ev.SymbolsAdded: "adds_symbols",
    ev.TrialBegan: "starts_trial",
    ev.FightBegan: "starts_fight",
    ev.FoeDiceAdded: "changes_foe_dice",
    ev.FoeDiceBroken: "changes_foe_dice",
    ev.FoeDiceTurned: "changes_foe_dice",
    ev.AttackChanged: "changes_attack",
    ev.FightEnded: "ends_fight",
}


def played(step):
    """On a table where anything could happen: wounded prisoners, who have rolled, under a blow from a large foe."""
    table = fight(against="MMCCWW", attack=2, health={"cook": 9, "tanner": 8}, carrying={"cook": ["black_bread"]})
    bench, cause = Bench(table.state), Cause("item", "Example")
    bench.change(throws=(Throw(0, face("M")), Throw(1, face("C"))), harm=Harm((2, 2), (2, 2), cause))
    VERBS[type(step)].play(bench, step, Task(step, (0,), cause))
    return [event for beat in bench.beats for event in beat.events]


@pytest.mark.parametrize("kind", get_args(Step), ids=lambda kind: kind.__name__)
def test_a_verb_owns_up_to_what_its_examples_do(kind):
    for step in msgspec.convert(examples_of(kind.__struct_config__.tag), list[kind]):
        events = played(step)
        # A foe is dealt its dice as the fight begins.
        seen = {SHOWS.get(type(event)) for event in events[: 1 if "starts_fight" in does(step) else None]}
        assert seen - {None} <= does(step), f"the declaration of {kind.__name__} lacks some of this in `does`"
        for loss in (event.amount for event in events if isinstance(event, ev.HealthLost)):
            assert loss <= VERBS[kind].harm(step), f"{kind.__name__} takes more than its `harm`"


def test_each_flaw_has_its_sentence():
    assert {kind for kind, verb in VERBS.items() if verb.flawed} == FLAWS.keys()


def test_each_timing_has_its_facts():
    assert set(get_args(Timing)) == TIMINGS.keys()


def test_each_timing_fires():
    fired = [at for at, moment in TIMINGS.items() if not moment.only]
    bell = item("bell", twists=[{"at": at, "steps": [{"do": "say", "text": at}]} for at in fired])
    foe = {"do": "fight", "dice": ["cunning", "cunning"], "attack": 1}
    table = Table(card({"do": "trial", "wants": ["might"]}, foe), health={"cook": 9}, carrying={"cook": [bell]})
    table.turn().roll(cook="W").roll(resting="cook", tanner="M").roll(cook="W", tanner="M")
    table.roll(cook="MM", tanner="M")
    table.roll(cook="C", tanner="M").roll(cook="CC", tanner="WW")
    assert [at for at in fired if at not in table.chronicle] == [], "nothing calls twists.fire, or not in this scene"
