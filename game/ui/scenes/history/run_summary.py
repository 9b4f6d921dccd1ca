"""The tabs of a finished run, at its ending and in History: awards, health, luck, fates and what was earned."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface

from game.model.audience import Audience
from game.model.journey import Count, Luck, Stop
from game.model.modes import Mode
from game.model.record import NightRecord
from game.progress.unlocks import Unlocks
from game.storage.retrospect import Retrospect
from game.ui.paint import theme
from game.ui.paint.layout import centred, columns, cut_bottom, cut_top, rows
from game.ui.paint.materials import Size
from game.ui.paint.store import kept
from game.ui.paint.symbols import face_tile
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.history.feats import badge
from game.ui.widgets.entries import Entry, entry_list
from game.ui.widgets.form import tabbed
from game.ui.widgets.health_chart import health_chart, medal
from game.ui.widgets.items import item_tile
from game.ui.widgets.pager import paged_text
from game.ui.widgets.prisoner_panel import portrait
from game.ui.widgets.widget import Tip, Widget
from game.words import ambitions, audience, carvings, companions, ending, labels, luck, modes
from game.words import night as night_words
from game.words import past_runs as words
from game.words.awards import awards
from game.words.castle import about_rung, wing_opened
from game.words.names import label


def run_summary(
    scene: Scene, area: Rect, summary: Callable[[int], list[Line]], run: Retrospect, unlocks: Unlocks
) -> Iterator[Widget]:
    """`summary` sets its lines to a width. They stand over the tabs, or with large text have the first."""
    metrics = scene.metrics

    def summary_tab(place: Rect) -> list[Widget]:
        return paged_text(metrics, place, summary, scene.pages, "summary")

    sections: dict[str, Callable[[Rect], Iterable[Widget]]] = {
        words.AWARDS: partial(_awards_tab, scene, run),
        words.HEALTH: partial(_health_tab, scene, run),
        words.LUCK: partial(_luck_tab, scene, run),
        words.FATES: partial(_fates_tab, scene, run),
    }
    if run.night:
        sections = {words.DICE: partial(_dice_tab, scene, run, run.night)} | sections
    if run.audience:
        sections = {audience.CHAT: partial(_chat_tab, scene, run.audience)} | sections
    if any(each.id for each in run.ambitions):
        sections = {ambitions.TAB: partial(_ambitions_tab, scene, run)} | sections
    if unlocks != Unlocks():
        sections[words.EARNED] = partial(_earned_tab, scene, unlocks, "long-night" if run.night else "classic")
    if metrics.large_text:
        sections = {words.THE_END: summary_tab} | sections
    else:
        above, area = cut_top(area, min(height_of(summary(area.width)), area.height * 2 // 5), metrics.px(12))
        yield from summary_tab(above)
    yield from tabbed(metrics, area, sections, scene.pages, metrics.px(14))


def _likeness(scene: Scene, run: Retrospect, seat: int, size: Size) -> Surface:
    """The prisoner's portrait, with their seat's emblem for a seal."""
    prisoner, colour = run.view.prisoners[seat], theme.SEATS[seat]
    engraving = scene.app.pictures.prisoner(prisoner.trade, prisoner.condition)
    picture = portrait(engraving, size, colour, scene.metrics.unit, float(not prisoner.health)).copy()
    seal = medal(f"seat{seat}", scene.metrics.px(38), colour)
    picture.blit(seal, seal.get_rect(bottomright=size))
    return picture


def _entry(scene: Scene, run: Retrospect, seat: int, heading: str, text: str, note: str) -> Entry:
    picture = partial(_likeness, scene, run, seat)
    return Entry(("party", seat), heading, text, note, picture=picture, colour=theme.SEATS[seat])


def _headline(run: Retrospect, seat: int, verdict: str) -> str:
    return words.HEADLINE.format(prisoner=label(run.view.prisoners[seat]), verdict=verdict)


def _dice_tab(scene: Scene, run: Retrospect, night: NightRecord, area: Rect) -> Iterator[Widget]:
    """What the party had become."""
    metrics, px = scene.metrics, scene.metrics.px
    best = balanced(night_words.exploits(night.exploits), style(metrics, "italic"), area.width)
    place, area = cut_bottom(area, height_of(best), px(4))
    yield (footnote := Widget(place))
    footnote.write(best, place)
    block = centred(area, area.width, min(area.height, len(night.dice) * px(130)))
    for seat, (die, row) in enumerate(zip(night.dice, rows(block, len(night.dice), px(10)), strict=True)):
        prisoner, side = run.view.prisoners[seat], min(row.height, row.width // 7 - px(10))
        prisoner = replace(prisoner, trade=replace(prisoner.trade, die=die))
        head, *cells = columns(centred(row, 7 * (side + px(10)), side), 7, px(10))
        yield (likeness := Widget(head, tip=Tip(label(prisoner))))
        likeness.add(_likeness(scene, run, seat, head.size))
        for at, (face, cell) in enumerate(zip(die, cells, strict=True)):
            yield (tile := Widget(cell, ("face", seat, at), tip=Tip(*carvings.about_face(prisoner.trade.die, face))))
            tile.add(face_tile(face, side, theme.DICE[seat], theme.INK))


def _awards_tab(scene: Scene, run: Retrospect, area: Rect) -> Iterable[Widget]:
    entries = [
        _entry(scene, run, seat, _headline(run, seat, award.title), award.evidence, "")
        for seat, award in enumerate(awards(run.view, run.deeds, run.journey))
    ]
    return entry_list(scene.metrics, area, entries, scene.pages, "awards")


def _ambitions_tab(scene: Scene, run: Retrospect, area: Rect) -> Iterable[Widget]:
    entries = []
    for seat, ambition in enumerate(run.ambitions):
        if ambition.id:
            title, text = ambitions.about(ambition.id, run.view, seat)
            entry = _entry(scene, run, seat, _headline(run, seat, title), text, ambitions.verdict(met=ambition.met))
            entries.append(entry)
    return entry_list(scene.metrics, area, entries, scene.pages, "ambitions")


def _chat_tab(scene: Scene, chat: Audience, area: Rect) -> Iterable[Widget]:
    def sealed(symbol: str, colour: theme.Colour, heading: str, text: str) -> Entry:
        return Entry(
            ("chat", symbol), heading, text, picture=lambda size: medal(symbol, min(size), colour), colour=colour
        )

    entries = [sealed("voice", theme.EMBER, *audience.turnout(chat))]
    for heading, text, well in audience.calls(chat):
        entries.append(sealed("heart" if well else "skull", theme.MOSS if well else theme.WOUND, heading, text))
    return entry_list(scene.metrics, area, entries, scene.pages, "chat")


def _health_tab(scene: Scene, run: Retrospect, area: Rect) -> Iterable[Widget]:
    view = run.view
    health = tuple(prisoner.health for prisoner in view.prisoners)
    stops = run.journey.stops or (Stop(view.chapter, "", ending.whereabouts(view), health),)
    if len(stops) == 1 and run.journey.whole:
        # A card played alone has no cell before it.
        full = tuple(prisoner.max_health for prisoner in view.prisoners)
        stops = (Stop(stops[0].chapter - 1, "", ending.BEFORE_THE_CARD, full), *stops)
    return health_chart(scene.metrics, area, view, stops)


@kept
def _spread(count: Count, seat: int, size: Size) -> Surface:
    """A bar for the chance of each total, with the seat's emblem over the one that came up."""
    picture, chances, side = Surface(size, pygame.SRCALPHA), count.chances, size[0] // 3
    shown = [total for total, chance in enumerate(chances) if chance > 0.004 or total == count.came_up]
    step = (size[0] - side // 2) / (shown[-1] - shown[0] + 1)
    for total in shown:
        tall = max(2, round((size[1] - side - 4) * chances[total] / max(chances)))
        bar = Rect(side // 4 + (total - shown[0]) * step, size[1] - tall, max(1, step * 0.72), tall)
        picture.fill(theme.SEATS[seat] if total == count.came_up else theme.ASH, bar)
        if total == count.came_up:
            seal = medal(f"seat{seat}", side, theme.SEATS[seat])
            place = seal.get_rect(midtop=(bar.centerx, 0)).clamp(picture.get_rect())
            picture.fill(theme.SEATS[seat], (bar.centerx - 1, side, 2, size[1]))
            picture.blit(seal, place)
    return picture


def _luck_tab(scene: Scene, run: Retrospect, area: Rect) -> Iterable[Widget]:
    metrics, prisoners = scene.metrics, run.view.prisoners
    entries = [
        Entry(
            ("party", seat),
            _headline(run, seat, luck.verdict(own)),
            luck.figures(own),
            luck.odds(own),
            picture=partial(_spread, own.good, seat),
            colour=theme.SEATS[seat],
        )
        for seat, own in enumerate(run.journey.luck or (Luck(),) * len(prisoners))
    ]
    key = balanced(luck.key(run.journey), style(metrics, "italic"), area.width)
    place, area = cut_bottom(area, height_of(key), metrics.px(4))
    footnote = Widget(place)
    footnote.write(key, place)
    return [*entry_list(metrics, area, entries, scene.pages, "luck"), footnote]


def _fates_tab(scene: Scene, run: Retrospect, area: Rect) -> Iterable[Widget]:
    view = run.view
    entries = [
        _entry(scene, run, seat, label(prisoner), ending.fate(view, prisoner), ending.record(prisoner, deeds))
        for seat, (prisoner, deeds) in enumerate(zip(view.prisoners, run.deeds, strict=True))
    ]
    for item, fate in companions.fates(view):
        tile = partial(item_tile, scene.app.pictures.item(item), rim=theme.MOSS, unit=scene.metrics.unit)
        entries.append(Entry(("companion", item.id), item.title, fate, picture=tile))
    return entry_list(scene.metrics, area, entries, scene.pages, "party")


def _earned_tab(scene: Scene, unlocks: Unlocks, mode: Mode, area: Rect) -> Iterable[Widget]:
    feats = [(feat.words, feat.symbol) for feat in unlocks.feats]
    earned = [(words.FEAT.format(title=said.title), said.text, symbol) for said, symbol in feats]
    if rung := next(
        (rung for rung in modes.rungs(scene.app.catalog, mode=mode) if rung.difficulty == unlocks.opened), None
    ):
        earned.insert(0, (labels.is_open(rung.title), about_rung(rung), "door"))
    earned += [(*wing_opened(wing), "map") for wing in unlocks.wings]
    box = scene.app.catalog.whole()
    if unlocks.tier:
        titles = [carving.title for carving in box.night.carvings if carving.tier == unlocks.tier]
        earned.append((*night_words.tier_opened(titles), "chisel"))
    if trades := [trade.title for trade in box.prisoners if trade.id in unlocks.seconds]:
        earned.append((*night_words.second_opened(trades), "die"))
    if unlocks.met:
        earned.append((*words.new_in_codex(unlocks.met), "book"))
    entries = [
        Entry(("earned", heading), heading, text, picture=partial(badge, symbol), colour=theme.EMBER)
        for heading, text, symbol in earned
    ]
    return entry_list(scene.metrics, area, entries, scene.pages, "earned")
