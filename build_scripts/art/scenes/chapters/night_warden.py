"""The dead Warden holds up his lantern and counts the prisoners with a finger of bone."""

from build_scripts.art import kit as k
from build_scripts.art.kit.clothes import clothe


def keys(hook: k.Place) -> None:
    iron = k.STEEL.but(tone=0.5, glow=0.06, rough=0.001, rough_size=0.01)
    hook.body(iron).ring((0, -0.075, 0), 0.085, 0.007, turn=(90, 0, 0))
    for i, swing in enumerate(k.spread(-48, 48, 5)):
        key = hook.at((0, -0.075, 0), (0, 0, swing)).at((0, -0.095, 0.005 * i), (0, 0, -swing * 0.88))
        long = hook.scene.random.uniform(0.12, 0.24)
        metal = key.body(iron).ring((0, -0.008, 0), 0.021, 0.0055, turn=(90, 0, 0))
        metal.limb((0, -0.03, 0), (0, -long, 0), 0.006).egg((0, -0.045, 0), (0.011, 0.006, 0.011))
        for y in (0.012, 0.036):
            metal.box((0.016, y - long, 0), (0.016, 0.007, 0.004), bevel=0.002)


def tally(wall: k.Place) -> None:
    chalk, jitter = wall.body(k.PAPER.but(glow=0.12)), wall.scene.jitter
    for row in range(5):
        for group in range(2):
            corner = k.vec((0.3 * group + 0.07 * (row % 2), 0.21 * row, 0))
            for x in k.spread(0, 0.15, 4):
                chalk.limb(corner + (x, 0, 0), corner + (x, 0.14, 0) + jitter(0.03) * (1, 1, 0), 0.001, 0.004)
            chalk.limb(corner + (-0.03, 0.02, 0), corner + (0.19, 0.11, 0), 0.004, 0.001)


def face(head: k.Place) -> None:
    s, bone = head.scene, k.skull(head, 0.2)
    for _ in range(70):
        bone.paint(s.random.uniform(0.25, 0.8)).egg(s.jitter(0.6) * (1, 1.3, 0) + (0, -0.2, 0.65), (0.03, 0.07, 0.3))
    bone.both.paint().plate([(0.33, -0.15), (0.42, -0.3), (0.36, -0.5), (0.38, -0.3), (0.29, -0.15)], 0.8, (0, 0, 0.6))
    for x in k.spread(0.06, 0.27, 3):
        bone.both.paint(0.3).limb((x, -0.47, 0.76 - x / 2), (x, -0.6, 0.76 - x / 2), 0.02, 0.035)
    hat = head.at((0, 0.012, 0), (-1, 0, 7))
    k.helmet(hat, "kettle")
    hat.at(size=(0.92, 1, 1.1)).body(k.STEEL).ring((0, 0.012, 0), 0.18, 0.005).curve(
        [(0, 0.05, 0.104), (0, 0.09, 0.093), (0, 0.138, 0.056), (0, 0.17, 0)], 0.008
    )
    hair = head.body(k.HAIR.but(tone=0.75))
    for around in k.spread(80, 280, 70):
        root, fall = k.polar(0.075, around, 0.03), s.random.uniform(0.1, 0.24)
        tip = root * (1.5, 1, 1) + (0.04, -fall, 0) + s.jitter(0.025)
        hair.curve([root, root * 1.1 - (0, 0.07, 0) + s.jitter(0.012), tip], (0.003, 0.0007), steps=3)


