"""Rows of hoods hold one mossy note, beyond an open hymn book and the choirmaster's dead hand."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters._loft import STUFF, loft, sleeve, strands

MOSS = k.FUR.but(tone=0.45, rough=0.002, rough_size=0.008)
DRIED = k.SKIN.but(tone=0.6, shine=0, rough=0.014, rough_size=0.04, pattern=k.STONE.pattern, pattern_size=0.04)


def singer(place: k.Place, look: k.Point, gape: float, near: bool) -> None:
    chance = place.scene.random.uniform
    cloth, head = STUFF.but(tone=chance(0.3, 0.42)), place.at((0, 0, 0.02), tuple(look))
    face = k.Face(age=0.7, fat=-1, long=1.1, gape=gape, eyes=0, smile=-0.8, hook=chance(0, 1), hair="none")
    flesh = k.head(head, face, DRIED if near else DRIED.but(tone=0.3))
    flesh.paint(0).box((0, 0.6, 0.3), (1.2, 0.72, 1.2), 0.15).egg((0, -0.7 - gape / 6, 0.7), (0.2, gape / 6, 0.4))
    lip = -0.078 - gape * 0.033
    strands(head, MOSS, (-0.022, lip, 0.095), (0.022, lip, 0.095), 20, chance(0.1, 0.24), 0.0018)
    brow = 0.065 if gape > 1.6 else chance(-0.005, 0.03)
    peak, ribs = chance(0.1, 0.16), []
    for side, share in ((-1, 0), (-1, 1), (-1, 2), (1, 3), (1, 2), (1, 1), (1, 0)):
        rim = ((0.02, -0.24, 0.09), (0.105, -0.12, 0.06), (0.085, brow - 0.04, 0.105), (0, brow, 0.145))[share]
        middle = ((0.1, -0.3, 0.05), (0.14, -0.14, -0.04), (0.105, 0.06, -0.02), (0, 0.15, 0))[share]
        back = ((0.1, -0.3, -0.12), (0, -0.15, -0.17), (0, 0, -0.17), (0, peak - 0.05, -0.2))[share]
        ribs.append([k.vec(point) * (side, 1, 1) for point in (rim, middle, back)])
    loft(head, cloth, ribs, 0.008, 6, 0, (48, 30))
    fall = ((0.07, -0.14), (0.17, -0.24), (0.24, -0.38), (0.27, -0.7), (0.3, -1.3))
    robe = [[k.polar(r, around, y) * (1, 1, 0.7) for around in k.spread(-180, 180, 9)] for r, y in fall]
    loft(place, cloth.but(tone=0.17), robe, 0.032, 12, 0, (80 if near else 48, 12))


def hymnal(place: k.Place) -> None:
    place.body(k.LEATHER).box((0, 0, -0.03), (0.215, 0.15, 0.008))
    for side in (-1, 1):
        for leaf in range(4):
            page = place.at((0, 0, -0.015), (0, -side * (2 + leaf * 3), leaf * 0.8), (side, 1, 1))
            paper = page.body(k.PAPER.but(tone=0.9)).box((0.1, 0, 0), (0.1 - leaf * 0.002, 0.138, 0.002))
        ink = paper.paint(0.05)
        for y in k.spread(-0.1, 0.09, 4):
            for line in range(3):
                ink.box((0.1, y + line * 0.011, 0), (0.078, 0.0011, 0.01))
            for x in k.spread(0.035, 0.165, 6):
                note = y + place.scene.random.uniform(-0.003, 0.022)
                ink.box((x, note, 0), (0.005, 0.005, 0.01)).box((x + 0.004, note + 0.01, 0), (0.001, 0.012, 0.01))
    place.body(k.WOOD.but(tone=0.2)).limb((0, 0, -0.08), (0, -0.8, -0.3), 0.03)


def lancet(place: k.Place) -> None:
    """A window of diamond panes, some of them dim or gone."""
    arch = [(0.42, 0), (0.42, 1.45), (0.33, 1.75), (0.18, 1.97), (0, 2.1)]
    glass = place.body(k.VOID.but(glow=0.85, shadows=False, flow=k.ALONG)).both.plate([(0, 0), *arch], 0.01)
    for _ in range(40):
        pane = (place.scene.random.randint(-3, 3) * 0.14, place.scene.random.randint(0, 14) * 0.14 + 0.07, 0)
        glass.paint(place.scene.random.uniform(0.4, 1.4)).box(pane, (0.05, 0.05, 0.1), turn=(0, 0, 45))
    for y in k.spread(-0.42, 2.52, 22):
        glass.paint().box((0, y, 0), (0.7, 0.004, 0.1), turn=(0, 0, 45))
    glass.paint().box((0, 0.6, 0), (0.018, 0.6, 0.1)).ring((0, 1.66, 0), 0.17, 0.022, turn=(90, 0, 0))
    glass.paint().curve([(0, 1.15, 0), (0.06, 1.35, 0), (0.21, 1.5, 0)], 0.02).curve(
        [(0.42, 1.15, 0), (0.36, 1.35, 0), (0.21, 1.5, 0)], 0.02
    )


def build(s: k.Scene) -> None:
    s.layer = k.part((770, 600), -6)
    singer(s.at((0.47, 0.1, 0.68), -52), (-16, 0, 4), 1.7, True)
    s.layer = k.BODY
    singer(s.at((0.27, 0.02, -0.02), -42), (-8, 14, -12), 0.9, True)
    singer(s.at((-0.62, -0.04, -0.9), -20), (6, 20, 14), 1.2, True)
    rows = ((1.15, 0.75, -1.9), (0.3, 0.42, -1.3), (-0.08, 0.27, -1.15), (-0.52, 0.42, -2.0), (-1.1, 0.25, -2.2))
    for i, at in enumerate((*rows, (-1.75, 0.1, -2.5))):
        singer(s.at(at, -25 - i * 17 % 40), (-8 - i * 11 % 30, 0, i * 13 % 30 - 15), 0.9 + i % 3 * 0.35, False)
    hymnal(s.at((-0.15, -0.17, 0.25), (-36, 22, 0), 0.85))
    s.layer = k.part((60, 620), 12)
    sleeve(
        s, STUFF.but(tone=0.12), [(-0.72, -0.6, 0.7), (-0.6, -0.3, 0.7), (-0.52, -0.08, 0.7)], (0.13, 0.08, 0.045), 0.2
    )
    bone = k.BONE.but(tone=0.1)
    s.body(bone).limb((-0.56, -0.2, 0.7), (-0.485, 0.06, 0.7), 0.01).limb(
        (-0.53, -0.2, 0.7), (-0.467, 0.06, 0.7), 0.008
    )
    k.hand(s.aim((-0.475, 0.06, 0.7), (-0.44, 0.3, 0.7), (0.45, 0, 0.7), 1.2), "open", bone, True, 0.012)
    strands(s, MOSS.but(tone=0.1), (-0.47, 0.07, 0.7), (-0.39, 0.21, 0.7), 14, 0.35, 0.0013)
    s.layer = k.ROOM
    for x in (-0.55, 0.55, 1.65):
        lancet(s.at((x, -0.3, -3.6)))
    s.halo((-1.75, 0.6, -3), 0.85, 0.85)
    s.spot((-0.45, 0.12, 1.3), (0.4, 0.05, 0.35), 1.0, 30)
    s.spot((-0.1, 0.9, 0.7), (-0.1, -0.2, 0.25), 0.6, 14)
    s.spot((-1.4, -0.2, 0.2), (-0.2, 0.2, -1.1), 0.5, 32)
    s.spot((-1.5, 1.8, -1.5), (0.3, 0.1, 0.2), 1.1, 30)
    s.vignette, s.fill, s.exposure, s.clouds = 0.5, 0.04, 1.2, 0.4
    s.camera((0, -0.1, 2.1), (0.01, 0.07, 0.3), 1.75)
    s.foe((600, 270), "dust")
