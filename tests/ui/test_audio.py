import re
from itertools import islice
from pathlib import Path
from typing import get_args

import miniaudio
import pygame
import pytest
from pygame.mixer import Channel

import game.ui
from build_scripts.gallery.studio import catalog
from game.model.actions import TurnCard
from game.model.cards import Item
from game.model.steps import ItemKind
from game.model.voices import Cry, Voice
from game.ui.audio import audio, decoding
from game.ui.audio.effects import stereo
from game.ui.dice.simulation import Material
from game.ui.scenes.base.routes import ToTitle
from tests.table import Table, card, fight

NARRATOR = len(audio.PIECES) + 2
LONG_FIGHT = "MMMMCCCCWWWW"


def listen(player, seconds):
    """Lets the mix move on, once all that was asked for has been read from disk."""
    for _ in range(round(seconds * 10)):
        player.app.audio._device.load(Path("nothing")).result()
        player.app.audio.update(0.1, player.app.scenes.ground.music)


def music_levels():
    levels = {piece: Channel(at).get_volume() for at, piece in enumerate(audio.PIECES) if Channel(at).get_busy()}
    return {piece: level for piece, level in levels.items() if level}


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(audio.Effects, "play", lambda _, *call: played.append(call))
    return played


def test_every_sound_that_the_code_names_has_a_file():
    source = "\n".join(path.read_text("utf-8") for path in Path(game.ui.__file__).parent.rglob("*.py"))
    calls = re.findall(r"(?:audio\.play|[._]sound)\((.*)", source)
    named = {name for call in calls for name in re.findall(r'(?<!f)"([a-z_]+)"', call)}
    named |= {f"item_{kind}" for kind in get_args(ItemKind) if Item("", "", kind).is_a_thing} | {
        f"die_{kind}" for kind in get_args(Material)
    }
    named |= {f"voice_{voice}_{cry}" for voice in get_args(Voice) for cry in get_args(Cry)}
    named |= {f"link_{number}" for number in range(1, 9)}
    made = {path.stem.rpartition("_")[0] for path in (audio.FOLDER / "effects").glob("*.ogg")}
    assert named == made


@pytest.mark.slow
def test_each_loop_lasts_a_minute_and_a_half(player):
    paths = [audio.FOLDER / "ambience.ogg", *(audio.FOLDER / "music" / f"{piece}.ogg" for piece in audio.PIECES)]
    assert min(pygame.mixer.Sound(path).get_length() for path in paths) >= 90


@pytest.mark.slow
def test_a_loop_is_streamed_round_and_round_without_losing_a_sample(player):
    path = audio.FOLDER / "ambience.ogg"
    once = miniaudio.decode(path.read_bytes()).samples.tobytes()
    streamed = b"".join(stretch.get_raw() for stretch in islice(decoding.stretches(path, 44_100), 25))
    assert len(once) < len(streamed)
    assert (once * 2).startswith(streamed)


def test_a_loop_shorter_than_a_stretch_still_gives_stretches(player):
    stretch = next(decoding.stretches(audio.FOLDER / "effects" / "click_1.ogg", 44_100))
    assert stretch.get_length() >= decoding.STRETCH_SECONDS


def test_a_file_that_cannot_be_read_is_silence(player, tmp_path):
    (tmp_path / "bad.ogg").write_bytes(b"OggS and then nothing")
    for path in (tmp_path / "bad.ogg", tmp_path / "gone.ogg", audio.FOLDER / "music" / "FLUIDR3-LICENSE.txt"):
        assert (decoding.whole(path), list(decoding.stretches(path, 44_100))) == (None, [])


def test_dice_sound_from_their_impacts_and_no_two_throws_are_alike(seat_player, heard):
    player = seat_player(speed="1")
    player.join(fight(against=LONG_FIGHT, attack=1))
    throws = []
    for _ in range(2):
        heard.clear()
        player.click("roll")
        player.watch()
        throws.append([call for call in heard if call[0].startswith("die_")])
    felt, width = player.tabletop.stage.tray.felt, player.app.metrics.size[0]
    assert throws[0] != throws[1]
    assert all(len({gain for _, gain, _ in throw}) > 2 for throw in throws)
    assert all(felt.left <= across * width + 1 <= felt.right + 2 for _, _, across in throws[0] + throws[1])


