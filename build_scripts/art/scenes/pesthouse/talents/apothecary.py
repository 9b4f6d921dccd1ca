"""A pestle and mortar."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at((0, -2, 0), size=0.93)
    mortar = r.stand(leaf, (-4, 84, 0), 1, (18, 0, 0))
    bronze = mortar.body(sea.PALE.but(glow=0.22))
    bronze.lathe([(52, 0), (50, 10), (36, 16), (58, 36), (70, 66), (76, 96)])
    bronze.paint().box((0, 76, 0), (90, 3.5, 90)).box((0, 17, 0), (90, 3.5, 90))
    mortar.body(r.INK).lathe([(72, 96), (72, 98)])
    mortar.body(still.WHITE).ring((0, 98, 0), 77, 6).both.egg((78, 58, 0), (14, 10, 10))
    pestle = leaf.aim((-6, -10, 66), (70, -86, 66))
    pestle.body(r.INK).limb((0, 0, -16), (0, 96, -16), 22, 14, flat=0.2)
    pestle.body(sea.PALE.but(glow=0.4, flow=k.ALONG), 4).limb((0, 0, 0), (0, 84, 0), 17, 9).egg((0, 94, 0), 16)
    for x, y, size in ((-44, -50, 7), (-62, -68, 5), (-32, -76, 5)):
        leaf.body(still.WHITE).egg((x, y, 0), size)
