import json

import pygame
import pytest

from game.model.actions import TurnCard
from game.storage import saves, settings
from tests.table import fight


def begin(player):
    player.click("New game")
    player.click("Begin")


@pytest.mark.slow
def test_a_newcomer_is_at_the_first_card_in_two_clicks(player):
    assert player.scene.find("Continue").press is None
    begin(player)
    assert (player.at, player.view.card.kind) == ("CastleScene", "start")
    assert (len(player.view.prisoners), player.run.state.setup.players) == (2, 1)


@pytest.mark.slow
def test_players_prisoners_names_and_seed_reach_the_run(player):
    player.click("New game")
    player.click(("players", 3))
    for trade in list(player.scene.party):
        player.click(trade.id)
    assert "Choose three more prisoners" in player.text
    assert player.scene.find("Begin").press is None
    for trade in ("tanner", "cook", "smith"):
        player.click(f"base:{trade}")
    player.click(("field", 0))
    player.type("Zoë Rz")
    player.key(pygame.K_BACKSPACE, pygame.K_SPACE, pygame.K_RETURN)
    player.click(("field", 1))
    player.type("Борис")
    player.click("Done")
    player.click("castle")
    player.click("seed")
    player.type("wet tuesday")
    player.click("Done")
    player.click("close")
    player.click("Begin")
    player.click("Begin")
    setup = player.run.state.setup
    assert setup.party == ("base:tanner", "base:cook", "base:smith")
    assert (setup.names, setup.seed, setup.players) == (("Zoë R", "Борис", ""), "wet tuesday", 3)


def test_a_weak_party_is_warned_of_and_the_suggested_one_is_not(player):
    player.click("New game")
    for trade in list(player.scene.party):
        player.click(trade.id)
    player.click("base:cook")
    player.click("base:miller")
    assert "weak in \ue002 Wisdom" in player.text
    for players in (2, 3, 4):
        player.click(("players", players))
        player.click("Suggest")
        assert len(player.scene.party) == players
        assert "well-mixed" in player.text


@pytest.mark.slow
@pytest.mark.parametrize("name", ["\u200b", "a\0b", "\u0301", "\ue000{name}", "W" * 500, "漢字😀"])
def test_an_odd_name_neither_crashes_nor_overflows(player, name):
    player.click("New game")
    player.click(("field", 0))
    player.type(name)
    player.click("Done")
    player.click("Begin")
    player.click("leave")
    player.click(TurnCard(0))
    player.key(pygame.K_c)
    assert player.at == "ChronicleSheet"
    player.key(pygame.K_c)
    panel = player.scene.find(("seat", 0))
    assert all(panel.rect.contains(place) for _, place in panel.lines)


@pytest.mark.slow
def test_each_run_has_its_own_save_and_continue_offers_them_all(player):
    ids = []
    for _ in range(2):
        begin(player)
        ids.append(player.run.id)
        player.click("Menu")
        player.click("Title screen")
    player.click("Continue")
    player.click(ids[0])
    assert player.run.id == ids[0]
    assert len(saves.read_all().runs) == 2


@pytest.mark.slow
def test_abandoning_asks_first_and_then_deletes_the_save(player):
    begin(player)
    player.key(pygame.K_ESCAPE)
    player.click("Abandon the run")
    player.key(pygame.K_SPACE)
    assert (player.at, len(saves.read_all().runs)) == ("PauseSheet", 1)
    player.click("Abandon the run")
    player.click("Abandon")
    assert (player.at, saves.read_all().runs) == ("TitleScene", [])


@pytest.mark.slow
def test_settings_apply_at_once_and_are_remembered(player):
    player.click("Settings")
    player.click("Streaming")
    player.click("camera_corner")
    player.click("close")
    player.click(("tab", "Seeing"))
    player.click(("text_size", 1))
    player.click(("text_size", 1))
    assert (player.app.metrics.text_scale, player.app.metrics.corner) == (2, "top-left")
    player.app.writer.wait()
    assert (settings.read()[0].text_size, settings.read()[0].camera_corner) == (200, "top-left")


@pytest.mark.parametrize(("key", "sheet"), [("r", "RuleBookSheet"), ("c", "ChronicleSheet"), ("\x1b", "PauseSheet")])
def test_sheets_open_over_a_fight_and_close_again(player, key, sheet):
    player.join(fight(against="MW", attack=2))
    player.key(ord(key))
    assert player.at == sheet
    player.click("close")
    assert player.at == "CombatScene"


def finish(player):
    for _ in range(600):
        if player.at == "EndingScene":
            return
        player.key(pygame.K_SPACE)
    raise AssertionError("Space alone did not finish the run")


@pytest.mark.slow
def test_space_alone_plays_from_the_title_to_the_ending_and_into_history(player, home):
    finish(player)
    player.app.writer.wait()
    (record,) = (json.loads(path.read_bytes()) for path in (home / "history").iterdir())
    assert (record["seed"], record["outcome"]) == (player.run.state.setup.seed, player.view.outcome)
    assert record["chronicle"] == [entry.text for entry in player.run.chronicle]
    assert saves.read_all().runs == []


@pytest.mark.slow
def test_the_ending_offers_again_same_castle_and_change_party(player):
    begin(player)
    first = player.run.state
    finish(player)
    player.click("Same castle")
    assert player.run.state == first
    finish(player)
    player.click("Again")
    assert player.run.state.setup.party == first.setup.party
    assert player.run.state.setup.seed != first.setup.seed
    finish(player)
    player.click("New party")
    assert tuple(trade.id for trade in player.scene.party) == first.setup.party


@pytest.mark.slow
def test_one_space_too_many_does_not_sweep_the_ending_away(player):
    finish(player)
    player.key(pygame.K_SPACE)
    assert player.at == "EndingScene"
    player.wait(7)
    player.key(pygame.K_SPACE)
    assert player.at == "CastleScene"
