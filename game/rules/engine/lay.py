"""A roll as it lies before its orders: what each die would do under each, with its carvings counted in.

Bots weigh hundreds of sets of orders for one roll, so all that does not depend on the orders is worked out here, once.
"""

from collections.abc import Collection
from copy import copy
from typing import Final

from game.model.carvings import A_BOUT, A_WOUND, DEEDS, SHAKEN, SHARED, SPURS, Carving, OrderKind, Rule
from game.model.traits import TRAITS, Die, Face, Trait, strength
from game.model.view import Throw, View
from game.rules.engine import blows, twists
from game.rules.engine.carved_dice import FaceRules, families, most_nerve, rules_of
from game.rules.engine.select import banned, strengths

_ALSO: Final[dict[str, OrderKind]] = {"also_strike": "strike", "also_guard": "guard", "also_steady": "steady"}
_ON_THE_FOE: Final = ("hits", "cleave", "mow")


class Duty:
    """What one die does under one order."""

    __slots__ = (
        "after",
        "before",
        "guards",
        "shaped_by",
        "shatters",
        "steadies",
        "strikes",
        "symbols",
        "traits",
        "wide",
    )

    def __init__(self, jobs: Collection[str], symbols: int, trait: Trait) -> None:
        self.strikes, self.guards, self.steadies = "strike" in jobs, "guard" in jobs, "steady" in jobs
        self.symbols = symbols
        self.traits: tuple[Trait, ...] = (trait,)
        self.wide = self.shatters = False
        self.shaped_by: list[Carving] = []
        # Its carvings' deeds, each with its amount: those done before the strikes, and those done after.
        self.before: list[tuple[Carving, Rule, int]] = []
        self.after: list[tuple[Carving, Rule, int]] = []


class Hand:
    """One prisoner's die as it lies."""

    __slots__ = (
        "again",
        "armour",
        "blocks",
        "die",
        "duties",
        "extra",
        "face",
        "lent",
        "mute",
        "own",
        "rules",
        "seat",
        "social",
    )

    def __init__(self, view: View, throw: Throw) -> None:
        seat, face, prisoner = throw.seat, throw.face, view.prisoners[throw.seat]
        self.seat, self.face, self.again, self.die = seat, face, throw.again, prisoner.trade.die
        added = [*face.shown[face.symbols :], *twists.bonus_symbols(view, seat, face), *throw.added]
        own = None if face.spoiled else face.trait
        self.own = face.symbols + sum([trait == own for trait in added]) if added else face.symbols
        # Symbols of other traits, from a split face, items and marks.
        self.extra = [trait for trait in added if trait != own and not banned(view, seat, trait)]
        self.mute = face.spoiled or banned(view, seat, face.trait)
        self.blocks = face.double and not banned(view, seat, "block")
        self.armour = twists.softeners(view, seat, attack=True, face=face)
        self.rules: FaceRules = rules_of(self.die, face)
        # Symbols from friends' carvings.
        self.lent = 0
        # Whether what it does depends on how many friends strike.
        self.social = False
        self.duties: dict[object, Duty] = {}

    def fresh(self) -> "Hand":
        """Without what its friends' faces made of it."""
        hand = Hand.__new__(Hand)
        hand.seat, hand.face, hand.again, hand.die, hand.own = self.seat, self.face, self.again, self.die, self.own
        hand.extra, hand.mute, hand.blocks, hand.armour = self.extra, self.mute, self.blocks, self.armour
        hand.rules, hand.lent, hand.social, hand.duties = rules_of(self.die, self.face), 0, False, {}
        return hand


