"""The tray as the scenes use it."""

from collections.abc import Mapping, Sequence

import pygame

from game.ui.dice.captions import crowd_in, place_captions
from game.ui.dice.launch import RUN_UP, Hand
from game.ui.dice.line_up import LineUp
from game.ui.dice.motion import Motion
from game.ui.dice.piece import Piece, Toss
from game.ui.dice.pose import Pose, dot
from game.ui.dice.simulation import Impact
from game.ui.dice.throw import record_throw
from game.ui.dice.view import TO_EYE, View, edge_for
from game.ui.dice.woodwork import felt_of, tray_picture

_DEFAULT_RECT = (0, 0, 1010, 390)


class Tray:
    """Holds dice by key. Starting an animation finishes the one before it."""

    def __init__(self) -> None:
        self._rect = pygame.Rect(_DEFAULT_RECT)
        self._view = _fresh_view(felt_of(self._rect), 1)
        self._pieces: dict[int, Piece] = {}
        self._motion = Motion(self._view.arena)
        # Dice on their way out keep the arena they lay in, and so their size.
        self._former_arena = self._view.arena

    @property
    def felt(self) -> pygame.Rect:
        return self._view.felt.copy()

    @property
    def edge(self) -> float:
        """A die's edge in pixels."""
        return self._view.edge

    @property
    def keys(self) -> tuple[int, ...]:
        return tuple(self._pieces)

    @property
    def pieces(self) -> Mapping[int, Piece]:
        return self._pieces

    @property
    def impacts(self) -> list[Impact]:
        """The impacts that the last update played."""
        return self._motion.impacts

    @property
    def unpolished(self) -> bool:
        return any(piece.just_stopped for piece in self._pieces.values())

    def position(self, key: int) -> pygame.Vector2:
        return self._pieces[key].centre(self._view)

    def bounds(self, key: int) -> pygame.Rect:
        """The part of the screen that a resting die covers."""
        return self._pieces[key].bounds(self._view)

    def place(self, rect: pygame.Rect) -> None:
        """Set the outer rectangle, rim included. Dice keep their faces and stay inside."""
        if rect == self._rect:
            return
        self._rect = rect.copy()
        empty = not self._pieces and self._motion.done
        self._view = _fresh_view(felt_of(rect), 1) if empty else View(self._view.arena, felt_of(rect))

    def throw(
        self, tosses: Sequence[Toss], seed: int, flick: tuple[float, float] | None = None, keep: bool = False
    ) -> Motion:
        """Throw dice in. `flick` is the pointer's velocity in pixels a second.

        With `keep`, dice with other keys stay where they lie. Any others are picked up first.
        """
        sides = [toss.die.index(toss.face) for toss in tosses]
        self._motion.finish()
        thrown_keys = {toss.key for toss in tosses}
        kept = {key: piece for key, piece in self._pieces.items() if keep and key not in thrown_keys}
        leaving = [piece for key, piece in self._pieces.items() if key not in kept]
        self._former_arena = self._view.arena
        self._refit(list(kept.values()), len(kept) + len(tosses))
        arena = self._view.arena
        thrown = [Piece(toss, self._in_hand(toss)) for toss in tosses]
        self._pieces = kept | {piece.toss.key: piece for piece in thrown}

        hands = [Hand(toss.origin, toss.far) for toss in tosses]
        lying = [piece.pose for piece in kept.values()]
        push = (flick[0] / self.edge, -flick[1] / self.edge) if flick else None
        search = record_throw(arena, hands, sides, lying, push, seed) if tosses else None
        self._motion = Motion(arena, leaving, thrown, search)
        return self._motion

    def lay(self, tosses: Sequence[Toss], seed: int) -> None:
        """Put dice at rest at once, where the same throw would have left them."""
        self.throw(tosses, seed).finish()

    def line_up(self, tosses: Sequence[Toss], seats: int) -> LineUp:
        """Each of these that lies in the tray goes to its seat's place, and turns to the face that it is given."""
        self._motion.finish()
        self._refit(list(self._pieces.values()), len(self._pieces))
        for toss in tosses:
            if (piece := self._pieces.get(toss.key)) and piece.toss != toss:
                self._pieces[toss.key] = turned = Piece(toss, piece.pose)
                turned.opacity = 1
        lying = [self._pieces[toss.key] for toss in tosses if toss.key in self._pieces]
        return LineUp(self._view.arena, lying, seats)

    def sweep(self) -> Motion:
        """Take every die away. Their keys go at once."""
        self._motion.finish()
        self._former_arena = self._view.arena
        self._motion = Motion(self._view.arena, leaving=list(self._pieces.values()))
        self._pieces = {}
        return self._motion

    def clear(self) -> None:
        self.sweep().finish()

    @property
    def resting(self) -> list[int]:
        return [key for key, piece in self._pieces.items() if not piece.moving]

    def caption_places(self, sizes: Mapping[int, tuple[int, int]], *, crowded: bool = False) -> dict[int, pygame.Rect]:
        """Where a caption of each size can go by its die. A key whose die still moves is left out.

        So is one with no room, unless they may be `crowded`.
        """
        dice = {key: self.bounds(key) for key in self.resting}
        places = place_captions(self._view.felt, dice, sizes)
        return crowd_in(self._view.felt, dice, sizes, places) if crowded else places

    @property
    def woodwork(self) -> tuple[pygame.Surface, tuple[int, int]]:
        """The empty tray, and where it lies."""
        return tray_picture(self._rect.size), self._rect.topleft

    def draw_dice(self, surface: pygame.Surface) -> None:
        """Dice fly in from outside the tray, so draw them after whatever lies round it."""
        back_to_front = sorted(self._pieces.values(), key=lambda piece: dot(piece.pose[:3], TO_EYE))
        former_view = View(self._former_arena, self._view.felt)
        # The fine picture costs several times as much, so dice that stop together get theirs a frame apart.
        later = [piece for piece in back_to_front if piece.just_stopped][1:]
        pictures = [piece.pictures(self._view, hurried=piece in later) for piece in back_to_front if piece.opacity > 0]
        pictures += [piece.pictures(former_view) for piece in self._motion.leaving]
        surface.blits([shadow for shadow, _ in pictures] + [cube for _, cube in pictures], doreturn=False)

    def _refit(self, kept: Sequence[Piece], count: int) -> None:
        """Make the arena match the felt, for this many dice. Larger dice could overlap those that are kept."""
        felt = self._view.felt
        edge = edge_for(felt, count)
        view = View.fitted(felt, min(edge, self.edge) if kept else edge)
        for piece in kept:
            piece.pose = self._view.carry(piece.pose, view)
        self._view = view

    def _in_hand(self, toss: Toss) -> Pose:
        """Where a die waits, unseen, while its throw is simulated."""
        width, depth = self._view.arena
        return Pose(toss.origin * width, depth + RUN_UP if toss.far else -RUN_UP, 2, (1, 0, 0, 0))


def _fresh_view(felt: pygame.Rect, count: int) -> View:
    return View.fitted(felt, edge_for(felt, count))
