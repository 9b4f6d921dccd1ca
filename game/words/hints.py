"""The sentences of a hint: what to do, and why. Each is a deed and a reason, joined by `sentence`."""

from typing import Final

from game.words.names import HEART, capital

# By the action's kind, and then by what sets it apart from others of that kind.
DEEDS: Final = {
    "pick_door": "pick {door}",
    "turn_card": "let {who} turn the card",
    "pick_option": "choose “{option}”",
    "pick_prisoner": "name {who}",
    "give_up": "give up {who}’s {item}",
    "roll": "roll",
    "roll round": "have everyone fight",
    "rest": "let {who} rest",
    "send_in": "send in {who}",
    "keep": "have {who} keep {face}",
    "pass": "let the roll stand",
    "pass before_harm": "take the blow",
    "use": "have {who} use the {item}",
    "use trait": "have {who} use the {item}, naming {trait}",
    "use talent": "have {who} use their talent, {item}",
    "use talent trait": "have {who} use their talent, {item}, naming {trait}",
    "take": "have {who} take the {item}",
    "take swap": "have {who} take the {item} in place of the {other_item}",
    "give": "have {who} pass the {item} to {other}",
    "give swap": "have {who} pass the {item} to {other}, in place of the {other_item}",
    "drop": "have {who} put down the {item}",
}

REASONS: Final = {
    # Which door.
    "no_fight": "no foe waits behind it, and behind the other a fight is certain",
    "no_foe": "no foe waits behind it, and there may be a fight behind the other",
    "way_round": "its foe can be got round, and behind the other a fight is certain",
    "no_trial": "it asks for no roll, and the other does",
    "lesser_peril": "of the two perils, it is likely to cost less",
    "suits_party": "the other tries {trait}, which suits the party’s dice less",
    "party_trait": "it tries {trait}, which suits the party’s dice better",
    "door_item": "there may be an item behind it",
    "door_healing": "there may be healing behind it, and the party is {health} short",
    "same_signs": "the signs give no clear reason to prefer the other",
    # Who turns the card.
    "apt": "it tries {trait}, and their die has more of it than {other}’s",
    "healthiest": "whoever turns it often pays for it, and nobody has more than their {health}",
    "best_supplied": "whoever turns it often pays for it, and with items, marks and talents counted they can best pay",
    # One way against the next best, which is `rival`. A figure is given only where it has been counted exactly.
    "only_way": "there is no other way on",
    "first_in": "whoever turned the card must fight the first round",
    "rival_kills": "{rival} would be certain death",
    "hopeless": "every way looks deadly, and this one no more than the rest",
    "trump": "{who} could end that fight at a stroke, with {item}",
    "safer": "the risk of a death is about {risk}, against {rival_risk} with {rival}",
    "safe": "{rival} runs about a {rival_risk} risk of a death, and this runs none",
    "less_deadly": "it is less likely to end in a death than {rival}",
    "cheaper": "it should leave the party about {health} better off than {rival}",
    "likely_cheaper": "it should leave the party in better health than {rival}",
    "health_first": "the health that it saves over {rival} counts for more than the items or marks at stake",
    "richer": "the items or marks at stake are worth more than the health that {rival} would save",
    "better_spoils": "it costs about as much health as {rival}, and there is more to gain by it",
    "dear_rival": "{rival} would cost the party more later, by something lost or a curse",
    "spares_weak": "that leaves {weakest} better off, and the weakest life is the one to guard",
    "steadier": "it leaves less to luck than {rival}",
    "close": "there is little to choose between this and {rival}",
    "best_odds": "their chance of passing is {chance}, and nobody’s is better",
    "least_useful": "it is the item that the party will miss least",
    # Rolling.
    "trial_odds": "the chance of passing is {chance}",
    "each_rolls": "each prisoner’s own die decides for them",
    "blind_chance": "only the chapter die can settle this",
    "no_rest": "nobody may rest, and this roll has a {chance} chance of ending the fight",
    "no_rest_yet": "nobody may rest, so the only way out is through",
    # Resting.
    "trump_waits": "if the roll falls short, {who} can still end the fight with {item}",
    "rest_or_die": "at {health}, one more blow could kill them",
    "rest_weakest": "at {health} they are the weakest, and a rest heals them and spares them the attack",
    "rest_spares": "at {health} they are the weakest, and a rest spares them the attack",
    "rest_useless": "their die is the least use against what is left of the foe",
    "rest_free": "the others can do the work, and one prisoner fewer faces the attack",
    "finish_it": "together you have a {chance} chance of ending it this round",
    "break_it": "together you have a {chance} chance of breaking this phase now",
    "rest_is_dear": "any rest now would cost more health than it gives back",
    "every_die": "a shorter fight is worth more here than a rest",
    "champion": "at {health}, with a {chance} chance of being struck, they are the best one to risk",
    # Items.
    "saves_life": "unless something is done, {victim} will die",
    "ends_fight": "it ends the fight before the foe can strike again",
    "helps_trial": "the roll falls short as it lies, and this could make up for it",
    "free_use": "it helps, and it is not used up",
    "last_fight": "there is no later chapter to save it for",
    "worth_it_now": "it should save about {health} now, which is more than it is likely to later",
    "good_moment": "a better moment for it is not likely to come",
    "save_it": "the {item} should do more good later",
    "save_talent": "{item} should do more good later",
    "for_the_rumour": "going by the rumour, {item} should do more good against {boss}",
    "talent_returns": "it returns in chapter {chapter}, and a better moment is not likely to come before then",
    "no_use": "the {item} is no more likely to help than to harm",
    "hungry": "it gives back {health}, which is needed now more than it is likely to be later",
    "left_behind": "what stays in the middle is lost when the next card is turned",
    "arm_now": "it only works while it is carried",
    "better_item": "it will do more for them on the way ahead",
    "use_the_other": "what they put down can still be used from the middle",
    "better_hands": "it will do more good in those hands",
    "better_trade": "the items will do more good that way round",
    "for_anyone": "in the middle, whoever needs it most can use it",
    "lift_it": "its sting will cost more than lifting it does",
    "burden": "it does them more harm than good",
}

# An item or a talent, as the object of a reason.
MEANS: Final = {"item": "the {item}", "talent": "their talent, {item}"}

# The next best action, as the object of a reason.
RIVALS: Final = {
    "pick_option": "“{option}”",
    "pick_prisoner": "naming {who}",
    "give_up": "giving up the {item}",
    "keep": "keeping {face}",
}


def sentence(deed: str, reason: str) -> str:
    return f"{capital(deed)}: {reason}."


def hearts(amount: float) -> str:
    return f"{round(amount)}{HEART}"
