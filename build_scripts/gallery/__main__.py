import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pygame

from build_scripts.gallery import strips
from build_scripts.gallery.shots import SHOTS
from build_scripts.gallery.studio import Studio
from game.cli.play import window_size
from game.storage.settings import Corner


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py gallery", description="Render scenes and sheets to PNG.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(SHOTS)}")
    parser.add_argument("--size", type=window_size, default=(1920, 1080), metavar="1920x1080")
    parser.add_argument("--text", type=int, choices=(100, 150, 200), default=100, help="text size, in percent")
    parser.add_argument("--corner", choices=get_args(Corner), default="none", help="keep it free for a camera")
    parser.add_argument("--strips", action="store_true", help="frames of an animation, a foe, or BOSS_fight")
    parser.add_argument("--frame", type=int, default=480, help="the width of each frame of a strip")
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    args = parser.parse_args()
    known = strips.names() if args.strips else list(SHOTS)
    if unknown := [name for name in args.names if name not in known]:
        parser.error(f"there is no {', '.join(unknown)}. There are: {', '.join(known)}")
    args.out.mkdir(parents=True, exist_ok=True)

    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for name in args.names or known:
        # A folder of its own, so that neither the player's saves nor another shot's show up.
        with TemporaryDirectory() as home:
            os.environ["DARK_CASTLE_HOME"] = home
            studio = Studio(args.size, text_size=args.text, camera_corner=args.corner)
            picture = strips.strip(studio, name, args.frame) if args.strips else _still(studio, name)
            studio.close()
        path = args.out / f"{'strip_' * args.strips}{name}.png"
        pygame.image.save(picture, path)
        print(path)


def _still(studio: Studio, name: str) -> pygame.Surface:
    SHOTS[name](studio)
    # Small pictures are read only once a frame has asked for them.
    studio.app.draw()
    studio.wait(1)
    picture = studio.picture()
    if camera := studio.app.metrics.camera:
        pygame.draw.rect(picture, (0, 200, 0), camera, 2)
    return picture


main()
