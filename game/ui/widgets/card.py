"""The face-up card. Its picture shrinks for its text but never goes, and when that is not enough the text is paged."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect, Surface

from game.model.view import View
from game.ui.paint import theme
from game.ui.paint.layout import BODY, Metrics, cut_bottom, cut_left, cut_top, inset
from game.ui.paint.materials import Size, multiply, paper, radial, shadow
from game.ui.paint.ornament import flourish, framed
from game.ui.paint.pictures import Engraving, Pictures
from game.ui.paint.store import kept
from game.ui.paint.theme import Colour
from game.ui.paint.type import Line, balanced, height_of, measure, style
from game.ui.widgets.pager import Pages, paged_text
from game.ui.widgets.widget import Widget
from game.words.cards import rules_in_force

_SEPIA: Colour = (34, 26, 22)


@dataclass(frozen=True)
class CardFace:
    picture: Engraving
    title: str
    story: str
    rules: str = ""
    # A boss, or a death: printed on black, and lit in red.
    dire: bool = False
    # If it has to be paged, its rules come before its story.
    in_play: bool = False


def face_of(view: View, pictures: Pictures) -> CardFace:
    assert view.card is not None
    picture, in_play = pictures.card(view.card), bool(view.fight or view.trial)
    return CardFace(picture, view.card.title, view.card.text, rules_in_force(view), view.at_boss, in_play)


@kept
def _blank(size: Size, dire: bool, unit: float) -> Surface:
    if dire:
        return framed(multiply(paper(size).copy(), (36, 20, 22)), theme.BLOOD, unit, notch=13)
    return framed(paper(size), _SEPIA, unit, notch=13)


@kept
def _plate(engraving: Engraving, size: Size, dire: bool, unit: float) -> Surface:
    picture = engraving.afresh(size)
    return framed(
        multiply(picture, radial(size, (255, 240, 225), (235, 70, 50), 1.6, 1.4)) if dire else picture,
        theme.INK,
        unit,
        notch=9,
    )


@kept
def card_back(engraving: Engraving, size: Size, unit: float) -> Surface:
    return framed(engraving.afresh(size), theme.INK, unit * 0.6, notch=7)


def _title(metrics: Metrics, face: CardFace, width: int) -> tuple[Line, ...]:
    """In the narrower face, if a word of it would otherwise be broken."""
    colour = theme.BONE if face.dire else theme.INK
    look = style(metrics, "title", colour, 48)
    if any(measure(word, look) > width for word in face.title.split()):
        look = style(metrics, "bold", colour, 36)
    return balanced(face.title, look, width)


def _compact_title(metrics: Metrics, face: CardFace, width: int, most: int) -> tuple[Line, ...]:
    """For a narrow place: in the narrower face, and then smaller, to keep to so many lines."""
    lines = _title(metrics, face, width)
    look = style(metrics, "bold", theme.BONE if face.dire else theme.INK, 36)
    for share in (1, 0.85, 0.72):
        if len(lines) > most:
            lines = balanced(face.title, replace(look, size=max(look.least, round(look.size * share))), width)
    return lines


def _text(metrics: Metrics, face: CardFace, width: int, *, rules_first: bool = False) -> list[Line]:
    story, rules = (theme.BONE, theme.WOUND) if face.dire else (_SEPIA, theme.RUBRIC)
    body = [
        balanced(face.story, style(metrics, "italic", story), width, metrics.px(6)),
        balanced(face.rules, style(metrics, "bold", rules), width, metrics.px(12)),
    ]
    first, second = reversed(body) if rules_first else body
    narrow = width < 11 * metrics.type_size(BODY)
    title = _compact_title(metrics, face, width, 1) if narrow else _title(metrics, face, width)
    return [*title, *first, *second]


@dataclass(frozen=True)
class _Places:
    picture: Rect
    text: Rect
    # Beside the picture. Without one, the title heads the text.
    title: Rect | None = None


def _divided(metrics: Metrics, rect: Rect, face: CardFace) -> _Places:
    """The picture lies over the text, or on a lower card beside the title, or on the lowest beside all the text."""
    px, line = metrics.px, metrics.line
    inner = inset(rect, px(16))
    spare = inner.height - height_of(_text(metrics, face, inner.width - 2 * px(12))) - px(24)
    if spare >= px(170):
        plate, below = cut_top(inner, min(spare, round(inner.width * 0.78)), px(8))
        return _Places(plate, inset(below, px(12), px(4)))
    if inner.height > px(400):
        plate, title = cut_left(inner, round(inner.width * 0.4), px(12))
        least = max(
            px(190 if inner.height > 9 * line else 140), height_of(_compact_title(metrics, face, title.width, 2))
        )
        body = height_of(_text(metrics, replace(face, title=""), inner.width - 2 * px(12)))
        # What is left over when the text, or a page of it, has its whole lines.
        spare = inner.height - px(16) - body
        tall = spare if spare >= least else least + (inner.height - least - px(30)) % line
        if inner.height - tall >= 4 * line + px(16):
            plate.height = title.height = min(tall, max(least, plate.width))
            return _Places(plate, inset(cut_top(inner, plate.height, px(8))[1], px(12), px(4)), title)
    plate, beside = cut_left(inner, round(inner.width * (0.26 if metrics.large_text else 0.34)), px(12))
    return _Places(plate, beside.inflate(0, px(12)))


def off_the_page(metrics: Metrics, rect: Rect, face: CardFace, pages: Pages) -> list[Widget]:
    """The card's words alone, at the foot of a picture that has come off the page."""
    px, face = metrics.px, replace(face, dire=True)
    inner = inset(rect, px(22), 0)
    area, above = cut_bottom(inner, min(height_of(_text(metrics, face, inner.width)) + px(4), rect.height - px(150)))
    ground = Widget(rect, "card")
    ground.add(shadow(area.inflate(px(30), px(16)).size, px(70), (6, 5, 6), 228), center=area.center)
    lines = partial(_text, metrics, face, rules_first=face.in_play and above.height <= px(150))
    return [ground, Widget(above, "picture"), *paged_text(metrics, area, lines, pages, "card")]


