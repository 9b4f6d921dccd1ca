"""With `unhit`, an item used after a roll does not spend itself on dice that the roll is about to break."""

import pytest

from game.model.actions import Use
from game.words.cards import item_rules
from tests.rules.kit import do, twist
from tests.table import fight, item

# Wisdom is the hardest for these two, and the Cook's roll is about to break one die of it.
PARTY = ("cook", "smith")
ROLL = {"cook": "W", "smith": "C"}


def used_after_the_roll(step, against, trait=None):
    table = fight(*PARTY, against=against, attack=1, carrying={"cook": [item("file", use=[step])]})
    return table.roll(**ROLL).use("cook", "file", trait)


@pytest.mark.parametrize(("unhit", "left"), [(True, "M"), (False, "MM")])
def test_the_hardest_dice_are_those_that_would_still_stand(unhit, left):
    assert used_after_the_roll(do("remove_dice", count=2, unhit=unhit), "WWMM").foe == left


def test_what_is_left_over_is_not_needed_and_the_roll_fells_the_foe():
    table = used_after_the_roll(do("remove_dice", count=3, unhit=True), "WM")
    assert (table.view.fight, table.health) == (None, {"cook": 18, "smith": 18})


@pytest.mark.parametrize(("unhit", "left"), [(True, "C"), (False, "CC")])
def test_a_die_that_is_hit_is_not_turned(unhit, left):
    assert (
        used_after_the_roll(do("turn_dice", trait="hardest", into="cunning", count=3, unhit=unhit), "WWW").foe == left
    )


@pytest.mark.parametrize("step", [do("remove_dice", trait="named"), do("turn_dice", trait="named", into="cunning")])
def test_a_trait_can_be_named_only_if_a_die_of_it_would_still_stand(step):
    def nameable(table):
        return [use.trait for use in table.offered(Use)]

    for unhit, after in ((True, ["might"]), (False, ["might", "wisdom"])):
        table = fight(
            *PARTY, against="WMM", attack=1, carrying={"cook": [item("file", use=[{**step, "unhit": unhit}])]}
        )
        assert nameable(table) == ["might", "wisdom"]
        assert nameable(table.roll(**ROLL)) == after


def test_before_the_roll_and_once_it_has_struck_the_hardest_die_goes():
    step = do("remove_dice", unhit=True)
    assert (
        fight(*PARTY, against="WM", attack=1, carrying={"cook": [item("file", use=[step])]}).use("cook", "file").foe
        == "M"
    )
    assert fight(*PARTY, against="WWM", attack=1, twists=[twist("round_end", step)]).roll(**ROLL).foe == "M"


def test_the_rule_text_says_so():
    assert "hardest die, skipping any that the roll hits" in item_rules(
        item("file", use=[do("remove_dice", unhit=True)])
    )
