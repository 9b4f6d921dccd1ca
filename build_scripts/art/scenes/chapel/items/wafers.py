"""An open tin of round wafers, each stamped with a cross."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still


def wafer(place: k.Place) -> None:
    bread = place.body(sea.PALE.but(glow=0.3, flow=k.ALONG)).lathe([(0.33, -0.018), (0.33, 0.018)])
    bread.paint().box((0, 0, 0), (0.03, 0.1, 0.18)).box((0, 0, 0), (0.18, 0.1, 0.03)).ring((0, 0.018, 0), 0.255, 0.013)
    place.body(r.INK).lathe([(0.355, -0.03), (0.355, -0.02)])


def build(s: k.Scene) -> None:
    tin = s.at((-0.16, -0.36, 0), (26, 0, 4), 0.84)
    metal = tin.body(still.IRON.but(tone=0.55, flow=k.ALONG)).lathe([(0.74, -0.36), (0.74, 0.1)], wall=0.03)
    metal.paint().box((0, -0.02, 0), (0.9, 0.018, 0.9)).box((0, -0.26, 0), (0.9, 0.018, 0.9))
    tin.body(still.WHITE).ring((0, 0.1, 0), 0.75, 0.035).ring((0, -0.36, 0), 0.75, 0.03)
    tin.body(r.INK).lathe([(0.7, -0.3), (0.7, -0.2)])
    lid = tin.at((0, 0.62, -0.92), (72, 0, 0), 0.96)
    lid.body(still.DARK_IRON.but(tone=0.12, shine=0)).lathe([(0.68, -0.03), (0.68, 0)])
    lid.body(still.WHITE).ring((0, 0.02, 0), 0.68, 0.035).ring((0, 0, 0), 0.56, 0.012)
    for x, y, z, yaw in ((0, 0.56, -0.4, 10), (-0.36, 0.28, -0.12, -14), (0.36, 0.3, -0.1, 20), (-0.02, 0.14, 0.3, 4)):
        wafer(tin.at((x, y, z), (48, 0, 0)).at(turn=yaw))
    wafer(s.at((0.54, -0.54, 0.9), (78, 0, 0), 0.9).at(turn=-20))
    still.light(s)
