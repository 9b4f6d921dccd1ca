"""Reads TOML as people really type and save it. `mended` and `salvaged` are all that is forgiven of its syntax."""

import codecs
import re
import stat
import tomllib
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import Any, Final, NamedTuple

LARGEST_FILE: Final = 256 * 1024
_WIDE: Final = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_8"]
# Each further one would be mistaken for these, on a card with few accents. The first is what Notepad calls ANSI.
_CODE_PAGES: Final = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_FENCE: Final = re.compile(r"^[^\S\n]*(?:```|~~~)\w*[^\S\n]*$", re.MULTILINE)
# Text and comments are matched only so that what is in them is left alone.
_TOKEN: Final = re.compile(
    r"""
      \"\"\"(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z) | '''.*?(?:'{3,5}|\Z)
    | (?<![^\n])(?P<key>\w++[^\S\n]*+=)[^\S\n]*+[“”„"](?!")(?P<speech>[^\n=\#\\]*)[“”"](?=[^\S\n]*+(?:\n|\Z))
    | "(?:\\[^\n]|[^"\\\n])*+" | '[^'\n]*+' | \#[^\n]*
    | [“”„"](?P<curled>[^“”„"\n]*+)[“”"](?=[^\S\n]*+(?:[,\]}\#\n]|\Z))
    | ["'“”„][^\n]*
    | (?P<space>[^\S\n\t ]) | (?P<unseen>[\u200b\u2060\ufeff\x1a]) | (?P<minus>[−–])
    """,
    re.VERBOSE | re.DOTALL,
)
_BARE_WORDS: Final = re.compile(r"([\w\s-]+)[=:]\s*+[\"'“‘]?([\w\s%-]++)[\"'”’]?\s*(?:#.*)?")
_MOST_SALVAGED: Final = 1_000
# The parser's complaints, and what a person who has never heard of TOML should look for.
_ADVICE: Final = {
    "Invalid value": 'Words need quotes round them, as in "might". Write numbers in digits, and true in small letters',
    "Illegal character '\\n'": 'A closing quote is missing. Text of several lines goes between """ and """',
    "Unterminated string": "A closing quote is missing",
    "Expected newline or end": 'Something follows the value. A quote within text is written \\"',
    "Unclosed": "A comma or a closing bracket is missing there, or on the line before",
    "Cannot overwrite": "That key is written twice",
    "Expected '='": "Each line is a key, then =, then a value. A note begins with #",
    "Invalid initial character for a key": "What stands between { and } must be on one line, with no comma at its end",
    "Unescaped": "A backslash within text is written twice",
}


class BadToml(ValueError):
    """The message gives the cause, and leaves naming the file to the caller."""


class Decoded(NamedTuple):
    text: str
    # The name of the encoding that was assumed, if the file is not Unicode.
    assumed: str = ""


def read_toml(path: Path) -> dict[str, Any]:
    return parse(read_text(path))


def read_text(path: Path) -> str:
    return read_decoded(path).text


def read_decoded(path: Path) -> Decoded:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadToml("is not an ordinary file")
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadToml(f"cannot be read: {error.strerror}") from error
    if len(raw) > LARGEST_FILE:
        raise BadToml(f"is larger than the limit of {LARGEST_FILE // 1024} KB")
    if raw.startswith((b"{\\rtf", b"PK\3\4")):
        raise BadToml("is a word processor's document: save it as plain text (in TextEdit, Format > Make Plain Text)")
    readings = [Decoded(re.sub(r"\r\n?", "\n", text), assumed) for text, assumed in _readings(raw)]
    if not readings:
        raise BadToml("is in an encoding that cannot be told for certain: save it as UTF-8")
    # The curly quotes round a value are quotes in only one code page.
    return next((each for each in readings if each.assumed and _is_toml(each.text)), readings[0])


def as_toml(table: Mapping[str, Any]) -> str:
    # Only for writing: tomllib reads many times faster, and a launch reads every card.
    import tomlkit

    # Typed text can hold half a character.
    return tomlkit.dumps(table).encode(errors="replace").decode()


