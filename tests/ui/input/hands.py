"""Three hands, each of which has one device and no other, and finds its way to any widget or action."""

from collections import deque

import pygame

from game.model.actions import Handover, PickDoor, Rest, Roll, TurnCard, Use
from game.ui.input import focus
from game.ui.input.intents import MEANINGS
from game.ui.scenes.table.item_menu import ItemMenu
from game.ui.scenes.table.pointing import control_for

WAYS = ("up", "down", "left", "right")


def routes(scene):
    """The shortest way, in four directions, from the focus to each widget that it can reach."""
    found, queue = {scene.focused: []}, deque([scene.focused])
    while queue:
        start = queue.popleft()
        for way in WAYS:
            if (reached := focus.towards(scene.reachable, start, MEANINGS[way].direction)) not in found:
                found[reached] = [*found[start], way]
                queue.append(reached)
    return {widget.key: route for widget, route in found.items()}


def _keys(scene, kind):
    return [widget.key for widget in scene.widgets if isinstance(widget.key, tuple) and widget.key[0] == kind]


class Hand:
    def __init__(self, player):
        self.player = player

    def go_to(self, key):
        if self.player.scene.focused is None:
            self.tap("down")
        for way in routes(self.player.scene)[key]:
            self.tap(way)

    def press(self, key):
        self.go_to(key)
        self.tap("confirm")

    def inspect(self):
        self.tap("inspect")

    def look_at(self, key):
        for _ in self.player.scene.reachable:
            if self.player.scene.focused.key != key:
                self.tap("right")

    def leave(self):
        self.tap("back")

    def take(self, action):
        scene = self.player.scene
        if isinstance(action, TurnCard | PickDoor) and scene.table.loot_waits:
            self.press("leave")
        if isinstance(action, Roll | Rest) and scene.find("roll"):
            wanted, rester = getattr(action, "seat", None), scene.table.rester
            if wanted != rester:
                self.press(("rest", rester if wanted is None else wanted))
            self.press("roll")
        elif isinstance(action, PickDoor) and scene.find("approach"):
            self.press("approach")
            self.press(action)
        elif action in scene.decision.prompt.offers and not scene.find(action):
            self.press(control_for(scene.table, action, scene.find))
            assert self._leaf_to(action), f"no tile offers {action}"
            self.press(action)
        elif isinstance(action, Use) and action.talent and not scene.find(action):
            self.press(("talent", action.seat))
            assert self._leaf_to(action), f"no talent offers {action}"
            self.press(action)
        elif isinstance(action, Use | Handover) and not scene.find(action):
            self._through_a_menu(action)
        else:
            assert self._leaf_to(action), f"nothing on the screen offers {action}"
            self.press(action)

    def _through_a_menu(self, action):
        scene = self.player.scene
        for key in _keys(scene, "item"):
            _, seat, index = key
            held = scene.view.middle if seat is None else scene.view.prisoners[seat].items
            if held[index].id == action.item:
                self.press(key)
                assert isinstance(self.player.scene, ItemMenu)
                if self._leaf_to(action):
                    return self.press(action)
                self.leave()
        raise AssertionError(f"no item offers {action}")

    def _leaf_to(self, key):
        """Turns pages until it shows, if it ever does."""
        scene = self.player.scene
        for arrow in [] if scene.find(key) else _keys(scene, "page"):
            while not scene.find(key) and scene.find(arrow).press:
                self.press(arrow)
        return scene.find(key)


class OnMouse(Hand):
    """The left button alone: it neither hovers nor drags."""

    def press(self, key):
        self.player.click(key)

    def look_at(self, key):
        """A click on a part of it that nothing smaller covers."""
        scene = self.player.scene
        rect = scene.find(key).rect
        points = ((x, y) for y in range(rect.top + 4, rect.bottom, 6) for x in range(rect.left + 4, rect.right, 6))
        self.player.click(next(point for point in points if scene.under(point).key == key))

    def inspect(self):
        self.press("Inspect")

    def leave(self):
        self.press("close" if self.player.scene.find("close") else "Done")


class OnKeyboard(Hand):
    def tap(self, control):
        name = {"confirm": "return", "back": "escape", "inspect": "i"}.get(control, control)
        self.player.key(pygame.key.key_code(name))


class OnPad(Hand):
    def __init__(self, player):
        super().__init__(player)
        self.pad = player.plug_in()
        # The first press brings up a note of what the buttons do, and Back puts it away.
        self.pad.tap("LEFTSHOULDER", "B")

    def tap(self, control):
        self.pad.tap({"confirm": "A", "back": "B", "inspect": "Y"}.get(control) or f"DPAD_{control.upper()}")


HANDS = (OnMouse, OnKeyboard, OnPad)
