"""The faces of a carved die in its owner's panel. Each explains itself, and can be pressed when one is wanted."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.model.actions import Cut, PickFace, TurnDie
from game.rules.engine.carved_dice import with_carving
from game.ui.paint import theme
from game.ui.paint.materials import faded, shadow
from game.ui.paint.ornament import outline
from game.ui.paint.symbols import face_tile
from game.ui.scenes.table.night import bench
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.widget import Tip, Widget
from game.words import carvings, cutting, orders


def faces(scene: Tabletop, seat: int, places: list[Rect]) -> Iterator[Widget]:
    view, px, decision, chisel = scene.view, scene.metrics.px, scene.decision, bench.chisel(scene)
    prisoner, throw = view.prisoners[seat], view.throw_of(seat) if view.fight and decision else None
    die, offered = prisoner.trade.die, decision.actions if decision else ()
    if isinstance(chisel, Cut) and chisel.seat == seat and view.night:
        # It is shown as it would be.
        die = with_carving(prisoner, chisel.side, view.night.offer[chisel.offer]).trade.die
    up = die.index(throw.face) if throw and throw.face in die else None
    for side, (face, place) in enumerate(zip(die, places, strict=False)):
        title, about = carvings.about_face(prisoner.trade.die, prisoner.trade.die[side])
        widget, how = Widget(place, ("face", seat, side)), ""
        wanted = replace(chisel, seat=seat, side=side) if chisel else None
        if wanted in offered and wanted:
            widget.press = partial(bench.set_chisel, scene, wanted)
            how = cutting.PRESS_TO_PICK if isinstance(wanted, PickFace) else cutting.PRESS_TO_CUT_HERE
        elif TurnDie(seat, side) in offered:
            widget.press, how = scene.do(TurnDie(seat, side)), orders.TURN_TO_IT
        widget.tip = Tip(title, f"{about}\n{how}" if how else about)
        tile = face_tile(face, min(place.size), theme.DICE[seat], theme.INK)
        lit = side == up or (wanted is not None and wanted == chisel)
        if lit:
            widget.add(shadow(place.size, px(12), theme.EMBER, 230))
        widget.add(faded(tile, 0.4) if isinstance(chisel, PickFace) and not widget.press else tile)
        if lit:
            widget.add(
                outline(place.inflate(px(8), px(8)).size, theme.BONE if side == up else theme.EMBER, scene.metrics.unit)
            )
        yield widget
