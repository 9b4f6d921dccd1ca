"""Sets text into lines, with the game's symbols among the words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

import pygame
from pygame import Surface
from pygame.font import Font

from game.model.text import printable
from game.ui.paint import theme
from game.ui.paint.fonts import PLAINLY, Typeface, runs
from game.ui.paint.layout import BODY, LEADING, Metrics
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour
from game.words.names import GLYPHS

_SYMBOLS: Final = {glyph: name for name, glyph in GLYPHS.items()}
_SYMBOL: Final = re.compile(f"([{''.join(_SYMBOLS)}])")


@dataclass(frozen=True)
class Style:
    face: Typeface
    size: int
    colour: Colour
    # It is never set smaller than this to make it fit.
    least: int = 1
    # Already at twice the size at which it will be shown.
    fine: bool = False

    @property
    def height(self) -> int:
        return round(self.size * LEADING)


@dataclass(frozen=True)
class Line:
    """Drawn only when it is shown, so that a long chronicle costs no more than its open page."""

    text: str
    style: Style
    width: int
    space_above: int = 0

    @property
    def height(self) -> int:
        return self.style.height

    @property
    def picture(self) -> Surface:
        return _render(self.text, self.style)


class Digits(Line):
    """A large number, which needs no room for accents or tails."""

    @property
    def height(self) -> int:
        return round(self.style.size * 0.78)

    @property
    def picture(self) -> Surface:
        return _cropped(self.text, self.style, self.height)


@kept
def _cropped(text: str, style: Style, height: int) -> Surface:
    whole = _render(text, style)
    return whole.subsurface(0, style.height - height - round(style.size * 0.05), whole.width, 2 * height).copy()


@lru_cache(maxsize=256)
def style(metrics: Metrics, face: Typeface = "text", colour: Colour = theme.BONE, size: float = BODY) -> Style:
    return Style(
        PLAINLY.get(face, face) if metrics.plain_font else face,
        metrics.type_size(size),
        theme.stark(colour) if metrics.high_contrast else colour,
        metrics.px(BODY),
    )


def _runs(text: str, style: Style) -> list[tuple[str, Font | None]]:
    """A symbol's run has no font."""
    found: list[tuple[str, Font | None]] = []
    for piece in filter(None, _SYMBOL.split(text)):
        found += [(piece, None)] if piece in _SYMBOLS else runs(printable(piece), style.face, style.size)
    return found


def _symbol_width(style: Style) -> int:
    return round(style.size * 0.92)


def _enlarged(style: Style) -> Style | None:
    """Cinzel is made bold by smearing its pixels, which leaves steps unless it is set large and scaled down."""
    return replace(style, size=style.size * 2, fine=True) if style.face == "title" and not style.fine else None


@lru_cache(maxsize=4096)
def measure(text: str, style: Style) -> int:
    if large := _enlarged(style):
        return (measure(text, large) + 1) // 2
    return sum(hand.size(run)[0] if hand else _symbol_width(style) for run, hand in _runs(text, style))


@kept
def _render(text: str, style: Style) -> Surface:
    large = _enlarged(style)
    return pygame.transform.smoothscale_by(_set(text, large), 0.5) if large else _set(text, style)


