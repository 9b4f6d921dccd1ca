"""A foe's phases: each is fought, and nothing carries from one into the next but the party's own state."""

import msgspec
import pytest

from game.model import events as ev
from game.model.actions import Pass, PickOption, Roll, SendIn, Use
from game.model.modes import Tilt
from game.model.steps import by_phase
from game.rules.analysis.forecast import forecast
from game.rules.analysis.foregone import foregone
from game.rules.analysis.round_risk import kept_roll, round_risk
from game.rules.verbs.fights import FIGHT
from game.words import prompts
from game.words.cards import rules_in_force
from tests.rules.kit import BOMB, DAGGER, SMOKE, chapter, choose, do, heal, hurt, lost, option, twist
from tests.table import LETTERS, card, fight, item

PETARD = item("petard", use=[do("remove_dice", count=9), do("remove_dice", count=9)])


def phase(against, attack=2, **rules):
    return {"dice": [LETTERS[letter] for letter in against], "attack": attack, **rules}


def kinds(table):
    return [type(event) for beat in table.beats for event in beat.events]


def test_a_broken_phase_deals_no_damage_and_spare_hits_are_lost():
    table = fight(against="M", attack=3, phases=[phase("MW")]).roll(cook="MM", tanner="W")
    now = table.view.fight
    assert (table.asks, table.foe, lost(table)) == ("round", "MW", [0, 0])
    assert (now.phase, now.phases, now.round, now.attack, table.view.throws) == (2, 2, 2, 2, ())


def test_only_the_last_phase_gives_the_spoils_and_the_escape():
    table = fight(against="M", attack=1, phases=[phase("W")], loot=2, won=[hurt(1)]).roll(cook="M", tanner="W")
    assert (table.middle, lost(table)) == ([], [0, 0])
    assert (len(table.roll(cook="M", tanner="W").middle), lost(table)) == (2, [0, 1])
    boss = fight(against="M", attack=1, kind="boss", phases=[phase("M")])
    assert [boss.roll(cook="M", tanner="M").view.outcome for _ in range(2)] == [None, "escaped"]


def test_a_phase_is_told_then_laid_then_plays_its_steps_about_you():
    second = phase("W", per_prisoner=1, name="Thorn", text="It splits.", steps=[hurt(2)])
    table = fight(against="M", attack=1, you="tanner", phases=[second])
    table.beats.clear()
    table.roll(cook="M", tanner="C", dice="C M")
    order = [ev.FoeDiceBroken, ev.PhaseBroken, ev.Told, ev.PhaseBegan, ev.FoeDiceAdded, ev.HealthLost, ev.RoundBegan]
    assert [kind for kind in kinds(table) if kind in order] == order
    assert (table.foe, lost(table)) == ("CMW", [0, 2])
    assert {"It splits.", "Phase 2 of 2, Thorn."} <= {line.partition(" The foe")[0] for line in table.chronicle}


def test_a_phase_inherits_no_rule_and_no_change_to_the_attack():
    rage = twist("round_start", do("attack", change=4))
    table = fight(against="M", attack=1, rest="never", bans=["block"], twists=[rage], phases=[phase("WW")])
    assert lost(table.roll(cook="M", tanner="C").roll(cook="MM", tanner="C")) == [0, 2]
    assert lost(table.roll(resting="tanner", cook="MM")) == [0, 1]


def test_a_twist_that_fires_once_does_so_in_each_phase():
    sting = [twist("round_start", hurt(1), once=True)]
    table = fight(against="M", attack=1, twists=sting, phases=[phase("W", twists=sting)])
    assert lost(table.roll(cook="M", tanner="C").roll(cook="MM", tanner="CC")) == [2, 0]


def test_a_mark_for_the_round_ends_with_the_phase_and_one_for_the_fight_stays():
    marks = twist("fight_start", do("mark", name="Dazed", lasts="round"), do("mark", name="Wet", lasts="fight"))
    table = fight(against="M", attack=1, twists=[marks], phases=[phase("W")])
    assert table.marks("cook") == ["Dazed", "Wet"]
    assert table.roll(cook="M", tanner="C").marks("cook") == ["Wet"]


def test_you_go_first_again_in_a_phase_of_single_combat():
    table = fight(against="M", attack=1, you="tanner", phases=[phase("M", single=True)]).roll(cook="M", tanner="C")
    assert table.offered(SendIn) == [SendIn(1)]
    assert len(table.roll(alone="tanner", tanner="C").offered(SendIn)) == 2


def test_a_twist_on_the_roll_fires_for_the_roll_that_breaks_a_phase():
    locket = item("locket", twists=[twist("rolled", heal(1), when={"rolled": "double"})])
    spite = [twist("rolled", hurt(3), do("add_dice", rolled=2), when={"rolled": "might"}), twist("hit", hurt(5))]
    table = fight(
        against="M", attack=1, twists=spite, phases=[phase("W")], health={"tanner": 5}, carrying={"tanner": [locket]}
    )
    assert (table.roll(cook="M", tanner="CC").health, table.foe) == ({"cook": 15, "tanner": 6}, "W")


