"""Loot in the middle is a person's to spend, for as long as a person could take it."""

import pytest
from msgspec.structs import replace

from game.bots import stand_in
from game.model.actions import Use
from tests.table import fight, item

BREAD = item("bread", "food", use=[{"do": "heal", "amount": 2}])
ANVIL = item("anvil", "relic", hands=2, twists=[{"at": "chapter_start", "steps": [{"do": "say", "text": "Clang."}]}])


@pytest.mark.parametrize(("in_hand", "eaten"), [([], False), ([ANVIL], True)], ids=["room", "no room"])
def test_a_dying_bot_eats_from_the_middle_only_if_no_person_has_room_for_the_food(in_hand, eaten):
    table = fight(against="WWW", attack=2, health={"tanner": 2}, carrying={"cook": in_hand})
    table.state = replace(table.state, view=replace(table.view, middle=(BREAD,)))
    assert table.roll(cook="MM", tanner="C").asks == "before_harm"
    (eat,) = (use for use in table.offered(Use) if use.seat == 1)
    assert stand_in.move(table.view, table.decision, (1,)) == (eat if eaten else None)