def _set(text: str, style: Style) -> Surface:
    """Twice the line's height, to leave room for accents and tails. The line's own box is its middle half."""
    picture = Surface((measure(text, style) + style.size // 8 + 1, style.height * 2), pygame.SRCALPHA)
    picture.fill((*style.colour, 0))
    baseline = style.height + round(style.size * (0.33 if style.face == "title" else 0.27))
    x = 0
    for run, hand in _runs(text, style):
        if hand is None:
            name, side = _SYMBOLS[run], round(style.size * 0.84)
            colour = theme.BLOOD if name == "heart" and not theme.is_dark(style.colour) else style.colour
            picture.blit(icon(name, side, colour), (x + style.size // 24, baseline - round(side * 0.86)))
            x += _symbol_width(style)
        # A run with no width, such as a lone combining mark, makes `render` raise.
        elif width := hand.size(run)[0]:
            picture.blit(hand.render(run, True, style.colour), (x, baseline - hand.get_ascent()))
            x += width
    return picture


def line(text: str, style: Style) -> Line:
    return Line(text, style, measure(text, style))


@kept
def rimmed(written: Line, rim: int) -> Surface:
    """Its picture, edged with ink so that it reads over anything."""
    face = written.picture
    edge = face.copy()
    edge.fill((*theme.INK, 255), special_flags=pygame.BLEND_RGBA_MULT)
    picture = Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
    picture.fblits([(edge, pygame.Vector2(rim, 0).rotate(45 * turn) + pygame.Vector2(rim)) for turn in range(8)])
    picture.blit(face, (rim, rim))
    return picture


def _smallest(style: Style, share: float) -> int:
    return min(style.size, max(style.least, round(style.size * share)))


def _shrunk(text: str, style: Style, width: int, share: float) -> Line | None:
    size = min(style.size, int(style.size * width / max(1, measure(text, style))) + 1)
    for smaller in range(size, _smallest(style, share) - 1, -1):
        if (candidate := line(text, replace(style, size=smaller))).width <= width:
            return candidate
    return None


@lru_cache(maxsize=1024)
def fit(text: str, style: Style, width: int, *instead: str) -> Line:
    """One line, no wider than `width`. It is set smaller, then in a narrower face, then `instead`, and at last cut."""
    narrow = replace(style, face="bold") if style.face == "title" else style
    if found := _shrunk(text, style, width, 0.84) or _shrunk(text, narrow, width, 0.7):
        return found
    if any(instead):
        return fit(instead[0], style, width, *instead[1:])
    narrow, start = replace(narrow, size=_smallest(style, 0.7)), text[:200]
    while start and measure(f"{start}…", narrow) > width:
        start = start[:-1].rstrip()
    return line(f"{start}…", narrow)


@lru_cache(maxsize=512)
def wrap(text: str, style: Style, width: int, space_above: int = 0) -> tuple[Line, ...]:
    lines: list[str] = []
    space, so_far = measure("0 0", style) - measure("00", style), 0
    for word in filter(None, text.split(" ")):
        so_far += space + measure(word, style)
        # The words' own widths are known already. Their sum is too rough only near the edge.
        near = lines and abs(so_far - width) <= style.size + 2 * lines[-1].count(" ")
        if lines and (measure(f"{lines[-1]} {word}", style) if near else so_far) <= width:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, style, width)
            so_far = measure(lines[-1], style)
    return tuple(Line(text, style, measure(text, style), 0 if at else space_above) for at, text in enumerate(lines))


def _broken(word: str, style: Style, width: int) -> list[str]:
    if measure(word, style) <= width:
        return [word]
    pieces = [""]
    for letter in word:
        if pieces[-1] and measure(pieces[-1] + letter, style) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


@lru_cache(maxsize=256)
def balanced(text: str, style: Style, width: int, space_above: int = 0) -> tuple[Line, ...]:
    """For centred text: as few lines as `wrap`, without a lone word left on the last."""
    lines = wrap(text, style, width, space_above)
    longest_word = max((measure(word, style) for word in text.split(" ")), default=0)
    least = max(longest_word, sum(each.width for each in lines) // max(1, len(lines)) - style.size)
    for share in (0.55, 0.65, 0.75, 0.85) if len(lines) > 1 else ():
        narrow = round(width * share)
        if narrow >= least and len(evener := wrap(text, style, narrow, space_above)) == len(lines):
            return evener
    return lines


def height_of(lines: Sequence[Line]) -> int:
    return sum(line.height for line in lines) + sum(line.space_above for line in lines[1:])


def paginate(lines: Sequence[Line], height: int) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    for entry in lines:
        if pages[-1] and height_of([*pages[-1], entry]) > height:
            pages.append([])
        pages[-1].append(entry)
    return pages
