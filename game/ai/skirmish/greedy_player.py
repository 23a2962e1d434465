"""A player that looks no further than the activation at hand. The others use it within their trials."""

from functools import cache, partial

from game.ai.lookahead import expected_worth, try_answer
from game.ai.skirmish.contracts import best_contract, without_enemy_contract
from game.ai.skirmish.ending import early_end, is_won, with_true_length
from game.ai.skirmish.greedy import GreedyPlanner
from game.ai.skirmish.greedy_worth import blow_worth, change_in_worth, condition_worth, damage_cost
from game.ai.skirmish.neighbourhood import front_line
from game.ai.skirmish.perils import free_attack_cost, without_free_attacks
from game.ai.skirmish.placement import best_zone, placement_options
from game.ai.skirmish.places import vortex_place_worths
from game.ai.skirmish.rerolls import best_reroll
from game.ai.skirmish.special_options import SpecialAction, by_action, special_actions
from game.ai.skirmish.valuation import Valuation
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.options import PASS, Destinations, Option, Pick
from game.engine.prompts import Prompt
from game.engine.steps import Step
from game.rules.skirmish.actions import Move, SwingGate, vortices_in_reach
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import DeclaredAttack
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import PlayCard, ResolveCard, UseAbility
from game.rules.skirmish.contracts import ChooseContract
from game.rules.skirmish.deployment import ChooseZone, DeployNext, EnterFromReserve
from game.rules.skirmish.dodge import as_usually_met
from game.rules.skirmish.faith import ChooseFaith
from game.rules.skirmish.initiative import ChooseFirstSide, GoFirst
from game.rules.skirmish.relocation import Relocation
from game.rules.skirmish.responses import Respond
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.vortices.devotion import ChooseDomain, PickDomain
from game.rules.vortices.domains import Domain, Relation, relation
from game.rules.vortices.drift import FACINGS, Drift, DriftAll, SetFacing, TurnVortex
from game.rules.vortices.rolls import OfferRerolls
from game.rules.vortices.verbs import ChooseNudge
from game.rules.vortices.wonders import PlayWonder

ACTIVATION_WORTH = 0.3
"""What a miniature gives up by reacting."""

TRIES = 2  # of a card or an ability that rolls dice

_RESPONDED_TO: dict[str, type[Step]] = {"answer": ResolveCard, "wonder": PlayWonder, "drift": Drift}


def greedy(battle: Battle, prompt: Prompt, stream: RandomStream) -> Option:
    step, side = prompt.step, prompt.seat
    if forced := obvious_answer(battle, prompt):
        return forced
    battle = as_known(battle, side)
    match step:
        case Declare():
            return _act(battle, prompt, stream)
        case OfferRerolls():
            return _reroll(battle, step, side)
        case ChooseMiniature():
            return Pick(nearest_to_enemy(battle, side))
        case DeployNext() | EnterFromReserve() | Relocation():
            return placement_options(battle, prompt).best()
        case ChooseZone():
            return best_zone(battle, prompt)
        case TurnVortex(vortex):
            return _best_facing(battle, side, vortex)
        case ChooseFirstSide():
            return GoFirst(side)
        case ChooseFaith():
            return PickDomain(battle.own_domain(side))
        case ChooseDomain(explorer):
            return _best_domain(battle, explorer)
        case DriftAll():
            return next(prompt.options())
    worth = partial(_gain_with_pending, Valuation(battle), side)
    depth = response_depth(battle, step)
    return max(
        prompt.options(), key=lambda it: expected_worth(battle, prompt, it, depth, stream, greedy, worth)
    )


def as_known(battle: Battle, side: int) -> Battle:
    """The state that every level thinks on."""
    return with_true_length(without_enemy_contract(battle, side), side)


def obvious_answer(battle: Battle, prompt: Prompt) -> Option | None:
    """The answer of every level, where there is nothing to weigh."""
    if isinstance(prompt.step, ChooseContract):
        return best_contract(battle, prompt.seat)
    step = prompt.step
    if step.interrupts and not step.matters(battle):
        return step.usual_answer(battle)
    if isinstance(step, DeployNext) and not isinstance(prompt.choices[0], Destinations):
        return next(prompt.options())  # there is no room for anybody
    won = isinstance(step, Declare) and is_won(battle, battle.current_activation.miniature)
    return PASS if won or prompt.choices == [PASS] else None


def response_depth(battle: Battle, step: Step) -> int:
    """How many steps to play out to see what a response does: down to the thing responded to."""
    kind: type[Step] | None = Drift if isinstance(step, ChooseNudge) else None
    if isinstance(step, Respond):
        kind = _RESPONDED_TO.get(step.when)
    return next((depth for depth, it in enumerate(battle.stack[::-1], 1) if kind and isinstance(it, kind)), 1)


