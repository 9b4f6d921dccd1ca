"""A pack that has been read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Final, TypeVar

from msgspec import Meta

from game.model.cards import Card, Group, Item, OmensRules, Script, Trade
from game.model.carvings import Carving
from game.model.modes import NEWEST, Ladder
from game.model.night import Foe, NightBox, NightRoom, NightRules
from game.model.sickness import Sickness
from game.model.tactics import IntentKind, Power
from game.model.wings import Addition, WingFeat
from game.model.written import Name, Prose, Written
from game.packs.faults import Fault
from game.packs.files import NIGHT_FOLDERS
from game.packs.references import Marks

T = TypeVar("T")
PACK_FORMAT: Final = 1
ID_PATTERN: Final = r"[a-z0-9_-]{1,40}"


class Manifest(Written, frozen=True):
    format: int
    id: str
    name: Name
    text: Prose = ""
    wing: bool = False
    feats: Annotated[tuple[WingFeat, ...], Meta(max_length=12)] = ()


@dataclass
class Pack:
    """Each definition is held as it reads for each size of party."""

    # The folder or zip that was given.
    source: Path
    # Only the base game has others.
    edition: int = NEWEST
    # Where a zip's files are.
    unpacked: Path | None = None
    # The folder that holds pack.toml, if there is one.
    root: Path | None = None
    id: str = ""
    name: str = ""
    text: str = ""
    wing: bool = False
    feats: tuple[WingFeat, ...] = ()
    music: Path | None = None
    start: list[dict[int, Card]] = field(default_factory=list)
    chapters: list[dict[int, Card]] = field(default_factory=list)
    bosses: list[dict[int, Card]] = field(default_factory=list)
    items: list[dict[int, Item]] = field(default_factory=list)
    prisoners: list[dict[int, Trade]] = field(default_factory=list)
    ladder: dict[int, Ladder] = field(default_factory=dict)
    omens: dict[int, OmensRules] = field(default_factory=dict)
    sickness: dict[int, Sickness] = field(default_factory=dict)
    night: dict[int, NightRules] = field(default_factory=dict)
    foes: list[dict[int, Foe]] = field(default_factory=list)
    rooms: list[dict[int, NightRoom]] = field(default_factory=list)
    carvings: list[dict[int, Carving]] = field(default_factory=list)
    powers: list[dict[int, Power]] = field(default_factory=list)
    intents: list[dict[int, IntentKind]] = field(default_factory=list)
    marks: Marks = field(default_factory=Marks)
    files: dict[tuple[Group, str], Path] = field(default_factory=dict)
    pictures: dict[tuple[Group, str], Path] = field(default_factory=dict)
    # The files that cut pictures into layers.
    layers: list[Path] = field(default_factory=list)
    narration: dict[Script, Path] = field(default_factory=dict)
    missing_pictures: list[str] = field(default_factory=list)
    missing_narration: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    # What is probably a slip, but does no harm.
    notes: list[Fault] = field(default_factory=list)
    # Files that are for people and their editors, such as a README.
    papers: list[Path] = field(default_factory=list)

    def cards(self, size: int) -> Addition:
        def sized(entries: list[dict[int, T]]) -> tuple[T, ...]:
            return tuple(editions[size] for editions in entries)

        night = sized(self.foes), sized(self.rooms), sized(self.carvings), sized(self.powers), sized(self.intents)
        return Addition(
            next(iter(sized(self.start)), None),
            sized(self.chapters),
            sized(self.bosses),
            sized(self.items),
            sized(self.prisoners),
            self.ladder.get(size),
            self.omens.get(size),
            NightBox(self.night.get(size), *night),
            self.sickness.get(size),
        )

    @property
    def counts(self) -> dict[str, int]:
        return {
            "chapters": len(self.chapters),
            "items": sum(max(item.copies for item in editions.values()) for editions in self.items),
            "bosses": len(self.bosses),
            "prisoners": len(self.prisoners),
        }

    @property
    def night_counts(self) -> dict[str, int]:
        return {name: len(getattr(self, name)) for name in NIGHT_FOLDERS}

    def as_given(self, path: Path) -> Path:
        """A zip's file is named within the zip, not where it was unpacked."""
        inside = self.unpacked and path.is_relative_to(self.unpacked) and path.relative_to(self.unpacked)
        return self.source / inside if inside else path
