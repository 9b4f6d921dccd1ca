"""What the narrator has to read, and the manifest of what has been recorded. Needs only the game itself."""

import hashlib
import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from build_scripts.sound.narration import pronunciation
from game import data
from game.model.cards import Card, Passage, Script, is_base, pack_of, short_id
from game.model.catalog import Catalog
from game.model.modes import EDITIONS
from game.packs.media import NARRATION, shipped_recording
from game.rules.flow.night_cards import foe_card

MANIFEST: Final = Path(__file__).with_name("recorded.json")
COMMAND: Final = "python -m build_scripts.sound narration"
# A wing keeps its recordings beside its cards, as any pack does.
_WINGS: Final = data.BASE_PACK.parent
_OF_A_WING: Final = "wings/"
# One recording has to serve whoever has died.
_ANY_PRISONER: Final = "your companion"
_BETWEEN_SENTENCES: Final = re.compile(r"(?:(?<=[.?!])|(?<=[.?!]’))\s+(?![a-z])")


@dataclass(frozen=True)
class Reading:
    """One recording. Its name is its place under assets/narration, such as `deaths/ferry`, or in a wing."""

    name: str
    card_id: str
    title: str
    text: str

    @property
    def sentences(self) -> list[str]:
        title = [f"{self.title}."] if self.title else []
        return title + [sentence for sentence in _BETWEEN_SENTENCES.split(self.text) if sentence]

    @property
    def words(self) -> str:
        return " ".join(self.sentences)

    @property
    def fingerprint(self) -> str:
        """Changes with the words, or with how any of them is to be said."""
        said = [(line, pronunciation.mends(line), pronunciation.take(line)) for line in self.sentences]
        return hashlib.sha256(json.dumps(said).encode()).hexdigest()[:16]


def file_of(name: str, folder: Path = NARRATION) -> Path:
    return (_WINGS if name.startswith(_OF_A_WING) else folder) / f"{name.removeprefix(_OF_A_WING)}.ogg"


def readings(catalog: Catalog, party_size: int = 2) -> list[Reading]:
    """The newest edition's, and then those of earlier editions whose words are their own."""
    found: dict[Script, Reading] = {}
    for edition in reversed(EDITIONS):
        box = catalog.of_edition(edition).whole(party_size)
        # A foe that borrows a card's words has that card's recording.
        foes = (replace(foe_card(foe, box.night), kind="foe") for foe in box.night.foes if box.night.rules)
        for card in (box.start, *box.chapters, *box.bosses, *foes):
            for passage in card.passages:
                found.setdefault(card.script(passage), _reading(card, passage, edition))
    return list(found.values())


def _reading(card: Card, passage: Passage, edition: int) -> Reading:
    name = _name(shipped_recording(card, passage, edition), NARRATION)
    if not is_base(card.id):
        part = "" if passage == "text" else f".{passage}"
        name = f"{_OF_A_WING}{pack_of(card.id)}/{card.group}/{short_id(card.id)}{part}"
    text = card.passages[passage].replace("{name}", _ANY_PRISONER)
    return Reading(name, card.id, card.title if passage == "text" else "", text)


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).with_suffix("").as_posix()


def read_manifest() -> dict[str, str]:
    return json.loads(MANIFEST.read_text(encoding="utf-8")) if MANIFEST.exists() else {}


def write_manifest(recorded: dict[str, str]) -> None:
    MANIFEST.write_text(json.dumps(recorded, indent=2, sort_keys=True) + "\n", encoding="utf-8", newline="\n")


def out_of_date(script: list[Reading], recorded: dict[str, str], folder: Path = NARRATION) -> dict[Reading, str]:
    """The readings to record, each with the reason."""
    reasons = {}
    for reading in script:
        if not file_of(reading.name, folder).is_file():
            reasons[reading] = "is missing"
        elif recorded.get(reading.name) != reading.fingerprint:
            reasons[reading] = "was recorded before its text or pronunciation changed"
    return reasons


def hand_down(script: list[Reading], recorded: dict[str, str], folder: Path = NARRATION) -> dict[str, str]:
    """When a card is reworded, its earlier edition keeps a copy of the old recording. Returns the new manifest."""
    have = {made_of: file_of(name, folder) for name, made_of in recorded.items() if file_of(name, folder).is_file()}
    heirs = [each for each in script if each.name not in recorded and each.fingerprint in have]
    for heir in heirs:
        file_of(heir.name, folder).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(have[heir.fingerprint], file_of(heir.name, folder))
    return recorded | {heir.name: heir.fingerprint for heir in heirs}


def left_over(script: list[Reading], recorded: dict[str, str], folder: Path = NARRATION) -> list[str]:
    """The names of files and manifest entries that belong to no passage."""
    found = {_name(path, folder) for path in folder.rglob("*.ogg")}
    return sorted((found | recorded.keys()) - {reading.name for reading in script})


def complaints(script: list[Reading], recorded: dict[str, str], folder: Path = NARRATION) -> list[str]:
    stale = out_of_date(script, recorded, folder)
    lines = [f"{reading.card_id}: {reading.name}.ogg {reason}." for reading, reason in stale.items()]
    lines += [f"{name}.ogg is left over: no card has that passage." for name in left_over(script, recorded, folder)]
    return [*lines, f"Run `{COMMAND}` (see docs/sound.md)."] if lines else []
