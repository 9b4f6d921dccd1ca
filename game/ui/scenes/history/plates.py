"""The small picture at the head of a run's row."""

from collections.abc import Callable, Sequence

from pygame import Surface

from game.ui.paint import theme
from game.ui.paint.materials import Size
from game.ui.paint.ornament import framed
from game.ui.paint.pictures import Engraving, of_the_table
from game.ui.paint.previews import Previews
from game.ui.paint.store import kept
from game.ui.scenes.base.scene import Host
from game.ui.widgets.health_chart import medal


def plate(app: Host, previews: Previews, ids: Sequence[str], seal: str = "") -> Callable[[Size], Surface]:
    """Of these cards or prisoners, side by side."""
    box, pictures = app.catalog.whole(), app.pictures

    def engraving(wanted: str) -> Engraving:
        cards = (pictures.card(card) for card in box.chapters + box.bosses if card.id == wanted)
        trades = (pictures.prisoner(trade) for trade in box.prisoners if trade.id == wanted)
        foes = (pictures.chapter(foe.id) for foe in box.night.foes if foe.id == wanted)
        return next(cards, None) or next(trades, None) or next(foes, None) or of_the_table("chapter_back", app.metrics)

    first, *others = map(engraving, ids)
    return lambda size: previews.of(first, size, _painted, tuple(others), seal, app.metrics.unit)


@kept
def _painted(first: Engraving, size: Size, others: tuple[Engraving, ...], seal: str, unit: float) -> Surface:
    engravings = first, *others
    picture, width = Surface(size, depth=32), -(-size[0] // len(engravings))
    for at, engraving in enumerate(engravings):
        picture.blit(engraving.at((width, size[1])), (at * width, 0))
    picture = framed(picture, theme.ASH, unit * 0.7, notch=7)
    if seal:
        disc = medal(seal, round(42 * unit), theme.EMBER if seal == "key" else theme.WOUND)
        picture.blit(disc, disc.get_rect(bottomright=size))
    return picture
