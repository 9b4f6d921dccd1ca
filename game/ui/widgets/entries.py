"""A list of plaques, each with a heading and some lines: a card's options, saved runs, the party at the end."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_bottom, cut_left, inset
from game.ui.paint.materials import Size, shadow
from game.ui.paint.ornament import plaque
from game.ui.paint.theme import Colour
from game.ui.paint.type import Line, Style, height_of, line, measure, paginate, style, wrap
from game.ui.widgets.pager import Pages, pager, pager_height
from game.ui.widgets.widget import Tip, Widget


@dataclass(frozen=True)
class Entry:
    key: Hashable
    label: str
    text: str = ""
    # Figures, under the text.
    note: str = ""
    warning: str = ""
    press: Callable[[], None] | None = None
    appeal: int = 0
    picture: Callable[[Size], Surface] | None = None
    colour: Colour = theme.BONE
    barred: bool = False
    # One last line, from its fullest wording to its shortest. It may come late, so its height never varies.
    estimate: tuple[str, ...] = ()
    grave: bool = False
    tip: Tip | None = None


def _picture_width(metrics: Metrics, entry: Entry) -> int:
    return metrics.px(112) if entry.picture else 0


def _text_width(metrics: Metrics, entry: Entry, width: int) -> int:
    return width - metrics.px(56) - _picture_width(metrics, entry)


def _note_style(metrics: Metrics, entry: Entry) -> Style:
    return style(metrics, "bold", theme.DUST if entry.barred else theme.STEEL)


def _note_fits_beside(metrics: Metrics, entry: Entry, width: int) -> bool:
    heading = measure(entry.label, style(metrics, "title", size=36))
    return heading + metrics.px(30) + measure(entry.note, _note_style(metrics, entry)) <= _text_width(
        metrics, entry, width
    )


def _lines(metrics: Metrics, entry: Entry, width: int) -> list[Line]:
    note = "" if _note_fits_beside(metrics, entry, width) else entry.note
    width = _text_width(metrics, entry, width)
    heading, body = (theme.FADED, theme.FADED) if entry.barred else (entry.colour, theme.BONE)
    return [
        *wrap(entry.label or "…", style(metrics, "title", heading, 36), width),
        *wrap(entry.warning, style(metrics, "bold", theme.WOUND), width),
        *wrap(entry.text, style(metrics, "text", body, 32 if entry.press else 30), width, metrics.px(2)),
        *wrap(note, _note_style(metrics, entry), width, metrics.px(2)),
        *([_estimate(metrics, entry, width)] if entry.estimate else []),
    ]


def _estimate(metrics: Metrics, entry: Entry, width: int) -> Line:
    look = style(metrics, "bold", theme.WOUND if entry.grave else theme.STEEL)
    return line(next((text for text in entry.estimate if measure(text, look) <= width), entry.estimate[-1]), look)


def _leaves(
    metrics: Metrics, entries: Sequence[Entry], width: int, height: int
) -> list[list[tuple[Entry, list[Line]]]]:
    """An entry that is taller than a page is split, and every part keeps its heading and can be pressed."""
    leaves: list[list[tuple[Entry, list[Line]]]] = [[]]
    used = 0
    for entry in entries:
        heading, *body = _lines(metrics, entry, width)
        for part in paginate(body, height - metrics.px(32) - heading.height):
            lines = [heading, *part]
            tall = height_of(lines) + metrics.px(28)
            if leaves[-1] and (used + tall > height or leaves[-1][-1][0] is entry):
                leaves.append([])
                used = 0
            leaves[-1].append((entry, lines))
            used += tall + metrics.px(12)
    return leaves


def set_ahead(metrics: Metrics, area: Rect, entries: Iterable[Entry]) -> Iterator[Widget | None]:
    """The work of a list that is soon to be shown, in pieces that each fit in a frame."""
    listed = []
    for entry in entries:
        yield None
        listed.append(entry)
        _lines(metrics, entry, area.width)
        yield None
    for widget in _listed(metrics, area, listed, Pages(lambda: None), ""):
        yield from (None, widget, widget.lit)


def entry_list(metrics: Metrics, area: Rect, entries: Sequence[Entry], pages: Pages, name: str) -> list[Widget]:
    return list(_listed(metrics, area, entries, pages, name))


def _listed(metrics: Metrics, area: Rect, entries: Sequence[Entry], pages: Pages, name: str) -> Iterator[Widget]:
    leaves, widgets = _leaves(metrics, entries, area.width, area.height), []
    if len(leaves) > 1:
        strip, area = cut_bottom(area, pager_height(metrics), metrics.px(4))
        leaves = _leaves(metrics, entries, area.width, area.height)
        # It opens where the focus would start, so that Space never takes what is out of sight.
        pages.start_at(name, max(range(len(leaves)), key=lambda at: max(entry.appeal for entry, _ in leaves[at])))
        widgets = pager(metrics, strip, pages, name, len(leaves))
    leaf = leaves[pages.current(name, len(leaves))]
    gap = metrics.px(12)
    least = [height_of(lines) + metrics.px(28) for _, lines in leaf]
    spare = min(metrics.px(100), (area.height - sum(least) - gap * (len(leaf) - 1)) // max(1, len(leaf)))
    y = centred(area, 0, sum(least) + (spare + gap) * len(leaf) - gap).top
    for (entry, lines), tall in zip(leaf, least, strict=True):
        yield _entry(metrics, Rect(area.left, y, area.width, tall + spare), entry, lines)
        y += tall + spare + gap
    yield from widgets


def _entry(metrics: Metrics, rect: Rect, entry: Entry, lines: list[Line]) -> Widget:
    accent = theme.BLOOD if entry.warning or entry.grave else theme.EMBER
    rim = theme.BLOOD if entry.warning or entry.grave else theme.BRASS if entry.press else theme.ASH
    widget = _look(metrics, rect, entry, lines, theme.SOOT, rim)
    widget.key, widget.press, widget.appeal, widget.tip = entry.key, entry.press, entry.appeal, entry.tip
    if entry.press:
        ember = style(metrics, colour=theme.EMBER).colour
        lit = [replace(lines[0], style=replace(lines[0].style, colour=ember)), *lines[1:]]
        widget.lit = _look(metrics, rect, entry, lit, theme.mix(theme.SOOT, accent, 0.13), accent)
        halo = shadow(rect.size, metrics.px(14), accent, 110)
        widget.lit.layers.insert(0, (halo, halo.get_rect(center=rect.center)))
    return widget


def _look(metrics: Metrics, rect: Rect, entry: Entry, lines: list[Line], fill: Colour, rim: Colour) -> Widget:
    widget = Widget(rect)
    widget.add(plaque(rect.size, fill, rim, metrics.unit))
    area = inset(rect, metrics.px(28), metrics.px(14))
    if entry.picture:
        place, area = cut_left(area, _picture_width(metrics, entry))
        side = metrics.px(104)
        widget.add(
            entry.picture((side, min(area.height, round(side * 1.2)))), midleft=place.move(-metrics.px(10), 0).midleft
        )
    widget.write(lines, area, "left")
    if entry.note and _note_fits_beside(metrics, entry, rect.width):
        widget.put(line(entry.note, _note_style(metrics, entry)), midright=(area.right, widget.lines[0][1].centery))
    return widget
