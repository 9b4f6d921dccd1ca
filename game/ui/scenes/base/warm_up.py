"""Paints the parts of a screen that is soon to come, one in each frame, so that they are in store when it does."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.model.view import View
from game.ui.dice.woodwork import tray_picture
from game.ui.paint import theme
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics, table_layout
from game.ui.paint.materials import backdrop
from game.ui.paint.pictures import Pictures, of_the_table
from game.ui.widgets.card import card, face_of, slow_part
from game.ui.widgets.pager import Pages
from game.ui.widgets.prisoner_panel import prisoner_panel
from game.ui.widgets.section import walls
from game.ui.widgets.top_bar import top_bar
from game.ui.widgets.widget import Widget


class WarmUp:
    def __init__(self) -> None:
        self._parts: Iterator[Widget | None] = iter(())

    def begin(self, parts: Iterable[Widget | None] = ()) -> None:
        """In place of any other. A part that is None lets a frame go by."""
        self._parts = iter(parts)

    def step(self) -> None:
        if widget := next(self._parts, None):
            widget.blits()


def in_background(images: ImageWorker, work: Callable[[], object]) -> Iterator[None]:
    """Lets frames go by until it is done, so that a warm-up that is dropped leaves no queue behind."""
    job = images.start(work)
    while not job.done:
        yield None


def table(metrics: Metrics, pictures: Pictures, images: ImageWorker, view: View) -> Iterator[Widget | None]:
    layout = table_layout(metrics, len(view.prisoners))
    yield from in_background(images, partial(backdrop, metrics, theme.DARKENED if view.at_boss else theme.CANDLELIT))
    yield from in_background(images, partial(tray_picture, layout.tray.size))
    for back in ("chapter_back", "item_back"):
        yield from in_background(images, of_the_table(back).read)
    if face := face_of(view, pictures) if view.card else None:
        yield from in_background(images, slow_part(metrics, layout.card, face))
    area = layout.head.union(layout.tray)
    yield from in_background(images, partial(walls, of_the_table("section", metrics), area.size, metrics.unit))
    yield from top_bar(metrics, layout.bar, view, [])
    for seat, (prisoner, place) in enumerate(zip(view.prisoners, layout.seats, strict=True)):
        engraving = pictures.prisoner(prisoner.trade, prisoner.condition)
        panel = prisoner_panel(metrics, place, seat, prisoner, engraving, None, you=False, bot=False)
        yield from (panel.frame, *panel.badges)
    if face:
        yield from card(metrics, layout.card, face, Pages(lambda: None))
