"""Between fights: the decks and the loot, a card's options, and trials."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.model.actions import Roll
from game.model.state import Decision
from game.model.view import Seats
from game.rules.analysis import odds
from game.rules.engine import roll_results
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import TableLayout, centred, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import flourish
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.scenes.table import answers, belongings, hot_seat, loot, omens, tray_panel
from game.ui.scenes.table.table import TableScene
from game.ui.widgets.button import Button
from game.ui.widgets.decks import both_decks, castle_deck, item_deck
from game.ui.widgets.head_strip import title_strip, trial_strip
from game.ui.widgets.pager import paged_text
from game.ui.widgets.prisoner_panel import Status
from game.ui.widgets.section import WALL, section
from game.ui.widgets.widget import Widget
from game.words import prompts
from game.words import table as words
from game.words.names import percent
from game.words.omens import before_the_doors, which_door


class CastleScene(TableScene):
    def side(self, layout: TableLayout) -> Iterator[Widget]:
        decision = self.decision
        if decision and decision.kind in answers.CHOICES:
            yield from self.choice(layout.side, decision)
            return
        if self.stage.dice_out:
            yield from self._dice(layout, decision)
        else:
            yield from self._decks(layout.head.union(layout.tray))
        stakes = prompts.with_risk(self.view, self._stakes(decision), self._endangered()) if decision else ""
        if self.table.people and self.table.loot:
            yield from loot.beside_the_stakes(self, layout, stakes)
        else:
            yield from self.stakes(layout.stakes, stakes)
        yield from self.button_row(layout.buttons, self._buttons(decision) if decision else hot_seat.throw_button(self))

    def _asking(self, area: Rect, decision: Decision) -> tuple[Rect, Rect, Rect, Callable[[int], list[Line]]]:
        """Places for any items in the middle, the question and its answers. And the question's lines."""
        metrics = self.metrics
        row, area = cut_top(area, metrics.px(70), metrics.px(6)) if self.view.middle else (Rect(), area)
        rule, question = answers.at_stake(self.view, decision), answers.question(self.view, decision)

        def lines(width: int) -> list[Line]:
            asked = balanced(question, style(metrics, "text", theme.BONE, 36), width, metrics.px(10))
            return [*tray_panel.story_lines(metrics, self.stage.story, rule, width), *asked]

        tall = min(height_of(lines(area.width)) + metrics.px(20), round(area.height * 0.4))
        return row, *cut_top(area, tall, metrics.px(4)), lines

    def choice_ahead(self, area: Rect, decision: Decision) -> Iterator[Widget | None]:
        yield from answers.choices_ahead(self, self._asking(area, decision)[2], decision)

    def choice(self, area: Rect, decision: Decision) -> Iterator[Widget]:
        metrics = self.metrics
        row, above, area, lines = self._asking(area, decision)
        if row:
            yield from belongings.middle_in_brief(self, row)
        entries = answers.choices(self, area, decision)
        # With room to spare, the question stays close over its answers.
        spare = entries[0].rect.top - area.top
        if spare > metrics.px(50):
            ornament = Widget(cut_bottom(above.move(0, spare), above.height + metrics.px(36))[0])
            ornament.add(flourish(metrics.px(420), metrics.px(26), theme.BRASS), midtop=ornament.rect.midtop)
            yield ornament
        yield from paged_text(metrics, above.move(0, spare), lines, self.pages, "story")
        yield from entries

    def _decks(self, area: Rect) -> Iterator[Widget]:
        metrics, view, px = self.metrics, self.view, self.metrics.px
        lines = partial(tray_panel.story_lines, metrics, self.stage.story, "")
        if not (view.middle or metrics.large_text or view.night):
            sky = cut_top(area, round(area.height * (1 - WALL)))[0]
            deck, sky = cut_right(sky, px(130), px(10))
            if height_of(lines(sky.width)) <= sky.height:
                yield from self._castle(area, sky, deck, lines(sky.width))
                return
        if self.stage.story:
            tall = min(height_of(lines(area.width)) + px(16), max(round(area.height * 0.44), 2 * metrics.line))
            above, area = cut_top(area, tall, px(6))
            yield from paged_text(metrics, above, lines, self.pages, "story")
        if not view.middle:
            yield from both_decks(metrics, area, view)
            return
        if len(view.middle) > 1 and area.height >= px(300) + 2 * metrics.line:
            beside, area = cut_left(area, px(170), px(20))
            castle, items = rows(beside, 2, px(6))
        else:
            beside, area = cut_left(area, px(420 if len(view.middle) == 1 and not metrics.large_text else 270), px(20))
            castle, items = cut_left(
                centred(beside, beside.width, min(beside.height, px(390))), round(beside.width * 0.56), px(6)
            )
        yield from castle_deck(metrics, castle, view)
        yield from item_deck(metrics, items, view)
        yield from belongings.middle(self, area)

    def _castle(self, area: Rect, sky: Rect, deck: Rect, story: list[Line]) -> Iterator[Widget]:
        metrics, stops = self.metrics, self.table.run.journey.stops
        yield from section(metrics, area, self.view, stops, self.app.pictures, self.stage.previews)
        if story:
            told = Widget(sky, ("text", "story"))
            told.add(shadow((max(each.width for each in story), height_of(story)), metrics.px(40), strength=225))
            told.write(story, sky)
            yield told
        yield from item_deck(metrics, deck, self.view)

    def _dice(self, layout: TableLayout, decision: Decision | None) -> Iterator[Widget]:
        trial = self.view.trial
        to_throw = decision is not None and decision.kind in ("try", "chance")
        if trial:
            chances = odds.attempt_odds(self.view, trial) if to_throw else ()
            chance = percent(chances[0].chance) if len(chances) == 1 else ""
            # Dice that have been thrown have spent their try, though it is not yet judged.
            spent = decision is not None and decision.kind == "after_roll"
            yield from trial_strip(
                self.metrics, layout.head, replace(trial, tries_left=trial.tries_left - spent), chance
            )
        else:
            yield from title_strip(self.metrics, layout.head, words.BLIND_CHANCE)
        rule = answers.at_stake(self.view, decision) if decision else ""
        throwers = trial.rolling if trial and decision and decision.kind == "try" else ()
        yield from tray_panel.tray(self, Roll() if to_throw else None, throwers, self.stage.story, rule)

    def _endangered(self) -> Seats:
        decision = self.decision
        return (
            answers.endangered(self.view, decision, Roll()) if decision and decision.kind in ("try", "chance") else ()
        )

    def _stakes(self, decision: Decision) -> str:
        view, trial = self.view, self.view.trial
        if view.harm:
            return prompts.losses(view, dict(enumerate(view.harm.losses)))
        if self.table.loot_waits:
            return loot.advice(self)
        if decision.kind == "door":
            return which_door(view) if self.table.at_the_doors else before_the_doors(view)
        if decision.kind == "try" and trial:
            return prompts.try_stakes(view, trial, odds.attempt_odds(view, trial))
        if decision.kind == "after_roll" and trial:
            counted = replace(trial, totals=roll_results.totals_after(view))
            return prompts.after_try(
                view, trial, tuple(s for s in trial.rolling if counted.total(s) < trial.rules.need)
            )
        return prompts.who_turns(view) if decision.kind == "who_turns" else prompts.ONE_DIE_DECIDES

    def _buttons(self, decision: Decision) -> list[Button]:
        if decision.kind in answers.WINDOWS:
            return answers.window_buttons(self, decision)
        if self.table.loot_waits:
            return [loot.take_button(self)]
        if decision.kind == "door":
            return omens.door_buttons(self)
        if decision.kind != "who_turns":
            return [Button(words.ROLL, self.do(Roll()), self.app.prompt(Command.CONFIRM), "die", Roll(), appeal=1)]
        return hot_seat.who_turns(self)

    def statuses(self) -> dict[int, Status]:
        trial, decision = self.view.trial, self.decision
        marked = dict.fromkeys(self._endangered(), answers.COULD_DIE)
        if not (trial and decision and decision.kind == "try"):
            return super().statuses() | marked
        statuses = {seat: Status(words.HAS_PASSED, "", theme.MOSS, "check") for seat in trial.passed}
        for each in odds.attempt_odds(self.view, trial):
            text = words.ROLLS if trial.rules.together else percent(each.chance)
            statuses |= dict.fromkeys(
                each.seats, Status(text, "" if trial.rules.together else text, theme.EMBER, "die")
            )
        for seat in marked:
            # The chance of passing matters most to whoever could die of failing.
            chance = statuses[seat].short if seat in statuses else ""
            statuses[seat] = (
                Status(prompts.to_pass(chance), chance, theme.WOUND, "skull", True) if chance else marked[seat]
            )
        return statuses
