"""Places, which nest and carry bodies and lamps, and the scene, which is the outermost place."""

import math
import random
from dataclasses import dataclass

import numpy as np

from game.model.figure import AT_REST, Death, Role

from .materials import PLAIN, Material
from .sculpt import Body
from .space import Point, Turn, Vector, basis, cross, length, rotation, unit, vec


@dataclass
class Halo:
    centre: Vector
    radius: float
    tone: float


@dataclass(frozen=True)
class Layer:
    """Bodies that move as one on the stage. Its pivot is a point of the picture, taken as 900 by 600."""

    role: Role
    pivot: tuple[float, float] = (0, 0)
    swing: float = 0


ROOM, BODY, FRONT = Layer("room"), Layer("body"), Layer("front")


def part(pivot: tuple[float, float], swing: float) -> Layer:
    """A head, an arm or a wing, which turns `swing` degrees anticlockwise as the foe rears."""
    return Layer("part", pivot, swing)


@dataclass(frozen=True)
class Foe:
    face: tuple[float, float]
    death: Death
    zoom: float


class Place:
    """A position, a turn and a size. Whatever is built on it uses its coordinates."""

    def __init__(self, scene: "Scene", origin: Vector, axes: Vector) -> None:
        self.scene, self.origin, self.axes = scene, origin, axes

    @property
    def size(self) -> float:
        return float(abs(np.linalg.det(self.axes)) ** (1 / 3))

    def at(self, position: Point = (0, 0, 0), turn: Turn = 0, size: float | Point = 1.0) -> "Place":
        """A place within this one. Three sizes stretch it, and a negative one mirrors it."""
        return Place(self.scene, self.world(position), self.axes @ (rotation(turn) * np.asarray(size)))

    def aim(self, position: Point, towards: Point, front: Point = (0, 0, 1), size: float = 1.0) -> "Place":
        """A place whose y axis points at `towards`."""
        return Place(self.scene, self.world(position), self.axes @ basis(vec(towards) - vec(position), front) * size)

    def world(self, point: Point = (0, 0, 0)) -> Vector:
        return self.origin + self.axes @ vec(point)

    def local(self, point: Point) -> Vector:
        """A point of the scene, in this place's coordinates."""
        return vec(np.linalg.inv(self.axes) @ (vec(point) - self.origin))

    def body(self, material: Material = PLAIN, melt: float = 0.0) -> Body:
        body = Body(self.origin, self.axes, material, melt)
        self.scene.bodies.append(body)
        self.scene.layers[body] = self.scene.layer
        return body

    def lamp(
        self, at: Point, power: float = 1.0, reach: float = 2.0, shafts: float = 0.0, clearance: float = 0.15
    ) -> None:
        """A light that has fallen to a third at `reach`. Nothing within `clearance` of it casts a shadow."""
        size = self.size
        self.scene.lamps.append([*self.world(at), power, reach * size, 0, 0, 1, -1, clearance * size, shafts])

    def spot(self, at: Point, target: Point, power: float = 1.0, angle: float = 25.0, shafts: float = 0.0) -> None:
        """A cone of light, `angle` from middle to rim, that has the given power at its target."""
        way = self.world(target) - self.world(at)
        cone = math.cos(math.radians(angle))
        self.scene.lamps.append([*self.world(at), power * 1.74, length(way) * 1.5, *unit(way), cone, 0.05, shafts])

    def halo(self, at: Point, radius: float = 1.0, tone: float = 0.6) -> None:
        """A ball of glowing mist. What stands in front of it is seen against it."""
        self.scene.halos.append(Halo(self.world(at), radius * self.size, tone))


class Scene(Place):
    def __init__(self, seed: str = "", pose: str = AT_REST) -> None:
        super().__init__(self, np.zeros(3), np.eye(3))
        self.pose = pose
        self.bodies: list[Body] = []
        # Each body goes into the layer that is set as it is made.
        self.layer = ROOM
        self.layers: dict[Body, Layer] = {}
        self.cast: Foe | None = None
        self.lamps: list[list[float]] = []
        self.halos: list[Halo] = []
        self.random = random.Random(seed)
        self.exposure = 1.0  # on top of the automatic exposure
        self.fill = 0.07  # shadowless light from the camera's side
        self.vignette = 0.8
        self.sky = 0.0  # the tone where rays meet nothing
        self.clouds = 0.25  # how streaky the sky, the fog and the halos are
        self.fog = 0.0  # per metre beyond the camera's target
        self.fog_tone = 0.0
        self.outline = 1.0  # strength of the bright lip on dark edges
        self.pitch = 1.0  # line spacing, relative to the group's
        self.camera((0, 1.4, 4), (0, 1.1, 0))

    def foe(self, face: tuple[float, float], death: Death, zoom: float = 1.0) -> None:
        """A fight is framed on its face, which is a point of the picture taken as 900 by 600."""
        self.cast = Foe(face, death, zoom)

    def camera(self, eye: Point, target: Point, zoom: float = 1.3, roll: float = 0.0) -> None:
        """At the target, the picture is distance / zoom metres high."""
        self.eye, self.target, self.zoom = vec(eye), vec(target), zoom
        ahead = unit(self.target - self.eye)
        right = unit(cross(ahead, (0, 1, -1e-6)))
        up = cross(right, ahead)
        sine, cosine = math.sin(math.radians(roll)), math.cos(math.radians(roll))
        self.view = np.array([self.eye, right * cosine + up * sine, up * cosine - right * sine, ahead * zoom])

    def frame(self, target: Point, height: float, yaw: float = 0.0, tilt: float = 0.0, zoom: float = 1.5) -> None:
        """Show `height` metres about the target, from `yaw` degrees to the right and `tilt` degrees above."""
        self.camera(vec(target) + rotation((-tilt, yaw, 0))[:, 2] * height * zoom, target, zoom)

    def studio(self, side: float = -1.0, backdrop: float = 0.55) -> None:
        """Key light, rim light and a halo for whatever the camera is on. `side` is -1 for a key from the left."""
        right, up, ahead = self.view[1], self.view[2], unit(self.view[3])
        height = length(self.target - self.eye) / self.zoom
        self.spot(self.target + (right * side * 1.25 + up * 1.15 - ahead * 1.6) * height, self.target, 1.0, 45)
        self.spot(self.target + (-right * side * 1.6 + up * 0.7 + ahead * 1.2) * height, self.target, 0.8, 40)
        self.fill = 0.15
        if backdrop:
            self.halo(self.target + ahead * height, height * 0.47 * (1 + 1 / self.zoom), backdrop)

    def jitter(self, size: float, flat: bool = False) -> Vector:
        """A small random offset, the same on every run."""
        x, y, z = (self.random.uniform(-size, size) for _ in range(3))
        return vec((x, 0 if flat else y, z))
