"""An earlier edition of the base game is kept as a list of its cards, and the files that differ from the newest."""

from pathlib import Path

from game.model.modes import EDITIONS
from game.packs import files
from game.packs.faults import Fault
from game.toml_files import read_toml


def survey(root: Path, edition: int) -> files.Contents:
    """The files of that edition. A card that came later is not among them, so it cannot change the shuffle."""
    contents, kept, listed = files.survey(root), root / "editions" / str(edition), root / "editions" / f"{edition}.toml"
    own = files.survey(kept) if kept.is_dir() else files.Contents()
    contents.faults += own.faults
    for folder in () if "long-night" in EDITIONS[edition] else (files.NIGHT, *files.NIGHT_FOLDERS):
        contents.files.pop(folder, None)
    contents.files[""] |= own.files.get("", {})
    for folder, ids in read_toml(listed).items():
        found = contents.files.get(folder, {}) | own.files.get(folder, {})
        names = [f"{card_id}.toml" for card_id in ids]
        contents.faults += [Fault(listed, folder, f"there is no {name}") for name in names if name not in found]
        contents.files[folder] = {name: found[name] for name in names if name in found}
    return contents
