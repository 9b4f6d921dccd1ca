import json

import pytest

from game.cli import main
from tests.packs.folders import SMALLEST, write
from tests.rules import plain_fight


@pytest.fixture
def simulated(capsys):
    def run(*words):
        status = main(["simulate", "--seed", "test", *map(str, words)])
        return status, *capsys.readouterr()

    return run


@pytest.mark.slow
def test_json_is_one_object_with_the_promised_keys(simulated):
    status, out, err = simulated("--games", 10, "--json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert (report["games"], report["bot"], report["party"]) == (10, "sensible", ["cook", "tanner"])
    assert {"win_rate", "boss_share_of_losses", "stops_per_game"} <= set(report)
    assert "mean_rounds" not in report


@pytest.mark.slow
def test_the_same_seed_prints_the_same_report(simulated):
    words = "--games", 30, "--bot", "random"
    assert simulated(*words) == simulated(*words) != simulated(*words, "--seed", "another")


def test_the_report_tells_of_wins_endings_cards_and_options(simulated):
    _, out, _ = simulated("--games", 40, "--bot", "plain")
    for expected in ("95% confidence", "Where runs end", "chapter 15", "The Bell", "100%  Rush him"):
        assert expected in out


@pytest.mark.slow
def test_one_card_from_a_pack_converges_on_the_exact_figures(simulated, tmp_path):
    pack = write(tmp_path, SMALLEST)
    _, out, _ = simulated("--pack", pack, "--card", "cellar:rats", "--bot", "plain", "--games", 600, "--json")
    report = json.loads(out)
    rounds, loss = plain_fight.means(("cook", "tanner"), "MW")
    assert report["mean_rounds"] == pytest.approx(rounds, abs=0.3)
    assert report["mean_hp_lost"] == pytest.approx(loss, abs=0.25)


def test_a_card_with_no_fight_still_reports_its_rounds(simulated):
    _, out, _ = simulated("--card", "base:alembic", "--games", 5, "--json")
    assert json.loads(out)["mean_rounds"] == 0


def test_progress_is_shown_on_a_terminal_and_then_wiped(simulated, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    _, _, err = simulated("--games", 60, "--bot", "plain")
    *shown, last, _ = err.split("\r")
    assert "25 of 60 games" in shown[0]
    assert last.isspace()


@pytest.mark.parametrize("words", [("--games", "0"), ("--games", "many"), ("--bot", "clever")])
def test_a_bad_option_is_refused(simulated, capsys, words):
    with pytest.raises(SystemExit) as refusal:
        simulated(*words)
    assert refusal.value.code == 2
    assert words[1] in capsys.readouterr().err


def test_a_bad_setup_is_refused_before_any_process_starts(simulated):
    status, out, err = simulated("--party", "cook,tannre")
    assert (status, out) == (1, "")
    assert "Did you mean 'tanner'?" in err


def test_a_castle_code_sets_the_mode_and_difficulty_and_refuses_to_be_contradicted(simulated):
    words = "--games", 2, "--bot", "plain", "--seed", "ashen-crow-4821-omens-dread-3"
    assert "Mode: Omens   Difficulty: Dread 3" in simulated(*words)[1]
    status, _, err = simulated(*words, "--mode", "classic")
    assert status and "that castle code sets --mode to omens" in err
