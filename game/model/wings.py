"""What a pack adds to the box. A wing is a pack that is chosen run by run, and fills its share of the castle."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.cards import Box, Card, Item, OmensRules, Trade
from game.model.modes import Ladder
from game.model.night import NightBox
from game.model.sickness import Sickness
from game.model.steps import ItemKind
from game.model.written import Name, Prose, Written


class Addition(Struct, frozen=True):
    """As it reads for one size of party. Cards join the box's, and anything else takes the place of its own."""

    start: Card | None
    chapters: tuple[Card, ...]
    bosses: tuple[Card, ...]
    items: tuple[Item, ...]
    prisoners: tuple[Trade, ...]
    ladder: Ladder | None
    omens: OmensRules | None
    night: NightBox
    sickness: Sickness | None

    def added_to(self, box: Box) -> Box:
        had, own = box.night, self.night
        return replace(
            box,
            start=self.start or box.start,
            chapters=box.chapters + self.chapters,
            bosses=box.bosses + self.bosses,
            items=box.items + self.items,
            prisoners=box.prisoners + self.prisoners,
            ladder=self.ladder or box.ladder,
            omens=self.omens or box.omens,
            sickness=self.sickness or box.sickness,
            night=NightBox(
                own.rules or had.rules,
                had.foes + own.foes,
                had.rooms + own.rooms,
                had.carvings + own.carvings,
                had.powers + own.powers,
                had.intents + own.intents,
            ),
        )


class WingFeat(Written, frozen=True):
    """Earned by an escape with the wing that passes every test given."""

    title: Name
    text: Prose
    # The wing's own, by the names of their files.
    boss: Name = ""
    prisoners: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    # The party ends with at least `count` items of this kind.
    carrying: ItemKind | None = None
    count: Annotated[int, Meta(ge=1, le=8)] = 1


class Wing(Struct, frozen=True):
    id: str
    title: str
    text: str
    # By the size of the party.
    cards: dict[int, Addition]
    feats: tuple[WingFeat, ...] = ()
