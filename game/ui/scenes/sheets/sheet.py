"""What every sheet shares: a titled panel in the clear of the screen, and the ways to close it."""

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.ui.input.intents import Command, Intent, Pressed
from game.ui.paint import theme
from game.ui.paint.layout import centred, cut_right, cut_top, inset
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import flourish, plaque
from game.ui.paint.type import fit, style
from game.ui.scenes.base.scene import Scene
from game.ui.widgets.button import Button, link
from game.ui.widgets.widget import Widget


class Sheet(Scene):
    see_through = True
    title = ""
    # The command that opens it closes it too.
    toggle = Command.BACK

    def wanted_size(self) -> tuple[int, int]:
        """Of the contents, in pixels. They get less if the screen has less."""
        raise NotImplementedError

    @property
    def room(self) -> Rect:
        """It lies in the middle of this."""
        return self.metrics.clear

    def contents(self, area: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def build(self) -> Iterator[Widget]:
        metrics, px = self.metrics, self.metrics.px
        look = style(metrics, "title", theme.BONE, 52)
        width, height = self.wanted_size()
        head, pad = look.height + px(34), px(36)
        clear = self.room
        rect = centred(clear, min(clear.width, width + 2 * pad), min(clear.height, height + head + 2 * pad))
        sheet = Widget(rect, "sheet")
        sheet.add(shadow(rect.size, px(30)))
        sheet.add(plaque(rect.size, theme.SOOT, theme.BRASS, metrics.unit, 16))
        top, area = cut_top(inset(rect, pad), head)
        top = top.move(0, -px(10))
        close = cut_right(cut_top(top, px(60))[0], px(60))[0]
        written = sheet.put(fit(self.title, look, top.width - 2 * px(70)), midtop=top.midtop)
        sheet.add(flourish(min(px(460), top.width), px(24), theme.BRASS), midtop=written.midbottom)
        yield sheet
        yield from self.contents(area)
        yield link(metrics, close, Button("", self.close, symbol="close", key="close", colour=theme.DUST))

    def open(self) -> None:
        self.app.scenes.push(self)

    def close(self) -> None:
        self.app.scenes.pop()

    def handle(self, intent: Intent) -> None:
        sheet = self.place_of("sheet")
        outside = isinstance(intent, Pressed) and sheet is not None and not sheet.collidepoint(intent.at)
        if outside or (intent == Command.CONFIRM and self.focused is None):
            self.close()
        else:
            super().handle(intent)

    def command(self, command: Command) -> None:
        if command in (Command.BACK, Command.MENU, self.toggle):
            self.close()
