"""The real program, which also says on stdout each state that it reaches and each that it begins to show."""

import os
import sys
import zlib

import msgspec

from game.bus import Bus, RunChanged
from game.cli import main
from game.playthrough import Playthrough


def mark_of(run):
    """Its id, how many actions it has taken, and a checksum of all of it."""
    return run.id, len(run.actions), zlib.crc32(msgspec.json.encode(run))


def say(word, run):
    # One unbuffered write, so that a kill neither loses nor tears it.
    os.write(1, "{} {} {} {}\n".format(word, *mark_of(run)).encode())


def witness():
    from game.ui.run.presenter import Presenter
    from game.ui.shell.app import App

    publish, choreograph, draw = Bus.publish, Presenter.choreograph, App.draw

    def publishing(bus, message):
        if isinstance(message, RunChanged):
            say("taken", message.run)
        publish(bus, message)

    def starting(playthrough, bus, run, **options):
        say("taken", run)
        start(playthrough, bus, run, **options)

    def animating(presenter, *beat):
        say("shown", presenter._feed.now.run)
        return choreograph(presenter, *beat)

    def drawing(app):
        if (table := getattr(app.scenes.ground, "table", None)) and not table.playing:
            say("shown", table.run)
        draw(app)

    start, Playthrough.__init__ = Playthrough.__init__, starting
    Bus.publish, Presenter.choreograph, App.draw = publishing, animating, drawing


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    witness()
    sys.exit(main())
