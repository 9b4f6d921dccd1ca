"""A wooden knight dangles on a curtained stage, under a huge hand."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters._hands import fist

TIMBER = k.WOOD.but(tone=0.95, shine=0.4)


def puppet(s: k.Scene) -> list[k.Vector]:
    """Returns the points that the strings are tied to."""
    pose = k.STAND.but(
        lean=(10, 0, -10),
        look=(6, -14, -24),
        left=(0.62, 1.2, 0.25),
        right=(-0.55, 1.42, 0.3),
        right_aim=(-1, 0.35, 0.1),
        left_foot=(0.3, 0.55, 0.3),
        knees=(0.7, 0.6, 1),
        elbows=(0.5, 0.2, -0.3),
    )
    knight = k.Figure(s, pose)
    trunk = (
        knight.chest.at(size=(1, 1, 0.7)).body(TIMBER).lathe([(0.1, -0.16), (0.18, 0.05), (0.17, 0.14), (0.04, 0.17)])
    )
    trunk.paint(0.05).box((0, 0, 0.15), (0.025, 0.2, 0.1)).box((0, 0.05, 0.15), (0.2, 0.022, 0.1))
    knight.hips.body(TIMBER).lathe([(0.18, -0.06), (0.1, 0.11)]).egg((0, 0.15, 0), 0.055)
    s.body(k.IRON).limb(knight.nape - (0, 0.05, 0), knight.crown, 0.02)
    for side in knight.sides:
        bones = ((side.shoulder, side.elbow), (side.elbow, side.wrist), (side.hip, side.knee), (side.knee, side.ankle))
        for a, b in bones:
            s.aim(a, b).body(TIMBER).lathe(
                [(0.035, 0.05), (0.055, 0.09), (0.033, 0.84 * float(((b - a) ** 2).sum()) ** 0.5)]
            )
            s.body(k.IRON.but(tone=0.6)).egg(a, 0.042).limb(a, b, 0.012)
        s.body(TIMBER).limb(side.ankle, side.toe, 0.05, 0.02)
        k.hand(side.hand, side.gesture, TIMBER, bony=True)
    k.sword(knight.right_hand, 0.55, 0.08)
    head = knight.head.at((0, 0.02, 0.03), size=1.55)
    face = (
        head.body(TIMBER.but(pattern_size=0.02, pitch=0.7))
        .egg((0, -0.01, 0), (0.085, 0.11, 0.09))
        .limb((0, -0.01, 0.08), (0, -0.025, 0.14), 0.016, 0.005)
    )
    face.cut.box((0, -0.11, 0.07), (0.036, 0.055, 0.07))
    face.paint().box((0, -0.11, 0.05), (0.04, 0.058, 0.09))
    face.both.limb((0.008, 0.008, 0.09), (0.062, 0.03, 0.062), 0.011, 0.008, 0.006)
    face.both.cut.egg((0.037, 0, 0.082), (0.025, 0.013, 0.024), turn=(0, 0, 20))
    face.both.paint().egg((0.037, 0, 0.075), (0.031, 0.018, 0.04), turn=(0, 0, 20))
    for x, fall in ((-0.045, 0.075), (-0.03, 0.04), (0.034, 0.055), (0.05, 0.08)):
        face.paint().limb((x, 0, 0.078), (x, -fall, 0.056), 0.007, 0.004)
    jaw = head.body(TIMBER).box((0, -0.135, 0.05), (0.032, 0.018, 0.035))
    for x in k.spread(-0.024, 0.024, 4):
        jaw.toned(1.5).box((x, -0.11, 0.078), (0.006, 0.009, 0.005), bevel=0.002)
        jaw.toned(1.5).box((x, -0.062, 0.076), (0.006, 0.009, 0.005), bevel=0.002)
    k.helmet(head.at((0, 0.02, 0), (-8, 0, 0)))
    plume = head.body(k.HAIR.but(tone=1.2))
    for _ in range(14):
        plume.curve(
            [(0, 0.17, 0), k.vec((0.07, 0.2, 0)) + s.jitter(0.015), k.vec((0.17, 0.1, 0)) + s.jitter(0.035)],
            (0.006, 0.012, 0.002),
        )
    k.shield(s.at(knight.left.wrist + (0.06, -0.08, 0.05), (0, 10, 14), 0.7))
    return [knight.right.wrist, knight.right.elbow, head.world((0, 0.17, 0)), knight.left.knee, knight.left.wrist]


def build(s: k.Scene) -> None:
    for x in k.spread(-1.4, 1.4, 17):
        s.body(k.CLOTH.but(tone=0.07)).limb((x, 0, -1), (x, 3.5, -1), 0.1)
    s.layer = k.BODY
    ties = puppet(s)
    s.layer = k.part((250, 0), 7)
    grip = s.at((-0.5, 2.04, 0), (0, 0, 108), (0.0041, -0.0041, 0.0041)).at(turn=-10)
    fist(s, grip, palm=False)
    bar = (grip.world((0, -110, 0)), grip.world((0, 320, 0)))
    s.body(TIMBER.but(tone=0.6, rough=0.005)).beam(*bar, 0.09, 0.09)
    s.layer = k.BODY
    for tie, share in zip(ties, (0.02, 0.46, 0.72, 0.86, 0.98), strict=True):
        s.body(k.GLOW).limb(tie, k.mix(*bar, share), 0.0035)
    s.layer = k.ROOM
    for side in (-1, 1):
        half = s.at(size=(side, 1, 1))
        for share in k.spread(0, 1, 10):
            fold = [
                (0.8 + share, 3, 0.1),
                (1.05 + 0.7 * share, 1.8, 0.1),
                (1.25 + 0.25 * share, 1.2, 0.1),
                (1.3 + 0.6 * share, 0, 0.1),
            ]
            half.body(k.CLOTH.but(tone=0.4)).curve(fold, (0.07, 0.05, 0.035, 0.06))
        k.rope(half, [(1.2, 1.2, 0.15), (1.4, 1.18, 0.2), (1.7, 1.35, 0.15)], 0.025)
    for x, y in ((-0.9, 1.4), (0.8, 1.85)):
        hook = s.at((x, y, 0.8)).body(k.STEEL.but(glow=0.7, shadows=False)).limb((0, 0, 0), (0, 2, 0), 0.003)
        hook.curve(
            [(0, 0, 0), (0, -0.1, 0), (0.04, -0.15, 0), (0.085, -0.11, 0), (0.075, -0.05, 0)], (0.01, 0.011, 0.002)
        )
    s.spot((-0.8, 0.4, 2.4), (0, 1.6, 0), 1, 42)
    s.spot((-1.9, 3, 1.5), (-0.6, 2.3, 0), 1.1, 22)
    s.exposure, s.vignette = 1.25, 0.45
    s.camera((0, 1.3, 3.3), (0, 1.8, 0), 1.7)
    s.foe((480, 290), "shatter")
