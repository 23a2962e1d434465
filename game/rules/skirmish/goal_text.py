"""The rules text of goals, contracts, and the events that decide a game."""

from collections.abc import Callable, Iterable

from game.i18n import ContentText, Message, PluralMessage, tr
from game.rules.effects.event_text import event_text
from game.rules.effects.script import EventEffect, ScenarioEvent
from game.rules.skirmish.event_verbs import DECIDING, names_in
from game.rules.skirmish.library import Contract, ContractMeasure
from game.rules.skirmish.scenario import Goal, Measure, Skirmish
from game.rules.skirmish.verbs import VOCABULARY

_MEASURES: dict[Measure, tuple[Message, Callable[[int], Message]]] = {
    "crystals": (
        Message("crystal held"),
        lambda per: PluralMessage("{count} crystal held", "{count} crystals held", per),
    ),
    "losses": (
        Message("enemy slain"),
        lambda per: PluralMessage("{count} enemy slain", "{count} enemies slain", per),
    ),
    "leaders": (
        Message("enemy Leader slain"),
        lambda per: PluralMessage("{count} enemy Leader slain", "{count} enemy Leaders slain", per),
    ),
    "zones": (
        Message("zone held"),
        lambda per: PluralMessage("{count} zone held", "{count} zones held", per),
    ),
    "relic": (
        Message("relic carried"),
        lambda per: PluralMessage("{count} relic carried", "{count} relics carried", per),
    ),
    "vortices-emptied": (
        Message("vortex you empty"),
        lambda per: PluralMessage("{count} vortex you empty", "{count} vortices you empty", per),
    ),
    "vortices-devoted": (
        Message("vortex of your Domain"),
        lambda per: PluralMessage("{count} vortex of your Domain", "{count} vortices of your Domain", per),
    ),
    "cost-slain": (
        Message("point slain"),
        lambda per: PluralMessage("{count} point slain", "{count} points slain", per),
    ),
}
_CONDITIONS: dict[Measure, Callable[[int], Message]] = {
    "fewer-losses": lambda points: Message("{points} VP for fewer losses, by cost", points=points),
    "leader-alive": lambda points: Message("{points} VP if your Leader lives", points=points),
}
_TASKS: dict[ContractMeasure, Callable[[int], Message]] = {
    "crystals": lambda count: PluralMessage("Hold {count} crystal", "Hold {count} crystals", count),
    "losses": lambda count: PluralMessage("Have {count} enemy slain", "Have {count} enemies slain", count),
    "cost-slain": lambda count: PluralMessage(
        "Have {count} point of enemies slain", "Have {count} points of enemies slain", count
    ),
    "vortices-emptied": lambda count: PluralMessage(
        "Have emptied {count} vortex", "Have emptied {count} vortices", count
    ),
    "vortices-devoted": lambda count: PluralMessage(
        "Have {count} vortex of your Domain", "Have {count} vortices of your Domain", count
    ),
    "vortices-watched": lambda count: PluralMessage(
        "Have a miniature within 1 Hexon of {count} vortex",
        "Have miniatures within 1 Hexon of {count} vortices",
        count,
    ),
    "faith": lambda count: PluralMessage("Hold {count} Faith", "Hold {count} Faith", count),
    "discards": lambda count: PluralMessage(
        "Have played or discarded {count} God card", "Have played or discarded {count} God cards", count
    ),
    "invaders": lambda count: PluralMessage(
        "Have {count} miniature in the enemy's deployment zone",
        "Have {count} miniatures in the enemy's deployment zone",
        count,
    ),
    "enemies-wounded": lambda count: PluralMessage(
        "Have {count} enemy wounded", "Have {count} enemies wounded", count
    ),
    "enemies-afflicted": lambda count: PluralMessage(
        "Have {count} enemy under a condition", "Have {count} enemies under a condition", count
    ),
    "leader-engaged": lambda _: Message("Have your Leader engaged with an enemy"),
    "leader-unhurt": lambda _: Message("Have your Leader at full life"),
    "enemy-leader-weakened": lambda _: Message("Have the enemy Leader slain or under half its life"),
}


def goal_text(goal: Goal) -> str:
    if goal.score in _CONDITIONS:
        text = str(_CONDITIONS[goal.score](goal.points))
    else:
        one, several = _MEASURES[goal.score]
        text = tr(
            "{points} VP per {measure}",
            points=goal.points,
            measure=one if goal.per == 1 else several(goal.per),
        )
    if goal.each_turn:
        text = tr("{goal}, each turn", goal=text)
    if goal.max:
        text = tr("{goal} (up to {most})", goal=text, most=goal.max)
    return tr("{side}: {goal}", side=ContentText(goal.side), goal=text) if goal.side else text


def max_score_text(most: int) -> str:
    return tr("At most {most} VP in all", most=most)


def contract_text(contract: Contract) -> Message:
    task = _TASKS[contract.score](contract.at_least)
    if contract.at_end:
        return Message("{task} as the game ends.", task=task)
    if contract.by_turn:
        return Message("{task} as a turn ends, by turn {turn}.", task=task, turn=contract.by_turn)
    return Message("{task} as a turn ends.", task=task)


def objectives(scenario: Skirmish, events: Iterable[ScenarioEvent]) -> list[Message]:
    """What those of some events that are no secret would win, lose or score."""

    def decides(effect: EventEffect) -> bool:
        return effect.do in DECIDING or (effect.do == "count" and effect.counter in counters)

    def is_told(event: ScenarioEvent) -> bool:
        return not event.secret and any(decides(it) for effects in event.effect_lists() for it in effects)

    counters: set[str] = set()
    counters = {it.counter for it in scenario.events if is_told(it)}
    return [event_text(VOCABULARY, it, names_in(scenario), decides) for it in events if is_told(it)]
