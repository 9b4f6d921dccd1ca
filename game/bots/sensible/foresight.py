"""Has the engine play an action to the end of the card, averaging over the dice and making the best of each choice."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.bots.sensible.battle import fought, habit
from game.bots.sensible.outlook import Outlook, blend, promise
from game.bots.sensible.worth import Ledger, saves, spare_talent
from game.model.actions import Action, GiveUp, Rest, SendIn, Use
from game.model.state import BETWEEN_CHAPTERS, Decision, Phase, Prompt, Task
from game.model.view import Combat, View
from game.rules.analysis.branches import branches
from game.rules.analysis.sandbox import Budget, Position, Sandbox
from game.rules.engine import hands
from game.rules.engine.table import Table
from game.rules.flow import items
from game.rules.flow.legal import answers

# The engine's steps for one decision, and what summing up a fight counts as.
_STEPS: Final = 12_000
_A_FIGHT: Final = 10
# How many ways an action is followed. If the steps run out, all are weighed again with fewer.
_BREADTHS: Final = (400, 24, 1)
# The most dice that a foe may have for the bot to look for a way to end it at a stroke.
_AT_A_STROKE: Final = 3


class Prospect(NamedTuple):
    action: Action
    outlook: Outlook
    # Every roll was followed every way, and there was no fight to estimate.
    exact: bool
    # What the outlook counts on to end a fight at a stroke.
    trump: Use | None


class Foresight:
    """For one decision."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.start, self.ledger = Position.at(view, decision), Ledger(view)
        self._budget = Budget(0)
        self._trump: Use | None = None
        self._in_hand = self._finishers(self.start, Budget(_STEPS)) if decision.kind == "round" else []
        self._weighed: dict[object, Outlook] = {}
        # The engine plays on from a broken phase with whole numbers. This is the health that they leave out.
        self._fractions: tuple[float, ...] = (0,) * len(view.prisoners)
        self._phase = view.fight.phase if view.fight else 1
        self._spoils: dict[object, float] = {}
        # Where a life or a trial hangs on the roll, two items may do what neither can alone.
        crucial = decision.kind == "after_roll" and (decision.prompt.urgency == "vital" or view.trial)
        self._open_roll = view.rolls if crucial else None
        # Short of the boss, a blow that kills nobody is judged by itself.
        self._blow_alone = bool(view.harm and decision.prompt.offers) and not (view.at_boss or _doomed(view))

    def rank(self, actions: Sequence[Action]) -> list[Prospect]:
        """The best first. Equals keep their order."""
        for breadth in _BREADTHS:
            prospects, self._weighed = [], {}
            for action in actions:
                outlook = self.weigh(action, _STEPS // len(actions), breadth)
                prospects.append(Prospect(action, outlook, self._budget.exact, self._trump))
                if self._budget.left <= 0 and breadth > _BREADTHS[-1]:
                    break
            else:
                break
        return sorted(prospects, key=lambda prospect: -promise(prospect.outlook))

    def weigh(self, action: Action | None, steps: int = _STEPS // 12, breadth: int = _BREADTHS[0]) -> Outlook:
        """None stands for doing nothing yet."""
        self._budget, self._trump = Budget(steps), None
        return self._after(self.start, action, breadth)

    def standing(self, view: View) -> Outlook:
        health = tuple([prisoner.health for prisoner in view.prisoners])
        return Outlook(view, health, float(view.outcome != "died"), self.ledger.holdings(view).goods)

    def _after(self, at: Position, action: Action | None, breadth: float) -> Outlook:
        ways = list(branches(at, action, self._budget, breadth, self._window))
        ends = [(chance, self._at(after, breadth * chance)) for chance, after in ways]
        return ends[0][1] if len(ends) == 1 else blend(ends)

    def _window(self, table: Table, task: Task) -> None:
        if _doomed(table.view):
            table.ask("before_harm", task)
        elif table.view.rolls == self._open_roll and not table.view.harm:
            table.ask("after_roll", task)

    def _at(self, at: Position, breadth: float) -> Outlook:
        view, prompt = at.view, at.prompt
        if view.outcome or (prompt and prompt.kind in BETWEEN_CHAPTERS) or self._budget.ends_at(at):
            return self.standing(view)
        if self._blow_alone and not view.harm:
            return self.standing(view)
        if prompt is None:
            return self._fight(at, view.fight, breadth) if view.fight else self.standing(view)
        if (
            prompt.kind == "round"
            and (fight := view.fight)
            and self.start.view.fight
            and (fight.rules is self.start.view.fight.rules or fight.phase > self._phase)
        ):
            # Many throws come to the same thing, but for the order of the foe's dice.
            foe = replace(fight, dice=(), fighters=(), spared=()), *sorted(fight.standing)
            return self._once((*foe, self._fractions), at, prompt, breadth)
        if prompt.kind == "try":
            # So do tries that score the same in another order.
            return self._once((view.trial, at.agenda), at, prompt, breadth)
        return self._choice(at, prompt, breadth)

    def _once(self, place: tuple[object, ...], at: Position, prompt: Prompt, breadth: float) -> Outlook:
        key = *place, at.view.prisoners, at.view.middle, at.view.spent
        if (found := self._weighed.get(key)) is None:
            found = self._weighed[key] = self._choice(at, prompt, breadth)
        return found

    def _choice(self, at: Position, prompt: Prompt, breadth: float) -> Outlook:
        ways = self._worth_trying(at, prompt)[: None if breadth >= 1 else 1]
        ends = [self._after(at, ways[0], breadth / len(ways))]
        # A second item is tried on a fight's roll only if the first leaves it deadly.
        if not (prompt.kind == "after_roll" and at.view.fight and ends[0].alive):
            ends += [self._after(at, way, breadth / len(ways)) for way in ways[1:]]
        end = ends[0] if len(ends) == 1 else max(ends, key=promise)
        for use in self._finishers(at, self._budget) if prompt.kind == "round" and not self.start.view.fight else ():
            end = self._better(end, self._after(at, use, breadth / 4), use)
        return end

    def _worth_trying(self, at: Position, prompt: Prompt) -> Sequence[Action]:
        view, ways = at.view, answers(at.view, prompt)
        match prompt.kind:
            case "before_harm":
                return [use for use in items.uses(view, prompt.kind) if saves(view, use, _doomed(view))][:4] or ways
            case "after_roll" if at.depth == 1:
                uses = items.uses(view, prompt.kind)
                return [*ways, *[use for use in uses if items.nature(items.item_of(view, use)).bears_on_roll]]
            case "item":
                payments = [way for way in ways if isinstance(way, GiveUp)]
                return [
                    min(payments, key=lambda pay: self.ledger.worth(pay.seat, hands.find(view, pay.seat, pay.item)))
                ]
            case "round" if view.fight:
                # The healthiest meets a foe alone, and the weakest rests if that is the party's habit.
                named = {way: view.prisoners[way.seat].health for way in ways if isinstance(way, Rest | SendIn)}
                pick = max if view.fight.rules.single else min
                return [pick(named, key=named.__getitem__) if named and habit(view) else ways[0]]
        return ways

    @staticmethod
    def _finishers(at: Position, budget: Budget) -> list[Use]:
        """The items and talents that would end this fight, or this phase of it, at a stroke."""
        if not at.view.fight or len(at.view.fight.standing) > _AT_A_STROKE:
            return []
        uses = [use for use in items.uses(at.view, "round") if items.nature(items.item_of(at.view, use)).touches_foe]
        ends = ((use, Sandbox(at, budget).play(use).view.fight) for use in uses)
        return [use for use, after in ends if not after or after.phase > at.view.fight.phase]

    def _better(self, without: Outlook, using: Outlook, use: Use) -> Outlook:
        if promise(using) <= promise(without):
            return without
        self._trump = use
        return using

    def _fight(self, at: Position, fight: Combat, breadth: float) -> Outlook:
        """From a throw of the dice."""
        view, self._budget.exact = at.view, False
        self._budget.left -= _A_FIGHT
        held = self.ledger.holdings(view)
        health = tuple([prisoner.health + part for prisoner, part in zip(view.prisoners, self._fractions, strict=True)])
        now = Outlook(view, health, goods=held.goods)
        benched = habit(view) if at.depth == 1 else len(view.prisoners) - len(fight.fighters)
        finish, end = fought(now, held, benched, unseen=not self.start.view.fight, far_off=fight.phase > self._phase)
        end = blend([(finish, now), (1 - finish, end)]) if finish else end
        if not self.start.view.fight and fight.phase == 1:
            end = replace(end, goods=end.goods + spare_talent(view))
        end = self._won(at, fight, end, now, breadth)
        # What could end the fight now can as well wait for the throw, which may make it needless.
        for use in self._in_hand if at.depth == 1 else ():
            if use in items.uses(view, "round"):
                spent = self._after(self.start._replace(view=view, depth=1), use, breadth / 4)
                end = self._better(
                    end, blend([(finish, self._won(at, fight, now, now, breadth)), (1 - finish, spent)]), use
                )
        return end

    def _won(self, at: Position, fight: Combat, end: Outlook, before: Outlook, breadth: float) -> Outlook:
        """Plays on from the foe's fall, at the health that the fight should leave, and adds what comes of it."""
        if fight.rules.phases:
            return self._next_phase(at, end, before, breadth)
        party = at.view.prisoners
        # Loot is nothing at the boss, and is the same whoever rests.
        alike = at.view.at_boss or (at.depth == 1 and not self._in_hand)
        if alike and not fight.rules.won and all(isinstance(task.step, Phase) for task in at.agenda):
            return end
        if (key := (fight.rules, at.agenda[1], *[prisoner.marks for prisoner in party])) in self._spoils:
            return replace(end, goods=end.goods + self._spoils[key])
        whole = _whole(end)
        after = self._beyond(at, whole, (0,) * len(party), breadth)
        gain = after.goods - before.goods
        if after.health == whole and after.alive == 1:
            self._spoils[key] = gain
        health = tuple([new + left - start for new, left, start in zip(after.health, end.health, whole, strict=True)])
        return Outlook(end.view, health, end.alive * after.alive, end.goods + gain, end.worry + after.worry)

    def _next_phase(self, at: Position, end: Outlook, before: Outlook, breadth: float) -> Outlook:
        """The phases to come are fought with the health that this one should leave, and with all that is unspent."""
        whole = _whole(end)
        fractions = tuple([left - start for left, start in zip(end.health, whole, strict=True)])
        after = self._beyond(at, whole, fractions, breadth)
        goods = end.goods + after.goods - before.goods
        return Outlook(end.view, after.health, end.alive * after.alive, goods, end.worry + after.worry)

    def _beyond(self, at: Position, health: tuple[int, ...], fractions: tuple[float, ...], breadth: float) -> Outlook:
        """What follows the breaking of the foe's last die."""
        party = tuple([replace(p, health=h) for p, h in zip(at.view.prisoners, health, strict=True)])
        earlier, self._fractions = self._fractions, fractions
        after = self._after(
            Sandbox(at._replace(view=replace(at.view, prisoners=party)), self._budget).win(), None, breadth
        )
        self._fractions = earlier
        return after


def _whole(end: Outlook) -> tuple[int, ...]:
    return tuple([max(1, round(points)) for points in end.health])


def _doomed(view: View) -> list[int]:
    losses = view.harm.losses if view.harm else ()
    return [seat for seat, loss in enumerate(losses) if loss >= view.prisoners[seat].health]
