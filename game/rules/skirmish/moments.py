"""What each moment of a skirmish provides to effects, and when each stat counts."""

from functools import cache

from msgspec.structs import replace

from game.engine.entities import Entity
from game.i18n import Message
from game.rules.effects.context import (
    EffectContext,
    EffectHolder,
    Requirement,
    StatRequirement,
    TargetGroup,
    TargetRole,
)
from game.rules.skirmish import stats
from game.rules.skirmish.abilities import CARD_MOMENTS
from game.rules.skirmish.actions import usable_weapons
from game.rules.skirmish.activation import ExploreVortex
from game.rules.skirmish.attack import DeclaredAttack
from game.rules.skirmish.battle import MAX_TIME, Battle, Phase
from game.rules.vortices.contact import IGNORES_VORTICES, SENSES_VORTICES
from game.rules.vortices.verbs import DRIFT, PURSE, WONDER

ANSWERING = Requirement(Message("no God card of the other side is waiting for an answer"))
RANGED = Requirement(Message("the miniature has no ranged weapon"))

STRIKING = Requirement(Message("it would end before the target next attacks"))
DEFENDING = Requirement(Message("it would end before the target is next attacked"))
TARGETED = Requirement(Message("it would end before the target is next shot at"))
EXPOSED = Requirement(Message("it would end before the target could next be harmed"))
MOVING = Requirement(Message("it would end before the target next moves"))
DECLARING = Requirement(Message("it would end before the target next declares an attack"))
SHOOTING = Requirement(Message("it would end before the target next shoots"))
EXPLORING = Requirement(Message("it would end before the target next Explores"))

PRINTED = Requirement(Message("it counts only in an ability that works 'always'"))

_READ_WHEN = {
    STRIKING: (
        *(stats.ATTACK_DICE, stats.MASTERY_DICE, stats.AGILITY_DICE, stats.DAMAGE, stats.PIERCING),
        stats.BREACH,
    ),
    DECLARING: (stats.AREA, stats.CHAIN),
    DEFENDING: (
        stats.DEFENCE_DICE,
        stats.DODGE_DICE,
        stats.NERVE_DICE,
        stats.FEARLESS,
        *(stats.ELUSIVE, stats.FLYING),  # R11: a card can move it past an enemy in another's activation
    ),
    TARGETED: (stats.STEALTH,),
    EXPOSED: (stats.IMMUNE,),
    MOVING: (
        *(stats.MOVE, stats.SURE_FOOTED, stats.SHOVING),
        *(stats.IGNORES_HAZARDS, IGNORES_VORTICES, SENSES_VORTICES),
    ),
    SHOOTING: (stats.RANGE, stats.INDIRECT, stats.KEEN_SIGHT),
    EXPLORING: (stats.EXPLORE_DICE,),
    PRINTED: (stats.VANGUARD, stats.AMBUSH, stats.FLANK, stats.QUICK),
}
STAT_NEEDS = {
    stat: StatRequirement(read, of=RANGED if read is SHOOTING else None)
    for read, its_stats in _READ_WHEN.items()
    for stat in its_stats
}

StillToCome = frozenset[Requirement]
_NOTHING: StillToCome = frozenset()
_REACTING = frozenset({STRIKING, DEFENDING, TARGETED, EXPOSED})
_ATTACKING = frozenset({STRIKING, DECLARING, SHOOTING})
_ACTING = frozenset({STRIKING, DECLARING, DEFENDING, TARGETED, EXPOSED, MOVING, SHOOTING, EXPLORING})


@cache
def _passive(activation: StillToCome, turn: StillToCome, ranged: bool = True) -> TargetRole:
    """One that cannot act now, by what is left to it in this activation and in this turn."""
    ahead = dict.fromkeys(stats.DURATIONS, _ACTING) | {"activation": activation, "turn": turn}
    return TargetRole(frozenset({RANGED} if ranged else ()), ahead)


@cache
def _active(done: StillToCome = _NOTHING, attack: StillToCome = _ACTING, ranged: bool = True) -> TargetRole:
    """By what it cannot do again in this activation, and by what may come before its next attack."""
    left = _ACTING - done - {TARGETED}  # no reaction or free attack is a shot
    role = _passive(left, left | _REACTING, ranged)
    return replace(role, ahead={**role.ahead, "own-activation": left, "attack": attack})


def role_of(battle: Battle, miniature: Entity) -> TargetRole:
    profile, acting = battle.profile_of(miniature), battle.activation
    ranged = bool(profile.ranged_weapons)
    if acting is None:
        return _passive(_ACTING, _NOTHING if battle.phase in (Phase.VORTICES, Phase.END) else _ACTING, ranged)
    if acting.miniature != miniature or acting.closing:
        return _passive(_REACTING, _REACTING if miniature in battle.activated else _ACTING, ranged)
    done, attack = _NOTHING, _ACTING
    if acting.taken and not usable_weapons(profile, MAX_TIME, acting.taken):
        done, attack = (
            (_NOTHING, _ATTACKING | {EXPOSED}) if battle.pending(DeclaredAttack) else (_ATTACKING, _ACTING)
        )
    if "explore" in acting.taken and not battle.pending(ExploreVortex):
        done |= {EXPLORING}
    return _active(done, attack, ranged)


