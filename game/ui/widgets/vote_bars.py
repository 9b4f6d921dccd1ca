"""A vote as it stands: a bar for each answer, and the time that is left. Only counts are ever shown."""

from dataclasses import replace
from math import ceil
from typing import Final, NamedTuple

from pygame import Rect, Surface

from game.stream.questions import BESIDE_THE_DECISION
from game.stream.snapshot import Choice, Vote
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, centred, cut_bottom, cut_left, cut_right, cut_top, grid, inset, table_layout
from game.ui.paint.ornament import outline, plaque
from game.ui.paint.symbols import icon
from game.ui.paint.theme import Colour
from game.ui.paint.type import fit, line, measure, style
from game.ui.widgets.widget import Tip, Widget
from game.words import votes as words

_BAR: Colour = (86, 58, 22)
# The bars stand over the card, and leave it at least the rest of its height.
_MOST_OF_THE_CARD: Final = 0.42
_TEXT_SCALES: Final = (2, 1.75, 1.5, 1.25, 1)
_WIDEST_COUNT: Final = "000"


class _Shape(NamedTuple):
    metrics: Metrics
    across: int
    down: int
    # Whether a line can be spared for the rules, which are in the tip in any case.
    roomy: bool

    @property
    def height(self) -> int:
        metrics = self.metrics
        row = max(metrics.px(52), metrics.line + metrics.px(5))
        return (self.down + 1) * row + metrics.px(26) + (metrics.line if self.roomy else 0)


class Bars(NamedTuple):
    """The picture, and the places that can be pressed: a bar for each answer, and the mark that closes the vote."""

    panel: Widget
    bars: list[Rect]
    close: Rect


def _shape(metrics: Metrics, vote: Vote, area: Rect) -> _Shape:
    """Every bar has its name. Large text comes down as far as that needs, since the answers have it at full size."""
    count, width = len(vote.options), area.width
    most = min(area.height, _MOST_OF_THE_CARD * table_layout(metrics, 2).card.height)
    for scale in (scale for scale in _TEXT_SCALES if scale <= metrics.text_scale):
        smaller = replace(metrics, text_scale=scale)
        look = style(smaller)
        name = max(measure(option.label, look) for option in vote.options)
        bar = name + measure(_WIDEST_COUNT, style(smaller, "bold")) + smaller.line + smaller.px(40)
        across = 3 if count in (3, 5, 6) else 2
        across = next(
            each for each in (across, 1 + (count > 3), 1) if each == 1 or each * bar <= width - smaller.px(40)
        )
        roomy = width > smaller.px(600) and not (metrics.large_text or metrics.camera)
        shape = _Shape(smaller, across, ceil(count / across), roomy)
        if shape.height <= most and bar <= width - smaller.px(36):
            break
    return shape


def vote_height(metrics: Metrics, vote: Vote, area: Rect) -> int:
    return _shape(metrics, vote, area).height


def _block(widget: Widget, rect: Rect, share: float, colour: Colour) -> None:
    block = Surface((round(rect.width * share), rect.height))
    block.fill(colour)
    widget.add(block, topleft=rect.topleft)


def vote_bars(metrics: Metrics, rect: Rect, vote: Vote) -> Bars:
    shape = _shape(metrics, vote, rect)
    metrics, px, counts = shape.metrics, metrics.px, [option.votes for option in vote.options]
    panel = Widget(rect, "vote", tip=Tip(words.TITLE, words.RULES))
    panel.add(plaque(rect.size, theme.SOOT, theme.EMBER, metrics.unit))
    head, area = cut_top(inset(rect, px(14), px(10)), max(px(44), metrics.line))
    fuse, area = cut_top(area, px(4), px(4))
    close, head = cut_right(head, px(48), px(2))
    close = centred(close, px(48), px(48))
    panel.add(icon("leap_on", px(30), theme.EMBER), center=close.center)
    # Only a vote that is asking for numbers burns.
    glow = theme.EMBER if vote.stage == "open" else theme.DUST
    _block(panel, fuse, 0 if vote.stage == "counting" else vote.seconds_left / vote.seconds, glow)
    if vote.stage_seconds:
        clock = line(words.clock(vote.stage_seconds), style(metrics, "bold", glow))
        panel.put(clock, midright=head.midright)
        head = cut_right(head, clock.width, metrics.gap)[1]
    wordings = words.standing(vote.stage, counts, vote.winner, vote.otherwise, rehearsal=vote.rehearsal)
    if vote.stage in ("open", "soon") and vote.topic in BESIDE_THE_DECISION:
        wordings = words.asked(vote.question, rehearsal=vote.rehearsal)
    look = style(metrics, "title" if rect.width > px(600) else "bold")
    panel.put(fit(wordings[0], look, head.width, *wordings[1:]), midleft=head.midleft)
    if shape.roomy:
        foot, area = cut_bottom(area, metrics.line, px(2))
        rules, briefer = words.RULES_IN_BRIEF
        panel.put(fit(rules, style(metrics, "italic", theme.DUST), foot.width, briefer), center=foot.center)
    cells = grid(area, shape.across, shape.down, px(4))[: len(counts)]
    for option, whole in zip(vote.options, cells, strict=True):
        badge, cell = cut_left(whole, round(whole.height * 0.7))
        _block(panel, badge, 1, theme.stark(theme.EMBER) if metrics.high_contrast else theme.EMBER)
        panel.put(line(str(option.number), style(metrics, "bold", theme.INK)), center=badge.center)
        _block(panel, cell, 1, theme.INK)
        _block(panel, cell, option.votes / max(1, sum(counts)), _BAR)
        _write(metrics, panel, inset(cell, px(10), 0), option)
        if option.number == vote.winner:
            panel.add(outline(cell.size, theme.BONE, metrics.unit), center=cell.center)
    return Bars(panel, cells, close)


def _write(metrics: Metrics, panel: Widget, cell: Rect, option: Choice) -> None:
    count = panel.put(line(words.count(option.votes), style(metrics, "bold")), midright=cell.midright)
    room = cut_right(cell, count.width, metrics.px(12))[1]
    panel.put(fit(option.label, style(metrics), max(1, room.width)), midleft=room.midleft)
