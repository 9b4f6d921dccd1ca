"""Deals a group its secret ambitions, and shows each to its owner before the first card is turned."""

from msgspec.structs import replace

from game.bots import Bot
from game.bus import Bus
from game.rules.analysis.ambitions import dealt
from game.storage.run import Run
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table.ambition_sheet import AmbitionSheet
from game.ui.scenes.table.messages import Asked
from game.ui.scenes.table.view import Feed


def with_ambitions(app: Host, run: Run, bot: Bot | None) -> Run:
    settings, view = app.settings, run.state.view
    if not settings.ambitions or bot or settings.hands_off or (run.state.setup.players or 1) < 2:
        return run
    chat = [len(view.prisoners) - 1] if settings.chat_part == "seat" and settings.chat_votes != "off" else []
    return replace(run, ambitions=dealt(view, run.id, chat))


def whisper(app: Host, bus: Bus, feed: Feed) -> None:
    owed = [seat for seat, each in enumerate(feed.now.run.ambitions) if each and not feed.now.run.actions]

    def show(_: Asked) -> None:
        if owed:
            app.scenes.push(AmbitionSheet(app, feed, tuple(owed)))
            owed.clear()

    bus.subscribe(Asked, show)
