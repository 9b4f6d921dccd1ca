"""A square bottle, with herbs steeping in it."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still


def sprig(body: k.Body, line: str, count: int, size: float, tone: float) -> None:
    sea.ink(body, line, 4.5, tone)
    for x, y in r.evenly(line, count, 0.25, 1):
        for side in (-1, 1):
            at = (x + side * size * 0.7, y - size * 0.55, 0)
            body.paint(tone).egg(at, (size * 0.36, size, 200), turn=(0, 0, side * 50))


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at((0, 4, 0), (0, 0, 13), 0.96)
    bottle = leaf.at((0, 26, 0), (0, -20, 0))
    glass = bottle.body(sea.PALE.but(glow=0.3, flow=k.LEVEL), 4).box((0, 0, 0), (44, 60, 36), bevel=7)
    glass.limb((0, -56, 0), (0, -86, 0), 15)
    glass.paint(0.35).box((46, 0, 0), (3, 54, 30))
    glass.paint().box((0, -42, 36), (37, 11, 4), bevel=4).box((0, -76, 14), (7, 12, 9), bevel=4)
    front = bottle.at((0, 0, 37)).body(still.WHITE).box((0, 12, 0), (38, 42, 1))
    sprig(front, "-6,54 -15,20 -16,-12", 4, 11.5, 0)
    sprig(front, "4,54 16,30 19,4", 3, 10.5, 0)
    bottle.body(still.WHITE).ring((0, -90, 0), 17, 5)
    bottle.body(still.WOOD.but(pattern_size=8)).lathe([(13, -92), (17, -116)])
    # One more is tied to the neck.
    herb = leaf.body(still.WHITE)
    r.stroke(herb, "-14,-44 -44,-52 -72,-72", 2, 40)
    for x, y in r.evenly("-14,-44 -44,-52 -72,-72", 4, 0.3, 1):
        herb.egg((x - 3, y - 10, 40), (3.8, 11, 2), turn=(0, 0, -14)).egg((x - 10, y + 3, 40), (11, 3.8, 2))
