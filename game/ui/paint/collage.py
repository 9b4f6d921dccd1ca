"""Many pictures kept as one, of which only the parts that have changed are painted again."""

from pygame import Rect, Surface

Blit = tuple[Surface, tuple[int, int]]


_BAND_PIXELS = 100_000


class Collage:
    """Pictures are told apart by identity, so one that has been laid must never be painted on."""

    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._laid: list[Blit] = []

    def draw(self, surface: Surface, blits: list[Blit], jolt: tuple[int, int] = (0, 0)) -> None:
        """As `surface.fblits(blits)`, given that the first covers all of it. A `jolt` shifts it."""
        if self._picture.size != surface.size:
            self._picture, self._laid = Surface(surface.size, 0, surface), []
        areas = _merged(_changes(self._laid, blits)) if blits != self._laid else []
        places = [Rect(place, picture.size) for picture, place in blits] if areas else []
        self._laid, width = blits, surface.width
        # A band at a time, so that it stays in the processor's cache from the first picture until it is shown.
        tall = _BAND_PIXELS // width if sum(map(_extent, areas)) > 2 * _BAND_PIXELS else surface.height
        for top in range(0, surface.height, tall):
            band = Rect(0, top, width, tall)
            for area in filter(None, map(band.clip, areas)):
                self._picture.set_clip(area)
                self._picture.fblits([blits[at] for at in area.collidelistall(places)])
            surface.blit(self._picture, band.move(jolt), band)


def _changes(old: list[Blit], new: list[Blit]) -> list[Rect]:
    both = set(old) & set(new)
    reordered = [blit for blit in old if blit in both] != [blit for blit in new if blit in both]
    return [Rect(place, picture.size) for picture, place in old + new if reordered or (picture, place) not in both]


def _merged(areas: list[Rect]) -> list[Rect]:
    """Two become one where that is no more to paint. Overlaps do no harm, since painting starts from the ground."""
    apart: list[Rect] = []
    for area in sorted(filter(None, areas), key=_extent, reverse=True):
        for other in apart:
            if _extent(other.union(area)) <= _extent(other) + _extent(area):
                other.union_ip(area)
                break
        else:
            apart.append(area)
    return apart


def _extent(area: Rect) -> int:
    return area.width * area.height
