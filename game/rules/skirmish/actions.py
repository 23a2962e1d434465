"""The actions of an activation (B10): what each costs, which are open now, and why the others are not."""

from functools import cache, lru_cache

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.engine.options import Choice, Destinations, HexOption, Option
from game.engine.prompts import offered
from game.i18n import Message, PluralMessage
from game.rules.skirmish.attack import Melee, Shoot, weapon_at
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import (
    PlayCard,
    UseAbility,
    ability_of,
    ability_uses,
    source_for,
    why_not_play,
    why_not_use,
)
from game.rules.skirmish.gates import workable_gates
from game.rules.skirmish.markers import marker_of, markers_in_reach, receivers, room_beside
from game.rules.skirmish.move_maps import HexPath, move_map, reachable_by_steps
from game.rules.skirmish.paths import safest_path
from game.rules.skirmish.profiles import Condition, Profile, Weapon
from game.rules.skirmish.stats import QUICK, step_and_run
from game.rules.skirmish.targets import attack_positions, targets, why_not_target, within_reach
from game.rules.vortices.contact import explorable


class Move(HexOption, frozen=True, tag="Move"):
    """Step or Run, by the safest path through any waypoints."""

    run: bool = False
    via: tuple[Hex, ...] = ()
    turn: int = 0  # R16: the sixths of a full turn that it makes with its first step

    def as_offered(self) -> HexOption:
        return replace(self, via=()) if self.via else self


class Concentrate(Option, frozen=True, tag="Concentrate"):
    pass


class Explore(Option, frozen=True, tag="Explore"):
    vortex: Entity


class TakeItem(Option, frozen=True, tag="TakeItem"):
    """A loose marker, or an ally's (R4)."""

    item: Entity


class HandItem(Option, frozen=True, tag="HandItem"):
    ally: Entity


class PutItem(HexOption, frozen=True, tag="PutItem"):
    pass


class SwingGate(Option, frozen=True, tag="SwingGate"):
    """Open it, or close it."""

    gate: Entity


class Bandage(Option, frozen=True, tag="Bandage"):
    """Itself, or an ally beside it."""

    patient: Entity


Action = (
    Move
    | Melee
    | Shoot
    | Concentrate
    | Explore
    | TakeItem
    | HandItem
    | PutItem
    | SwingGate
    | Bandage
    | UseAbility
)

TIME_COSTS = {"step": 1, "run": 2, "concentrate": 1, "explore": 1, "take-item": 1, "gate": 1, "bandage": 2}
_NAMES = {
    Concentrate: "concentrate",
    Explore: "explore",
    TakeItem: "take-item",
    HandItem: "take-item",
    PutItem: "take-item",
    SwingGate: "gate",
    Bandage: "bandage",
}
_CONCENTRATE = Concentrate()


def weapon_for(battle: Battle, attack: Melee | Shoot) -> Weapon:
    """The active miniature's."""
    weapon = weapon_at(battle, battle.current_activation.miniature, isinstance(attack, Shoot), attack.weapon)
    assert weapon is not None
    return weapon


def action_name(battle: Battle, action: Action) -> str:
    """No action is taken twice under one name."""
    if isinstance(action, Move):
        return "run" if action.run else "step"
    if isinstance(action, (Melee, Shoot)):
        return attack_name(weapon_for(battle, action), action.weapon)
    return _ability_name(action.index) if isinstance(action, UseAbility) else _NAMES[type(action)]


def attack_name(weapon: Weapon, index: int) -> str:
    """All share one, since a miniature attacks once at most. A quick attack comes on top of that."""
    if weapon.abilities and weapon.bonuses.fixed.get(QUICK):
        return f"quick-shot-{index}" if weapon.ranged else f"quick-melee-{index}"
    return "attack"


def _ability_name(index: int) -> str:
    return f"ability-{index}"


def time_cost(battle: Battle, action: Action) -> int:
    if isinstance(action, UseAbility):
        return ability_of(battle, action).time
    if isinstance(action, (Melee, Shoot)):
        return weapon_for(battle, action).time
    return TIME_COSTS[action_name(battle, action)]


def path_of(battle: Battle, move: Move) -> HexPath | None:
    miniature = battle.current_activation.miniature
    steps = step_and_run(battle, miniature)[move.run]
    return safest_path(battle, miniature, (*move.via, move.to), steps, turn=move.turn)


@cache
def _why_no_time(name: str, cost: int, time: int, taken: tuple[str, ...]) -> Message | None:
    if name in taken:
        return (
            Message("It has already attacked.") if name == "attack" else Message("It has already done that.")
        )
    return (
        Message("That takes {cost} Time, and it has {time}.", cost=cost, time=time) if cost > time else None
    )


@cache
def _affordable(time: int, taken: tuple[str, ...]) -> frozenset[str]:
    return frozenset(name for name, cost in TIME_COSTS.items() if not _why_no_time(name, cost, time, taken))


# What each action can be aimed at. Listing and refusing both ask these.


