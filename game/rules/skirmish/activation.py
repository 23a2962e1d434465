"""One miniature's activation (B9)."""

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.options import PASS, Choice, Option
from game.engine.prompts import offered
from game.engine.steps import Automatic, Decision, Step
from game.i18n import Message
from game.rules.effects.effect import Source
from game.rules.effects.state import Modifier
from game.rules.effects.triggers import moment_steps
from game.rules.skirmish.actions import (
    Action,
    Bandage,
    Concentrate,
    Explore,
    HandItem,
    Move,
    PutItem,
    SwingGate,
    TakeItem,
    action_name,
    legal_actions,
    may_explore,
    path_of,
    time_cost,
    why_not,
)
from game.rules.skirmish.attack import Melee, Shoot, declaration_steps
from game.rules.skirmish.battle import MAX_TIME, Activation, Battle
from game.rules.skirmish.cards_and_abilities import (
    PlayCard,
    UseAbility,
    might_play,
    play_card,
    playable_cards,
    source_for,
    use_ability,
)
from game.rules.skirmish.conditions import ApplyCondition
from game.rules.skirmish.deployment import EnterFromReserve
from game.rules.skirmish.events import ActionTaken, ActivationEnded, ActivationStarted
from game.rules.skirmish.free_attacks import provoke
from game.rules.skirmish.gates import swing
from game.rules.skirmish.harm import cure
from game.rules.skirmish.hazards import hazard_steps
from game.rules.skirmish.markers import marker_of, put_down, take_marker
from game.rules.skirmish.movement import Walk
from game.rules.skirmish.paths import free_attackers
from game.rules.skirmish.profiles import Condition
from game.rules.skirmish.relocation import drowning_steps
from game.rules.skirmish.stats import CONCENTRATE_DICE, CONCENTRATION, TIME, explore_pool
from game.rules.vortices.contact import crossings, end_contacts, explore_steps, standing_steps

BASE_TIME = 2  # B10


def time_for(battle: Battle, miniature: Entity) -> int:
    """R3: coming on from reserve costs 1."""
    return max(0, min(MAX_TIME, BASE_TIME + battle.bonus(miniature, TIME) - (miniature in battle.held_back)))


def activate(battle: Battle, miniature: Entity) -> None:
    battle.activation = Activation(miniature, time_for(battle, miniature))
    battle.spend_activation(miniature)
    battle.events_in_a_row = 0
    battle.emit(ActivationStarted(miniature, battle.side[miniature]))
    battle.push(
        *([EnterFromReserve(miniature)] if miniature in battle.held_back else []),
        MeetLandscape(),  # 2
        *_effects_at(battle, "activation-start"),  # 3
        ResolveConditions(),  # 4
        END_ACTION,
        Declare(),  # 5 to 7
        CloseActivation(),  # 8
        EndActivation(),
    )


def _landscape_effects(battle: Battle, miniature: Entity) -> list[Step]:
    """B25, V14"""
    return hazard_steps(battle, miniature) + standing_steps(battle, miniature)


def _effects_at(battle: Battle, when: str, vortex: Entity | None = None) -> list[Step]:
    heard = battle.listeners or when in battle.profile_of(battle.current_activation.miniature).abilities_at
    return [TriggerOwnMoment(when, vortex)] if heard else []


class ActivationStep(Automatic[Battle], frozen=True, tag="Active"):
    """A step of the active miniature, skipped if that has fallen."""

    def run(self, battle: Battle) -> None:
        if (miniature := battle.current_activation.miniature) in battle.position:
            self.act(battle, miniature)

    def act(self, battle: Battle, miniature: Entity) -> None:
        raise NotImplementedError


class MeetLandscape(ActivationStep, frozen=True, tag="MeetLandscape"):
    def act(self, battle: Battle, miniature: Entity) -> None:
        battle.push(*_landscape_effects(battle, miniature), *drowning_steps(battle, miniature))


class TriggerOwnMoment(ActivationStep, frozen=True, tag="OwnMoment"):
    when: str
    vortex: Entity | None = None

    def act(self, battle: Battle, miniature: Entity) -> None:
        battle.push(
            *moment_steps(battle, self.when, replace(source_for(battle, miniature), vortex=self.vortex))
        )


class ResolveConditions(ActivationStep, frozen=True, tag="ResolveConditions"):
    def act(self, battle: Battle, miniature: Entity) -> None:
        for condition in reversed(battle.conditions.get(miniature, ())):
            battle.push(ApplyCondition(miniature, condition))


class Declare(Decision[Battle], frozen=True, tag="Declare"):
    """Step 5: an action, a God card, or `Pass` to end the activation."""

    def seat(self, battle: Battle) -> int:
        return battle.side[battle.current_activation.miniature]

    def question(self, battle: Battle) -> Message:
        name = battle.mention(battle.current_activation.miniature)
        return Message("Act with {name}, or end its activation.", name=name)

    def choices(self, battle: Battle) -> list[Choice]:
        miniature = battle.current_activation.miniature
        if miniature not in battle.position:
            return []
        return [
            PASS,
            *legal_actions(battle),
            *playable_cards(battle, "activation", source_for(battle, miniature)),
        ]

    def conceals(self, battle: Battle) -> bool:
        return might_play(battle, "activation", source_for(battle, battle.current_activation.miniature))

    def refusal(self, battle: Battle, option: Option) -> Message | None:
        return why_not(battle, option)

    def resolve(self, battle: Battle, option: Option) -> None:
        miniature = battle.current_activation.miniature
        if isinstance(option, PlayCard):
            battle.push(END_ACTION, self)
            play_card(battle, option, source_for(battle, miniature))
        elif isinstance(option, Action):
            attacks = [provoke(battle, it, miniature) for it in provoked_enemies(battle, miniature, option)]
            battle.push(*attacks, TakeAction(option, bool(attacks)), END_ACTION, self)


