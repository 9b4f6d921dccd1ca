"""For choosing a party: a prisoner's card, and the traits that the chosen dice add up to."""

from collections.abc import Collection, Mapping

from pygame import Rect

from game.model.cards import Trade
from game.model.traits import Trait
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, columns, cut_bottom, cut_left, inset
from game.ui.paint.materials import faded, shadow
from game.ui.paint.ornament import lozenge, plaque
from game.ui.paint.pictures import Engraving
from game.ui.paint.symbols import icon
from game.ui.paint.type import fit, style
from game.ui.paint.whole import whole
from game.ui.widgets.prisoner_panel import die_faces, portrait
from game.ui.widgets.widget import Tip, Widget
from game.words import table as words
from game.words.inspection import about_trade

_MOST_OF_A_TRAIT_ON_A_DIE = 4


def trade_card(metrics: Metrics, rect: Rect, trade: Trade, engraving: Engraving, seat: int | None) -> Widget:
    px = metrics.px
    colour = theme.DUST if seat is None else theme.SEATS[seat]
    card = Widget(rect, trade.id, tip=Tip(*about_trade(trade)))
    card.add(shadow(rect.size, px(14)) if seat is None else shadow(rect.size, px(16), colour, 120))
    card.add(plaque(rect.size, theme.SOOT, theme.ASH if seat is None else colour, metrics.unit))
    inner = inset(rect, px(13))
    faces, inner = cut_bottom(inner, min(round(inner.width * 0.58), inner.height // 3), px(6))
    # Where some trades would fall back on the narrower face, all of them do.
    look = style(metrics, "title" if inner.width > 3.6 * metrics.type_size(42) else "bold", colour, 42)
    name = whole(trade.title, look, inner.width)
    caption, picture = cut_bottom(inner, look.height, px(6))
    face = portrait(engraving, picture.size, theme.ASH, metrics.unit)
    card.add(faded(face, 0.62) if seat is None else face, center=picture.center)
    card.put(name, center=caption.center)
    die_faces(card, inset(faces, 0, px(2)), trade.die, theme.DUST if seat is None else theme.DICE[seat], px(5))
    if seat is not None:
        badge = card.add(plaque((px(62), px(62)), colour, theme.INK, metrics.unit, 8), topright=picture.topright)
        card.add(icon(f"seat{seat}", px(40), theme.INK), center=badge.center)
    return card


def trait_meters(
    metrics: Metrics, rect: Rect, strengths: Mapping[Trait, int], weak: Collection[Trait], size: int
) -> Widget:
    meters = Widget(rect, "traits", tip=Tip(*words.PARTY_TRAITS))
    for (trait, total), place in zip(strengths.items(), columns(rect, len(strengths), metrics.px(40)), strict=True):
        colour = theme.WOUND if trait in weak else theme.BONE
        full, short = words.strength(trait, total)
        caption, track = cut_left(place, round(place.width * 0.42), metrics.px(16))
        written = fit(short if metrics.large_text else full, style(metrics, "bold", colour, 33), caption.width, short)
        meters.put(written, midright=caption.midright)
        pips = max(total, size * _MOST_OF_A_TRAIT_ON_A_DIE)
        step = min(track.width / pips, metrics.px(36))
        for at in range(pips):
            pip = lozenge(
                round(step * 0.86),
                (theme.BLOOD if trait in weak else theme.EMBER) if at < total else theme.ASH,
                at >= total,
            )
            meters.add(pip, midleft=(track.left + at * step, track.centery))
    return meters