def test_an_item_leaves_a_phase_its_last_die_until_it_has_had_a_roll():
    table = fight(against="MCW", attack=1, phases=[phase("W")], carrying={"cook": [PETARD, BOMB]}).use("cook", "petard")
    assert (table.view.fight.phase, len(table.foe), table.offered(Use)) == (1, 1, [])


def test_an_item_may_end_a_phase_after_a_roll_and_none_of_it_spills_over():
    table = fight(against="WW", attack=3, phases=[phase("MCW")], carrying={"cook": [PETARD]})
    table.roll(cook="M", tanner="C").use("cook", "petard")
    assert (table.asks, table.foe, lost(table)) == ("round", "CMW", [0, 0])


def test_a_carried_twist_cannot_wear_a_phase_away_without_a_roll():
    acid = item("acid", twists=[twist(at, do("remove_dice", count=9)) for at in ("round_start", "rolled")])
    table = fight(against="WW", attack=1, phases=[phase("WW"), phase("WW")], carrying={"cook": [acid]})
    met = []
    while table.view.fight:
        met.append(table.view.fight.phase)
        table.roll(cook="M", tanner="W" if len(met) == 1 else "C")
    assert met == [1, 2, 3]


def test_fleeing_leaves_every_phase_behind():
    table = fight(against="M", attack=1, phases=[phase("W")], carrying={"cook": [SMOKE]}).use("cook", "smoke")
    assert (table.asks, table.middle) == ("who_turns", [])


def test_a_hardship_raises_every_attack_and_deals_its_dice_from_the_last_phase():
    (foe,) = card(do("fight", **phase("M", 1), phases=[phase("M"), phase("M", 3)])).steps
    harder = FIGHT.tilted(foe, msgspec.convert({"attack": 1, "dice": ["wisdom", "cunning"]}, Tilt), 2)
    assert [(form.attack, form.dice[1:]) for form in by_phase(harder)] == [(2, ()), (3, ("cunning",)), (4, ("wisdom",))]


def test_the_figures_count_what_the_next_phase_opens_with():
    table = fight(against="M", attack=1, health={"cook": 3}, phases=[phase("W", per_prisoner=2, steps=[hurt(3)])])
    shown = round_risk(table.view, table.decision, Roll())
    breaks = 1 - 3 / 6 * 5 / 6
    assert (shown.exact, shown.finish, shown.seats[0].dies) == (True, pytest.approx(breaks), pytest.approx(breaks))


def test_a_kept_roll_is_shown_to_break_the_phase_and_is_stopped_if_that_would_kill():
    second = phase("W", steps=[hurt(3)])
    table = fight(against="C", attack=1, health={"cook": 3}, carrying={"cook": [DAGGER]}, phases=[second])
    shown = kept_roll(table.roll(cook="C", tanner="W").view, table.decision)
    assert (shown.breaks_phase, shown.standing, shown.losses) == (True, (), (3, 0))
    assert forecast(table.view, table.decision, Pass()).fatal == (0,)


def test_the_length_of_a_fight_is_forecast_over_all_its_phases():
    def rounds(*later):
        table = chapter(choose(option("Fight", do("fight", **phase("MW"), phases=later)), option("Go")))
        return forecast(table.view, table.decision, PickOption(0)).rounds

    assert rounds(phase("MW"), phase("MW")) == pytest.approx(3 * rounds())


def test_a_sure_roll_is_played_unless_the_next_phase_opens_with_harm():
    keen = item("keen", twists=[twist("roll", do("symbol", trait="might"))])
    table = fight(against="M", attack=1, phases=[phase("W")], carrying={"tanner": [keen]})
    assert foregone(table.view, table.decision) == (Roll(), ev.PlayedOn("sure_to_break"))
    table = fight(against="M", attack=1, phases=[phase("W", steps=[hurt(18)])], carrying={"tanner": [keen]})
    assert foregone(table.view, table.decision) is None


def test_the_table_speaks_of_the_phase_and_names_the_target():
    table = fight(against="M", attack=2, health={"tanner": 9}, phase="Straw", attacks="weakest", phases=[phase("W")])
    stakes = prompts.round_stakes(table.view, round_risk(table.view, table.decision, Roll()), items_could_help=False)
    assert stakes.endswith("to break this phase now. It strikes only the Tanner, unless they roll a double.")
    assert rules_in_force(table.view) == "Phase 1 of 2, Straw. The foe attacks only the weakest fighter."


def test_a_phase_of_single_combat_waits_for_the_players():
    table = fight(against="M", attack=1, phases=[phase("W", single=True)]).roll(cook="M", tanner="M")
    assert (table.offered(SendIn), foregone(table.view, table.decision)) == ([SendIn(0)], None)
