"""A guttering candle, with a face that howls in the flame."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.items import _still_life as still

FLAME = (
    "0,22 -26,12 -42,-14 -40,-42 -48,-68! -30,-54! -20,-76 4,-90 10,-104! 20,-84 18,-66! 30,-70 38,-84! 42,-56 "
    "44,-22 28,10 0,22"
)


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at(turn=(0, 0, 7))
    fire = leaf.body(still.WHITE.but(glow=0.72)).plate(list(r.drawn(FLAME)), 2)
    fire.paint(1.7).box((0, 0, 0), (60, 120, 9))
    for hole in (
        "-6,-34! -16,-48 -31,-50! -28,-34 -16,-29 -6,-34",
        "6,-35! 16,-51 33,-54! 30,-36 17,-30 6,-35",
        "0,-31! 5,-20! -5,-20!",
        "-24,-18! -14,-12! -10,-5! -6,-12! 0,-5! 5,-12! 10,-5! 14,-13! 26,-20! "
        "18,2! 12,12! 8,4! 2,15! -4,5! -9,13! -17,1!",
    ):
        fire.paint().plate(list(r.drawn(hole)), 9)
    sea.ink(fire, "-14,-56 -8,-72 6,-82; 4,-50 4,-64 11,-76; -36,-26 -32,-8 -22,4; 38,-30 34,-10 24,4", 2.6)
    for x in (-18, 19):
        fire.paint(1.7).egg((x, -38, 0), (2.8, 2.8, 9))
    wax = leaf.body(sea.PALE.but(tone=0.55, flow=k.ALONG)).lathe([(26, 34), (28, 90)]).limb((0, 34, 0), (0, 18, 0), 2.4)
    wax.paint().box((0, 28, 0), (4, 5, 4))
    runs = leaf.body(sea.PALE.but(glow=0.2), 3).ring((0, 34, 0), 25, 4.5)
    for around, long in ((-88, 36), (-52, 20), (-22, 42), (10, 16), (40, 32), (86, 24)):
        runs.curve([k.polar(27 + y / 14, around, 34 + y) for y in (0, long * 0.6, long)], (5, 2.8, 3, 5))
    # The wax that has run has made fingers, and is leaving.
    for side in (-1, 1):
        for line in ("22,84 48,64 70,70 80,90", "22,88 42,78 56,82 62,96", "14,88 32,87 40,98"):
            r.finger(leaf.at((0, -3 - side * 4, 0), size=(side, 1, 1)).body(sea.PALE), line, 6, 20)
