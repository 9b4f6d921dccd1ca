"""The map as the party chooses its way, and as a sheet that can be opened anywhere."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.model.actions import PickDoor
from game.rules.engine.carved_dice import most_nerve
from game.ui.paint import theme
from game.ui.paint.layout import centred, cut_bottom, cut_right
from game.ui.paint.materials import shadow
from game.ui.paint.type import Line, balanced, style
from game.ui.scenes.table import hot_seat, tray_panel, votes
from game.ui.scenes.table.run_scene import TableSheet
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.scenes.table.view import LootLeft
from game.ui.widgets.act_map import act_map
from game.ui.widgets.button import Button, button
from game.ui.widgets.nerve import nerve_meter
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Widget
from game.words import night as words
from game.words import prompts


def ways_on(scene: Tabletop, area: Rect) -> Iterator[Widget]:
    metrics, px, view, decision = scene.metrics, scene.metrics.px, scene.view, scene.decision
    foot, area = cut_bottom(area, max(px(112), 2 * metrics.line + px(18)), px(6))

    def wire(room: Widget, index: int) -> str:
        room.key = PickDoor(index)
        if decision and room.key in decision.actions:
            room.press, room.appeal = scene.do(PickDoor(index)), 1
        return scene.table.with_number(PickDoor(index), words.short_title(view.doors[index]))

    if scene.table.vote:
        beside, area = cut_right(area, min(scene.layout.card.width, area.width * 2 // 5), metrics.gap)
        yield from votes.shown(scene, votes.cut_for(scene, beside)[0])
    yield from act_map(metrics, area, view, wire)
    shade = Widget(foot)
    shade.add(shadow(foot.inflate(-px(200), -px(40)).size, px(50), strength=215))
    yield shade
    if decision and decision.kind == "who_turns":
        row, foot = cut_right(foot, round(foot.width * 0.7), metrics.gap)
        yield from scene.stakes(foot, prompts.who_turns(view))
        yield from scene.button_row(row, hot_seat.who_turns(scene))
        return
    beside, foot = cut_right(foot, round(px(330) * metrics.text_scale**0.7), metrics.gap)
    beside = centred(beside, beside.width, metrics.button_height)
    if scene.table.loot and scene.table.people:
        label, short = words.BACK_FOR_LOOT
        yield button(
            metrics,
            beside,
            Button(label, partial(scene.take_step, LootLeft(False)), key="leave", short_labels=(short,)),
        )
    elif view.night:
        yield nerve_meter(metrics, beside, view.night.nerve, most_nerve(view))

    def lines(width: int) -> list[Line]:
        story = tray_panel.story_lines(metrics, scene.stage.story, "", width)
        return story or list(balanced(words.WHICH_WAY, style(metrics, "text", theme.BONE, 33), width))

    yield from paged_text(metrics, foot, lines, scene.pages, "story")


class MapSheet(TableSheet):
    title = words.THE_MAP

    def wanted_size(self) -> tuple[int, int]:
        return self.metrics.size[0], self.metrics.px(640)

    def contents(self, area: Rect) -> Iterator[Widget]:
        return act_map(self.metrics, area, self.table.view)
