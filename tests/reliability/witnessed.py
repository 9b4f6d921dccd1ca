"""The real program, which also says on stdout each state that it reaches and each that it begins to show."""

import os
import sys
import zlib

import msgspec

from game.cli import main
from game.playthrough import Playthrough


def mark_of(run):
    """Its id, how many actions it has taken, and a checksum of all of it."""
    return run.id, len(run.actions), zlib.crc32(msgspec.json.encode(run))


def say(word, run):
    # One unbuffered write, so that a kill neither loses nor tears it.
    os.write(1, "{} {} {} {}\n".format(word, *mark_of(run)).encode())


def witness():
    from game.ui.run import controller
    from game.ui.shell.app import App

    store, choreograph, draw = Playthrough._store, controller.choreograph, App.draw

    def storing(playthrough):
        say("taken", playthrough.run)
        store(playthrough)

    def animating(at_table, *beat):
        say("shown", at_table.playthrough.run)
        return choreograph(at_table, *beat)

    def drawing(app):
        if (at_table := app.scenes.ground.at_table) and not at_table.director.busy:
            say("shown", at_table.playthrough.run)
        draw(app)

    Playthrough._store, controller.choreograph, App.draw = storing, animating, drawing


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    witness()
    sys.exit(main())
