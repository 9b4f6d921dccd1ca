"""Finds what a pack.toml says of a wing that could not hold."""

import re
from collections.abc import Iterator
from typing import Final

from game.model.modes import MODES
from game.model.text import squashed
from game.packs import files
from game.packs.faults import Problem, did_you_mean
from game.packs.pack import Manifest

# A castle code is read by its letters alone, and these mark its parts.
_MARKERS: Final = ("wing", *map(squashed, MODES))


def problems(manifest: Manifest, contents: files.Contents) -> Iterator[Problem]:
    if manifest.wing and (not re.fullmatch("[a-z]+", manifest.id) or any(word in manifest.id for word in _MARKERS)):
        yield "id", f"a wing’s id goes into castle codes, so it is letters alone, without {', '.join(_MARKERS)}"
    if manifest.feats and not manifest.wing:
        yield "feats", "only a wing has feats: add wing = true"
    for at, feat in enumerate(manifest.feats):
        if not (feat.title and feat.text):
            yield f"feats[{at}]", "needs a title and a text"
        if feat.count > 1 and not feat.carrying:
            yield f"feats[{at}].count", "counts the items of a kind, so it needs `carrying`"
        named = (("boss", feat.boss, ("bosses", "foes")), *(("prisoners", n, ("prisoners",)) for n in feat.prisoners))
        for key, name, folders in named:
            known = {files.plain(path.stem) for folder in folders for path in contents.cards(folder)}
            if name and name not in known:
                yield f"feats[{at}].{key}", f"this wing has no {name[:40]!r}.{did_you_mean(name, known)}"
