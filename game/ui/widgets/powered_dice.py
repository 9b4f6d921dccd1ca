"""A Long Night foe's dice: each with its power on a tag, and the hits that it can take on a bar."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from game.model.view import Combat, FoeDie
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, columns, cut_bottom
from game.ui.paint.materials import faded, shadow
from game.ui.paint.ornament import plaque
from game.ui.paint.symbols import icon
from game.ui.paint.type import Style, style
from game.ui.paint.whole import whole
from game.ui.widgets.foe_dice import foe_cube
from game.ui.widgets.health_bar import health_bar
from game.ui.widgets.widget import Tip, Widget
from game.words import foes as words
from game.words.orders import SHELTERED


def is_sheltered(fight: Combat, slot: int) -> bool:
    def shelters(die: FoeDie) -> bool:
        return die.power is not None and die.power.shelters and not die.broken

    return not shelters(fight.dice[slot]) and any(map(shelters, fight.dice[max(0, slot - 1) : slot + 2]))


def powered_dice(
    metrics: Metrics, area: Rect, fight: Combat, left: Sequence[int] | None, strikers: Mapping[int, Sequence[int]]
) -> list[Widget]:
    """`left` is what the orders that stand would leave of each, and `strikers` the seats that would hit it."""
    # A foe with no printed dice has none until its own are rolled.
    px, count = metrics.px, max(1, len(fight.dice))
    row = centred(area, min(area.width, count * px(140)), area.height)
    widgets = [Widget(area, "head")]
    for slot, (die, column) in enumerate(zip(fight.dice, columns(row, count, px(4)), strict=False)):
        tag, rest = cut_bottom(column, px(40), px(3))
        bar, rest = cut_bottom(rest, px(14), px(1))
        side = min(rest.height, round(column.width * 0.88))
        place = Rect(0, 0, side, side).move_to(midbottom=rest.midbottom)
        title, about = words.about_die(fight, die)
        widget = Widget(place, ("foe", slot), tip=Tip(title, about))
        widgets.append(widget)
        if die.broken:
            widget.add(faded(icon(die.trait, side // 3, theme.FADED), 0.5), midbottom=place.midbottom)
            continue
        hits = die.takes - die.dents
        after = hits if left is None else left[slot]
        glow = (theme.EMBER, 170) if not after else ((0, 0, 0), 230)
        widget.add(shadow(place.inflate(-side // 8, -side // 8).size, px(22), *glow))
        widget.add(foe_cube(die.trait, side, slot, cracked=not after))
        if is_sheltered(fight, slot):
            widget.tip = Tip(title, f"{about}\n{SHELTERED}")
            widget.add(icon("shield", side // 2, theme.INK), center=place.move(side // 3, side // 4).center)
            widget.add(icon("shield", side * 2 // 5, theme.STEEL), center=place.move(side // 3, side // 4).center)
        bar = centred(bar, min(column.width - px(10), die.takes * px(26)), bar.height)
        widget.add(shadow(bar.size, px(6), strength=255), center=bar.center)
        widget.add(health_bar(bar.size, hits, die.takes, after - hits, 1), center=bar.center)
        for at, seat in enumerate(seats := strikers.get(slot, ())):
            spot = place.centerx + round((at - (len(seats) - 1) / 2) * px(28)), place.top - px(8)
            widget.add(icon(f"seat{seat}", px(36), theme.INK), center=spot)
            widget.add(icon(f"seat{seat}", px(28), theme.SEATS[seat]), center=spot)
        if die.power and (text := words.power_tag(fight, die.power)):
            look = Style(style(metrics, "bold").face, px(30), style(metrics).colour, px(30))
            written = whole(text, look, tag.width - px(14))
            tag = centred(tag, min(tag.width, written.width + px(26)), tag.height)
            label = Widget(tag.inflate(0, px(10)), ("power", slot), tip=widget.tip, shortcut=True)
            label.add(plaque(tag.size, theme.mix(theme.INK, theme.BLOOD, 0.2), theme.WOUND, metrics.unit * 0.6, 7))
            label.put(written)
            widgets.append(label)
    return widgets
