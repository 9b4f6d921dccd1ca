"""A fight: the foe's dice over the tray, one main button, and who will rest."""

from collections.abc import Iterator
from functools import partial

from game.model.actions import Rest, Roll, SendIn
from game.model.forecast import RoundRisk
from game.model.state import Decision
from game.model.view import Combat
from game.rules.analysis import odds
from game.rules.analysis.round_risk import blow, is_plain, items_could_help, kept_roll, round_risk
from game.rules.engine import roll_results
from game.rules.engine.combat import RoundAction, fighters_for
from game.ui.paint import theme
from game.ui.paint.layout import TableLayout, cut_top
from game.ui.paint.theme import Colour
from game.ui.scenes.table import answers, hot_seat, tray_panel
from game.ui.scenes.table.castle import CastleScene
from game.ui.scenes.table.view import ResterPicked
from game.ui.widgets.button import Button
from game.ui.widgets.head_strip import foe_strip
from game.ui.widgets.prisoner_panel import Status
from game.ui.widgets.widget import Tip, Widget
from game.words import combat as words
from game.words import prompts
from game.words.names import capital, label, signed
from game.words.rule_text import twist_line
from game.words.table import ROLL
from game.words.voice import Voice


class CombatScene(CastleScene):
    rim: Colour = theme.BRASS

    def side(self, layout: TableLayout) -> Iterator[Widget]:
        fight, decision = self.view.fight, self.decision
        if fight is None:
            yield from super().side(layout)
            return
        doomed = self._doomed() if decision and decision.kind == "after_roll" else []
        attack, twists = blow(self.view, struck=bool(doomed))
        why = [capital(twist_line(twist, Voice())) for twist in twists]
        yield from foe_strip(self.metrics, layout.head, fight, doomed, self.rim, attack, why)
        if decision and decision.kind in answers.CHOICES:
            yield from self.choice(cut_top(layout.side, layout.head.height, self.metrics.gap)[1], decision)
            return
        planned = self._planned()
        yield from tray_panel.tray(self, planned, fighters_for(self.view, planned) if planned else ())
        yield from self.stakes(layout.stakes, self._fight_stakes(decision, planned) if decision else "")
        if planned is None:
            buttons = answers.window_buttons(self, decision) if decision else hot_seat.throw_button(self)
            yield from self.button_row(layout.buttons, buttons)
        elif isinstance(planned, SendIn):
            yield from self.button_row(layout.buttons, self._champions(planned))
        else:
            yield from self.button_row(layout.buttons, self._round_buttons(fight, planned), first_share=1.7)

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
            seat: Status(*prompts.at_risk(risk), theme.DUST) for seat, risk in enumerate(ahead.seats) if risk.most
        }
        if isinstance(planned, Rest):
            change = ahead.changes[planned.seat]
            # What a twist takes after the roll must not hide behind the rest.
            if ahead.seats[planned.seat].most <= max(0, 1 - change):
                gain, colour = signed(change) if change else "", theme.WOUND if change < 0 else theme.MOSS
                statuses[planned.seat] = Status(words.rests(gain), gain, colour, "rest")
        for seat in ahead.could_die:
            statuses[seat] = Status(*prompts.at_risk(ahead.seats[seat]), theme.WOUND, "skull", mortal=True)
        return statuses