class Lay:
    def __init__(self, view: View) -> None:
        fight, night = view.fight, view.night
        assert fight is not None and fight.temper is not None and night is not None
        self.view, self.fight, self.temper = view, fight, fight.temper
        self.nerve, self.most_nerve = night.nerve, most_nerve(view)
        self.health = [prisoner.health for prisoner in view.prisoners]
        self.intent, self.blow = fight.intent().kind, blows.blow_sum(fight)
        self.aimed = [self.temper.aims.count(seat) for seat in range(len(view.prisoners))]
        self._blows: dict[tuple[int, int], list[int]] = {}
        self.traits = [die.trait for die in fight.dice]
        self.left = [0 if die.broken else die.takes - die.dents for die in fight.dice]
        self.powers = [(slot, die.power) for slot, die in enumerate(fight.dice) if die.power and not die.broken]
        self.bursts = {slot: burst for slot, power in self.powers if (burst := blows.burst(fight, (power,)))}
        shells = [slot for slot, power in self.powers if power.shelters]
        self.shelters = [
            [shell for shell in shells if abs(shell - slot) == 1 and slot not in shells]
            for slot in range(len(self.left))
        ]
        self.sheltered = any(self.shelters)
        self.priority = self._priority()
        self._settle([Hand(view, throw) for throw in view.throws])

    def _priority(self) -> list[int]:
        """Where a hit goes if it is not aimed: powers first, but those that hurt to break last of all."""
        dice, party = self.fight.dice, strengths(self.view)

        def rank(slot: int) -> tuple[int, ...]:
            power = dice[slot].power
            sort = 1 if power is None else 2 if power.barb or power.rouses else 0
            return sort, self.left[slot], party[self.traits[slot]]

        return sorted([slot for slot, left in enumerate(self.left) if left], key=rank)

    def blows(self, powers: int, burst: int) -> list[int]:
        """By seat, as it is aimed, with so much added by the powers that are left standing."""
        if (found := self._blows.get((powers, burst))) is None:
            blow = self.blow.with_powers(powers)
            found = self._blows[powers, burst] = [blow * times + burst for times in self.aimed]
        return found

    def with_face(self, at: int, face: Face, *, again: bool, nerve: int) -> "Lay":
        """As it would lie with another face on the die at this place among the hands."""
        other, throw = copy(self), self.view.throws[at]
        other.nerve = nerve
        changed = Hand(self.view, Throw(throw.seat, face, throw.added, again=again))
        other._settle([changed if index == at else hand.fresh() for index, hand in enumerate(self.hands)])
        for was, hand in zip(self.hands, other.hands, strict=True):
            if (
                hand is not changed
                and hand.lent == was.lent
                and hand.rules is was.rules
                and not _heeds_the_roll(was.rules)
            ):
                hand.duties = was.duties
        return other

    def _settle(self, hands: list[Hand]) -> None:
        """Works out what the dice do for one another."""
        self.hands, self.free_rolls = hands, -self.temper.free_rolls_used
        # Those whom a blow does not reach whole.
        self.shielded = [hand for hand in hands if hand.armour or (hand.blocks and not self.intent.pierces)]
        # Each is named once, however many friends it lends to.
        self.shared_by: dict[tuple[int, Carving], None] = {}
        self.listeners: dict[str, list[tuple[int, Carving, Rule]]] = {}
        for at, hand in enumerate(hands):
            for carving, rule in hand.rules:
                if rule.gives == "relay" and (left := hands[at - 1]) is not hand:
                    copied = rules_of(left.die, left.face)
                    hand.rules += tuple((carving, each) for _, each in copied if each.gives not in ("relay", "blank"))
        for at, hand in enumerate(hands):
            for carving, rule in hand.rules:
                if rule.on in SPURS:
                    self.listeners.setdefault(rule.on, []).append((at, carving, rule))
                elif rule.gives in SHARED:
                    self._share(hand, carving, rule)
                hand.social |= rule.when == "alone" or rule.per == "strikers"

    def _share(self, hand: Hand, carving: Carving, rule: Rule) -> None:
        amount = self.amount(hand, carving, rule, 0)
        if rule.gives == "free_rolls":
            self.free_rolls += amount
        elif amount and rule.gives != "relay":
            for friend in self.hands:
                if friend is not hand and (rule.gives == "friend_symbols" or friend.face.trait == hand.face.trait):
                    friend.lent += amount
                    self.shared_by[hand.seat, carving] = None

    def amount(self, hand: Hand, carving: Carving, rule: Rule, strikers: int) -> int:
        """0 if its test fails. `strikers` counts the friends who strike."""
        if rule.when and not self._passes(hand, rule, strikers):
            return 0
        return rule.amount * self._measure(hand, carving, rule, strikers) if rule.per else rule.amount

    def _passes(self, hand: Hand, rule: Rule, strikers: int) -> bool:
        assert rule.when is not None
        match rule.when:
            case "low":
                return 2 * self.health[hand.seat] <= self.view.prisoners[hand.seat].max_health
            case "again":
                return hand.again
            case "opening":
                return not self.temper.turn
            case "aimed_at":
                return bool(self.aimed[hand.seat])
            case "alone":
                return not strikers
            case "unlike":
                return not self._alike(hand)
            case "shaken":
                return self.nerve <= SHAKEN
            case "cursed":
                return self.view.prisoners[hand.seat].cursed
            case "escorted":
                return self.view.prisoners[hand.seat].companion is not None
            case "sick" | "well":
                return bool(self.view.prisoners[hand.seat].sickness) == (rule.when == "sick")

    def _measure(self, hand: Hand, carving: Carving, rule: Rule, strikers: int) -> int:
        assert rule.per is not None
        match rule.per:
            case "alike":
                return self._alike(hand)
            case "strikers":
                return strikers
            case "nerve":
                return self.nerve
            case "wounds":
                return (self.view.prisoners[hand.seat].max_health - self.health[hand.seat]) // A_WOUND
            case "family":
                return sum([families(each.trade.die)[carving.family] for each in self.view.prisoners])
            case "carvings":
                return families(hand.die).total()
            case "notches":
                return carving.notches
            case "fury":
                return self.temper.fury
            case "curses":
                return sum([len(each.curses) for each in self.view.prisoners])
            case "companions":
                return sum([each.companion is not None for each in self.view.prisoners])
            case "sickness":
                return sum([each.sickness for each in self.view.prisoners]) // A_BOUT

    def _alike(self, hand: Hand) -> int:
        return sum([friend.face.trait == hand.face.trait and not friend.face.spoiled for friend in self.hands]) - 1

    def duty(self, hand: Hand, order: OrderKind, strikers: int = 0) -> Duty:
        key = (order, strikers) if hand.social else order
        if (found := hand.duties.get(key)) is None:
            found = hand.duties[key] = self._duty(hand, order, strikers)
        return found

    def _duty(self, hand: Hand, order: OrderKind, strikers: int) -> Duty:
        jobs, shaped_by, times = {order}, [], 1
        for carving, rule in hand.rules:
            if rule.gives in _ALSO and rule.on in ("up", order) and self.amount(hand, carving, rule, strikers):
                jobs.add(_ALSO[rule.gives])
                shaped_by.append(carving)
        if hand.seat in self.temper.seized:
            jobs.discard("strike")
        duty = Duty(jobs, hand.own + hand.lent, hand.face.trait)
        for carving, rule in hand.rules:
            gift = rule.gives
            if not (rule.on == "up" or rule.on in jobs) or gift in _ALSO or gift in SHARED:
                continue
            if not (amount := self.amount(hand, carving, rule, strikers)):
                continue
            if gift in DEEDS:
                (duty.after if gift in _ON_THE_FOE else duty.before).append((carving, rule, amount))
                continue
            shaped_by.append(carving)
            if gift == "symbols":
                duty.symbols += amount
            elif gift in ("times", "blank"):
                times *= amount if gift == "times" else 0
            elif gift in ("any_trait", "second_trait"):
                more = TRAITS if gift == "any_trait" else (second_trait(hand.die, hand.face),)
                duty.traits = tuple(dict.fromkeys(duty.traits + more))
            duty.wide |= gift == "guard_wide"
            duty.shatters |= gift == "shatter"
        duty.shaped_by = list(dict.fromkeys(shaped_by)) if len(shaped_by) > 1 else shaped_by
        duty.symbols *= 0 if hand.mute else times
        return duty


def _heeds_the_roll(rules: FaceRules) -> bool:
    """Whether they count friends' faces, or the Nerve that changing one would cost."""
    return any(rule.when in ("unlike", "shaken") or rule.per in ("alike", "nerve") for _, rule in rules)


def second_trait(die: Die, face: Face) -> Trait:
    """Of the two that the face does not show, the one that its die has less of."""
    return min((trait for trait in TRAITS if trait != face.trait), key=lambda trait: strength(die, trait))


_last: list[Lay] = []


def lay_of(view: View) -> Lay:
    """The last one again, if only the orders have changed since."""
    for lay in _last[-1:]:
        seen = lay.view
        alike = seen.fight is view.fight and seen.prisoners is view.prisoners and seen.night is view.night
        if alike and [_lying(throw) for throw in seen.throws] == [_lying(throw) for throw in view.throws]:
            return lay
    _last[:] = [lay := Lay(view)]
    return lay


def _lying(throw: Throw) -> tuple[object, ...]:
    return throw.seat, throw.face, throw.added, throw.again
