"""Reads one pack, from a folder or a zip, and gathers all its faults rather than stopping at the first."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Final, TypeVar

from msgspec.structs import replace

from game import data
from game.model.cards import Card, Group, Item, OmensRules, Trade
from game.model.carvings import Carving
from game.model.figure import layer_file
from game.model.modes import EDITIONS, NEWEST, Ladder
from game.model.night import Foe, NightRoom, NightRules
from game.model.sickness import Sickness
from game.model.tactics import IntentKind, Power
from game.model.text import printable
from game.packs import (
    archive,
    files,
    layers,
    limits,
    media,
    media_limits,
    night_checks,
    semantic_checks,
    shape,
    unused,
    wing_checks,
)
from game.packs.editions import survey as survey_edition
from game.packs.faults import Fault, Problem, Unreadable
from game.packs.lines import Lines
from game.packs.pack import ID_PATTERN, PACK_FORMAT, Manifest, Pack
from game.rules.flow.night_cards import room_card
from game.toml_files import BadToml, parse, read_decoded, read_text, read_toml
from game.words import pack_notes

T = TypeVar("T")
Entry = TypeVar("Entry", Card, Item, Trade, Foe, NightRoom, Carving, Power, IntentKind)
Sense = Callable[[T], Iterable[Problem]]
_LENT: Final = ("title", "text", "omen", "death", "entrance", "victory", "voice")
_UNPICTURED: Final = ("carvings", "powers", "intents")


def read_pack(source: Path, kept: Path | None = None, *, edition: int = NEWEST) -> Pack:
    """A zip is unpacked at `kept`, if that is given, and is not unpacked again while that folder stands."""
    pack = Pack(source, edition)
    try:
        if not source.exists():
            raise Unreadable("there is no such folder or zip")
        if source.is_file() and source.suffix.lower() == ".zip":
            pack.unpacked = archive.unpack(source, kept)
        elif not source.is_dir():
            raise Unreadable("is not a folder or a zip: give the folder that holds pack.toml")
        pack.root = files.find_root(pack.unpacked or source)
        _read_contents(pack, pack.root)
    except Unreadable as error:
        pack.faults.append(Fault(source, "", str(error)))
    except OSError as error:
        pack.faults.append(Fault(source, "", f"cannot be read: {error.strerror}"))
    for found in (pack.faults, pack.notes):
        found[:] = [replace(fault, file=pack.as_given(fault.file)) for fault in found]
    return pack


def _read_contents(pack: Pack, root: Path) -> None:
    contents = files.survey(root) if pack.edition == NEWEST else survey_edition(root, pack.edition)
    top = contents.files[""]
    if "pack.toml" in top and not _read_manifest(pack, top["pack.toml"], contents):
        return
    if "pack.toml" not in top and not contents.faults:
        raise Unreadable("has a folder named pack.toml, where there should be a file")
    pack.faults += contents.faults

    def read(group: Group, struct: type[Entry], problems: Sense[Entry], **given: str) -> list[dict[int, Entry]]:
        beside = contents.files.get("" if group == "table" else group, {})
        paths = contents.cards(group) if group != "table" else [top["start.toml"]] if "start.toml" in top else []
        found = (_read_entry(pack, group, path, beside, struct, problems, given) for path in paths)
        return [editions for editions in found if editions]

    pack.start = read("table", Card, semantic_checks.card_problems, kind="start")
    pack.chapters = read("chapters", Card, semantic_checks.card_problems, kind="chapter")
    pack.bosses = read("bosses", Card, semantic_checks.card_problems, kind="boss")
    pack.items = read("items", Item, semantic_checks.item_problems)
    pack.prisoners = read("prisoners", Trade, semantic_checks.trade_problems)
    if path := top.get("difficulty.toml"):
        pack.ladder = _read_file(pack, path, Ladder, semantic_checks.ladder_problems)
    if path := top.get("omens.toml"):
        pack.omens = _read_file(pack, path, OmensRules, semantic_checks.omens_problems)
    if path := top.get("sickness.toml"):
        pack.sickness = _read_file(pack, path, Sickness, semantic_checks.sickness_problems)
    names = night_checks.Names.of(contents)
    pack.powers = read("powers", Power, night_checks.power_problems)
    pack.intents = read("intents", IntentKind, night_checks.intent_problems)
    pack.carvings = read("carvings", Carving, partial(night_checks.carving_problems, names))
    pack.foes = read("foes", Foe, partial(night_checks.foe_problems, names))
    pack.rooms = read("rooms", NightRoom, lambda room: semantic_checks.card_problems(room_card(room)))
    if path := contents.files.get(files.NIGHT, {}).get(files.NIGHT_FILE):
        pack.night = _read_file(pack, path, NightRules, night_checks.rules_problems)
    if pack.wing and (path := top.get("music.ogg")):
        pack.music = _measured(pack, path, media_limits.music_problem)
    if any(pack.marks.faults(set())):
        _report_marks(pack)
    if pack.id != "base":
        unused.note_unused(pack, root, contents)


def _report_marks(pack: Pack) -> None:
    lines = cache(lambda path: Lines(read_text(path)))
    # So far, the only notes are of encodings. A wrong guess at one can spell a mark's name two ways.
    in_doubt = {name for name in pack.marks.asked.values() if pack.notes and not name.isascii()}
    # A pack may have been written for any edition.
    given: set[str] = set()
    for edition in () if pack.id == "base" else reversed(EDITIONS):
        if any(pack.marks.faults(given)):
            given |= read_pack(data.BASE_PACK, edition=edition).marks.given
    for fault in pack.marks.faults(given):
        found = pack.notes if pack.marks.asked[fault.file, fault.place] in in_doubt else pack.faults
        found.append(replace(fault, line=lines(fault.file).of((fault.place, ""))))


def _read_manifest(pack: Pack, path: Path, contents: files.Contents) -> bool:
    """Whether the cards are worth reading. Those of another format would give only false faults."""
    try:
        written = {key.strip().lower(): value for key, value in read_toml(path).items()}.get("format")
    except BadToml:
        written = None
    if type(written) is int and written != PACK_FORMAT:
        other = written if abs(written) < 1_000_000 else "that"
        pack.faults.append(Fault(path, "format", f"this version of the game reads format {PACK_FORMAT}, not {other}"))
        return False

    def problems(manifest: Manifest) -> Iterable[Problem]:
        if not re.fullmatch(ID_PATTERN, manifest.id):
            yield "id", "may hold only a to z, digits, _ and -, and 1 to 40 of them"
        if manifest.id == "base" and pack.source.resolve() != data.BASE_PACK.resolve():
            yield "id", "the base game already has the id 'base'"
        yield from wing_checks.problems(manifest, contents)

    if manifest := _read_file(pack, path, Manifest, problems).get(2):
        pack.id, pack.name, pack.text = manifest.id, manifest.name or manifest.id, manifest.text
        pack.wing, pack.feats = manifest.wing, manifest.feats
    return True


def _read_file(
    pack: Pack, path: Path, struct: type[T], check: Sense[T], lender: dict[int, Card] | None = None, **given: str
) -> dict[int, T]:
    """Empty if the file has a fault. Words that it lacks are taken from the `lender`."""
    editions: dict[int, T] = {}
    problems: list[Problem] = []
    text = ""
    try:
        written, assumed = read_decoded(path)
        if assumed:
            pack.notes.append(_not_unicode(path, written, assumed))
        raw, text = parse(written), written
        for size, table in shape.tables(raw, problems).items():
            pack.marks.gather(table, path)
            if lender:
                keys = (key for key in _LENT if key in getattr(struct, "__struct_fields__", ()))
                table = {key: getattr(lender[size], key) for key in keys} | table
            if (edition := shape.convert(table, struct, given.get("id", pack.id), given, problems)) is not None:
                editions[size] = edition
    except (BadToml, Unreadable) as error:
        problems.append(("", str(error)))
    problems += (problem for edition in dict.fromkeys(editions.values()) for problem in check(edition))
    problems = list(dict.fromkeys(problems))
    if len(problems) > limits.MOST_FAULTS_A_FILE:
        problems[limits.MOST_FAULTS_A_FILE :] = [("", "has more faults than these")]
    if problems:
        lines = Lines(text)
        pack.faults += [Fault(path, *problem, lines.of(problem)) for problem in problems]
    return {} if problems else editions


def _not_unicode(path: Path, text: str, assumed: str) -> Fault:
    """Quotes the file as it was read, so that its author can see whether the guess was right."""
    at, line = next((at, line) for at, line in enumerate(text.split("\n"), 1) if not line.isascii())
    words = line.partition("=")[2].split() or line.split()
    first = next((at for at, word in enumerate(words) if not word.isascii()), 0)
    sample = printable(" ".join(words[first : first + 5])).strip('"')[:60]
    return Fault(path, "", pack_notes.NOT_UNICODE.format(encoding=assumed, words=sample), at)


def _read_entry(
    pack: Pack,
    group: Group,
    path: Path,
    beside: dict[str, Path],
    struct: type[Entry],
    check: Sense[Entry],
    given: dict[str, str],
) -> dict[int, Entry]:
    card_id = f"{pack.id}:{printable(path.stem).strip().lower().replace(':', '_')}"
    if (group, card_id) in pack.files:
        pack.faults.append(Fault(path, "", f"another file already has the id {card_id!r}"))
        return {}
    pack.files[group, card_id] = path
    lenders = pack.chapters + pack.bosses if group in ("foes", "rooms") else []
    lender = next((card for card in lenders if card[2].id == card_id), None)
    editions = _read_file(pack, path, struct, check, lender, id=card_id, **given)
    if group in _UNPICTURED:
        return editions
    stem = files.plain(path.stem)
    if picture := media.picture(group, card_id, stem, beside):
        pack.pictures[group, card_id] = _measured(pack, picture, media_limits.picture_problem)
        if pack.id != "base":
            _find_layers(pack, picture)
    elif editions and not lender:
        pack.missing_pictures.append(card_id)
    if group == "prisoners":
        for key, path in media.wounded_portraits(card_id, stem, beside).items():
            pack.pictures[group, key] = _measured(pack, path, media_limits.picture_problem)
        if talent := media.talent_picture(stem, beside):
            pack.pictures["items", f"{card_id}/talent"] = _measured(pack, talent, media_limits.picture_problem)
    _find_narration(pack, card_id, editions.values(), stem, beside)
    return editions


def _find_layers(pack: Pack, picture: Path) -> None:
    """A fault in them is only a note, since the flat picture will do."""
    for file in layers.poses(picture):
        pack.layers.append(file)
        try:
            pack.layers += [layer_file(file, number) for number in range(len(layers.read(file).layers))]
        except Unreadable as error:
            pack.notes.append(Fault(file, "", pack_notes.FLAT.format(cause=error)))


def _as_read_aloud(entry: object) -> Card | None:
    if isinstance(entry, Foe):
        return Card(entry.id, "foe", entry.title, entry.text, (), "", entry.death, entry.entrance, entry.victory)
    if isinstance(entry, NightRoom):
        return replace(room_card(entry), kind="camp")
    return entry if isinstance(entry, Card) else None


def _find_narration(pack: Pack, card_id: str, editions: Iterable[object], stem: str, beside: dict[str, Path]) -> None:
    # Only cards are read aloud, and a passage may be written for just one size of party.
    cards = [card for card in map(_as_read_aloud, editions) if card]
    # Words that are borrowed have their recording already.
    wanted = {each: card for card in cards for each in card.passages if card.script(each) not in pack.narration}
    recordings = {each: media.recording(card, each, stem, beside, pack.edition) for each, card in wanted.items()}
    for passage, recording in recordings.items():
        if recording:
            scripts = (card.script(passage) for card in cards if passage in card.passages)
            pack.narration |= dict.fromkeys(scripts, _measured(pack, recording, media_limits.recording_problem))
    if not all(recordings.values()):
        pack.missing_narration.append(card_id)


def _measured(pack: Pack, path: Path, problem: Callable[[Path], str]) -> Path:
    if pack.id != "base" and not data.is_ours(path) and (cause := problem(path)):
        pack.faults.append(Fault(path, "", cause))
    return path
