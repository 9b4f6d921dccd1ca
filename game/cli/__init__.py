"""The `dark-castle` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from types import ModuleType

from game.cli import play, replay
from game.cli.options import Refused, add_setup_arguments, as_meant
from game.packs import BadPack
from game.rules import BadSetup
from game.storage.logs import Stopped
from game.storage.privacy import without_the_user
from game.version import VERSION
from game.words.setups import refusal


def _commands(first: str) -> Iterator[tuple[str, ModuleType, str]]:
    yield "play", play, "play in a window"
    yield "replay", replay, "watch a finished run again"
    # The title does not wait for the simulator and the checker to be imported.
    if first != "play":
        from game.cli import check, new_pack, simulate

        yield "simulate", simulate, "have a bot play many games, and report on them"
        yield "check", check, "check a card pack"
        yield "new-pack", new_pack, "write a small card pack to start from"


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="dark-castle", description="Escape the Dark Castle. With no command, opens the title screen."
    )
    parser.add_argument("--version", action="version", version=f"dark-castle {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, module, summary in _commands(argv[0]):
        command = commands.add_parser(name, help=summary, description=summary)
        if name in ("play", "simulate"):
            add_setup_arguments(command)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    unheard = _stand_in_for_the_streams()
    if isinstance(sys.stdout, TextIOWrapper):
        # A letter that the console or the pipe lacks must not cost the whole report.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    multiprocessing.freeze_support()
    args = _parse(as_meant(sys.argv[1:] if argv is None else argv) or ["play"])
    try:
        status = int(args.run(args))
        # Here, and not as Python exits, so that a full disk is told in plain words.
        sys.stdout.flush()
        return status
    except Stopped as stopped:
        return _fail(str(stopped), in_a_window=False)
    except (BadPack, BadSetup, Refused) as error:
        cause = refusal(error) if isinstance(error, BadSetup) else str(error)
        return _fail(cause, in_a_window=unheard and _is_attended(args))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Whatever was reading, such as `head`, has had enough.
        sys.stdout = None
        return 1
    except Exception as error:
        return _fail(str(Stopped(error)), in_a_window=_is_attended(args))


def _stand_in_for_the_streams() -> bool:
    """A windowed build has neither stdout nor stderr. Returns whether errors would go unread."""
    unheard = sys.stderr is None
    if unheard or sys.stdout is None:
        nowhere = Path(os.devnull).open("w", encoding="utf-8", errors="replace")  # noqa: SIM115
        sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    return unheard


def _is_attended(args: argparse.Namespace) -> bool:
    """Whether somebody is waiting for a window."""
    return args.run in (play.run, replay.run) and not (args.quit_at_end or getattr(args, "bot", None))


def _fail(message: str, *, in_a_window: bool) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        # What could not be written would be tried again as Python exits, with a traceback.
        sys.stdout = None
    print(f"dark-castle: {message}", file=sys.stderr)
    if in_a_window:
        with suppress(ImportError):
            from game.ui.shell import last_resort

            last_resort.tell(without_the_user(message))
    return 1
