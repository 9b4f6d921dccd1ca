"""Finds the plainest true reason for a plan, by looking at how it differs from the next best."""

from operator import sub
from typing import Final

from msgspec.structs import replace

from game.bots.sensible import doors
from game.bots.sensible.packing import gains_between_chapters
from game.bots.sensible.player import Plan
from game.bots.sensible.player import plan as plan_for
from game.bots.sensible.worth import Ledger
from game.model import actions as acts
from game.model.events import Blocked, FightEnded, FoeFell, HealthLost
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.steps import Choose, Trial
from game.model.view import View
from game.rules.analysis import odds
from game.rules.analysis.sandbox import at_once
from game.rules.engine import dice, hands
from game.rules.flow import items
from game.words.hints import MEANS, REASONS, RIVALS, hearts
from game.words.names import face_name, listing, name, percent, with_glyph, within_sentence
from game.words.omens import door_name

# Differences smaller than these would not show in the sentence.
_NOTABLE_RISK: Final = 0.03
_NOTABLE_HEALTH: Final = 0.75


def details(view: View, decision: Decision, action: acts.Action) -> dict[str, str]:
    """The names that a sentence about this action may need."""
    found = {}
    if isinstance(action, acts.PickOption):
        assert isinstance(decision.prompt.task.step, Choose)
        found["option"] = decision.prompt.task.step.options[action.index].label
    elif isinstance(action, acts.PickDoor):
        found["door"] = door_name(action.index)
    elif not isinstance(action, acts.Roll | acts.Pass | acts.CastleMove):
        found["who"] = name(view.prisoners[action.seat])
    if isinstance(action, acts.Use):
        found |= {"item": items.item_of(view, action).title, "trait": with_glyph(action.trait or "might")}
    elif isinstance(action, acts.Take):
        found["item"] = hands.find(view, None, action.item).title
        found["other_item"] = listing(hands.find(view, action.seat, held).title for held in action.swap)
    elif isinstance(action, acts.Give | acts.Drop | acts.GiveUp):
        found["item"] = hands.find(view, action.seat, action.item).title
    elif isinstance(action, acts.Keep):
        found["face"] = face_name(dice.kept(view, action).face)
    if isinstance(action, acts.Give):
        found["other"] = name(view.prisoners[action.to])
        found["other_item"] = listing(hands.find(view, action.to, held).title for held in action.swap)
    return found


def _say(reason: str, **fields: str) -> str:
    return REASONS[reason].format(**fields)


def reason_for(view: View, decision: Decision, plan: Plan) -> str:
    match action := plan.action:
        case acts.PickDoor():
            return _for_door(view, action.index)
        case acts.TurnCard():
            return _for_opener(view, action.seat)
        case acts.Take() if action.swap:
            if reason := _rumour(view, decision, plan, action):
                return reason
            usable = any(gains_between_chapters(view, hands.find(view, action.seat, held)) for held in action.swap)
            return _say("use_the_other" if usable else "better_item")
        case acts.Take():
            return _say("left_behind" if decision.kind in BETWEEN_CHAPTERS else "arm_now")
        case acts.Give():
            return _say("better_trade" if action.swap else "better_hands")
        case acts.Drop() if hands.find(view, action.seat, action.item).clings:
            return _say("lift_it")
        case acts.Drop():
            return _say(
                "for_anyone" if gains_between_chapters(view, hands.find(view, action.seat, action.item)) else "burden"
            )
        case acts.Use():
            return _for_use(view, decision, plan, action)
        case acts.Pass():
            return _rumour(view, decision, plan, plan.prospects[1].action) or _for_passing(view, plan)
        case acts.Roll() | acts.Rest() | acts.SendIn() if decision.kind == "round":
            return _for_round(view, decision, plan, action)
        case acts.Roll():
            chances = odds.attempt_odds(view, view.trial) if view.trial and decision.kind == "try" else ()
            if len(chances) == 1:
                return _say("trial_odds", chance=percent(chances[0].chance))
            return _say("each_rolls" if chances else "blind_chance")
        case acts.GiveUp() if plan.prospects and plan.prospects[0].outlook.health == plan.prospects[1].outlook.health:
            return _say("least_useful")
        case acts.PickPrisoner() if plan.prospects and isinstance(decision.prompt.task.step, Trial):
            figures = [_chance_of_passing(at_once(view, decision, each.action).view) for each in plan.prospects]
            if figures[0] == max(figures) > min(figures):
                return _say("best_odds", chance=percent(figures[0]))
    return _against_rival(view, decision, plan)


