"""What is on the table besides the view: the dice as they lie, the words just told, and the effects in the air."""

import random
from collections.abc import Hashable, Iterable
from typing import Final

from pygame import Rect, Surface, Vector2

from game.model.carvings import Carving
from game.model.figure import AT_REST
from game.model.traits import CHAPTER_DIE, Face, Trait
from game.model.view import Seats, Throw, View
from game.ui.actors.moves import Move
from game.ui.dice import Toss, Tray
from game.ui.paint import theme
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.previews import Previews
from game.ui.paint.tween import Animation, Hold, Wait
from game.ui.stage.cast import Cast
from game.ui.stage.effects import Effect
from game.words.chronicle import Entry

# A prisoner's die has their seat as its key in the tray. Chapter dice count up from here.
FIRST_CHAPTER_DIE: Final = 100


class Stage:
    def __init__(self, images: ImageWorker) -> None:
        self.tray = Tray()
        self.cast = Cast(images)
        self.previews = Previews(images)
        # The chapter whose foe has fallen, and left its room empty. And the phase that it was last seen in.
        self.fallen_in: int | None = None
        self.phase = AT_REST, 0.0
        self.effects: list[Effect] = []
        self.reduced_motion = False
        # Whether the tray is out, in place of the decks.
        self.dice_out = False
        self.candles_lit = True
        self.between_chapters = True
        # What each resting die came to, by seat.
        self.captions: dict[int, str] = {}
        # What has been told since the players last moved the game on, and the sentence of the moment.
        self.story: list[Entry] = []
        self.remark: Entry | None = None
        # Why the dice are being thrown with no click, which outlasts the throw.
        self.played_on: Entry | None = None
        # Where across the tray the player let go of the dice, and how fast.
        self.flick: tuple[float, Vector2] | None = None
        # The carving that is being cut, while its card still lies on the bench.
        self.cutting: Carving | None = None
        # How many carvings have acted in the round that is falling.
        self.links = 0
        # Where a dragged item was let go.
        self.dropped_at: Rect | None = None
        # Whether the roll now being played could end the run.
        self.in_peril = False
        # Whether each throws their own die, in what order, and whose need no press of their own.
        self.one_by_one = False
        self.lap: Seats = ()
        self.thrown_at_once: set[int] = set()
        # The dice that are still in their owners' hands, and while none is in the air, what holds the beats up.
        self.in_hand: list[int] = []
        self.awaited: Hold | None = None
        # Where each seat's gamepad has its cursor.
        self.cursors: dict[int, Hashable] = {}

    def throw(self, seat: int) -> None:
        """If another die is in the air, it follows as that one lands."""
        self.in_hand = [each for each in self.in_hand if each != seat]
        if self.awaited:
            self.awaited.finish()

    def play(self, effect: Effect) -> Wait:
        """Returns the wait for it. The stage alone moves the effect on, whether or not anything waits."""
        if effect.calm or not self.reduced_motion:
            self.effects.append(effect)
        return Wait(effect.seconds)

    def perform(self, move: Move) -> None:
        if self.cast.actor and not self.reduced_motion:
            self.cast.actor.perform(move)

    def settle(self) -> None:
        """Whatever is in the air is over."""
        self.effects.clear()
        if self.cast.actor:
            self.cast.actor.settle()

    def update(self, dt: float) -> None:
        for effect in self.effects:
            effect.update(dt)
        self.effects = [effect for effect in self.effects if not effect.done]

    @property
    def covered(self) -> bool:
        return any(effect.covers for effect in self.effects)

    @property
    def jolt(self) -> tuple[int, int]:
        return max((effect.jolt for effect in self.effects), key=lambda by: abs(by[0]) + abs(by[1]), default=(0, 0))

    def hidden(self, key: Hashable) -> bool:
        return key is not None and any(effect.hides == key for effect in self.effects)

    def draw_effects(self, surface: Surface) -> None:
        for effect in sorted(self.effects, key=lambda effect: not effect.underneath):
            effect.draw(surface)

    def tosses(self, view: View, throws: Iterable[Throw]) -> list[Toss]:
        def origin(seat: int) -> float:
            across = (seat + 0.5) / len(view.prisoners)
            return (across + 2 * self.flick[0]) / 3 if self.flick else across

        return [
            Toss(t.seat, view.prisoners[t.seat].trade.die, t.face, theme.DICE[t.seat], theme.INK, origin(t.seat))
            for t in throws
        ]

    def lay_out(self, view: View) -> None:
        """Puts the view's dice in the tray at once, as for a run that is resumed or a pass that is undone."""
        lying = {key: piece.toss.face for key, piece in self.tray.pieces.items()}
        if view.throws and lying != {throw.seat: throw.face for throw in view.throws}:
            self.tray.lay(self.tosses(view, view.throws), any_seed())
        self.line_up(view).finish()

    def line_up(self, view: View) -> Animation:
        """Dice that wait for orders stand each over its own buttons."""
        if not (view.fight and view.fight.temper and view.throws):
            return Wait(0)
        return self.tray.line_up(self.tosses(view, view.throws), len(view.prisoners))


def chapter_dice(traits: list[Trait]) -> list[Toss]:
    return [
        Toss(
            FIRST_CHAPTER_DIE + at, CHAPTER_DIE, Face(trait), theme.FOE_DIE, theme.BONE, (at + 0.5) / len(traits), True
        )
        for at, trait in enumerate(traits)
    ]


def any_seed() -> int:
    """How a die tumbles has no bearing on the game, so it need not repeat."""
    return random.getrandbits(32)
