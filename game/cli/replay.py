"""`dark-castle replay`: watches a finished run again."""

import argparse
from dataclasses import replace
from pathlib import Path

from game.cli.options import Refused, folder
from game.cli.play import add_window_arguments
from game.packs import load_catalog, sound_packs
from game.storage import history
from game.storage.pack_shelf import PackShelf


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from a player's history folder")
    parser.add_argument("--pack", type=folder, metavar="DIR", action="append", default=[], help="a pack that it used")
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    # Not at the top, where every launch of the game would wait for it.
    from game.replay import NotReproduced, reenact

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

    from game.ui.scenes.base.routes import ToReplay
    from game.ui.shell.launch import launch
    from game.ui.shell.wanted import Launch
    from game.ui.system.window import NoDisplay

    watch = ToReplay(record, args.file.stem, args.quit_at_end)
    shown = Launch(size=args.size, fullscreen=args.fullscreen, speed=args.speed, quit_at_end=args.quit_at_end)
    try:
        launch(packs.base, replace(shown, then=watch, packs=packs))
    except NoDisplay as error:
        raise Refused(str(error)) from error
    return 0
