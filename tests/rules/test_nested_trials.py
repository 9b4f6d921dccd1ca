"""A trial within a failed try."""

import pytest

from game.model.actions import Roll
from game.rules.analysis.odds import attempt_odds
from game.rules.analysis.risk import at_risk
from game.rules.analysis.what_if import every_way
from tests.rules.kit import chapter, do, heal, hurt, lost

CATCH = do("trial", wants=["might"], failure=[hurt(2)])
CROSS = do("trial", wants=["cunning"], need=2, tries=3, miss=[CATCH], success=[do("draw")], failure=[hurt(5)])


def test_the_outer_trial_waits_and_goes_on_with_its_totals_and_tries():
    table = chapter(CROSS).roll(cook="C")
    assert (table.asks, table.view.trial.rules.wants) == ("try", ("might",))
    outer = table.roll(cook="W").view.trial
    assert (outer.rules.wants, outer.totals, outer.tries_left, lost(table)) == (("cunning",), (1, 0), 2, [2, 0])
    assert {"That leads to another trial.", "Back to the first trial."} <= set(table.chronicle)
    assert (table.roll(cook="C").view.trial, len(table.middle)) == (None, 1)


def test_the_last_try_has_its_inner_trial_before_the_outer_fails():
    table = chapter(CROSS | {"tries": 1}).roll(cook="W")
    assert lost(table) == [0, 0]
    assert (lost(table.roll(cook="W")), table.asks) == ([7, 0], "who_turns")
    assert "Back to the first trial." not in table.chronicle


def test_only_those_who_fell_short_face_it_and_later_steps_still_see_their_first_roll():
    after = do("if", when={"rolled": "wisdom"}, then=[heal(1)])
    table = chapter(do("trial", who="all", wants=["cunning"], miss=[CATCH, after])).roll(cook="C", tanner="W")
    assert table.view.trial.rolling == (1,)
    assert lost(table.roll(tanner="C")) == [0, 1]


def test_the_odds_of_the_outer_trial_are_those_of_playing_it_out():
    def passes(view, decision):
        total = 0
        for table, chance in every_way(view, decision, Roll(), 10):
            if table.view.trial:
                total += chance * passes(table.view, type(decision)(table.prompt, (), tuple(table.agenda)))
            else:
                total += chance * (table.view.prisoners[1].health < 18)
        return total

    table = chapter(CROSS | {"tries": 2, "success": [hurt(1, "others")]})
    assert attempt_odds(table.view, table.view.trial)[0].chance == pytest.approx(passes(table.view, table.decision))


@pytest.mark.parametrize(("health", "endangered"), [(18, ()), (17, (0,))])
def test_the_warning_counts_every_inner_trial(health, endangered):
    table = chapter(CROSS | {"tries": 6, "miss": [CATCH | {"tries": 3}]}, health={"cook": health})
    assert at_risk(table.view, table.decision.prompt, table.decision.agenda, Roll()) == endangered
