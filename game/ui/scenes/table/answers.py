"""Turns a decision's actions into buttons and entries that state their cost and odds."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.model.actions import Action, GiveUp, Keep, Pass, PickOption, PickPrisoner
from game.model.forecast import Forecast
from game.model.state import Decision, Phase
from game.model.steps import Chance, Choose, Each
from game.model.view import Seats, Throw, View
from game.rules.analysis.fight_cost import fight_cost, leads_to_a_fight
from game.rules.analysis.forecast import forecast, items_might_save
from game.rules.analysis.risk import at_risk
from game.rules.engine import dice, hands
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.symbols import face_tile
from game.ui.scenes.table import offers
from game.ui.scenes.table.tabletop import Tabletop
from game.ui.widgets.button import Button
from game.ui.widgets.entries import Entry, entry_list, set_ahead
from game.ui.widgets.items import item_tile
from game.ui.widgets.prisoner_panel import Status, portrait
from game.ui.widgets.widget import Tip, Widget
from game.words import keeping, prompts
from game.words.cards import item_rules, option_needs, option_text, steps_text
from game.words.names import label, signed
from game.words.table import DIES

CHOICES = ("option", "prisoner", "item", "keep")
WINDOWS = ("after_roll", "before_harm")
# The focus starts on a fatal answer only if there is no other.
_FATAL, _RISKY, _SAFE, _ADVISED = 1, 200, 400, 1000
# A fight that kills this often is shown in blood.
_GRAVE = 0.1

COULD_DIE = Status(prompts.COULD_DIE, "", theme.WOUND, "skull", mortal=True)


def loss_statuses(view: View, losses: Mapping[int, int]) -> dict[int, Status]:
    return {
        seat: Status(DIES, "", theme.WOUND, "skull", True, -loss)
        if loss >= view.prisoners[seat].health
        else Status(signed(-loss), signed(-loss), theme.WOUND, change=-loss)
        for seat, loss in losses.items()
        if loss
    }


def looming(view: View) -> dict[int, Status]:
    return loss_statuses(view, dict(enumerate(view.harm.losses))) if view.harm else {}


def endangered(view: View, decision: Decision, action: Action) -> Seats:
    return at_risk(view, decision.prompt, decision.agenda, action)


def question(view: View, decision: Decision) -> str:
    task = decision.prompt.task
    if isinstance(task.step, Choose | Each) and task.step.ask:
        return task.step.ask
    return keeping.question(view, task.them[0]) if decision.kind == "keep" else prompts.QUESTIONS[decision.kind]


def choices(scene: Tabletop, area: Rect, decision: Decision) -> list[Widget]:
    return entry_list(scene.metrics, area, list(_entries(scene, decision)), scene.pages, "choices")


def choices_ahead(scene: Tabletop, area: Rect, decision: Decision) -> Iterator[Widget | None]:
    return set_ahead(scene.metrics, area, _entries(scene, decision))


def _entries(scene: Tabletop, decision: Decision) -> Iterator[Entry]:
    view, task, pictures, unit = scene.view, decision.prompt.task, scene.app.pictures, scene.metrics.unit
    advised = scene.table.advice and scene.table.advice.action

    def entry(action: Action, heading: str, text: str, *, by_chance: bool = False) -> partial[Entry]:
        ahead = forecast(view, decision, action)
        risked = endangered(view, decision, action)
        warning = prompts.risky(view, risked) if risked else ""
        if ahead.fatal:
            warning = prompts.fatal(view, ahead.fatal, unless_an_item=items_might_save(view, decision, action))
        appeal = _FATAL if ahead.fatal else _RISKY if risked else _SAFE
        if isinstance(action, PickPrisoner) and ahead.odds:
            appeal += round(100 * ahead.odds[0].chance)
        estimate: tuple[str, ...] = ()
        grave, tip = False, None
        if not ahead.fatal and leads_to_a_fight(view, decision, action):
            cost = scene.app.thinker.ask(("fight", action), partial(fight_cost, view, decision, action))
            estimate = prompts.fight_cost(cost) if cost else (prompts.WEIGHING,)
            appeal = min(appeal, round(_RISKY * (1 - cost.death)) + 2) if cost and cost.death >= _GRAVE else appeal
            grave, tip = cost is not None and cost.death >= _GRAVE, Tip(heading, prompts.HOW_A_FIGHT_IS_WEIGHED)
        # A face's own text tells what it comes to.
        note = "" if isinstance(action, Keep) else prompts.outlook(view, ahead, by_chance=by_chance)
        heading = scene.table.with_number(action, heading)
        appeal = _ADVISED if action == advised else appeal
        plain = partial(Entry, action, heading, text, note, warning, scene.do(action), appeal)
        return partial(plain, estimate=estimate, grave=grave, tip=tip)

    for index, option in enumerate(task.step.options) if isinstance(task.step, Choose) else ():
        text = option_text(view, option, task.them)
        if PickOption(index) in decision.actions:
            by_chance = any(isinstance(step, Chance) for step in option.steps)
            yield entry(PickOption(index), option.label, text, by_chance=by_chance)()
        else:
            yield Entry(("barred", index), option.label, text, option_needs(view, option, task.them), barred=True)
    for action in decision.actions:
        if isinstance(action, PickPrisoner):
            prisoner, colour = view.prisoners[action.seat], theme.SEATS[action.seat]
            face = partial(portrait, pictures.prisoner(prisoner.trade, prisoner.condition), rim=colour, unit=unit)
            yield entry(action, label(prisoner), prompts.standing(prisoner))(picture=face, colour=colour)
        elif isinstance(action, GiveUp):
            item = hands.find(view, action.seat, action.item)
            tile = partial(item_tile, pictures.item(item), rim=theme.BRASS, unit=unit)
            yield entry(action, prompts.give_up(item, view.prisoners[action.seat]), item_rules(item))(picture=tile)
        elif isinstance(action, Keep):
            die = partial(_die, dice.kept(view, action))
            yield entry(action, keeping.heading(view, action), keeping.result(view, decision, action))(picture=die)


def _die(throw: Throw, size: tuple[int, int]) -> Surface:
    return face_tile(throw.face, min(size), theme.DICE[throw.seat], theme.INK)


def at_stake(view: View, decision: Decision) -> str:
    """The rule that is about to be carried out, where the answers themselves do not state it."""
    task = decision.prompt.task
    if decision.kind in ("prisoner", "chance") and not isinstance(task.step, Phase):
        return steps_text(view, (task.step,), task.them)
    return ""


def window_buttons(scene: Tabletop, decision: Decision) -> list[Button]:
    """Letting it stand, and then the items that could change it."""
    view = scene.view
    ahead = forecast(view, decision, Pass())
    fatal = ahead.fatal
    # In a fight the stakes have just said what it costs.
    cost = "" if view.fight or view.harm else prompts.outlook(view, Forecast(ahead.changes), by_chance=False)
    detail, short = cost or scene.app.prompt(Command.CONFIRM), prompts.in_all(ahead.changes) if cost else ""
    if fatal:
        detail, short = prompts.fatal_button(
            view, fatal, Pass(), might_be_saved=items_might_save(view, decision, Pass())
        )
    stand = Button(prompts.LET_IT_STAND[decision.kind], scene.do(Pass()), detail, key=Pass(), short_detail=short)
    buttons = [replace(stand, appeal=_FATAL if fatal else _SAFE, fatal=bool(fatal))]
    room = 1 if scene.metrics.large_text else 2
    if len(decision.prompt.offers) > room:
        return [*buttons, *[offers.ROOM_FOR_TILES] * room]
    return [*buttons, *(offers.named(scene, use) for use in decision.prompt.offers)]
