"""A miniature's numbers as they are now: its profile's, with every modifier applied."""

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import HexSet
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.ground import deep_positions, ground_under
from game.rules.skirmish.profiles import Weapon
from game.rules.vortices.contact import IGNORES_VORTICES, SENSES_VORTICES
from game.rules.vortices.dice import AGILITY, ATTACK, DEFENCE, Pool

ATTACK_DICE, MASTERY_DICE, AGILITY_DICE = "attack-dice", "mastery-dice", "agility-dice"
DEFENCE_DICE, DODGE_DICE = "defence-dice", "dodge-dice"
EXPLORE_DICE, NERVE_DICE = "explore-dice", "nerve-dice"
DAMAGE, MOVE, RANGE, TIME = "damage", "move", "range", "time"
PIERCING = "piercing"  # so many fewer Defence dice for its target, which keeps one
STEALTH = "stealth"  # shots at it have so much less range, but at least one Hexon
VANGUARD = "vanguard"  # it deploys up to so many Hexons from its zone
CONCENTRATION = "focus"  # as saves have it

BREACH, AREA, CHAIN, QUICK = "breach", "area", "chain", "quick"
INDIRECT = "indirect"  # it may shoot at those that it cannot see
KEEN_SIGHT = "keen-sight"  # its shots ignore Poor Visibility
IMMUNE, FEARLESS = "immune", "fearless"
ELUSIVE, IGNORES_HAZARDS, FLYING = "elusive", "ignore-hazards", "flying"
SURE_FOOTED = "sure-footed"  # no ground slows it
SHOVING = "shoving"  # it also pushes those of its own size
AMBUSH, FLANK = "ambush", "flank"

STATS = (
    *(ATTACK_DICE, MASTERY_DICE, AGILITY_DICE, DEFENCE_DICE, DODGE_DICE, EXPLORE_DICE, NERVE_DICE),
    *(DAMAGE, MOVE, RANGE, PIERCING, STEALTH, VANGUARD),
)
"""What `modify` can change."""
TRAITS = (
    *(BREACH, AREA, CHAIN, QUICK, INDIRECT, KEEN_SIGHT, IMMUNE, FEARLESS),
    *(ELUSIVE, IGNORES_HAZARDS, IGNORES_VORTICES, SENSES_VORTICES, FLYING, SURE_FOOTED, SHOVING),
    *(AMBUSH, FLANK),
)
"""What `grant` can give."""
OFFENSIVE = (
    ATTACK_DICE,
    MASTERY_DICE,
    AGILITY_DICE,
    DAMAGE,
    PIERCING,
    BREACH,
    AREA,
    CHAIN,
    INDIRECT,
    KEEN_SIGHT,
)
DEFENSIVE = (DEFENCE_DICE, DODGE_DICE, STEALTH, IMMUNE)
"""These two are read for one attack on one target, so an ability's `against` can narrow them."""
DURATIONS = ("turn", "activation", "own-activation", "attack", "action", "game")

CONCENTRATE_DICE = 1  # B10
CARRIER_RUN_PENALTY = 2
"""How much shorter a carrier's Run is. Without it, whoever reaches a relic first can never be caught."""
HEXES_FOR_A_HEXON = 2
"""R16: what changes other moves by so many hexes changes a big or huge miniature's by one Hexon."""


def has_trait(battle: Battle, miniature: Entity, trait: str) -> bool:
    return battle.bonus(miniature, trait) > 0


def weapon_bonus(
    battle: Battle, miniature: Entity, weapon: Weapon, stat: str, foe: Entity | None = None
) -> int:
    """What counts for an attack: the miniature's bonus, and the weapon's own."""
    total = battle.bonus(miniature, stat, foe, weapon.words)
    if weapon.abilities:
        total += weapon.bonuses.fixed.get(stat, 0)
        total += battle.situational_bonus(miniature, weapon.bonuses, stat, foe, weapon.words)
    return total


def is_immune(battle: Battle, miniature: Entity, words: tuple[str, ...], foe: Entity | None = None) -> bool:
    """R12. `words` are those of `Weapon.words`, or only a damage type."""
    load = miniature in battle.inert and battle.profile_of(miniature).role == "load"
    return load or battle.bonus(miniature, IMMUNE, foe, words) > 0


def is_fearless(battle: Battle, miniature: Entity) -> bool:
    return has_trait(battle, miniature, FEARLESS) or is_immune(battle, miniature, (DamageType.MENTAL,))


def in_own_measure(battle: Battle, miniature: Entity, hexes: int) -> int:
    """A number of hexes, as Hexons for a miniature that moves in those."""
    return int(hexes / HEXES_FOR_A_HEXON) if battle.profile_of(miniature).in_hexons else hexes


def step_and_run(battle: Battle, miniature: Entity) -> tuple[int, int]:
    """In hexes, or for the big and huge in Hexons."""
    profile, bonus = battle.profile_of(miniature), battle.bonus(miniature, MOVE)
    penalty = CARRIER_RUN_PENALTY if miniature in battle.carrier.values() else 0
    if profile.in_hexons:
        bonus, penalty = in_own_measure(battle, miniature, bonus), in_own_measure(battle, miniature, penalty)
    elif not profile.rank and battle.landscape.ground and miniature in battle.position:
        change = ground_under(battle, miniature).move  # R22
        unslowed = change < 0 and has_trait(battle, miniature, SURE_FOOTED)
        bonus += change if change and not (unslowed or has_trait(battle, miniature, FLYING)) else 0
    return max(0, profile.step + bonus), max(0, profile.run + bonus - penalty)


def drowning_positions(battle: Battle, miniature: Entity) -> HexSet:
    """R23: where it would have to roll."""
    if not battle.landscape.deep or miniature in battle.inert or has_trait(battle, miniature, FLYING):
        return 0
    return deep_positions(battle, miniature)


def concentration(battle: Battle, miniature: Entity) -> int:
    """B10: the Attack dice that Concentrate adds, which count only for a miniature's own action."""
    return battle.bonus(miniature, CONCENTRATION) if battle.is_active(miniature) else 0


def as_rolled(battle: Battle, miniature: Entity, pool: Pool) -> Pool:
    """R22: without the Agility dice, if its ground allows none."""
    stuck = pool.agility and miniature in battle.position and ground_under(battle, miniature).no_agility
    return replace(pool, agility=0) if stuck else pool


def defence_pool(
    battle: Battle, miniature: Entity, foe: Entity | None = None, attack: tuple[str, ...] = (), extra: int = 0
) -> Pool:
    pool = battle.profile_of(miniature).defence
    pool = pool.plus(DEFENCE, battle.bonus(miniature, DEFENCE_DICE, foe, attack) + extra)
    return as_rolled(battle, miniature, pool.plus(AGILITY, battle.bonus(miniature, DODGE_DICE, foe, attack)))


def explore_pool(battle: Battle, miniature: Entity) -> Pool:
    extra = battle.bonus(miniature, EXPLORE_DICE) + concentration(battle, miniature)
    return as_rolled(battle, miniature, battle.profile_of(miniature).explore.plus(ATTACK, extra))
