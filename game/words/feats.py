"""What each feat is called, and what it asks for."""

from typing import Final, NamedTuple


class Wording(NamedTuple):
    title: str
    text: str


FEAT_WORDS: Final = {
    "escape": Wording("Daylight", "Escape the castle."),
    "alone": Wording("Talking to Yourself", "Escape as a lone player."),
    "four_prisoners": Wording("A Full Cell", "Escape with four prisoners."),
    "six_prisoners": Wording("Jack of All Trades", "Escape with six different prisoners."),
    "three_bosses": Wording("Regicide", "Fell three different bosses."),
    "short_castle": Wording("Home for Supper", "Escape a short castle."),
    "no_rest": Wording("No Rest for the Wicked", "Escape a full castle with nobody ever resting."),
    "no_items": Wording("Saving It for Later", "Escape a full castle without using an item."),
    "one_turns": Wording("After You", "Escape a full castle with one prisoner turning every card."),
    "even_turns": Wording(
        "Share and Share Alike", "Escape a full castle with three or four who turn the cards evenly."
    ),
    "one_foe": Wording("Soft Tread", "Escape a full castle, felling no foe but the boss."),
    "seven_foes": Wording("The Red Road", "Escape a full castle, felling seven foes or more."),
    "half_health": Wording("Hale and Hearty", "Escape a full castle with everyone on half health or more."),
    "one_health": Wording("Last Gasp", "Escape a full castle with a prisoner on 1 health."),
    "five_marks": Wording("Scapegoat", "Escape a full castle with one prisoner marked five times."),
    "omens": Wording("Reader of Signs", "Escape in Omens mode."),
    "no_talents": Wording("Hidden Talents", "Escape a full castle in Omens mode without using a talent."),
    "seven_dailies": Wording("A Regular", "Play seven different daily castles to their end."),
    "ten_deaths": Wording("A Student of Death", "Meet ten different deaths."),
    "dread_5": Wording("Deeper Down", "Escape at Dread 5 or above."),
    "dread_10": Wording("Nothing Left to Fear", "Escape at Dread 10."),
    "short_night": Wording("By the Back Door", "Escape a short night."),
    "long_night": Wording("Cockcrow", "Escape the whole Long Night."),
    "long_chain": Wording("One Thing and Another", "Have carvings act twelve times in one round."),
    "great_round": Wording("Harvest Home", "Land 25 hits in one round."),
    "great_guard": Wording("Was That It?", "Stop 50 damage in one round."),
    "five_elites": Wording("Asking for Trouble", "Escape the whole night, felling five elites or more."),
    "no_camp": Wording("Sleep When You’re Out", "Escape the whole night without stopping at a camp."),
    "no_nerve": Wording("As They Fall", "Escape a night of any length without spending Nerve."),
    "one_family": Wording("A Family Likeness", "Escape the whole night with seven carvings of one family."),
    "six_families": Wording("Master Carver", "Escape nights with each of the six families as your largest."),
    "deep_die": Wording("To the Marrow", "End a night with four deepened carvings on one die."),
    "dread_night": Wording("The Longest Night", "Escape the whole night at Dread 5 or above."),
}
