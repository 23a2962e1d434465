"""The keywords and the ground that bear on a move or an arrival, which no event of their own tells of."""

from collections.abc import Iterator

from game.engine.entities import Entity
from game.engine.hexsets import hexset
from game.i18n import ContentText, Message
from game.rules.skirmish import stats
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.ground import ground_under
from game.rules.skirmish.move_maps import HexPath, ways_to_move
from game.rules.skirmish.text import ability_title


def _names(battle: Battle, miniature: Entity, *wanted: str) -> Iterator[Message]:
    """Of its abilities, and of the cards and auras, that give it any of some stats."""
    for ability in battle.profile_of(miniature).abilities:
        own = any(it.what in wanted and it.to in ("", "self") for it in ability.effects)
        if ability.when == "always" and own and battle.may_work(miniature, ability):
            yield ability_title(battle.vocabulary, ability)
    causes = [it.cause for it in battle.modifiers.get(miniature, ()) if it.stat in wanted]
    causes += [cause for stat in wanted for cause in battle.auras_on(miniature, stat)]
    yield from map(battle.cause_name, dict.fromkeys(causes))


def move_factors(battle: Battle, miniature: Entity, path: HexPath) -> list[Message]:
    """In the state in which it has moved."""
    battle = battle.clone()
    battle.position[miniature] = path[0]
    profile, entered = battle.profile_of(miniature), battle.swept(miniature, hexset(path[1:]))
    found = list(_names(battle, miniature, stats.MOVE))
    passed = battle.board.expanded(battle.swept(miniature, hexset(path[:-1])))
    if any(battle.is_enemy(miniature, it) for it in battle.pieces_in(passed)):
        found += _names(battle, miniature, stats.ELUSIVE)
    if stats.has_trait(battle, miniature, stats.FLYING) or profile.in_hexons:
        return found
    if any(battle.hazards_under(miniature, it) for it in path[1:]):
        found += _names(battle, miniature, stats.IGNORES_HAZARDS)
    grounds = [start] if (start := ground_under(battle, miniature)).move and not profile.rank else []
    if entered & battle.landscape.slow and stats.has_trait(battle, miniature, stats.SURE_FOOTED):
        found += _names(battle, miniature, stats.SURE_FOOTED)
    else:
        grounds += [kind for it in path[1:] if (kind := ground_under(battle, miniature, it)).slow]
    if any(further and way.allows(path) for way, further in ways_to_move(battle, miniature, len(path))):
        grounds += [start] if start.speed else []
    return found + [ContentText(it) for it in dict.fromkeys(kind.name for kind in grounds)]


def arrival_factors(battle: Battle, miniature: Entity) -> list[Message]:
    """What let it come on outside its zone, in the state in which it has."""
    if not battle.footprint(miniature) & ~battle.landscape.deployment[battle.side[miniature]]:
        return []
    wanted = (stats.AMBUSH, stats.FLANK) if battle.is_active(miniature) else (stats.VANGUARD,)
    return list(_names(battle, miniature, *wanted))
