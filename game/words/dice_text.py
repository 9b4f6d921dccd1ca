"""Rule text for the foe's dice and attack, and for symbols added to a roll."""

from game.model import steps as verbs
from game.model.traits import TRAITS
from game.words.names import GLYPHS, counted, listing, number
from game.words.voice import Voice


def foe_line(fight: verbs.Fight, voice: Voice) -> str:
    """Such as "fight ✊ and two random dice, attack 2"."""
    rolled = ""
    if fight.per_prisoner:
        rolled = _random(fight.per_prisoner * (voice.party_size or 1)) + ("" if voice.party_size else " per prisoner")
    return f"fight {_dice(fight.dice, rolled, voice)}, attack {fight.attack}"


def quarry(attacks: verbs.Quarry, voice: Voice) -> str:
    """Whom the foe attacks, as the object of a sentence."""
    you = voice.you
    if attacks == "you" and voice.held:
        return f"only {you.phrase}"
    return {
        "all": "every fighter",
        "weakest": "only the weakest fighter",
        "strongest": "only the healthiest fighter",
        "you": f"only {you.phrase}, or the next fighter if {you.phrase} {you.verb('rest')}",
        "others": f"every fighter but {you.phrase}, unless {you.phrase} {you.verb('fight')} alone",
    }[attacks]


def phase_title(number: int, count: int, name: str) -> str:
    return f"Phase {number} of {count}" + (f", {name}" if name else "")


def gained(step: verbs.AddDice, voice: Voice) -> str:
    return _dice(step.dice, _random(step.rolled) if step.rolled else "", voice) or "nothing"


def attack_change(step: verbs.Attack, voice: Voice) -> str:
    if step.lasts == "round":
        attack = "attack" if voice.this_round else "next attack"
        return f"the foe’s {attack} is {abs(step.change)} {'lower' if step.change < 0 else 'higher'}"
    if step.change < 0:
        return f"the foe’s attack falls by {-step.change} (never below 1)"
    return f"the foe’s attack rises by {step.change}"


def symbols(step: verbs.Symbol, voice: Voice) -> str:
    if step.trait in TRAITS:
        return f"{number(step.count)} {voice.trait(step.trait)}"
    if step.trait == "rolled":
        return f"{number(step.count)} more of that trait"
    amount = counted(step.count, "symbol", "symbols")
    if step.trait == "hardest":
        return f"{amount} matching the foe’s hardest die"
    return f"{amount} of {voice.trait(step.trait)}"


def more_dice(added: tuple[verbs.TraitRef, ...]) -> str:
    """Such as "one more die of Might"."""
    return listing(
        f"{counted(added.count(ref), 'more die', 'more dice')} of {Voice().trait(ref)}" for ref in dict.fromkeys(added)
    )


def _random(count: int) -> str:
    return counted(count, "random die", "random dice")


def _dice(printed: tuple[verbs.TraitRef, ...], rolled: str, voice: Voice) -> str:
    parts = ["".join(GLYPHS[ref] for ref in printed if ref in TRAITS)]
    for ref in dict.fromkeys(ref for ref in printed if ref not in TRAITS):
        # In a fight, "hardest" looks only at the dice that are standing.
        if ref == "hardest" and voice.fighting:
            parts.append(f"{counted(printed.count(ref), 'copy', 'copies')} of its hardest die")
        else:
            parts.append(f"{counted(printed.count(ref), 'die', 'dice')} of {voice.trait(ref)}")
    return listing(filter(None, [*parts, rolled]))


def unhit(step: verbs.RemoveDice | verbs.TurnDice) -> str:
    return ", skipping any that the roll hits" if step.unhit else ""


def standing(count: int, ref: verbs.TraitRef, voice: Voice) -> str:
    every = count >= verbs.CHAPTER_DICE_IN_THE_BOX
    if ref == "hardest":
        return "the foe’s hardest die" if count == 1 else f"the foe’s {number(count)} hardest dice"
    if ref == "named" and count == 1:
        return "any one of the foe’s dice"
    amount = "all" if every else number(count)
    if ref in TRAITS:
        return f"{amount} of the foe’s {voice.trait(ref)} dice"
    return f"{amount} of the foe’s dice of {'any one trait' if ref == 'named' else voice.trait(ref)}"
