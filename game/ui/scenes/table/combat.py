"""A fight: the foe on its stage, its dice and its blow, the tray, one main button, and who will rest."""

from collections.abc import Iterable, Iterator

from pygame import Rect

from game.model.actions import PickOption, Rest, Roll, SendIn
from game.model.view import Combat
from game.rules.analysis.round_risk import blow
from game.rules.engine import roll_results
from game.rules.engine.combat import fighters_for
from game.stream.questions import BESIDE_THE_DECISION
from game.ui.actors.prints import Framing
from game.ui.paint.fight_layout import FightLayout, layout_of
from game.ui.paint.layout import TableLayout, centred, cut_bottom, cut_top
from game.ui.paint.materials import shadow
from game.ui.scenes.table import answers, hot_seat, tray_panel, votes
from game.ui.scenes.table.round_plan import RoundPlanner
from game.ui.stage.cast import as_a_foe, phase_of
from game.ui.widgets.blow import Blow, aim, arrowhead, blow_card
from game.ui.widgets.button import button_block
from game.ui.widgets.foe_dice import foe_dice
from game.ui.widgets.foe_title import foe_title
from game.ui.widgets.widget import Widget
from game.words.chronicle import Entry
from game.words.names import capital
from game.words.rule_text import twist_line
from game.words.tags import line_of
from game.words.voice import Voice


