"""The last moments of a run, frame by frame, and the ways back to them."""

import json
from io import BytesIO
from threading import Event

import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery.coming_back import open_tab
from build_scripts.gallery.studio import FOUR, FRAME, PAIR, catalog, ended, moments
from game.model import events as ev
from game.storage import history
from game.storage.retrospect import retrospect
from game.ui.run import exports
from game.ui.scenes.base.routes import ToHistory
from game.ui.scenes.sheets import share
from game.ui.scenes.table.messages import ChapterWanted, Chose
from game.ui.stage.tableau import last_picture
from game.words import past_runs
from game.words.awards import awards
from game.words.remarks import remark

WON = replace(ended("escaped", PAIR), id="a")


def play_up_to(player, wanted):
    """Takes the first action that leads to such a beat."""
    run, action, transition = next(moment for moment in moments(PAIR) if any(map(wanted, moment[2].beats)))
    player.sit(run).send(Chose(action))
    return transition.beats


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("kind", [ev.FoeFell, ev.TrialEnded, ev.ChanceRolled, ev.RunEnded])
def test_no_line_is_on_the_table_twice(seat_player, kind, reduced_motion):
    player = seat_player((960, 540), speed="2", reduced_motion=reduced_motion)
    beats = play_up_to(player, lambda beat: isinstance(beat.events[0], kind))
    told, counts = {entry.text for entry in map(remark, beats) if entry}, []
    player.watch(lambda: counts.extend(map(player.text.count, told)))
    assert max(counts) == 1


@pytest.mark.slow
def test_the_sunrise_lasts_until_the_ending_however_slow_the_disk(seat_player):
    player, written = seat_player((960, 540), speed="4"), Event()
    play_up_to(player, lambda beat: beat.view.outcome == "escaped")
    stage, covered = player.scene.stage, []
    while not stage.covered:
        player.wait(FRAME)
    player.app.writer.submit(lambda: written.wait(60))
    for frame in range(200):
        if frame == 10:
            written.set()
            player.app.writer.wait()
        if player.busy:
            covered.append(stage.covered)
        player.app.scenes.update(FRAME)
    assert set(covered) == {True} and player.at == "EndingScene"


def test_each_size_of_party_has_its_own_escape():
    view = ended("escaped", FOUR).state.view
    pictures = [last_picture(replace(view, prisoners=view.prisoners[:size])) for size in (2, 3, 4)]
    assert [picture.path.stem for picture in pictures] == ["escape_2", "escape_3", "escape_4"]
    assert len({picture.path.read_bytes() for picture in pictures}) == 3


def watch_to_the_end(player):
    player.scene.send(ChapterWanted(WON.state.view.chapter))
    for _ in range(200):
        if player.at != "EndingScene":
            player.wait(0.5)
    player.step()


@pytest.mark.slow
@pytest.mark.parametrize("finish", [lambda p: p.click("Leave"), lambda p: p.key(pygame.K_ESCAPE), watch_to_the_end])
def test_watching_from_the_ending_comes_back_to_it_whole(seat_player, finish):
    player = seat_player(keepsakes=True)
    player.sit(WON)
    ending = player.scene
    player.click("Watch")
    assert player.at == "WatchedCastle"
    finish(player)
    assert player.scene is ending and ending.find("Share") and ending.find(("tab", "Earned"))


@pytest.mark.slow
def test_watching_from_history_comes_back_to_history_and_leaves_no_keepsake(seat_player):
    player = seat_player(keepsakes=True)
    history.write(WON)
    for target in ("History", ("run", "a"), "Watch"):
        player.click(target)
    watch_to_the_end(player)
    player.key(pygame.K_ESCAPE)
    assert player.scene.focused.key == ("run", "a") and not share.folder().exists()


def test_history_has_every_leaf_of_the_ending(player):
    def leaves():
        for tab in ("Awards", "Health", "Luck", "Fates", "Earned"):
            open_tab(player, tab)
            shown = [w for w in player.scene.widgets if isinstance(w.key, tuple)]
            yield [(w.key, w.tip) for w in shown if w.key[0] in ("party", "stop", "earned")][:2]

    player.sit(WON)
    at_the_ending = list(leaves())
    history.write(replace(WON, id="later"))
    player.app.bus.publish(ToHistory())
    player.click(("run", "a"))
    for award in awards(WON.state.view, WON.deeds, WON.journey):
        assert award.title in player.text and award.evidence in player.text
    assert list(leaves()) == at_the_ending and all(at_the_ending)


def test_a_run_whose_pack_is_gone_keeps_its_awards():
    record = history.record_of(WON)
    past = retrospect(catalog(), replace(record, setup=replace(record.setup, party=("gone:baker", "gone:fool"))))
    assert [prisoner.trade.title for prisoner in past.view.prisoners] == ["Baker", "Fool"]
    assert awards(past.view, past.deeds, past.journey) == awards(WON.state.view, WON.deeds, WON.journey)


@pytest.mark.parametrize("change", [{"max_health": []}, {"max_health": [0, 0]}, {"journey": {}}, {"chapter": 3}])
def test_a_file_without_sound_figures_says_so_and_still_opens(player, change):
    history.write(WON)
    path = history.path_of("a")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change), "utf-8")
    player.click("History")
    player.click(("run", "a"))
    assert past_runs.NO_FIGURES in player.text and player.scene.find("Watch")


@pytest.mark.slow
def test_a_keepsake_leaves_no_buffer_open(seat_player, monkeypatch):
    buffers = []
    monkeypatch.setattr(exports, "BytesIO", lambda: buffers.append(BytesIO()) or buffers[-1])
    player = seat_player(keepsakes=True)
    player.sit(WON)
    player.step()
    assert [buffer.closed for buffer in buffers] == [True]
    assert pygame.image.load(share.folder() / "a.png").size == (1920, 1080)


@pytest.mark.slow
def test_keepsakes_that_were_not_saved_do_not_claim_to_be(seat_player):
    player = seat_player(keepsakes=True)
    player.step()
    share.folder().touch()
    player.sit(WON)
    player.step()
    player.key(pygame.K_TAB)
    player.click("Share")
    assert "could not be saved" in player.text
