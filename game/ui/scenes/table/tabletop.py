"""What the parts of the table are built from: the view, the stage, the places, and the ways to answer."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.model.actions import Action, Cut, PickFace
from game.model.state import Decision
from game.model.view import View
from game.ui.paint import theme
from game.ui.paint.layout import TableLayout, cut_bottom, table_layout
from game.ui.paint.type import balanced, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import couch, pointing
from game.ui.scenes.table.messages import Chose, MarkerPut
from game.ui.scenes.table.run_scene import RunScene
from game.ui.scenes.table.view import ChiselSet, Feed
from game.ui.stage.stage import Stage
from game.ui.widgets.button import Button, button_row
from game.ui.widgets.card import card, face_of
from game.ui.widgets.pager import Pages, paged_text
from game.ui.widgets.widget import Widget


class Tabletop(RunScene):
    def __init__(self, app: Host, feed: Feed, stage: Stage) -> None:
        super().__init__(app, feed)
        self.stage = stage
        # The seat whose own gamepad is being answered.
        self.pressing: int | None = None

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def decision(self) -> Decision | None:
        return self.table.decision

    @property
    def layout(self) -> TableLayout:
        return table_layout(self.metrics, len(self.view.prisoners))

    def dissolve(self, seconds: float) -> None:
        self.app.scenes.dissolve(seconds)

    def card_widgets(self, view: View) -> list[Widget]:
        """A card that is not yet on the table, for the page that turns."""
        return card(self.metrics, self.layout.card, face_of(view, self.app.pictures), Pages(self.refresh))

    def stakes(self, area: Rect, text: str, *, low: bool = False) -> list[Widget]:
        """The sentence of stakes, or while beats play, of what is happening. A `low` one keeps to the area's foot."""
        colour = theme.BONE
        if self.decision is None:
            remark = self.stage.remark
            text, colour = (remark.text, theme.TONES[remark.tone]) if remark else ("", colour)
        look = style(self.metrics, "text", colour, 33)
        if len(balanced(text, look, area.width)) * look.height > area.height:
            look = style(self.metrics, "text", colour)
        if low:
            area = cut_bottom(area, min(area.height, len(balanced(text, look, area.width)) * look.height))[0]
        return paged_text(self.metrics, area, lambda width: balanced(text, look, width), self.pages, "stakes")

    def button_row(self, area: Rect, buttons: Sequence[Button], first_share: float = 1) -> list[Widget]:
        return button_row(self.metrics, area, buttons, first_share)

    def do(self, action: Action) -> partial[None]:
        return partial(self._choose, action)

    def _choose(self, action: Action) -> None:
        if not self.marks(action):
            self.send(Chose(action))

    def marks(self, action: Action) -> bool:
        """Puts a marker on the answer, if that is all that this press may do."""
        if (seat := couch.marker_for(self.table, self.pressing, action)) is not None:
            self.send(MarkerPut(seat, action))
        return seat is not None

    @property
    def thrower(self) -> int | None:
        """Whose die the table is waiting for. One that has no gamepad comes first."""
        seats = tuple(self.stage.in_hand)
        return (*couch.by_hand(self.table, seats), *seats)[0] if self.stage.awaited and seats else None

    def moved_on(self) -> None:
        """There will be a new decision, so the focus and the pages start afresh."""
        self.focus = None
        self.stage.cursors.clear()
        self.pages.forget("stakes", "story", "choices", "card")

    def point_at_the_advice(self) -> None:
        if advice := self.table.advice:
            self.pages.forget("choices")
            if isinstance(advice.action, Cut | PickFace):
                self.send(ChiselSet(advice.action))
            self.refresh()
            self.focus = pointing.control_for(self.table, advice.action, self.find)
            self.stage.cursors = dict.fromkeys(self.table.padded, self.focus)

    def take_step(self, step: object) -> None:
        """A press that is no action, but changes the buttons."""
        self.send(step)
        self.focus = None
        self.hold_off()
        self.refresh()
        self.point_at_the_advice()
