"""One avatar's part in its band's plan for a phase, and the reason for it."""

from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from game.ai.adventure.fighting.appraisal import Appraiser
from game.ai.adventure.fighting.band_plan import BandPlan, Planner, helps_in_defence
from game.ai.adventure.fighting.card_play import phase_card, precombat_card, way_out
from game.ai.adventure.heuristics import heuristic_answer
from game.ai.adventure.situation import Advice, Situation
from game.engine.entities import Entity
from game.engine.options import PASS, Option
from game.i18n import ContentText, Message
from game.rules.adventure.events import PowerUsed
from game.rules.adventure.fight_trials import default_answer
from game.rules.adventure.intents import intent
from game.rules.adventure.journey import Journey
from game.rules.adventure.names import card_name, figure_name
from game.rules.adventure.options import DEFEND, FLEE, GUARD, WITHDRAW, Use
from game.rules.adventure.stances import ChooseStance, stance_of

_LEAVING = (WITHDRAW, FLEE)


def choose_stance(situation: Situation) -> Advice:
    """Before the fight, or in a phase."""
    state, prompt, me = situation.state, situation.prompt, situation.me
    in_phase = isinstance(prompt.step, ChooseStance)
    if in_phase and (following := _follow_person(situation)):
        return following
    if not situation.skills.weighs_odds:
        option = heuristic_answer(state, prompt, situation.skills.defends)
        return Advice(
            default_answer(state, prompt) if option == WITHDRAW and _is_beside_person(situation) else option
        )
    if not in_phase:
        has_cards = any(isinstance(it, Use) for it in prompt.choices)
        card = precombat_card(situation, Appraiser(state, situation.skills.defends)) if has_cards else None
        return card or Advice(
            PASS, Message("Keep your cards: none would spare more than it is worth just now.")
        )
    planner = planner_for(situation)
    if not planner.gives_up or _is_beside_person(situation):
        return phase_card(situation, planner, planner.staying) or _stay(planner, me)
    plan = planner.leaving or planner.staying  # it may be held fast
    card = phase_card(situation, planner, plan) or way_out(situation, plan.outcome.cost)
    return card or (_leave(planner, plan.stances[me]) if planner.leaving else _stay(planner, me))


def _is_beside_person(situation: Situation) -> bool:
    """A companion does not run while a person fights on."""
    combat = situation.state.current_combat
    return situation.is_companion(situation.me) and any(
        it in situation.people and stance_of(combat, it) not in _LEAVING for it in combat.avatars
    )


def _follow_person(situation: Situation) -> Advice | None:
    """A companion leaves the fight with the person that leads it, or with the last person in it."""
    state, combat, people = situation.state, situation.state.current_combat, situation.people
    if not situation.is_companion(situation.me) or not situation.prompt.offers(WITHDRAW):
        return None
    leader = state.leader[situation.me]
    if leader in people and (leader not in combat.avatars or stance_of(combat, leader) in _LEAVING):
        return Advice(WITHDRAW)
    present = [it for it in combat.avatars if it in people]
    return Advice(WITHDRAW) if present and not _is_beside_person(situation) else None


@dataclass(frozen=True, slots=True)
class _Position:
    """Each avatar of a band is asked in turn, and all go by one plan."""

    key: tuple[object, ...]
    state: Journey = field(compare=False)


@lru_cache(maxsize=4)
def _shared_planner(position: _Position, defends: bool) -> Planner:
    return Planner(Appraiser(position.state.clone(), defends), {})


def planner_for(situation: Situation) -> Planner:
    """The plan is made as if nobody had answered, and again only if somebody has answered otherwise."""
    state, combat = situation.state, situation.state.current_combat
    undeclared = state.clone()
    bare = undeclared.combat = replace(
        combat, defending=(), withdrawing=(), fleeing=(), guard=None, declared=()
    )
    tables = state.life, state.shards, state.hand, state.modifiers, state.blight, state.position, state.clues
    key = state.card_index, state.turn, bare, *[tuple(it.items()) for it in tables]
    planner = _shared_planner(_Position(key, undeclared), situation.skills.defends)
    declared = {
        it: stance_of(combat, it) for it in combat.avatars if it in combat.declared and it != situation.me
    }
    plan = planner.leaving if planner.gives_up and planner.leaving else planner.staying
    if all(plan.stances[it] == stance for it, stance in declared.items()):
        return planner
    return Planner(planner.appraiser, declared)


def _leave(planner: Planner, stance: Option) -> Advice:
    percent = round(100 * planner.appraiser.estimate.victory)
    if stance == FLEE:
        why = Message(
            "Flee: the chance of victory is about {percent}%, and one more phase here could be deadly.",
            percent=percent,
        )
    else:
        why = Message(
            "Withdraw: the chance of victory is about {percent}%, too little for the life that it costs.",
            percent=percent,
        )
    return Advice(stance, why)


def _stay(planner: Planner, me: Entity) -> Advice:
    stance = planner.staying.stances[me]
    if stance in _LEAVING:
        why = (
            Message("Flee: you are likely to fall in this phase, and the others can go on without you.")
            if stance == FLEE
            else Message("Withdraw: you are too weak to last, and the others can go on without you.")
        )
    elif stance == GUARD:
        why = _why_guard(planner, me)
    else:
        why = _why_defend(planner, me) if stance == DEFEND else _why_fight(planner)
    return Advice(stance, why)


def _escaped_power(planner: Planner, plan: BandPlan) -> Message | None:
    """A power of the creature that does less under this plan than if all fought."""
    foe, state = planner.combat.foe, planner.state

    def traces(tried: BandPlan, cause: str) -> int:
        causes = (getattr(getattr(it, "modifier", it), "cause", None) for it in tried.outcome.events)
        return sum(it == cause for it in causes)

    used = (it.cause for it in planner.all_fight.outcome.events if type(it) is PowerUsed and it.figure == foe)
    return next(
        (state.cause_name(it) for it in used if traces(plan, it) < traces(planner.all_fight, it)), None
    )


def _why_defend(planner: Planner, me: Entity) -> Message:
    state = planner.state
    if planner.all_fight.stances[me] == DEFEND:
        return Message("Defend: one that has used an item cannot fight in this phase.")
    if power := _escaped_power(planner, planner.staying):
        return Message("Defend: {power} would harm you if you fought in this phase.", power=power)
    if card := helps_in_defence(state, me):
        return Message("Defend: {card} then does more than your die would.", card=card_name(state, card))
    return Message("Defend: fighting would cost more in this phase than it could gain.")


def _why_guard(planner: Planner, me: Entity) -> Message:
    state, target = planner.state, planner.combat.target
    assert target is not None
    name = figure_name(state, target)
    if planner.all_fight.outcome.falls[target] > planner.staying.outcome.falls[target]:
        return Message("Guard: this attack could take the last life of {avatar}.", avatar=name)
    if card := helps_in_defence(state, me):
        return Message(
            "Guard: with {card} you can meet this attack better than {avatar}.",
            card=card_name(state, card),
            avatar=name,
        )
    return Message("Guard: you can bear this attack better than {avatar}.", avatar=name)


def _why_fight(planner: Planner) -> Message:
    shown = intent(planner.state)
    if not shown:
        return Message("Fight: only those who fight add a die and can land a hit.")
    card, power = shown[0]
    name = ContentText(power.name) if power.name else card_name(planner.state, card)
    if GUARD in planner.staying.stances.values():
        return Message("Fight: your die helps the one who guards.")
    return Message("Fight: defending against {power} would spare less than your die gains.", power=name)
