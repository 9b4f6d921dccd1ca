"""Faults of particular screens and systems, as far as they can be shown without them."""

import os
import ssl
import sys

import pygame
import pytest

from game.storage.settings import Settings
from game.stream.chat import Chat
from game.ui.system import desktop as desktops
from game.ui.system.window import bare_window, open_window, rearrange
from tests.ui.virtual_pad import sdl
from tests.window.desktop import eventually


@pytest.mark.parametrize("desktop", [(1024, 600), (1280, 720), (1366, 768), (1440, 900), (1080, 1920)])
def test_the_window_fits_a_small_desktop(monkeypatch, desktop):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    window = open_window(Settings())
    size = window.size
    window.destroy()
    assert size[0] < desktop[0] and size[1] < desktop[1]


class Dense:
    """A window with two pixels to each of the pointer's."""

    def __init__(self, window):
        self._window = window
        self.size = window.size[0] // 2, window.size[1] // 2

    def __getattr__(self, name):
        return getattr(self._window, name)


def test_on_a_dense_screen_the_layout_takes_every_pixel_and_clicks_find_their_mark(player):
    player.app.window = Dense(player.app.window)
    across, down = player.place("New game")
    player.click((across // 2, down // 2))
    assert (player.at, player.app.metrics.size) == ("CharacterSelectScene", (1280, 720))


class Retina:
    """A window that is sized in points, with two pixels to each."""

    def __init__(self, title, size, position, **_):
        self.size, self.minimum_size = size, (0, 0)

    def get_surface(self):
        return pygame.Surface([2 * max(sides) for sides in zip(self.size, self.minimum_size, strict=True)], 0, 8)

    def restore(self):
        pass


@pytest.fixture
def laptop(monkeypatch):
    """A desktop of 1440 by 900 points."""
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1440, 900)])
    monkeypatch.setattr(desktops, "unseen", lambda: False)


@pytest.mark.parametrize("pixels", [(1280, 720), (1920, 1080), (2560, 1440)])
def test_an_exact_size_is_in_pixels_however_it_is_asked_for(laptop, monkeypatch, pixels):
    monkeypatch.setattr(pygame, "Window", Retina)
    exact = Settings(window_size="{}x{}".format(*pixels))
    rearrange(changed := bare_window(), Settings(), exact)
    assert {window.get_surface().size for window in (bare_window(size=pixels), bare_window(exact), changed)} == {pixels}


def test_a_size_that_the_screen_cannot_hold_gives_way_and_says_so(laptop, seat_player):
    player = seat_player((2560, 1440))
    assert player.app.notice.text == "2560 × 1440 does not fit on this screen, so the window is 1232 × 693."
    player.app.dismiss_notice()
    player.app.change_settings(window_size="1280x720")
    assert (player.app.window.size, player.app.notice) == ((1280, 720), None)
    player.app.change_settings(window_size="1920x1080")
    assert player.app.window.size == (1232, 693) and "1920 × 1080" in player.app.notice.text


def test_a_pad_is_heard_without_the_focus_but_not_while_the_window_is_minimised(player):
    assert sdl().SDL_GetHintBoolean(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", 0)
    pad = player.plug_in()
    player.send(pygame.WINDOWMINIMIZED)
    pad.tap("A")
    assert player.at == "TitleScene"
    player.send(pygame.WINDOWRESTORED)
    pad.tap("A")
    assert player.at == "CharacterSelectScene"


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")
@pytest.mark.parametrize("theirs", [{}, {"LD_LIBRARY_PATH_ORIG": "/opt/theirs"}])
def test_the_file_manager_gets_the_players_libraries_and_not_the_builds(laptop, monkeypatch, tmp_path, theirs):
    opener, told = tmp_path / "xdg-open", tmp_path / "told"
    opener.write_text(
        '#!/bin/sh\necho "${LD_LIBRARY_PATH-unset} ${SDL_VIDEO_X11_WMCLASS-unset}" > "$1/told"\n', encoding="utf-8"
    )
    opener.chmod(0o755)
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path), "LD_LIBRARY_PATH": "/game/_internal", **theirs})
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    desktops.set_environment()
    assert desktops.show_folder(tmp_path)
    seen = eventually(lambda: told.exists() and told.read_text("utf-8").split(), "the file manager")
    assert seen == [theirs.get("LD_LIBRARY_PATH_ORIG", "unset"), "unset"]


def test_sdl_is_told_to_pass_on_the_click_that_gives_the_focus(monkeypatch):
    monkeypatch.delenv("SDL_MOUSE_FOCUS_CLICKTHROUGH", raising=False)
    open_window(Settings()).destroy()
    assert sdl().SDL_GetHintBoolean(b"SDL_MOUSE_FOCUS_CLICKTHROUGH", 0)


def test_chat_has_certificates_where_the_system_has_none(monkeypatch):
    bare = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    monkeypatch.setattr(ssl, "create_default_context", lambda: bare)
    chat = Chat("castle")
    chat.stop()
    # The tests' server is no address, so it stops short of connecting.
    with pytest.raises(ValueError, match="nowhere"):
        chat._connect()
    assert bare.cert_store_stats()["x509_ca"] > 50
