"""Options mean what they were meant to, however they are typed."""

import json

import pytest

from game.cli import main
from tests.packs.folders import SMALLEST, write

FOOL = 'title = "Court Fool"\ndie = ["might", "might", "cunning", "cunning", "wisdom", "double wisdom"]'


@pytest.fixture
def simulated(capsys):
    def run(*words):
        assert main(["simulate", "--games", "1", "--seed", "a", "--bot", "plain", "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    [
        ["--party", "Cook, Tanner"],
        ["--party", "cook,", "tanner"],
        ["--party", "the Cook and the Tanner"],
        ["--party", "“Cook;", "Tanner”"],
        ["--Party=COOK,TANNER,"],
        ["—party", "cook\N{NO-BREAK SPACE}tanner", "--bot", "Plain"],
    ],
)
def test_a_party(simulated, words):
    assert simulated(*words) == simulated("--party", "cook,tanner")


def test_a_packs_prisoner_card_and_folder(simulated, tmp_path):
    write(tmp_path, SMALLEST | {"prisoners/fool.toml": FOOL})
    typed = simulated("--pack", f'{tmp_path}"', "--card", "Cellar: Rats.toml", "--party", "Court Fool, cook")
    assert typed == simulated("--pack", str(tmp_path), "--card", "cellar:rats", "--party", "fool,cook")


def test_an_unknown_name_lists_the_known_ones(capsys):
    assert main(["simulate", "--party", "Cook, Taner"]) == 1
    assert "Did you mean 'tanner'? There are: abbot, cook, miller, smith, tailor, tanner" in capsys.readouterr().err


def test_wings_can_be_named_one_by_one_or_together(simulated):
    apart = simulated("--wing", "Ward", "--wing", "chapel")
    assert apart == simulated("--wing", "chapel, ward") != simulated()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("simulate", "--wing", "attic"), "There are: chapel, pesthouse, ward"),
        (("simulate", "--daily", "--wing", "ward"), "the daily castle sets --wing to none"),
        (("play", "--hands-off"), "chat"),
        (("play", "--hands-off", "--bot", "plain"), "nothing left for --hands-off"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(capsys, words, said):
    assert main(list(words)) != 0
    assert said in capsys.readouterr().err