def parse(text: str) -> dict[str, Any]:
    # The parser takes minutes over a key of many thousand dotted parts.
    if re.search(r"(?:\.[ \t]*+(?:[\w-]++|\"[^\"\n]*+\"|'[^'\n]*+')[ \t]*+){100}", text):
        raise BadToml("is nested too deeply")
    try:
        with suppress(ValueError):
            return _loaded(text)
        text = mended(text)
        return _loaded(text)
    except RecursionError as error:
        raise BadToml("is nested too deeply") from error
    except ValueError as error:
        raise BadToml(f"is not valid TOML{_explained(text, str(error))}") from error


def _loaded(text: str) -> dict[str, Any]:
    table = tomllib.loads(text)
    try:
        # In hexadecimal a number can be too long for Python to print, and then no message could quote it.
        repr(table)
    except ValueError as error:
        raise ValueError("a number is far too long") from error
    return table


def mended(text: str) -> str:
    """Undoes what a chat, a web page or a Mac's smart quotes do to a file. Every line keeps its number."""

    def plain(token: re.Match[str]) -> str:
        if token.lastgroup == "speech":
            # A line of text that holds quotes of its own ends at the last of them.
            whole = token["speech"].count('"') % 2 == 0
            return (
                "".join(token["key"].split()) + ' "' + token["speech"].replace('"', '\\"') + '"' if whole else token[0]
            )
        if token.lastgroup == "curled":
            return f'"{token["curled"]}"'
        return {"space": " ", "unseen": "", "minus": "-"}.get(token.lastgroup or "", token[0])

    return _TOKEN.sub(plain, _FENCE.sub("", text))


def salvaged(text: str) -> tuple[list[tuple[str, Any]], list[int]]:
    """The entries of a flat file, and the numbers of the lines that are skipped. A slip costs only its own line."""
    with suppress(BadToml):
        return list(parse(text).items()), []
    entries: list[tuple[str, Any]] = []
    skipped = []
    for number, line in enumerate(text.split("\n")[:_MOST_SALVAGED], 1):
        try:
            entries += parse(line).items()
        except BadToml:
            if bare := _BARE_WORDS.fullmatch(line[:300]):
                entries.append((bare[1], bare[2]))
            else:
                skipped.append(number)
    return entries, skipped


def _explained(text: str, error: str) -> str:
    advice = next((advice for complaint, advice in _ADVICE.items() if error.startswith(complaint)), "")
    where = " at its end"
    if found := re.search(r"at line (\d+), column (\d+)\)$", error):
        where = f" at line {found[1]}, column {found[2]}"
        char = text.split("\n")[int(found[1]) - 1][int(found[2]) - 1 :][:1]
        if char and not char.isascii():
            name = unicodedata.name(char, "character").lower()
            advice = f"There is a {name} there: use plain quotes, spaces and hyphens outside text"
    return f"{where}. {advice}" if advice else f": {error[:200]}"


def _is_toml(text: str) -> bool:
    with suppress(BadToml):
        parse(text)
        return True
    return False


def _readings(raw: bytes) -> list[Decoded]:
    """The likeliest first."""
    wide = b"\0" in raw or raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if not wide:
        # TOML's own encoding is no matter for a guess, and a launch need not wait for the import below.
        with suppress(UnicodeDecodeError):
            return [Decoded(raw.decode("utf-8-sig"))]
    from charset_normalizer import from_bytes

    # A card's keys are English whatever its language, and would drown its few accents.
    sample = raw if wide else b" ".join(word for word in raw.split() if not word.isascii())
    promised = _WIDE if wide else list(_CODE_PAGES)
    matches = from_bytes(sample, cp_isolation=promised, threshold=inf, preemptive_behaviour=False)
    if wide:
        return [Decoded(str(match)) for match in matches]
    return [Decoded(raw.decode(match.encoding), _CODE_PAGES[match.encoding]) for match in matches]