def _gain(before: Valuation, side: int, future: Battle) -> float:
    ending = early_end(future, side).so_far(future) - early_end(before.battle, side).so_far(before.battle)
    return change_in_worth(before, future, side) + ending


def _gain_with_pending(before: Valuation, side: int, battle: Battle) -> float:
    """With what is about to happen."""
    values, worth = Valuation(battle), _gain(before, side, battle)
    for vortex in battle.reserve:
        if (hexon := battle.hexon[vortex]) != (was := before.battle.hexon.get(vortex, hexon)):
            place_worth = vortex_place_worths(values, side, was)
            worth += place_worth(hexon) - place_worth(was)
    worth += ACTIVATION_WORTH * (len(battle.unactivated(side)) - len(battle.unactivated(1 - side)))
    attack = battle.pending(DeclaredAttack)
    if attack and attack.target in battle.position and attack.is_still_legal(battle):
        counter = [attack.counter(battle, attack.counter_weapon)] if attack.countered else []
        for blow in (as_usually_met(battle, it) for it in (*attack.blows(battle), *counter)):
            worth += blow_worth(values, side, blow) + condition_worth(values, side, blow)
            worth += early_end(battle, side).of_blow(battle, blow)
    return worth


def _act(battle: Battle, prompt: Prompt, stream: RandomStream) -> Option:
    """The best plan, unless a card, an ability or a gate leads to a better one."""
    side, miniature, values = prompt.seat, battle.current_activation.miniature, Valuation(battle)
    planner = GreedyPlanner(values)
    worth, best = planner.best()
    specials = _best_targeted(planner, prompt, stream)

    def with_plan(future: Battle) -> float:
        plan = GreedyPlanner(Valuation(future), planner).best()[0] if miniature in future.position else 0
        return _gain(values, side, future) + plan

    for special in specials:
        trial = without_free_attacks(battle, special)
        estimate = expected_worth(trial, prompt, special, 1, stream, greedy, with_plan, TRIES)
        estimate -= 0 if isinstance(special, PlayCard) else free_attack_cost(values, special)
        if estimate > worth + 0.01:
            worth, best = estimate, special
    return best


def _best_targeted(planner: GreedyPlanner, prompt: Prompt, stream: RandomStream) -> list[SpecialAction]:
    """Each card, ability, gate and turn once, at the target where it does the most at once."""
    values = planner.values
    thrifty = values.crystal(prompt.seat) >= 1
    specials: list[SpecialAction] = [
        it
        for it in special_actions(planner, prompt)
        if isinstance(it, SwingGate | Move)
        or (isinstance(it, PlayCard | UseAbility) and not (it.crystals and thrifty))
    ]

    def gain(special: Option) -> float:
        future = try_answer(without_free_attacks(values.battle, special), prompt, special, 1, stream, greedy)
        return _gain(values, prompt.seat, future)

    return [max(aims, key=gain) if len(aims) > 1 else aims[0] for aims in by_action(specials)]


def _reroll(battle: Battle, step: OfferRerolls, side: int) -> Option:
    values = Valuation(battle)
    harm, gain = cache(partial(damage_cost, values)), partial(values.explore_gain, side)
    return best_reroll(battle, step, harm, gain, values.crystal(side))


def nearest_to_enemy(battle: Battle, side: int) -> Entity:
    """The miniature nearest to an enemy acts first, before it can be struck."""
    waiting = battle.unactivated(side)
    gaps = front_line(battle, waiting, battle.opponent(side))
    return min(waiting, key=lambda it: (it not in gaps, gaps.get(it, 0), battle.life[it]))


def _best_facing(battle: Battle, side: int, vortex: int) -> Option:
    values = Valuation(battle)
    place_worth = vortex_place_worths(values, side, battle.hexon[vortex])

    def worth(facing: int) -> float:
        odds = values.stats.field_cache.drift_chances(battle, vortex, facing)
        return sum(share * place_worth(hexon) for hexon, share in odds.items())

    return SetFacing(max(range(FACINGS), key=worth))


def _best_domain(battle: Battle, explorer: int) -> Option:
    near = vortices_in_reach(battle, explorer, battle.position[explorer])
    own = battle.own_domain(battle.side[explorer])

    def relation_score(domain: Domain) -> tuple[int, bool]:
        relations = [relation(domain, battle.devotion.get(vortex)) for vortex in near]
        return relations.count(Relation.ALLIED) - relations.count(Relation.HOSTILE), domain is own

    return PickDomain(max(battle.domains(explorer), key=relation_score))
