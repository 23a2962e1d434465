"""Which cards and abilities must be used before a move, if they are to help."""

from game.engine.options import Option
from game.rules.effects.effect import Effects
from game.rules.skirmish import stats
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility, ability_of
from game.rules.vortices.contact import IGNORES_VORTICES, SENSES_VORTICES

_VERBS = frozenset(("move", "place", "push", "pull", "gain-time", "transform", "drift"))
_STATS = frozenset(
    (
        *(
            stats.MOVE,
            stats.RANGE,
            stats.INDIRECT,
            stats.QUICK,
            stats.ELUSIVE,
            stats.FLYING,
            stats.SURE_FOOTED,
        ),
        *(stats.SHOVING, stats.IGNORES_HAZARDS, IGNORES_VORTICES, SENSES_VORTICES),
    )
)


def _effects(battle: Battle, option: Option) -> Effects | None:
    if isinstance(option, PlayCard):
        return battle.library.cards[option.card].effects
    return ability_of(battle, option).effects if isinstance(option, UseAbility) else None


def changes_reach(battle: Battle, option: Option) -> bool:
    """Whether it may change where the active miniature can go, or what it can do there."""
    effects = _effects(battle, option)
    return effects is None or any(it.do in _VERBS or it.what in _STATS for it in effects)


def is_as_good_later(battle: Battle, option: Option) -> bool:
    """After a move: it has no range, and bears on nobody else."""
    effects = _effects(battle, option) or ()
    return not changes_reach(battle, option) and all(
        it.to in ("", "self") and not it.within for it in effects
    )
