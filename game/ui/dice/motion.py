"""What happens in the tray over time: old dice are picked up, and then a recorded throw is played."""

from collections.abc import Generator, Sequence

from game.ui.dice.launch import RUN_UP, Arena
from game.ui.dice.piece import Piece
from game.ui.dice.simulation import Impact
from game.ui.dice.throw import Recording

_PICK_UP_SECONDS = 0.2
# About 3 ms of work. Counting steps, not time, plays a throw the same way on every machine.
_DIE_STEPS_PER_FRAME = 130
_FRAME_SECONDS = 1 / 60
_FADE_IN_SECONDS = 0.06


class Motion:
    """An animation of the tray. Call `update` each frame until it is `done`, or `finish` to skip it."""

    def __init__(
        self,
        arena: Arena,
        leaving: Sequence[Piece] = (),
        thrown: Sequence[Piece] = (),
        search: Generator[None, None, Recording] | None = None,
    ) -> None:
        self.leaving = list(leaving)
        # Those that the last update played.
        self.impacts: list[Impact] = []
        self._arena = arena
        self._lifted_from = [piece.pose for piece in leaving]
        self._lift_time = 0.0
        self._thrown = thrown
        self._search = search
        self._recording: Recording | None = None
        self._time = 0.0

    @property
    def done(self) -> bool:
        return not self.leaving and self._search is None and self._recording is None

    def update(self, dt: float) -> None:
        self.impacts = []
        if self._recording and not self.leaving:
            start, end = self._time, self._time + dt
            self.impacts = [impact for impact in self._recording.impacts if start < impact.time <= end]
            self._play(self._recording, end)
            return
        self._lift(dt)
        if self._search:
            self._simulate(round(_DIE_STEPS_PER_FRAME * max(1, dt / _FRAME_SECONDS) / len(self._thrown)))

    def finish(self) -> None:
        self.impacts = []
        self.leaving = []
        while self._search:
            self._simulate(_DIE_STEPS_PER_FRAME)
        if self._recording:
            self._play(self._recording, self._recording.duration)

    def _simulate(self, steps: int) -> None:
        assert self._search
        try:
            for _ in range(steps):
                next(self._search)
        except StopIteration as finished:
            self._search, self._recording = None, finished.value

    def _lift(self, dt: float) -> None:
        self._lift_time += dt
        share = self._lift_time / _PICK_UP_SECONDS
        if share >= 1:
            self.leaving = []
        for piece, pose in zip(self.leaving, self._lifted_from, strict=False):
            homewards = 1 if piece.toss.far else -1
            piece.pose = pose._replace(y=pose.y + homewards * 1.6 * share**2, z=pose.z + 1.4 * share)
            piece.opacity = 1 - share**2
            piece.moving = True

    def _play(self, recording: Recording, time: float) -> None:
        self._time = time
        over = time >= recording.duration
        for index, piece in enumerate(self._thrown):
            piece.pose = recording.pose(index, time)
            piece.moving = not over
            # A die comes out of the dark as it nears the rim.
            outside = max(-piece.pose.y, piece.pose.y - self._arena.depth)
            piece.opacity = max(0, min(1, time / _FADE_IN_SECONDS, 2 * (1 - outside / RUN_UP)))
        if over:
            self._recording = None
