"""The bar along the top: where you are in the castle, and the ways out of the table."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect, Surface

from game.model.night import FLOORS
from game.model.view import View
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_left, cut_right
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import lozenge
from game.ui.paint.symbols import icon
from game.ui.paint.type import fit, measure, style
from game.ui.widgets.banner import Call, banner
from game.ui.widgets.button import Button, link, link_width
from game.ui.widgets.widget import Tip, Widget
from game.words.castle import lie_of_the_land
from game.words.chronicle import chapter_heading
from game.words.table import WIDEST_HEADING


def top_bar(
    metrics: Metrics, rect: Rect, view: View, links: Sequence[Button], whose: Call | None = None
) -> list[Widget]:
    """`whose` go it is takes the place of the progress, when the card has no picture to show it on."""
    look = style(metrics, "title", theme.BONE, 32)
    place, rest = cut_left(rect, min(measure(WIDEST_HEADING, look), rect.width // 2), metrics.gap)
    heading = Widget(place, "heading", tip=_about(view))
    heading.put(fit(view.act.title if view.act else chapter_heading(view), look, place.width), midleft=place.midleft)
    widgets = [heading]
    if rest.width - sum(link_width(metrics, spec.label) for spec in links) < metrics.px(620):
        links = [replace(spec, label="", key=spec.key or spec.label, tip=spec.tip or Tip(spec.label)) for spec in links]
    for spec in reversed(links):
        place, rest = cut_right(rest, link_width(metrics, spec.label), metrics.px(4))
        widgets.insert(1, link(metrics, place, spec))
    if links:
        # A picture may reach up behind them, and be bright there.
        row = Rect(rest.right, rect.top, rect.right - rest.right, rect.height)
        widgets.insert(1, shade := Widget(row))
        shade.add(shadow((row.width, row.height // 2), metrics.px(36), strength=200))
    if whose:
        # Beside a camera, even the heading may have to give way.
        if rest.width < metrics.px(420):
            rest.union_ip(widgets.pop(0).rect)
        widgets.append(banner(metrics, rest, whose))
        widgets[-1].tip = _about(view)
    elif rest.width >= metrics.px(380):
        widgets.append(
            progress(metrics, centred(rest, min(rest.width - metrics.px(130), metrics.px(720)), rest.height), view)
        )
    return widgets


def _about(view: View) -> Tip:
    return Tip(chapter_heading(view), "\n".join(lie_of_the_land(view)))


def progress(metrics: Metrics, rect: Rect, view: View) -> Widget:
    """A lozenge for each chapter, and a crown for the boss."""
    px = metrics.px
    track = Widget(rect, "progress", tip=_about(view))
    crown = min(px(40), rect.height)
    # The Long Night shows the act in hand.
    before = view.night.acts.index(view.act) * FLOORS if view.night and view.act else 0
    count, chapter = FLOORS - 1 if view.act else view.chapters, view.chapter - before
    step = (rect.width - crown) / max(1, count)
    thread = Surface((rect.width - crown, px(2)))
    thread.fill(theme.ASH)
    track.add(thread, midleft=(rect.left + px(8), rect.centery))
    for stage in view.stages[1:]:
        tick = Surface((px(2), px(34)))
        tick.fill(theme.WOUND)
        track.add(tick, center=(rect.left + px(10) + step * (stage.begins - 1.5), rect.centery))
    for number in range(1, count + 1):
        side = min(px(20), round(step * 0.8))
        if number == chapter:
            mark = lozenge(round(side * 1.5), theme.BLOOD if view.outcome == "died" else theme.EMBER)
        else:
            mark = lozenge(side, theme.BONE if number < chapter else theme.FADED, hollow=number > chapter)
        track.add(mark, center=(rect.left + px(10) + step * (number - 1), rect.centery))
    last = "keeper" if before + count < view.chapters else "crown"
    track.add(icon(last, crown, theme.EMBER if view.cornered and chapter else theme.BLOOD), midright=rect.midright)
    return track
