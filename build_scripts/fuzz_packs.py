"""Damages packs at random and checks them: `python -m build_scripts.fuzz_packs [CASES] [FIRST_SEED]`.

A damaged pack may be refused or accepted. What it may never do is raise, hang, or be accepted and then not play.
"""

import re
import sys
import traceback
from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from game import data, load_catalog
from game.packs import archive, read_pack
from game.packs.playtest import playtest
from game.words import codex
from game.words.cards import item_rules

Files = dict[str, bytes]

_TOKEN: Final = re.compile(rb'"[^"\n]*"|-?\d+|\w+|\[\]|\S')
_ODDITIES: Final = (
    *(b"0", b"-1", b"99", b"1e9", b"nan", b"0x" + b"f" * 5000, b"9" * 30, b"true", b"1979-05-27", b"07:32:00"),
    *(b'""', b'"\\u0000"', b'"' + b"x" * 3000 + b'"', b"[]", b"{}", b"[[]]", b"[{}]", b"{ do = 1 }", b'"""', b"\0"),
    *(b"{ two = 1, three = [], four = {} }", b"{ two = 1 }", b"\xff\xfe", "“\N{NO-BREAK SPACE}".encode()),
)
_NAMES: Final = ("pack.toml/x", "chapters", "items/.toml", "bosses/a:b.toml", "chapters/x.toml/y", "CHAPTERS/é.TOML")
_base = cache(load_catalog)


@cache
def _sources() -> Files:
    paths = sorted(path for path in data.BASE_PACK.rglob("*.toml") if path.name != "pack.toml")
    paths = [path for path in paths if not path.is_relative_to(data.BASE_PACK / "editions")]
    return {path.relative_to(data.BASE_PACK).as_posix(): path.read_bytes() for path in paths}


def _scrambled(content: bytes, luck: Random) -> bytes:
    at = luck.randrange(len(content) + 1)
    return luck.choice(
        (content[:at], content[:at] + luck.randbytes(1) + content[at + 1 :], content[:at] + content[at // 2 :])
    )


def _edited(content: bytes, luck: Random) -> bytes:
    """Mostly in ways that leave it TOML, and often a sound card, so that the later checks are reached."""
    other = luck.choice(list(_sources().values()))
    lines, way = content.split(b"\n"), luck.random()
    at = luck.randrange(len(lines))
    if way < 0.45 and (pairs := list(re.finditer(rb'(\w+ = )("[^"\n]*"|-?\d+|\[[^\[\]\n]*\])', content))):
        pair = luck.choice(pairs)
        everything = b"\n".join(_sources().values())
        values = re.findall(rb"\b" + pair[1] + rb'("[^"\n]*"|-?\d+|\[[^\[\]\n]*\])', everything) or [b"1"]
        return content[: pair.start(2)] + luck.choice(luck.choice((values, values, _ODDITIES))) + content[pair.end() :]
    if way < 0.65 and (tokens := list(_TOKEN.finditer(content))):
        token, swap = luck.choice(tokens), luck.choice(luck.choice((_TOKEN.findall(other), _ODDITIES)))
        return content[: token.start()] + swap + content[token.end() :]
    if way < 0.9:
        lines[at : at + luck.randrange(2)] = luck.sample(other.split(b"\n"), luck.randrange(2))
        return b"\n".join(lines)
    return _scrambled(content, luck)


def _damaged_files(luck: Random) -> Files:
    name = luck.choice(list(_sources()))
    files = {"pack.toml": b'format = 1\nid = "fuzz"\nname = "Fuzz"\n', name: _sources()[name]}
    for _ in range(luck.randint(1, 3)):
        victim = name if luck.random() < 0.95 else "pack.toml"
        files[victim] = _edited(files[victim], luck)
    if luck.random() < 0.1:
        media = luck.choice(sorted(luck.choice((_base().pictures, _base().narration)).values()))
        files[name.replace(".toml", media.suffix)] = _scrambled(media.read_bytes()[: luck.choice((40, 4000))], luck)
    if luck.random() < 0.05:
        files[luck.choice(_NAMES)] = files[name]
    return files


def _written(files: Files, folder: Path, luck: Random) -> Path:
    if luck.random() < 0.6:
        for name, content in files.items():
            if not any(other.startswith(f"{name}/") for other in files):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
        return folder
    top = luck.choice(("", "top/", "a\\b\\"))
    with ZipFile(packed := BytesIO(), "w", luck.choice((ZIP_STORED, ZIP_DEFLATED))) as zipped:
        for name, content in files.items():
            zipped.writestr(top + name, content)
    content = packed.getvalue()
    for _ in range(luck.choice((0, 0, 1, 3))):
        # The end of a zip holds its index, where damage does most.
        tail = luck.choice((len(content), 200))
        content = content[:-tail] + _scrambled(content[-tail:], luck)
    (folder / "pack.zip").write_bytes(content)
    return folder / "pack.zip"


def case(seed: int) -> str:
    """What became of this seed's pack."""
    luck = Random(seed)
    with TemporaryDirectory() as folder:
        pack = read_pack(_written(_damaged_files(luck), Path(folder), luck))
        if pack.unpacked:
            archive.discard(pack.unpacked)
    if pack.faults:
        assert all(fault.cause and str(fault).startswith(folder) for fault in pack.faults)
        return "refused"
    assert all(isinstance(codex.rules(card), str) for cards in pack.chapters + pack.bosses for card in cards.values())
    assert all(isinstance(item_rules(item), str) for items in pack.items for item in items.values())
    return "refused in play" if any(playtest(_base(), pack)) else "played"


def main(cases: int = 20_000, first: int = 0) -> int:
    outcomes: Counter[str] = Counter()
    slowest = 0.0, first
    for seed in range(first, first + cases):
        start = process_time()
        try:
            outcomes[case(seed)] += 1
        except Exception:
            outcomes["raised"] += 1
            print(f"Seed {seed}: {traceback.format_exc(-3)}", flush=True)
        slowest = max(slowest, (process_time() - start, seed))
    print(f"{dict(outcomes)}. The slowest, seed {slowest[1]}, took {slowest[0]:.1f} s.")
    return int("raised" in outcomes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
