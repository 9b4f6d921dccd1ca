"""Packs written to disk for a test."""

import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game import data

DOCS = Path(__file__).parents[2] / "docs"
TUTORIAL = (DOCS / "packs.md").read_text(encoding="utf-8")
REFERENCE = (DOCS / "pack-reference.md").read_text(encoding="utf-8")
NIGHT = (DOCS / "long-night-packs.md").read_text(encoding="utf-8")
PICTURE = (data.ASSETS / "pictures" / "table" / "item_back.webp").read_bytes()
RECORDING = min((data.ASSETS / "narration" / "chapters").iterdir()).read_bytes()
MANIFEST = 'format = 1\nid = "cellar"\nname = "The Cellar"\n'
RATS = """title = "Rats"
text = "The floor is moving."
steps = [{ do = "fight", dice = ["might", "wisdom"], per_prisoner = 1, attack = 1 }]
"""
# Neither side can hurt the other.
STALEMATE = """title = "Fog"
text = ""
[[steps]]
do = "fight"
dice = ["might"]
attack = 1
bans = ["roll"]
twists = [{ at = "harm", steps = [{ do = "blow", cancel = true }] }]
"""
SMALLEST = {"pack.toml": MANIFEST, "chapters/rats.toml": RATS}


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def examples_in_the_docs():
    return dict(re.findall(r"```toml\n# (\S+)\n(.*?)```", TUTORIAL + REFERENCE + NIGHT, re.DOTALL))


def zipped(path, files, method=ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def with_steps(steps):
    return f'title = "Rats"\ntext = ""\nsteps = [{steps}]\n'
