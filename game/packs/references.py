"""The one thing that a card names and another defines: a mark."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.packs.faults import Fault, did_you_mean


@dataclass
class Marks:
    """Gathered from the tables as written, so that a card with another fault still counts."""

    given: set[str] = field(default_factory=set)
    # The name, by where it is asked for.
    asked: dict[tuple[Path, str], str] = field(default_factory=dict)

    def gather(self, value: Any, file: Path, place: str = "") -> None:
        if isinstance(value, list):
            for at, entry in enumerate(value):
                self.gather(entry, file, f"{place}[{at}]")
        elif isinstance(value, dict):
            if value.get("do") == "mark" and isinstance(name := value.get("name"), str):
                self.given.add(name)
            if isinstance(name := value.get("marked"), str):
                self.asked[file, f"{place}.marked".lstrip(".")] = name
            if value.get("do") == "unmark" and isinstance(name := value.get("name"), str):
                self.asked[file, f"{place}.name"] = name
            for key, inner in value.items():
                if isinstance(inner, list | dict):
                    self.gather(inner, file, f"{place}.{key}".lstrip("."))

    def faults(self, elsewhere: set[str]) -> Iterator[Fault]:
        names = self.given | elsewhere
        known = {name.casefold() for name in names}
        for (file, place), name in self.asked.items():
            if name.casefold() not in known:
                yield Fault(file, place, f"no card gives a mark named {name[:40]!r}.{did_you_mean(name, names)}")
