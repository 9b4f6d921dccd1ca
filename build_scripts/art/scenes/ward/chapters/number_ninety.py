"""Number Ninety: a door drowned in paint, and two hopeful eyes at its hatch."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward


def build(s: k.Scene) -> None:
    leaf, chance = r.closer(stage(s), (450, 285), 1.12), s.random.uniform
    paint = k.PLAIN.but(tone=0.5, shine=0.3, flow=k.LEVEL, pitch=0.85)
    # The wall casts no shadow, so that the lamp reaches the face behind it.
    wall = leaf.body(paint.but(shadows=False), 9).box((450, 300, -6), (500, 340, 6))
    arch = "200,640! 200,230 250,90 450,10 650,90 700,230! 700,640"
    wall.curve(r.trace(arch, -2), 13, steps=1)
    for y in (215, 470):
        wall.limb((205, y, 0), (300, y, 0), 15, 6, flat=0.7)
        for x in (225, 255, 282):
            wall.egg((x, y, 8), 6, 3)
    wall.ring((650, 440, 2), 24, 6, turn=(90, 0, 0)).egg((650, 414, 4), 10)
    wall.cut.box((450, 312, 0), (152, 62, 40), 0, bevel=5)
    wall.paint(0.35).plate([(0, -50), (200, -50), (200, 650), (0, 650)], 90).plate(
        [(700, -50), (900, -50), (900, 650), (700, 650)], 90
    )
    ward.ink(wall, "222,600 222,230 268,104 450,32; 680,600 680,230 634,104 450,32", 7, 0.05)
    for x in (300, 376, 524, 600):
        ward.ink(wall, f"{x},60 {x + 2},150 {x},245; {x},390 {x - 2},500 {x},640", 3, 0.2)
    wall.paint(2.2).egg((450, 172, 0), (92, 62, 60))
    ward.write(wall, "90", (389, 130), 5.3, 16)
    drips = leaf.body(paint.but(tone=0.65, flow=k.ALONG))
    for x, y in [
        *r.evenly("205,220 250,90 450,10 650,90 695,220", 38),
        *r.evenly("215,478 290,474", 5),
        *r.evenly("215,222 280,220", 4),
    ]:
        drips.limb((x, y, 5), (x, y + chance(20, 85), 2), 2, chance(3, 6))
    frame = leaf.body(paint.but(tone=0.6, shadows=False), 4)
    frame.curve(r.trace("294,246! 606,246! 606,378! 294,378! 294,246", 3), 8, steps=1)
    flap = leaf.at((450, 388, 8), (0, 0, 2)).body(p.IRON.but(tone=0.13)).box((0, 56, 0), (148, 54, 4), bevel=3)
    for stud in k.spread(-130, 130, 7):
        flap.toned(5).egg((stud, 94, 4), 5)
    face = k.Face(age=1, fat=-0.6, frown=-1.3, eyes=1.9, gaze=0.2, hair="none")
    ward.head(leaf.at((450, 314, -96), size=(1, 1, 0.35)), (0, 0, 0), 2250, (0, 0, 3), face)
    for x, roll in ((335, 8), (566, -6)):
        ward.fingers(leaf.at((x, 376, 22), (0, 0, roll), 1.25), ward.SKIN.but(tone=1.3, glow=0.1))
    leaf.spot((130, 20, 520), (450, 270, 0), 0.55, 33)
    leaf.spot((380, 330, 600), (450, 314, -30), 0.7, 12)
