"""The carver's bench: carvings on offer, or one that is to be deepened or given up."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from game.model.actions import Cut, Pass, PickFace
from game.model.carvings import Carving
from game.model.state import Decision
from game.model.steps import Carve, Deepen
from game.ui.paint import theme
from game.ui.paint.layout import Point, centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.paint.materials import shadow
from game.ui.paint.ornament import flourish
from game.ui.paint.type import fit, style
from game.ui.scenes.table import belongings, votes
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.scenes.table.view import ChiselSet
from game.ui.widgets.button import Button, button
from game.ui.widgets.carving_card import Footnote, carving_card, has_room, roundel
from game.ui.widgets.entries import Entry, entry_list
from game.ui.widgets.widget import Drag, Tip, Widget
from game.words import carvings
from game.words import cutting as words


class _Shown(NamedTuple):
    carving: Carving
    foot: Footnote
    # What a press on it proposes, if it is an offer.
    cut: Cut | None = None


def is_wanted(scene: Tabletop) -> bool:
    return bool(scene.view.night and scene.view.night.offer) or bool(scene.decision and scene.decision.kind == "face")


def chisel(scene: Tabletop) -> Cut | PickFace | None:
    """What the main button would do. In a replay it is what the players did."""
    decision, wanted = scene.decision, scene.table.coming or scene.table.chisel
    if decision is None:
        return None
    if isinstance(wanted, Cut | PickFace) and wanted in decision.actions:
        return wanted
    return next((action for action in decision.actions if isinstance(action, PickFace)), None)


def set_chisel(scene: Tabletop, action: Cut | PickFace) -> None:
    scene.send(ChiselSet(action))
    scene.focus = "cut"
    scene.refresh()


def _shown(scene: Tabletop) -> list[_Shown]:
    view, decision, now = scene.view, scene.decision, chisel(scene)
    assert view.night is not None
    if isinstance(now, PickFace) and (carving := view.prisoners[now.seat].carved[now.side].carving) and decision:
        if isinstance(decision.prompt.task.step, Deepen):
            return [
                _Shown(carving, Footnote((words.NOW,))),
                _Shown(replace(carving, deep=True), Footnote((words.DEEPENED,), theme.MOSS)),
            ]
        return [_Shown(carving, Footnote((words.NOW,)))]
    proposed = {a.offer: a for a in reversed(decision.actions if decision else ()) if isinstance(a, Cut)}
    if scene.table.settled and isinstance(now, Cut):
        proposed = {now.offer: proposed[now.offer]}
    fits = [words.company(view, carving) for carving in view.night.offer]
    offers = [
        _Shown(carving, Footnote(wordings, theme.MOSS if works else theme.DUST), proposed.get(offer))
        for offer, (carving, (works, wordings)) in enumerate(zip(view.night.offer, fits, strict=True))
    ]
    return offers or [_Shown(carving, Footnote(("",))) for carving in filter(None, [scene.stage.cutting])]


def bench(scene: Tabletop, area: Rect) -> Iterator[Widget]:
    metrics, px, decision = scene.metrics, scene.metrics.px, scene.decision
    top, area = cut_top(area, metrics.line + px(0 if metrics.large_text else 66), px(14))
    foot, area = cut_bottom(area, max(px(88), 2 * metrics.line + px(6)), px(16))
    if scene.view.middle:
        yield from belongings.middle_in_brief(scene, cut_right(top, top.width // 4)[0])
    if decision:
        heading = Widget(centred(top, top.width // 2 if scene.view.middle else top.width, top.height), "bench")
        written = fit(
            words.heading(decision.prompt.task.step),
            style(metrics, "title", theme.BONE, 30 if metrics.large_text else 56),
            heading.rect.width,
        )
        heading.put(written, midtop=top.midtop)
        if not metrics.large_text:
            heading.add(flourish(px(520), px(28), theme.BRASS), midbottom=top.midbottom)
        yield heading
        yield from _foot(scene, foot, decision)
    if scene.table.vote:
        beside, area = cut_right(area, min(scene.layout.card.width, area.width // 3), metrics.gap)
        yield from votes.shown(scene, votes.cut_for(scene, beside)[0])
    yield from _cards(scene, area, _shown(scene))


def _cards(scene: Tabletop, area: Rect, shown: list[_Shown]) -> Iterator[Widget]:
    metrics, px, now = scene.metrics, scene.metrics.px, chisel(scene)
    picked = now.offer if isinstance(now, Cut) else None
    row = centred(area, min(area.width, len(shown) * round(px(450) * metrics.text_scale)), min(area.height, px(560)))
    places = columns(row, len(shown), px(30))
    if not all(has_room(metrics, place, each.carving) for place, each in zip(places, shown, strict=True)):
        yield from entry_list(
            metrics,
            area,
            [_entry(scene, at, each, at == picked) for at, each in enumerate(shown)],
            scene.pages,
            "choices",
        )
        return
    for at, (place, (carving, foot, cut)) in enumerate(zip(places, shown, strict=True)):
        if cut and cut in scene.table.numbered:
            foot = foot._replace(wordings=(scene.table.with_number(cut, carvings.title(carving)),))
        card = carving_card(metrics, place.move(0, -px(10) * (at == picked)), carving, foot, chosen=at == picked)
        card.key = "offer", at
        if cut:
            card.press, card.appeal = partial(_pick, scene, cut), 2
            card.drag = Drag(partial(_held, carving, px(120)), partial(_drop, scene, cut))
        yield card


def _held(carving: Carving, side: int, _time: float) -> Surface:
    return roundel(carving, (side, side))


def _entry(scene: Tabletop, at: int, shown: _Shown, picked: bool) -> Entry:
    carving, foot, cut = shown
    title = scene.table.with_number(cut, carvings.title(carving)) if cut else carvings.title(carving)
    press, colour = partial(_pick, scene, cut) if cut else None, theme.EMBER if picked else theme.BONE
    tip = Tip(carvings.kind(carving), carvings.story(carving))
    return Entry(
        ("offer", at),
        title,
        carvings.rules(carving),
        foot.wordings[-1],
        "",
        press,
        2 + picked,
        partial(roundel, carving),
        colour,
        tip=tip,
    )


def _pick(scene: Tabletop, proposed: Cut) -> None:
    """A face that has been chosen stays chosen."""
    if scene.marks(proposed):
        return
    now = chisel(scene)
    set_chisel(scene, replace(now, offer=proposed.offer) if isinstance(now, Cut) else proposed)


def _drop(scene: Tabletop, proposed: Cut, at: Point, _speed: Vector2) -> None:
    for seat, prisoner in enumerate(scene.view.prisoners):
        for side in range(len(prisoner.carved)):
            if (place := scene.place_of(("face", seat, side))) and place.collidepoint(at):
                set_chisel(scene, Cut(proposed.offer, seat, side))


def _foot(scene: Tabletop, row: Rect, decision: Decision) -> Iterator[Widget]:
    metrics, view, step, now = scene.metrics, scene.view, decision.prompt.task.step, chisel(scene)
    assert view.night is not None
    width = min(row.width // 4, round(metrics.px(370) * metrics.text_scale))
    left, rest = cut_left(row, width, metrics.gap)
    right, middle = cut_right(rest, width, metrics.gap)
    shade = Widget(middle)
    shade.add(shadow(middle.inflate(-middle.width // 5, -middle.height // 2).size, metrics.px(50), strength=215))
    yield shade
    if isinstance(step, Carve):
        label, short = words.take_none(step)
        press = None if scene.table.settled else scene.do(Pass())
        none = Button(label, press, key=Pass(), appeal=1, tip=Tip(label), short_labels=(short,))
        yield button(metrics, centred(left, width, metrics.button_height), none)
    if isinstance(now, Cut):
        text = words.placing(view.night.offer[now.offer], view.prisoners[now.seat], now.side)
        text = f"{words.VOTED} {text}" if scene.table.settled else text
    else:
        text = words.picked(view.prisoners[now.seat], now.side) if now else words.PICK_ONE
    yield from scene.stakes(middle, text)
    main = Button(words.deed(step), scene.do(now) if now else None, symbol="chisel", key="cut", appeal=4)
    yield button(metrics, centred(right, width, max(metrics.px(84), metrics.button_height)), main)
