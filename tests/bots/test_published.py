"""What the pages on bots and modes showed at release 0.1.0 still works as it was written."""

from datetime import date

import pytest

from game import Setup
from game.bots import hint
from game.model.actions import PickOption, Roll
from game.rules import forecast, odds
from game.words.codes import castle_code, daily, read_code
from tests.rules.kit import chapter, choose, do, hurt, option
from tests.table import fight


def test_a_hint_and_a_forecast():
    table = chapter(choose(option("Jump", hurt(5)), option("Climb", hurt(2))))
    advice = hint(table.view, table.decision)
    assert advice.action == PickOption(1)
    assert advice.reason.startswith("Choose “Climb”")
    assert forecast.forecast(table.view, table.decision, advice.action).changes == (-2, 0)


def test_the_odds():
    trial = chapter(do("trial", wants=["might"])).view
    assert odds.attempt_odds(trial, trial.trial)[0].chance == pytest.approx(1 / 2)
    assert odds.round_odds(fight(against="M", attack=1).view, Roll()).finish == pytest.approx(1 - 1 / 2 * 5 / 6)


def test_castle_codes():
    assert castle_code(daily(date(2027, 1, 31), Setup(party=("abbot", "miller")))) == "daily-2027-01-31-omens"
    assert read_code("Ashen Crow 4821 omens").mode == "omens"
