"""Keeps the seats in step with the part that chat has been given, and remembers for whom it has just spoken."""

from game.bus import Bus, HandOverRequested
from game.model.actions import Action, GiveOrder, Handover, PickDoor, RollAgain, TurnDie, Use
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import ChatSpoke, DeskLeft, Feed


class ChatPart:
    def __init__(self, app: Host, bus: Bus, feed: Feed) -> None:
        self._app, self._feed = app, feed
        self._seated = False
        feed.send(DeskLeft(app.settings.hands_off))
        bus.subscribe(told.Ticked, lambda _: self._follow())
        bus.subscribe(told.Acting, lambda acting: self._acting(acting.action))
        bus.subscribe(told.Restored, lambda _: feed.send(ChatSpoke()))

    def _follow(self) -> None:
        table, settings, send = self._feed.now, self._app.settings, self._feed.send
        if not table.decision:
            return
        if settings.hands_off != table.hands_off:
            send(DeskLeft(settings.hands_off))
            send(told.Reseated())
        # Only once, so that the seat can be taken back.
        wanted = settings.chat_part == "seat" and settings.chat_votes != "off"
        if wanted and not self._seated and table.run.chat_seat is None:
            send(HandOverRequested(len(table.view.prisoners) - 1, to_bot=True, to_chat=True))
        elif self._seated and not wanted and table.run.chat_seat is not None:
            send(HandOverRequested(table.run.chat_seat, to_bot=False))
        self._seated = wanted

    def _acting(self, action: Action) -> None:
        if isinstance(action, RollAgain | TurnDie):
            self._feed.send(ChatSpoke(tuple(seat for seat in self._feed.now.spoken_for if seat != action.seat)))
        elif not isinstance(action, GiveOrder | Handover | Use | PickDoor):
            self._feed.send(ChatSpoke())
