"""The chronicle's sentences for what happens only in the Long Night."""

from game.model import events as ev
from game.model.view import Throw, View
from game.rules.engine.blows import blow_sum
from game.words import carvings, foes
from game.words.names import capital, counted, face_name, label, listing, name, names, subject


def face(throw: Throw) -> str:
    carving = throw.face.carving
    return f"{face_name(throw.face)} ({carvings.title(carving)})" if carving else face_name(throw.face)


def _order(view: View, throw: Throw) -> str:
    assert throw.order is not None
    who, at = label(view.prisoners[throw.seat]), throw.order.at
    if throw.order.kind != "guard":
        return f"{who} {'strikes' if throw.order.kind == 'strike' else 'steadies'}"
    return f"{who} guards" if at in (None, throw.seat) else f"{who} guards {name(view.prisoners[at or 0])}"


def of_the_round(event: ev.Event, view: View) -> str:
    fight = view.fight
    match event:
        case ev.IntentShown() if fight:
            return f"The foe means to {fight.intent().kind.title}, for {blow_sum(fight).total}. {foes.aimed_at(view)}"
        case ev.DieTurned(throw=throw):
            return f"{subject(view.prisoners[throw.seat])} turns the die to {face(throw)}."
        case ev.OrdersFell() if view.throws:
            return f"{listing(_order(view, throw) for throw in view.throws)}."
        case ev.CarvingActed():
            return f"{carvings.title(event.carving)} acts."
        case ev.FoeDiceDented():
            return f"{subject(view.prisoners[event.seat])} lands {counted(len(event.slots), 'hit', 'hits')}."
        case ev.FoeDiceMended():
            return f"{event.power.title} mends {counted(len(event.slots), 'die', 'dice')}."
        case ev.BlowMet(blocked=True):
            return f"{subject(view.prisoners[event.seat])} blocks."
        case ev.BlowMet():
            return f"{event.stopped} is stopped before it reaches {name(view.prisoners[event.seat])}."
        case ev.FuryChanged() if fight and fight.temper:
            return f"The foe’s fury rises to {fight.temper.fury}." if event.change > 0 else "The foe’s blows soften."
        case ev.WoundUp():
            return (
                "The foe is put off its stroke." if event.foiled else "The foe has wound up. Its next blow is doubled."
            )
        case ev.Seized():
            return f"{subject(view.prisoners[event.seat])} is seized, and cannot strike in the next round."
        case ev.ItemSnatched():
            return f"The foe snatches {event.item.title} from {name(view.prisoners[event.seat])}."
    return ""


def of_the_night(event: ev.Event, view: View) -> str:
    match event:
        case ev.NerveChanged() if view.night:
            return f"Nerve {'rises' if event.change > 0 else 'falls'} to {view.night.nerve}."
        case ev.CarvingsOffered() if view.night:
            return f"You are offered {listing(map(carvings.title, view.night.offer), 'or')}."
        case ev.TalentsRegained():
            return f"Talent returns to {names(view, event.seats)}."
        case ev.FaceCarved():
            prisoner, title = view.prisoners[event.seat], event.carving.title
            place = carvings.whose_face(prisoner, prisoner.carved[event.side])
            deeds = {
                "cut": "is cut into",
                "deepened": "is deepened on",
                "planed": "is planed off",
                "notched": "is notched on",
            }
            return capital(f"{title} {deeds[event.how]} {place}.")
    return of_the_round(event, view)
