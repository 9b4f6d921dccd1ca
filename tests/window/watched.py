"""The real program, which also writes down what is on its screen so that a test knows where to click.

It takes no orders: all input reaches it through the X server.
"""

import json
import os
import sys
from pathlib import Path

import pygame

from game.bots import hint
from game.cli import main
from game.ui.scenes.table.pointing import control_for
from game.ui.scenes.table.table import TableScene
from game.ui.shell.app import App

REPORT = Path(os.environ["DARK_CASTLE_HOME"]) / "screen.json"


def advised_key(app, feed):
    """The widget to click next, on the way to the action that the hint advises."""
    scene = app.scenes.top
    action = hint(feed.now.view, feed.now.decision).action
    key = control_for(scene.table, action, scene.find) if isinstance(scene, TableScene) else action
    if scene.find(key):
        return key
    turners = (w.key for w in scene.widgets if w.press and isinstance(w.key, tuple) and w.key[0] == "page")
    return next(turners, None)


def report(app):
    scene = app.scenes.top
    feed = getattr(scene, "feed", None)
    return {
        "scene": type(scene).__name__,
        "size": app.metrics.size,
        "busy": scene.wary or (isinstance(scene, TableScene) and feed.now.playing),
        "places": {str(widget.key): widget.rect.center for widget in scene.widgets if widget.key is not None},
        "focus": str(scene.focused and scene.focused.key),
        "typed": scene.text if scene.typing else None,
        "advised": str(advised_key(app, feed)) if feed and feed.now.decision else None,
        "chronicle": [entry.text for entry in feed.now.chronicle] if feed else [],
    }


def watch():
    receive, draw = App._receive, App.draw
    seen = {"releases": 0, "built": None}

    def counting(app, event):
        seen["releases"] += event.type in (pygame.MOUSEBUTTONUP, pygame.KEYUP)
        receive(app, event)

    def reporting(app):
        draw(app)
        built = app.scenes.top.widgets, seen["releases"], app.scenes.top.wary
        if built != seen["built"]:
            seen["built"] = built
            draft = REPORT.with_suffix(".draft")
            draft.write_text(json.dumps(report(app) | {"releases": seen["releases"]}), "utf-8")
            draft.replace(REPORT)

    App._receive, App.draw = counting, reporting


if __name__ == "__main__":
    watch()
    sys.exit(main())
