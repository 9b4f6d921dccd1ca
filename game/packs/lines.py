"""Finds the line of a place such as `steps[1].dice[0]`, since the parser keeps no line numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from game.packs.faults import Problem
from game.packs.shape import SIZES
from game.toml_files import mended

_TOKEN: Final = re.compile(
    r"""
      \#[^\n]* | \"\"\"(?:\\.|[^\\])*?"{3,5} | '''.*?'{3,5} | "(?:\\.|[^"\\\n])*+" | '[^'\n]*+'
    | [+-]?\d[\w:+-]*\.\d[\w:+-]* | [\[\]{}=,.\n] | [^\s\[\]{}=,.\#]+
    """,
    re.VERBOSE | re.DOTALL,
)


class Lines:
    """Of a file that is valid TOML."""

    def __init__(self, text: str) -> None:
        self._text = mended(text)
        # A place within a value that varies with the party is written up to three times.
        self._written: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        self._line = 1
        self._tokens = self._scan()
        # A file may be nested far past the limit.
        with suppress(RecursionError):
            self._read_file()

    def of(self, problem: Problem) -> int | None:
        place, cause = problem
        word = quoted[1].lower() if (quoted := re.match(r"'([^']+)'", cause)) else ""
        if word and (key := _within(place, word)) in self._written:
            place = key
        while place:
            written = self._written.get(place, [])
            lines = {line for line, token in written if word and word in token.lower()} or {at for at, _ in written}
            if len(lines) == 1:
                return lines.pop()
            place = place[: max(0, place.rfind("."), place.rfind("["))]
        return None

    def _scan(self) -> Iterator[str]:
        for token in _TOKEN.findall(self._text):
            if not token.startswith("#"):
                yield token
            self._line += token.count("\n")

    def _read_file(self) -> None:
        table, entries = "", Counter[str]()
        for token in self._tokens:
            if token == "[":
                table = self._read_heading(entries)
            elif token != "\n":
                self._read_pair(table, token)

    def _read_heading(self, entries: Counter[str]) -> str:
        """`entries` counts the [[headings]] so far of each list."""
        tokens = list(iter(lambda: next(self._tokens, "\n"), "\n"))
        keys, place, path = [token for token in tokens if token not in "[]."], "", ""
        for at, key in enumerate(keys, 1):
            place, path = _within(place, key), f"{path}.{key}"
            if at == len(keys) and tokens[0] == "[":
                self._written.setdefault(place, [(self._line, "")])
                entries[path] += 1
            if entries[path]:
                place, path = f"{place}[{entries[path] - 1}]", f"{path}[{entries[path]}]"
        self._written[place].append((self._line, ""))
        return place

    def _read_pair(self, table: str, first: str) -> None:
        place = table
        for key in (first, *iter(lambda: next(self._tokens, "="), "=")):
            place = place if key == "." else _within(place, key)
        self._read_value(place, next(self._tokens, ""))

    def _read_value(self, place: str, first: str) -> None:
        self._written[place].append((self._line, first))
        if first == "[":
            at = 0
            for token in iter(lambda: next(self._tokens, "]"), "]"):
                if token == ",":
                    at += 1
                elif token != "\n":
                    self._read_value(f"{place}[{at}]", token)
        elif first == "{":
            for token in iter(lambda: next(self._tokens, "}"), "}"):
                if token not in ",\n":
                    self._read_pair(place, token)


def _within(place: str, key: str) -> str:
    name = key.strip("\"'").strip().lower()
    return place if name in SIZES else f"{place}.{name}".lstrip(".")
