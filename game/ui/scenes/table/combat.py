"""A fight: the foe on its stage, its dice and its blow, the tray, one main button, and who will rest."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile

from pygame import Rect

from game.model.actions import PickOption, Rest, Roll, SendIn, TurnCard
from game.model.forecast import RoundRisk
from game.model.state import Decision
from game.model.view import Combat, Seats
from game.rules.analysis import odds
from game.rules.analysis.round_risk import blow, is_plain, items_could_help, kept_roll, round_risk
from game.rules.engine import roll_results
from game.rules.engine.combat import RoundAction, fighters_for, lined_up
from game.ui.actors.prints import Framing
from game.ui.paint import theme
from game.ui.paint.fight_layout import FightLayout, fight_layout
from game.ui.paint.layout import TableLayout, cut_bottom, cut_top
from game.ui.paint.materials import shadow
from game.ui.scenes.table import answers, hot_seat, tray_panel
from game.ui.scenes.table.castle import CastleScene
from game.ui.scenes.table.view import ResterPicked
from game.ui.stage.cast import as_a_foe, phase_of
from game.ui.widgets.blow import Blow, aim, arrowhead, blow_card
from game.ui.widgets.button import Button, button_block
from game.ui.widgets.foe_dice import foe_dice
from game.ui.widgets.foe_title import foe_title
from game.ui.widgets.prisoner_panel import Status
from game.ui.widgets.vote_bars import vote_bars, vote_height
from game.ui.widgets.widget import Tip, Widget
from game.words import combat as words
from game.words import prompts
from game.words.chronicle import Entry
from game.words.names import capital, label, signed
from game.words.rule_text import twist_line
from game.words.table import ROLL
from game.words.tags import line_of
from game.words.voice import Voice


class CombatScene(CastleScene):
    @property
    def _staged(self) -> bool:
        """A boss's room is there before its fight, if nothing is asked first, and stays until the daylight comes."""
        view, ahead = self.view, self.table.run.state.view
        escaping = self.stage.fallen_in == view.chapter and ahead.outcome == "escaped"
        unasked = ahead.fight is not None and not self._has_picked()
        return view.fight is not None or (view.at_boss and (escaping or unasked))

    def _has_picked(self) -> bool:
        """Whether the players have answered anything since the card was turned."""
        since_the_turn = takewhile(lambda action: not isinstance(action, TurnCard), reversed(self.table.run.actions))
        return any(isinstance(action, PickOption) for action in since_the_turn)

    @property
    def layout(self) -> TableLayout:
        return fight_layout(self.metrics, len(self.view.prisoners)) if self._staged else super().layout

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
        layout, metrics, vote = self.layout, self.metrics, self.table.vote
        if not isinstance(layout, FightLayout):
            return layout.side
        rest = cut_top(layout.side, layout.head.height, metrics.gap)[1]
        return cut_top(rest, vote_height(metrics, vote), metrics.gap)[1] if vote and layout.others else rest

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
        title = foe_title(metrics, layout.title, view, self.pages)
        yield from self._vote_and_title(layout, title, rest if layout.others else None)
        doomed = self._doomed() if decision and decision.kind == "after_roll" else []
        if self.stage.fallen_in != view.chapter:
            yield from foe_dice(metrics, head if choosing and layout.others else layout.head, view.fight, doomed)
            attack, twists = blow(view, struck=bool(doomed))
            why = [capital(twist_line(twist, Voice())) for twist in twists]
            yield blow_card(metrics, layout.blow, view, self.app.pictures, Blow(attack, why, self._targets()))
        if choosing and decision:
            yield from self.choice(self.place_of_answers, decision)
        else:
            yield from self._round(layout, view.fight, line_shown=any(widget.key == "line" for widget in title))

    def _vote_and_title(self, layout: FightLayout, title: list[Widget], over_answers: Rect | None) -> Iterator[Widget]:
        """A vote stands over its answers, or with large text over the foe."""
        yield from title
        if vote := self.table.vote:
            place = over_answers or layout.card
            yield vote_bars(self.metrics, cut_top(place, vote_height(self.metrics, vote))[0], vote)

    def _round(self, layout: FightLayout, fight: Combat, *, line_shown: bool) -> Iterator[Widget]:
        decision, planned = self.decision, self._planned()
        story = [entry for entry in self._story(fight) if not (line_shown and entry.text == line_of(self.view))]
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
        if not (card and fight.unfought) or self._has_picked():
            return story
        return [Entry("story", card.text), *(entry for entry in story if entry.text != card.entrance)]

    def _targets(self) -> Seats:
        """Whom the blow will fall on, as far as is known."""
        view, planned = self.view, self._planned()
        assert view.fight is not None
        if not view.fight.rolled:
            return tuple(sorted(lined_up(view, planned or self._last_plan()).targets))
        if self.decision and self.decision.kind == "after_roll":
            return tuple(
                seat for seat in sorted(roll_results.attacked(view)) if kept_roll(view, self.decision).losses[seat]
            )
        return tuple(sorted(view.fight.targets))

    def _last_plan(self) -> RoundAction:
        """Between decisions, so that the faces on the blow do not flicker."""
        assert self.view.fight is not None
        if self.view.fight.rules.single:
            return SendIn((self.view.fight.fighters or self.view.seats)[0])
        return Roll() if self.table.rester is None else Rest(self.table.rester)

    def _aimed_at(self) -> Seats:
        asking = self.view.fight and self.decision and self.decision.kind in ("round", "after_roll")
        return self._targets() if asking else ()

    def over_the_seats(self, layout: TableLayout) -> Iterable[Widget]:
        return [arrowhead(self.metrics, layout.seats[seat]) for seat in self._aimed_at()]

    def _doomed(self) -> list[int]:
        return [slot for slots in roll_results.hits(self.view).values() for slot in slots]

    def _planned(self) -> RoundAction | None:
        """The round that the main button would play."""
        decision = self.decision
        if decision is None or decision.kind != "round":
            return None
        if champions := [action for action in decision.actions if isinstance(action, SendIn)]:
            return max(champions, key=self._fitness)
        return Roll() if self.table.rester is None else Rest(self.table.rester)

    def _fitness(self, action: SendIn) -> tuple[bool, bool]:
        """The last fighter stays in, unless that could kill."""
        assert self.view.fight is not None
        return not odds.round_odds(self.view, action).could_die, action.seat in self.view.fight.fighters

    def _risk(self, action: RoundAction) -> RoundRisk | None:
        """None for a moment, while a round with twists is played out."""
        assert self.decision is not None
        question = partial(round_risk, self.view, self.decision, action)
        return question() if is_plain(self.view) else self.app.thinker.ask(("round", action), question)

    def _round_stakes(self, action: RoundAction) -> str:
        risk = self._risk(action)
        return prompts.round_stakes(self.view, risk, items_could_help=items_could_help(self.view)) if risk else ""

    def _fight_stakes(self, decision: Decision, planned: RoundAction | None) -> str:
        view = self.view
        if isinstance(planned, SendIn):
            return prompts.single_combat(view, risk.could_die if (risk := self._risk(planned)) else ())
        if planned:
            return self._round_stakes(planned)
        if view.harm:
            return prompts.losses(view, dict(enumerate(view.harm.losses)))
        return prompts.after_round(view, kept_roll(view, decision))

    def _champions(self, planned: SendIn) -> list[Button]:
        assert self.decision is not None
        champions = sorted((a for a in self.decision.actions if isinstance(a, SendIn)), key=lambda a: a.seat)
        return [self._champion(action, planned) for action in champions]

    def _champion(self, action: SendIn, planned: SendIn) -> Button:
        risk = self._risk(action)
        detail, short = (
            prompts.at_risk(risk.seats[action.seat]) if risk and risk.seats[action.seat].most else (words.FIGHTS, "")
        )
        return Button(
            label(self.view.prisoners[action.seat]),
            self.do(action),
            detail,
            "sword",
            action,
            Tip(words.SINGLE_COMBAT, self._round_stakes(action)),
            appeal=2 if action == planned else 1,
            colour=theme.SEATS[action.seat],
            short_detail=short,
        )

    def _round_buttons(self, fight: Combat, planned: RoundAction) -> list[Button]:
        detail, short = words.who_rests(self.view.prisoners[planned.seat] if isinstance(planned, Rest) else None)
        main = Button(ROLL, self.do(planned), detail, "die", "roll", appeal=1, short_detail=short)
        seats = range(len(self.view.prisoners)) if fight.rules.rest != "never" else ()
        return [main, *map(self._rest_button, seats)]

    def _rest_button(self, seat: int) -> Button:
        assert self.decision is not None
        prisoner, chosen = self.view.prisoners[seat], self.table.rester == seat
        named = partial(Button, label(prisoner), key=("rest", seat))
        if Rest(seat) not in self.decision.actions:
            return named(None, words.NO_REST)
        resting, fighting = self._risk(Rest(seat)), self._risk(Roll())
        about = prompts.rest_tip(self.view, seat, resting, fighting) if resting and fighting else ""
        tip, detail = Tip(words.rest(prisoner), about), words.RESTING if chosen else words.REST
        toggle = partial(self.take_step, ResterPicked(None if chosen else seat))
        return named(toggle, detail, "rest", tip=tip, colour=theme.SEATS[seat], chosen=chosen)

    def seat_shortcut(self, seat: int) -> Button | None:
        decision = self.decision
        return self._rest_button(seat) if decision and Rest(seat) in decision.actions else None

    def statuses(self) -> dict[int, Status]:
        view, fight = self.view, self.view.fight
        if fight is None:
            return super().statuses()
        if planned := self._planned():
            return self._before_the_roll(planned)
        statuses = {} if fight.resting is None else {fight.resting: Status(words.rests(), "", theme.MOSS, "rest")}
        statuses |= {
            t.seat: Status(words.BLOCKS, "", theme.STEEL, "shield") for t in view.throws if roll_results.blocks(view, t)
        }
        if self.decision and self.decision.kind == "after_roll":
            return statuses | answers.loss_statuses(view, dict(enumerate(kept_roll(view, self.decision).losses)))
        return statuses | super().statuses()

    def _before_the_roll(self, planned: RoundAction) -> dict[int, Status]:
        if not (ahead := self._risk(planned)):
            return {}
        statuses = {
            seat: Status(*prompts.at_risk(risk), theme.WOUND, change=-risk.most)
            for seat, risk in enumerate(ahead.seats)
            if risk.most
        }
        if isinstance(planned, Rest):
            change = ahead.changes[planned.seat]
            # What a twist takes after the roll must not hide behind the rest.
            if ahead.seats[planned.seat].most <= max(0, 1 - change):
                gain, colour = signed(change) if change else "", theme.WOUND if change < 0 else theme.MOSS
                statuses[planned.seat] = Status(words.rests(gain), gain, colour, "rest", change=change)
        for seat in ahead.could_die:
            health = self.view.prisoners[seat].health
            statuses[seat] = Status(*prompts.at_risk(ahead.seats[seat]), theme.WOUND, "skull", True, -health)
        return statuses
