"""What a streamer keeps of a run: a picture to share, and the timestamps of its chapters."""

from functools import partial
from io import BytesIO
from time import monotonic
from typing import Final

import pygame
from pygame import Rect, Surface

from game.bus import Bus
from game.storage.files import write_atomically
from game.storage.run import Run
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.paint.materials import backdrop
from game.ui.paint.ornament import flourish, framed, plaque
from game.ui.paint.pictures import Pictures
from game.ui.paint.type import balanced, fit, style
from game.ui.paint.whole import whole
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.share import Keepsakes, ShareSheet, folder
from game.ui.scenes.table.messages import Ended, ShareWanted
from game.ui.scenes.table.view import Exported, Feed
from game.ui.stage.tableau import last_picture
from game.ui.widgets.health_chart import health_chart
from game.ui.widgets.prisoner_panel import portrait
from game.ui.widgets.widget import Widget
from game.words import ending, labels, past_runs
from game.words.awards import awards
from game.words.castle import chosen
from game.words.names import label

_METRICS: Final = Metrics((1920, 1080))


def export(app: Host, bus: Bus, feed: Feed) -> None:
    """At the end if Keepsakes are on, and otherwise when they are asked for."""

    def at_the_end(_: Ended) -> None:
        wanted = app.settings.keepsakes and not feed.now.replay
        feed.send(Exported(make_keepsakes(app, feed.now.run) if wanted else None))

    def share(_: ShareWanted) -> None:
        kept = feed.now.keepsakes or make_keepsakes(app, feed.now.run, timed=not feed.now.replay)
        feed.send(Exported(kept))
        app.scenes.push(ShareSheet(app, kept))

    bus.subscribe(Ended, at_the_end)
    bus.subscribe(ShareWanted, share)


def make_keepsakes(app: Host, run: Run, *, timed: bool = True) -> Keepsakes:
    """And saves them. A replay is not `timed`, since it is on nobody's video."""
    widgets = _summary(run, Pictures(app.catalog, _METRICS), hide_seed=app.settings.hide_seed)
    picture = backdrop(_METRICS, theme.DAYLIT if run.state.view.outcome == "escaped" else theme.DARKENED).copy()
    for widget in widgets:
        widget.draw(picture)
    if timed:
        # At instant speed the last card may never have been drawn.
        app.broadcast.timestamps.note(run.id, run.state.view, monotonic())
    kept = Keepsakes(widgets, picture, app.broadcast.timestamps.text() if timed else "")
    app.writer.submit(partial(_try_to_save, kept, run.id, picture.copy()))
    return kept


def _try_to_save(kept: Keepsakes, name: str, picture: Surface) -> None:
    try:
        _save(name, picture, kept.timestamps)
    except OSError as error:
        kept.trouble = error.strerror or str(error)
        raise


def _save(name: str, picture: Surface, timestamps: str) -> None:
    # pygame never lets go of what it saves into, so only closing that frees its bytes.
    with BytesIO() as encoded:
        pygame.image.save(picture, encoded, "png")
        write_atomically(folder() / f"{name}.png", encoded.getvalue())
    write_atomically(folder() / f"{name}.txt", timestamps.encode())


def _summary(run: Run, pictures: Pictures, *, hide_seed: bool) -> list[Widget]:
    metrics, view, setup = _METRICS, run.state.view, run.state.setup
    escaped = view.outcome == "escaped"
    sheet = Widget(metrics.screen)
    foot, area = cut_bottom(inset(metrics.screen, 44, 30), 48, 14)
    party, area = cut_bottom(area, 220, 22)
    plate, area = cut_left(area, 860, 34)
    engraving = last_picture(view) if escaped or not view.card else pictures.card(view.card)
    sheet.add(framed(engraving.at(plate.size), theme.BRASS if escaped else theme.BLOOD, 1.4), center=plate.center)
    words, chart = cut_top(area, 290, 14)
    lines = [
        fit(ending.headline(view), style(metrics, "title", theme.EMBER if escaped else theme.WOUND, 76), words.width),
        *balanced(ending.summary(view, run.deeds), style(metrics, size=36), words.width, 8)[:4],
    ]
    sheet.write(lines, cut_bottom(words, 26)[1])
    sheet.add(flourish(520, 26, theme.BRASS), midbottom=words.midbottom)
    name = sheet.put(fit(labels.GAME, style(metrics, "title", size=40), foot.width), midleft=foot.midleft)
    castle = chosen(setup) if hide_seed else labels.side_by_side(chosen(setup), past_runs.code(setup, hidden=False))
    look = style(metrics, "italic", theme.DUST, 34)
    sheet.put(fit(castle, look, foot.right - name.right - 40, chosen(setup)), midright=foot.midright)
    seats = [_seat(run, seat, place, pictures) for seat, place in enumerate(columns(party, len(view.prisoners), 16))]
    return [sheet, *seats, *(health_chart(metrics, chart, view, run.journey.stops) if run.journey.stops else ())]


def _seat(run: Run, seat: int, rect: Rect, pictures: Pictures) -> Widget:
    metrics, view, colour = _METRICS, run.state.view, theme.SEATS[seat]
    prisoner, widget = view.prisoners[seat], Widget(rect)
    widget.add(plaque(rect.size, theme.SOOT, colour, 1))
    heading, area = cut_top(inset(rect, 14, 12), 44, 4)
    widget.put(whole(label(prisoner), style(metrics, "title", colour, 36), heading.width), center=heading.center)
    face, area = cut_left(area, 124, 12)
    likeness = portrait(
        pictures.prisoner(prisoner.trade, prisoner.condition), face.size, colour, 1, float(not prisoner.health)
    )
    widget.add(likeness, center=face.center)
    lines = [
        fit(ending.last_health(prisoner), style(metrics, "bold", size=44), area.width),
        *balanced(awards(view, run.deeds, run.journey)[seat].title, style(metrics, "italic", size=32), area.width),
    ]
    widget.write(lines, area)
    return widget