def _moves(battle: Battle, miniature: Entity, may_step: bool, may_run: bool) -> list[Destinations]:
    (step, run), moves = step_and_run(battle, miniature), []
    for turn in (0, *battle.turns(miniature)):
        near, far = reachable_by_steps(battle, miniature, step, run if may_run else 0, turn=turn)
        if may_step and near:
            moves.append(Destinations(Move(0, turn=turn), near))
        if far:
            moves.append(Destinations(Move(0, True, turn=turn), far))
    return moves


def vortices_in_reach(battle: Battle, miniature: Entity, at: Hex) -> list[Entity]:
    """V11"""
    profile = battle.profile_of(miniature)
    reach = profile.explore_reach
    if miniature not in battle.shape:
        return explorable(battle, at, reach)
    if profile.in_hexons:
        return battle.within_hexons(battle.vortices(), at, reach, miniature)
    return sorted({it for hex_ in battle.hexes_of(miniature, at) for it in explorable(battle, hex_, reach)})


def may_explore(battle: Battle, miniature: Entity, vortex: Entity) -> bool:
    return vortex in vortices_in_reach(battle, miniature, battle.position[miniature])


def _patients(battle: Battle, miniature: Entity) -> list[Entity]:
    return [
        other
        for other, held in battle.conditions.items()
        if Condition.BLEEDING in held
        and battle.side[other] == battle.side[miniature]
        and (other == miniature or battle.adjacent(miniature, other))
    ]


def _marker_actions(battle: Battle, miniature: Entity) -> list[Choice]:
    """R4"""
    if (held := marker_of(battle, miniature)) is None:
        return list(map(TakeItem, markers_in_reach(battle, miniature)))
    room = room_beside(battle, miniature, held)
    return [*map(HandItem, receivers(battle, miniature)), *([Destinations(PutItem(0), room)] if room else [])]


# Listing


def legal_actions(battle: Battle) -> list[Choice]:
    """Every action that the active miniature could declare."""
    activation = battle.current_activation
    miniature, time, taken = activation.miniature, activation.time, activation.taken
    profile, here = battle.profile_of(miniature), battle.position[miniature]
    open_ = _affordable(time, taken)
    choices: list[Choice] = []
    if "step" in open_ or "run" in open_:
        choices += _moves(battle, miniature, "step" in open_, "run" in open_)
    choices += _attacks(battle, miniature, here, time, taken)
    if "concentrate" in open_:
        choices.append(_CONCENTRATE)
    if "explore" in open_:
        choices += map(Explore, vortices_in_reach(battle, miniature, here))
    if "take-item" in open_ and battle.item:
        choices += _marker_actions(battle, miniature)
    if "gate" in open_ and battle.gate:
        choices += map(SwingGate, workable_gates(battle, miniature))
    if "bandage" in open_ and battle.conditions:
        choices += map(Bandage, _patients(battle, miniature))
    for index in profile.abilities_at.get("activation", ()):
        if not _why_no_time(_ability_name(index), profile.abilities[index].time, time, taken):
            choices += ability_uses(battle, miniature, index, source_for(battle, miniature))
    return choices


def actions_from(battle: Battle, hex_: Hex, time: int) -> list[Action]:
    """The attacks, Explores and items that the active miniature would have in a hex, with so much Time."""
    miniature, taken = battle.current_activation.miniature, battle.current_activation.taken
    open_, actions = _affordable(time, taken), _attacks(battle, miniature, hex_, time, taken)
    if "explore" in open_:
        actions += map(Explore, vortices_in_reach(battle, miniature, hex_))
    if "take-item" in open_ and battle.item:
        actions += map(TakeItem, markers_in_reach(battle, miniature, hex_))
    return actions


def action_positions(battle: Battle, positions: HexSet, time: int) -> dict[Action, HexSet]:
    """The same for many positions at once: for each action, those at which it would have it."""
    miniature, taken = battle.current_activation.miniature, battle.current_activation.taken
    open_, profile, found = _affordable(time, taken), battle.profile_of(miniature), dict[Action, HexSet]()
    for index, weapon in usable_weapons(profile, time, taken):
        for target, at in attack_positions(battle, miniature, weapon, positions).items():
            found[Shoot(target, index) if weapon.ranged else Melee(target, index)] = at
    if "explore" in open_:
        near = 0
        for hexon in battle.vortices().values():
            near |= battle.board.flower(hexon)
        for hex_ in members(positions & within_reach(battle, miniature, near, profile.explore_reach)):
            for action in map(Explore, vortices_in_reach(battle, miniature, hex_)):
                found[action] = found.get(action, 0) | 1 << hex_
    for hex_ in members(positions) if "take-item" in open_ and battle.item else ():
        for take in map(TakeItem, markers_in_reach(battle, miniature, hex_)):
            found[take] = found.get(take, 0) | 1 << hex_
    return found


def may_still_attack(battle: Battle) -> bool:
    """Whether the active miniature could, if it had a target."""
    acting = battle.current_activation
    return not acting.closing and bool(
        usable_weapons(battle.profile_of(acting.miniature), acting.time, acting.taken)
    )


