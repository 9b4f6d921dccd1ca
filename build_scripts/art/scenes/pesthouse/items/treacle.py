"""An apothecary's jar with a viper round it, and a dripping spoon."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at(size=0.95)
    jar = r.stand(leaf, (-8, 90, 0), 1, (12, 0, 0))
    glaze = jar.body(sea.PALE.but(glow=0.2))
    glaze.lathe([(36, 0), (36, 8), (50, 22), (46, 60), (51, 98), (36, 114), (36, 122), (42, 128)])
    glaze.paint().box((0, 112, 0), (60, 3, 60)).box((0, 10, 0), (60, 2.5, 60)).egg((0, 128, 0), (35, 5, 35))
    for x, long in ((-20, 18), (0, 30), (18, 14)):
        glaze.paint().egg((x, 114, 40), (5, long, 30))
    coil = [k.polar(58, around, 8 + (around + 100) * -0.1 + 70) for around in range(-100, 421, 20)]
    coil = [*map(k.vec, ((-72, 140, 30), (-82, 124, 20), (-80, 104, 6))), *coil]
    path = k.spline(coil, 2)
    jar.body(r.INK).curve([at * (0.93, 1, 0.9) for at in path[9:]], (13, 14, 13, 4), steps=1)
    viper = jar.body(sea.PALE.but(glow=0.4)).curve(path, (7, 10.5, 10.5, 9, 2), steps=1)
    for at in path[2:-3]:
        viper.paint().box(at, (4, 4, 14), turn=(0, 0, 45))
    head = Form(
        leaf.at((-66, -52, 70), (0, 0, -16)),
        "-16,12 -16,-8 2,-17 22,-17 35,-11! 20,-6 0,3! 29,15! 18,19 -2,17",
        0.6,
        1.4,
    )
    head.carve(sea.PALE.but(glow=0.3)).blot("-2,-11! 12,-8! 4,-3")
    head.place.body(still.WHITE).limb((27, -9, 8), (26, 6, 8), 2.8, 0.4).limb((18, -6, 8), (17, 4, 8), 2.2, 0.4)
    spoon = leaf.body(still.WHITE).limb((-4, -96, 40), (48, -68, 40), 3, 3.6)
    spoon.egg((66, -58, 40), (26, 15, 5), turn=(0, 0, 26)).paint().egg((66, -60, 44), (19, 8, 9), turn=(0, 0, 26))
    r.stroke(leaf.body(still.WHITE), "80,-46 81,-30 81,-14 81,0", (6, 2, 1.5, 6), 40)
    still.drop(r.stand(leaf, (81, 36, 40), 1), (0, 0, 0), 6.5)
