"""How effects land in a skirmish."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.rules.effects import common
from game.rules.effects.causes import cause_id
from game.rules.effects.effect import Effect, Source
from game.rules.effects.vocabulary import Selector, Verb, Vocabulary
from game.rules.skirmish import event_verbs, moments, stats
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.arrival import summon, transform
from game.rules.skirmish.battle import MAX_TIME, NOBODY, Battle
from game.rules.skirmish.blows import effect_blow
from game.rules.skirmish.cards_and_abilities import ResolveCard, fire_ability
from game.rules.skirmish.circumstances import CIRCUMSTANCES
from game.rules.skirmish.conditions import change_time
from game.rules.skirmish.events import CardResolved, Unharmed
from game.rules.skirmish.faith import ChooseFaith, faith_of
from game.rules.skirmish.hands import DiscardAtRandom, DrawCard
from game.rules.skirmish.harm import RollNerve, cure, heal, hurt, inflict, is_immune_to, is_susceptible
from game.rules.skirmish.library import Library
from game.rules.skirmish.movement import Displace, PushOrPull
from game.rules.skirmish.profiles import Condition
from game.rules.skirmish.relocation import DodgeTest, landing_steps
from game.rules.skirmish.responses import responses
from game.rules.skirmish.strike import Strike
from game.rules.skirmish.terrain import lay, may_lay
from game.rules.skirmish.wording import WORDING
from game.rules.vortices import verbs as vortex_verbs


def _type_of(effect: Effect) -> DamageType:
    return DamageType(effect.what or DamageType.PHYSICAL)


def _can_harm(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> bool:
    return not stats.is_immune(battle, miniature, (_type_of(effect),), source.roller)


def _damage(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    if _can_harm(battle, effect, source, miniature):
        hurt(battle, miniature, effect.amount, source.cause)
    else:
        battle.emit(Unharmed(miniature, source.cause))


def _attack(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    roller = source.roller if source.roller in battle.position else None
    blow = effect_blow(battle, source.cause, miniature, effect.amount, roller=roller, type=_type_of(effect))
    battle.push(Strike(blow))


def _heal(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    heal(battle, miniature, effect.amount)


def _is_wounded(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> bool:
    return battle.life[miniature] < battle.profile_of(miniature).life


def _is_susceptible(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> bool:
    return is_susceptible(battle, miniature, Condition(effect.what or Condition.PANIC), source.roller)


def _inflict(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    inflict(battle, miniature, Condition(effect.what), source.roller)


def _test_panic(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    battle.push(RollNerve(miniature, source.roller))


def _cleanse(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    for condition in battle.conditions.get(miniature, ()):
        cure(battle, miniature, condition)


def displacement(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> Displace:
    mover = battle.actor(effect, source)
    steps = None if effect.do == "place" else max(1, stats.in_own_measure(battle, miniature, effect.amount))
    anchor = source.place if effect.do in ("push", "pull") else None
    own = mover == battle.side[miniature] == source.seat
    kind = Displace if anchor is None else PushOrPull
    return kind(miniature, mover, source.cause, steps, own, anchor, away=effect.do != "pull")


def _would_move(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> bool:
    if miniature in battle.inert:
        return False
    if effect.do in ("move", "place"):
        return effect.do == "move" or bool(battle.reserve)
    return displacement(battle, effect, source, miniature).places(battle) != 1 << battle.position[miniature]


def _move(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    """R19: an enemy's ability is answered with a roll."""
    if _would_move(battle, effect, source, miniature):
        resists = source.roller is not None and battle.side[miniature] not in (source.seat, NOBODY)
        battle.push(
            *([DodgeTest(miniature)] if resists else []), displacement(battle, effect, source, miniature)
        )


def _summon(battle: Battle, effect: Effect, source: Source, side: int) -> None:
    for _ in range(effect.amount):
        summon(battle, side, effect.what, source.place or 0)


def _has_place(battle: Battle, effect: Effect, source: Source, side: int) -> bool:
    return source.place is not None


