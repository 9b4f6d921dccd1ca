"""A spoon whose handle has been bound with rag and ground to a point."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    spoon = sea.page(s).at(turn=(0, 0, -43))
    bowl = spoon.body(still.STEEL, 3).egg((0, -78, 0), (37, 51, 12)).limb((0, -34, 0), (0, 40, 0), 8, 7)
    bowl.cut.egg((0, -79, 11), (32, 45, 15), 1).egg((-36, -100, 0), (7, 6, 30), 0)
    bowl.paint(0.1).egg((-2, -80, 0), (27, 40, 30), 3).paint(2).egg((7, -74, 0), (19, 33, 30), 5)
    sea.ink(bowl, "0,-96 14,-80; -2,-84 14,-66; 0,-70 10,-58", 2.5)
    blade = spoon.body(still.WHITE).plate(list(r.drawn("-7,30! -14,66! 0,136! 14,66! 7,30")), 5)
    sea.ink(blade, "0,40 0,80 0,122;" + ";".join(f"2,{y} 14,{y - 7}" for y in range(62, 112, 7)), 3)
    for y in range(-10, 44, 10):
        spoon.body(sea.PALE).limb((-10, y + 3, 7), (10, y - 3, 7), 6)
    r.stroke(spoon.body(sea.PALE), "10,34 26,40 34,58 48,62", (4, 6, 5, 1), 4)
