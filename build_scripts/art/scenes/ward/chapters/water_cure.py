"""The Water Cure: one drop falls from a vast cistern on a shaved head, and the chain hangs beside the buckle."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward


def build(s: k.Scene) -> None:
    leaf, s.vignette = stage(s), 0.45
    p.masonry(leaf, -420, 0.1)
    vat = r.stand(leaf, (450, 122, -190), 1, (-3, 0, 0)).at(size=(1, 1, 0.55))
    staves = vat.body(p.WOOD.but(tone=0.65)).lathe([(20, -14), (380, 0), (430, 200)])
    for around in k.spread(-90, 90, 25):
        staves.paint().limb(k.polar(380, around), k.polar(430, around, 200), 5).limb(
            k.polar(20, around, -14), k.polar(380, around), 2, 5
        )
    for y in (10, 84):
        hoop = vat.body(p.IRON.but(tone=0.5)).lathe([(386 + y / 4, y - 9), (390 + y / 4, y + 9)], wall=8)
        for around in k.spread(-80, 80, 19):
            hoop.toned(3).egg(k.polar(394 + y / 4, around, y), 5)
    leaf.body(k.GOLD.but(tone=0.7)).lathe([(34, 104), (34, 116), (15, 128), (15, 150), (21, 154)], (424, 0, 50))
    leaf.body(k.GLOW).limb((424, 194, 60), (424, 166, 60), 9.5, 0.6)
    for side in (-1, 1):
        for far, y in ((22, 206), (42, 214)):
            leaf.body(ward.CHALK).limb((424 + side * far * 0.5, 222, 50), (424 + side * far, y, 50), 0.6, 2.6)
    face = k.Face(age=0.8, fat=-0.9, frown=-1.3, smile=1, eyes=1.45, gaze=0.9, ears=1.2, hair="none")
    ward.head(leaf, (426, 304, 10), 760, (-4, 10, 5), face)
    chest = Form(leaf.at((430, 0, -20)), "0,340 27,344 32,378 70,392 116,404 138,450 142,540! 0,540", 0.55, 3.4, True)
    chest.ridge("10,406 50,400 100,408", 5, 8).ridge("26,360 8,412", 5, 7).ridge("30,406", 10, -8).carve(
        p.FLESH.but(tone=0.55)
    )
    strap = leaf.body(k.PLAIN.but(tone=0.14, shadows=False)).plate(
        list(r.ribbon("290,462 330,448 450,446 540,448 580,462", 24, 24)), 8, (0, 0, 52)
    )
    for x in range(330, 480, 24):
        strap.paint(9).egg((x, 444, 56), 3.5)
    buckle = leaf.body(k.GOLD.but(glow=0.6)).curve(
        r.trace("500,422! 542,422! 542,468! 500,468! 500,422", 64), 4.5, steps=1
    )
    buckle.limb((500, 445, 68), (548, 445, 68), 3)
    tub = r.stand(leaf, (440, 496, 0), 1, (8, 0, 0)).at(size=(1, 1, 0.5))
    wood = tub.body(p.WOOD.but(tone=0.8)).lathe([(220, -170), (250, 0)], wall=14)
    for around in k.spread(-90, 90, 15):
        wood.paint().limb(k.polar(226, around, -170), k.polar(256, around), 6)
    tub.body(p.IRON.but(tone=0.9, glow=0.1)).ring((0, 0, 0), 252, 9).lathe([(248, -62), (252, -42)], wall=12)
    for x in (262, 660):
        ward.fingers(leaf.at((x, 502, 100), size=0.8))
    p.chain(leaf, "612,-10,110 610,240,110 608,394,110", 22, 1.2)
    leaf.body(k.GOLD.but(glow=0.6)).ring((608, 420, 110), 25, 5, turn=(90, 0, 0))
    leaf.spot((130, 160, 480), (430, 370, 40), 1, 32)
    leaf.spot((700, 260, 640), (450, 50, 20), 0.6, 38)
    leaf.halo((470, 290, -260), 200, 0.32)
