"""Has the engine play an action to the end of the card, averaging over the dice and making the best of each choice."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.bots.sensible.battle import fought
from game.bots.sensible.outlook import Outlook, blend, promise
from game.bots.sensible.worth import Ledger, saves, spare_talent
from game.model.actions import Action, GiveUp, Pass, Rest, SendIn, Use
from game.model.state import BETWEEN_CHAPTERS, Decision, Task
from game.model.steps import Fight
from game.model.view import View
from game.rules.branches import branches
from game.rules.engine import hands
from game.rules.engine.select import banned
from game.rules.engine.table import Table
from game.rules.flow import items
from game.rules.flow.legal import answers
from game.rules.sandbox import Budget, Position, Sandbox

# The engine's steps for one decision, and what summing up a fight counts as.
_STEPS: Final = 12_000
_A_FIGHT: Final = 10
# How many ways an action is followed. If the steps run out, all are weighed again with fewer.
_BREADTHS: Final = (400, 24, 1)


class Prospect(NamedTuple):
    action: Action
    outlook: Outlook
    # Every roll was followed every way, and there was no fight to estimate.
    exact: bool = True
    # What the outlook counts on to end a fight at a stroke.
    trump: Use | None = None


class Foresight:
    """For one decision."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.start = Position.at(view, decision)
        self.ledger = Ledger()
        self._budget, self._exact = Budget(0), True
        self._trump: Use | None = None
        self._at_a_stroke: list[Use] | None = None
        # For each foe, how many prisoners it is best to rest in each round.
        self._habits: dict[Fight, int] = {}
        self._rounds: dict[object, Outlook] = {}
        self._spoils: dict[object, float] = {}
        # Two items may do what neither can alone.
        self._combine = decision.kind == "after_roll" and (decision.prompt.urgency == "vital" or view.trial is not None)

    def rank(self, actions: Sequence[Action]) -> list[Prospect]:
        """The best first. Equals keep their order."""
        for breadth in _BREADTHS:
            prospects = []
            for action in actions:
                outlook = self.weigh(action, _STEPS // len(actions), breadth)
                exact = self._exact and not self._budget.sampled and self._budget.left > 0
                prospects.append(Prospect(action, outlook, exact, self._trump))
                if self._budget.left <= 0 and breadth > _BREADTHS[-1]:
                    self._rounds.clear()
                    break
            else:
                break
        return sorted(prospects, key=lambda prospect: -promise(prospect.outlook))

    def weigh(self, action: Action | None, steps: int = _STEPS // 12, breadth: int = _BREADTHS[0]) -> Outlook:
        """None stands for doing nothing yet."""
        self._budget, self._exact, self._trump = Budget(steps), True, None
        return self._after(self.start, action, breadth)

    def _after(self, at: Position, action: Action | None, breadth: float) -> Outlook:
        ways = list(branches(at, action, self._budget, breadth, self._window))
        ends = [(chance, self._at(after, breadth * chance, came_from=at)) for chance, after in ways]
        return ends[0][1] if len(ends) == 1 else blend(ends)

    def _window(self, table: Table, task: Task) -> None:
        if table.view.harm and _doomed(table.view):
            table.ask("before_harm", task)
        elif self._combine and task is self.start.prompt.task and table.view.rolls == self.start.view.rolls:  # type: ignore[union-attr]
            table.ask("after_roll", task)

    def _at(self, at: Position, breadth: float, came_from: Position | None = None) -> Outlook:
        view, prompt = at.view, at.prompt
        if view.outcome or (prompt.kind in BETWEEN_CHAPTERS if prompt else not view.fight):
            return self.standing(view)
        if self._budget.ends_at(at):
            self._exact = False
            return self.standing(view)
        if prompt is None:
            return self._fight(at, breadth, chosen=came_from is self.start)
        if prompt.kind == "round" and view.fight:
            self._exact = False
            # Many throws come to the same thing, but for the order of the foe's dice and the discards.
            fight = replace(view.fight, dice=(), fighters=()), *sorted(view.fight.standing)
            key = fight, view.prisoners, view.middle, view.spent, len(at.agenda), at.agenda[1]
            return self._rounds.get(key) or self._rounds.setdefault(key, self._round(at, breadth))
        ways = self._worth_trying(at)[: None if breadth >= 1 else 1]
        ends = [self._after(at, way, breadth / len(ways)) for way in ways]
        return ends[0] if len(ends) == 1 else max(ends, key=promise)

    def standing(self, view: View) -> Outlook:
        health = tuple([prisoner.health for prisoner in view.prisoners])
        return Outlook(view, health, float(view.outcome != "died"), self.ledger.holdings(view).goods)

    def _worth_trying(self, at: Position) -> Sequence[Action]:
        view, prompt = at.view, at.prompt
        assert prompt is not None
        ways = answers(view, prompt)
        match prompt.kind:
            case "before_harm":
                doomed = _doomed(view)
                return [use for use in items.uses(view, prompt.kind) if saves(view, use, doomed)][:4] or ways
            case "after_roll":
                uses = items.uses(view, prompt.kind)
                return [Pass(), *[use for use in uses if items.nature(items.item_of(view, use)).bears_on_roll]]
            case "item":
                payments = [way for way in ways if isinstance(way, GiveUp)]
                return [min(payments, key=lambda p: self.ledger.worth(view, p.seat, hands.find(view, p.seat, p.item)))]
        return ways

    def _round(self, at: Position, breadth: float) -> Outlook:
        """Only two ways are tried, resting the weakest or nobody, and what proves better is kept for this foe."""
        view, fight = at.view, at.view.fight
        assert fight is not None
        assert at.prompt is not None
        ways = answers(view, at.prompt)
        ways = sorted(ways, key=lambda way: view.prisoners[way.seat].health if isinstance(way, Rest | SendIn) else 0)
        ways = ways[-1:] if fight.rules.single else ways[:2]
        if len(ways) > 1 and fight.rules in self._habits:
            ways = [ways[self._habits[fight.rules]]]
        ends = [self._after(at, way, breadth / len(ways)) for way in ways]
        if len(ends) > 1:
            self._habits[fight.rules] = int(promise(ends[1]) > promise(ends[0]))
        end = max(ends, key=promise) if len(ends) > 1 else ends[0]
        for use in () if self.start.view.fight else self._finishers(at):
            if promise(other := self._after(at, use, breadth / 4)) > promise(end):
                end, self._trump = other, use
        return end

    def _finishers(self, at: Position) -> list[Use]:
        """The items and talents that would end this fight at a stroke."""
        uses = [u for u in items.uses(at.view, "round") if items.nature(items.item_of(at.view, u)).touches_foe]
        return [use for use in uses if not Sandbox(at, self._budget).play(use).view.fight]

    def _fight(self, at: Position, breadth: float, *, chosen: bool) -> Outlook:
        """From a throw of the dice. Unless it is the one being `chosen`, later rounds are taken to be like it."""
        view, fight = at.view, at.view.fight
        assert fight is not None
        self._budget.left -= _A_FIGHT
        self._exact, held = False, self.ledger.holdings(view)
        now = Outlook(view, tuple([prisoner.health for prisoner in view.prisoners]), goods=held.goods)
        if not chosen or fight.rules.single or not _may_rest(view):
            finish, end = fought(now, held, len(view.prisoners) - len(fight.fighters))
        elif fight.rules in self._habits:
            finish, end = fought(now, held, self._habits[fight.rules])
        else:
            ends = [fought(now, held, benched) for benched in (0, 1)]
            finish, end = ends[self._habits.setdefault(fight.rules, int(promise(ends[1][1]) > promise(ends[0][1])))]
        end = blend([(finish, now), (1 - finish, end)]) if finish else end
        if not (self.start.view.fight or view.at_boss):
            end = replace(end, goods=end.goods + spare_talent(view))
        end = self._won(at, end, now, breadth) if end.alive else end
        if chosen and self._at_a_stroke is None:
            self._at_a_stroke = self._finishers(self.start)
        # What could end the fight now can as well wait for the throw, which may make it needless.
        for use in (self._at_a_stroke or ()) if chosen else ():
            if use in items.uses(view, "round"):
                spent = self._after(self.start._replace(view=view), use, breadth / 4)
                other = blend([(finish, self._won(at, now, now, breadth)), (1 - finish, spent)])
                if promise(other) > promise(end):
                    end, self._trump = other, use
        return end

    def _won(self, at: Position, end: Outlook, before: Outlook, breadth: float) -> Outlook:
        """Plays on from the foe's fall, at the health that the fight should leave, and adds what comes of it."""
        view = at.view
        assert view.fight is not None
        key = view.fight.rules, at.agenda[1], tuple([prisoner.marks for prisoner in view.prisoners])
        if key in self._spoils:
            return replace(end, goods=end.goods + self._spoils[key])
        whole = tuple([max(1, round(points)) for points in end.health])
        view = replace(
            view, prisoners=tuple([replace(p, health=h) for p, h in zip(view.prisoners, whole, strict=True)])
        )
        after = self._after(Sandbox(at._replace(view=view), self._budget).win().position, None, breadth)
        gain = after.goods - before.goods
        if after.health == whole and after.alive == 1:
            self._spoils[key] = gain
        health = tuple([new + left - start for new, left, start in zip(after.health, end.health, whole, strict=True)])
        return Outlook(end.view, health, end.alive * after.alive, end.goods + gain, end.worry + after.worry)


def _may_rest(view: View) -> bool:
    assert view.fight is not None
    return view.fight.rules.rest != "never" and not all(banned(view, seat, "rest") for seat in view.seats)


def _doomed(view: View) -> list[int]:
    assert view.harm is not None
    return [seat for seat, loss in enumerate(view.harm.losses) if loss >= view.prisoners[seat].health]
