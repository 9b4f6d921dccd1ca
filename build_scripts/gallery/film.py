"""Films the real game, played by a bot, for the top of the README."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from build_scripts.gallery.studio import FOUR, Studio, moments
from game.bots import BOTS
from game.model import events as ev
from game.storage.run import Run
from game.ui.run import assembly

_OUT = Path("docs/pictures")
_STAR = "base:night_warden"
_SIZE = (896, 504)
_FRAME_MS = 67


def _before_a_good_fight() -> Run:
    """The moment before the star card is turned, in a run where it is then fought and beaten in three rounds."""
    before = None
    for run, _, transition in moments(FOUR, "sensible"):
        view = transition.state.view
        for event in (event for beat in transition.beats for event in beat.events):
            if isinstance(event, ev.CardTurned):
                before = run if view.card and view.card.id == _STAR and view.chapter > 4 else None
            elif before and event == ev.FightEnded(won=True, rounds=3):
                return before
    raise AssertionError("the games never run out")


def _image(studio: Studio) -> Image.Image:
    picture = studio.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    _OUT.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["DARK_CASTLE_HOME"] = home
        studio, run = Studio((1920, 1080)), _before_a_good_fight()
        feed = assembly.play(studio.app, run, BOTS["sensible"](run.state.setup.seed))
        frames, still = [], None
        while (
            feed.now.view.chapter == run.state.view.chapter
            or not feed.now.decision
            or feed.now.decision.kind != "who_turns"
        ):
            studio.wait(_FRAME_MS / 1000)
            # Flickering candles would make every frame differ all over, and the file several times larger.
            studio.tabletop.time = 0
            frame = _image(studio)
            frames.append(frame.resize(_SIZE, Image.Resampling.LANCZOS))
            if (
                feed.now.decision
                and studio.tabletop.stage.captions
                and feed.now.view.fight
                and not (still or studio.tabletop.stage.effects)
            ):
                still = frame
        studio.close()
    assert still is not None
    still.save(_OUT / "table.webp", quality=88)
    durations = [_FRAME_MS] * (len(frames) - 1) + [1500]
    frames[0].save(
        _OUT / "play.webp", save_all=True, append_images=frames[1:], duration=durations, quality=80, kmin=0, kmax=0
    )
    print(f"{len(frames)} frames in {_OUT}")


if __name__ == "__main__":
    main()
