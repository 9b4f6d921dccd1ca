"""The party's Nerve, as a row of flames."""

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, columns, cut_left, cut_top
from game.ui.paint.materials import shadow
from game.ui.paint.symbols import icon
from game.ui.paint.type import line, measure, style
from game.ui.paint.whole import whole
from game.ui.widgets.widget import Tip, Widget
from game.words import orders as words

_COMING, _SPENT = (255, 236, 190), (58, 52, 52)


def nerve_meter(metrics: Metrics, rect: Rect, held: int, most: int, coming: int = 0) -> Widget:
    """Flames that are `coming` are pale. In a tall place it also says what they buy."""
    px, meter = metrics.px, Widget(rect, "nerve", tip=Tip(*words.about_nerve(held, most)))
    look = style(metrics, "title", theme.EMBER, 32)
    if rect.height > px(180):
        heading, rest = cut_top(centred(rect, rect.width, px(190)), px(44))
        row, legend = cut_top(rest, px(66), px(8))
        meter.add(shadow(rect.inflate(-px(40), -px(70)).size, px(40), strength=230))
        meter.write(
            [whole(text, style(metrics, "text", theme.DUST), legend.width) for text in words.NERVE_BUYS], legend
        )
    else:
        heading, row = cut_left(rect, measure(words.NERVE, look), px(8))
    meter.put(line(words.NERVE, look), center=heading.center)
    step = min(row.width // most, round(row.height * 0.8))
    for at, place in enumerate(columns(centred(row, step * most, row.height), most, 0)):
        colour = theme.EMBER if at < held else _COMING if at < held + coming else _SPENT
        if at < held:
            meter.add(shadow((step // 3, step // 2), px(18), theme.EMBER, 80), center=place.center)
        meter.add(icon("flame", min(row.height, round(step * 1.15)), colour), center=place.center)
    return meter
