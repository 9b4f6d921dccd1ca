"""Puts up the scene that the view calls for, and keeps the stage in step with it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from game import rules
from game.bus import Advanced, BeatShown, Bus
from game.model import events as ev
from game.model.actions import CastleMove, GiveOrder, Handover, Rest, Roll, Scheme, SendIn, Use
from game.model.state import BETWEEN_CHAPTERS
from game.rules.analysis import odds
from game.ui.paint.tween import Cues
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.answers import CHOICES, endangered
from game.ui.scenes.table.boss import BossScene
from game.ui.scenes.table.castle import CastleScene
from game.ui.scenes.table.combat import CombatScene
from game.ui.scenes.table.ending import EndingScene
from game.ui.scenes.table.night.fight import OrdersBossScene, OrdersScene
from game.ui.scenes.table.night.rooms import NightScene
from game.ui.scenes.table.view import ChiselSet, Feed, LootLeft, ReplayShown, ResterPicked, StartRead, VoteShown
from game.ui.scenes.table.watching import (
    WatchedBoss,
    WatchedCastle,
    WatchedCombat,
    WatchedNight,
    WatchedOrders,
    WatchedOrdersBoss,
)
from game.ui.stage.captions import captions
from game.ui.stage.choreography import choreograph
from game.ui.stage.cue import Cue
from game.ui.stage.stage import Stage
from game.ui.system import tuning
from game.ui.widgets.section import walls_for

# For between fights, a fight and the boss: by whether it is a Long Night, and whether it is a replay.
_TABLES: Final[dict[tuple[bool, bool], tuple[type[CastleScene], ...]]] = {
    (False, False): (CastleScene, CombatScene, BossScene),
    (False, True): (WatchedCastle, WatchedCombat, WatchedBoss),
    (True, False): (NightScene, OrdersScene, OrdersBossScene),
    (True, True): (WatchedNight, WatchedOrders, WatchedOrdersBoss),
}


class Presenter:
    def __init__(self, app: Host, feed: Feed, stage: Stage, ending: EndingScene | None) -> None:
        """A replay that was begun at an `ending` ends there."""
        self._app, self._feed, self._stage, self._given_ending = app, feed, stage, ending
        self._ending: EndingScene | None = None
        self._vote = VoteShown()
        # The last action was an order or a scheme, which leaves the question as it was.
        self._ordering = False
        self._tables = _TABLES[feed.now.view.night is not None, feed.now.replay is not None]
        self._scene: CastleScene = self._tables[0](app, feed, stage)
        app.warm_up.begin()
        app.thinker.forget()
        app.scenes.reset(self._scene)

    def subscribe(self, bus: Bus) -> None:
        app = self._app
        for gone in (told.Acting, told.Restored, told.Reseated):
            bus.subscribe(gone, lambda _: app.thinker.forget())
        for change in (Advanced, ReplayShown, told.Thought):
            bus.subscribe(change, lambda _: self._scene.refresh())
        bus.subscribe(told.Reseated, lambda _: app.scenes.refresh())
        bus.subscribe(told.Skipped, lambda _: self._stage.settle())
        bus.subscribe(told.Undoing, lambda _: app.audio.play("undo"))
        bus.subscribe(told.Ticked, lambda _: self._listen())
        bus.subscribe(told.Acting, self._acting)
        bus.subscribe(told.Restored, lambda _: self._restore())
        bus.subscribe(told.Asked, self._ask)
        bus.subscribe(told.Ended, lambda _: self._end())
        bus.subscribe(BeatShown, lambda shown: self._shown(shown.beat))
        bus.subscribe(Advanced, lambda _: self._ready_the_section())
        bus.subscribe(Advanced, lambda _: self._ready_the_answers())
        bus.subscribe(VoteShown, self._recount)

    def choreograph(self, beat: ev.Beat, show: Callable[[], None]) -> Cues:
        app, table = self._app, self._feed.now
        helpers = app.pictures, app.images, app.audio, self._feed.send
        before, ahead, last = table.view, table.run.state.view, len(table.unseen) < 2
        return choreograph(Cue(beat, before, ahead, last, show, self._stage, lambda: self._scene, *helpers))

    def _listen(self) -> None:
        if self._app.thinker.answered():
            scene = self._scene
            lit = None if scene.unbuilt else scene.focused
            self._feed.send(told.Thought())
            # A fight that proves deadly loses the focus, and a press meant for it must not take another answer.
            if lit and (now := scene.focused) and now.key != lit.key and not self._feed.now.advice:
                scene.hold_off()

    def _acting(self, acting: told.Acting) -> None:
        action, view, decision = acting.action, self._feed.now.view, self._feed.now.decision
        assert decision is not None
        self._ordering = isinstance(action, GiveOrder | Scheme)
        if isinstance(action, GiveOrder):
            self._app.audio.play("order")
        if view.fight and view.fight.temper:
            self._stage.in_peril = False
        elif decision.kind == "round" and isinstance(action, Roll | Rest | SendIn):
            self._stage.in_peril = bool(odds.round_odds(view, action).could_die)
        else:
            self._stage.in_peril = isinstance(action, Roll) and bool(endangered(view, decision, action))
        if decision.kind == "round" and isinstance(action, Roll | Rest):
            self._feed.send(ResterPicked(action.seat if isinstance(action, Rest) else None))
        if not isinstance(action, Handover | Use | GiveOrder | CastleMove):
            self._feed.send(ChiselSet())
            self._scene.moved_on()

    def _shown(self, beat: ev.Beat) -> None:
        stage, first = self._stage, beat.events[0]
        if stage.cast.actor:
            stage.cast.actor.hold()
        if isinstance(first, ev.CardTurned | ev.ChapterEnded):
            stage.between_chapters = isinstance(first, ev.ChapterEnded)
        if isinstance(first, ev.CardTurned | ev.ItemDrawn):
            self._feed.send(LootLeft())
        if isinstance(first, ev.CardTurned) and beat.view.night:
            self._feed.send(StartRead())
        if isinstance(first, ev.DiceRolled | ev.FaceKept | ev.SymbolsAdded):
            stage.captions = captions(beat.view)
        if isinstance(first, ev.FightEnded):
            self._feed.send(ResterPicked())
        self._choose_scene()
        if isinstance(first, ev.RunEnded):
            self._ending = self._given_ending or EndingScene(self._app, self._feed)
            self._app.warm_up.begin(self._ending.parts_ahead())

    def _choose_scene(self) -> None:
        castle, combat, boss = self._tables
        view, before = self._feed.now.view, self._scene
        kind = boss if view.at_boss else combat if view.fight else castle
        if type(before) is not kind or self._app.scenes.top is not before:
            self._scene = kind(self._app, self._feed, self._stage)
            # A replay's controls are the same in every scene, so the focus stays on its own.
            self._scene.focus = before.focus if self._feed.now.replay else None
            self._app.scenes.reset(self._scene, fade=0 if self._stage.covered else 0.25)
        self._scene.refresh()

    def _ready_the_section(self) -> None:
        """Its walls may have left the store during a fight."""
        table = self._feed.now
        if not (table.run.state.view.fight or table.view.night or self._app.metrics.large_text):
            self._app.images.start(walls_for(self._app.metrics, len(table.view.prisoners)))

    def _ready_the_answers(self) -> None:
        """A list of answers is the slowest thing that a table has to paint, so it is begun while the beats play."""
        table = self._feed.now
        decision = rules.decision(table.run.state)
        if decision and decision.kind in CHOICES and self._app.speed:
            ahead = CombatScene(self._app, Feed(Bus(), replace(table, view=table.run.state.view)), self._stage)
            self._app.warm_up.begin(ahead.choice_ahead(ahead.place_of_answers, decision))

    def _restore(self) -> None:
        stage, view, decision = self._stage, self._feed.now.view, self._feed.now.decision
        stage.settle()
        stage.fallen_in = None if view.fight else stage.fallen_in
        stage.candles_lit = not view.at_boss
        if view.fight:
            self._feed.send(ResterPicked(view.fight.resting if view.fight.rolled else view.fight.last_rested))
        self._choose_scene()
        stage.tray.place(self._scene.layout.tray)
        stage.lay_out(view)
        if decision and decision.kind == "after_roll":
            stage.captions = captions(view)
        self._scene.moved_on()

    def _ask(self, asked: told.Asked) -> None:
        stage, table, decision = self._stage, self._feed.now, asked.decision
        self._app.warm_up.begin()
        stage.flick = None
        if not table.view.fight:
            tuning.give_back_memory(self._app.images)
        stage.between_chapters = decision.kind in BETWEEN_CHAPTERS
        if decision.kind == "round" and table.rester is not None and Rest(table.rester) not in decision.actions:
            self._feed.send(ResterPicked())
        stage.dice_out = bool(table.view.fight or table.view.trial or decision.kind == "chance")
        if not stage.dice_out:
            stage.tray.clear()
        if not (table.view.fight or stage.effects):
            self._app.scenes.dissolve(0.18)
        if not self._ordering:
            self._scene.hold_off()
        self._scene.refresh()

    def _end(self) -> None:
        ending, self._ending = self._ending or EndingScene(self._app, self._feed), None
        self._app.warm_up.begin()
        self._stage.settle()
        self._stage.cast.dismiss()
        tuning.give_back_memory(self._app.images)
        self._app.scenes.reset(ending, fade=0.9)
        ending.hold_off()

    def _recount(self, shown: VoteShown) -> None:
        """While only the counts change, the rest of the table is spared."""
        before, self._vote = self._vote, shown
        labels = [[option.label for option in each.vote.options] if each.vote else None for each in (before, shown)]
        if replace(before, vote=None) == replace(shown, vote=None) and labels[0] == labels[1]:
            self._scene.recount()
        else:
            self._scene.refresh()
