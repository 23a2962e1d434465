"""Hints on whom to activate, and on what to do then."""

from itertools import pairwise

from game.ai.skirmish.hard import HARD
from game.ai.skirmish.hints.places import place_reason
from game.ai.skirmish.hints.words import attack_odds, name_of, percent, the
from game.ai.skirmish.plan_search import ActionPlan, PlanSearch
from game.ai.skirmish.special_options import SpecialAction
from game.engine.entities import Entity
from game.i18n import Clauses, ContentText, Message, Sentence, listed
from game.rules.effects.text import describe
from game.rules.skirmish.actions import (
    Bandage,
    Concentrate,
    Explore,
    HandItem,
    Move,
    SwingGate,
    TakeItem,
    weapon_for,
)
from game.rules.skirmish.activation import activate
from game.rules.skirmish.attack import (
    Melee,
    Shoot,
)
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import declared_blows
from game.rules.skirmish.cards_and_abilities import PlayCard, ability_of
from game.rules.skirmish.relocation import pushed_by
from game.rules.skirmish.text import describe_card

NOTHING_MORE = Message("End the activation: nothing more that it can do would help.")


def plan_advice(plan_search: PlanSearch, plan: ActionPlan) -> Message:
    if not plan:
        return NOTHING_MORE
    orders, reason = _orders(plan_search.battle, plan, marked=True), _reason(plan_search, plan)
    end, attacks = plan_search.analysis.ending, any(isinstance(action, Melee | Shoot) for action in plan)
    if end.spared is not None and not attacks:  # B12
        return Sentence(
            "{orders}: {reason}; slaying the last enemy now would end the game before you are ahead.",
            orders=orders,
            reason=reason,
        )
    if end.worth > 0 and attacks:
        return Sentence(
            "{orders}: {reason}; slaying the last enemy ends the game while you are ahead.",
            orders=orders,
            reason=reason,
        )
    return Sentence("{orders}: {reason}.", orders=orders, reason=reason)


def _has_choice_of_weapon(battle: Battle, attack: Melee | Shoot) -> bool:
    profile = battle.profile_of(battle.current_activation.miniature)
    return len(profile.ranged_weapons if isinstance(attack, Shoot) else profile.melee_weapons) > 1


def _orders(battle: Battle, plan: ActionPlan, marked: bool) -> Message:
    """Each action in the imperative. The hex of a move is `marked` only once the miniature is active."""
    orders = []
    for before, action in pairwise((None, *plan)):
        match action:
            case Move(run=True):
                orders.append(Message("run to the marked hex") if marked else Message("run"))
            case Move() if before:
                orders.append(Message("step away"))
            case Move():
                orders.append(Message("step to the marked hex") if marked else Message("step"))
            case Melee(target) | Shoot(target) if _has_choice_of_weapon(battle, action):
                weapon = ContentText(weapon_for(battle, action).name)
                orders.append(
                    Message("use {attack} on {target}", attack=weapon, target=name_of(battle, target))
                )
            case Melee(target):
                orders.append(Message("strike {target}", target=name_of(battle, target)))
            case Shoot(target):
                orders.append(Message("shoot {target}", target=name_of(battle, target)))
            case Explore():
                orders.append(Message("explore the vortex"))
            case TakeItem(item):
                orders.append(Message("take {item}", item=the(battle.item[item])))
            case Concentrate():
                orders.append(Message("concentrate"))
    return listed(orders)


def _reason(plan_search: PlanSearch, plan: ActionPlan) -> Message:
    battle, intent = plan_search.battle, plan_search.intent(plan)
    if blow := intent.blow:
        odds = attack_odds(battle, blow)
        others = [*dict.fromkeys(it.target for it, _ in intent.others if it.cause == blow.cause)]
        names = [name_of(battle, it) for it in others if it != blow.target]
        if not names:
            return odds
        if blow.strays:
            return Message("{odds}, and its misses stray to {others}", odds=odds, others=listed(names))
        if blow.jumps:
            return Message("{odds}, and it may jump to {others}", odds=odds, others=listed(names))
        return Message("{odds}, and it also catches {others}", odds=odds, others=listed(names))
    if intent.pickup and intent.pickup[0] in battle.reserve:
        return Message("{chance} to gain a crystal", chance=percent(intent.pickup[1].taken[1]))
    if intent.pickup:
        return Message("it counts for the side that carries it")
    if pushed := [name_of(battle, it) for it in pushed_by(battle, intent.miniature, intent.hex)]:
        reason = place_reason(battle, intent.miniature, intent.hex)
        return Message("{reason}, and it pushes {others} aside", reason=reason, others=listed(pushed))
    if intent.hex != plan_search.here:
        return place_reason(battle, intent.miniature, intent.hex)
    return Message("it is well placed, and its next action gets one more Attack die")


def special_advice(battle: Battle, special: SpecialAction) -> Message:
    if isinstance(special, Move):
        return Message("Turn, and move to the marked hexes: it cannot get there as it lies now.")
    if isinstance(special, Bandage):
        return Message("Bandage {patient}: it stops Bleeding.", patient=name_of(battle, special.patient))
    if isinstance(special, SwingGate):
        if special.gate in battle.position:
            return Message("Open the gate: that clears the way for your miniatures.")
        return Message("Close the gate: the enemy must then break it or go round.")
    if isinstance(special, HandItem):
        return Message("Hand the marker to {ally}: it is safer there.", ally=name_of(battle, special.ally))
    if isinstance(special, Melee | Shoot):
        weapon, attacker = weapon_for(battle, special), battle.current_activation.miniature
        return Message(
            "Use {attack} on {target}: {odds}.",
            attack=ContentText(weapon.name),
            target=name_of(battle, special.target),
            odds=attack_odds(battle, declared_blows(battle, attacker, weapon, special.target)[0]),
        )
    target = None if special.target is None else name_of(battle, special.target)
    if isinstance(special, PlayCard):
        card = battle.library.cards[special.card]
        name, effect = ContentText(card.name), Clauses("{only}", only=describe_card(battle.vocabulary, card))
        if target:
            return Message("Play {card} on {target}: {effect}", card=name, target=target, effect=effect)
        return Message("Play {card}: {effect}", card=name, effect=effect)
    ability = ability_of(battle, special)
    name = ContentText(ability.name)
    effect = Clauses(
        "{only}", only=describe(battle.vocabulary, ability.effects, name_of(battle, special.miniature))
    )
    if target:
        return Message("Use {ability} on {target}: {effect}", ability=name, target=target, effect=effect)
    return Message("Use {ability}: {effect}", ability=name, effect=effect)


def activation_advice(battle: Battle, miniature: Entity) -> Message:
    name = name_of(battle, miniature)
    # Or else what it will be able to do is up to the dice.
    if miniature in battle.position and battle.is_unhindered(miniature):
        active = battle.clone()
        active.stack.pop()
        activate(active, miniature)
        plan_search = HARD.plan_search(active)
        if plan := plan_search.best(HARD.breadth).plan:
            orders, reason = _orders(active, plan, marked=False), _reason(plan_search, plan)
            return Message(
                "Activate {name}, then {orders}: {reason}.", name=name, orders=orders, reason=reason
            )
    if miniature not in battle.position:
        return Message("Activate {name}: it may come on from reserve.", name=name)
    return Message("Activate {name}: the others lose less by waiting.", name=name)
