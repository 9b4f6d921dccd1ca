"""The luck report: how the dice fell, against how they were expected to."""

from typing import Final

from game.model.journey import Journey, Luck
from game.words.names import percent

_VERDICTS: Final = ((0.07, "Cursed"), (0.3, "Unlucky"), (0.7, "Fairly dealt"), (0.93, "Lucky"), (2, "Charmed"))


def key(journey: Journey) -> str:
    good = "A good roll hits, blocks or counts in a trial."
    return good if journey.whole else f"{good} Rolls are counted from where this run was continued."


def verdict(luck: Luck) -> str:
    if not any(luck.good.rolls):
        return "Never rolled"
    fortune = luck.good.fortune
    return next(word for below, word in _VERDICTS if fortune < below)


def figures(luck: Luck) -> str:
    good, doubles = luck.good, luck.doubles
    return (
        f"Good rolls {good.came_up} of {sum(good.rolls)} ({good.expected:.1f} expected) · "
        f"Doubles {doubles.came_up} ({doubles.expected:.1f})"
    )


def odds(luck: Luck) -> str:
    chances, total = luck.good.chances, luck.good.came_up
    worse, better = percent(sum(chances[:total])), percent(sum(chances[total + 1 :]))
    return f"Another go: {better} to do better, {worse} to do worse" if any(luck.good.rolls) else ""