def _chance_of_passing(view: View) -> float:
    return odds.attempt_odds(view, view.trial)[0].chance if view.trial else 0


def _for_door(view: View, index: int) -> str:
    door, other = view.doors[index], view.doors[1 - index]
    lead = doors.Reading(*map(sub, doors.read(view, door), doors.read(view, other)))
    if doors.flair(view, door.trait) <= doors.flair(view, other.trait):
        lead = lead._replace(trait=0)
    if (most := max(lead)) <= 0:
        return _say("same_signs")
    if lead.peril == most:
        if other.sign == "fight":
            return _say("way_round" if door.sign == "foe" else "no_fight")
        if other.sign == "foe" and door.peril != "foe":
            return _say("no_foe")
        return _say("no_trial" if door.peril == "bargain" else "lesser_peril")
    if lead.trait == most and (trait := door.trait or other.trait):
        return _say("party_trait" if door.trait else "suits_party", trait=with_glyph(trait))
    missing = sum(prisoner.max_health - prisoner.health for prisoner in view.prisoners)
    return _say("door_item" if lead.item == most else "door_healing", health=hearts(missing))


def _rumour(view: View, decision: Decision, chosen: Plan, about: acts.Action) -> str | None:
    """The reason, if the bot would do otherwise with only the boss's name to go by. `about` holds the item."""
    if not view.rumour or view.at_boss:
        return None
    if plan_for(replace(view, rumour=replace(view.rumour, dice=(), attacks=())), decision).action == chosen.action:
        return None
    item = MEANS["talent" if isinstance(about, acts.Use) and about.talent else "item"].format(
        **details(view, decision, about)
    )
    return _say("for_the_rumour", item=item, boss=within_sentence(view.rumour.title))


def _for_opener(view: View, seat: int) -> str:
    if view.picked and view.picked.trait and seat != (sturdiest := doors.opener(view, None)):
        return _say("apt", trait=with_glyph(view.picked.trait), other=name(view.prisoners[sturdiest]))
    health = view.prisoners[seat].health
    healthiest = health == max(prisoner.health for prisoner in view.prisoners)
    return _say("healthiest" if healthiest else "best_supplied", health=hearts(health))


def _trump(view: View, decision: Decision, plan: Plan, reason: str) -> str | None:
    """What the party has now, and the plan counts on to end a fight."""
    if not plan.prospects or (use := plan.prospects[0].trump) is None:
        return None
    if not use.talent and use.item not in [
        held.id for held in hands.held_at(view, None if use.from_middle else use.seat)
    ]:
        return None
    names = details(view, decision, use)
    return _say(reason, who=names["who"], item=MEANS["talent" if use.talent else "item"].format(**names))


def _against_rival(view: View, decision: Decision, plan: Plan) -> str:
    if len(plan.prospects) < 2:
        return _say("only_way")
    first, second = plan.prospects[:2]
    best, other, exact = first.outlook, second.outlook, first.exact and second.exact
    rival = RIVALS[second.action.kind].format(**details(view, decision, second.action))
    if not best.alive:
        return _say("hopeless")
    if not other.alive and second.exact and at_once(view, decision, second.action).dead:
        return _say("rival_kills", rival=rival)
    if trump := _trump(view, decision, plan, "trump"):
        return trump
    if best.alive - other.alive >= _NOTABLE_RISK or (view.at_boss and best.alive - other.alive > 1e-3):
        risks = {"risk": percent(1 - best.alive), "rival_risk": percent(1 - other.alive)}
        return _say("less_deadly" if not exact else "safer" if best.alive < 1 - 1e-9 else "safe", rival=rival, **risks)
    saved, richer = sum(best.health) - sum(other.health), best.goods - other.goods
    if saved >= _NOTABLE_HEALTH:
        why = "health_first" if richer <= -_NOTABLE_HEALTH else "cheaper" if exact else "likely_cheaper"
        return _say(why, health=hearts(saved), rival=rival)
    if richer >= _NOTABLE_HEALTH:
        had = Ledger(view).holdings(view).goods
        if other.goods - had < -abs(best.goods - had):
            return _say("dear_rival", rival=rival)
        return _say("richer" if saved <= -_NOTABLE_HEALTH else "better_spoils", rival=rival)
    weakest = min(view.seats, key=lambda seat: other.health[seat])
    if best.health[weakest] - other.health[weakest] >= _NOTABLE_HEALTH:
        return _say("spares_weak", weakest=name(view.prisoners[weakest]))
    return _say("steadier" if other.worry - best.worry >= _NOTABLE_HEALTH / 2 else "close", rival=rival)


