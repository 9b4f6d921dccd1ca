"""A cat on the keyboard, the mouse and the gamepads."""

import pygame

from build_scripts.gallery.studio import FRAME
from game.bus import HandOverRequested
from game.storage.settings import SPEEDS
from game.ui.scenes.table.table import TableScene
from game.ui.shell.guard import LONGEST_STEP
from tests.ui.virtual_pad import FULL

KEY_NAMES = "SPACE " * 9 + "ESCAPE TAB LEFT RIGHT UP DOWN PAGEUP PAGEDOWN RETURN BACKSPACE F11 z h c r i m v"
KEYS = [getattr(pygame, f"K_{name}") for name in KEY_NAMES.split()]
ANY_KEY = sorted(code for name, code in vars(pygame).items() if name.startswith("K_"))
MODIFIERS = (0, pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_SHIFT)
BUTTONS = "A A A A A B X Y START BACK LEFTSHOULDER RIGHTSHOULDER DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT"
AXES = ("LEFTX", "LEFTY", "RIGHTX", "TRIGGERLEFT", "TRIGGERRIGHT")
TEXTS = ("\0", "\u200b", "\u202e", "\ue000", "é́́", "𝔄", "🐈", "W" * 40, " ", "{0}%s", "seed-a-omens-dread-9-length-22")
SETTINGS = {
    "speed": SPEEDS,
    "text_size": (100, 150, 200),
    "item_stops": ("vital", "decisive", "helpful"),
    "camera_corner": ("none", "top-left", "top-right", "bottom-left", "bottom-right"),
    "throwing": ("together", "each"),
    "chat_votes": ("off", "rehearsal"),
    **dict.fromkeys(("tips", "plain_font", "high_contrast", "reduced_motion", "overlay", "keepsakes"), (True, False)),
}
INPUT = {
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT),
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
}


class Cat:
    def __init__(self, player, chance):
        self.player, self.chance = player, chance
        # As they reach the game.
        self.events = 0
        self._pads = []
        receive, draw = player.app._receive, player.app.draw

        def counting(event):
            self.events += event.type in INPUT
            receive(event)

        player.app._receive = counting
        # Drawing is most of the cost, and one frame is much like the next.
        player.app.draw = lambda: chance.random() < 0.3 and draw()

    def paw(self):
        """Several events may fall in one frame, as they do when a frame is slow."""
        habits = {
            self.press_a_key: 26,
            self.click: 30,
            self.use_a_pad: 10,
            self.drag: 6,
            self.wander: 5,
            self.sit_on_the_keys: 4,
            self.jolt_the_mouse: 4,
            self.type: 3,
            self.nap: 4,
            self.switch_windows: 1,
            self.change_a_setting: 0.4,
            self.resize: 0.2 if self.player.app.window.size[0] < 1400 else 20,
            self.hand_a_seat_over: 0.3,
        }
        self.chance.choices(list(habits), list(habits.values()))[0]()
        if self.chance.random() < 0.7:
            self.player.app.writer.wait()
            self.player.app.step(self.chance.choice((FRAME, LONGEST_STEP)))

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def somewhere(self):
        return tuple(self.chance.randint(-20, side + 20) for side in self.player.app.metrics.size)

    def target(self):
        places = [widget.rect.center for widget in self.player.scene.widgets if widget.press]
        return self.chance.choice([*places, self.somewhere()])

    def move_to(self, at):
        start = pygame.Vector2(self.somewhere())
        for part in (0.4, 0.7, 0.9, 1):
            self.post(pygame.MOUSEMOTION, pos=start.lerp(at, part))

    def press_a_key(self):
        key = self.chance.choice(KEYS)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, mod=0, scancode=0)

    def sit_on_the_keys(self):
        keys, mod = self.chance.sample(ANY_KEY, 3) + self.chance.sample(KEYS, 2), self.chance.choice(MODIFIERS)
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=0)
        self.player.app.devices.update(self.chance.random())
        for key in keys:
            self.post(pygame.KEYUP, key=key, mod=mod, scancode=0)

    def click(self):
        at = self.target()
        if self.chance.random() < 0.9:
            self.player.take_aim()
        self.move_to(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=1)

    def drag(self):
        start, end = self.target(), self.target()
        self.player.take_aim()
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=self.somewhere())
        self.paw()
        self.move_to(end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def wander(self):
        self.player.point(self.target())
        self.player.wait(0.45)

    def jolt_the_mouse(self):
        button = self.chance.randint(1, 7)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.target(), button=button)
        self.post(pygame.MOUSEWHEEL, y=self.chance.randint(-2, 2))
        self.post(pygame.MOUSEBUTTONUP, pos=self.target(), button=button)

    def type(self):
        self.post(pygame.TEXTINPUT, text=self.chance.choice([*TEXTS, chr(self.chance.randrange(1, 0x3000))]))

    def use_a_pad(self):
        roll = self.chance.random()
        if not self._pads or (roll < 0.03 and len(self._pads) < 3):
            self._pads.append(self.player.plug_in())
        elif roll < 0.06:
            self._pads.pop().unplug()
        elif roll < 0.25:
            pad, axis = self.chance.choice(self._pads), self.chance.choice(AXES)
            pad.push(**{axis: self.chance.randint(-FULL, FULL)})
            pad.push(**{axis: -FULL if axis.startswith("TRIGGER") else 0})
        else:
            self.chance.choice(self._pads).tap(self.chance.choice(BUTTONS.split()))

    def nap(self):
        """Some are long enough for a vote to end."""
        self.player.wait(self.chance.choice((0.3, 1, 1, 8)))

    def switch_windows(self):
        self.post(self.chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE)))

    def resize(self):
        self.player.app.window.size = self.chance.randint(960, 1300), self.chance.randint(540, 900)

    def change_a_setting(self):
        name = self.chance.choice(list(SETTINGS))
        self.player.app.change_settings(**{name: self.chance.choice(SETTINGS[name])})

    def hand_a_seat_over(self):
        if isinstance(scene := self.player.scene, TableScene) and scene.table.replay is None and scene.table.decision:
            seat = self.chance.randrange(len(scene.table.view.prisoners))
            scene.send(HandOverRequested(seat, to_bot=seat not in scene.table.bots))
