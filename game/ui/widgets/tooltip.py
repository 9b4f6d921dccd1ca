"""Slips of paper that lie over a scene: a tip beside what it explains, and a notice for all to read."""

from pygame import Rect

from game.ui.paint import theme
from game.ui.paint.layout import Metrics, inset
from game.ui.paint.materials import paper, shadow
from game.ui.paint.ornament import framed
from game.ui.paint.type import height_of, paginate, style, wrap
from game.ui.widgets.widget import Tip, Widget


def _slip(metrics: Metrics, tip: Tip, width: int, **anchor: tuple[int, int]) -> Widget:
    pad = metrics.px(24)
    width = min(round(metrics.px(width) * metrics.text_scale), metrics.clear.width) - 2 * pad
    lines = [*wrap(tip.title, style(metrics, "bold", theme.RUBRIC, 32), width)]
    for paragraph in tip.text.split("\n"):
        lines += wrap(paragraph, style(metrics, "text", theme.INK), width, metrics.px(4))
    lines = paginate(lines, metrics.clear.height - 2 * pad)[0]
    size = max((line.width for line in lines), default=0) + 2 * pad, height_of(lines) + 2 * pad - metrics.px(10)
    rect = Rect((0, 0), size).move_to(**anchor).clamp(metrics.stage)
    if metrics.camera and rect.colliderect(metrics.camera):
        rect.clamp_ip(metrics.clear)
    slip = Widget(rect)
    slip.add(shadow(size, metrics.px(20)))
    slip.add(framed(paper(size), theme.INK, metrics.unit, notch=8))
    slip.write(lines, inset(rect, pad, 0), "left")
    return slip


def tooltip(metrics: Metrics, tip: Tip, about: Rect) -> Widget:
    if about.centery > metrics.screen.centery:
        return _slip(metrics, tip, 560, midbottom=(about.centerx, about.top - metrics.px(10)))
    return _slip(metrics, tip, 560, midtop=(about.centerx, about.bottom + metrics.px(10)))


def notice(metrics: Metrics, tip: Tip, over: Rect | None, *, low: bool = False) -> Widget:
    """It lies over the card's picture if there is one, where it hides nothing that is needed for play."""
    if low:
        return _slip(metrics, tip, 900, midbottom=metrics.clear.midbottom)
    if over:
        return _slip(
            metrics,
            tip,
            round(over.width / metrics.unit / metrics.text_scale) - 40,
            midtop=(over.centerx, over.top + metrics.px(40)),
        )
    return _slip(metrics, tip, 900, midtop=(metrics.clear.centerx, metrics.px(96)))
