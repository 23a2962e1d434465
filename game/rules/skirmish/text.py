"""The rules text of cards, abilities and goals, made from the data that is played."""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.effects.vocabulary import Vocabulary
from game.rules.skirmish.library import Ability, Condition, GodCard
from game.rules.skirmish.scenario import Goal, Measure
from game.words import capitalised


class Occasion(NamedTuple):
    """How a moment reads, and what `self` and `foe` mean at it."""

    when: str  # for a card, and as a rule
    own: str  # for the ability of the miniature concerned
    subject: str = "it"
    foe: str = "its foe"


OCCASIONS = {
    "activation": Occasion("in your activation", "action", "the active miniature"),
    "attacked": Occasion("when an ally is attacked", "when attacked", "that ally", "the attacker"),
    "enemy-explores": Occasion("when an enemy Explores", "when an enemy Explores", foe="the Explorer"),
    "fallen": Occasion("when an ally falls", "when it falls", foe="its killer"),
    "wonder": Occasion("when you draw a Wonder", "when it draws a Wonder", "the Explorer"),
    "drift": Occasion("after a drift roll", "after a drift roll"),
    "answer": Occasion("in answer to a God card", "in answer to a God card"),
    "always": Occasion("always", "always"),
    "turn-start": Occasion("as a turn starts", "as a turn starts"),
    "turn-end": Occasion("as a turn ends", "as a turn ends"),
    "activation-start": Occasion("as its activation starts", "as its activation starts"),
    "activation-end": Occasion("as its activation ends", "as its activation ends"),
    "hit": Occasion("when its attack deals damage", "when its attack deals damage", foe="the target"),
    "wounded": Occasion("when an attack damages it", "when an attack damages it", foe="the attacker"),
    "kill": Occasion("when its attack kills", "when its attack kills"),
    "explored": Occasion("after it Explores", "after it Explores"),
}

_OWNER = "this miniature"

CONDITIONS = {
    Condition.BURNING: "When activated, takes 1 damage per success on 2 dice. A Critical keeps it going.",
    Condition.POISONED: "When activated, takes 1 damage if 1 Attack die succeeds. Stays until cleansed.",
    Condition.BLEEDING: "When activated, takes 1 damage. Stays until Bandaged.",
    Condition.SLOWED: "Its next Step and Run are 2 hexes shorter.",
    Condition.STUNNED: "Loses 1 Time when next activated.",
    Condition.PANIC: "When next activated, loses 1 Time and Steps toward its own zone.",
}

_MEASURES: dict[Measure, tuple[str, str]] = {
    "crystals": ("crystal held", "crystals held"),
    "losses": ("enemy slain", "enemies slain"),
    "leaders": ("enemy Leader slain", "enemy Leaders slain"),
    "zones": ("zone held", "zones held"),
    "relic": ("relic carried", "relics carried"),
    "vortices-emptied": ("vortex you empty", "vortices you empty"),
    "vortices-devoted": ("vortex of your Domain", "vortices of your Domain"),
}


def card_timing(card: GodCard) -> str:
    return capitalised(OCCASIONS[card.when].when)


def card_text(vocabulary: Vocabulary, card: GodCard) -> str:
    occasion = OCCASIONS[card.when]
    return vocabulary.describe(card.effects, occasion.subject, occasion.foe)


def ability_text(vocabulary: Vocabulary, ability: Ability) -> str:
    """With its timing and costs."""
    occasion, effects = OCCASIONS[ability.when], ability.effects
    if ability.when == "always":
        lasting = tuple(replace(effect, until="game") for effect in effects)
        return vocabulary.describe(lasting, _OWNER).replace(vocabulary.durations["game"], "")
    terms = [capitalised(occasion.own)]
    terms += [f"{ability.time} Time"] if ability.when == "activation" else []
    terms += [f"{ability.faith} Faith"] if ability.faith else []
    return f"{', '.join(terms)}: {vocabulary.describe(effects, _OWNER, occasion.foe)}"


def goal_text(goal: Goal) -> str:
    one, many = _MEASURES[goal.score]
    text = f"{goal.points} VP per {one if goal.per == 1 else f'{goal.per} {many}'}"
    text += ", each turn" if goal.each_turn else ""
    text += f" (up to {goal.max})" if goal.max else ""
    return f"{goal.side}: {text}" if goal.side else text