def _graves(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> list[Entity]:
    """The nearest first."""
    here = battle.position[miniature]
    near = battle.within_hexons(battle.grave, here, effect.amount, miniature)
    return sorted(near, key=lambda it: battle.board.distance(here, battle.grave[it]))


def _raise(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    for fallen in _graves(battle, effect, source, miniature)[:1]:
        summon(battle, source.seat, effect.what, battle.grave.pop(fallen))


def _is_other_form(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> bool:
    """A miniature transforms once, so that no two forms can keep each other alive."""
    record = battle.miniature[miniature]
    return not record.former and record.profile != effect.what and miniature not in battle.inert


def _transform(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    if _is_other_form(battle, effect, source, miniature):
        transform(battle, miniature, effect.what)
        for condition in battle.conditions.get(miniature, ()):
            if is_immune_to(battle, miniature, condition):
                cure(battle, miniature, condition)
        battle.push(*landing_steps(battle, miniature))


def _hexon_of(battle: Battle, miniature: Entity) -> Hex:
    return battle.board.hexon(battle.position[miniature])


def _can_lay(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> bool:
    return may_lay(battle, _hexon_of(battle, miniature))


def _lay(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    if _can_lay(battle, effect, source, miniature):
        lay(battle, effect.what, _hexon_of(battle, miniature), effect.amount)


def _gain_time(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> None:
    change_time(battle, miniature, effect.amount, source.cause)


def _changes_time(battle: Battle, effect: Effect, source: Source, miniature: Entity) -> bool:
    acting = battle.is_active(miniature) and not battle.current_activation.closing
    return not acting or battle.current_activation.time != (MAX_TIME if effect.amount > 0 else 0)


def _gain_faith(battle: Battle, effect: Effect, source: Source, side: int) -> None:
    if effect.what == "any":
        battle.push(ChooseFaith(side, effect.amount, source.cause))
    else:
        battle.change_faith(side, battle.own_domain(side), effect.amount, source.cause)


def _lose_faith(battle: Battle, effect: Effect, source: Source, side: int) -> None:
    battle.change_faith(side, battle.own_domain(side), -effect.amount, source.cause)


def _has_faith(battle: Battle, effect: Effect, source: Source, side: int) -> bool:
    return faith_of(battle, side, battle.own_domain(side)) > 0


def _draw(battle: Battle, effect: Effect, source: Source, side: int) -> None:
    battle.push(*[DrawCard(side)] * effect.amount)


def _discard(battle: Battle, effect: Effect, source: Source, side: int) -> None:
    battle.push(*[DiscardAtRandom(side)] * effect.amount)


def _answered(battle: Battle, effect: Effect, source: Source, side: int) -> ResolveCard | None:
    waiting = battle.pending(ResolveCard)
    return waiting if waiting and waiting.source.seat != side else None


def _cancel(battle: Battle, effect: Effect, source: Source, side: int) -> None:
    if answered := _answered(battle, effect, source, side):
        battle.amend(answered)
        battle.emit(CardResolved(answered.source.seat, answered.card, "cancelled"))


def _sparing_the_inert(name: str, selector: Selector[Battle]) -> Selector[Battle]:
    """R5: effects pass over gates and markers. One for everyone catches prisoners, unless a Wonder's."""
    find: Callable[[Battle, Effect, Source], list[int]] = selector.candidates

    def candidates(battle: Battle, effect: Effect, source: Source) -> list[Entity]:
        found = find(battle, effect, source)
        if not battle.inert:
            return found
        catches = name == "everyone" and not source.cause.startswith(cause_id("wonder", ""))
        return [
            it
            for it in found
            if it not in battle.inert or (catches and battle.profile_of(it).role == "prisoner")
        ]

    return replace(selector, candidates=candidates)


_SELECTORS: dict[str, Selector[Battle]] = {
    name: _sparing_the_inert(name, it) if "enemies" in it.parts else it
    for name, it in common.SELECTORS.items()
}
_CONDITIONS = tuple(condition.value for condition in Condition)
_TYPES = tuple(it.value for it in DamageType)
_FAITHS = ("any", "own")

VOCABULARY: Vocabulary[Battle] = Vocabulary(
    verbs={
        "damage": Verb(_damage, what=_TYPES, what_optional=True, acts=_can_harm, reads=(stats.IMMUNE,)),
        "attack": Verb(
            _attack,
            what=_TYPES,
            what_optional=True,
            acts=_can_harm,
            reads=(stats.DEFENCE_DICE, stats.DODGE_DICE, stats.IMMUNE),
        ),
        "heal": Verb(_heal, acts=_is_wounded),
        "inflict": Verb(_inflict, what=_CONDITIONS, acts=_is_susceptible, reads=(stats.FEARLESS,)),
        "test-panic": Verb(_test_panic, acts=_is_susceptible, reads=(stats.FEARLESS, stats.NERVE_DICE)),
        "cleanse": Verb(_cleanse, acts=lambda battle, _, __, it: it in battle.conditions),
        "move": Verb(_move, acts=_would_move),
        "place": Verb(_move, acts=_would_move),
        "push": Verb(_move, others_only=True, acts=_would_move),
        "pull": Verb(_move, others_only=True, acts=_would_move),
        "summon": Verb(_summon, on="seat", names="miniatures", acts=_has_place),
        "raise": Verb(_raise, names="miniatures", acts=_graves),
        "transform": Verb(_transform, names="miniatures", acts=_is_other_form),
        "lay": Verb(_lay, names="terrain", acts=_can_lay),
        "gain-time": Verb(
            _gain_time,
            signed=True,
            acts=_changes_time,
        ),
        "gain-faith": Verb(_gain_faith, on="seat", what=_FAITHS),
        "lose-faith": Verb(_lose_faith, on="seat", acts=_has_faith),
        "draw": Verb(
            _draw,
            on="seat",
            acts=lambda battle, _, __, side: battle.deck[side],
        ),
        "discard": Verb(
            _discard,
            on="seat",
            acts=lambda battle, _, __, side: battle.hand[side],
        ),
        "cancel": Verb(_cancel, on="seat", needs=moments.ANSWERING, acts=_answered),
        **common.modifying_verbs(stats.STATS, stats.TRAITS, moments.STAT_NEEDS),
        **vortex_verbs.VERBS,
    },
    selectors={**_SELECTORS, **vortex_verbs.SELECTORS},
    durations=stats.DURATIONS,
    role=moments.role_of,
    fire=fire_ability,
    wording=WORDING,
    responses=responses,
    conditions=CIRCUMSTANCES,
    event_moments=event_verbs.MOMENTS,
    event_verbs=event_verbs.VERBS,
)


def vocabulary_of(library: Library) -> Vocabulary[Battle]:
    """Its sentences know the names of the profiles and terrain that effects bring on."""
    names = {
        "miniatures": {id_: it.name for id_, it in library.miniatures.items()},
        "terrain": {id_: it.name for id_, it in library.terrain.items()},
    }
    return replace(VOCABULARY, wording=replace(WORDING, names=names))
