"""What the commands share: the options that set up a run, and forgiveness for how they are typed."""

import argparse
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.model.cards import short_id
from game.model.catalog import Catalog
from game.model.modes import EDITIONS, MODES, NEWEST, Difficulty, Mode, read_difficulty, read_mode
from game.model.night import ACTS
from game.model.state import CLASSIC_CHAPTERS, MOST_CHAPTERS, Setup
from game.packs import files
from game.words.codes import daily, today, with_seed
from game.words.names import listing
from game.words.seeds import fresh_seed

_SUGGESTED = ("cook", "tanner", "tailor", "smith")
# What a castle code or the daily castle may settle.
_CARRIED = ("mode", "difficulty", "chapters", "acts", "card", "edition", "wings")
_WRAPPING = " \t\N{NO-BREAK SPACE}\"'“”‘’"


class Refused(Exception):
    """A command cannot do as asked. The message says why."""


def as_meant(words: Sequence[str]) -> list[str]:
    """Forgives capitals, a word processor's dashes, and `--party cook, tanner` without quotes."""
    meant: list[str] = []
    for word in words:
        if option := re.fullmatch(r"(?:--|[–—]-?)([A-Za-z][A-Za-z-]*)(=.*)?", word):
            meant.append(f"--{option[1].lower()}{option[2] or ''}")
        elif meant[-2:-1] == ["--party"] and not word.startswith("-"):
            meant[-1] += f" {word}"
        else:
            meant.append(word.strip().lower() if meant[-1:] in ([], ["--bot"], ["--speed"]) else word)
    return meant


def folder(text: str) -> Path:
    """Windows leaves ~ alone, and a quote at the end of "a folder\\"."""
    path = Path(text if os.path.lexists(text) else text.strip(_WRAPPING))
    with suppress(RuntimeError):
        return path.expanduser()
    return path


def _card(text: str) -> str:
    return ":".join(part.strip(_WRAPPING) for part in files.plain(text).split(":")).removesuffix(".toml")


def _party(text: str, catalog: Catalog) -> tuple[str, ...]:
    """By id or by title, and with commas, spaces or "and" between them."""
    trades = catalog.whole().prisoners[::-1]
    ids = {trade.title.lower(): trade.id for trade in trades}
    ids |= {name: trade.id for trade in trades for name in (trade.id, short_id(trade.id))}
    party: list[str] = []
    for part in re.split(r"[,;+&，]", files.plain(text)):
        words = [word.strip(_WRAPPING) for word in part.split()]
        names = [" ".join(words)] if " ".join(words) in ids else [w for w in words if w not in ("", "the", "and")]
        party += [ids.get(name, name).removeprefix("base:") for name in names]
    return tuple(party)


def _wings(text: str) -> list[str]:
    return [name.strip(_WRAPPING) for name in re.split(r"[,;+\s]+", files.plain(text).strip(_WRAPPING + ","))]


def _mode(text: str) -> Mode:
    if mode := read_mode(text):
        return mode
    raise argparse.ArgumentTypeError(f"must be {listing(MODES, 'or')}, not {text!r}")


def _difficulty(text: str) -> Difficulty:
    if difficulty := read_difficulty(text):
        return difficulty
    raise argparse.ArgumentTypeError(f"must be merciful, classic, or dread-1 to dread-10, not {text!r}")


def add_setup_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("setting up a run")
    group.add_argument("--party", metavar="A,B", help="2 to 4 of abbot, cook, miller, smith, tailor and tanner")
    castle = group.add_mutually_exclusive_group()
    castle.add_argument("--seed", metavar="TEXT", help="a castle code, or any text as a seed (default: a fresh one)")
    castle.add_argument("--daily", action="store_true", help="today's castle, the same for everyone")
    group.add_argument("--mode", type=_mode, metavar="|".join(MODES), help="default: classic")
    group.add_argument(
        "--difficulty", type=_difficulty, metavar="NAME", help="merciful, classic or dread-1 to dread-10"
    )
    group.add_argument("--edition", type=int, choices=EDITIONS, help=f"of the base game's cards (default: {NEWEST})")
    group.add_argument("--players", type=int, choices=range(1, 5), help="default: one for each prisoner")
    group.add_argument("--chapters", type=int, metavar=f"1..{MOST_CHAPTERS}", help=f"default: {CLASSIC_CHAPTERS}")
    group.add_argument("--acts", type=int, choices=range(1, ACTS + 1), help=f"of the Long Night (default: {ACTS})")
    group.add_argument(
        "--wing", dest="wings", type=_wings, metavar="ID", action="extend", help="add a wing to the castle"
    )
    group.add_argument(
        "--pack", type=folder, metavar="DIR", action="append", default=[], help="add a pack's folder or zip"
    )
    group.add_argument("--no-base", action="store_true", help="leave out the base game's chapters, bosses and items")
    group.add_argument("--card", type=_card, metavar="PACK:ID", help="play this one card, foe or carving")


def _only_at_night(card: str | None, catalog: Catalog) -> bool:
    box = catalog.whole()
    by_day = {name for each in box.chapters + box.bosses for name in (each.id, short_id(each.id))}
    ids = [
        *(foe.id for foe in box.night.foes),
        *(room.id for room in box.night.rooms),
        *(c.id for c in box.night.carvings),
    ]
    return card not in by_day and card in (*ids, *map(short_id, ids))


def setup_of(args: argparse.Namespace, catalog: Catalog) -> Setup:
    party = _SUGGESTED[: max(2, args.players or 2)] if args.party is None else _party(args.party, catalog)
    asked = {key: getattr(args, key) for key in _CARRIED if getattr(args, key) is not None}
    if args.wings:
        asked["wings"] = tuple(sorted(set(args.wings)))
    if args.mode is None and (args.acts or _only_at_night(args.card, catalog)):
        asked["mode"] = "long-night"
    setup = replace(Setup(party, fresh_seed(), args.players, card=args.card, edition=NEWEST), **asked)
    if args.daily:
        setup = daily(today(), setup, night=setup.is_night)
    elif args.seed is not None:
        setup = with_seed(setup, args.seed)
    setup = replace(setup, edition=setup.edition_meant)
    if args.acts and not setup.is_night and args.mode:
        raise Refused("only the Long Night has acts. For a shorter castle, give --chapters")
    if args.chapters and setup.is_night:
        raise Refused("the Long Night has acts, not chapters. For a shorter night, give --acts")
    for key, value in asked.items():
        if (carried := getattr(setup, key)) != value:
            source = "the daily castle" if args.daily else "that castle code"
            option, carried = ("wing", ",".join(carried)) if key == "wings" else (key, carried)
            raise Refused(f"{source} sets --{option} to {carried or 'none'}. To change it, give --seed {setup.seed!r}")
    return setup