class EndAction(Automatic[Battle], frozen=True, tag="EndAction"):
    """What waits until an action, a God card or the start of an activation has been resolved."""

    def run(self, battle: Battle) -> None:
        if any(battle.losses.values()):
            battle.note_finished()
        if battle.contacts and (contacts := crossings(battle, battle.current_activation.miniature)):
            battle.push(*contacts, self)  # their Wonders may move it again


END_ACTION = EndAction()


def provoked_enemies(battle: Battle, miniature: Entity, action: Action) -> list[Entity]:
    """B20: the enemies that get a free attack when this action is declared."""
    if isinstance(action, (Melee, Shoot, Concentrate)):
        return []
    return free_attackers(battle, miniature, battle.surroundings(miniature))


def _if_still_legal(battle: Battle, action: Action) -> Action | None:
    choices = legal_actions(battle)
    if isinstance(action, UseAbility):
        # Its defence may have earned Faith, which changes how many crystals make up the cost.
        uses = (use for use in choices if isinstance(use, UseAbility))
        return next((use for use in uses if (use.index, use.target) == (action.index, action.target)), None)
    return action if offered(choices, action) else None


class TakeAction(ActivationStep, frozen=True, tag="Act"):
    """Steps 6 and 7. An action that a free attack has made impossible is not taken, and costs nothing."""

    action: Action
    interrupted: bool = False

    def act(self, battle: Battle, miniature: Entity) -> None:
        action = _if_still_legal(battle, self.action) if self.interrupted else self.action
        if action is None:
            return
        path = path_of(battle, action) if isinstance(action, Move) else ()
        if path is None:
            return
        self._pay_time(battle, miniature)
        if isinstance(action, Concentrate):
            battle.expire("action", miniature)
            battle.modify(miniature, Modifier(CONCENTRATION, CONCENTRATE_DICE, "action", "concentrate"))
            return
        battle.push(*_expiry_steps(battle, miniature, "action"))
        match action:
            case Move(turn=turn):
                battle.push(Walk(miniature, path, turn=turn))
            case Melee() | Shoot():
                battle.push(*declaration_steps(battle, miniature, action))
            case Explore(vortex):
                enemy = battle.opponent(battle.side[miniature])
                watching = Source("", enemy, place=battle.hexon[vortex], other=miniature, vortex=vortex)
                battle.push(*moment_steps(battle, "enemy-explores", watching), ExploreVortex(vortex))
            case TakeItem(item):
                take_marker(battle, miniature, item)
            case HandItem(ally):
                take_marker(battle, ally, marker_of(battle, miniature) or 0)
            case PutItem(to):
                put_down(battle, miniature, to)
            case SwingGate(gate):
                swing(battle, gate)
            case Bandage(patient):
                cure(battle, patient, Condition.BLEEDING)
            case UseAbility():
                use_ability(battle, action, source_for(battle, miniature))

    def _pay_time(self, battle: Battle, miniature: Entity) -> None:
        activation = battle.current_activation
        name, time = action_name(battle, self.action), activation.time - time_cost(battle, self.action)
        battle.activation = replace(activation, time=time, taken=(*activation.taken, name))
        battle.emit(ActionTaken(miniature, name, time))


def _expiry_steps(battle: Battle, miniature: Entity, until: str) -> list[Step]:
    if miniature not in battle.modifiers:
        return []
    # R2: Concentrate is lost with the activation, if no action has used it.
    ending = [it for it in battle.modifiers[miniature] if it.until == until or it.stat == CONCENTRATION]
    return [ExpireModifiers(tuple(ending))] if ending else []


class ExpireModifiers(ActivationStep, frozen=True, tag="Forget"):
    """What was to last for an action or an activation ends with it. What its last steps gave does not."""

    ending: tuple[Modifier, ...]

    def act(self, battle: Battle, miniature: Entity) -> None:
        held = list(battle.modifiers.pop(miniature, ()))
        for modifier in self.ending:
            held.remove(modifier)
        if held:
            battle.modifiers[miniature] = tuple(held)


class ExploreVortex(ActivationStep, frozen=True, tag="ExploreVortex"):
    """The Explore is lost if a response has taken the vortex out of reach."""

    vortex: Entity

    def act(self, battle: Battle, miniature: Entity) -> None:
        if may_explore(battle, miniature, self.vortex):
            steps = explore_steps(miniature, self.vortex, explore_pool(battle, miniature))
            battle.push(*steps, *_effects_at(battle, "explored", self.vortex))


class CloseActivation(ActivationStep, frozen=True, tag="CloseActivation"):
    def act(self, battle: Battle, miniature: Entity) -> None:
        battle.activation = replace(battle.current_activation, closing=True)
        battle.push(
            *_landscape_effects(battle, miniature),
            *_effects_at(battle, "activation-end"),
            ComeToRest(),
            *_expiry_steps(battle, miniature, "own-activation"),
        )


class ComeToRest(ActivationStep, frozen=True, tag="ComeToRest"):
    """B25, V14: a Wonder or an end effect may have changed where the activation ends."""

    def act(self, battle: Battle, miniature: Entity) -> None:
        if steps := crossings(battle, miniature) or _landscape_effects(battle, miniature):
            battle.push(*steps, self)


class EndActivation(Automatic[Battle], frozen=True, tag="EndActivation"):
    def run(self, battle: Battle) -> None:
        miniature = battle.current_activation.miniature
        battle.activation = None
        battle.expire("activation")
        end_contacts(battle, miniature)
        battle.emit(ActivationEnded(miniature))
