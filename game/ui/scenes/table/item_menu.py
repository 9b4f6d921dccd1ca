"""One item, close up, with all that can be done with it now."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from pygame import Rect

from game.model.actions import Drop, Give, Take, Use
from game.model.cards import Item
from game.rules.analysis.feeding import Feeding
from game.rules.analysis.forecast import forecast, items_might_save
from game.ui.input.intents import ORDER_KEYS, Command
from game.ui.paint import theme
from game.ui.paint.layout import centred, columns, cut_bottom, cut_left, cut_top
from game.ui.paint.type import Line, height_of, style, wrap
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table.messages import Chose
from game.ui.scenes.table.run_scene import TableSheet
from game.ui.scenes.table.view import Feed
from game.ui.widgets.button import Button, matching_buttons
from game.ui.widgets.items import item_tile
from game.ui.widgets.pager import paged_text, pager, pager_height
from game.ui.widgets.widget import Widget
from game.words import prompts
from game.words.cards import item_class, item_rules
from game.words.loot import feed, of_no_use

ItemAction = Use | Take | Give | Drop | Feeding
_PICTURE = 240


def _appeal(action: ItemAction) -> int:
    """The focus starts on the highest, so what costs another item or lets this one go is lowest."""
    if isinstance(action, Use | Feeding):
        return 5
    if isinstance(action, Drop):
        return 2
    return 3 if action.swap else 6 if isinstance(action, Take) else 4


def _seat(action: ItemAction) -> int:
    return action.to if isinstance(action, Give) else action.use.seat if isinstance(action, Feeding) else action.seat


def chosen(action: ItemAction) -> Chose:
    return Chose(action.drop, then=action.use) if isinstance(action, Feeding) else Chose(action)


class ItemMenu(TableSheet):
    def __init__(self, app: Host, feed: Feed, item: Item, actions: Sequence[ItemAction], note: str = "") -> None:
        super().__init__(app, feed)
        self.title = item.title
        self._item, self._note = item, note if actions else of_no_use(note)
        self._actions = sorted(
            actions, key=lambda action: (isinstance(action, Drop), isinstance(action, Use | Feeding))
        )
        self.focus = advice.action if (advice := feed.now.advice) else None
        self.hold_off()

    @property
    def _columns(self) -> list[list[ItemAction]]:
        """A prisoner's buttons stand in the same column from one item to the next, in the order of the seats."""
        if len({_seat(action) for action in self._actions}) == 1:
            return [column for column in (self._actions[::2], self._actions[1::2]) if column]
        across = 2 if self.metrics.large_text else len(self.table.view.prisoners)
        return [[action for action in self._actions if _seat(action) % across == at] for at in range(across)]

    @property
    def _down(self) -> int:
        return max(map(len, self._columns))

    @property
    def _width(self) -> int:
        wanted = 1400 if self.metrics.large_text else max(900, 360 * len(self._columns))
        return min(self.metrics.px(wanted), self.metrics.clear.width - self.metrics.px(72))

    @property
    def _row(self) -> int:
        return 2 * self.metrics.line + self.metrics.px(34)

    def _about(self, width: int) -> list[Line]:
        metrics, item = self.metrics, self._item
        return [
            *wrap(item_class(item), style(metrics, "title", theme.DUST), width),
            *wrap(item_rules(item), style(metrics, "bold", theme.BONE, 34), width, metrics.px(8)),
            *wrap(item.text, style(metrics, "italic", theme.DUST), width, metrics.px(8)),
            *wrap(self._note, style(metrics, colour=theme.STEEL), width, metrics.px(8)),
        ]

    def _about_height(self) -> int:
        px = self.metrics.px
        return max(px(_PICTURE), height_of(self._about(self._width - px(_PICTURE + 30))))

    def wanted_size(self) -> tuple[int, int]:
        return self._width, self._about_height() + self.metrics.gap + self._down * self._row

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics, px = self.metrics, self.metrics.px
        least_below = min(2, self._down) * self._row + pager_height(metrics) * (self._down > 2)
        top, area = cut_top(area, min(self._about_height(), area.height - metrics.gap - least_below), metrics.gap)
        square, beside = cut_left(top, px(_PICTURE), px(30))
        picture = Widget(square)
        picture.add(
            item_tile(self.app.pictures.item(self._item), (square.w, min(square.size)), theme.BRASS, metrics.unit)
        )
        yield picture
        yield from paged_text(metrics, beside, self._about, self.pages, "about", "left")
        stacks, down, first = self._columns, self._down, 0
        if down * self._row > area.height:
            strip, area = cut_bottom(area, pager_height(metrics))
            down = max(1, area.height // self._row)
            count = ceil(self._down / down)
            wanted = max(self._actions, key=lambda action: (action == self.focus, _appeal(action)))
            self.pages.start_at("actions", next(stack.index(wanted) for stack in stacks if wanted in stack) // down)
            yield from pager(metrics, strip, self.pages, "actions", count)
            first = self.pages.current("actions", count) * down
        block = centred(area, area.width // (2 if len(stacks) == 1 else 1), area.height)
        placed = [
            (cut_top(column, self._row - px(8))[0].move(0, at * self._row), self._button(action))
            for stack, column in zip(stacks, columns(block, len(stacks), px(8)), strict=True)
            for at, action in enumerate(stack[first : first + down])
        ]
        yield from matching_buttons(metrics, placed)

    def _button(self, action: ItemAction) -> Button:
        view, decision = self.table.view, self.table.decision
        if isinstance(action, Feeding):
            friend, fatal = view.prisoners[action.use.seat], bool(action.fatal)
            heading, detail, short = (
                feed(friend),
                prompts.fatal(view, action.fatal) if fatal else prompts.standing(friend),
                "",
            )
        else:
            heading, detail = prompts.item_action(view, action, self._item)
            short, fatal = prompts.swapped(view, action), False
        if decision and isinstance(action, Use) and (doomed := forecast(view, decision, action).fatal):
            fatal = not items_might_save(view, decision, action)
            detail, short = prompts.fatal_button(view, doomed, action, might_be_saved=not fatal)
        return Button(
            heading,
            partial(self._do, action),
            detail,
            key=action,
            appeal=1 if fatal else _appeal(action),
            colour=theme.BONE if isinstance(action, Drop) else theme.SEATS[_seat(action)],
            fatal=fatal,
            short_detail=short,
        )

    def _do(self, action: ItemAction) -> None:
        self.close()
        self.send(chosen(action))

    def command(self, command: Command) -> None:
        """A seat's number presses the first button of its column."""
        seat = ORDER_KEYS.index(command) if command in ORDER_KEYS else None
        if own := [action for action in self._actions if _seat(action) == seat and not isinstance(action, Drop)]:
            self._do(own[0])
        else:
            super().command(command)
