"""A ferret's head, snarling."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    leaf = sea.page(s).at((0, -4, 0), (0, 0, -8), 1.04)
    pale = sea.PALE.but(glow=0.35)
    for side in (-1, 1):
        ear = Form(leaf.at((0, 0, -10), size=(side, 1, 1)), "40,-54 54,-70 76,-68 84,-48 72,-26", 0.4)
        ear.carve(pale).blot("56,-52 62,-61 74,-58 72,-42")
        for line in ("40,20 66,18 86,26", "38,28 62,36 78,52"):
            r.stroke(leaf.at(size=(side, 1, 1)).body(still.WHITE), line, (2.8, 2.4, 0.8), 40)
    cheek = "0,-68 36,-62 66,-38 76,-6! 66,-6! 68,12! 54,14 42,44 24,82 0,92"
    head = Form(leaf, cheek, 0.4, 2, True).ridge("0,10 16,16", 18, 12).carve(pale)
    head.blot("-1,-20! 14,-26 40,-44 62,-30 60,-8 38,-2 16,-6 -1,-10!")
    head.blot("-1,1! 13,1 12,11 -1,20!; -1,28! 16,32 38,22! 30,50 17,74 -1,80!").ink("0,14 0,32; 4,-32 12,-46", 4)
    head.eye("22,-14! 36,-27 50,-29! 42,-14", (37, -21, 3.5, 5), 0, 1.8)
    for side in (-1, 1):
        fangs = leaf.at((0, 0, 50), size=(side, 1, 1)).body(still.WHITE)
        fangs.limb((21, 31, 0), (18, 56, 0), 6, 0.8).limb((9, 75, 0), (9, 59, 0), 4, 0.6).limb(
            (6, 31, 0), (6, 39, 0), 3.4, 1.5
        )
