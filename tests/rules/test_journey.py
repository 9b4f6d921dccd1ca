from itertools import islice, product

import pytest

from build_scripts.gallery.studio import FOUR, PAIR, ended, moments
from game.model.deeds import Deeds, count_deeds
from game.model.journey import Count, Journey
from game.playthrough import extended
from game.rules.analysis.journey import travelled
from tests.table import Table, card, fight


def test_a_roll_is_weighed_by_the_faces_that_would_have_done():
    table = fight(against="MM", attack=1).roll(cook="M", tanner="C")
    cook, tanner = travelled(Journey(), table.beats).luck
    for luck, prisoner, came_up in zip((cook, tanner), table.view.prisoners, (1, 0), strict=True):
        good = sum(face.trait == "might" or face.double for face in prisoner.trade.die)
        assert (luck.good.came_up, luck.good.expected) == (came_up, good / 6)
        assert (luck.doubles.came_up, luck.doubles.expected) == (0, 2 / 6)


def test_in_a_trial_a_double_of_the_wrong_trait_is_no_good():
    table = Table(card({"do": "trial", "wants": ["wisdom"]})).turn("cook").roll(cook="MM")
    cook, tanner = travelled(Journey(), table.beats).luck
    assert (cook.good.came_up, cook.doubles.came_up, sum(tanner.good.rolls)) == (0, 1, 0)
    assert count_deeds((Deeds(), Deeds()), table.beats) == (Deeds(trials_failed=1), Deeds())


def test_the_chances_are_those_of_every_way_the_dice_could_fall():
    count = Count().rolled(1, came_up=True).rolled(4, came_up=False).rolled(3, came_up=True)
    totals = [(a < 1) + (b < 4) + (c < 3) for a, b, c in product(range(6), repeat=3)]
    assert count.chances == pytest.approx([totals.count(total) / 216 for total in range(4)])
    assert count.fortune == pytest.approx((totals.count(0) + totals.count(1) + totals.count(2) / 2) / 216)


@pytest.mark.slow
def test_over_many_runs_the_good_rolls_come_to_what_was_expected():
    runs = (extended(*moment) for moment in moments(FOUR, "random") if moment[2].state.view.outcome)
    counts = [luck.good for run in islice(runs, 60) for luck in run.journey.luck]
    assert sum(count.came_up for count in counts) == pytest.approx(sum(count.expected for count in counts), rel=0.07)


def test_there_is_a_stop_for_each_card_and_the_deeds_account_for_the_last():
    run = ended("escaped", PAIR)
    assert [stop.chapter for stop in run.journey.stops] == list(range(17))
    assert run.journey.stops[-1].health == tuple(18 - deeds.health_lost + deeds.health_gained for deeds in run.deeds)
    assert sum(deeds.felled_the_boss for deeds in run.deeds) == 1
