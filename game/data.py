"""Finds the cards and pictures that ship with the game, in a checkout, a wheel or a bundle."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
BASE_PACK = _ROOT / "levels" / "base"
EXAMPLE_PACK = _ROOT / "levels" / "example"
_LEVELS = _ROOT / "levels"


def wings() -> list[Path]:
    """Every other pack in `levels`."""
    return sorted(file.parent for file in _LEVELS.glob("*/pack.toml") if file.parent.name not in ("base", "example"))


def is_ours(path: Path) -> bool:
    """Our own pictures and recordings are known to be sound, and so are read the quick way."""
    return path.is_relative_to(ASSETS) or path.is_relative_to(_LEVELS)