@lru_cache(maxsize=4096)
def usable_weapons(profile: Profile, time: int, taken: tuple[str, ...]) -> tuple[tuple[int, Weapon], ...]:
    """Each with its index among the melee or the ranged ones."""
    numbered = (*enumerate(profile.melee_weapons), *enumerate(profile.ranged_weapons))
    return tuple(
        (index, it)
        for index, it in numbered
        if not _why_no_time(attack_name(it, index), it.time, time, taken)
    )


def _attacks(battle: Battle, miniature: Entity, at: Hex, time: int, taken: tuple[str, ...]) -> list[Action]:
    return [
        Shoot(target, index) if weapon.ranged else Melee(target, index)
        for index, weapon in usable_weapons(battle.profile_of(miniature), time, taken)
        for target in targets(battle, miniature, weapon, at)
    ]


# Refusing


def why_not(battle: Battle, option: Option) -> Message | None:
    """Why the active miniature cannot declare an action or play a card, or None if it can."""
    activation = battle.current_activation
    miniature = activation.miniature
    if isinstance(option, PlayCard):
        return why_not_play(battle, option, "activation", source_for(battle, miniature))
    if not isinstance(option, Action):
        return None
    if isinstance(option, UseAbility):
        actions = battle.profile_of(miniature).abilities_at.get("activation", ())
        if option.miniature != miniature or option.index not in actions:
            return Message("That ability is not an action of the active miniature.")
    if isinstance(option, Melee | Shoot) and not weapon_at(
        battle, miniature, isinstance(option, Shoot), option.weapon
    ):
        if isinstance(option, Shoot) and not option.weapon:
            return Message("It has no ranged attack.")
        return Message("It has no such attack.")
    name, cost = action_name(battle, option), time_cost(battle, option)
    return _why_no_time(name, cost, activation.time, activation.taken) or _why_not_aimed(
        battle, miniature, option
    )


def _why_not_aimed(battle: Battle, miniature: Entity, action: Action) -> Message | None:
    match action:
        case Move():
            return _why_not_move(battle, miniature, action)
        case Melee(target) | Shoot(target):
            return why_not_target(battle, miniature, weapon_for(battle, action), target)
        case UseAbility():
            return why_not_use(battle, action, source_for(battle, miniature))
        case Explore(vortex) if not may_explore(battle, miniature, vortex):
            return Message("It must stand in or beside a vortex to Explore it.")
        case TakeItem() | HandItem() | PutItem() if not offered(_marker_actions(battle, miniature), action):
            return _why_not_marker(battle, miniature, action)
        case SwingGate(gate) if gate not in workable_gates(battle, miniature):
            return Message("It must stand beside a gate of its own side, and nobody in the gateway.")
        case Bandage(patient) if patient not in _patients(battle, miniature):
            return Message("Neither it nor an ally beside it is Bleeding.")
    return None


def _why_not_marker(battle: Battle, miniature: Entity, action: TakeItem | HandItem | PutItem) -> Message:
    holds = marker_of(battle, miniature) is not None
    if isinstance(action, TakeItem):
        if holds:
            return Message("It holds a marker already.")
        return Message("It must stand beside a loose marker, or an ally that holds one.")
    if not holds:
        return Message("It holds no marker.")
    if isinstance(action, HandItem):
        return Message("It can hand its marker only to an ally beside it that holds none.")
    return Message("It can put its marker down only on free, dry ground beside it.")


def _why_not_move(battle: Battle, miniature: Entity, move: Move) -> Message | None:
    if not offered(_moves(battle, miniature, not move.run, move.run), move):
        return _why_out_of_reach(battle, miniature, move)
    if move.via and path_of(battle, move) is None:
        return Message("That is too far by those waypoints.")
    return None


def _why_out_of_reach(battle: Battle, miniature: Entity, move: Move) -> Message:
    """This only explains: `_moves` has decided."""
    profile, steps = battle.profile_of(miniature), step_and_run(battle, miniature)[move.run]
    if move.turn and move.turn not in battle.turns(miniature):
        return Message("It cannot turn that way.")
    if move.to not in battle.board.terrain:
        return Message("No miniature can stand there.")
    if profile.in_hexons and battle.board.hexon(move.to) != move.to:
        return Message("It moves from Hexon to Hexon.")
    here = battle.position[miniature]
    way = move_map(battle, miniature, battle.board.distance(here, move.to), turn=move.turn)
    if not way.stops >> move.to & 1:
        if move.to == here or battle.turned(miniature, move.turn).would_overlap(miniature, move.to):
            return Message("A miniature already stands there.")
        return Message("No miniature can stand there.")
    if profile.in_hexons and move.run:
        return PluralMessage(
            "That is too far: its Run is {count} Hexon.", "That is too far: its Run is {count} Hexons.", steps
        )
    if profile.in_hexons:
        return PluralMessage(
            "That is too far: its Step is {count} Hexon.",
            "That is too far: its Step is {count} Hexons.",
            steps,
        )
    if move.run:
        return PluralMessage(
            "That is too far: its Run is {count} hex.", "That is too far: its Run is {count} hexes.", steps
        )
    return PluralMessage(
        "That is too far: its Step is {count} hex.", "That is too far: its Step is {count} hexes.", steps
    )
