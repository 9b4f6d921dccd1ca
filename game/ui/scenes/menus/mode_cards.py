"""The three ways to play, as the title offers them: a picture and a line each."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Final

from pygame import Rect, Surface

from game.model.modes import EDITIONS, MODES, NEWEST, Mode
from game.model.record import Summary
from game.model.state import Setup
from game.progress.night import first_difficulty
from game.ui.paint import theme
from game.ui.paint.layout import columns, cut_bottom, cut_top, inset
from game.ui.paint.materials import Size, shadow
from game.ui.paint.ornament import framed, plaque
from game.ui.paint.pictures import Engraving, of_the_table
from game.ui.paint.previews import Previews
from game.ui.paint.type import balanced, height_of, style
from game.ui.paint.whole import whole
from game.ui.scenes.base.routes import ToCharacterSelect
from game.ui.scenes.base.scene import Scene
from game.ui.widgets.entries import Entry, entry_list
from game.ui.widgets.widget import Widget
from game.words import modes as words

_PICTURES: Final[dict[Mode, str]] = {"classic": "start", "omens": "door_cunning", "long-night": "battlements"}


def _plate(engraving: Engraving, size: Size, unit: float) -> Surface:
    return framed(engraving.afresh(size), theme.ASH, unit * 0.7, notch=7)


def mode_cards(scene: Scene, area: Rect, previews: Previews, past: Callable[[], Iterable[Summary]]) -> Iterator[Widget]:
    """Along the foot of the area, or as a list where the words need more room."""
    metrics, px, app = scene.metrics, scene.metrics.px, scene.app
    previews.begin_page()

    def choose(mode: Mode) -> None:
        edition = app.edition if mode in EDITIONS[app.edition] else NEWEST
        setup = Setup((), mode=mode, edition=edition, difficulty=first_difficulty(mode, past()))
        app.bus.publish(ToCharacterSelect(setup, as_last_time=True))

    def picture(mode: Mode, size: Size) -> Surface:
        return previews.of(of_the_table(_PICTURES[mode], metrics), size, _plate, metrics.unit)

    if metrics.large_text or area.width < px(900):
        entries = [
            Entry(
                mode,
                words.title(mode),
                words.LINES[mode],
                press=partial(choose, mode),
                appeal=1,
                picture=partial(picture, mode),
            )
            for mode in MODES
        ]
        yield from entry_list(metrics, inset(area, 0, px(40)), entries, scene.pages, "modes")
        return
    row = cut_bottom(inset(area, px(10), px(20)), px(330))[0]
    for mode, place in zip(MODES, columns(row, len(MODES), px(16)), strict=True):
        card = Widget(place, mode, partial(choose, mode), appeal=1)
        card.add(shadow(place.size, px(22)))
        card.add(plaque(place.size, theme.SOOT, theme.BRASS, metrics.unit))
        inner = inset(place, px(12))
        lines = [whole(words.title(mode), style(metrics, "title", theme.BONE, 34), inner.width)]
        lines += balanced(words.LINES[mode], style(metrics, "text", theme.DUST), inner.width)
        plate, below = cut_top(
            inner, inner.height - max(height_of(lines), lines[0].height + 2 * metrics.line) - px(8), px(6)
        )
        card.add(picture(mode, plate.size), center=plate.center)
        card.write(lines, below, from_top=True)
        yield card
