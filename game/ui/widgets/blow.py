"""The blow that is coming: how hard, and at whom."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface, Vector2

from game.model.view import Seats, View
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, cut_left, cut_top, inset
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import plaque
from game.ui.paint.pictures import Pictures
from game.ui.paint.store import kept
from game.ui.paint.symbols import icon
from game.ui.paint.type import fit, line, style
from game.ui.paint.whole import whole
from game.ui.widgets.foe_dice import squares
from game.ui.widgets.prisoner_panel import portrait
from game.ui.widgets.widget import Tip, Widget
from game.words import combat as words
from game.words import prompts


@dataclass(frozen=True)
class Blow:
    # As it would land, and the rules that make that differ from the foe's own attack.
    attack: int
    why: Sequence[str]
    targets: Seats


def blow_card(metrics: Metrics, rect: Rect, view: View, pictures: Pictures, blow: Blow) -> Widget:
    fight, px = view.fight, metrics.px
    assert fight is not None
    card = Widget(rect, "attack", tip=Tip(words.attack(blow.attack), prompts.attack_rule(blow.attack, fight, blow.why)))
    card.add(shadow(rect.size, px(18)))
    card.add(plaque(rect.size, theme.mix(theme.INK, theme.BLOOD, 0.17), theme.WOUND, metrics.unit))
    heading, row = cut_top(inset(rect, px(20), px(10)), metrics.line)
    card.put(fit(words.round_title(fight), style(metrics, "title"), heading.width), center=heading.center)
    if row.height > metrics.line + px(90):
        caption, row = cut_bottom(row, metrics.line)
        aimed, briefly = words.aimed_at(view, blow.targets)
        card.put(whole(aimed, style(metrics), caption.width, briefly), center=caption.center)
    figure = line(str(blow.attack), replace(style(metrics, "bold"), size=min(px(88), round(row.height * 0.86))))
    sword, rest = cut_left(row, min(px(56), row.width // 7), px(4))
    card.add(icon("sword", sword.width, theme.WOUND), center=sword.center)
    end = card.put(figure, midleft=rest.midleft)
    if blow.why:
        aside = replace(style(metrics, "text", theme.DUST), size=px(30))
        end = card.put(line(prompts.attack_sum(blow.attack, fight.attack), aside), midleft=end.move(px(6), 0).midright)
    faces = inset(cut_left(row, end.right - row.left, px(10))[1], 0, px(3))
    for seat, place in zip(blow.targets, squares(metrics, faces, max(1, len(blow.targets)), 88), strict=False):
        prisoner = view.prisoners[seat]
        engraving = pictures.prisoner(prisoner.trade, prisoner.condition)
        card.add(portrait(engraving, place.size, theme.SEATS[seat], metrics.unit), center=place.center)
    return card


def arrowhead(metrics: Metrics, panel: Rect) -> Widget:
    """Over the panel of a prisoner whom the blow is aimed at."""
    head = Widget(Rect(0, 0, metrics.px(44), metrics.px(24)).move_to(center=(panel.centerx, panel.top - metrics.px(3))))
    head.add(_arrowhead(head.rect.size))
    return head


def aim(metrics: Metrics, start: tuple[int, int], panel: Rect) -> Widget:
    """A dotted line from the foe to a prisoner who is singled out."""
    way = Vector2(panel.midtop) - start
    dots = Widget(Rect(start, (1, 1)), "aim")
    dots.add(_dashes((round(way.x), round(way.y)), metrics.px(7)), center=start + way / 2)
    return dots


@kept
def _arrowhead(size: tuple[int, int]) -> Surface:
    big = Surface((176, 96), pygame.SRCALPHA)
    big.fill((*theme.INK, 0))
    pygame.draw.polygon(big, theme.INK, [(0, 0), (176, 0), (88, 96)])
    pygame.draw.polygon(big, theme.WOUND, [(22, 10), (154, 10), (88, 82)])
    return pygame.transform.smoothscale(big, size)


@kept
def _dashes(way: tuple[int, int], girth: int) -> Surface:
    picture = Surface((abs(way[0]) + 2 * girth, abs(way[1]) + 2 * girth), pygame.SRCALPHA)
    picture.fill((*theme.BLOOD, 0))
    whole, steps = Vector2(way), max(2, round(Vector2(way).length() / girth / 3.4))
    for step in range(steps):
        centre = picture.get_rect().center + whole * (step / steps - 0.5)
        pygame.draw.aacircle(picture, (*theme.BLOOD, 170), centre, girth * (0.4 + 0.4 * step / steps))
    return picture
