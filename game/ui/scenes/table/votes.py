"""Chat's vote on the table. A click on a bar overrules it, and the mark in its corner closes it."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.stream.questions import BESIDE_THE_DECISION
from game.ui.paint.layout import cut_bottom, cut_top
from game.ui.scenes.table.messages import VoteClosed
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.button import Button
from game.ui.widgets.vote_bars import vote_bars, vote_height
from game.ui.widgets.widget import Tip, Widget
from game.words import votes as words


def cut_for(scene: Tabletop, area: Rect, *, low: bool = False) -> tuple[Rect, Rect]:
    """A place for the vote at the top of the area, or at its foot, and what is left."""
    vote, metrics = scene.table.vote, scene.metrics
    if vote is None:
        return Rect(), area
    return (cut_bottom if low else cut_top)(area, vote_height(metrics, vote, area), metrics.px(10))


def shown(scene: Tabletop, place: Rect) -> Iterator[Widget]:
    if not (vote := scene.vote):
        return
    panel, bars, close = vote_bars(scene.metrics, place, vote)
    yield panel
    # Keys reach the table's own answers, so they need the bars only for what the table does not ask.
    twice = vote.topic not in BESIDE_THE_DECISION
    for number, bar in enumerate(bars, 1):
        yield Widget(bar, ("bar", number), partial(scene.send, VoteClosed(number)), shortcut=twice)
    yield Widget(close, "close_vote", partial(scene.send, VoteClosed()), Tip(*words.CLOSE_NOW))


def closing_button(scene: Tabletop) -> Button:
    """In place of the main button, while the round waits for chat."""
    close = partial(scene.send, VoteClosed())
    return Button(words.CLOSE, close, symbol="voice", key="close", tip=Tip(*words.CLOSE_NOW), appeal=1)
