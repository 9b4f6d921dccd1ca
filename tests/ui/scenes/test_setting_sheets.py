"""Settings and Streaming: no row is lost, nothing moves from under the pointer, and every vote's bar has its name."""

from pathlib import Path
from typing import get_args

import pygame
import pytest

from build_scripts.gallery.streaming import STREAMING_SHOTS
from game.storage.settings import Corner
from game.words import settings as words
from game.words.streaming import COPY_PATH
from tests.ui.test_layout import check

TEXT_SIZES = (100, 150, 200)


def open_streaming(player):
    player.click("Settings")
    player.click("Streaming")


@pytest.mark.parametrize("text", TEXT_SIZES)
@pytest.mark.parametrize("count", [6, 7, 15])
def test_every_row_of_a_long_tab_can_be_reached(seat_player, monkeypatch, text, count):
    rows = (*words.GAME, *words.SOUND, *words.SEEING)[:count]
    monkeypatch.setattr(words, "GAME", rows)
    player = seat_player(text_size=text)
    player.click("Settings")
    reached = []
    while True:
        reached += [row for row in rows if player.scene.find(row.field)]
        assert player.scene.find("Streaming")
        if not ((arrow := player.scene.find(("page", "Game", 1))) and arrow.press):
            break
        player.click(arrow.key)
    assert tuple(reached) == rows
    check(player.scene)


@pytest.mark.parametrize("text", TEXT_SIZES)
def test_clicks_in_one_place_go_through_every_corner(seat_player, text):
    player = seat_player(text_size=text)
    open_streaming(player)
    at, sheet = player.place(("camera_corner", 1)), player.scene.place_of("sheet")
    for corner in get_args(Corner)[1:]:
        player.click(at)
        assert (player.app.settings.camera_corner, player.scene.place_of("sheet")) == (corner, sheet)
        assert text > 100 or not sheet.colliderect(player.app.metrics.camera)


@pytest.mark.slow
def test_the_sheet_takes_a_new_text_size_once_the_pointer_has_left_its_arrows(player):
    player.click("Settings")
    player.click(("tab", "Seeing"))
    at, sheet = player.place(("text_size", 1)), player.scene.place_of("sheet")
    player.click(at)
    player.click(at)
    assert (player.app.settings.text_size, player.scene.place_of("sheet")) == (200, sheet)
    player.point("close")
    assert player.scene.metrics == player.app.metrics


def test_from_the_keyboard_a_new_text_size_shows_at_once(player):
    player.click("Settings")
    player.click(("tab", "Seeing"))
    player.scene.focus = "text_size"
    player.key(pygame.K_RETURN)
    assert player.scene.metrics.text_scale == 1.5


def test_each_copied_path_is_a_text_file_that_obs_can_read(seat_player, monkeypatch):
    monkeypatch.setattr("game.stream.server.OverlayServer", lambda port: None)
    player = seat_player(overlay=True)
    open_streaming(player)
    player.click(("tab", "Overlays"))
    assert "Debian’s OBS" in player.text
    paths = []
    for _ in words.TEXT_FILE.values:
        player.click(COPY_PATH)
        paths.append(Path(pygame.scrap.get_text()))
        player.app.dismiss_notice()
        player.click("text_file")
    player.app.broadcast.close()
    assert sorted(paths) == sorted(paths[0].parent.glob("*.txt"))


@pytest.mark.slow
@pytest.mark.parametrize("text", TEXT_SIZES)
@pytest.mark.parametrize("corner", ["none", "top-right", "bottom-left"])
def test_every_bar_of_a_vote_has_its_name(seat_player, text, corner):
    player = seat_player(text_size=text, camera_corner=corner)
    for shot in ("vote_option", "vote_door", "vote_who"):
        STREAMING_SHOTS[shot](player)
        written = {line.text for line, _ in player.scene.find("vote").lines}
        assert {option.label for option in player.scene.table.vote.options} <= written


@pytest.mark.slow
def test_a_hidden_seed_is_never_on_the_screen_and_is_not_lost_by_opening_its_box(seat_player):
    player = seat_player(hide_seed=True)
    for key in ("New game", "castle", "seed"):
        player.click(key)
    player.type("rosebud")
    assert ("rosebud" in player.text, "•" * 7 in player.text) == (False, True)
    for key in ("Done", "seed", "Done", "Copy code"):
        player.click(key)
        assert "rosebud" not in player.text
    assert player.scene.setup.seed == "rosebud"
