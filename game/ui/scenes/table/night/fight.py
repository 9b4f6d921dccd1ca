"""A fight by orders: the foe's intent, its dice and their powers, the Nerve, and exactly what the orders will do."""

from collections.abc import Iterator
from typing import Final

from pygame import Rect

from game.model.actions import GiveOrder, Pass, Roll
from game.model.view import Combat, Seats
from game.rules.analysis.forecast import imagine
from game.rules.engine import orders as rules
from game.rules.engine.carved_dice import most_nerve
from game.rules.engine.fall import Fall
from game.ui.input.intents import ORDER_KEYS, Command, Intent, Paged
from game.ui.paint import theme
from game.ui.paint.fight_layout import FightLayout, OrdersLayout
from game.ui.paint.layout import cut_bottom, cut_right, cut_top
from game.ui.paint.materials import shadow
from game.ui.scenes.table import answers, belongings, hot_seat, tray_panel, votes
from game.ui.scenes.table.boss import BossScene
from game.ui.scenes.table.combat import CombatScene
from game.ui.scenes.table.messages import Chose
from game.ui.scenes.table.night.order_strip import next_kind, order_strip
from game.ui.scenes.table.night.rooms import NightScene
from game.ui.widgets.button import Button, button_block
from game.ui.widgets.intent import blow_after, coming_intent, intent_card
from game.ui.widgets.nerve import nerve_meter
from game.ui.widgets.powered_dice import powered_dice
from game.ui.widgets.prisoner_panel import Status
from game.ui.widgets.widget import Tip, Widget
from game.words import orders as words
from game.words import prompts
from game.words.combat import BLOCKS
from game.words.names import signed
from game.words.table import ROLL
from game.words.tags import line_of

_LOOT_BESIDE_A_VOTE: Final = 170


