"""What the companions' portraits share. The eyes are at the origin, and lengths are in decimetres."""

from collections.abc import Sequence

from build_scripts.art import kit as k
from build_scripts.art.scenes.prisoners._sitter import Sitter

SKIN = k.SKIN.but(tone=0.8, shine=0.12)
WHITE_HAIR = k.PLAIN.but(tone=1.0, glow=0.22, flow=k.ALONG, pitch=0.7)


def sit(
    s: k.Scene, face: k.Face, look: tuple[float, float, float], middle: k.Point, height: float, wide: float = 1
) -> Sitter:
    """A kinder light than the prisoners have, from the left."""
    place = s.at(turn=look, size=(wide, 1, 1))
    flesh = k.head(place, face, SKIN)
    s.frame(k.vec((*middle, 0.3)) / 10, height / 10, zoom=3)
    s.spot((-0.7, 0.35, 0.9), (0, 0, 0.04), 1.0, 24)
    s.spot((0.8, 0.25, -0.4), (0, 0, 0), 0.7, 30)
    s.fill, s.exposure, s.vignette, s.outline, s.pitch = 0.13, 1.4, 0.25, 0.8, 0.95
    return Sitter(flesh, place.at(size=(0.1, 0.1 * face.long, 0.1)), s.at(turn=look[1] / 2, size=0.1))


def locks(place: k.Place, first: Sequence[k.Point], last: Sequence[k.Point], count: int, thick: float) -> None:
    """White hair that changes from one path into the other. Each lock is a body, so that it has an outline."""
    s = place.scene
    for share in k.spread(0, 1, count):
        path = [
            k.mix(a, b, share) + s.jitter(thick * 0.3 * i) for i, (a, b) in enumerate(zip(first, last, strict=True))
        ]
        hair = place.body(WHITE_HAIR.but(tone=s.random.uniform(0.6, 1.1)))
        hair.curve(path, (thick * 0.7, thick, thick * 0.8, thick * 0.12), steps=3)
