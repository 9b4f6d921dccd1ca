"""The bar's links that are the app's, and not the run's."""

from functools import partial

from game.ui.input.intents import Command
from game.ui.scenes.base.routes import ToInspector
from game.ui.scenes.base.scene import Host
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Tip
from game.words.controls import keyed


def narrator_switch(app: Host) -> Button:
    on = app.settings.narrator
    tip = Tip(
        "Narrator",
        "Silence the narrator, and read the cards aloud yourselves." if on else "Have the cards read to you.",
    )
    return Button(
        "",
        partial(app.change_settings, narrator=not on),
        symbol="voice" if on else "silence",
        key="narrator",
        tip=tip,
    )


def inspect_link(app: Host) -> Button:
    tip = Tip(keyed("Inspect", app.prompt(Command.INSPECT)), "Look at any symbol, item, die or foe.")
    return Button("", partial(app.bus.publish, ToInspector()), symbol="lens", key="Inspect", tip=tip)
