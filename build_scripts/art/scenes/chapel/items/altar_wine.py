"""A chalice of black wine, grown over with barnacles, and its cruet."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    cup = s.at((-0.28, 0, 0), (17, 0, 3), 0.96)
    gold = cup.body(still.BRASS).lathe([(0.08, -0.02), (0.4, 0.14), (0.54, 0.44), (0.59, 0.78)], smooth=True)
    gold.lathe([(0.52, -0.86), (0.48, -0.78), (0.2, -0.64), (0.09, -0.44), (0.08, 0)]).egg(
        (0, -0.26, 0), (0.2, 0.11, 0.2)
    )
    gold.paint().box((0, 0.8, 0), (0.7, 0.04, 0.7)).box((0, 0.63, 0), (0.7, 0.016, 0.7))
    gold.paint().box((0.1, 0.35, 0.5), (0.04, 0.19, 0.3)).box((0.1, 0.41, 0.5), (0.14, 0.04, 0.3))
    cup.body(still.WHITE).ring((0, 0.79, 0), 0.59, 0.035).egg((-0.15, 0.79, 0), (0.22, 0.01, 0.05))
    for radius, around, y, size in (
        (0.52, -42, 0.48, 0.15), (0.42, -28, 0.22, 0.13), (0.46, -72, 0.28, 0.14), (0.56, -78, 0.58, 0.11),
        (0.26, -5, 0.06, 0.09), (0.34, -25, -0.72, 0.14), (0.38, 22, -0.74, 0.11), (0.36, -75, -0.72, 0.12),
    ):  # fmt: skip
        sea.barnacle(cup, k.polar(radius, around, y), k.polar(1, around * 0.8, -y * 0.9), size, 0.8)
    cruet = s.at((0.56, -0.9, 0.1), (8, 0, -3))
    glass = cruet.body(sea.PALE)
    glass.lathe([(0.14, 0.08), (0.33, 0.3), (0.28, 0.56), (0.1, 0.8), (0.12, 1.08)], smooth=True)
    glass.lathe([(0.23, 0), (0.1, 0.12)]).limb((0, 1, 0), (-0.22, 1.13, 0), 0.09, 0.025)
    glass.curve([(0.1, 0.98, 0), (0.32, 1.04, 0), (0.4, 0.82, 0), (0.26, 0.54, 0)], 0.036)
    glass.paint().egg((0, 0.33, 0.26), (0.25, 0.19, 0.2))
    cruet.body(still.WHITE).limb((0, 1.12, 0), (0, 1.46, 0), 0.032).limb((-0.1, 1.35, 0), (0.1, 1.35, 0), 0.032)
    sea.barnacle(cruet, (-0.14, 0.6, 0.2), (-0.5, 0.4, 1), 0.1, 0.8)
    still.light(s, exposure=1.5)
