"""python -m build_scripts.art [NAME...] [--preview] [--sheet]"""

import argparse
import sys
import time
import traceback

from game.model.figure import AT_REST

from .catalogue import SCRATCH, Picture, find
from .outputs import write_flat, write_layers, write_preview
from .sheet import contact_sheet


def render(picture: Picture, preview: bool) -> None:
    """The flat picture comes last, since it holds the hash that marks them all as done."""
    for pose in reversed(picture.poses):
        started = time.perf_counter()
        if picture.staged and not preview:
            path = write_layers(picture, pose)
        if preview or pose == AT_REST or not picture.staged:
            path = (write_preview if preview else write_flat)(picture, pose)
        print(f"{path}  ({time.perf_counter() - started:.1f} s)")


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.art", description="Engrave the game's pictures.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="an id, a group or group/id (default: all)")
    parser.add_argument("--preview", action="store_true", help="render quickly, into build/art/preview")
    parser.add_argument("--force", action="store_true", help="render even what has not changed")
    parser.add_argument("--sheet", action="store_true", help="also make a contact sheet")
    parser.add_argument("--small", action="store_true", help="make the sheet at the smallest size played")
    parser.add_argument("--blind", action="store_true", help="make the sheet with numbers for names")
    options = parser.parse_args(argv)
    try:
        pictures = find(options.names)
    except LookupError as error:
        parser.error(str(error))
    failed = False
    for picture in pictures:
        if options.preview or options.force or not picture.is_current():
            try:
                render(picture, options.preview)
            except Exception:  # one broken scene must not hold up the others
                traceback.print_exc()
                failed = True
    if options.sheet or options.small or options.blind:
        title = (options.names or ["all"])[0].replace("/", "_")
        contact_sheet(pictures, SCRATCH / "sheets" / f"{title}.png", options.preview, options.small, not options.blind)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
