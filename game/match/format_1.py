"""Brings the scenario and the states of a format 1 save up to date."""

from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import replace

from game.engine.state import State
from game.rules.effects.effect import Source
from game.rules.effects.state import EffectState

Record = dict[str, Any]

_ENDINGS = {
    "A squad was wiped out.": "wipe-out",
    "The last turn is over.": "last-turn",
    "Xulthûl is defeated.": "xulthul-defeated",
    "Every light Well shines.": "wells-shine",
    "Xulthûl has put out the last light Well.": "wells-put-out",
}
_SKIRMISH_CAUSES = (
    "Burning",
    "Poisoned",
    "Bleeding",
    "Slowed",
    "Stunned",
    "Panic",
    "Concentrate",
    "Defend",
    "Riposte",
)


def converted_scenario(scenario: Record) -> Record:
    """Format 1 drew a shot as an arrow if its weapon's name had "bow" in it."""
    for profile in scenario["library"].get("miniatures", {}).values():
        if weapon := profile.get("ranged"):
            weapon["missile"] = "arrow" if "bow" in weapon["name"].lower() else "spell"
    return scenario


def converted_state(state: Record, blank: State) -> Record:
    """A stored state in today's form. `blank` is its scenario's, before any step."""
    assert isinstance(blank, EffectState)
    causes = {name: cause for cause, name in blank.named_causes()}
    if blank.scenario.rules == "skirmish":
        causes |= {name: name.lower() for name in _SKIRMISH_CAUSES}
    else:
        causes["Hidden Wells"] = "hidden-wells"
    _name_causes_by_id(state, causes)
    if outcome := state.get("outcome"):
        outcome["reason"] = _ENDINGS[outcome["reason"]]
    if blank.scenario.rules == "skirmish":
        _convert_battle(state, blank)
    else:
        _convert_journey(state, blank)
    return state


def _name_causes_by_id(value: object, causes: dict[str, str], key: str = "") -> None:
    if isinstance(value, list):
        for item in value:
            _name_causes_by_id(item, causes)
    elif isinstance(value, dict):
        field = "name" if key in ("source", "blow") else "cause"
        if isinstance(name := value.get(field), str):
            value[field] = causes.get(name, name)
        for key, item in value.items():
            _name_causes_by_id(item, causes, key)


def _convert_battle(state: Record, blank: State) -> None:
    from game.rules.skirmish.battle import Battle
    from game.rules.skirmish.responses import responses

    assert isinstance(blank, Battle)
    state["miniature"] = {it: {"profile": profile} for it, profile in state.pop("profile").items()}
    state["fallen"] = {
        it: to_builtins(record) for it, record in blank.miniature.items() if str(it) not in state["miniature"]
    }
    standing = replace(blank, position={int(it): hex_ for it, hex_ in state["position"].items()})

    def is_heard(step: Record) -> bool:
        """Format 1 kept a step for a moment if anybody at all had an ability for it."""
        if step["step"] == "OwnMoment":
            return step["when"] in blank.profile_of(state["activation"]["miniature"]).abilities_at
        return step["step"] != "Respond" or bool(
            responses(standing, step["when"], convert(step["source"], Source))
        )

    state["stack"] = list(filter(is_heard, state["stack"]))
    state["stack"] = [now for step in state["stack"] for now in _steps_of_an_attack(step)]
    for step in state["stack"]:
        if step["step"] == "Trigger":
            holder, cause = step.pop("miniature"), step["source"]["name"]
            when = next(it.when for it in blank.profile_of(holder).abilities if it.cause == cause)
            trigger = {"cause": cause, "effects": step.pop("effects"), "when": when}
            step.update(step="FireTrigger", holder=holder, trigger=trigger)


def _steps_of_an_attack(step: Record) -> list[Record]:
    """Format 1 pushed the damage and any Counter-attack only once the dice had been compared."""
    if step["step"] != "Compare":
        return [step]
    counter = [{"step": "StrikeBack", "blow": step["blow"]}] if step.pop("countered") else []
    damage = [] if step["blow"]["kind"] == "counter" else [{"step": "Land", "wounds": []}]
    return [*damage, *counter, step]


def _convert_journey(state: Record, blank: State) -> None:
    from game.rules.adventure.card_index import trigger_of
    from game.rules.adventure.cards import Power
    from game.rules.adventure.journey import Journey

    assert isinstance(blank, Journey)
    creatures = list(state["creature"].items())
    if combat := state["combat"]:
        creatures.append((str(combat["foe"]), combat["creature"]))
    for entity, creature in creatures:
        creature["abilities"] = state["hand"].get(entity, [])
    if (target := {"step": "PickTarget"}) in (stack := state["stack"]):
        stack.insert(stack.index(target) + 1, {"step": "ResolveFlights"})
    for step in state["stack"]:
        if step["step"] == "WorkPower":
            holder, trigger = (
                step.pop("figure"),
                trigger_of(step.pop("card"), convert(step.pop("power"), Power)),
            )
            source = Source(trigger.cause, blank.seat_of(holder), holder, other=step.pop("foe", None))
            step.update(
                step="FireTrigger", holder=holder, trigger=to_builtins(trigger), source=to_builtins(source)
            )
