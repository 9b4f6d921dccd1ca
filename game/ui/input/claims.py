"""Which gamepad plays which seat. Claims last for as long as the game is open and the pad is plugged in."""

from collections.abc import Container, Sequence


class Claims:
    def __init__(self) -> None:
        self._seats: dict[int, int] = {}

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted(self._seats.values()))

    def seat_of(self, pad: int | None) -> int | None:
        return None if pad is None else self._seats.get(pad)

    def claim(self, pad: int, seat: int) -> None:
        """A pad that had the seat gets this one's in exchange, if it had one."""
        other = next((each for each, held in self._seats.items() if held == seat), None)
        if other is not None and (own := self._seats.get(pad)) is not None:
            self._seats[other] = own
        elif other is not None:
            del self._seats[other]
        self._seats[pad] = seat

    def claim_any(self, pad: int, among: Sequence[int]) -> int | None:
        """The first of these that is free, unless the pad has one of them already."""
        free = [seat for seat in among if seat not in self._seats.values()]
        if not free or self._seats.get(pad) in among:
            return None
        self._seats[pad] = free[0]
        return free[0]

    def keep(self, pads: Container[int]) -> None:
        self._seats = {pad: seat for pad, seat in self._seats.items() if pad in pads}
