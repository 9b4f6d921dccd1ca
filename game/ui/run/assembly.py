"""Puts a run on the screen. Its parts share a bus and nothing else, and hear a message in the order made here."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.autosave import autosave
from game.bots import Bot
from game.bus import Bus
from game.model.state import Transition
from game.playthrough import Playthrough, new_run
from game.replay import chapter_starts
from game.storage.run import Run
from game.ui.run.ambitions import whisper, with_ambitions
from game.ui.run.autoplay import Autoplay
from game.ui.run.chat_part import ChatPart
from game.ui.run.controller import Controller
from game.ui.run.director import Director
from game.ui.run.exports import export
from game.ui.run.hot_seat import HotSeat
from game.ui.run.markers import Markers
from game.ui.run.narration import narrate
from game.ui.run.presenter import Presenter
from game.ui.run.replay_source import ReplaySource
from game.ui.run.storyteller import Storyteller
from game.ui.run.tutor import Tutor
from game.ui.run.voting import Voting
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table.ending import EndingScene
from game.ui.scenes.table.messages import Ended
from game.ui.scenes.table.view import Feed, Replay, TableView
from game.ui.stage.stage import Stage


def play(app: Host, start: Run | Transition, bot: Bot | None = None, *, quit_at_end: bool = False) -> Feed:
    """Given a run it resumes. Given a new game's opening, it plays that out from a bare table."""
    run, opening = (start, ()) if isinstance(start, Run) else (with_ambitions(app, new_run(start), bot), start.beats)
    view = replace(opening[0].view, card=None) if opening else run.state.view
    bus = Bus()
    feed = Feed(bus, TableView(run, view, scripted=bot is not None))
    autosave(bus, app.writer, run)
    export(app, bus, feed)
    controller = _table(app, bus, feed, quit_at_end=quit_at_end)
    # Chat is asked before the bot can answer.
    Voting(app, bus, feed)
    ChatPart(app, bus, feed)
    Autoplay(app, bus, feed, bot)
    Markers(app, bus, feed)
    whisper(app, bus, feed)
    Tutor(app, bus, feed)
    controller.begin(opening)
    return feed


def watch(
    app: Host,
    runs: Sequence[Run],
    leave: Callable[[], None],
    ending: EndingScene | None = None,
    *,
    quit_at_end: bool = False,
) -> Feed:
    """A finished run again. Nothing is stored, and nobody votes."""
    bus, replay = Bus(), Replay(runs[-1], frozenset(chapter_starts(runs)))
    feed = Feed(bus, TableView(runs[0], runs[0].state.view, replay=replay, scripted=True))
    export(app, bus, feed)
    controller = _table(app, bus, feed, ending, quit_at_end=quit_at_end)
    ReplaySource(app, bus, feed, runs, leave)
    controller.begin(())
    return feed


def _table(app: Host, bus: Bus, feed: Feed, ending: EndingScene | None = None, *, quit_at_end: bool) -> Controller:
    stage, table = Stage(app.images), feed.now
    stage.reduced_motion = app.settings.reduced_motion
    presenter = Presenter(app, feed, stage, ending)
    playthrough = Playthrough(bus, table.run, scripted=table.scripted)
    controller = Controller(app, bus, playthrough, Director(bus, app.writer, table.view, presenter.choreograph))
    presenter.subscribe(bus)
    Storyteller(bus, feed, stage)
    HotSeat(app, bus, feed, stage)
    narrate(app, bus, feed)
    if quit_at_end:
        bus.subscribe(Ended, lambda _: app.quit())
    return controller
