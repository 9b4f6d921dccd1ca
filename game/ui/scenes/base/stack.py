"""The scenes, of which only the top one moves and takes input."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, Protocol, TypeVar

from pygame import Surface

from game.ui.audio import Audio
from game.ui.paint import theme
from game.ui.paint.collage import Collage
from game.ui.paint.lights import Light, Lights
from game.ui.paint.materials import faded, veil
from game.ui.paint.tween import Wait, ease_in_out


class Layer(Protocol):
    """What the stack asks of a scene."""

    see_through: bool

    def update(self, dt: float) -> None: ...
    def draw(self, surface: Surface) -> None: ...
    def lights(self) -> Iterable[Light]: ...
    def refresh(self) -> None: ...
    def drop_widgets(self) -> None: ...
    def let_go(self) -> None: ...


S = TypeVar("S", bound=Layer)


class SceneStack(Generic[S]):
    def __init__(self, audio: Audio, speed: Callable[[], int]) -> None:
        self._audio, self._speed = audio, speed
        self._scenes: list[S] = []
        # Shared, so that a scene which looks much like the last one paints only the difference.
        self.collage = Collage()
        self.lights = Lights()
        # What lies under the sheets stands still, so it is drawn once.
        self._beneath: Surface | None = None
        self._last_frame: Surface | None = None
        # One surface serves every fade, since fresh memory of this size costs half a frame.
        self._melting: Surface | None = None
        self._fading: Wait | None = None

    def __iter__(self) -> Iterator[S]:
        return iter(self._scenes)

    @property
    def top(self) -> S:
        return self._scenes[-1]

    @property
    def ground(self) -> S:
        """The scene that any sheets lie on."""
        return self._scenes[0]

    @property
    def fading(self) -> bool:
        return self._fading is not None

    def push(self, scene: S) -> None:
        self._audio.play("open")
        self._become([*self._scenes, scene], 0.14)

    def pop(self) -> None:
        self._audio.play("close")
        self._become(self._scenes[:-1], 0.14)

    def reset(self, scene: S, fade: float = 0.35) -> None:
        self._become([scene], fade)

    def _become(self, scenes: list[S], fade: float) -> None:
        if self._scenes:
            self.top.let_go()
        # A scene that has gone lingers until the next search for garbage, and its widgets' pictures should not.
        for scene in self._scenes:
            scene.drop_widgets()
        self._scenes = scenes
        self.dissolve(fade)
        self.refresh()

    def dissolve(self, seconds: float) -> None:
        """Lets what is on the screen now melt into whatever is drawn next."""
        if seconds and self._last_frame and self._speed():
            self._melting = self._melting or Surface(self._last_frame.size, 0, self._last_frame)
            self._melting.blit(self._last_frame)
            # They shine on the finished frame, and would otherwise shine twice.
            self.lights.put_out(self._melting)
            self._fading = Wait(seconds / self._speed())

    def refresh(self) -> None:
        self._beneath = None
        for scene in self._scenes:
            scene.refresh()

    def resized(self) -> None:
        # The window's old surface is gone.
        self._last_frame = self._melting = self._fading = None
        self.refresh()

    def update(self, dt: float) -> None:
        if self._fading:
            self._fading.update(dt)
            if self._fading.done:
                self._fading = None
        self.top.update(dt)

    def draw(self, surface: Surface) -> None:
        if not self.top.see_through:
            self._beneath = None
        else:
            if self._beneath is None:
                self._beneath = Surface(surface.size, 0, surface)
                self.ground.draw(self._beneath)
                Lights().shine(self._beneath, self.ground.lights())
                veil(self._beneath, theme.INK, 0.76)
            surface.blit(self._beneath)
        self.top.draw(surface)
        if self._fading and self._melting:
            surface.blit(faded(self._melting, 1 - ease_in_out(self._fading.progress)))
        self._last_frame = surface
