"""Which pictures there are, where each one goes, and whether it is up to date."""

import hashlib
import importlib
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from game.model.figure import AT_REST, figure_file

from .engine.scene import Scene

ROOT = Path(__file__).parents[2]
SCENES = Path(__file__).parent / "scenes"
PICTURES = ROOT / "assets" / "pictures"
SCRATCH = ROOT / "build" / "art"
SAMPLES = "samples"  # the kit's own sample scenes, which are never shipped


@dataclass(frozen=True)
class Format:
    size: tuple[int, int]
    pitch: float  # pixels between lines
    shown: int  # the narrowest that the game shows it
    oversample: float = 1.0


_WIDE = Format((1536, 1024), 6.2, 520, 1.25)
_DOOR = Format((768, 1024), 5.8, 360, 1.5)
_FORMATS = {
    "items": Format((512, 512), 6.6, 80, 2.0),
    "talents": Format((512, 512), 6.6, 56, 2.0),
    "prisoners": Format((640, 768), 5.6, 150, 2.0),
    "table/title": Format((2304, 1296), 6.6, 1280),
    "table/section": Format((1536, 868), 6.0, 670, 1.25),
    "table/chapter_back": Format((1024, 1400), 6.6, 300),
    "table/item_back": Format((512, 700), 6.4, 80, 2.0),
    "table/icon": Format((512, 512), 8.0, 64, 2.0),
    **{f"table/door_{kind}": _DOOR for kind in ("might", "cunning", "wisdom", "plain")},
}


@dataclass(frozen=True)
class Picture:
    group: str
    id: str
    # A wing keeps its pictures beside its cards, as any pack does.
    wing: str = ""

    @property
    def name(self) -> str:
        return "/".join(filter(None, (self.wing, self.group, self.id)))

    @property
    def format(self) -> Format:
        return _FORMATS.get(self.name) or _FORMATS.get(self.group, _WIDE)

    @property
    def source(self) -> Path:
        return SCENES / f"{self.name}.py"

    @property
    def finished(self) -> Path:
        if self.wing:
            name = f"prisoners/{self.id}.talent" if self.group == "talents" else f"{self.group}/{self.id}"
            return ROOT / "levels" / self.wing / f"{name}.webp"
        return (SCRATCH if self.group == SAMPLES else PICTURES) / f"{self.name}.webp"

    @property
    def preview(self) -> Path:
        return SCRATCH / "preview" / f"{self.name}.png"

    @property
    def proof(self) -> Path:
        """A copy of the finished picture that any viewer opens."""
        return SCRATCH / "full" / f"{self.name}.png"

    def fingerprint(self) -> bytes:
        """Stored inside the picture, so that no shared record is needed."""
        digest = hashlib.sha256(self.source.read_text(encoding="utf-8").encode())
        return f"scene:{digest.hexdigest()[:16]}".encode()

    def is_current(self) -> bool:
        whole = self.finished.exists() and (figure_file(self.finished).exists() or not self.staged)
        return whole and self.fingerprint() in self.finished.read_bytes()

    @property
    def staged(self) -> bool:
        """Whether the game shows it in layers."""
        return self.group in ("chapters", "bosses", "foes") or self.name == "table/start"

    @property
    def _module(self) -> ModuleType:
        return importlib.import_module(f"{__package__}.scenes.{self.name.replace('/', '.')}")

    @property
    def poses(self) -> tuple[str, ...]:
        return (AT_REST, *getattr(self._module, "POSES", ()))

    def build(self, pose: str = AT_REST) -> Scene:
        scene = Scene(self.name, pose)
        self._module.build(scene)
        return scene


def find(names: list[str]) -> list[Picture]:
    """Pictures by id, group, wing or whole name; with no names, all that the game ships."""
    known = [Picture(path.parent.name, path.stem) for path in sorted(SCENES.glob("*/[!_]*.py"))]
    known += [Picture(at.parent.name, at.stem, at.parent.parent.name) for at in sorted(SCENES.glob("*/*/[!_]*.py"))]
    if not names:
        return [picture for picture in known if picture.group != SAMPLES]
    found: list[Picture] = []
    for name in names:
        matches = [picture for picture in known if name in (picture.id, picture.group, picture.name, picture.wing)]
        if not matches:
            raise LookupError(f"no scene is called {name}")
        found += [picture for picture in matches if picture not in found]
    return found
