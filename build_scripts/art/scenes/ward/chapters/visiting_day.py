"""Visiting Day: the quality lean over the cage in their wigs, long dead, with sticks and a dangled key."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage
from build_scripts.art.scenes.ward.chapters import _inmates as ward


def visitor(place: k.Place, yaw: float, tall: bool) -> None:
    coat = Form(place.at((0, 0, -50)), "0,40 40,56 92,84 112,190! 0,190", 0.5, 6, True)
    coat.folds("20,70 16,180", "84,90 100,180", 4, 5, 8).carve(p.BLACK_CLOTH, 80)
    for y in (104, 84, 64):
        p.frill(place, (0, y, 6), (0, y + 30, 10), 30)
    k.skull(r.stand(place, (0, 0, 0), 590, (14, yaw, 0)))
    for side in (-1, 1):
        for i in range(3 if tall else 6):
            x, y = side * (46 + i * 2.5), -36 + i * 23
            p.curl(place, (x, y, 12), (x + side * 34, y + 7, -4), 13, 0.7)
    for i, wide in enumerate((52, 58, 54, 42, 26) if tall else (54, 40)):
        p.curl(place, (-wide, -54 - i * 20, 30 - i * 8), (wide, -54 - i * 20, 30 - i * 8), 14, 0.7)


def build(s: k.Scene) -> None:
    leaf = r.closer(stage(s), (450, 280), 1.08, -4)
    for x, y, roll, yaw, size, tall in (
        (205, 185, 14, 20, 0.98, False),
        (440, 178, -5, 4, 1.05, True),
        (690, 180, -13, -22, 1, False),
    ):
        place = leaf.at((x, y, 0), (0, 0, roll), size)
        visitor(place, yaw, tall)
    eyeglass = leaf.body(k.GOLD.but(glow=0.7)).ring((466, 186, 70), 20, 2.6, turn=(90, 0, 0))
    eyeglass.limb((484, 196, 70), (500, 312, 70), 2.4)
    leaf.body(r.INK).box((450, 500, 20), (520, 170, 2))
    leaf.body(p.WOOD.but(tone=0.4)).beam((-40, 326, 46), (940, 326, 46), 30, 30)
    iron = leaf.body(p.IRON.but(tone=0.6, glow=0.1))
    for x in range(-10, 930, 66):
        iron.limb((x, 340, 44), (450 + (x - 450) * 1.25, 660, 44), 6, 9)
    iron.limb((-40, 530, 50), (940, 530, 50), 7)
    for x in (130, 400, 500, 770):
        ward.fingers(leaf.at((x, 312, 66), size=0.75), p.BONE)
    for a, b in (((250, 250, 80), (380, 560, 220)), ((830, 230, 80), (700, 570, 220))):
        cane = leaf.body(p.WOOD.but(tone=0.9)).limb(a, b, 4.5, 9).egg(a, 11)
        cane.limb(b, k.mix(a, b, 1.12), 9, 1)
        p.hand(leaf.aim(k.mix(a, b, 0.14), b).at(size=0.55), p.GRIP, p.BONE, 5, 0)
    p.sleeve(leaf, "640,280,20 612,296,90", (24, 20), p.BLACK_CLOTH)
    p.hand(leaf.at((622, 290, 110), (0, 0, -85), 0.5), p.CLAW, p.BONE, 6, 0)
    leaf.body(ward.CHALK).limb((572, 322, 130), (570, 366, 130), 1.6)
    key = leaf.at((570, 384, 130), (0, 0, 8)).body(k.GOLD.but(glow=0.8))
    key.ring((0, 0, 0), 19, 5.5, turn=(90, 0, 0)).limb((0, 20, 0), (0, 100, 0), 5.5).egg((0, 32, 0), (10, 4, 8))
    key.plate(list(r.drawn("0,68! 30,68! 30,77! 18,77! 18,85! 30,85! 30,95! 0,95")), 6)
    leaf.spot((250, 430, 600), (450, 190, 20), 1, 36)
    leaf.spot((900, -100, 200), (500, 200, 0), 0.4, 36)
    leaf.halo((450, 130, -300), 300, 0.3)
    s.exposure, s.vignette = 1.15, 0.45
