"""What is written on the tray, and the tray as something to click and flick."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Surface, Vector2

from game.model.actions import Action
from game.model.traits import CHAPTER_DIE
from game.model.view import Seats
from game.ui.dice import held_die
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, Point, cut_bottom, inset
from game.ui.paint.tween import clamp
from game.ui.paint.type import Line, balanced, fit, height_of, line, style
from game.ui.paint.whole import whole
from game.ui.scenes.table import belongings
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Drag, Widget
from game.words.chronicle import Entry
from game.words.controls import how_to_throw
from game.words.names import label
from game.words.remarks import paragraphs


def story_lines(
    metrics: Metrics, story: Sequence[Entry], rule: str, width: int, *, on_felt: bool = False
) -> list[Line]:
    """Lines of story in italics, what came of them in their own colours, and last the rule that is at stake."""
    lines: list[Line] = []
    for entry in paragraphs(story):
        look = (
            style(metrics, "italic", theme.BONE, 30 if on_felt and len(entry.text) > 160 else 33)
            if entry.tone == "story"
            else style(metrics, "text", theme.BONE if on_felt else theme.TONES[entry.tone])
        )
        lines += balanced(entry.text, look, width, metrics.px(8))
    return [*lines, *balanced(rule, style(metrics, "bold", theme.BONE), width, metrics.px(10))]


def tray(
    scene: Tabletop, throw: Action | None, throwers: Seats, story: Sequence[Entry], rule: str = "", *, loot: bool = True
) -> Iterator[Widget]:
    """`throw` is what a click or a flick on it does. With no throwers, it throws a chapter die."""
    metrics, stage = scene.metrics, scene.stage
    widget = Widget(scene.layout.tray, "tray", shortcut=True)
    if (thrower := scene.thrower) is not None:
        widget.press, throwers = partial(stage.throw, thrower), (thrower,)
    elif throw and not scene.table.round_waits:
        widget.press = scene.do(throw)
        if scene.table.own_prisoners or (scene.app.settings.throwing == "each" and scene.table.people):
            throwers = tuple(seat for seat in throwers if seat == scene.table.holder) or throwers[:1]
    if widget.press:
        widget.drag = Drag(partial(_handful, scene, throwers), partial(_flick, scene, widget.press), "rattle")
    yield widget
    felt = inset(stage.tray.felt, metrics.px(20), metrics.px(4))
    if scene.view.middle and loot:
        row, felt = cut_bottom(felt, min(metrics.px(76), felt.height // 3))
        yield from belongings.middle_in_brief(scene, row)
    if stage.tray.keys:
        yield from _captions(scene)
    elif story or rule:
        yield from paged_text(
            metrics, felt, partial(story_lines, metrics, story, rule, on_felt=True), scene.pages, "story"
        )
    elif widget.press:
        invitation = Widget(felt, "invitation")
        how = how_to_throw(scene.app.prompt(Command.CONFIRM), by_mouse=scene.app.devices.last_used == "mouse")
        invitation.put(fit(how, style(metrics, "italic", theme.DUST, 33), felt.width))
        yield invitation


def _captions(scene: Tabletop) -> Iterator[Widget]:
    """The fullest and largest set for which every die at rest has room."""
    tray = scene.stage.tray
    texts = {seat: text for seat, text in scene.stage.captions.items() if seat in tray.resting}
    *roomy, least = _caption_sets(scene, texts)
    for captions in (*roomy, least):
        sizes = {seat: (max(each.width for each in lines), height_of(lines)) for seat, lines in captions.items()}
        places = tray.caption_places(sizes, crowded=captions is least)
        if len(places) == len(captions):
            break
    for seat, place in places.items():
        caption = Widget(place, ("caption", seat))
        caption.write(captions[seat], place)
        yield caption


def _caption_sets(scene: Tabletop, texts: dict[int, str]) -> Iterator[dict[int, list[Line]]]:
    """With names, and then in the seats' colours alone, smaller and smaller."""
    metrics, prisoners = scene.metrics, scene.view.prisoners
    room = metrics.px(220 * metrics.text_scale)
    yield {
        seat: [
            whole(label(prisoners[seat]), style(metrics, "title", theme.SEATS[seat]), room),
            line(text, style(metrics)),
        ]
        for seat, text in texts.items()
    }
    look = style(metrics)
    for size in sorted({max(look.least, round(look.size * share)) for share in (1, 0.85, 0.7, 0)}, reverse=True):
        yield {
            seat: [line(text, replace(style(metrics, "text", theme.SEATS[seat]), size=size))]
            for seat, text in texts.items()
        }


def _handful(scene: Tabletop, throwers: Seats, time: float) -> Surface:
    edge = scene.metrics.px(66)
    hand = Surface((4 * edge, 4 * edge), pygame.SRCALPHA)
    dice = [(scene.view.prisoners[seat].trade.die, theme.DICE[seat], theme.INK) for seat in throwers]
    for at, (die, body, ink) in enumerate(dice or [(CHAPTER_DIE, theme.FOE_DIE, theme.BONE)]):
        cube = held_die(die, body, ink, edge, 4 * time + 2 * at)
        away = Vector2(edge * 0.8 * (len(dice) > 1), 0).rotate(70 * time + 360 * at / max(1, len(dice)))
        hand.blit(cube, cube.get_rect(center=away + hand.get_rect().center))
    return hand


def _flick(scene: Tabletop, throw: Callable[[], None], at: Point, velocity: Vector2) -> None:
    felt = scene.stage.tray.felt
    scene.stage.flick = clamp((at[0] - felt.left) / felt.width), velocity
    throw()