class CombatScene(RoundPlanner):
    @property
    def _staged(self) -> bool:
        """A boss's room is there before its fight, if nothing is asked first, and stays until the daylight comes."""
        view, ahead = self.view, self.table.run.state.view
        escaping = self.stage.fallen_in == view.chapter and ahead.outcome == "escaped"
        unasked = ahead.fight is not None and not self._has_picked()
        return view.fight is not None or (view.at_boss and (escaping or unasked))

    def _has_picked(self) -> bool:
        """Whether the players have answered anything since the card was turned."""
        return any(isinstance(action, PickOption) for action in self.table.since_the_turn)

    @property
    def layout(self) -> TableLayout:
        return layout_of(self.metrics, self.view) if self._staged else super().layout

    @property
    def framing(self) -> Framing | None:
        if not self._staged:
            return super().framing
        if self.view.fight:
            self.stage.phase = phase_of(self.view)
        return as_a_foe(self.metrics, self.app.pictures, self.view, self.stage.phase)

    @property
    def place_of_answers(self) -> Rect:
        """In a fight, under the foe's dice and any vote."""
        layout, metrics = self.layout, self.metrics
        if not isinstance(layout, FightLayout):
            return layout.side
        rest = cut_top(layout.side, layout.head.height, metrics.gap)[1]
        return votes.cut_for(self, rest)[1] if layout.others and not self._votes_beside else rest

    def middle(self, layout: TableLayout) -> Iterator[Widget]:
        if not isinstance(layout, FightLayout):
            yield from super().middle(layout)
            return
        metrics, view, decision = self.metrics, self.view, self.decision
        yield Widget(layout.card, "card")
        if view.fight is None or (view.at_boss and self.stage.fallen_in == view.chapter):
            return
        choosing = decision is not None and decision.kind in answers.CHOICES
        head, rest = cut_top(layout.side, layout.head.height, metrics.gap)
        if choosing and layout.others:
            shade = Widget(layout.side)
            shade.add(shadow(layout.side.size, metrics.px(60), strength=215))
            yield shade
        vote, name = self._places_for_vote_and_name(layout, rest)
        title = foe_title(metrics, name, view, self.pages) if name else []
        yield from title
        if self.stage.fallen_in != view.chapter:
            yield from self._foe(layout, view.fight, head if choosing and layout.others else layout.head)
        if choosing and decision:
            yield from self.choice(self.place_of_answers, decision)
        else:
            yield from self._round(layout, view.fight, line_shown=any(widget.key == "line" for widget in title))
        yield from votes.shown(self, vote)

    def _foe(self, layout: FightLayout, fight: Combat, head: Rect) -> Iterator[Widget]:
        """Its dice and its blow."""
        doomed = self._doomed() if self.decision and self.decision.kind == "after_roll" else []
        yield from foe_dice(self.metrics, head, fight, doomed)
        attack, twists = blow(self.view, struck=bool(doomed))
        why = [capital(twist_line(twist, Voice())) for twist in twists]
        yield blow_card(self.metrics, layout.blow, self.view, self.app.pictures, Blow(attack, why, self._targets()))

    @property
    def _votes_beside(self) -> bool:
        return self.table.vote is not None and self.table.vote.topic in BESIDE_THE_DECISION

    def _places_for_vote_and_name(self, layout: FightLayout, over_answers: Rect) -> tuple[Rect, Rect]:
        """A vote stands over its answers, or else under the foe's name. With large text, on the foe or the tray."""
        metrics = self.metrics
        if not self._votes_beside:
            return votes.cut_for(self, over_answers if layout.others else layout.card)[0], layout.title
        if not layout.others:
            return votes.cut_for(self, layout.tray)[0], layout.title
        vote, name = votes.cut_for(self, layout.title.union(layout.title.move(0, metrics.px(10))), low=True)
        if name.height >= 2 * metrics.line + metrics.px(14):
            return vote, name
        return votes.cut_for(self, centred(layout.card, metrics.px(560), layout.card.height))[0], layout.title

    def _round(self, layout: FightLayout, fight: Combat, *, line_shown: bool) -> Iterator[Widget]:
        decision, planned = self.decision, self._planned()
        story = [entry for entry in self._story(fight) if not (line_shown and entry.text == line_of(self.view))]
        story = [] if self._votes_beside and not layout.others else story
        if len(aimed_at := self._aimed_at()) == 1 and fight.rules.attacks != "all" and layout.others:
            yield aim(self.metrics, layout.head.midbottom, layout.seats[aimed_at[0]])
        yield from tray_panel.tray(self, planned, fighters_for(self.view, planned) if planned else (), story)
        stakes = self._fight_stakes(decision, planned) if decision else ""
        if planned is None:
            buttons = answers.window_buttons(self, decision) if decision else hot_seat.throw_button(self)
        else:
            buttons = self._champions(planned) if isinstance(planned, SendIn) else self._round_buttons(fight, planned)
        if layout.others is None:
            yield from self.stakes(layout.stakes, stakes)
            yield from self.button_row(layout.buttons, buttons, 1.7 if isinstance(planned, Roll | Rest) else 1)
        elif isinstance(planned, SendIn):
            # None is the main one, so they take its place together.
            tall = min(self.metrics.px(80) * len(buttons), layout.buttons.bottom - layout.stakes.centery)
            block, above = cut_bottom(layout.stakes.union(layout.buttons), tall, self.metrics.px(8))
            yield from self.stakes(above, stakes, low=True)
            yield from button_block(self.metrics, block, buttons)
        else:
            yield from self.stakes(layout.stakes, stakes, low=True)
            yield from self.button_row(layout.buttons, buttons[:1])
            yield from button_block(self.metrics, layout.others, buttons[1:])

    def _story(self, fight: Combat) -> list[Entry]:
        """A foe that comes unasked leaves no time to read its card, which lies in the tray until the first roll."""
        card, story = self.view.card, self.stage.story
        if not (card and card.text and fight.unfought) or self._has_picked():
            return story
        return [Entry("story", card.text), *(entry for entry in story if entry.text != card.entrance)]

    def over_the_seats(self, layout: TableLayout) -> Iterable[Widget]:
        return [arrowhead(self.metrics, layout.seats[seat]) for seat in self._aimed_at()]

    def _doomed(self) -> list[int]:
        return [slot for slots in roll_results.hits(self.view).values() for slot in slots]
