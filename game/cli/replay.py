"""`dark-castle replay`: watches a finished run again."""

import argparse
import os
from pathlib import Path

from game.cli.options import Refused, folder
from game.cli.play import window_size
from game.packs import load_catalog, sound_packs
from game.replay import NotReproduced, reenact
from game.storage import history
from game.storage.pack_shelf import PackShelf
from game.storage.settings import SPEEDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from a player's history folder")
    parser.add_argument("--pack", type=folder, metavar="DIR", action="append", default=[], help="a pack that it used")
    parser.add_argument("--size", type=window_size, metavar="1280x720", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true")
    parser.add_argument("--speed", choices=SPEEDS, help="how fast things move, for this sitting")
    parser.add_argument("--quit-at-end", action="store_true", help="close the window when the run is over")


def run(args: argparse.Namespace) -> int:
    try:
        record = history.read(args.file)
    except history.BadRecord as error:
        raise Refused(str(error)) from error
    packs = PackShelf(load_catalog(), sound_packs(args.pack))
    if args.quit_at_end:
        # Nobody is there to read a window.
        try:
            reenact(packs.for_past_run(record.setup), record)
        except NotReproduced as why:
            print(*(entry.text for entry in history.chronicle_of(record)), sep="\n")
            raise Refused(f"the rules or the cards have changed since {args.file.name}. {why}") from why

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.scenes.base.routes import ToReplay
    from game.ui.shell.launch import Launch, launch
    from game.ui.system.window import NoDisplay

    watch = ToReplay(record, args.file.stem, args.quit_at_end)
    try:
        launch(
            packs.base,
            Launch(
                then=watch,
                packs=packs,
                size=args.size,
                fullscreen=args.fullscreen,
                speed=args.speed,
                quit_at_end=args.quit_at_end,
            ),
        )
    except NoDisplay as error:
        raise Refused(str(error)) from error
    return 0
