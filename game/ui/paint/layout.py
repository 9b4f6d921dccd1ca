"""Sizes and places, from the window's size, the text size and the camera corner.

Lengths are written as they would be at 1920x1080, and `px` turns them into the window's own pixels.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from pygame import Rect

from game.storage.settings import Corner, Settings

# The smallest text in the game. In every face it leaves at least 26 px of ink, from ascender to descender.
BODY: Final = 30
LEADING: Final = 1.14
CAMERA: Final = (480, 270)

Point = tuple[int, int]


@dataclass(frozen=True)
class Metrics:
    size: tuple[int, int]
    text_scale: float = 1.0
    corner: Corner = "none"
    plain_font: bool = False
    high_contrast: bool = False
    soft_pictures: bool = False

    @classmethod
    def of(cls, size: tuple[int, int], settings: Settings) -> "Metrics":
        looks = settings.plain_font, settings.high_contrast, settings.soft_pictures
        return cls(size, settings.text_size / 100, settings.camera_corner, *looks)

    @cached_property
    def unit(self) -> float:
        return min(self.size[0] / 1920, self.size[1] / 1080)

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def type_size(self, size: float) -> int:
        """Body text grows by the whole text scale. Headings are large already, and only keep ahead of it."""
        return self.px(max(size, BODY * self.text_scale + (size - BODY) * 0.25))

    @property
    def line(self) -> int:
        return round(self.type_size(BODY) * LEADING)

    @property
    def large_text(self) -> bool:
        return self.text_scale > 1

    @property
    def gap(self) -> int:
        return self.px(16)

    @property
    def button_height(self) -> int:
        return max(self.px(72), self.line + self.px(22))

    @property
    def screen(self) -> Rect:
        return Rect((0, 0), self.size)

    @property
    def camera(self) -> Rect | None:
        if self.corner == "none":
            return None
        anchor = self.corner.replace("-", "")
        camera = Rect(0, 0, self.px(CAMERA[0]), self.px(CAMERA[1]))
        setattr(camera, anchor, getattr(self.screen, anchor))
        return camera

    @property
    def stage(self) -> Rect:
        """Where things may go. On a very wide or tall screen they stay together."""
        stage = centred(self.screen, min(self.size[0], self.px(2200)), min(self.size[1], self.px(1300)))
        return stage.inflate(-self.px(64), -self.px(24))

    @property
    def clear(self) -> Rect:
        """The full height of the stage, beside the camera."""
        return self.beside_camera(self.stage)

    def beside_camera(self, rect: Rect) -> Rect:
        camera = self.camera
        if not (camera and rect.colliderect(camera)):
            return rect
        if "left" in self.corner:
            return cut_left(rect, camera.right - rect.left, self.gap)[1]
        return cut_right(rect, rect.right - camera.left, self.gap)[1]

    def clear_of_camera(self, rect: Rect) -> Rect:
        """Shortened rather than narrowed."""
        camera = self.camera
        if not (camera and rect.colliderect(camera)):
            return rect
        if "top" in self.corner:
            return cut_top(rect, camera.bottom - rect.top, self.gap)[1]
        return cut_bottom(rect, rect.bottom - camera.top, self.gap)[1]


@dataclass(frozen=True)
class TableLayout:
    """The card on one side; on the other `side`, which is the head, the tray, the stakes and the buttons."""

    bar: Rect
    card: Rect
    side: Rect
    head: Rect
    tray: Rect
    stakes: Rect
    buttons: Rect
    seats: list[Rect]


def table_layout(metrics: Metrics, party_size: int) -> TableLayout:
    px, gap, line = metrics.px, metrics.gap, metrics.line
    bar, rest = cut_top(metrics.stage, max(px(54), line), px(8))
    # Large text needs taller panels, and the margins pay for them.
    tight = metrics.large_text
    party, middle = cut_bottom(rest, px(154 + 64 * metrics.text_scale), px(12 if tight else 18))
    # The card goes on the camera's side, since it is the part that can give way.
    cut_card = cut_right if "right" in metrics.corner else cut_left
    card, side = cut_card(middle, round(middle.width * (0.39 if tight else 0.44)), px(26))
    head, rest = cut_top(side, max(px(136), line + px(98)), px(8) if tight else gap)
    buttons, rest = cut_bottom(rest, max(px(104), 2 * line + px(18)), px(4))
    stakes, tray = cut_bottom(rest, 2 * line + px(4 if tight else 14), px(4))
    party = metrics.beside_camera(party)
    party = centred(party, min(party.width, party_size * px(440 + 200 * metrics.text_scale)), party.height)
    card = metrics.clear_of_camera(card)
    return TableLayout(
        metrics.beside_camera(bar), card, side, head, tray, stakes, buttons, columns(party, party_size, gap)
    )


def centred(within: Rect, width: int, height: int) -> Rect:
    return Rect(0, 0, width, height).move_to(center=within.center)


def cut_top(rect: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    """The strip that is cut off, and what is left."""
    return Rect(rect.topleft, (rect.w, height)), Rect(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)


def cut_bottom(rect: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    return cut_top(rect, rect.h - height - gap, gap)[::-1]


def cut_left(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    return Rect(rect.topleft, (width, rect.h)), Rect(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)


def cut_right(rect: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    return cut_left(rect, rect.w - width - gap, gap)[::-1]


def columns(rect: Rect, count: int, gap: int) -> list[Rect]:
    step = (rect.w + gap) / count
    return [Rect(rect.x + round(at * step), rect.y, int(step - gap), rect.h) for at in range(count)]


def rows(rect: Rect, count: int, gap: int) -> list[Rect]:
    step = (rect.h + gap) / count
    return [Rect(rect.x, rect.y + round(at * step), rect.w, int(step - gap)) for at in range(count)]


def grid(rect: Rect, across: int, down: int, gap: int) -> list[Rect]:
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


def inset(rect: Rect, x: int, y: int | None = None) -> Rect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))
