"""Keeps the words on the table: what has been told since the players last moved on, and the sentence of the moment."""

from game.bus import BeatShown, Bus
from game.model import events as ev
from game.model.actions import CastleMove, Handover, Use
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import Feed
from game.ui.stage.stage import Stage
from game.words.chronicle import Entry
from game.words.remarks import remark, stays_up


class Storyteller:
    def __init__(self, bus: Bus, feed: Feed, stage: Stage) -> None:
        self._feed, self._stage = feed, stage
        # What the table said before each action, by how many had been taken, for Undo to bring back.
        self._told_before: dict[int, list[Entry]] = {}
        bus.subscribe(told.Acting, self._acting)
        bus.subscribe(BeatShown, lambda shown: self._tell(shown.beat))
        bus.subscribe(told.Restored, lambda _: self._restore())
        bus.subscribe(told.Asked, lambda _: self._fall_silent())

    def _acting(self, acting: told.Acting) -> None:
        stage = self._stage
        self._told_before[len(self._feed.now.run.actions)] = list(stage.story)
        stage.played_on = stage.remark = None
        if not isinstance(acting.action, Handover | Use | CastleMove):
            stage.story = []

    def _tell(self, beat: ev.Beat) -> None:
        stage, said, first = self._stage, remark(beat), beat.events[0]
        if isinstance(first, ev.CardTurned):
            # A boss's entrance passes by itself, so its words stay on the table for slower readers.
            entrance = beat.view.card.entrance if beat.view.card else ""
            stage.story = [Entry("story", entrance)] if entrance else []
            self._told_before.clear()
        if isinstance(first, ev.FightEnded | ev.ActBegan) and beat.view.night:
            # What was told in the fight has no place under the map.
            stage.story = []
        if isinstance(first, ev.PlayedOn):
            stage.played_on = said
        if said and stays_up(beat):
            stage.story.append(said)
            stage.remark = said if stage.tray.keys else None
        elif said:
            stage.remark = said

    def _fall_silent(self) -> None:
        self._stage.remark = None

    def _restore(self) -> None:
        table, view = self._feed.now, self._feed.now.view
        if (before := self._told_before.get(len(table.run.actions))) is not None:
            self._stage.story = before
        elif view.throws:
            self._stage.story = []
        elif view.fight and view.fight.round > 1:
            # The last round's dice are gone from the view, but not from the chronicle.
            self._stage.story = [entry for entry in table.chronicle if entry.opens_round][-1:]
        else:
            # The card's last line of story, unless so much has happened since that it is stale.
            latest = (entry for entry in table.chronicle[-3:] if entry.tone == "story")
            self._stage.story = [entry for entry in latest if entry.text in view.tale[-1:]]