def _for_round(view: View, decision: Decision, plan: Plan, action: acts.Roll | acts.Rest | acts.SendIn) -> str:
    assert view.fight is not None
    this = odds.round_odds(view, action)
    if trump := _trump(view, decision, plan, "trump_waits"):
        return trump
    if isinstance(action, acts.SendIn):
        struck, health = this.struck[action.seat], view.prisoners[action.seat].health
        return _say("champion", health=hearts(health), chance=percent(struck)) if plan.prospects else _say("first_in")
    if isinstance(action, acts.Roll):
        if not (rests := [rest for rest in decision.actions if isinstance(rest, acts.Rest)]):
            return _say("no_rest", chance=percent(this.finish)) if this.finish else _say("no_rest_yet")
        if this.finish >= 0.5:
            return _say(
                "break_it" if view.fight and view.fight.rules.phases else "finish_it", chance=percent(this.finish)
            )
        return _say("rest_is_dear" if all(sum(odds.round_odds(view, r).changes) < 0 for r in rests) else "every_die")
    health = view.prisoners[action.seat].health
    if odds.round_odds(view, acts.Roll()).loss[action.seat] >= health:
        return _say("rest_or_die", health=hearts(health))
    if all(health < other.health for seat, other in enumerate(view.prisoners) if seat != action.seat):
        return _say("rest_weakest" if this.changes[action.seat] > 0 else "rest_spares", health=hearts(health))
    foe = odds.tally(view.fight.standing)
    hits = [odds.mean_hits(foe, odds.reach(view, seat)) for seat in range(len(view.prisoners))]
    return _say("rest_useless" if hits[action.seat] == min(hits) < max(hits) else "rest_free")


def _for_passing(view: View, plan: Plan) -> str:
    use = plan.prospects[1].action
    assert isinstance(use, acts.Use)
    item = items.item_of(view, use)
    return _say("save_talent" if use.talent else "save_it" if item.uses == "once" else "no_use", item=item.title)


def _for_use(view: View, decision: Decision, plan: Plan, use: acts.Use) -> str:
    item = items.item_of(view, use)
    if view.fight and _ends_fight(view, decision, use):
        return _say("ends_fight")
    if decision.prompt.offers and (fatal := at_once(view, decision, acts.Pass()).dead):
        return _say("saves_life", victim=listing(name(view.prisoners[seat]) for seat in fatal))
    if item.uses != "once":
        return _say("free_use")
    if use.talent and not view.night and view.chapter < view.midpoint <= view.chapters:
        return _say("talent_returns", chapter=str(view.midpoint))
    if decision.kind in BETWEEN_CHAPTERS:
        healed = sum(p.health for p in at_once(view, decision, use).view.prisoners) - sum(
            p.health for p in view.prisoners
        )
        return _say(
            "left_behind" if use.from_middle else "hungry" if healed > 0 else "good_moment", health=hearts(healed)
        )
    if view.trial and decision.kind == "after_roll":
        return _say("helps_trial")
    passing = [each.outlook for each in plan.prospects if isinstance(each.action, acts.Pass)]
    saved = sum(plan.prospects[0].outlook.health) - sum(passing[0].health) if passing else 0
    if saved >= _NOTABLE_HEALTH and not view.at_boss:
        return _say("worth_it_now", health=hearts(saved))
    return _say("last_fight" if view.at_boss else "good_moment")


def _ends_fight(view: View, decision: Decision, use: acts.Use) -> bool:
    for event in (event for beat in at_once(view, decision, use).beats for event in beat.events):
        if isinstance(event, FoeFell | FightEnded):
            return True
        if isinstance(event, Blocked) or (isinstance(event, HealthLost) and event.cause.kind == "attack"):
            break
    return False
