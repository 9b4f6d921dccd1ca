import pytest

import game
from game.bots import simulator
from game.bots.report import report, wilson_interval
from game.bots.simulator import EndlessRun, Experiment, simulate
from game.bots.tally import Totals
from game.model.actions import Pass, Take
from tests.rules import kit
from tests.rules.kit import chapter, choose, hurt, option
from tests.table import catalog, fight


def experiment(bot, **setup):
    return Experiment(catalog(), game.Setup(seed="test", **setup), bot)


@pytest.mark.slow
def test_the_result_does_not_depend_on_the_number_of_cores():
    short = experiment("sensible", chapters=3)
    assert report(short, simulate(short, 60, cores=1)) == report(short, simulate(short, 60, cores=2))


@pytest.mark.slow
def test_every_run_is_accounted_for():
    casual = experiment("casual")
    found = report(casual, simulate(casual, 60))
    bosses = [card for card in found.cards if card.kind == "boss"]
    assert sum(found.losses_by_chapter) == sum(card.deaths for card in found.cards) == 60 - found.wins
    assert sum(boss.met for boss in bosses) == found.wins + found.losses_by_chapter[-1]
    assert found.boss_share_of_losses == found.losses_by_chapter[-1] / (60 - found.wins)


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))]
)
def test_the_confidence_interval_is_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def stops(table, action):
    tally = Totals()
    tally.count_answer(table.view, table.decision, action)
    return tally.stops


def test_a_helpful_window_is_a_stop_only_for_a_player_who_acts_in_it():
    table = chapter(hurt(2), carrying={"cook": [kit.CHARM]})
    assert table.decision.prompt.urgency == "helpful"
    assert (stops(table, Pass()), stops(table, table.decision.prompt.offers[0])) == (0, 1)


def test_a_window_that_could_end_the_fight_is_a_stop_even_if_passed():
    table = fight(against="W", attack=1, carrying={"cook": [kit.BOMB]}).roll(cook="C", tanner="C")
    assert stops(table, Pass()) == 1


def test_an_item_move_is_a_stop():
    table = fight(against="M", attack=1, deck=[kit.BREAD]).roll(cook="M", tanner="M")
    assert stops(table, table.offered(Take)[0]) == 1


def test_a_barred_option_is_not_counted_as_offered():
    table = chapter(choose(option("Pay", needs={"carries": "anything"}), option("Run"), option("Hide")))
    tally = Totals()
    tally.count_answer(table.view, table.decision, table.decision.actions[0])
    assert {key.label: tally.taken[key] for key in tally.offered} == {"Run": 1, "Hide": 0}


def test_a_run_that_will_not_end_is_reported(monkeypatch):
    monkeypatch.setattr(simulator, "MOST_DECISIONS", 1)
    with pytest.raises(EndlessRun, match="base:castellan"):
        simulate(experiment("plain", card="castellan"), 1)
