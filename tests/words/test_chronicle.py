import pytest

from tests.rules.kit import BREAD, CHARM, MAIL, RAT, SMOKE, chapter, choose, do, hurt, option, twist
from tests.table import Table, card, fight


def test_a_fight_is_told_blow_by_blow():
    table = fight(against="MW", attack=2, foe="The Warden", carrying={"tanner": [MAIL]}, deck=[BREAD])
    table.roll(cook="MM", tanner="C").roll(resting="tanner", cook="W")
    assert table.chronicle[1:] == [
        "The Cook turns the card.",
        "You fight the Warden.",
        "Round 1: Cook, double Might; Tanner, Cunning.",
        "The Cook breaks one die.",
        "The Cook blocks.",
        "The Tanner loses 1 to the attack of the Warden (1 kept off, with Mail), and has 17 left.",
        "The Tanner stands back to rest.",
        "The Tanner gains 1 by resting, and has 18.",
        "Round 2: Cook, Wisdom.",
        "The Cook breaks one die.",
        "The Cook strikes the last blow against the Warden.",
        "You find: Bread.",
    ]


def poisoned(name, **fields):
    return do("mark", name=name, twists=[twist("fight_start", do("hurt", amount=1, **fields))]), RAT


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([hurt(1)], "the Test"),
        ([do("hurt", amount=1, cause="the spikes")], "the spikes"),
        (poisoned("Poisoned"), "being Poisoned"),
        (poisoned("poisoned"), "being poisoned"),
        (poisoned("Poisoned", cause="The Rot"), "the Rot"),
    ],
)
def test_a_loss_names_its_cause(steps, cause):
    assert chapter(*steps).chronicle[-1] == f"The Cook loses 1 to {cause}, and has 17 left."


def test_food_names_itself():
    table = Table(card(), health={"cook": 5}, carrying={"cook": [BREAD]}).use("cook", "bread")
    assert table.chronicle == ["The Cook uses Bread.", "The Cook gains 2 from Bread, and has 7."]


def test_a_blow_that_is_warded_off_is_told():
    table = chapter(hurt(3), carrying={"cook": [CHARM]}).use("cook", "charm")
    assert table.chronicle[-1] == "The Cook takes no harm from the Test."


def test_a_death_is_told_with_what_was_really_lost():
    assert chapter(hurt(5), health={"cook": 2}).chronicle[-2:] == [
        "The Cook loses 2 to the Test, and has none left.",
        "Death takes the Cook, and the castle keeps you all.",
    ]


def test_an_escape_from_a_fight_is_told():
    table = fight(against="M", attack=1, carrying={"cook": [SMOKE]}).use("cook", "smoke")
    assert table.chronicle[-1] == "The fight is broken off."


@pytest.mark.parametrize(("label", "told"), [("Run", "Run."), ("Run!", "Run!"), ("Say “No.”", "Say “No.”")])
def test_a_choice_ends_with_one_stop(label, told):
    assert chapter(choose(option(label), option("Stay"))).choose(label).chronicle[-1] == f"You choose: {told}"
