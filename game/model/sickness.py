"""A sickness: a count on each prisoner, and the stage that each count puts them in."""

from typing import Annotated

from msgspec import Meta

from game.model.steps import MOST_STACKED, Ban, Mark, MarkName, Spoils, Twist
from game.model.written import Prose, Written


class SickStage(Written, frozen=True):
    """It holds from the count that it begins `at`, until the next stage does."""

    at: Annotated[int, Meta(ge=1, le=MOST_STACKED)]
    name: MarkName
    text: Prose = ""
    spoils: Spoils = 0
    bans: tuple[Ban, ...] = ()
    twists: tuple[Twist, ...] = ()


class Sickness(Written, frozen=True):
    """Its own `twists` are borne at every stage, and are how it grows and eases."""

    stages: Annotated[tuple[SickStage, ...], Meta(min_length=1, max_length=MOST_STACKED)]
    twists: tuple[Twist, ...] = ()
    # In the Long Night, where nobody rests in a fight.
    eased_by_a_camp: Annotated[int, Meta(ge=0, le=MOST_STACKED)] = 0

    def mark_at(self, count: int) -> Mark:
        """A stage is borne as a mark, so that all that reads marks knows what it does."""
        stage = next((each for each in reversed(self.stages) if each.at <= count), self.stages[0])
        twists = self.twists + stage.twists
        return Mark(stage.name, lasts="run", bans=stage.bans, twists=twists, text=stage.text, spoils=stage.spoils)
