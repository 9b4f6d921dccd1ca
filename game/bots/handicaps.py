"""`sensible` with one part of a mode taken from it, to measure what that part is worth."""

from msgspec.structs import replace

from game.bots.good import SensibleBot
from game.bots.night.player import Style
from game.model.actions import Action, Cut, Pass, PickDoor, Use
from game.model.state import Decision
from game.model.view import View
from game.rules.engine.chance import Stream


class AnyDoorBot(SensibleBot):
    """Picks doors at random, and still reads the signs to choose who opens them."""

    def __init__(self, seed: str) -> None:
        self._whims = Stream.named(seed, "bot")

    def choose(self, view: View, decision: Decision) -> Action:
        action = super().choose(view, decision)
        return PickDoor(self._whims.below(len(view.doors))) if isinstance(action, PickDoor) else action


class NoTalentBot(SensibleBot):
    """Is not shown the talents at all, or it would take risks counting on a rescue that never comes."""

    def choose(self, view: View, decision: Decision) -> Action:
        offers = tuple(use for use in decision.prompt.offers if not use.talent)
        if decision.prompt.offers and not offers:
            return Pass()
        actions = tuple(action for action in decision.actions if not (isinstance(action, Use) and action.talent))
        return super().choose(
            replace(view, prisoners=tuple(replace(prisoner, talent=None) for prisoner in view.prisoners)),
            replace(decision, prompt=replace(decision.prompt, offers=offers), actions=actions),
        )


class NoOrdersBot(SensibleBot):
    """Takes the proposed orders, and spends no Nerve."""

    style = Style(gives_orders=False)


class StallingBot(SensibleBot):
    """Is in no hurry to end a fight, while there is health or Nerve to be had from it."""

    style = Style(patience=0.9)


class AnyCarvingBot(SensibleBot):
    """Cuts a random offer into a random face."""

    def __init__(self, seed: str) -> None:
        self._whims = Stream.named(seed, "bot")

    def choose(self, view: View, decision: Decision) -> Action:
        cuts = [action for action in decision.actions if isinstance(action, Cut)]
        return cuts[self._whims.below(len(cuts))] if cuts else super().choose(view, decision)
