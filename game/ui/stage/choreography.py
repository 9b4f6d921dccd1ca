"""How each beat is played out. Every move calls `show` once, at the moment that its beat lands."""

from collections.abc import Callable

from game.model import events as ev
from game.ui.paint.tween import Cues
from game.ui.stage import (
    card_moves,
    carving_moves,
    castle_moves,
    dice_moves,
    foe_moves,
    health_moves,
    item_moves,
    omen_moves,
    order_moves,
)
from game.ui.stage.cue import Cue


def _at_once(cue: Cue) -> Cues:
    cue.show()
    yield from ()


_MOVES: dict[type[ev.Event], Callable[[Cue], Cues]] = {
    ev.CardTurned: card_moves.turn,
    ev.Told: card_moves.tell,
    ev.PlayedOn: dice_moves.play_on,
    ev.TwistFired: foe_moves.twist,
    ev.FightBegan: foe_moves.enter,
    ev.TrialBegan: card_moves.bring_out_the_tray,
    ev.FightEnded: card_moves.put_away_the_tray,
    ev.TrialEnded: card_moves.put_away_the_tray,
    ev.PhaseBroken: foe_moves.phase_breaks,
    ev.PhaseBegan: foe_moves.phase_begins,
    ev.FoeFell: foe_moves.falls,
    ev.RunEnded: card_moves.end,
    ev.DiceRolled: dice_moves.throw,
    ev.FaceKept: dice_moves.keep_face,
    ev.ChanceRolled: dice_moves.chance,
    ev.SymbolsAdded: dice_moves.add_symbols,
    ev.TrialJudged: dice_moves.judge,
    ev.FoeDiceAdded: dice_moves.arm_foe,
    ev.FoeDiceTurned: dice_moves.turn_foe_dice,
    ev.FoeDiceBroken: dice_moves.hit,
    ev.AttackChanged: dice_moves.change_attack,
    ev.Blocked: health_moves.block,
    ev.HealthLost: health_moves.wound,
    ev.HealthGained: health_moves.heal,
    ev.Marked: health_moves.mark,
    ev.SicknessChanged: health_moves.sicken,
    ev.Unmarked: health_moves.unmark,
    ev.ItemDrawn: item_moves.deal,
    ev.CurseDrawn: item_moves.curse,
    ev.CompanionChanged: item_moves.companion,
    ev.Pelted: item_moves.pelt,
    ev.ItemMoved: item_moves.move,
    ev.ItemUsed: item_moves.use,
    ev.ItemDiscarded: item_moves.discard,
    ev.ItemsGathered: item_moves.gather,
    ev.ItemDealt: item_moves.deal_again,
    ev.DoorsShown: omen_moves.show_doors,
    ev.DoorPicked: omen_moves.pick_door,
    ev.StageBegan: omen_moves.worsen,
    ev.TalentUsed: omen_moves.use_talent,
    ev.TalentsRegained: omen_moves.regain_talents,
    ev.IntentShown: order_moves.show_intent,
    ev.DieTurned: order_moves.turn_die,
    ev.OrdersFell: order_moves.fall,
    ev.CarvingActed: order_moves.link,
    ev.FoeDiceDented: order_moves.dent,
    ev.FoeDiceMended: order_moves.mend,
    ev.Guarded: order_moves.guard,
    ev.BlowMet: order_moves.meet_the_blow,
    ev.NerveChanged: order_moves.change_nerve,
    ev.FuryChanged: order_moves.change_fury,
    ev.WoundUp: order_moves.wind_up,
    ev.Seized: order_moves.seize,
    ev.ItemSnatched: order_moves.snatch,
    ev.Meddled: castle_moves.meddle,
    ev.Schemed: castle_moves.scheme,
    ev.ActBegan: carving_moves.begin_act,
    ev.CarvingsOffered: carving_moves.offer,
    ev.FaceCarved: carving_moves.carve,
}


def choreograph(cue: Cue) -> Cues:
    """The first event of a beat tells what kind it is."""
    for before, after in zip(cue.before.prisoners, cue.after.prisoners, strict=True):
        if before.condition != after.condition:
            yield cue.images.start(cue.pictures.prisoner(after.trade, after.condition).read)
    yield from _MOVES.get(type(cue.beat.events[0]), _at_once)(cue)
