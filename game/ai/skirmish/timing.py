"""Which cards and abilities must be used before a move, if they are to help."""

from game.engine.options import Option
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


def changes_reach(battle: Battle, option: Option) -> bool:
    """Whether it may change where the active miniature can go, or what it can do there."""
    match option:
        case PlayCard(card):
            effects = battle.library.cards[card].effects
        case UseAbility():
            effects = ability_of(battle, option).effects
        case _:
            return True
    return any(it.do in _VERBS or it.what in _STATS for it in effects)
