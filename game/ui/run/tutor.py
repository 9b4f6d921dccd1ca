"""Hint when it is asked for, and each tip once, when what it explains is in sight."""

from functools import partial

from game.bots import hint
from game.bus import Bus
from game.model.actions import GiveOrder
from game.model.cards import pack_of
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.ambition_sheet import AmbitionSheet
from game.ui.scenes.table.table import TableScene
from game.ui.scenes.table.view import Advised, Feed, LootLeft, StartRead
from game.words import tips
from game.words.labels import HINT


class Tutor:
    def __init__(self, app: Host, bus: Bus, feed: Feed) -> None:
        self._app, self._feed = app, feed
        self._hint_wanted = self._taught = False
        for gone in (told.Acting, told.Restored, told.Reseated):
            bus.subscribe(gone, self._forget)
        for change in (told.Asked, told.Thought, LootLeft, StartRead):
            bus.subscribe(change, lambda _: self._teach())
        bus.subscribe(told.HintWanted, lambda _: self._advise())
        bus.subscribe(told.Thought, lambda _: self._advise() if self._hint_wanted else None)

    def _forget(self, news: object) -> None:
        """Neither may stay up over a table that it does not speak of."""
        if self._feed.now.advice or self._taught:
            self._app.dismiss_notice()
        # One tip is enough for one roll, however often its orders are changed.
        self._taught &= isinstance(news, told.Acting) and isinstance(news.action, GiveOrder)
        self._hint_wanted = False
        self._feed.send(Advised())

    def _advise(self) -> None:
        table, scene = self._feed.now, self._app.scenes.ground
        if table.decision and isinstance(scene, TableScene):
            advice = self._app.thinker.ask("hint", partial(hint, table.view, table.decision))
            self._hint_wanted = advice is None
            if advice:
                self._feed.send(Advised(advice))
                scene.point_at_the_advice()
                self._app.notify(HINT, advice.reason)

    def _teach(self) -> None:
        app, table, scene = self._app, self._feed.now, self._app.scenes.ground
        seen = app.memory.kept.tips_seen
        wanted = app.settings.tips and table.people and not (table.bot_deciding or app.notice or self._taught)
        wanted = wanted and not isinstance(app.scenes.top, AmbitionSheet)
        if not (wanted and table.decision and isinstance(scene, TableScene)):
            return
        scene.refresh()
        card = table.view.card
        wing = app.catalog.wings.get(pack_of(card.id)) if card else None
        if wing and (name := tips.of_wing(wing)) not in seen:
            self._tell(name, wing.title, wing.text)
        elif lesson := tips.due(table.view, table.decision, seen, scene.in_sight()):
            self._tell(lesson.id, tips.TIP if seen else tips.FIRST_TIP, lesson.text)

    def _tell(self, name: str, title: str, text: str) -> None:
        self._taught = True
        self._app.notify(title, text)
        self._app.memory.keep(tips_seen=(*self._app.memory.kept.tips_seen, name))
