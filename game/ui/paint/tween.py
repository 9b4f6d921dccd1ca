"""Things that take time. Every one can `finish()`, which gives skipping and instant speed."""

from collections.abc import Iterator
from typing import Protocol


class Animation(Protocol):
    @property
    def done(self) -> bool: ...

    def update(self, dt: float) -> None: ...

    def finish(self) -> None: ...


Cues = Iterator[Animation]


class Wait:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.elapsed = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds) if self.seconds else 1.0

    @property
    def done(self) -> bool:
        return self.elapsed >= self.seconds

    def update(self, dt: float) -> None:
        self.elapsed += dt

    def finish(self) -> None:
        self.elapsed = self.seconds


class Hold:
    """Lasts until it is finished by name: neither time nor an ordinary skip ends it."""

    done = False

    def update(self, dt: float) -> None:
        pass

    def finish(self) -> None:
        self.done = True


class Script:
    """Plays a generator's animations in turn. The code between them runs whether they are watched or skipped."""

    def __init__(self, cues: Cues) -> None:
        self._cues = cues
        self._current: Animation | None = Wait(0)

    @property
    def done(self) -> bool:
        return self._current is None

    def update(self, dt: float) -> None:
        if self._current and not self._current.done:
            self._current.update(dt)
        while self._current and self._current.done:
            self._current = next(self._cues, None)

    def finish(self, *, past_holds: bool = True) -> None:
        while self._current:
            if isinstance(self._current, Hold) and not (self._current.done or past_holds):
                return
            self._current.finish()
            self._current = next(self._cues, None)


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def ease_in_out(t: float) -> float:
    t = clamp(t)
    return t * t * (3 - 2 * t)


def swell(t: float, rise: float = 0.15, fall: float = 0.3) -> float:
    """Up from 0 to 1, held, and down again, as `t` goes from 0 to 1."""
    return min(ease_in_out(t / rise), ease_in_out((1 - t) / fall))
