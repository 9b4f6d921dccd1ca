import json
import os
import shutil
import socket
import subprocess
import threading
from http.client import HTTPConnection
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery.shots import SHOTS
from build_scripts.gallery.studio import ended, run_of
from game.model.actions import PickOption, TurnCard
from game.playthrough import renamed
from game.storage.privacy import without_the_user
from game.stream.files import OverlayFiles
from game.stream.timestamps import Timestamps
from game.ui.paint.layout import Metrics
from game.ui.run.exports import make_keepsakes
from game.words.codes import castle_code
from tests.night import carving, duel
from tests.stream.test_votes import FORK
from tests.table import Table, card
from tests.ui.test_layout import faults
from tests.window.desktop import eventually

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def fetch(port, path="/state.json", method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=90)
    connection.request(method, path, headers=headers)
    reply = connection.getresponse()
    return reply.status, reply.read()


def holds(path, text):
    eventually(lambda: path.exists() and path.read_text(encoding="utf-8") == text, f"{text!r} in {path.name}")


def test_nothing_is_written_served_or_connected_until_it_is_turned_on(player, home):
    player.join(Table(card(FORK)))
    assert not (home / "overlay").exists()
    assert (player.app.broadcast.voters, player.app.broadcast.overlay_status) == (None, "Overlays are off.")
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("overlay")]


def test_the_files_tell_of_a_wound_only_once_the_screen_has(seat_player, home, port):
    player = seat_player(overlay=True, overlay_port=port, speed="1")
    player.sit(renamed(run_of(Table(card({"do": "hurt", "amount": 5}, FORK)).state), 0, "Ζωή"))
    player.step()
    player.click(TurnCard(0))
    assert player.run.state.view.prisoners[0].health == 13
    assert json.loads(fetch(port)[1])["prisoners"][0]["health"] == 18
    holds(home / "overlay" / "health.txt", "Ζωή 18/18\nTanner 18/18")
    player.watch()
    player.step()
    holds(home / "overlay" / "health.txt", "Ζωή 13/18\nTanner 18/18")
    holds(home / "overlay" / "card.txt", "The Test")
    holds(home / "overlay" / "chapter.txt", "Chapter 1 of 1")
    holds(home / "overlay" / "state.json", fetch(port)[1].decode())


@pytest.mark.slow
def test_the_days_tally_follows_deaths_and_undo_and_outlasts_a_restart(seat_player, home, port):
    player = seat_player(overlay=True, overlay_port=port)
    player.join(Table(card(FORK), health={"cook": 2}).turn())
    for key, died in ((PickOption(2), 1), ("Undo", 0), (PickOption(2), 1)):
        player.click(key)
        player.step(40)
        holds(home / "overlay" / "tally.txt", f"Today: 0 escaped, {died} died")
    player.app.change_settings(overlay=False)
    seat_player(overlay=True, overlay_port=port).step()
    assert json.loads(fetch(port)[1])["today"] == {"escaped": 0, "died": 1}


def test_the_foe_its_intent_items_carvings_and_route_are_told_beside_what_was_released(seat_player, home, port):
    player, keen = seat_player(overlay=True, overlay_port=port), carving(title="Keen")
    kit = {"carrying": {"tanner": ["bodkin"]}, "carved": {"cook M": keen}}
    player.join(duel(against="Mhide C", intents="sweep 3, hunt 5", **kit))
    for name, text in {
        "foe": "The Test: 3 hits left",
        "intent": "Sweep: 3 at everyone.\nNext, Hunt: 5 at the weakest.",
        "items": "Tanner: Bodkin",
        "carvings": "Cook: Keen",
    }.items():
        holds(home / "overlay" / f"{name}.txt", text)
    state = json.loads(fetch(port)[1])
    assert state["foe"]["dice"][0] == {"trait": "might", "hits_left": 2, "power": "Hide"}
    released = ["format", "playing", "heading", "chapter", "chapters", "card", "prisoners", "outcome", "today", "vote"]
    assert (list(state)[: len(released)], state["format"]) == (released, 1)


