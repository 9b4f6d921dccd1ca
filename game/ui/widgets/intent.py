"""What a foe of the Long Night means to do: now, and next."""

from dataclasses import replace

from pygame import Rect

from game.model.view import Combat, View
from game.rules.engine import blows
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import plaque
from game.ui.paint.pictures import Pictures
from game.ui.paint.symbols import icon
from game.ui.paint.type import balanced, line, style
from game.ui.paint.whole import whole
from game.ui.widgets.foe_dice import squares
from game.ui.widgets.prisoner_panel import portrait
from game.ui.widgets.widget import Tip, Widget
from game.words import foes as words


def intent_card(metrics: Metrics, rect: Rect, view: View, pictures: Pictures, blow: int) -> Widget:
    """`blow` is as it would land after the orders that stand. There is a portrait for each time that it does."""
    fight, px = view.fight, metrics.px
    assert fight is not None and fight.temper is not None
    card = Widget(rect, "attack", tip=Tip(*words.about_now(view)))
    card.add(shadow(rect.size, px(18)))
    card.add(plaque(rect.size, theme.mix(theme.INK, theme.BLOOD, 0.17), theme.WOUND, metrics.unit))
    heading, row = cut_top(inset(rect, px(18), px(10)), metrics.line + px(2))
    if fury := fight.temper.fury:
        count = card.put(line(str(fury), style(metrics, "bold", theme.EMBER)), midright=heading.midright)
        sign = card.add(icon("fury", px(32), theme.EMBER), midright=count.move(-px(2), 0).midleft)
        heading = cut_right(heading, heading.right - sign.left, px(6))[1]
    card.put(whole(words.now(fight), style(metrics, "title", theme.WOUND, 34), heading.width), center=heading.center)
    if row.height > 2 * metrics.line + px(80):
        said = balanced(words.gist(view), style(metrics), row.width)[:2]
        caption, row = cut_bottom(row, len(said) * metrics.line)
        card.write(said, caption)
    figure = line(str(blow), replace(style(metrics, "bold"), size=min(px(88), round(row.height * 0.86))))
    sword, rest = cut_left(row, px(50), px(2))
    card.add(icon("sword", sword.width, theme.WOUND), center=sword.center)
    end = card.put(figure, midleft=rest.midleft)
    faces, aims = inset(cut_left(row, end.right - row.left, px(10))[1], 0, px(3)), fight.temper.aims
    for seat, place in zip(aims, squares(metrics, faces, max(1, len(aims)), 88), strict=False):
        prisoner = view.prisoners[seat]
        engraving = pictures.prisoner(prisoner.trade, prisoner.condition)
        card.add(portrait(engraving, place.size, theme.SEATS[seat], metrics.unit), center=place.center)
    return card


def coming_intent(metrics: Metrics, rect: Rect, fight: Combat, *, doubled: bool) -> Widget:
    tag = Widget(rect, "coming", tip=Tip(*words.about_cycle(fight)))
    tag.add(plaque(rect.size, theme.SOOT, theme.WOUND if doubled else theme.ASH, metrics.unit * 0.8, 8))
    full, brief = words.coming(fight, doubled=doubled)
    tag.put(
        whole(full, style(metrics, "text", theme.WOUND if doubled else theme.DUST), rect.width - metrics.px(26), brief)
    )
    return tag


def blow_after(fight: Combat, left: list[int] | None, calm: int) -> int:
    """Without the powers of the dice that are about to break."""
    total = blows.blow_sum(fight)
    if left is None:
        return total.total
    return total.with_powers(
        sum(die.power.blow for die, hits in zip(fight.dice, left, strict=True) if die.power and hits) - calm
    )