def test_a_sound_on_the_left_is_louder_in_the_left_ear():
    assert stereo(0.5) == pytest.approx((1, 1))
    assert stereo(0)[0] > 2 * stereo(0)[1] > 0
    assert stereo(1) == pytest.approx(stereo(0)[::-1])


def test_a_skipped_round_does_not_play_all_its_sounds_at_once(player, heard):
    player.join(fight(against=LONG_FIGHT, attack=1, bans=["block"]))
    player.key(pygame.K_SPACE)
    assert [name for name, _, _ in heard] == ["click", "wound"]


def test_music_cross_fades_with_the_scenes(player):
    listen(player, 2)
    assert set(music_levels()) == {"title"}
    player.join(fight(against=LONG_FIGHT, attack=1))
    listen(player, 0.8)
    assert set(music_levels()) == {"title", "combat"}
    listen(player, 2)
    assert set(music_levels()) == {"combat"}
    player.join(Table(card()))
    listen(player, 2)
    assert set(music_levels()) == {"castle"}


@pytest.mark.slow
def test_music_ducks_under_the_narrator_who_is_silenced_in_one_click_and_never_holds_up_play(player):
    player.join(Table("asking_door"))
    listen(player, 2)
    full = music_levels()["castle"]
    player.click(TurnCard(0))
    listen(player, 1)
    assert Channel(NARRATOR).get_busy()
    assert player.scene.decision
    assert music_levels()["castle"] == pytest.approx(full * audio.DUCKED, abs=0.02)

    player.click("narrator")
    pygame.mixer.Channel(NARRATOR).stop()
    player.join(Table("asking_door"))
    player.click(TurnCard(0))
    listen(player, 2)
    assert (Channel(NARRATOR).get_busy(), music_levels()["castle"]) == (False, full)


@pytest.mark.slow
def test_the_boss_is_announced_read_and_its_end_is_told(player, monkeypatch):
    said = []
    monkeypatch.setattr(audio.Narrator, "say", lambda _, path: said.append(path))
    player.join(Table("castellan", health={"cook": 1, "tanner": 1}))
    while player.at != "EndingScene":
        player.key(pygame.K_SPACE)
    last = "victory" if player.view.outcome == "escaped" else "death"
    castellan = player.view.card
    assert said == [catalog().recording(castellan, passage) for passage in ("entrance", "text", last)]
    assert [path.stem for path in said] == ["castellan"] * 3


@pytest.mark.slow
def test_each_volume_has_its_own_effect(player, heard):
    player.click("Settings")
    player.click(("tab", "Sound"))
    listen(player, 2)
    music, effects = music_levels()["title"], heard[-1][1]
    player.click(("music_volume", -1))
    listen(player, 0.1)
    assert (music_levels()["title"] < music, heard[-1][1]) == (True, effects)
    player.click(("effects_volume", -1))
    assert heard[-1][1] < effects
    player.click(("narrator_volume", -1))
    listen(player, 0.2)
    assert Channel(NARRATOR).get_sound().get_volume() == pytest.approx(audio.gain(90) * audio.gain(70), abs=0.01)
    player.app.change_settings(master_volume=0)
    listen(player, 0.1)
    player.click(("tab", "Game"))
    assert (music_levels(), heard[-1][1], Channel(NARRATOR).get_sound().get_volume()) == ({}, 0, 0)


@pytest.mark.slow
def test_the_game_plays_on_when_the_device_vanishes(player):
    player.join(fight(against=LONG_FIGHT, attack=1))
    listen(player, 0.3)
    pygame.mixer.quit()
    player.send(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)
    player.key(pygame.K_SPACE, pygame.K_SPACE)
    assert player.view.fight.round == 3
    player.app.bus.publish(ToTitle())
    player.click("New game")
    player.click("Begin")
    assert player.view.card.kind == "start"


def test_sound_comes_back_when_its_device_does(player, monkeypatch):
    listen(player, 2)
    monkeypatch.setenv("SDL_AUDIODRIVER", "nosuch")
    player.send(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)
    assert set(music_levels()) == {"title"}
    player.send(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
    player.click("New game")
    assert not pygame.mixer.get_init()

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.app.step(audio.RETRY_SECONDS)
    listen(player, 2)
    assert set(music_levels()) == {"title"}


def test_a_device_that_is_first_plugged_in_after_launch_is_used(seat_player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nosuch")
    player = seat_player()
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    player.app.step(audio.RETRY_SECONDS)
    listen(player, 2)
    assert set(music_levels()) == {"title"}
