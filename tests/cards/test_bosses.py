"""Each phase of each boss asks for something new."""

import pytest

from game.model.actions import Roll, SendIn, Use
from tests.cards.scene import BOTH, Scene, chosen

FULL = {"cook": 18, "tanner": 18}


def test_castellan_offers_a_chair_that_feeds_his_anger():
    scene = Scene("castellan").against("WWWWWW")
    attack = scene.attack
    assert scene.roll(resting="cook", tanner="CC").change["cook"] > 1
    assert scene.attack > attack


def test_castellan_then_hunts_the_weakest_who_cannot_hide_twice():
    scene = Scene("castellan", health={"cook": 18}).win()
    assert scene.miss().hurt == {"tanner"}
    assert scene.roll(resting="tanner", cook="C").hurt == {"cook"}
    assert scene.may_rest == {"cook"}


def test_castellan_ends_by_meeting_one_at_a_time():
    scene = Scene("castellan").win().win()
    assert (scene.offered(Roll), bool(scene.offered(SendIn))) == ([], True)


def test_chatelaine_takes_an_item_and_then_blood():
    scene = Scene("chatelaine", carrying={"tanner": ["saints_finger"]})
    assert (scene.block().hands("tanner"), scene.hurt) == ([], set())
    assert scene.block().hurt == BOTH


def test_chatelaine_then_locks_your_pockets():
    scene = Scene("chatelaine", carrying={"cook": ["black_bread"]})
    assert scene.offered(Use)
    assert scene.win().offered(Use) == []
    assert scene.win().offered(Use)


def test_chatelaine_ends_by_charging_interest_on_what_is_carried():
    scene = Scene("chatelaine", health=FULL, carrying={"tanner": ["saints_finger"]}).win().win()
    attack = scene.attack
    assert scene.miss().change == {"cook": -attack, "tanner": -attack - 1}
    assert scene.attack == attack + 1


def test_gate_wyrm_keeps_its_worse_temper_for_the_head_that_you_leave():
    horns_first, blind_first = (chosen("gate_wyrm", f"The {head} head first") for head in ("horned", "blind"))
    horned, blind = horns_first.attack, blind_first.attack
    assert horns_first.win().attack > blind
    assert blind_first.win().attack > horned


def test_gate_wyrm_gores_the_strongest_and_finds_the_resting():
    assert chosen("gate_wyrm", "The horned head first", health={"tanner": 18}).miss().hurt == {"tanner"}
    blind = chosen("gate_wyrm", "The blind head first").against("WWW")
    assert blind.roll(resting="cook", tanner="CC").hurt == {"cook"}


def test_gate_wyrm_ends_in_a_knot_that_nothing_blocks_and_that_bites_itself():
    scene = chosen("gate_wyrm", "The horned head first").win().win().block()
    assert (scene.hurt, len(scene.foe)) == (BOTH, 5)


@pytest.mark.parametrize("boss", ["castellan", "chatelaine", "gate_wyrm"])
def test_no_item_ends_a_phase_before_it_has_been_fought(boss):
    scene = Scene(boss, carrying={"cook": ["powder_keg"]})
    if scene.asks == "option":
        scene.choose(scene.labels[0])
    fight = scene.against("MMM").use("cook", "powder_keg").view.fight
    assert (fight.phase, len(fight.standing)) == (1, 1)
