"""A prisoner's place at the table: who they are, how they fare, their die and their hands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from game.model.traits import Die
from game.model.view import Prisoner
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, columns, cut_bottom, cut_left, cut_right, cut_top, grid, inset
from game.ui.paint.materials import Size, multiply, radial, shadow
from game.ui.paint.ornament import framed, plaque
from game.ui.paint.pictures import Engraving
from game.ui.paint.store import kept
from game.ui.paint.symbols import face_tile, icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import Digits, Line, Style, fit, line, measure, style
from game.ui.paint.whole import Condensed, whole
from game.ui.widgets.health_bar import health_bar
from game.ui.widgets.marks import mark_tags
from game.ui.widgets.widget import Tip, Widget
from game.words.inspection import about_die
from game.words.names import label
from game.words.table import YOU


@dataclass(frozen=True)
class Status:
    """What is about to happen to a prisoner. `short` stands in where `text` has no room."""

    text: str
    short: str
    colour: Colour
    symbol: str = ""
    mortal: bool = False
    # The health that is at stake, which is lit on the bar.
    change: int = 0
    chance: float = 1


@dataclass(frozen=True)
class Panel:
    frame: Widget
    hands: list[Rect]
    badges: list[Widget]
    portrait: Rect
    talent: Rect | None
    # For a die that can be carved, whose faces the scene draws.
    faces: list[Rect]
    name: Rect
    companion: Rect


@kept
def portrait(engraving: Engraving, size: Size, rim: Colour, unit: float, failing: float = 0) -> Surface:
    """`failing` runs from 0 to 1, as blood closes in from the edges."""
    picture = engraving.afresh(size)
    if failing:
        centre, edge = (theme.mix((255, 255, 255), red, failing) for red in ((245, 185, 170), (150, 20, 20)))
        multiply(picture, radial(size, centre, edge, 1.4, 1.25))
    return framed(picture, rim, unit * 0.7, notch=8)


def _failing(prisoner: Prisoner) -> float:
    share = prisoner.health / prisoner.max_health
    return 1 if share <= 0.17 else 0.7 if share <= 0.34 else 0.35 if share <= 0.5 else 0


def die_faces(widget: Widget, area: Rect, die: Die, body: Colour, gap: int) -> None:
    block, across, down = _face_block(area, gap)
    for face, cell in zip(die, grid(block, across, down, gap), strict=True):
        widget.add(face_tile(face, (block.height + gap) // down - gap, body, theme.INK), center=cell.center)


def _face_block(area: Rect, gap: int) -> tuple[Rect, int, int]:
    """Two rows of faces or one, whichever makes them larger: their place, and how many go across and down."""
    step, across, down = max(
        (min((area.width + gap) // across, (area.height + gap) // down), across, down)
        for across, down in ((3, 2), (6, 1))
    )
    return centred(area, across * step - gap, down * step - gap), across, down


@dataclass(frozen=True)
class _Places:
    portrait: Rect
    name: Rect
    health: Rect
    bar: Rect
    kit: Rect
    marks: Rect


def _health_size(metrics: Metrics) -> int:
    return metrics.px(48 * metrics.text_scale)


def _places(metrics: Metrics, rect: Rect, *, marked: bool) -> _Places:
    """The portrait stands beside all the rest, or in a narrow panel under the name. Nothing is ever left out."""
    px, scale = metrics.px, metrics.text_scale
    body = inset(rect, px(12), px(8))
    name_height = max(px(42), metrics.line)
    width = min(round(body.height * 0.82), body.width - px(260 * scale**0.8))
    beside = width >= body.height * 0.6
    marks = Rect()
    if marked:
        marks, body = cut_bottom(body, px(30 + 5 * scale), px(3))
    if beside:
        picture, rest = cut_left(body, width, px(12))
        name, rest = cut_top(rest, name_height)
    else:
        name, rest = cut_top(body, name_height)
        picture, rest = cut_left(rest, min(px(150), round(body.width * 0.42) - px(38)), px(8))
    health, kit = cut_top(rest, max(px(54), round(_health_size(metrics) * 0.78) + px(8)))
    bar, kit = cut_top(kit.move(0, -px(5)), px(16), px(3))
    kit.height += px(5)
    return _Places(inset(picture, 0, px(2)), name, health, bar, inset(kit, 0, px(1)), marks)


def _places_for_carvings(metrics: Metrics, rect: Rect, *, marked: bool) -> _Places:
    """The die lies along the foot of the panel, so that its emblems can be read."""
    px = metrics.px
    body = inset(rect, px(12), px(9))
    marks = Rect()
    if marked:
        marks, body = cut_bottom(body, px(30 + 5 * metrics.text_scale), px(3))
    name_height, health_height = max(px(40), metrics.line), round(_health_size(metrics) * 0.78) + px(8)
    narrow = _is_narrow(metrics, body)
    tall = min(px(72), body.width // (6 if narrow else 8), body.height - name_height - health_height - px(16))
    kit, top = cut_bottom(body, max(px(48), tall), px(5))
    picture, rest = cut_left(top, px(99) if narrow else min(round(top.height * 0.86), top.width // 4), px(10))
    name, rest = cut_top(rest, name_height)
    bar, health = cut_bottom(rest, min(px(16), max(px(8), rest.height - health_height)))
    return _Places(picture, name, health, bar, kit, marks)


def _is_narrow(metrics: Metrics, row: Rect) -> bool:
    """Whether six faces and two hands in a row would be too small to press."""
    return row.width < 8 * metrics.px(48) + 9 * metrics.px(3)


def _kit_for_carvings(metrics: Metrics, places: _Places) -> tuple[list[Rect], list[Rect]]:
    """Places for the six faces, and for the two hands, which in a narrow panel lie on the portrait."""
    gap, row = metrics.px(3), places.kit
    narrow = _is_narrow(metrics, row)
    side = min(row.height, (row.width - 5 * gap) // 6 if narrow else (row.width - 9 * gap) // 8)
    row = centred(row, row.width, side)
    hands = cut_bottom(places.portrait, metrics.px(48))[0] if narrow else cut_right(row, 2 * side + gap)[0]
    return columns(cut_left(row, 6 * side + 5 * gap)[0], 6, gap), columns(hands, 2, gap)


def prisoner_panel(
    metrics: Metrics,
    rect: Rect,
    seat: int,
    prisoner: Prisoner,
    engraving: Engraving,
    status: Status | None,
    *,
    you: bool,
    party: Sequence[Prisoner] = (),
    emblem: str = "",
    read_marks: Callable[[], None] | None = None,
) -> Panel:
    px, colour = metrics.px, theme.SEATS[seat]
    mortal = status is not None and status.mortal
    frame = Widget(rect, ("seat", seat))
    frame.add(shadow(rect.size, px(18), theme.BLOOD, 230) if mortal else shadow(rect.size, px(14)))
    frame.add(
        plaque(rect.size, theme.SOOT, theme.WOUND if mortal else theme.mix(colour, theme.INK, 0.25), metrics.unit)
    )
    tagged = bool(prisoner.marks or prisoner.companion)
    places = (_places_for_carvings if prisoner.carved else _places)(metrics, rect, marked=tagged)
    picture, name_row = places.portrait, places.name
    face = portrait(engraving, picture.size, theme.mix(colour, theme.INK, 0.5), metrics.unit, _failing(prisoner))
    frame.add(face, center=picture.center)
    under_name = picture.top >= name_row.bottom
    # Large or long names seldom fit a narrow panel in the title face, and the party's should match.
    look = style(metrics, "bold" if under_name and metrics.large_text else "title", colour, 32)
    if any(_name(metrics, name_row, each, look).style.face != look.face for each in party):
        look = replace(look, face="bold")
    tag, shorter = cut_right(name_row, px(56 + 24 * metrics.text_scale), px(6))
    on_portrait = (
        you
        and not prisoner.carved
        and (not under_name or isinstance(_name(metrics, shorter, prisoner, look), Condensed))
    )
    if on_portrait:
        _you(metrics, frame, cut_bottom(inset(picture, px(6)), px(38) if under_name else metrics.line)[0])
    elif you:
        _you(metrics, frame, tag)
        name_row = shorter
    frame.add(icon(emblem or f"seat{seat}", _emblem_width(metrics), colour), midleft=name_row.midleft)
    left = name_row.left + _emblem_width(metrics) + px(6)
    named = frame.put(_name(metrics, name_row, prisoner, look), midleft=(left, name_row.centery))
    named = Rect(name_row.left, rect.top, named.right - name_row.left + px(6), name_row.bottom - rect.top)
    _health(metrics, frame, places.health, prisoner, status)
    stake = (status.change, status.chance) if status else (0, 1)
    bar = health_bar(places.bar.size, prisoner.health, prisoner.max_health, *stake)
    frame.add(bar, center=places.bar.center)

    badges, sides, talent = [], list[Rect](), None
    if prisoner.carved:
        sides, hands = _kit_for_carvings(metrics, places)
    else:
        faces, hands, talent = _kit(metrics, places.kit, talent=bool(prisoner.talent))
        badges.append(die := Widget(faces, ("faces", seat), tip=Tip(*about_die(prisoner.trade))))
        die_faces(die, faces, prisoner.trade.die, theme.DICE[seat], px(2))
    if prisoner.talent and not talent:
        talent = Rect(picture.move(-px(6), 0).topleft, (px(48 if under_name or prisoner.carved else 58),) * 2)
        if under_name and not on_portrait:
            talent.bottom = picture.bottom
    companion, tags = Rect(), places.marks
    if prisoner.companion:
        companion, tags = cut_left(tags, min(px(270), round(tags.width * (0.54 if prisoner.marks else 1))), px(4))
    if prisoner.marks:
        badges.append(mark_tags(metrics, tags, seat, prisoner))
        badges[-1].press = read_marks
    return Panel(frame, hands, badges, picture, talent, sides, named, companion)


def _kit(metrics: Metrics, row: Rect, *, talent: bool) -> tuple[Rect, list[Rect], Rect | None]:
    """Places for the die's faces and the two hands, and for a talent if the row has room for one."""
    px = metrics.px
    side = max(px(48), min(row.height, px(84), round(row.width * 0.27)))
    held, rest = cut_right(centred(row, row.width, side), 2 * side + px(4), max(px(6), row.width // 16))
    slot = None
    if talent and rest.width - side - px(10) >= 1.5 * row.height:
        slot, rest = cut_right(rest.move(-px(4), 0), side, px(6))
    area = Rect(row.left, row.top, rest.right - row.left, row.height)
    return _face_block(area, px(2))[0].move_to(left=row.left), columns(held, 2, px(4)), slot


def _emblem_width(metrics: Metrics) -> int:
    return metrics.px(20 + 10 * metrics.text_scale)


def _name(metrics: Metrics, row: Rect, prisoner: Prisoner, look: Style) -> Line:
    return whole(label(prisoner), look, row.width - _emblem_width(metrics) - metrics.px(6))


def _you(metrics: Metrics, frame: Widget, place: Rect) -> None:
    look = style(metrics, "bold", theme.INK)
    look = replace(look, size=min(look.size, look.size * place.height // look.height))
    word = whole(YOU, look, place.width - metrics.px(14))
    size = word.width + metrics.px(14), min(place.height, word.height + metrics.px(2))
    frame.add(plaque(size, theme.BONE, theme.BONE, metrics.unit, 6), center=place.center)
    frame.put(word, center=place.center)


def _health(metrics: Metrics, frame: Widget, row: Rect, prisoner: Prisoner, status: Status | None) -> None:
    """In a narrow row, what is about to happen matters more than the most that health can be."""
    px = metrics.px
    look = style(metrics, "bold", theme.WOUND if _failing(prisoner) > 0.5 else theme.BONE)
    look = replace(look, size=_health_size(metrics))
    figure = Digits(str(prisoner.health), look, measure(str(prisoner.health), look))
    side = min(px(34 * metrics.text_scale**0.7), row.width // 6)
    end = frame.put(figure, midleft=(row.left + side + px(4), row.centery - px(3)))
    row = row.move_to(centery=end.centery)
    frame.add(icon("heart", side, theme.BLOOD), midleft=row.midleft)
    most = whole(f"/{prisoner.max_health}", style(metrics, "text", theme.DUST), max(1, row.right - end.right))
    needed = _status_width(metrics, status) + px(8) if status else 0
    if end.right + most.width + needed <= row.right:
        # On the figure's baseline.
        end = frame.put(most, midleft=(end.right, end.centery + (look.size - most.style.size) // 5))
    if status:
        _status(metrics, frame, cut_left(row, end.right - row.left, px(6))[1], status)


def _status_width(metrics: Metrics, status: Status) -> int:
    """At its shortest."""
    look = style(metrics, "bold", status.colour)
    return line(status.short, look).width or look.size


def _status(metrics: Metrics, frame: Widget, row: Rect, status: Status) -> None:
    """In full, if it is not much too wide. Otherwise a figure comes before a symbol."""
    look, gap = style(metrics, "bold", status.colour), metrics.px(4)
    side = min(round(look.size * 0.9), row.width) if status.symbol else 0
    written = fit(status.text, look, max(1, row.width - side - gap))
    if written.text != status.text:
        written = whole(status.short, look, row.width)
    left = frame.put(written, midright=row.midright).left - gap if written.text else row.right
    if side and left - side >= row.left:
        frame.add(icon(status.symbol, side, status.colour), midright=(left, row.centery))
