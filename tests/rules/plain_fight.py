"""A plain fight worked out from the rule book's dice. It imports nothing of the game, so as to be a check on it."""

from collections import Counter
from functools import cache
from itertools import product
from statistics import fmean

DICE = {
    "abbot": "W W WW M MM C",
    "cook": "M M MM C CC W",
    "miller": "C C CC M MM W",
    "smith": "M M MM W WW C",
    "tailor": "C C CC W WW M",
    "tanner": "W W WW C CC M",
}
CHAPTER_DIE = "M M C C W W"


def symbols(letters):
    return tuple(letters.count(trait) for trait in "MCW")


def means(party, printed):
    """The mean rounds, and the mean health lost per prisoner to an attack of 1."""
    # How many ways the party can roll these symbols with so many singles, which do not block.
    rolls = Counter(
        (symbols("".join(faces)), sum(len(face) == 1 for face in faces))
        for faces in product(*(DICE[name].split() for name in party))
    )

    @cache
    def to_come(foe):
        rounds = loss = headway = 0
        for (hits, singles), ways in rolls.items():
            left = tuple(max(0, dice - hit) for dice, hit in zip(foe, hits, strict=True))
            later_rounds, later_loss = to_come(left) if any(left) and left != foe else (0, 0)
            rounds += ways * (1 + later_rounds)
            loss += ways * (singles / len(party) + later_loss) if any(left) else 0
            headway += ways * (left != foe)
        # A roll that breaks nothing starts over. Solving for that leaves only the others in the divisor.
        return rounds / headway, loss / headway

    foes = [symbols(printed + "".join(rolled)) for rolled in product(CHAPTER_DIE.split(), repeat=len(party))]
    return tuple(map(fmean, zip(*map(to_come, foes), strict=True)))
