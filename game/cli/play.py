"""`dark-castle play`: opens the window."""

import argparse
import gc
import re
from collections.abc import Iterator

from msgspec.structs import replace

from game.cli.options import Refused, setup_of
from game.model.catalog import Catalog
from game.model.modes import NEWEST
from game.model.state import Setup
from game.packs import load_catalog, sound_packs
from game.progress import night
from game.progress.variety import unfamiliar_seed
from game.rules import new_game
from game.storage import saves, settings
from game.storage.background_writer import BackgroundWriter
from game.storage.ledger import Ledger
from game.storage.pack_shelf import PackShelf
from game.storage.settings import SMALLEST_WINDOW, SPEEDS
from game.words.audience import NEEDS_CHAT

_LARGEST_SIDE = 8192


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[x×]\s*(\d{1,5})\s*", text.lower())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = int(found[1]), int(found[2])
    if width < SMALLEST_WINDOW[0] or height < SMALLEST_WINDOW[1] or max(width, height) > _LARGEST_SIDE:
        smallest = "x".join(map(str, SMALLEST_WINDOW))
        raise argparse.ArgumentTypeError(f"the window runs from {smallest} to {_LARGEST_SIDE}x{_LARGEST_SIDE}")
    return width, height


def add_window_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=window_size, metavar="1280x720", help="the window's size, in pixels")
    parser.add_argument("--fullscreen", action="store_true")
    parser.add_argument("--speed", choices=SPEEDS, help="how fast things move, for this sitting")
    parser.add_argument("--quit-at-end", action="store_true", help="close the window when the run is over")


class _BotNames:
    """The bots are not imported unless one is named, or help is asked for."""

    def __iter__(self) -> Iterator[str]:
        from game.bots import BOTS

        return iter(sorted(BOTS))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--continue", dest="resume", action="store_true", help="resume the latest save")
    add_window_arguments(parser)
    parser.add_argument("--bot", choices=_BotNames(), metavar="BOT", help="watch a bot play: %(choices)s")
    parser.add_argument("--overlay", action="store_true", help="write and serve the overlays for a stream")
    parser.add_argument("--hands-off", action="store_true", help="let chat play alone, run after run")


def _with_unfamiliar_seed(catalog: Catalog, setup: Setup) -> Setup:
    writer = BackgroundWriter()
    runs = Ledger.quick(writer).runs
    writer.finish()
    tier = night.tier(runs) if setup.is_night and not (setup.card or settings.read()[0].all_difficulties) else None
    return replace(setup, seed=unfamiliar_seed(catalog, setup, runs), tier=tier)


def run(args: argparse.Namespace) -> int:
    # Until the window is open. Searching what is loaded for garbage would find none, and slow the launch by a tenth.
    gc.disable()
    try:
        return _run(args)
    finally:
        gc.enable()


def _run(args: argparse.Namespace) -> int:
    packs = PackShelf(load_catalog(), sound_packs(args.pack), no_base=args.no_base)
    setup = setup_of(args, packs.catalog)
    given = (args.party, args.seed, args.players, args.chapters, args.acts, args.card, args.mode, args.difficulty)
    sets_up = args.daily or args.wings or args.edition or any(value is not None for value in given)
    if args.resume and sets_up:
        raise Refused("--continue resumes a run as it was set up, so it takes no options that set one up")
    if args.hands_off and (args.bot or settings.read()[0].chat_votes == "off"):
        raise Refused("with --bot there is nothing left for --hands-off to ask chat" if args.bot else NEEDS_CHAT)
    shelf = saves.read_all(most=1) if args.resume else None
    if shelf and not shelf.runs:
        raise Refused(" ".join(["there is no saved run to continue.", *shelf.troubles]))
    skips_menus = args.hands_off or any(value is not None for value in (args.party, args.card, args.bot))
    catalog = packs.for_new_run(setup)
    if skips_menus and args.seed is None and not (args.daily or args.bot):
        setup = _with_unfamiliar_seed(catalog, setup)
    # Dealt even if the menus come first, so that a bad option is refused before a window opens. The Packs screen's
    # switch is no such option: it can only be put right in the window.
    opening = new_game(catalog if skips_menus or args.no_base else replace(catalog, no_base=False), setup)

    from game.ui.system.window import NoDisplay, start_image_worker

    # The title's picture is read on another core, while the rest of the interface is imported.
    images = start_image_worker(for_the_title=not (shelf or skips_menus))
    from game.ui.shell.launch import launch
    from game.ui.shell.wanted import Launch

    wanted = Launch(
        start=shelf.runs[0] if shelf else opening if skips_menus else None,
        notices=shelf.troubles if shelf else [],
        choices=replace(setup, party=(), players=args.players, seed=setup.seed if args.seed or args.daily else ""),
        names_a_castle=any((args.mode, args.difficulty, args.chapters, args.acts, args.seed, args.daily, args.wings)),
        edition=args.edition or NEWEST,
        packs=packs,
        size=args.size,
        fullscreen=args.fullscreen,
        speed=args.speed,
        bot=args.bot,
        quit_at_end=args.quit_at_end,
        overlay=args.overlay,
        hands_off=args.hands_off,
        images=images,
    )
    try:
        launch(packs.base, wanted)
    except NoDisplay as error:
        raise Refused(str(error)) from error
    return 0
