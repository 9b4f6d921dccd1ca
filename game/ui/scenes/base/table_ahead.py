"""The parts of a table that is soon to come, for the warm-up to paint."""

from collections.abc import Iterator
from functools import partial

from game.model.view import View
from game.ui.dice.woodwork import tray_picture
from game.ui.paint import theme
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics, table_layout
from game.ui.paint.materials import backdrop
from game.ui.paint.pictures import Pictures, of_the_table
from game.ui.scenes.base.warm_up import in_background
from game.ui.widgets.card import card, face_of, slow_part
from game.ui.widgets.pager import Pages
from game.ui.widgets.prisoner_panel import prisoner_panel
from game.ui.widgets.section import walls_for
from game.ui.widgets.top_bar import top_bar
from game.ui.widgets.widget import Widget


def table_ahead(metrics: Metrics, pictures: Pictures, images: ImageWorker, view: View) -> Iterator[Widget | None]:
    layout = table_layout(metrics, len(view.prisoners))
    yield from in_background(images, partial(backdrop, metrics, theme.DARKENED if view.at_boss else theme.CANDLELIT))
    yield from in_background(images, partial(tray_picture, layout.tray.size))
    for back in ("chapter_back", "item_back"):
        yield from in_background(images, of_the_table(back).read)
    if face := face_of(view, pictures) if view.card else None:
        yield from in_background(images, slow_part(metrics, layout.card, face))
    yield from in_background(images, walls_for(metrics, len(view.prisoners)))
    yield from top_bar(metrics, layout.bar, view, [])
    for seat, (prisoner, place) in enumerate(zip(view.prisoners, layout.seats, strict=True)):
        engraving = pictures.prisoner(prisoner.trade, prisoner.condition)
        panel = prisoner_panel(metrics, place, seat, prisoner, engraving, None, you=False, party=view.prisoners)
        yield from (panel.frame, *panel.badges)
    if face:
        yield from card(metrics, layout.card, face, Pages(lambda: None))
