"""A run at the table: joins its playthrough, director and stage, and puts up the scene that the view calls for."""

from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import Rect

from game.bots import Advice, Bot, hint
from game.bus import ActionRequested, Advanced, BeatShown, Bus, Rewound, Settled, UndoRequested
from game.model import events as ev
from game.model.actions import Action, Drop, Handover, Rest, Roll, SendIn, Take, TurnCard, Use
from game.model.cards import Item
from game.model.state import BETWEEN_CHAPTERS, Decision, Transition
from game.model.view import View
from game.playthrough import Playthrough, new_run
from game.rules.analysis import odds
from game.rules.analysis.decider import decider
from game.storage.saves import Run
from game.ui.run.autoplay import Autoplay
from game.ui.run.director import Director
from game.ui.run.voting import Voting
from game.ui.scenes.table.answers import CHOICES, endangered
from game.ui.scenes.table.boss import BossScene
from game.ui.scenes.table.castle import CastleScene
from game.ui.scenes.table.combat import CombatScene
from game.ui.scenes.table.ending import EndingScene
from game.ui.scenes.table.table import TableScene
from game.ui.stage.captions import captions
from game.ui.stage.choreography import choreograph
from game.ui.stage.stage import Stage
from game.ui.system import tuning
from game.ui.system.thinker import Thinker
from game.words import chronicle, tips
from game.words.chronicle import Entry
from game.words.remarks import opens_a_round, remark, stays_up

if TYPE_CHECKING:
    from game.ui.shell.app import App