class OrdersScene(CombatScene, NightScene):
    @property
    def _fall(self) -> Fall | None:
        """What the orders come to as they stand, while they can be changed."""
        return rules.fall_of(self.view, told=True) if self.decision and self.decision.kind == "orders" else None

    def _foe(self, layout: FightLayout, fight: Combat, head: Rect) -> Iterator[Widget]:
        assert isinstance(layout, OrdersLayout) and fight.temper is not None
        fall, metrics = self._fall, self.metrics
        strikers: dict[int, list[int]] = {}
        for hits in (each for each in (fall and fall.log) or () if each.what == "hits"):
            for slot in set(hits.on):
                strikers[slot] = sorted({*strikers.get(slot, ()), hits.seat})
        dice = powered_dice(metrics, head, fight, fall.left if fall else None, strikers)
        for die in dice:
            # A die and its tag are both named by its slot.
            if fall and die.tip and isinstance(die.key, tuple) and (aim := self._aim_at(fall, die.key[1])):
                die.press, die.shortcut, die.tip = (
                    self.do(aim),
                    True,
                    Tip(die.tip.title, f"{die.tip.text}\n{words.AIM_AT_IT}"),
                )
        yield from dice
        blow = blow_after(fight, fall.left if fall else None, fall.calm if fall else 0)
        yield intent_card(metrics, layout.blow, self.view, self.app.pictures, blow)
        yield coming_intent(metrics, layout.coming, fight, doubled=bool(fall and fall.winding))

    def _aim_at(self, fall: Fall, slot: int) -> GiveOrder | None:
        """With a die that could hit it and is not aimed there yet. One that strikes already is the likelier."""
        orders, lay = rules.orders_of(self.view), fall.lay
        able = [
            (order.kind != "strike", order.at is not None, hand.seat)
            for hand, order in zip(lay.hands, orders, strict=True)
            if slot in rules.targets(lay, hand) and (order.kind, order.at) != ("strike", slot)
            if hand.seat not in (*self.table.bots, *lay.temper.seized)
        ]
        # Where play goes round, it is the die of whoever has the go.
        own = [each for each in able if self.table.own_prisoners and each[-1] == self.table.holder]
        able = own or able
        return GiveOrder(min(able)[-1], "strike", slot) if able else None

    def _round(self, layout: FightLayout, fight: Combat, *, line_shown: bool) -> Iterator[Widget]:
        assert isinstance(layout, OrdersLayout) and self.view.night is not None
        decision, fall, view, held = self.decision, self._fall, self.view, self.view.night.nerve
        to_roll = decision is not None and decision.kind == "round"
        story = [entry for entry in self._story(fight) if not (line_shown and entry.text == line_of(view))]
        yield from tray_panel.tray(
            self, Roll() if to_roll else None, view.seats if to_roll else (), story, loot=not fall
        )
        if fall:
            yield from order_strip(self, fall)
            yield from belongings.middle_in_brief(self, self._place_for_loot(layout))
        yield nerve_meter(self.metrics, layout.nerve, held, most_nerve(view), fall.nerve - held if fall else 0)
        if fall:
            statuses = self.statuses()
            dies = any(status.mortal for status in statuses.values())
            stakes, buttons = (
                words.outcome(view, fall, {seat: -status.change for seat, status in statuses.items()}),
                [Button(words.LET_IT_FALL, self.do(Pass()), key=Pass(), appeal=1, fatal=dies)],
            )
        elif to_roll:
            stakes, buttons = words.READ_THE_FOE, [Button(ROLL, self.do(Roll()), symbol="die", key="roll", appeal=1)]
        elif decision:
            stakes = prompts.losses(view, dict(enumerate(view.harm.losses if view.harm else ())))
            buttons = answers.window_buttons(self, decision)
        else:
            stakes, buttons = "", hot_seat.throw_button(self)
        if fall or to_roll:
            buttons = [hot_seat.main_button(self, buttons[0], Pass() if fall else Roll())]
        yield from self._stakes_and_buttons(layout, stakes, buttons)

    def _places_for_vote_and_name(self, layout: FightLayout, over_answers: Rect) -> tuple[Rect, Rect]:
        """With large text the tray is full too. The vote takes the place of the name, or else of the stakes."""
        if layout.others or not self._votes_beside:
            return super()._places_for_vote_and_name(layout, over_answers)
        column = Rect(layout.card.topleft, (layout.card.width, layout.blow.top - layout.card.top))
        column.width -= self.metrics.px(_LOOT_BESIDE_A_VOTE) * bool(self.view.middle)
        if column.contains(vote := votes.cut_for(self, column)[0]):
            return vote, Rect() if vote.colliderect(layout.title) else layout.title
        return votes.cut_for(self, layout.stakes)[0], layout.title

    def _place_for_loot(self, layout: OrdersLayout) -> Rect:
        """The tray is full, so it lies over the Nerve, or with large text at the foe's head."""
        side = self.metrics.px(64)
        if self.metrics.large_text:
            row = cut_top(layout.card, side)[0]
            return cut_right(row, self.metrics.px(_LOOT_BESIDE_A_VOTE))[0] if self._votes_beside else row
        return Rect(layout.nerve.left, layout.nerve.top - side, layout.nerve.width, side)

    def _stakes_and_buttons(self, layout: OrdersLayout, stakes: str, buttons: list[Button]) -> Iterator[Widget]:
        """Items that are offered under a blow stand over the main button, or with large text in the Nerve's row."""
        metrics, above = self.metrics, layout.stakes
        if metrics.large_text:
            if buttons[1:]:
                row, above = cut_bottom(above, metrics.line + metrics.px(6))
                yield from self.button_row(row, buttons[1:])
        elif buttons[1:]:
            block, above = cut_bottom(
                above, min(above.height - metrics.line, (len(buttons) - 1) * metrics.px(88)), metrics.px(6)
            )
            yield from button_block(metrics, block, buttons[1:])
        if self._votes_beside and above.colliderect(self._places_for_vote_and_name(layout, above)[0]):
            stakes = ""
        told = self.stakes(above, stakes, low=not metrics.large_text)
        if not metrics.large_text and told[0].lines:
            shade = Widget(told[0].rect)
            shade.add(shadow(shade.rect.size, metrics.px(30), strength=215))
            yield shade
        yield from told
        yield from self.button_row(layout.buttons, buttons[:1])

    def _aimed_at(self) -> Seats:
        fight, fall = self.view.fight, self._fall
        if fall:
            return tuple(seat for seat, blow in enumerate(fall.blows) if blow)
        return tuple(set(fight.temper.aims)) if fight and fight.temper and self.decision and not fight.rolled else ()

    def seat_shortcut(self, seat: int) -> Button | None:
        return None

    def statuses(self) -> dict[int, Status]:
        view, decision, fall = self.view, self.decision, self._fall
        if not (fall and decision):
            return NightScene.statuses(self)
        # The engine itself plays the round, so that twists and items are counted too.
        after = imagine(view, decision, Pass()).view
        changes = [new.health - old.health for old, new in zip(view.prisoners, after.prisoners, strict=True)]
        statuses = {}
        for hand in fall.lay.hands:
            if fall.blows[hand.seat] and not fall.dealt[hand.seat]:
                blocks = hand.blocks and not fall.lay.intent.pierces
                statuses[hand.seat] = Status(BLOCKS if blocks else words.GUARDED, "", theme.STEEL, "shield")
        statuses |= {
            seat: Status(signed(by), signed(by), theme.MOSS, change=by) for seat, by in enumerate(changes) if by > 0
        }
        return statuses | answers.loss_statuses(view, {seat: -by for seat, by in enumerate(changes) if by < 0})

    def handle_for(self, seat: int, intent: Intent) -> None:
        """A shoulder button goes through the seat's own orders."""
        super().handle_for(seat, ORDER_KEYS[seat] if isinstance(intent, Paged) and self._fall else intent)

    def command(self, command: Command) -> None:
        seats = [throw.seat for throw in self.view.throws if throw.seat not in self.table.bots]
        if command in ORDER_KEYS and (fall := self._fall) and (seat := ORDER_KEYS.index(command)) in seats:
            at = [throw.seat for throw in self.view.throws].index(seat)
            self.send(Chose(next_kind(self.view, fall, at)))
        else:
            super().command(command)


class OrdersBossScene(OrdersScene, BossScene):
    pass
