"""The round that the players are about to play: whom it puts at risk, and the buttons that change it."""

from functools import partial

from game.model.actions import Rest, Roll, SendIn
from game.model.forecast import RoundRisk
from game.model.state import Decision
from game.model.view import Combat, Seats
from game.rules.analysis import odds
from game.rules.analysis.round_risk import is_plain, items_could_help, kept_roll, round_risk
from game.rules.engine import roll_results
from game.rules.engine.combat import RoundAction, lined_up
from game.ui.paint import theme
from game.ui.scenes.table import answers, hot_seat
from game.ui.scenes.table.castle import CastleScene
from game.ui.scenes.table.view import ResterPicked
from game.ui.widgets.button import Button
from game.ui.widgets.prisoner_panel import Status
from game.ui.widgets.widget import Tip
from game.words import combat as words
from game.words import prompts
from game.words.names import label, signed
from game.words.table import ROLL


class RoundPlanner(CastleScene):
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
        blocking = {throw.seat for throw in view.throws if roll_results.blocks(view, throw)}
        return tuple(sorted(set(view.fight.targets) - blocking))

    def _last_plan(self) -> RoundAction:
        """Between decisions, so that the faces on the blow do not flicker."""
        assert self.view.fight is not None
        if self.view.fight.rules.single:
            return SendIn((self.view.fight.fighters or self.view.seats)[0])
        return Roll() if self.table.rester is None else Rest(self.table.rester)

    def _aimed_at(self) -> Seats:
        asking = self.view.fight and self.decision and self.decision.kind in ("round", "after_roll")
        return self._targets() if asking else ()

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
        return [hot_seat.main_button(self, main, planned), *map(self._rest_button, seats)]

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
            seat: Status(*prompts.at_risk(risk), theme.WOUND, change=-risk.most, chance=risk.chance or 0.5)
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
            risk, health = ahead.seats[seat], self.view.prisoners[seat].health
            statuses[seat] = Status(*prompts.at_risk(risk), theme.WOUND, "skull", True, -health, risk.dies or 0.5)
        return statuses
