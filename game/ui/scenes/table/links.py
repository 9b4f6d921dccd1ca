"""The bar's links that are the app's, and not the run's."""

from functools import partial

from game.ui.input.intents import Command
from game.ui.scenes.base.routes import ToInspector
from game.ui.scenes.base.scene import Host
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Tip
from game.words import table as words
from game.words.controls import keyed


def narrator_switch(app: Host) -> Button:
    on = app.settings.narrator
    symbol, about = ("voice", words.NARRATOR_ON) if on else ("silence", words.NARRATOR_OFF)
    return Button("", partial(app.change_settings, narrator=not on), symbol=symbol, key="narrator", tip=Tip(*about))


def inspect_link(app: Host) -> Button:
    tip = Tip(keyed(words.INSPECT, app.prompt(Command.INSPECT)), words.ABOUT_INSPECT)
    return Button("", partial(app.bus.publish, ToInspector()), symbol="lens", key=words.INSPECT, tip=tip)
