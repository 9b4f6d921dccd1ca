"""The crowned head of a statue comes down the stair in a cloud of its own dust, smiling."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

MARBLE = k.STONE.but(tone=0.95, rough=0.0005, rough_size=0.012, pattern_size=0.012, pitch=0.8)
FLEUR = (
    "0,0! 9,0! 4,10! 11,16 15,12! 18,20 12,26 4,20! 8,32 0,48! -8,32 -4,20! -12,26 -18,20 -15,12! -11,16 -4,10! -9,0"
)


def king(s: k.Scene, head: k.Place) -> None:
    face = k.Face(age=0.75, fat=0.1, nose=1.1, smile=1.8, frown=-0.3, eyes=0.7, hair="none", hair_tone=0.6)
    flesh = k.head(head, face, MARBLE.but(rough=0.006))
    flesh.both.paint(0.9).egg((0.3, 0.008, 0.74), (0.13, 0.036, 0.2))
    flesh.cut.box((0.05, -0.36, 1.13), (0.2, 0.2, 0.1), turn=(20, 25, 10))
    for path in ("22,-80 34,-40 24,-10 42,24 36,70", "-60,-30 -40,10 -48,44", "34,-40 6,-30 -8,-52"):
        line = [(point + s.jitter(3))[:2] * (0.01, -0.01) for point in r.trace(path)]
        flesh.paint().plate([*line, *(point + (s.random.uniform(0.01, 0.04), 0) for point in line[-2:0:-1])], 2.4)
    for _ in range(60):
        flesh.paint(0.25).egg(s.jitter(0.65) * (1, 1, 0) + (0, 0, 0.6), (*(abs(s.jitter(0.014)[:2]) + 0.004), 0.5))
    carved = MARBLE.but(tone=0.7, flow=k.ALONG)

    def lock(root: k.Vector, fall: k.Point) -> None:
        sway, body = s.random.uniform(0.003, 0.006), head.body(carved)
        path = [root + k.vec(fall) * i / 4 + (sway * (-1) ** i * 0.5, 0, 0) + s.jitter(0.002) for i in range(5)]
        for shift in (-0.004, 0, 0.004):
            strand = [at + (shift * (1 - i / 5), 0, -abs(shift) / 3) for i, at in enumerate(path)]
            body.curve(strand, (0.002, 0.0034, 0.003, 0.001), steps=2)

    head.body(carved.but(tone=0.3)).egg((0, -0.11, 0.03), (0.052, 0.055, 0.046))
    for row in range(3):
        for around in k.spread(-95, 95, 17):
            out = k.polar(1, around + row * 5)
            root = out * (0.064 - 0.008 * row, 0, 0.066) + (0, -0.03 - 0.055 * max(out[2], 0) - 0.02 * row, 0.022)
            lock(root, (-out[0] * 0.012, -s.random.uniform(0.045, 0.07), 0.004))
    for around in (*k.spread(66, 170, 20), *k.spread(-150, -72, 14)):
        for y in (0.06, 0.015):
            lock(k.polar(0.078, around, y), k.polar(0.002, around, -s.random.uniform(0.06, 0.09)))
    for i in range(5):
        whisker = [
            (0.003, -0.047 - i * 0.002, 0.092),
            (0.022, -0.051 - i * 0.002, 0.089),
            (0.046, -0.042 - i * 0.004, 0.076),
        ]
        head.body(carved).both.curve(whisker, (0.002, 0.003, 0.001))
    crown = head.at((0, 0.058, -0.004), size=(0.88, 1, 1.04))
    band = crown.body(carved.but(rough=0.001)).lathe([(0.094, 0), (0.099, 0.028)], wall=0.008)
    band.ring((0, 0, 0), 0.098, 0.004).ring((0, 0.028, 0), 0.102, 0.003)
    for around in k.spread(0, 360, 41)[:-1]:
        band.paint(0.1).box(k.polar(0.1, around, 0.014), (0.004, 0.004, 0.012), turn=(0, around, 45), bevel=0)
    for i, around in enumerate(k.spread(0, 360, 11)[:-1]):
        leaf = crown.at(k.polar(0.099, around, 0.026), (14, around, 0), 0.0014).body(
            k.STONE.but(tone=0.7, pattern_size=9)
        )
        leaf.plate(r.outline(s, FLEUR, 0.6), 8, edge=4)
        if i in (1, 8):
            leaf.cut.box((0, 44, 0), (30, 26, 20), turn=(0, 0, 25))


def build(s: k.Scene) -> None:
    s.camera((0, 1, 12), (0, 1, 0), 2.0)
    leaf = r.page(s, 12)
    flight = r.stand(leaf, (190, 700, 60), 130, (14, -32, 0))
    k.stairs(flight, 40, 7)
    k.wall(flight.at((-3.5, 0, -5), 90), 16, 14).paint(0.4).egg((0, 7, 0), 20)
    s.layer = k.BODY
    king(s, r.stand(r.page(s, 9), (500, 268, 0), 1380, (2, -16, 27)))
    near = r.page(s, 8)
    s.layer = k.part((500, 268), 8)
    for _ in range(90):
        out = k.vec((s.random.gauss(110, 130), -abs(s.random.gauss(0, 80)), 0))
        size = 2 + 16 * s.random.random() ** 5
        shard = near.at(out + (600, 480 - out[0] * 0.4, 0), tuple(s.jitter(70)), size)
        corners = [k.polar(s.random.uniform(0.5, 1.5), around)[::2] for around in k.spread(0, 290, 5)]
        shard.body(k.STONE.but(rough=0.1, rough_size=0.7, pattern_size=0.6)).plate(corners, 0.9, edge=0.5)
    s.layer = k.ROOM
    dive = k.RUN.but(left=(0.2, 1.5, 0.7), right=(-0.3, 1.1, -0.25), left_foot=(0.1, 0.1, 0.4), left_hand="open")
    first = len(s.bodies)
    runner = k.person(
        r.stand(near, (190, 480, 0), 88, (0, -85, 0)), dive, k.Face(hair="wild"), "tunic", r.INK, 1.2, r.INK
    )
    k.cloak(runner, r.INK, 0.8, (0, 0.25, -0.7), True)
    for body in s.bodies[first:]:
        body.material = r.INK
    r.page(s, 10).halo((185, 400, 0), 140, 1.15)
    for x, y, size in ((690, 440, 70), (770, 370, 60), (740, 280, 45), (620, 500, 50)):
        r.page(s, 10.5).halo((x, y, 0), size, 0.55)
    r.page(s, 9).spot((20, 60, 520), (500, 280, 60), 1, 24)
    flight.spot((0, 11, -8), (0, 2.6, -4), 2.4, 42)
    flight.halo((0, 6.5, -10), 3, 0.9)
    s.clouds = 0.8
    s.fill, s.vignette, s.exposure = 0.03, 0.5, 1.1
    s.foe((490, 270), "shatter")
