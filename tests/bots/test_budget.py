"""No card that `check` accepts can make a hint or a bot's move long. Work is counted in calls, not in seconds."""

import sys

import pytest

from game.bots import BOTS, hint
from game.packs import semantic_checks
from tests.rules.kit import BOMB, BREAD, CHARM, FOUR, RAT, choose, do, heal, hurt, option, twist
from tests.table import Table, card, item

# A hint in the base game takes about 3,000. Before there was a budget, the nested trials took hundreds of millions.
MOST_CALLS = 4_000_000


def nested(depth, wrap, innermost):
    return innermost if not depth else wrap(nested(depth - 1, wrap, innermost))


def volunteer(then):
    return do("trial", who="chosen", wants=["might"], success=[then], failure=[hurt(1)])


def boon(number):
    return do("mark", name=f"Boon {number}", who="all", lasts="run", twists=[twist("hit", heal(1 + number))])


def either(*steps):
    return [choose(option("Go on", *steps), option("Turn back", hurt(1)))]


GAMBLE = do("chance", might=[hurt(1, "chosen")], cunning=[heal(1, "chosen")], wisdom=[heal(1)])
SWARM = nested(3, lambda step: do("each", who="all", steps=[step]), do("chance", might=[heal(1)]))
HORDE = [do("fight", attack=1, per_prisoner=4, bans=[ban]) for ban in ("might", "cunning", "wisdom", "block", "rest")]
CARDS = {
    "ten nested trials": [nested(10, volunteer, heal(1))],
    "the longest trial": either(do("trial", who="all", wants=["might"], need=9, tries=12, miss=[GAMBLE])),
    "choices in a row": either(*[choose(option("Left"), option("Right"))] * 400),
    "gambles in a row": either(*[GAMBLE] * 150),
    "the largest foes": [choose(*(option(f"Foe {at}", foe, *HORDE) for at, foe in enumerate(HORDE)))],
    "a foe of many dice": either({**RAT, "twists": [twist("round_start", do("add_dice", rolled=9), SWARM)]}),
    "many marks": [choose(*(option(f"Gift {at}", *map(boon, range(15 * at, 15 * at + 15))) for at in range(6)))],
    "the whole deck": [do("draw", count=8)] * 5,
}
WISH = item("wish", use=[do("reroll", who="all"), SWARM, *[GAMBLE] * 20])


def within_budget(ask, table):
    calls = 0

    def count(_frame, event, _arg):
        nonlocal calls
        calls += event == "call"
        assert calls < MOST_CALLS

    sys.setprofile(count)
    try:
        return ask(table.view, table.decision)
    finally:
        sys.setprofile(None)


@pytest.mark.slow
@pytest.mark.parametrize("name", CARDS)
def test_a_hint_and_casuals_move_are_bounded(name):
    monster = card(*CARDS[name])
    assert not list(semantic_checks.card_problems(monster))
    table = Table(monster, *FOUR, carrying={"cook": [BREAD, CHARM], "smith": [BOMB]}).turn()
    assert within_budget(BOTS["casual"]("").choose, table) in table.decision.actions
    assert within_budget(hint, table).action in table.decision.actions


def test_an_item_that_can_go_any_number_of_ways_is_bounded():
    assert not list(semantic_checks.item_problems(WISH))
    table = Table(card({**RAT, "attack": 9}), *FOUR, carrying={"cook": [WISH]}).turn()
    table.roll(cook="C", tanner="C", miller="C", smith="C")
    assert within_budget(hint, table).action in table.offered(object)


def test_a_card_too_deep_to_read_is_still_begun_well_and_the_same_way_each_time():
    table = Table(card(*CARDS["ten nested trials"]), "tanner", "tailor", "cook", "abbot", health={"abbot": 1}).turn()
    first, again = (hint(table.view, table.decision) for _ in range(2))
    assert first == again
    assert first.action.seat != table.seat("abbot")