class Sitting:
    # A replay has its own of each.
    keeper = Playthrough
    live = True
    tables: tuple[type[TableScene], ...] = (CastleScene, CombatScene, BossScene)

    def __init__(
        self, app: "App", start: Run | Transition, bot: Bot | None = None, *, quit_at_end: bool = False
    ) -> None:
        """Given a run it resumes. Given a new game's opening, it plays that out from a bare table."""
        self.app, self.quit_at_end = app, quit_at_end
        app.warm_up.begin()
        self.bus = Bus()
        self.stage = Stage()
        self.stage.reduced_motion = app.settings.reduced_motion
        self.playthrough = self.keeper(self.bus, app.writer, start if isinstance(start, Run) else new_run(start))
        self.playthrough.item_stops = app.settings.item_stops
        self.playthrough.plays_on = bot is None
        self.thinker = Thinker()
        self.autoplay = Autoplay(self, bot)
        self.voting = Voting(self)
        opening = () if isinstance(start, Run) else start.beats
        view = replace(opening[0].view, card=None) if opening else start.state.view
        self.director = Director(self.bus, app.writer, view, partial(choreograph, self))
        # Who will rest when the dice are next thrown.
        self.rester: int | None = None
        # Whether the roll now being played could end the run.
        self.in_peril = False
        self.dropped_at: Rect | None = None
        # Whose hand the mouse should be in.
        self.holder: int | None = None
        # What Hint has advised for the decision at hand.
        self.advice: Advice | None = None
        self._wants_advice = self._taught = False
        self._loot_left = False
        # What the table said before each action, by how many had been taken, for Undo to bring back.
        self._told_before: dict[int, list[chronicle.Entry]] = {}
        self._ending: EndingScene | None = None
        self.bus.subscribe(BeatShown, lambda shown: self._shown(shown.beat))
        self.bus.subscribe(Settled, lambda _: self._settle())
        self.bus.subscribe(Rewound, lambda _: self._restore())
        self.scene: TableScene = CastleScene(self)
        app.scenes.reset(self.scene)
        if opening:
            self.bus.publish(Advanced(opening))
        else:
            self._restore()
            if view.fight and not view.throws and view.fight.round > 1:
                # The last round's dice are gone from the view, but not from the chronicle.
                self.stage.story = list(filter(opens_a_round, self.chronicle))[-1:]

    @property
    def view(self) -> View:
        return self.director.view

    @property
    def decision(self) -> Decision | None:
        """None while beats are being played, since the players have not yet seen what it rests on."""
        return None if self.director.busy else self.playthrough.decision

    @property
    def chronicle(self) -> tuple[chronicle.Entry, ...]:
        """As far as the screen has told it."""
        whole = self.playthrough.run.chronicle
        return whole[: len(whole) - len(chronicle.entries(self.director.unseen))]

    @property
    def bots(self) -> tuple[int, ...]:
        return self.playthrough.run.bots

    @property
    def people(self) -> int:
        if self.autoplay.bot:
            return 0
        return min(self.playthrough.run.state.setup.players or 1, len(self.view.prisoners) - len(self.bots))

    @property
    def each_throws(self) -> bool:
        return self.app.settings.throwing == "each" and self.people > 0

    @property
    def loot(self) -> list[Item]:
        """What the next card would lose, less what the players have put down and nobody has room for."""
        decision = self.decision
        if not (decision and decision.kind in BETWEEN_CHAPTERS):
            return []
        put_down: list[str] = []
        for action in takewhile(lambda action: not isinstance(action, TurnCard), self.playthrough.run.actions[::-1]):
            if isinstance(action, Handover):
                put_down += (action.item,) if isinstance(action, Drop) else action.swap
        wanted = {action.item for action in decision.actions if isinstance(action, Take) and not action.swap}
        return [item for item in self.view.middle if item.id in wanted or item.id not in put_down]

    @property
    def loot_waits(self) -> bool:
        """While it does, nothing that turns the next card is offered to people."""
        return self.people > 0 and not self._loot_left and bool(self.loot)

    def leave_loot(self, leave: bool) -> None:
        self._loot_left = leave
        self.scene.step_taken()
        self.teach()

    def ask_for_advice(self) -> None:
        view, decision = self.view, self.decision
        if decision is None:
            return
        self.advice = self.thinker.ask("hint", partial(hint, view, decision))
        self._wants_advice = self.advice is None
        if self.advice:
            self.scene.point_at_the_advice()
            self.app.notify("Hint", self.advice.reason)

    def act(self, action: Action, *, by_hand: bool = True) -> None:
        decision = self.decision
        if decision is None or action not in decision.actions:
            return
        if decision.kind == "round" and isinstance(action, Roll | Rest | SendIn):
            self.in_peril = bool(odds.round_odds(self.view, action).could_die)
        else:
            self.in_peril = isinstance(action, Roll) and bool(endangered(self.view, decision, action))
        if decision.kind == "round" and isinstance(action, Roll | Rest):
            self.rester = action.seat if isinstance(action, Rest) else None
        self._told_before[len(self.playthrough.run.actions)] = list(self.stage.story)
        self._forget_the_question()
        self.stage.played_on = None
        if not isinstance(action, Handover | Use):
            self.stage.story = []
            self.scene.moved_on()
        self.stage.remark = None
        # A bot is shown every chance to use an item, as it is in the simulator.
        self.playthrough.item_stops = "helpful" if self.autoplay.bot else self.app.settings.item_stops
        self.playthrough.by_hand = by_hand
        self.autoplay.held = self.autoplay.held if isinstance(action, Handover) else False
        self.bus.publish(ActionRequested(action))
        self.scene.refresh()

    def _forget_the_question(self) -> None:
        """A hint or a tip must not stay up over a table that it does not speak of."""
        if self.advice or self._taught:
            self.app.dismiss_notice()
        self.advice, self._wants_advice, self._taught = None, False, False
        self.thinker.forget()

    def undo(self) -> None:
        self.skip()
        if self.playthrough.can_undo and not self.director.busy:
            self.autoplay.held = True
            if self.playthrough.decision is None:
                self.app.audio.hush()
            self.app.audio.play("undo")
            self.bus.publish(UndoRequested())

    def rename(self, seat: int, name: str) -> None:
        self.playthrough.rename(seat, name)
        self._reseat()

    def hand_over(self, seat: int, *, to_bot: bool) -> None:
        self.playthrough.hand_over(seat, to_bot=to_bot)
        self.autoplay.held = False
        self._reseat()

    def _reseat(self) -> None:
        self.director.view = self.playthrough.run.state.view
        self._forget_the_question()
        if self.decision:
            self._offer(self.decision)
        self.app.scenes.refresh()

    def skip(self, *, past_holds: bool = False) -> None:
        """It stops at a die that waits for its owner, unless told otherwise."""
        if self.director.busy:
            with self.app.audio.skipping():
                self.director.skip(past_holds=past_holds)
            self.stage.effects.clear()

    def ready_the_answers(self) -> None:
        """Once the last beat has been shown. A list of answers is the slowest thing that a table has to paint."""
        scene, decision = self.scene, self.playthrough.decision
        if decision and decision.kind in CHOICES and isinstance(scene, CastleScene):
            self.director.view = self.playthrough.run.state.view
            self.app.warm_up.begin(scene.choice(scene.layout.side, decision))

    def ready_the_ending(self) -> None:
        self._ending = EndingScene(self)
        self.app.warm_up.begin(self._ending.parts_ahead())

    def take_dropped(self) -> Rect | None:
        place, self.dropped_at = self.dropped_at, None
        return place

    def set_dice_out(self, out: bool) -> None:
        if out != self.stage.dice_out:
            self.stage.dice_out = out
            self.app.scenes.dissolve(0.2)
            self.scene.refresh()

    def update(self, dt: float) -> None:
        self.stage.reduced_motion = self.app.settings.reduced_motion
        if speed := self.app.speed:
            self.stage.update(dt * speed)
            self.director.update(dt * speed)
        else:
            self.skip()
        self.take_answers()
        self.autoplay.update(dt)
        self.voting.update(dt)

    def take_answers(self) -> None:
        if self.thinker.answered():
            self.autoplay.listen()
            self.scene.refresh()
            self.teach()
            if self._wants_advice:
                self.ask_for_advice()

    def _shown(self, beat: ev.Beat) -> None:
        stage, view, first = self.stage, beat.view, beat.events[0]
        told = remark(beat)
        if isinstance(first, ev.CardTurned):
            # A boss's entrance passes by itself, so its words stay on the table for slower readers.
            entrance = view.card.entrance if view.card else ""
            stage.story, stage.between_chapters = [chronicle.Entry("story", entrance)] if entrance else [], False
            self._told_before.clear()
            self.holder = self.holder if view.you in self.bots else view.you
        if isinstance(first, ev.CardTurned | ev.FoeFell | ev.RunEnded):
            tuning.give_back_memory()
        if isinstance(first, ev.CardTurned | ev.ItemDrawn):
            self._loot_left = False
        if isinstance(first, ev.PlayedOn):
            stage.played_on = told
        stage.between_chapters |= isinstance(first, ev.ChapterEnded)
        if told and stays_up(beat):
            stage.story.append(told)
            stage.remark = told if stage.tray.keys else None
        elif told:
            stage.remark = told
        if isinstance(first, ev.DiceRolled | ev.SymbolsAdded):
            stage.captions = captions(view)
        if isinstance(first, ev.FightEnded):
            self.rester = None
        self._choose_scene()

    def _choose_scene(self) -> None:
        castle, combat, boss = self.tables
        kind = boss if self.view.at_boss else combat if self.view.fight else castle
        if type(self.scene) is not kind or self.app.scenes.top is not self.scene:
            self.scene = kind(self)
            self.app.scenes.reset(self.scene, fade=0.25)
        self.scene.refresh()

    def _restore(self) -> None:
        """Sets the table from the view alone."""
        view = self.director.view = self.playthrough.run.state.view
        stage = self.stage
        stage.effects.clear()
        self._forget_the_question()
        stage.story = self._told_before.get(len(self.playthrough.run.actions)) or self._last_told()
        stage.candles_lit = not view.at_boss
        if view.fight:
            self.rester = view.fight.resting if view.fight.rolled else view.fight.last_rested
        self._choose_scene()
        stage.tray.place(self.scene.layout.tray)
        stage.lay_out(view)
        if self.decision and self.decision.kind == "after_roll":
            stage.captions = captions(view)
        self.scene.moved_on()
        self._settle()

    def _last_told(self) -> list[Entry]:
        """The card's last line of story, if nothing has happened since that would make it stale."""
        if len(self.playthrough.run.actions) in self._told_before or self.view.throws:
            return []
        return [entry for entry in self.chronicle[-3:] if entry.tone == "story" and entry.text in self.view.tale[-1:]]

    def _settle(self) -> None:
        self.app.warm_up.begin()
        # Not every change has a beat: a new try, say, begins without one.
        view = self.director.view = self.playthrough.run.state.view
        decision = self.playthrough.decision
        self.stage.remark = self.stage.flick = None
        self.stage.between_chapters = decision is None or decision.kind in BETWEEN_CHAPTERS
        if decision is None:
            ending, self._ending = self._ending or EndingScene(self), None
            self.stage.effects.clear()
            self.app.scenes.reset(ending, fade=0.9)
            ending.hold_off()
            ending.make_keepsakes()
            if self.quit_at_end:
                self.app.quit()
            return
        if decision.kind == "round" and self.rester is not None and Rest(self.rester) not in decision.actions:
            self.rester = None
        self.stage.dice_out = bool(view.fight or view.trial or decision.kind == "chance")
        if not self.stage.dice_out:
            self.stage.tray.clear()
        if not (view.fight or self.stage.effects):
            self.app.scenes.dissolve(0.18)
        self._offer(decision)
        self.scene.hold_off()
        self.scene.refresh()
        self.teach()

    def _offer(self, decision: Decision) -> None:
        """Puts the decision to the bot or the person that it falls to."""
        self.autoplay.consider(decision)
        chooser = decision.prompt.task.them[:1] if decision.kind == "option" else ()
        likely = (decider(self.view, decision), *chooser, self.view.you, self.holder)
        self.holder = next((seat for seat in likely if seat is not None and seat not in self.bots), None)

    def teach(self) -> None:
        app, seen, decision = self.app, self.app.memory.kept.tips_seen, self.decision
        wanted = app.settings.tips and self.people and not (self.autoplay.about_to_move or app.notice or self._taught)
        if wanted and decision and (lesson := tips.due(self.view, decision, seen, self.scene.in_sight())):
            self._taught = True
            app.notify("Tip" if seen else "Tip (Settings can turn these off)", lesson.text)
            app.memory.keep(tips_seen=(*seen, lesson.id))