def slow_part(metrics: Metrics, rect: Rect, face: CardFace) -> Callable[[], None]:
    """The work of `card` that is worth doing in the background beforehand."""
    plate = _divided(metrics, rect, face).picture

    def paint() -> None:
        _blank(rect.size, face.dire, metrics.unit)
        _plate(face.picture, plate.size, face.dire, metrics.unit)

    return paint


def card(metrics: Metrics, rect: Rect, face: CardFace, pages: Pages) -> list[Widget]:
    px, accent = metrics.px, theme.WOUND if face.dire else theme.RUBRIC
    places, sheet = _divided(metrics, rect, face), Widget(rect, "card")
    plate, area = places.picture, places.text
    sheet.add(shadow(rect.size, px(22)), center=rect.move(0, px(5)).center)
    sheet.add(_blank(rect.size, face.dire, metrics.unit))
    sheet.add(_plate(face.picture, plate.size, face.dire, metrics.unit), center=plate.center)
    # A ribbon may lie over a picture, but it would hide a thumbnail.
    picture = Widget(plate, "picture" if plate.width > area.width and plate.height > 3 * metrics.line else "thumbnail")
    if places.title:
        sheet.write(_compact_title(metrics, face, places.title.width, 2), places.title)
        face = replace(face, title="")
    spare = area.height - height_of(_text(metrics, face, area.width))
    if spare > px(90):
        sheet.add(flourish(area.width // 2, px(22), accent), midbottom=area.move(0, -px(6)).midbottom)
    lines = partial(_text, metrics, face, rules_first=face.in_play and spare < 0)
    return [sheet, picture, *paged_text(metrics, area, lines, pages, "card", colour=accent)]
