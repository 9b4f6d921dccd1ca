"""A verb or a timing that is added to the rules works in the bots, which have never heard of it."""

import pytest
from msgspec.structs import replace

from game.bots import BOTS, hint
from game.model import steps
from game.model.actions import GiveUp, PickOption, Rest, Roll
from game.model.state import Task
from game.model.steps import Choose, Fight, Heal, Hurt, Option, Twist
from game.model.timings import TIMINGS
from game.rules.engine import combat, health, roll_results, twists
from game.rules.flow import agenda
from game.rules.verbs import VERBS
from game.rules.verbs.declaration import Verb
from tests.rules.kit import BREAD, chapter, do
from tests.table import Table, card, item


class Toast(steps.Hurt.__base__, frozen=True, tag="toast"):
    """Everyone gains so much health, or loses it."""

    change: int


def toast(table, step, task: Task):
    if step.change > 0:
        health.restore(table, table.view.seats, step.change, task.cause)
    else:
        health.threaten(table, table.view.seats, -step.change, task.cause)


def attack_and_tell_of_blocks(table, task):
    blocked = tuple(seat for seat in table.fight.fighters if seat not in roll_results.attacked(table.view))
    twists.fire(table, "block", blocked)
    combat.foe_attacks(table, task)


@pytest.fixture(autouse=True)
def new_rules(monkeypatch):
    monkeypatch.setitem(VERBS, Toast, Verb(Toast, toast, stands="anywhere", does={"heals"}))
    monkeypatch.setitem(TIMINGS, "block", TIMINGS["hit"])
    monkeypatch.setitem(agenda._PHASES, "foe_attacks", attack_and_tell_of_blocks)


def turned(*written, **table):
    return Table(replace(card(), steps=written), health={"cook": 12, "tanner": 12}, **table).turn()


def advised(table):
    return hint(table.view, table.decision).action


@pytest.mark.parametrize("bot", ["sensible", "casual"])
@pytest.mark.parametrize(("change", "taken"), [(-3, 1), (3, 0)])
def test_a_new_verb_in_an_option(bot, change, taken):
    table = turned(Choose((Option("Drink", steps=(Toast(change),)), Option("Decline", steps=(Hurt(1),)))))
    assert BOTS[bot]("").choose(table.view, table.decision) == advised(table) == PickOption(taken)


def test_a_new_verb_in_a_foes_twist():
    def round_against(*hung):
        return advised(turned(Fight(2, ("might", "wisdom"), twists=hung)))

    assert isinstance(round_against(), Rest)
    assert round_against(Twist("round_end", (Toast(-3),))) == Roll()


@pytest.mark.parametrize(
    "fields", [{"use": (Toast(3),)}, {"twists": (Twist("block", (Heal(3),)),)}], ids=["verb", "timing"]
)
def test_an_item_is_prized_for_what_only_the_new_rules_make_of_it(fields):
    novelty = replace(item("novelty"), **fields)
    assert advised(chapter(do("discard"), carrying={"cook": [novelty, BREAD]})) == GiveUp(0, BREAD.id)


def test_a_foe_is_feared_for_a_twist_at_a_new_timing():
    def choice(*hung):
        fight = Fight(1, ("might", "wisdom"), twists=hung)
        return advised(turned(Choose((Option("Fight", steps=(fight,)), Option("Pay", steps=(Hurt(2),))))))

    assert (choice(), choice(Twist("block", (Hurt(9),)))) == (PickOption(0), PickOption(1))
