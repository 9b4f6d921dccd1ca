"""Finds the line of a place such as `steps[1].dice[0]`, since the parser keeps no line numbers."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final

from game.packs.faults import Problem
from game.packs.shape import SIZES
from game.toml_files import mended

_QUOTED: Final = r""" "(?:\\.|[^"\\\n])*+" | '[^'\n]*+' """
_HEADING: Final = re.compile(rf"(?P<heading>\[(?:{_QUOTED}|[^\#\n])*+)", re.VERBOSE)
_TOKEN: Final = re.compile(
    rf"""
      [\s,]+ | \#[^\n]* | (?P<key>(?:{_QUOTED}|[\w.\ \t-])++=[ \t]*) | (?P<open>[\[{{]) | (?P<close>[\]}}])
    | (?P<plain>\"\"\"(?:\\.|[^\\])*?"{{3,5}} | \'\'\'.*?'{{3,5}} | {_QUOTED} | [^\]}},\#\n]+)
    """,
    re.VERBOSE | re.DOTALL,
)
# A key that no author writes.
_HEADED_AT: Final = "@line"


class Lines:
    """Of a file that is valid TOML."""

    def __init__(self, text: str) -> None:
        # A place within a value that varies with the party is written up to three times.
        self._written: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        # A file may be nested far past the limit.
        with suppress(RecursionError, ValueError):
            self._note("", tomllib.loads("".join(_numbered(mended(text)))))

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

    def _note(self, place: str, value: Any) -> None:
        match value:
            case [int(line), str(word), *inside]:
                self._written[place].append((line, word))
                for each in inside:
                    self._note(place, each)
            case list():
                for at, each in enumerate(value):
                    if isinstance(each, dict):
                        self._written.setdefault(place, [(each[_HEADED_AT], "")])
                    self._note(f"{place}[{at}]", each)
            case dict():
                for key, each in value.items():
                    self._note(*((place, [each, ""]) if key == _HEADED_AT else (_within(place, key), each)))


def _numbered(text: str) -> Iterator[str]:
    """The file again, with each value as [its line, its spelling, what it holds], and its line under each heading."""
    at, line, depth, kind = 0, 1, 0, None
    while token := (not depth and kind != "key" and _HEADING.match(text, at)) or _TOKEN.match(text, at):
        at, kind, word = token.end(), token.lastgroup, token[0]
        match kind:
            case "heading":
                yield f'{word}\n"{_HEADED_AT}" = {line}'
            case "plain":
                yield f"[{line}, {json.dumps(word, ensure_ascii=False)}]"
            case "open":
                yield f"[{line}, '', {word}"
            case _:
                yield word + "]" * (kind == "close")
        line, depth = line + word.count("\n"), depth + (kind == "open") - (kind == "close")


def _within(place: str, key: str) -> str:
    name = key.strip("\"'").strip().lower()
    return place if name in SIZES else f"{place}.{name}".lstrip(".")