def test_the_route_names_a_card_only_once_the_screen_has(seat_player, home, port):
    player = seat_player(overlay=True, overlay_port=port, speed="1")
    player.join(Table(card(FORK)))
    player.click(TurnCard(0))
    assert json.loads(fetch(port)[1])["route"] == []
    player.watch()
    player.step()
    holds(home / "overlay" / "route.txt", "The Test")


def test_a_reader_never_sees_half_a_file(home):
    files, path, seen = OverlayFiles(), home / "overlay" / "card.txt", set()
    versions = [letter * 200_000 for letter in (b"a", b"b")]
    files.show({"card.txt": versions[0]})
    eventually(path.exists, "the file")
    for at in range(400):
        files.show({"card.txt": versions[at % 2]})
        seen.add(path.read_bytes())
    files.stop()
    assert seen <= set(versions)
    assert path.read_bytes() == versions[1]


def test_a_file_that_could_not_be_written_is_reported_and_tried_again(home):
    (blocked := home / "overlay" / "card.txt").mkdir(parents=True)
    files = OverlayFiles()
    files.show({"card.txt": b"The Well"})
    assert eventually(lambda: files.trouble, "the trouble").startswith("overlay/card.txt cannot be written")
    blocked.rmdir()
    holds(blocked, "The Well")
    files.stop()


def test_the_page_is_read_only_and_answers_to_loopbacks_names_alone(seat_player, port):
    seat_player(overlay=True, overlay_port=port)
    for path in ("/", "/?show=health", "/overlay.js", "/overlay.css", "/fonts/title.ttf", "/fonts/text.ttf"):
        assert fetch(port, path, Host=f"localhost:{port}")[0] == 200
    for host in ("example.com", f"example.com:{port}", f"localhost.example.com:{port}", ""):
        assert fetch(port, Host=host) == (403, b"Forbidden")
    assert [fetch(port, path)[0] for path in ("/../settings.toml", "/fonts/", "/index.html")] == [404] * 3
    assert [fetch(port, method=method)[0] for method in ("POST", "PUT", "DELETE")] == [405] * 3


