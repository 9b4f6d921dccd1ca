"""A strait waistcoat, hugging itself, with its straps hanging loose."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form


def buckle(place: k.Place) -> None:
    place.body(r.INK).box((0, 0, 0), (11, 10, 1))
    place.body(k.GLOW.but(glow=0.95)).box((0, 0, 3), (8.5, 8, 1)).paint().box((0, 0, 3), (5, 4.5, 4))


def build(s: k.Scene) -> None:
    leaf, canvas = sea.page(s, 1.3), sea.PALE.but(shine=0)
    coat = Form(leaf, "0,-76 20,-88! 28,-76 60,-64 58,0 46,40 54,84! 0,92", 0.35, 3, True)
    coat.folds("14,-60 16,0 14,86", "50,-56 40,10 46,80", 3, 3, 4).carve(canvas.but(tone=0.75), 80)
    coat.ink("0,-70 0,0 0,92", 3).ink("0,-64 18,-68 28,-78", 3).blot("-1,-90! 18,-88! 12,-77 -1,-73!")
    for y in (-52, -30, 64):
        coat.blot(f"-1,{y - 5}! 48,{y - 7}! 48,{y + 3}! -1,{y + 5}!", 0.08)
        buckle(leaf.at((0, y, 26)))
    for side, z in ((1, 22), (-1, 36)):
        half = leaf.at((0, 0, z), size=(side, 1, 1))
        arm = Form(
            half,
            "48,-66 70,-58 84,-14 80,20 50,32 -10,16 -56,4! -54,-12! -4,-10 50,0! 50,-30"
            if side > 0
            else "48,-66 70,-58 84,-8 80,34 50,48 -10,42 -60,36! -60,20! -4,16 50,14! 50,-30",
            0.7,
            2.6,
        )
        arm.carve(canvas, 40).ink(
            "50,6 62,12 74,26; 52,-4 66,-4 78,2; 52,-24 64,-30 74,-28; 36,14 32,26 38,36; 12,10 8,24 12,34", 3
        )
    for line, end in (("60,28 78,44 74,64 86,82", (88, 86, 46)), ("-70,36 -84,52 -78,72 -88,94", None)):
        leaf.body(canvas).plate(list(r.ribbon(line, 11, 10)), 3, (0, 0, 40 if end else 10))
        if end:
            buckle(leaf.at(end, (0, 0, -30)))
