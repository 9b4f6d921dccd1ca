"""Whom a foe attacks, and twists for each die that is broken."""

from itertools import product

import pytest

from game.model import events as ev
from game.model.actions import Rest, Roll
from game.rules.analysis.round_risk import round_risk
from game.rules.flow.play import apply_loaded
from tests.rules.kit import BREAD, THREE, do, hurt, lost, twist
from tests.table import fight, item

HEALTH = {"cook": 9, "tanner": 4, "miller": 7}
MISSES = {"cook": "C", "tanner": "C", "miller": "C"}


def struck(table):
    events = (event for beat in table.beats for event in beat.events)
    return [table.party[event.seat] for event in events if isinstance(event, ev.HealthLost)]


@pytest.mark.parametrize(
    ("attacks", "resting", "expected"),
    [
        ("all", None, {"cook", "tanner", "miller"}),
        ("weakest", None, {"tanner"}),
        ("weakest", "tanner", {"miller"}),
        ("strongest", None, {"cook"}),
        ("strongest", "cook", {"miller"}),
        ("you", None, {"miller"}),
        ("you", "miller", {"cook"}),
        ("others", None, {"cook", "tanner"}),
        ("others", "cook", {"tanner"}),
    ],
)
def test_the_foe_picks_among_the_fighters(attacks, resting, expected):
    table = fight(*THREE, against="W", attack=2, attacks=attacks, you="miller", health=HEALTH)
    table.roll(resting, **{name: face for name, face in MISSES.items() if name != resting})
    assert set(struck(table)) == expected


@pytest.mark.parametrize("attacks", ["weakest", "strongest"])
def test_a_tie_goes_to_you(attacks):
    assert struck(fight(*THREE, against="W", attack=1, attacks=attacks, you="tanner").roll(**MISSES)) == ["tanner"]


def test_you_are_not_spared_when_you_fight_alone():
    assert struck(fight(against="W", attack=1, attacks="others").roll("tanner", cook="C")) == ["cook"]


def test_only_a_targets_double_is_a_block_and_the_blow_does_not_pass_to_another():
    table = fight(*THREE, against="W", attack=1, attacks="weakest", health=HEALTH)
    table.roll(cook="MM", tanner="CC", miller="C")
    blocks = [event.seat for beat in table.beats for event in beat.events if isinstance(event, ev.Blocked)]
    assert (blocks, struck(table)) == ([1], [])


def test_healing_after_the_roll_does_not_turn_the_blow():
    table = fight(against="W", attack=2, attacks="weakest", health={"cook": 2, "tanner": 3}, carrying={"cook": [BREAD]})
    assert table.roll(cook="C", tanner="C").use("cook", "bread").health == {"cook": 2, "tanner": 3}


THORNS = twist("break", hurt(1))


def test_a_twist_fires_for_each_die_and_about_whoever_broke_it():
    table = fight(against="MMMCW", attack=1, twists=[THORNS])
    assert struck(table.roll(cook="MM", tanner="CC")) == ["cook", "cook", "tanner"]


def test_it_can_test_the_face_and_fire_once():
    table = fight(against="MCCCW", attack=1, twists=[twist("break", hurt(3), when={"rolled": "cunning"}, once=True)])
    assert lost(table.roll(cook="MM", tanner="CC").roll(cook="CC", tanner="CC")) == [0, 3]


@pytest.mark.parametrize("phases", [[], [{"dice": ["wisdom"], "attack": 1}]])
def test_it_does_not_fire_for_the_roll_that_leaves_no_die(phases):
    assert lost(fight(against="MM", attack=1, twists=[THORNS], phases=phases).roll(cook="MM", tanner="C")) == [0, 0]


def test_it_does_not_fire_for_a_die_that_an_item_breaks():
    bomb = item("bomb", use=[do("remove_dice")])
    table = fight(against="MW", attack=1, twists=[THORNS], carrying={"cook": [bomb]}).use("cook", "bomb")
    assert (len(table.foe), lost(table)) == (1, [0, 0])


def test_a_carried_twist_fires_for_its_bearers_dice_alone():
    leech = item("leech", twists=[twist("break", do("heal", amount=1))])
    table = fight(against="MMCW", attack=1, health={"cook": 5}, carrying={"cook": [leech]})
    assert table.roll(cook="MM", tanner="CC").health["cook"] == 7


@pytest.mark.parametrize("attacks", ["weakest", "strongest", "you", "others"])
@pytest.mark.parametrize("twists", [[], [THORNS]])
@pytest.mark.parametrize("action", [Roll(), Rest(1)])
def test_the_figures_are_those_of_every_way_that_the_dice_can_fall(attacks, twists, action):
    table = fight(*THREE, against="MMC", attack=4, attacks=attacks, twists=twists, health=HEALTH | {"miller": 5})
    shown, party = round_risk(table.view, table.decision, action), table.view.prisoners
    dice = [prisoner.trade.die for seat, prisoner in enumerate(party) if action != Rest(seat)]
    ways = [apply_loaded(table.state, action, faces) for faces in product(*dice)]
    for seat, risk in enumerate(shown.seats):
        told = [[e for beat in way.beats for e in beat.events if isinstance(e, ev.HealthLost)] for way in ways]
        wounds = sum(any(event.seat == seat for event in events) for events in told)
        deaths = sum(not way.state.view.prisoners[seat].health for way in ways)
        assert (risk.chance, risk.dies) == pytest.approx((wounds / len(ways), deaths / len(ways)))
