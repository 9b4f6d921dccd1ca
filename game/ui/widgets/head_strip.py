"""The strip over the tray: the foe's dice and attack, or what a trial asks for."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from game.model.traits import Face, Trait
from game.model.view import Attempt, Combat
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_left, cut_right, grid, inset
from game.ui.paint.materials import faded, shadow
from game.ui.paint.ornament import flourish, lozenge, plaque
from game.ui.paint.symbols import face_tile, icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import fit, line, measure, style
from game.ui.widgets.widget import Tip, Widget
from game.words import combat, prompts
from game.words import table as words


def _figure(
    metrics: Metrics, strip: Widget, place: Rect, caption: str, value: str, colour: Colour, aside: str = ""
) -> None:
    large = replace(style(metrics, "bold", colour), size=metrics.px(66))
    small = line(aside, replace(style(metrics, "text", theme.DUST), size=min(metrics.px(42), metrics.type_size(30))))
    figure = fit(value, large, place.width - small.width)
    strip.write([fit(caption, style(metrics, "title", theme.DUST), place.width), figure], place)
    if aside:
        written = strip.lines[-1][1]
        written.x -= (small.width + metrics.px(6)) // 2
        strip.put(small, midleft=(written.right + metrics.px(6), written.centery + metrics.px(4)))


def _strip(metrics: Metrics, rect: Rect, rim: Colour) -> tuple[Widget, Rect, Rect, Rect]:
    """The plaque, and the places for a figure at each end and for dice between them."""
    strip = Widget(rect, "head")
    strip.add(shadow(rect.size, metrics.px(14)))
    strip.add(plaque(rect.size, theme.SOOT, rim, metrics.unit))
    end = min(measure(words.CHANCE, style(metrics, "title")) + metrics.px(6), rect.width // 5)
    left, rest = cut_left(inset(rect, metrics.px(22), metrics.px(12)), end, metrics.gap)
    right, between = cut_right(rest, end, metrics.gap)
    return strip, left, between, right


def _places(metrics: Metrics, area: Rect, count: int) -> list[Rect]:
    gap = metrics.px(8)

    def side_for(down: int) -> int:
        return min(metrics.px(100), (area.width + gap) // ceil(count / down) - gap, (area.height + gap) // down - gap)

    down = max((1, 2), key=side_for)
    across, side = ceil(count / down), side_for(down)
    return grid(centred(area, across * (side + gap) - gap, down * (side + gap) - gap), across, down, gap)[:count]


@lru_cache(maxsize=32)
def foe_tile(trait: Trait, side: int, state: str = "whole") -> Surface:
    """`state` is "whole", "doomed" (this roll would break it) or "broken"."""
    tile = face_tile(Face(trait), side, theme.FOE_DIE, theme.BONE if state == "whole" else theme.FADED).copy()
    if state == "doomed":
        pygame.draw.aaline(tile, theme.EMBER, (side * 0.1, side * 0.9), (side * 0.9, side * 0.1), max(2, side // 14))
    elif state == "broken":
        crack = [(0.62, 0), (0.48, 0.3), (0.6, 0.46), (0.38, 0.66), (0.46, 0.8), (0.34, 1)]
        pygame.draw.lines(tile, (0, 0, 0, 0), False, [(x * side, y * side) for x, y in crack], max(2, side // 12))
        return faded(tile, 0.3)
    return tile


def foe_strip(
    metrics: Metrics, rect: Rect, fight: Combat, doomed: Collection[int], rim: Colour, blow: int, why: Sequence[str]
) -> list[Widget]:
    """`blow` is the attack as it would land, and `why` the rules that make it differ from the foe's own."""
    strip, left, between, right = _strip(metrics, rect, rim)
    _figure(metrics, strip, left, combat.ROUND, str(max(1, fight.round)), theme.BONE)
    rule = prompts.attack_rule(blow, fight, why)
    attack = Widget(right, "attack", tip=Tip(combat.attack(blow), rule))
    _figure(
        metrics,
        attack,
        right,
        combat.ATTACK,
        str(blow),
        theme.WOUND,
        prompts.attack_sum(blow, fight.attack) * bool(why),
    )
    widgets = [strip, attack]
    places = _places(metrics, between, len(fight.dice)) if fight.dice else []
    for slot, (die, place) in enumerate(zip(fight.dice, places, strict=True)):
        tip = Tip(*combat.foe_die(die.trait, broken=die.broken))
        widgets.append(Widget(place, ("foe", slot), tip=tip))
        widgets[-1].add(
            foe_tile(die.trait, place.height, "broken" if die.broken else "doomed" if slot in doomed else "whole")
        )
    return widgets + ([_phase_pips(metrics, rect, fight, rim)] if fight.phases > 1 else [])


def _phase_pips(metrics: Metrics, strip: Rect, fight: Combat, rim: Colour) -> Widget:
    """On the strip's lower edge: spent, in hand, and still to come."""
    side = metrics.px(20)
    place = Rect(0, 0, side * (2 * fight.phases + 1), metrics.px(30)).move_to(center=strip.midbottom)
    pips = Widget(place, "phase", tip=Tip(*combat.phase_tip(fight)))
    pips.add(plaque(place.size, theme.SOOT, rim, metrics.unit * 0.7, 6))
    for number in range(1, fight.phases + 1):
        colour = theme.FADED if number < fight.phase else theme.WOUND if number == fight.phase else theme.BONE
        across = place.left + 2 * side * number - side // 2
        pips.add(lozenge(side, colour, number > fight.phase), center=(across, place.centery))
    return pips


def trial_strip(metrics: Metrics, rect: Rect, attempt: Attempt, chance: str) -> list[Widget]:
    strip, left, between, right = _strip(metrics, rect, theme.BRASS)
    trial, seats = attempt.rules, attempt.rolling + attempt.passed
    _figure(metrics, strip, left, words.TRIES, str(attempt.tries_left), theme.BONE)
    _figure(metrics, strip, right, *((words.CHANCE, chance) if chance else (words.NEED, str(trial.need))), theme.EMBER)
    won = attempt.total(seats[0]) if trial.together or len(seats) == 1 else 0
    for at, place in enumerate(_places(metrics, between, trial.need)):
        strip.add(_sought(trial.wants, place.height, at < won, metrics.unit), center=place.center)
    return [strip]


@lru_cache(maxsize=16)
def _sought(wants: Sequence[str], side: int, won: bool, unit: float) -> Surface:
    tile = plaque(
        (side, side), theme.EMBER if won else theme.INK, theme.EMBER if won else theme.FADED, unit * 0.7, 6
    ).copy()
    share = 0.68 if len(wants) == 1 else 0.44
    for at, wanted in enumerate(wants):
        mark = icon("shield" if wanted == "double" else wanted, round(side * share), theme.INK if won else theme.BONE)
        away = pygame.Vector2(side * 0.23 * (len(wants) > 1), 0).rotate(225 + 360 * at / len(wants))
        tile.blit(mark, mark.get_rect(center=away + tile.get_rect().center))
    return tile


def title_strip(metrics: Metrics, rect: Rect, title: str) -> list[Widget]:
    strip, left, between, right = _strip(metrics, rect, theme.BRASS)
    strip.put(fit(title, style(metrics, "title", theme.BONE, 44), between.width))
    for end in (left, right):
        strip.add(flourish(end.width, metrics.px(22), theme.BRASS), center=end.center)
    return [strip]
