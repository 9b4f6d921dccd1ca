"""A prisoner's marks, as a row of tags along the foot of their panel."""

from dataclasses import replace

from pygame import Rect

from game.model.view import Prisoner
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_left
from game.ui.paint.ornament import plaque
from game.ui.paint.type import Line, line, style
from game.ui.paint.whole import whole
from game.ui.widgets.widget import Tip, Widget
from game.words import marks as words

# A tip has no pages. The sheet, which has, holds the rest.
_IN_A_TIP = 3


def mark_tags(metrics: Metrics, row: Rect, seat: int, prisoner: Prisoner) -> Widget:
    marks, pad, gap = list(prisoner.mark_counts.items()), metrics.px(9), metrics.px(4)
    told = [words.in_full(prisoner, mark) for mark, _ in marks[:_IN_A_TIP]]
    told += [words.more(len(marks) - _IN_A_TIP)] * (len(marks) > _IN_A_TIP)
    tags = Widget(row, ("marks", seat), tip=Tip(words.borne_by(prisoner), "\n".join(told)))
    rest = row
    lines = _written(metrics, row, prisoner, 2 * pad + gap)
    for at, written in enumerate(lines):
        # The last tag may stand for several.
        cursed = any(words.is_bad(prisoner, mark) for mark, _ in marks[at : at + 1 if at + 1 < len(lines) else None])
        ground, rim = (theme.mix(theme.INK, theme.BLOOD, 0.4), theme.WOUND) if cursed else (theme.INK, theme.DUST)
        place, rest = cut_left(rest, written.width + 2 * pad, gap)
        tags.add(plaque(place.size, ground, rim, metrics.unit * 0.7, 6), center=place.center)
        tags.put(written, center=place.center)
    # It is low for a target, so it takes in the panel's rim.
    tags.rect = Rect(row.topleft, (rest.left - gap - row.left, max(row.height, metrics.px(48))))
    return tags


def _written(metrics: Metrics, row: Rect, prisoner: Prisoner, margin: int) -> list[Line]:
    """Names with their rules, or names alone, or as many names as there is room for and a count of the others."""
    marks, look = list(prisoner.mark_counts.items()), style(metrics, "text")
    names = [words.title(mark, count) for mark, count in marks]
    wordings = [[words.in_brief(mark, count) for mark, count in marks], names]
    wordings += [[*names[:shown], words.more(len(names) - shown)] for shown in range(len(names) - 1, 0, -1)]
    largest = max(look.least, min(look.size, look.size * row.height // look.height))
    for texts in wordings:
        for size in (largest, (largest + look.least) // 2, look.least):
            lines = [line(text, replace(look, size=size)) for text in texts]
            if sum(each.width + margin for each in lines) <= row.width:
                return lines
    first, *others = lines
    room = row.width - margin - sum(each.width + margin for each in others)
    return [whole(first.text, first.style, room), *others]