def build(s: k.Scene) -> None:
    k.floor(s)
    stage = s.at(size=(-1, 1, 1))
    gate = stage.at((0.02, 0, -1.3))
    k.wall(gate, arches=[(0, 1.7, 2.55)], pointed=True, thick=0.25)
    bars = gate.at((0, 0, -0.15)).body(k.VOID)
    for x in k.spread(-0.9, 0.9, 11):
        bars.limb((x, 0, 0), (x, 3, 0), 0.014).box((0, 1.7 + x * 2.2, 0), (1.1, 0.016, 0.016))
    tally(gate.at((1.5, 1.55, 0.06), size=(-0.8, 0.8, 0.8)))

    pose = k.STAND.but(
        lean=(20, 4, 5),
        look=(5, -12, -10),
        right=(-0.27, 1.6, 0.66),
        right_aim=(1, 0.1, 0.2),
        left=(0.34, 1.46, 0.55),
        elbows=(0.3, -1, 0),
    )
    s.layer = k.BODY
    warden, cloth = k.Figure(stage, pose, 1.15), k.CLOTH.but(tone=0.17)
    clothe(warden, "shroud", cloth)
    k.cloak(warden, cloth, wind=(0.6, 0.3, -0.2), ragged=True)
    k.cowl(warden, cloth.but(tone=0.26))
    for around in k.spread(40, 320, 44):
        out, fall = k.polar(1, around), s.random.uniform(0.08, 0.3)
        path = [out * 0.09 + (0, 0.25, 0), out * (0.27, 0, 0.17) + (0, 0.17, 0), out * (0.36, 0, 0.22) - (0, fall, 0)]
        warden.chest.body(cloth).curve(path, (0.02, 0.034, 0.026, 0.002))
    s.layer = k.part((470, 380), -8)
    face(warden.head.at((0, -0.01, 0.05), size=1.36))
    s.layer = k.BODY
    for arm in warden.sides:
        for shift in (-0.011, 0.011):
            k.bone(stage, arm.elbow, arm.wrist + (shift, 0, 0), 0.009)
        for share in k.spread(0, 0.8, 9):
            top = k.mix(arm.elbow, arm.wrist, share) + s.jitter(0.03) + (0, -0.06, 0.03)
            tatter = [top + (0.008 * i * i, -0.11 * i, 0) + s.jitter(0.015) for i in range(4)]
            stage.body(cloth).curve(tatter, (0.025, 0.018, 0.002))
    s.layer = k.part((740, 200), 12)
    k.hand(warden.right.hand, "grip", k.BONE, bony=True)
    wrist = warden.left.wrist
    s.layer = k.BODY
    pointing = stage.aim(wrist, wrist + (-0.12, 0.8, 0.4), (-0.7, -0.3, 0.4)).at(size=(-1.4, 1.4, 1.4))
    k.hand(pointing, "point", k.BONE, bony=True, talons=0.012)
    s.layer = k.part((740, 200), 12)
    k.lantern(s.at(warden.right_hand.world(), size=0.85), 0.9)
    grille = s.at(warden.right_hand.world(), 20, 0.85).body(k.IRON.but(tone=0.05, shine=0, shadows=False))
    for around in k.spread(0, 330, 12):
        for twist in (-30, 30):
            grille.curve([k.polar(0.073, around + twist * i, -0.17 - 0.05 * i) for i in range(5)], 0.0022, steps=2)
    s.layer = k.BODY
    keys(stage.at(wrist + (0.0, 0.025, 0.06), size=0.72))
    k.chain(stage, [warden.on_chest((-0.2, 0.17, 0.1)), wrist + (-0.055, -0.04, 0.06)], 0.04, 0.14)

    stage.spot((-0.6, 1.25, 0.7), (0.1, 1.6, 0.3), 0.7, 24)
    stage.spot((1.4, 2.3, -0.3), (0, 1.55, 0.1), 1.5, 25)
    stage.spot((0.6, 1.5, 0.1), (1.2, 1.9, -1.2), 0.3, 40)
    stage.spot((0.7, 1.9, 1.4), (0.34, 1.4, 0.5), 0.4, 14)
    stage.spot((0, 2.0, -0.3), (-0.2, 2.7, -1.3), 0.3, 50)
    stage.halo((-0.5, 1.45, -0.1), 0.3, 0.45)
    stage.halo((0.1, 2.1, -4.4), 1.9, 1.0)
    s.exposure, s.vignette, s.fill = 1.0, 0.65, 0.025
    s.camera((0.12, 1.36, 1.8), (-0.04, 1.53, 0.25), 1.8, 5)
    s.foe((470, 250), "dust")