_ACTIVE = (_active(),)
_WAITING = (_passive(_REACTING, _ACTING),)  # while another is active
_EITHER = _ACTIVE + _WAITING
_BEFORE_ANY = (_passive(_ACTING, _ACTING),)  # anyone may be activated next
# V14: a contact may come as the activation closes, and then `own-activation` means its next one.
_IN_CONTACT = (replace(_active(), ahead={**_active().ahead, "own-activation": _ACTING}),)
_ATTACKER = (_active(attack=_ATTACKING | {EXPOSED}),)
# A blow may be a free attack or a Counter-attack, or the active miniature's, with a Quick attack to come.
_STRIKER = _EITHER
_UNOPPOSED = (
    _passive(frozenset({DEFENDING, TARGETED, EXPOSED}), _ACTING),
)  # no living enemy is active, so it cannot strike
_EXPLORER = (_active(done=frozenset({EXPLORING})),)
_CLOSING = (_passive(_NOTHING, _REACTING),)
_NEXT = (_passive(_NOTHING, _ACTING),)  # while another's activation closes
_TURN_OVER = (_passive(_ACTING, _NOTHING),)
_PRINTED = (replace(_active(), ahead=dict.fromkeys(stats.DURATIONS, _ACTING | {PRINTED})),)
_VORTEX = (TargetRole(),)

Roles = tuple[TargetRole, ...]


def _context(
    subject: Roles,
    allies: Roles,
    enemies: Roles,
    *,
    foe: Roles = (),
    vortex: Roles = (),
    waiting: Requirement = PURSE,
    gone: tuple[TargetGroup, ...] = (),
) -> EffectContext:
    """`allies` are those besides the subject. `waiting` is what a side can change before it happens."""
    parts: dict[TargetGroup, Roles] = {
        "self": subject,
        "allies": subject + allies,
        "enemies": enemies,
        "foe": foe,
        "vortex": vortex,
        "vortices": _VORTEX,
        "owner": (TargetRole(frozenset({PURSE, waiting})),),
        "opponent": (TargetRole(frozenset({PURSE, waiting} - {ANSWERING})),),
    }
    return EffectContext(parts, gone)


_OWN_ACTIVATION = _context(_ACTIVE, _WAITING, _WAITING)
_CONTEXTS = {
    "activation": _OWN_ACTIVATION,
    "attacked": _context(_WAITING, _WAITING, _ATTACKER + _WAITING, foe=_ATTACKER),
    "enemy-explores": _context(_WAITING, _WAITING, _EITHER, foe=_ACTIVE, vortex=_VORTEX),
    "fallen": _context((), _EITHER, _EITHER, foe=_EITHER, gone=("self",)),
    "wonder": _context(_IN_CONTACT, _WAITING, _WAITING, vortex=_VORTEX, waiting=WONDER),
    "drift": _context(_EITHER, _EITHER, _EITHER, vortex=_VORTEX, waiting=DRIFT),
    "answer": _context(_EITHER, _EITHER, _EITHER, waiting=ANSWERING),
    "always": EffectContext({"self": _PRINTED, "allies": _BEFORE_ANY, "enemies": _BEFORE_ANY}, lasting=True),
    "turn-start": _context(_BEFORE_ANY, _BEFORE_ANY, _BEFORE_ANY),
    "turn-end": _context(_TURN_OVER, _TURN_OVER, _TURN_OVER),
    "activation-start": _OWN_ACTIVATION,
    "activation-end": _context(_CLOSING, _NEXT, _NEXT),
    "hit": _context(_STRIKER, _WAITING, _EITHER, foe=_EITHER),
    "wounded": _context(_EITHER, _WAITING, _STRIKER, foe=_STRIKER),
    "kill": _context(_ACTIVE + _UNOPPOSED, _UNOPPOSED, _WAITING, gone=("foe",)),
    "dying": _context(_EITHER, _EITHER, _EITHER, foe=_EITHER),
    "explored": _context(_EXPLORER, _WAITING, _WAITING, vortex=_VORTEX),
}
_ABOUT_A_SIDE = ("enemy-explores", "drift", "answer")  # an ability's `self` is its owner; a card has none


def _with_self(context: EffectContext, roles: Roles) -> EffectContext:
    return replace(context, parts={**context.parts, "self": roles})


def _unarmed(context: EffectContext) -> EffectContext:
    return _with_self(context, tuple(replace(it, meets=it.meets - {RANGED}) for it in context.parts["self"]))


GOD_CARD = EffectHolder(
    Message("a God card"),
    {
        when: (_with_self(it, ()) if when in _ABOUT_A_SIDE else it,)
        for when, it in _CONTEXTS.items()
        if when in CARD_MOMENTS
    },
)
ABILITY = EffectHolder(Message("an ability"), {when: (it,) for when, it in _CONTEXTS.items()})
ABILITY_WITHOUT_RANGE = EffectHolder(
    Message("an ability"), {when: (_unarmed(it),) for when, it in _CONTEXTS.items()}
)
WONDER_CARD = EffectHolder(
    Message("a Wonder"), {"": (_context(_IN_CONTACT, _WAITING, _WAITING, vortex=_VORTEX),)}
)
