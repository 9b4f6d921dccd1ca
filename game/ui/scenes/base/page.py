"""A whole screen off the title: a heading, a figure in the corner, and the way back."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import Rect, Surface

from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import centred, cut_left, cut_right, cut_top
from game.ui.paint.materials import backdrop
from game.ui.paint.ornament import flourish
from game.ui.paint.type import balanced, line, style
from game.ui.scenes.base.routes import ToTitle
from game.ui.scenes.base.scene import Scene
from game.ui.widgets.button import Button, link, link_width
from game.ui.widgets.shelves import fullest
from game.ui.widgets.widget import Widget
from game.words import labels


class Page(Scene):
    title = ""

    def corner(self) -> list[str]:
        """Wordings for the figure in the corner, the fullest first."""
        raise NotImplementedError

    def contents(self, area: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def build(self) -> Iterator[Widget]:
        metrics, px = self.metrics, self.metrics.px
        page = centred(metrics.clear, min(metrics.clear.width, round(px(1640) * metrics.text_scale)), metrics.clear.h)
        name = line(self.title, style(metrics, "title", theme.BONE, 60))
        bar, area = cut_top(page, name.height + px(28), px(8))
        bar.height = name.height + px(4)
        back = Button(labels.BACK, partial(self.command, Command.BACK), symbol="left")
        yield link(metrics, cut_left(bar, link_width(metrics, labels.BACK) + px(24))[0], back)
        heading = Widget(centred(bar, name.width, bar.height))
        heading.add(flourish(px(420), px(24), theme.BRASS), midtop=heading.put(name).midbottom)
        yield heading
        corner = Widget(cut_right(bar, bar.right - heading.rect.right - px(30))[0])
        corner.put(fullest([*self.corner(), ""], style(metrics), corner.rect.width), midright=bar.midright)
        yield corner
        yield from self.contents(area)

    def blank(self, area: Rect, text: str) -> list[Widget]:
        words = Widget(area)
        words.write(balanced(text, style(self.metrics, "italic", size=40), area.width), area)
        return [words]

    def command(self, command: Command) -> None:
        if command == Command.BACK:
            self.app.bus.publish(ToTitle())

    def paint(self, surface: Surface) -> None:
        surface.blit(backdrop(self.metrics, theme.CANDLELIT))
        super().paint(surface)