def test_a_taken_port_is_said_plainly_and_the_files_still_work(seat_player, home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        player = seat_player(overlay=True, overlay_port=port)
    assert f"Port {port} is taken by another program" in player.app.notice.text
    player.step()
    holds(home / "overlay" / "tally.txt", "Today: 0 escaped, 0 died")


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium")
def test_in_chromium_the_page_is_transparent_and_a_name_stays_text(seat_player, port, tmp_path):
    player = seat_player(overlay=True, overlay_port=port, chat_votes="rehearsal", vote_on_turns=True)
    run = renamed(run_of(Table(card(FORK), health={"cook": 7}).state), 0, "<script>")
    player.sit(renamed(run, 1, "<img src=x>"))
    player.step(3)
    quiet = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
    command = [CHROMIUM, "--headless", *quiet.split(), "--disable-sync", f"--user-data-dir={tmp_path / 'profile'}"]
    command += ["--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1", "--no-proxy-server"]
    command += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command += ["--virtual-time-budget=2000", "--window-size=600,900", "--default-background-color=00000000"]

    def visit(how):
        done = subprocess.run(
            [*command, how, f"http://127.0.0.1:{port}/"], capture_output=True, check=True, timeout=180
        )
        return done.stdout.decode()

    page = visit("--dump-dom")
    for shown in ('class="name">&lt;script&gt;<', 'class="label">&lt;img src=x&gt;<', ">7/18<", "Who turns the card?"):
        assert shown in page
    assert (page.count("<script"), page.count("<img")) == (1, 0)
    visit(f"--screenshot={tmp_path / 'page.png'}")
    picture = pygame.image.load(tmp_path / "page.png")
    assert (picture.get_at((300, 890)).a, picture.get_at((40, 40)).a > 200) == (0, True)


@pytest.mark.slow
def test_a_hidden_seed_is_on_no_screen(seat_player):
    def showing(hide_seed):
        player, found = seat_player(hide_seed=hide_seed), set()
        for name, shot in SHOTS.items():
            if any(word in name for word in ("pause", "died", "escaped", "castle_choice", "history", "run_sheet")):
                shot(player)
                found |= {name} if "seed-" in player.text or "ashen-crow" in player.text else set()
        return found

    assert showing(False) >= {"pause", "died", "castle_choice"}
    assert showing(True) == set()


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("cannot read /srv/people/lovelace/packs/a.zip", "cannot read ~/packs/a.zip"),
        ("cannot read /home/bob/packs/a.zip", "cannot read /home/<user>/packs/a.zip"),
        ("in 'C:\\Users\\Ada King\\AppData\\x'", "in 'C:\\Users\\<user>\\AppData\\x'"),
        ("/mnt/c/Users/Bob King/x", "/mnt/c/Users/<user>/x"),
        ("/Users/ada", "/Users/<user>"),
        ("/srv/people/lovelace/game and /media/ada/stick", "~/game and /media/<user>/stick"),
        ("/tmp/game/home/logs/error.txt", "/tmp/game/home/logs/error.txt"),
        ("/srv/people/lovelace/home/logs/error.txt", "~/home/logs/error.txt"),
        ("/backup/home/ada/x", "/backup/home/<user>/x"),
        ("/srv/people/lovelace-games/x", "/srv/people/lovelace-games/x"),
        ("Ada loses 2. saves/a.json", "Ada loses 2. saves/a.json"),
    ],
)
def test_no_path_shows_the_users_name_or_names_another_place(monkeypatch, text, shown):
    monkeypatch.setenv("HOME", "/srv/people/lovelace")
    monkeypatch.setenv("LOGNAME", "ada")
    assert without_the_user(text) == shown


def test_a_notice_loses_the_users_name(player):
    player.app.notify("Trouble", "/home/ada/x")
    assert player.app.notice.text == "/home/<user>/x"


@pytest.mark.slow
def test_keepsakes_are_saved_at_the_ending_and_fit_the_longest_names(seat_player, home):
    player, run = seat_player(keepsakes=True), ended("escaped")
    for seat in range(4):
        run = renamed(run, seat, "W" * 16)
    player.sit(run)
    player.step()
    player.click("Share")
    player.click("Copy timestamps")
    assert pygame.image.load(home / "keepsakes" / f"{run.id}.png").size == (1920, 1080)
    assert pygame.scrap.get_text() == (home / "keepsakes" / f"{run.id}.txt").read_text(encoding="utf-8")
    kept = make_keepsakes(player.app, run)
    assert not list(faults(SimpleNamespace(widgets=kept.widgets, metrics=Metrics((1920, 1080)))))
    assert castle_code(run.state.setup) in " ".join(line.text for line, _ in kept.widgets[0].lines)


@pytest.mark.parametrize(
    ("zero", "expected"),
    [
        (None, ["0:00 The cell: A", "1:05 Chapter 1 of 15: B / Chapter 2 of 15: C", "1:01:40 Chapter 3 of 15: D"]),
        (40, ["0:00 Before the castle", "1:00 The cell: A"]),
        (180, ["0:00 Chapter 2 of 15: C", "1:00:20 Chapter 3 of 15: D"]),
    ],
)
def test_timestamps_start_at_zero_and_none_is_too_short_for_youtube(zero, expected):
    stamps, view = Timestamps(), replace(Table(card()).view, chapters=15)
    if zero:
        stamps.start_at(zero)
    for chapter, (title, now) in enumerate(zip("ABCD", (100, 165, 170, 3800), strict=True)):
        for later in (0, 1):
            stamps.note("run", replace(view, chapter=chapter, card=replace(card(), title=title)), now + later)
    assert stamps.text().splitlines()[: len(expected)] == expected
