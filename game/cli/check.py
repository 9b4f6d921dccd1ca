"""`dark-castle check`: reads and plays a pack, and says what it holds and what is wrong with it."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Final

from game import data
from game.cli.options import folder
from game.model.cards import Group
from game.model.modes import EDITIONS, NEWEST
from game.packs import Fault, Pack, load_catalog, photos, read_pack
from game.packs.catalog import with_packs
from game.packs.playtest import playtest
from game.words import packs as words
from game.words.names import listing
from game.words.proofs import Entry, proofs_by_party

_MOST_NAMED: Final = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=folder, metavar="DIR", help="a folder or zip (default: the base game)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--rules", action="store_true", help="print the rule text of each card, as players will read it"
    )


def run(args: Namespace) -> int:
    pack = read_pack(args.folder or data.BASE_PACK)
    # The sound cards of a broken pack are played too, so that mending one fault does not uncover the next.
    playable = not pack.faults or pack.id not in ("", "base")
    games = list(playtest(load_catalog(), pack)) if playable else []
    pack.faults += [fault for game in games for fault in game]
    if pack.id == "base":
        pack.faults += [fault for edition in EDITIONS if edition != NEWEST for fault in _faults_of(edition, pack)]
    else:
        pack.notes += [note for path in pack.pictures.values() for note in photos.notes_on(pack, path)]
    rules = dict(_rules(pack)) if args.rules else {}
    if args.json:
        print(json.dumps(_report(pack, len(games)) | ({"rules": rules} if args.rules else {}), indent=2))
    else:
        proofs = (line for file, lines in rules.items() for line in (file, *(f"  {line}" for line in lines), ""))
        print(*proofs, *pack.faults, *_summary(pack, len(games)), f"{words.errors(len(pack.faults))}.", sep="\n")
    return 1 if pack.faults else 0


def _faults_of(edition: int, newest: Pack) -> list[Fault]:
    """Of an earlier edition, but for those in the files that it shares."""
    pack = read_pack(newest.source, edition=edition)
    games = [] if pack.faults or newest.faults else playtest(load_catalog(), pack)
    return [fault for fault in chain(pack.faults, *games) if fault not in newest.faults]


def _rules(pack: Pack) -> Iterator[tuple[str, list[str]]]:
    """By file."""
    shelves: dict[Group, Sequence[Mapping[int, Entry]]] = {
        "table": pack.start,
        "chapters": pack.chapters,
        "bosses": pack.bosses,
        "items": pack.items,
        "prisoners": pack.prisoners,
        "rooms": pack.rooms,
        "foes": pack.foes,
        "carvings": pack.carvings,
        "powers": pack.powers,
        "intents": pack.intents,
    }
    catalog = load_catalog() if pack.id == "base" else with_packs(load_catalog(), [pack])
    for group, entries in shelves.items():
        for editions in entries:
            file = pack.files[group, editions[2].id]
            yield file.relative_to(pack.root or "").as_posix(), proofs_by_party(editions, catalog)


def _report(pack: Pack, games: int) -> dict[str, Any]:
    return {
        "id": pack.id,
        **pack.counts,
        "long_night": pack.night_counts,
        "games_played": games,
        "errors": [str(fault) for fault in pack.faults],
        "notes": [str(note) for note in pack.notes],
        "missing_pictures": pack.missing_pictures,
        "missing_narration": pack.missing_narration,
    }


def _summary(pack: Pack, games: int) -> list[str]:
    notes = [f"Note: {note}" for note in pack.notes]
    if not pack.id:
        return notes
    lines = [f"{pack.id}: {words.contents(pack.counts)}."]
    lines += [f"For the Long Night: {words.contents(pack.night_counts)}."] * any(pack.night_counts.values())
    lines += [f"Played its cards {games:,} times at random, with two, three and four prisoners."] * bool(games)
    for what, ids in (("picture", pack.missing_pictures), ("narration", pack.missing_narration)):
        if ids:
            more = [f"{len(ids) - _MOST_NAMED} more"] if len(ids) > _MOST_NAMED else []
            lines.append(f"No {what} (optional) for {listing(ids[:_MOST_NAMED] + more)}.")
    if pack.papers:
        names = ("schemas/" if path.parent.name == "schemas" else path.name for path in pack.papers)
        lines.append(words.PAPERS.format(files=listing(dict.fromkeys(names))))
    return lines + notes
