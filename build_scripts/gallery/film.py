"""Films the real game, played by a bot, for the top of the README."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from build_scripts.gallery import night
from build_scripts.gallery.shots import SHOTS
from build_scripts.gallery.studio import FOUR, Studio, moments
from game.model import events as ev
from game.model.actions import Action
from game.model.modes import NEWEST
from game.storage.run import Run
from game.ui.scenes.table.messages import Chose

_OUT = Path("docs/pictures")
_STAR = "base:night_warden"
_SIZE = (800, 450)
_FRAME_MS = 83


def _a_good_fight() -> tuple[Run, list[Action]]:
    """The moment before the star card is turned, and what is then done to beat it in three rounds."""
    before, actions = None, list[Action]()
    for run, action, transition in moments(FOUR, "casual", edition=NEWEST):
        view = transition.state.view
        actions.append(action)
        for event in (event for beat in transition.beats for event in beat.events):
            if isinstance(event, ev.CardTurned):
                before = run if view.card and view.card.id == _STAR and view.chapter > 4 else None
                actions = [action]
            elif before and event == ev.FightEnded(won=True, rounds=3):
                return before, actions
    raise AssertionError("the games never run out")


def _image(studio: Studio) -> Image.Image:
    picture = studio.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    _OUT.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["DARK_CASTLE_HOME"] = home
        studio, (run, actions) = Studio((1920, 1080), item_stops="helpful"), _a_good_fight()
        feed, frames = studio.sit(run), []
        studio.wait(0.5)
        for action in actions:
            # What decides nothing is played without asking.
            if not (feed.now.decision and action in feed.now.decision.actions):
                continue
            feed.send(Chose(action))
            pause = 0.8
            while pause > 0:
                studio.wait(_FRAME_MS / 1000)
                pause -= 0 if feed.now.playing else _FRAME_MS / 1000
                frames.append(_image(studio).resize(_SIZE, Image.Resampling.LANCZOS))
        SHOTS["boss_phase"](studio)
        studio.wait(1)
        still = _image(studio)
        night.SHOTS["night_orders"](studio)
        studio.wait(1)
        _image(studio).save(_OUT / "orders.webp", quality=88)
        studio.close()
    still.save(_OUT / "table.webp", quality=88)
    durations = [_FRAME_MS] * (len(frames) - 1) + [1500]
    frames[0].save(
        _OUT / "play.webp", save_all=True, append_images=frames[1:], duration=durations, quality=62, kmin=0, kmax=0
    )
    print(f"{len(frames)} frames in {_OUT}")


if __name__ == "__main__":
    main()
