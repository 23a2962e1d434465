"""Hints on reactions, rerolls, placing and every other question."""

from game.ai.skirmish.damage_estimates import would_drown
from game.ai.skirmish.hints.activations import activation_advice, special_advice
from game.ai.skirmish.hints.places import place_reason
from game.ai.skirmish.hints.words import attack_odds, damage_chance, may_kill, name_of, percent
from game.ai.skirmish.projection import declared_intent
from game.engine.hexsets import Hex
from game.engine.options import Option, Pick
from game.engine.prompts import Prompt
from game.i18n import ContentText, Message, listed
from game.rules.effects.scripted import AskEvent, GiveAnswer
from game.rules.skirmish.attack import (
    CounterAttack,
    DeclaredAttack,
    Defend,
    Melee,
    React,
    defend_modifier,
)
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow, dodged, onward_blow
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility
from game.rules.skirmish.contracts import KeepContract
from game.rules.skirmish.deployment import Deploy, EnterFromReserve, HoldBack, TakeZone, deployment_places
from game.rules.skirmish.dodge import ChooseDodge, as_usually_met
from game.rules.skirmish.faith import ChooseFaith
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.initiative import GoFirst
from game.rules.skirmish.markers import PlaceAt, ShiftMarker
from game.rules.skirmish.movement import Displace
from game.rules.skirmish.relocation import Relocation
from game.rules.skirmish.strike import ChooseVictim
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.vortices.devotion import PickDomain
from game.rules.vortices.dice import die_distribution
from game.rules.vortices.domains import DOMAIN_NAMES
from game.rules.vortices.drift import DriftAll, SetFacing
from game.rules.vortices.rolls import OfferRerolls, Reroll
from game.rules.vortices.text import DIE_NAMES, FACE_NAMES
from game.rules.vortices.verbs import Nudge

_PERILS = {
    "vortex": Message("a vortex"),
    "hazard": Message("a hazard"),
    "free-attack": Message("a free attack"),
}


def _threat(battle: Battle) -> Blow:
    attack = declared_intent(battle)
    assert attack is not None and attack.blow is not None
    return attack.blow


def pass_advice(battle: Battle, prompt: Prompt) -> Message:
    if isinstance(prompt.step, OfferRerolls):
        return Message("Accept the roll: no reroll is worth a crystal.")
    if isinstance(prompt.step, React) and prompt.offers(Defend()):
        target = name_of(battle, _threat(battle).target)
        return Message("Let the attack come: {target} keeps its activation.", target=target)
    if isinstance(prompt.step, ChooseDodge):
        return _dodge(battle, prompt.step.blow, dodges=False)
    if isinstance(prompt.step, FreeAttack):
        return Message("Make no free attack: you stand better without it.")
    if isinstance(prompt.step, EnterFromReserve):
        return Message("Stay in reserve: it can come on in a better place later.")
    return Message("Pass: no response is worth its cost now.")


def _dodge(battle: Battle, blow: Blow, dodges: bool) -> Message:
    target, deadly = name_of(battle, blow.target), may_kill(battle, blow)
    damage = battle.life[blow.target] if deadly else 1
    standing, dodging = (percent(damage_chance(battle, it, damage)) for it in (blow, dodged(blow)))
    odds = Message("{dodging} with a Dodge, and {standing} without", dodging=dodging, standing=standing)
    if deadly:
        reason = Message("the chance that this attack kills {target} is {odds}", target=target, odds=odds)
    else:
        reason = Message("the chance that this attack wounds {target} is {odds}", target=target, odds=odds)
    if dodges:
        return Message("Dodge: {reason}.", reason=reason)
    return Message("Roll the whole defence: {reason}.", reason=reason)


def _defence(battle: Battle) -> Message:
    blow, braced = _threat(battle), battle.clone()
    braced.modify(blow.target, defend_modifier(battle))
    deadly, target = may_kill(battle, blow), name_of(battle, blow.target)
    damage = battle.life[blow.target] if deadly else 1
    before, after = (percent(damage_chance(battle, it, damage)) for it in (blow, _threat(braced)))
    if deadly:
        return Message(
            "Defend: the chance that this attack kills {target} falls from {before} to {after}.",
            target=target,
            before=before,
            after=after,
        )
    return Message(
        "Defend: the chance that this attack wounds {target} falls from {before} to {after}.",
        target=target,
        before=before,
        after=after,
    )


def _reroll(battle: Battle, step: OfferRerolls, index: int) -> Message:
    roll = battle.rolls[-1]
    die, now = roll.dice[index], step.worth(battle, roll)
    faces = die_distribution(battle.library.dice, die).odds()
    better = sum(share for face, share in faces if step.worth(battle, roll.with_face(index, face)) > now)
    return Message(
        "Spend a crystal on the {die} die that shows {face}: {chance} to improve the roll.",
        die=DIE_NAMES[die],
        face=FACE_NAMES[roll.faces[index]],
        chance=percent(float(better)),
    )


