"""The rule book: sections of paragraphs, each under a plate of the game's own dice and cards."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from game.model.traits import Face
from game.words.names import GLYPHS, HEART, with_glyph


class Rolled(NamedTuple):
    face: Face


class FoeDie(NamedTuple):
    face: Face
    broken: bool = False


class Back(NamedTuple):
    picture: str


class AnItem(NamedTuple):
    kind: str
    hands: int = 1


class Sign(NamedTuple):
    symbol: str


Thing = Rolled | FoeDie | Back | AnItem | Sign


class Exhibit(NamedTuple):
    caption: str
    things: tuple[Thing, ...]


class Section(NamedTuple):
    name: str
    plate: tuple[Exhibit, ...]
    paragraphs: tuple[str, ...]


_MIGHT, _CUNNING, _WISDOM, _DOUBLE = map(with_glyph, ("might", "cunning", "wisdom", "double"))
_FIST, _EYE, _STAR, _TWO_FISTS = Face("might"), Face("cunning"), Face("wisdom"), Face("might", double=True)
_TO = Sign("right")

TITLE: Final = "The rules"
SECTIONS: Final = (
    Section(
        "Castle",
        (
            Exhibit("Turn fifteen chapters", (Back("chapter_back"),) * 3),
            Exhibit("Beat the boss", (Sign("crown"),)),
            Exhibit("Let nobody die", (Sign("heart"),)),
        ),
        (
            "You are prisoners, and the door is open. You win together the moment the boss falls. You lose together "
            "the moment anyone’s health reaches 0.",
            f"Each prisoner starts with 18{HEART} in a party of two, 14{HEART} in a party of three and 12{HEART} in a "
            "party of four. Healing never goes above that. A lone player takes two prisoners.",
            "There is no turn order. Before each card, agree who turns it. That prisoner is YOU on the card, for "
            "better or for worse.",
        ),
    ),
    Section(
        "Dice",
        (
            Exhibit("Might", (Rolled(_FIST),)),
            Exhibit("Cunning", (Rolled(_EYE),)),
            Exhibit("Wisdom", (Rolled(_STAR),)),
            Exhibit("A double", (Rolled(_TWO_FISTS),)),
            Exhibit("Chapter die", (FoeDie(_EYE),)),
        ),
        (
            f"There are three traits: {_MIGHT}, {_CUNNING} and {_WISDOM}. Each prisoner’s die is strong in one, fair "
            "in another and poor in the third, so a mixed party has fewer ways to fail.",
            f"Two symbols inside a shield are a {_DOUBLE}. It counts as two of its trait, and in a fight it blocks.",
            "A trial asks for symbols in so many tries, and your tries add up. The black chapter dice are the "
            "castle’s: each shows every trait twice.",
        ),
    ),
    Section(
        "Combat",
        (
            Exhibit("A match breaks one", (Rolled(_EYE), _TO, FoeDie(_EYE, True))),
            Exhibit("A double breaks two, and blocks", (Rolled(_TWO_FISTS), _TO, *(FoeDie(_FIST, True),) * 2)),
            Exhibit("A miss breaks none", (Rolled(_STAR), _TO, FoeDie(_FIST))),
        ),
        (
            f"A foe has its printed dice, and often a {GLYPHS['die']}\N{NO-BREAK SPACE}chapter die rolled for each "
            "prisoner. The fighters roll together, and each symbol breaks one matching die.",
            "If the foe still stands, it deals its whole attack to each fighter who did not roll a double. A double "
            "blocks even when it misses. Symbols added by an item hit, but never block.",
            "When its last die breaks, the foe deals no damage, and you draw an item.",
            "A foe with phases comes on again with new dice and new rules. Spare hits are lost, and no item can end "
            "a phase before its first roll. A foe that picks its target picks among those who fight that round.",
            "Where a card speaks of the hardest die, it means one of the trait that the party is worst at.",
            "You can flee only where a card offers it. In single combat one prisoner fights each round, YOU first, "
            "and nobody rests.",
        ),
    ),
    Section(
        "Resting",
        (
            Exhibit(f"One rests, and gains 1{HEART}", (Sign("rest"),)),
            Exhibit("The others fight on", (Rolled(_STAR), Rolled(_FIST))),
            Exhibit("Could die this round", (Sign("skull"),)),
        ),
        (
            f"In each round of a fight, one prisoner may rest. They gain 1{HEART} at once, do not roll, and are not "
            "attacked. Someone must fight.",
            "Whoever you choose goes on resting until you change it. A rest makes the fight longer for the others, "
            "and many foes grow worse with time.",
            "There is no resting outside a fight.",
        ),
    ),
    Section(
        "Items",
        (
            Exhibit("Draw to the middle", (Back("item_back"),)),
            Exhibit("Carry two", (AnItem("food"), AnItem("weapon"))),
            Exhibit("Or one in both hands", (AnItem("weapon", 2),)),
        ),
        (
            "Drawn items lie in the middle. Anyone may take one, or use it from there even with full hands. What is "
            "left when the next card is turned is lost.",
            "Only carried items have lasting effects. They change hands freely between chapters, and never during one.",
            "An item can be used at any time. After a roll or before a blow, the game stops by itself if an item "
            "could save a life or settle the matter. For lesser chances it plays on, and Undo takes you back to them.",
        ),
    ),
    Section(
        "Omens",
        (
            Exhibit("Pick one of two doors", (Back("door_might"), Back("door_wisdom"))),
            Exhibit("Spend your talents", (Sign("hand"),)),
            Exhibit("The castle wakes", (Sign("flame"),)),
        ),
        (
            "Omens is a second way to play, chosen with the castle before a run. Before each chapter there are two "
            "doors, each with an omen, the trait that it tries and its kind of peril. Pick one, and who opens it.",
            "Each prisoner has a talent, shown on their portrait. Use it like an item, once. A spent talent returns "
            "at the castle’s midpoint.",
            "The castle grows worse as you go, and a rumour tells which boss waits. Inspect the chapter’s number to "
            "read both, and any hardships of the difficulty.",
        ),
    ),
    Section(
        "Orders",
        (
            Exhibit("Strike a match", (Rolled(_EYE), _TO, FoeDie(_EYE, True))),
            Exhibit("Guard stops 2", (Rolled(_STAR), _TO, Sign("shield"))),
            Exhibit("Steady gains Nerve", (Rolled(_FIST), _TO, Sign("flame"))),
        ),
        (
            "In the Long Night a foe shows its intent, everyone rolls, and each die takes an order. For each symbol, "
            "Strike hits a matching die, Guard stops 2 of the blow at one of you, and Steady gains 1 Nerve. The game "
            "proposes orders, and shows exactly what they will do.",
            "The party shares its Nerve, up to 4. For 1, roll a die again. For 3, turn it to any face.",
            "Strikes land first. If the foe still has a die, its intent lands. A double blocks for its owner, whatever "
            "its order. When its intents start again the foe gains fury, which adds to every blow. Nobody rests.",
            "A foe’s die may take several hits, and may have a power that lasts until it breaks.",
        ),
    ),
    Section(
        "Carvings",
        (
            Exhibit("Find your way", (Sign("map"),)),
            Exhibit("Cut a carving into a face", (Sign("chisel"), _TO, Rolled(_FIST))),
            Exhibit("Beat each act’s keeper", (Sign("keeper"),)),
        ),
        (
            "The Long Night has three acts, each with a map. After a fight, cut one of three carvings into any face, "
            "in place of what was there. It acts whenever that face is up in a fight, and can be deepened once.",
            "An elite is harder, and gives a rare carving and an item. A camp heals, deepens or brings back talents. "
            "The pedlar barters. Beating a keeper makes everyone hardier.",
            "A carving’s shield stops damage as a guard does, under any order. To bleed is to lose health, but never "
            "the last point. Carvings can set one another off, each up to five times in a round.",
        ),
    ),
    Section(
        "Wings",
        (
            Exhibit("A curse clings", (Sign("curse"),)),
            Exhibit("A companion helps", (Sign("companion"),)),
            Exhibit("Sickness spoils a face", (Rolled(_FIST), _TO, Sign("close"))),
        ),
        (
            "After your first run, wings can be added to the castle. Each has a rule of its own.",
            "A curse clings to whoever draws it, and takes a hand. It has a sting and a gift. Between chapters its "
            "bearer can pay health to pass it on, or to lift it.",
            "A companion walks with one prisoner, and throws a die before each round: twice, once they have what they "
            "want. They can take two blows for that prisoner, and the second is the end of them.",
            "Sickness grows with every card. It spoils faces of a die, which then show nothing, and then it spreads. "
            "Rest eases it, and in the Long Night a camp does.",
        ),
    ),
)
_SHORTCUTS: Final = {
    "inspect": "{key} for Inspect",
    "undo": "{key} for Undo",
    "hint": "{key} for a hint",
    "chronicle": "{key} for the chronicle",
    "rules": "{key} for these rules",
}


def controls(keys: Mapping[str, str]) -> Section:
    """`keys` names the key or button of each control, on the device in use."""
    shortcuts = ", ".join(text.format(key=keys[control]) for control, text in _SHORTCUTS.items() if keys[control])
    return Section(
        "Controls",
        (),
        (
            "Everything can be clicked. Drag items to prisoners, and flick the dice across the tray, if you like. "
            "Inspect, the lens in the top bar, explains any symbol, item, die or foe.",
            f"Without a mouse, move the light from button to button, and press {keys['confirm']} to take the lit "
            f"action. That or a click also skips whatever is moving. {keys['back']} goes back, or opens the menu.",
            *([f"Press {shortcuts}."] if shortcuts else []),
            "Undo goes back as far as the last roll or reveal. Settings has the controls, and can change them.",
            "The game saves after every action, and each run has a save of its own.",
        ),
    )
