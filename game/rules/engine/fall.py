"""What a set of orders comes to. It is pure counting, so the preview, the bots and the engine all agree."""

from collections.abc import Collection, Iterable, Sequence
from operator import sub
from typing import Final, Literal, NamedTuple

from game.model.carvings import MOST_LINKS, MOST_REPEATS, Carving, Rule, Spur
from game.model.traits import TRAITS, Trait
from game.model.view import Order, Seats
from game.rules.engine.lay import Duty, Hand, Lay
from game.rules.engine.select import banned

# What each symbol of a guard stops.
GUARD: Final = 2
_OWN_SPURS: Final = ("break", "parry", "hurt")
_Ordered = tuple[Hand, Duty, Order]


class Happening(NamedTuple):
    """One thing that the dice do, in the order in which it is shown."""

    what: Literal["link", "hits", "guard", "nerve", "heal", "bleed", "calm", "notch"]
    seat: int
    amount: int = 0
    # The slots that are hit, or the seats that are guarded or healed. For a link, whoever set it off.
    on: tuple[int, ...] = ()
    carving: Carving | None = None
    # The title of the carving or the power that it comes from.
    source: str = ""


class Fall:
    """Made by playing the orders out, one for each of the lay's hands. Only if it is `told` does it keep a `log`."""

    __slots__ = (
        "_dice",
        "_fired",
        "_first_hit",
        "_orders",
        "_spurs",
        "blows",
        "broken",
        "calm",
        "dealt",
        "guards",
        "health",
        "landed",
        "last_blow",
        "lay",
        "left",
        "links",
        "log",
        "losses",
        "nerve",
        "notches",
        "standing",
    )  # fmt: skip

    def __init__(self, lay: Lay, orders: Sequence[Order], *, told: bool = False) -> None:
        size = len(lay.health)
        self.lay, self._orders = lay, orders
        self.log: list[Happening] | None = [] if told else None
        # By slot, the hits that each of the foe's dice can still take.
        self.left, self.standing = lay.left[:], len(lay.priority)
        # By seat. `health` is as it is just before the blow.
        self.health, self.guards, self.landed = lay.health[:], [0] * size, [0] * size
        # The blow as it is aimed, after guards and blocks, and after armour too.
        self.blows = self.dealt = self.losses = [0] * size
        # It may be more than the party can hold.
        self.nerve = lay.nerve
        self.broken = self.calm = self.links = self.last_blow = self.notches = 0
        self._first_hit: dict[int, int] = {}
        self._spurs: list[tuple[Spur, int]] = []
        self._fired: dict[int, int] = {}
        self._play()

    @property
    def stopped(self) -> int:
        return sum(self.blows) - sum(self.dealt)

    @property
    def caught(self) -> Seats:
        """The targets who neither block nor are guarded."""
        aimed = self.lay.aimed
        return tuple([seat for seat, dealt in enumerate(self.dealt) if dealt and aimed[seat] and not self.guards[seat]])

    @property
    def winding(self) -> bool:
        return bool(self.standing) and self.broken < self.lay.intent.winds_up

    @property
    def costs(self) -> list[int]:
        """By seat, what the whole round takes: the blow and any bleeding, less any healing."""
        ends = map(sub, self.health, self.losses)
        return [max(0, before - after) for before, after in zip(self.lay.health, ends, strict=True)]

    def most_at_risk(self, seats: Iterable[int]) -> int:
        """Whoever the blow would leave with least, of those whom it hurts if there are any."""
        return min(seats, key=lambda seat: (not self.losses[seat], self.health[seat] - self.losses[seat]))

    def struck(self, seat: int) -> bool:
        """Whether that die's own symbols hit, and not only what its carving sets off."""
        return seat in self._first_hit

    def _play(self) -> None:
        lay, left, spurs = self.lay, self.left, self._spurs
        dice: list[_Ordered] = []
        self._dice, strikers = dice, []
        for seat, carving in lay.shared_by:
            self._link(seat, carving)
        for hand, order in zip(lay.hands, self._orders, strict=True):
            # Bots come here a hundred times a roll, and nearly always for a duty that is known.
            duty = hand.duties.get(order.kind) or lay.duty(hand, order.kind, self._strikers_beside(hand))
            dice.append(die := (hand, duty, order))
            if duty.strikes:
                strikers.append(die)
            if duty.before:
                self._deeds(hand, duty.before)
        if strikers:
            self._strike(strikers)
        for hand, duty, _ in dice:
            if duty.after:
                self._deeds(hand, duty.after)
        stared_at = corroded = False
        for slot, power in lay.powers:
            if left[slot]:
                stared_at, corroded = stared_at or power.stares, corroded or power.corrodes
        for hand, duty, order in dice:
            if (duty.guards or duty.steadies) and (symbols := duty.symbols + len(hand.extra)):
                if duty.guards and self.standing:
                    self._shaped(hand, duty)
                    self._guard(hand.seat, self._wards(hand, duty, order), symbols * (GUARD - corroded))
                    self._spur("friend_guards", hand.seat)
                if duty.steadies and not stared_at:
                    self._shaped(hand, duty)
                    self._gain_nerve(hand.seat, symbols)
            if spurs:
                self._chain()
        if self.standing:
            self._meet_the_blow()
        if not self.standing and "fall" in lay.listeners:
            self._spur("fall", self.last_blow)
            self._chain()

    def _strikers_beside(self, hand: Hand) -> int:
        if not hand.social:
            return 0
        pairs = zip(self.lay.hands, self._orders, strict=True)
        return sum([order.kind == "strike" for friend, order in pairs if friend is not hand])

    def _wards(self, hand: Hand, duty: Duty, order: Order) -> Sequence[int]:
        if duty.wide:
            return range(len(self.health))
        return (order.at if order.kind == "guard" and order.at is not None else hand.seat,)

    def _strike(self, strikers: list[_Ordered]) -> None:
        """Aimed dice go first, and those that could hit any trait last. What a shell kept out is tried again."""
        lay, first_hit = self.lay, self._first_hit
        if len(strikers) > 1:
            strikers.sort(key=self._turn)
        unspent: dict[int, tuple[int, list[Trait]]] = {}
        standing = None
        while self.standing and standing != self.standing:
            standing = self.standing
            for hand, duty, order in strikers:
                symbols, extra = unspent.get(hand.seat) or (duty.symbols, hand.extra)
                targets = lay.priority if order.at is None or order.kind != "strike" else [order.at, *lay.priority]
                slots: list[int] = []
                symbols = self._spend(slots, targets, duty.traits, symbols, duty.shatters)
                if extra:
                    extra = [trait for trait in extra if self._spend(slots, targets, (trait,), 1)]
                if lay.sheltered:
                    unspent[hand.seat] = symbols, extra
                if slots:
                    if hand.seat not in first_hit:
                        self._shaped(hand, duty)
                        first_hit[hand.seat] = slots[0]
                    self._landed(hand.seat, slots)
            # Hits of any trait come after the symbols, so that they take what no symbol could.
            if self._spurs:
                self._chain()
            if not lay.sheltered:
                return

    def _turn(self, die: _Ordered) -> int:
        _, duty, order = die
        if order.at is None or order.kind != "strike":
            return len(duty.traits)
        return len(TRAITS) + 1 if self.lay.shelters[order.at] else 0

    def _spend(
        self, slots: list[int], targets: Sequence[int], traits: Collection[str], count: int, shatters: bool = False
    ) -> int:
        """Adds a slot to `slots` for each hit that lands, and returns how many symbols found nothing to hit."""
        left, shown, shelters = self.left, self.lay.traits, self.lay.shelters
        for slot in targets if count else ():
            if shown[slot] in traits and (hits := left[slot]):
                if shelters[slot] and any(left[shell] for shell in shelters[slot]):
                    continue
                if hits > count and not shatters:
                    hits = count
                left[slot] -= hits
                slots += [slot] * hits
                if not (count := count - (1 if shatters else hits)):
                    break
        return count

    def _landed(self, seat: int, slots: list[int]) -> None:
        self.landed[seat] += len(slots)
        if self.log is not None:
            self.log.append(Happening("hits", seat, on=tuple(slots)))
        for slot in dict.fromkeys(slots) if len(slots) > 1 else slots:
            if not self.left[slot]:
                self.standing, self.broken, self.last_blow = self.standing - 1, self.broken + 1, seat
                if self.lay.listeners:
                    self._spur("break", seat)
                    self._spur("friend_breaks", seat)
                if (power := self.lay.fight.dice[slot].power) and power.barb:
                    self._bleed(seat, power.barb, power.title)

    def _meet_the_blow(self) -> None:
        """What a parry or a coming wound sets off may break dice, and so soften the blow or fell the foe."""
        self._count_the_blow()
        listeners = self.lay.listeners
        if "parry" not in listeners and "hurt" not in listeners:
            return
        for hand, duty, order in self._dice:
            wards = self._wards(hand, duty, order) if duty.guards else ()
            if any(self.blows[seat] and not self.dealt[seat] for seat in wards):
                self._spur("parry", hand.seat)
            if self.losses[hand.seat]:
                self._spur("hurt", hand.seat)
        if self._spurs:
            self._chain()
            self._count_the_blow()

    def _count_the_blow(self) -> None:
        lay, left = self.lay, self.left
        if not self.standing:
            self.blows = self.dealt = self.losses = [0] * len(self.health)
            return
        powers = burst = 0
        for slot, power in lay.powers:
            if left[slot]:
                powers, burst = powers + power.blow, burst + lay.bursts.get(slot, 0)
        self.blows = lay.blows(powers - self.calm, burst)
        self.dealt = dealt = self.blows[:]
        for seat, guard in enumerate(self.guards):
            if guard:
                dealt[seat] = dealt[seat] - guard if dealt[seat] > guard else 0
        self.losses = losses = dealt[:]
        for hand in lay.shielded:
            if hand.blocks and not lay.intent.pierces:
                dealt[hand.seat] = losses[hand.seat] = 0
            for softener in hand.armour:
                losses[hand.seat] = softener.on(losses[hand.seat])

    def _spur(self, spur: Spur, seat: int) -> None:
        if spur in self.lay.listeners:
            self._spurs.append((spur, seat))

    def _chain(self) -> None:
        """Each thing that has happened sets off the rules that wait for it, and those may set off more."""
        lay = self.lay
        while self._spurs:
            spur, seat = self._spurs.pop(0)
            for listener in lay.listeners[spur]:
                at, carving, rule = listener
                hand, times = lay.hands[at], self._fired.get(id(listener), 0)
                if (hand.seat != seat and spur in _OWN_SPURS) or (hand.seat == seat and spur.startswith("friend")):
                    continue
                if times >= MOST_REPEATS or self.links >= MOST_LINKS:
                    continue
                if amount := lay.amount(hand, carving, rule, self._strikers_beside(hand)):
                    self._fired[id(listener)] = times + 1
                    self._do(hand, carving, rule, amount, seat)

    def _deeds(self, hand: Hand, deeds: list[tuple[Carving, Rule, int]]) -> None:
        for carving, rule, amount in deeds:
            self._do(hand, carving, rule, amount, None)
            if self._spurs:
                self._chain()

    def _do(self, hand: Hand, carving: Carving, rule: Rule, amount: int, spurred_by: int | None) -> None:
        """A deed that finds nothing to do is no link."""
        seat, gift, everyone = hand.seat, rule.gives, range(len(self.health))
        if gift in ("hits", "cleave", "mow"):
            if slots := self._more_hits(hand, gift, amount):
                self._link(seat, carving, spurred_by)
                self._landed(seat, slots)
            return
        if gift.endswith("_weakest"):
            seats: Sequence[int] = (min(everyone, key=self.health.__getitem__),)
        else:
            seats = everyone if gift.endswith("_all") else (seat,)
        if gift.startswith("heal"):
            party = self.lay.view.prisoners
            seats = [s for s in seats if self.health[s] < party[s].max_health and not banned(self.lay.view, s, "heal")]
        if not seats or (gift.startswith("shield") and not self.standing):
            return
        self._link(seat, carving, spurred_by)
        if gift.startswith("shield"):
            self._guard(seat, seats, amount)
        elif gift.startswith("heal"):
            self._heal(seat, seats, amount, carving.title)
        elif gift == "nerve":
            self._gain_nerve(seat, amount)
        elif gift == "bleed":
            self._bleed(seat, amount, carving.title)
        else:
            self.calm, self.notches = self.calm + amount * (gift == "calm"), self.notches + amount * (gift == "notch")
            if self.log is not None:
                self.log.append(Happening("calm" if gift == "calm" else "notch", seat, amount, carving=carving))

    def _more_hits(self, hand: Hand, gift: str, amount: int) -> list[int]:
        slots: list[int] = []
        if gift == "hits":
            self._spend(slots, self.lay.priority, TRAITS, amount)
        elif gift == "mow":
            for slot in self.lay.priority:
                self._spend(slots, (slot,), TRAITS, amount)
        elif (first := self._first_hit.get(hand.seat)) is not None:
            # The nearest that still stands on each side.
            for side in (range(first - 1, -1, -1), range(first + 1, len(self.left))):
                self._spend(slots, [slot for slot in side if self.left[slot]][:1], TRAITS, amount)
        return slots

    def _shaped(self, hand: Hand, duty: Duty) -> None:
        """The carvings that shape a die are shown as it does the first of its jobs."""
        if hand.seat not in self._first_hit:
            for carving in duty.shaped_by:
                self._link(hand.seat, carving)

    def _link(self, seat: int, carving: Carving, spurred_by: int | None = None) -> None:
        self.links += 1
        if self.log is not None:
            self.log.append(Happening("link", seat, self.links, () if spurred_by is None else (spurred_by,), carving))

    def _guard(self, seat: int, wards: Sequence[int], amount: int) -> None:
        for ward in wards:
            self.guards[ward] += amount
        if self.log is not None:
            self.log.append(Happening("guard", seat, amount, tuple(wards)))

    def _gain_nerve(self, seat: int, amount: int) -> None:
        self.nerve += amount
        self._spur("nerve", seat)
        if self.log is not None:
            self.log.append(Happening("nerve", seat, amount))

    def _heal(self, seat: int, seats: Sequence[int], amount: int, source: str) -> None:
        for each in seats:
            self.health[each] = min(self.lay.view.prisoners[each].max_health, self.health[each] + amount)
        self._spur("heal", seat)
        if self.log is not None:
            self.log.append(Happening("heal", seat, amount, tuple(seats), source=source))

    def _bleed(self, seat: int, amount: int, source: str) -> None:
        """It never takes the last point."""
        if amount := min(amount, self.health[seat] - 1):
            self.health[seat] -= amount
            self._spur("hurt", seat)
            if self.log is not None:
                self.log.append(Happening("bleed", seat, amount, source=source))
