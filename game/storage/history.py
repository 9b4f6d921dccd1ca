"""One file for each finished run."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Final, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.model.record import NightRecord, Record
from game.model.state import State
from game.model.text import printable
from game.rules.analysis import ambitions
from game.rules.analysis.score import rooms_cleared, score
from game.storage.files import home, write_atomically
from game.storage.migrations import with_rounds_marked
from game.storage.run import Run
from game.version import VERSION
from game.words.chronicle import Entry, Tone
from game.words.ending import killed_by_the_card
from game.words.names import GLYPHS

HISTORY_FORMAT: Final = 1
LARGEST_RECORD: Final = 8 * 1024 * 1024
_TONES: Final[dict[str, Tone]] = {tone: tone for tone in get_args(Tone)}


class BadRecord(Exception):
    """The file is not a finished run that can be read. The message names it, and says why."""


class _Format(Struct):
    format: int


def folder() -> Path:
    return home() / "history"


def path_of(run_id: str) -> Path:
    return folder() / f"{run_id}.json"


def record_of(run: Run) -> Record:
    view = run.state.view
    assert view.outcome and view.card
    return Record(
        format=HISTORY_FORMAT,
        version=VERSION,
        ended=datetime.now(UTC),
        seed=run.state.setup.seed,
        outcome=view.outcome,
        chapter=view.chapter,
        last_card=view.card.id,
        health=tuple(prisoner.health for prisoner in view.prisoners),
        setup=replace(run.state.setup, names=tuple(prisoner.player for prisoner in view.prisoners)),
        deeds=run.deeds,
        chronicle=tuple(entry.text for entry in run.chronicle),
        actions=run.actions,
        tones=tuple(entry.tone for entry in run.chronicle),
        journey=run.journey,
        cards_turned=tuple(prisoner.cards_turned for prisoner in view.prisoners),
        max_health=tuple(prisoner.max_health for prisoner in view.prisoners),
        killed_by_the_card=killed_by_the_card(view),
        rounds=tuple(at for at, entry in enumerate(run.chronicle) if entry.opens_round),
        deal=run.deal,
        night=night_record(run.state),
        audience=run.audience,
        ambitions=ambitions.judged(run.ambitions, view, run.deeds),
        carried=tuple(item.kind for prisoner in view.prisoners for item in prisoner.items),
    )


def night_record(state: State) -> NightRecord | None:
    view = state.view
    if not view.night:
        return None
    dice = tuple(prisoner.sound_die for prisoner in view.prisoners)
    return NightRecord(score(view, state.setup.difficulty).total, dice, view.night.exploits, tuple(rooms_cleared(view)))


def chronicle_of(record: Record) -> list[Entry]:
    tones = record.tones or [
        "heading" if text.startswith(("The cell: ", "Chapter ", "The last door: ")) else "" for text in record.chronicle
    ]
    rounds = set(record.rounds or ())
    told = [
        Entry(_TONES.get(tone, "plain"), printable(text, but=GLYPHS.values()), at in rounds)
        for at, (text, tone) in enumerate(zip(record.chronicle, [*tones, *[""] * len(record.chronicle)], strict=False))
    ]
    return list(map(with_rounds_marked, told)) if record.rounds is None else told


def write(run: Run) -> None:
    write_atomically(path_of(run.id), msgspec.json.format(msgspec.json.encode(record_of(run))))


def remove(run_id: str) -> None:
    path_of(run_id).unlink(missing_ok=True)


def read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_RECORD + 1)
        if len(content) > LARGEST_RECORD:
            raise ValueError("it is far larger than any run")
        if msgspec.json.decode(content, type=_Format).format > HISTORY_FORMAT:
            raise BadRecord(f"{path.name} is from a newer version of the game")
        return msgspec.json.decode(content, type=Record)
    except OSError as error:
        raise BadRecord(f"{path.name} cannot be read: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"{path.name} is damaged, or is not a finished run ({error})") from error
