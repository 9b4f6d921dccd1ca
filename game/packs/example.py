"""Writes the example pack that an author starts from."""

import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game import data
from game.model.text import printable
from game.packs.schema import write_schemas
from game.toml_files import as_toml


def write_example(folder: Path) -> str:
    """Returns the pack's id. It and the pack's name come from the folder's."""
    name = " ".join(printable(folder.resolve().name).replace("_", " ").replace("-", " ").split())[:80] or "My Pack"
    letters = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore").decode().lower()
    pack_id = "-".join(re.findall(r"[a-z0-9_]+", letters))[:40]
    pack_id = "my-pack" if pack_id in ("", "base") else pack_id
    title = as_toml({"name": name.title() if name.islower() else name})
    with _undone_on_failure(folder):
        for source in data.EXAMPLE_PACK.rglob("*.toml"):
            text = source.read_text(encoding="utf-8").replace("example:", f"{pack_id}:")
            path = folder / source.relative_to(data.EXAMPLE_PACK)
            path.parent.mkdir(parents=True, exist_ok=True)
            text = text.replace('"example"', f'"{pack_id}"').replace('name = "The Example"', title.strip())
            path.write_text(text, encoding="utf-8")
        write_schemas(folder / "schemas")
    return pack_id


@contextmanager
def _undone_on_failure(folder: Path) -> Iterator[None]:
    """Half a pack would be listed as broken, and would stand in the way of a second try."""
    made = [place for place in (folder, *folder.parents) if not place.exists()]
    before = set() if made else set(folder.iterdir())
    try:
        yield
    except BaseException:
        with suppress(OSError):
            for path in set(folder.iterdir()) - before:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
        for place in made:
            with suppress(OSError):
                place.rmdir()
        raise