def _displacement(battle: Battle, step: Relocation, hex_: Hex, seat: int) -> Message:
    own, name = battle.side[step.miniature] == seat, name_of(battle, step.miniature)
    reason = (
        place_reason(battle, step.miniature, hex_)
        if own
        else Message("it is of least use to the enemy there")
    )
    if not own and would_drown(battle, step.miniature, hex_):
        reason = Message("it may drown there")
    met = step.perils_along(battle, step.path_to(battle, hex_)) if isinstance(step, Displace) else []
    kinds = dict.fromkeys(peril.kind for _, peril in met)
    perils = listed([_PERILS[kind] for kind in kinds])
    if kinds and own:
        reason = Message("{reason}, though it meets {perils}", reason=reason, perils=perils)
    elif kinds:
        reason = Message("{reason}, and it meets {perils}", reason=reason, perils=perils)
    return Message("Put {name} on the marked hex: {reason}.", name=name, reason=reason)


def answer_advice(battle: Battle, prompt: Prompt, option: Option) -> Message:
    match prompt.step, option:
        case _, PlayCard() | UseAbility() as special:
            return special_advice(battle, special)
        case ChooseMiniature(), Pick(miniature):
            return activation_advice(battle, miniature)
        case _, Defend():
            return _defence(battle)
        case _, CounterAttack(weapon) if attack := battle.pending(DeclaredAttack):
            odds = attack_odds(battle, attack.counter(battle, weapon))
            return Message(
                "Counter-attack {attacker}: {odds}.", attacker=name_of(battle, attack.attacker), odds=odds
            )
        case OfferRerolls() as offer, Reroll(index):
            return _reroll(battle, offer, index)
        case _, Deploy(hex_, miniature):
            name, reason = name_of(battle, miniature), place_reason(battle, miniature, hex_)
            return Message("Deploy {name} on the marked hex: {reason}.", name=name, reason=reason)
        case _, HoldBack(miniature) if deployment_places(battle, miniature):
            name = name_of(battle, miniature)
            return Message("Keep {name} in reserve: it can come on in a better place later.", name=name)
        case _, HoldBack(miniature):
            return Message(
                "Keep {name} in reserve: the zone has no room for it.", name=name_of(battle, miniature)
            )
        case Relocation() as step, PlaceAt(hex_):
            return _displacement(battle, step, hex_, prompt.seat)
        case ShiftMarker(), _:
            return Message("Put the marker on the marked hex: that is nearest to where it was.")
        case ChooseDodge(blow), _:
            return _dodge(battle, blow, dodges=True)
        case FreeAttack() as free, Melee() as melee:
            blow = as_usually_met(battle, free.blow(battle, melee))
            return Message(
                "Make the free attack on {target} with {attack}: {odds}.",
                target=name_of(battle, blow.target),
                attack=battle.cause_name(blow.cause),
                odds=attack_odds(battle, blow),
            )
        case ChooseVictim(blow, _, dice), Pick(victim):
            odds = attack_odds(battle, as_usually_met(battle, onward_blow(battle, blow, victim, dice)))
            return Message("Let it hit {name}: {odds}.", name=name_of(battle, victim), odds=odds)
        case _, KeepContract(contract):
            name_ = ContentText(battle.library.contracts[contract].name)
            return Message("Keep {contract}: your squad is likeliest to meet it in time.", contract=name_)
        case AskEvent(event), GiveAnswer(number):
            answer = ContentText(battle.scenario.events[event].answers[number].text)
            return Message("Answer “{answer}”: it leaves you best placed.", answer=answer)
        case _, TakeZone(zone) if zone == prompt.seat:
            return Message("Keep your own zone: the other lies no better.")
        case _, TakeZone():
            return Message("Take the other zone: it lies better for the goals and the ground.")
        case _, GoFirst(side) if side == prompt.seat:
            return Message("Be the Attacker: there is something to gain before the enemy can act.")
        case _, GoFirst():
            return Message(
                "Name the enemy as the Attacker: you will see each of its moves before making yours."
            )
        case ChooseFaith(), PickDomain(domain):
            return Message("Take {domain} Faith: that is your side's Domain.", domain=DOMAIN_NAMES[domain])
        case _, PickDomain(domain):
            return Message(
                "Choose {domain}: no other Domain fares better with the vortices in reach.",
                domain=DOMAIN_NAMES[domain],
            )
        case _, SetFacing():
            return Message(
                "Point the arrow the marked way: on average that drift suits your miniatures best."
            )
        case _, Nudge(sides) if sides > 0:
            return Message(
                "Nudge the drift {sides} clockwise: the vortex then lies best for your miniatures.",
                sides=sides,
            )
        case _, Nudge(sides):
            return Message(
                "Nudge the drift {sides} anticlockwise: the vortex then lies best for your miniatures.",
                sides=-sides,
            )
        case DriftAll(), Pick():
            return Message("Roll for the marked vortex: whoever rolls also points its arrow.")
        case _, Pick(piece):
            return Message("Choose {name}: the effect serves you best there.", name=name_of(battle, piece))
    return Message("Take the marked answer: it leaves you best placed.")
