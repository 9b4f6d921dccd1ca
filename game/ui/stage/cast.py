"""Who is on the stage: the picture that the view calls for, and the one that is being made ready to follow it."""

from pygame import Rect

from game.model.figure import AT_REST
from game.model.night import FLOORS
from game.model.view import View
from game.ui.actors.actor import Actor
from game.ui.actors.prints import Framing
from game.ui.paint import theme
from game.ui.paint.act_backdrop import WOODS
from game.ui.paint.fight_layout import fight_layout
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics, table_layout
from game.ui.paint.pictures import Pictures
from game.ui.paint.tween import Wait

_CANDLELIGHT = (255, 238, 208)
# A boss's light reddens from its first phase to its last.
_FIRST, _LAST = (255, 214, 160), (255, 146, 112)


def as_a_foe(metrics: Metrics, pictures: Pictures, view: View, phase: tuple[str, float]) -> Framing:
    assert view.card is not None
    room = fight_layout(metrics, len(view.prisoners)).room
    tint = theme.mix(_FIRST, _LAST, phase[1]) if view.cornered else _CANDLELIGHT
    return Framing(metrics, pictures.card(view.card), (*room.topleft, *room.size), None, phase[0], tint)


def phase_of(view: View, *, next_one: bool = False) -> tuple[str, float]:
    """The name of its pose, and how far it is from the first phase to the last."""
    assert view.fight is not None
    fight = view.fight
    name = fight.rules.phases[0].name if next_one else fight.rules.phase
    return name or AT_REST, (fight.phase + next_one - 1) / max(1, fight.phases - 1)


def wood_of(view: View) -> theme.Colour:
    return (
        WOODS[view.night.acts[max(0, view.chapter - 1) // FLOORS].setting]
        if view.night and view.act
        else theme.CANDLELIT
    )


def as_a_scene(metrics: Metrics, pictures: Pictures, view: View) -> Framing | None:
    """Large text needs the room, and keeps the picture on its card."""
    if view.card is None or metrics.large_text:
        return None
    px, card = metrics.px, table_layout(metrics, len(view.prisoners)).card
    window = Rect(card.left - px(130), card.top - px(70), card.width + px(260), max(px(420), card.height - px(20)))
    window = window.clamp(metrics.screen.inflate(px(40), 0))
    wood = theme.DARKENED if view.at_boss else wood_of(view)
    tint = _FIRST if view.at_boss else (255, 255, 255)
    return Framing(metrics, pictures.card(view.card), (*window.topleft, *window.size), wood, tint=tint)


class Cast:
    def __init__(self, images: ImageWorker) -> None:
        self._images = images
        self.actor: Actor | None = None
        self._waiting: list[Actor] = []

    def ready(self, framing: Framing) -> "Arrival":
        """Starts on a picture that will soon be wanted."""
        return Arrival(self._engaged(framing))

    def show(self, framing: Framing | None) -> Actor | None:
        """While a new pose is not ready, the last one stands in."""
        if framing is None:
            self.actor = None
        elif not (self.actor and self.actor.framing == framing):
            wanted, before = self._engaged(framing), self.actor and self.actor.framing
            alike = before and (before.metrics, before.engraving, before.wood) == (
                framing.metrics,
                framing.engraving,
                framing.wood,
            )
            if wanted.prints or not alike:
                self._waiting.remove(wanted)
                self._replace(wanted)
        return self.actor

    def update(self, dt: float, speed: int) -> bool:
        """Whether there is something new to draw."""
        arrived = [each for each in self._waiting if each.update(0, 0)]
        return bool(self.actor and self.actor.update(dt, speed)) or bool(arrived)

    def dismiss(self) -> None:
        self.actor, self._waiting = None, []

    def stir(self) -> None:
        if self.actor:
            self.actor.stir()

    def _replace(self, actor: Actor) -> None:
        if self.actor:
            self.actor.job.cancel()
        self.actor = actor

    def _engaged(self, framing: Framing) -> Actor:
        known = next((each for each in (self.actor, *self._waiting) if each and each.framing == framing), None)
        if known is None:
            self._waiting.append(known := Actor(self._images, framing))
            # A chapter's picture and its foe are the most that wait together.
            while len(self._waiting) > 2:
                self._waiting.pop(0).job.cancel()
        return known


class Arrival(Wait):
    """Lasts until a picture is ready. A skip does not wait for it, and it is shown when it comes."""

    def __init__(self, actor: Actor) -> None:
        super().__init__(3)
        self.actor = actor

    @property
    def done(self) -> bool:
        return super().done or self.actor.prints is not None
