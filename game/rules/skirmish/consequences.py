"""What a move, an attack or an effect would bring about, asked before it is chosen. Nothing is changed."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet
from game.engine.options import Destinations
from game.rules.effects.effect import Effects, Source
from game.rules.effects.perform import landing_on
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import Blow, onward_blow, weapon_of
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility, ability_of, source_for
from game.rules.skirmish.dodge import as_usually_met
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.markers import ShiftMarker, marker_steps
from game.rules.skirmish.odds import blow_odds, stray_odds
from game.rules.skirmish.relocation import PushAside, dodge_test_dice, push_steps, pushed_by
from game.rules.skirmish.stats import drowning_positions
from game.rules.skirmish.targets import chain_victims, stray_victims
from game.rules.skirmish.verbs import displacement
from game.rules.vortices.dice import AGILITY, ATTACK, Pool
from game.rules.vortices.odds import success_odds

_NEVER = Fraction(0)


# Attacks. The odds are before reactions and rerolls, and each target Dodges if it usually would.


def success_chance(battle: Battle, blow: Blow) -> Fraction:
    """That it wounds or, if it has no Damage, that it works."""
    odds = blow_odds(battle, as_usually_met(battle, blow))
    return sum((share for result, share in odds.items() if result.succeeded), _NEVER)


def free_blow(battle: Battle, enemy: Entity, miniature: Entity) -> Blow:
    """With the weapon that the enemy would usually pick."""
    attack = FreeAttack(enemy, miniature)
    return attack.blow(battle, attack.usual_answer(battle))


def _after(battle: Battle, attacker: Entity) -> Battle:
    """Without the bonuses that were for one attack."""
    if attacker not in battle.modifiers:
        return battle
    after = battle.clone()
    after.expire("attack", attacker)
    return after


def stray_chances(battle: Battle, blow: Blow) -> dict[Entity, Fraction]:
    """R8: for each that the shot may stray to, the chance that it is wounded if the shooter picks it."""
    if not blow.strays or blow.attacker is None or (weapon := weapon_of(battle, blow)) is None:
        return {}
    after = _after(battle, blow.attacker)

    def chance(victim: Entity) -> Fraction:
        shots = ((share, Pool(attack=dice)) for dice, share in stray_odds(battle, blow).items() if dice)
        return sum(
            (share * success_chance(after, onward_blow(after, blow, victim, it)) for share, it in shots),
            _NEVER,
        )

    return {it: chance(it) for it in stray_victims(battle, blow.attacker, weapon, blow.target)}


def next_jumps(battle: Battle, blow: Blow) -> list[Blow]:
    """R15: the blows of which the attacker picks one, if this one deals damage."""
    if not (blow.jumps and blow.dice.attack > 1) or blow.attacker is None or blow.immune:
        return []
    victims = chain_victims(battle, blow.attacker, blow.target)
    after = _after(battle, blow.attacker)
    return [onward_blow(after, blow, it, blow.dice.plus(ATTACK, -1)) for it in victims]


class Jump(Struct, frozen=True):
    start: Entity
    victim: Entity
    chance: Fraction  # that it is made and wounds, if the attacker picks this way


def chain_jumps(battle: Battle, blow: Blow) -> tuple[list[Jump], list[Jump]]:
    """R15: the first jumps that it may make, and the second. One that has fallen is not jumped back to."""
    firsts, seconds = list[Jump](), list[Jump]()
    for first in next_jumps(battle, blow):
        wounds = success_chance(battle, first)
        firsts.append(Jump(blow.target, first.target, success_chance(battle, blow) * wounds))
        for second in next_jumps(battle, first):
            hit = _wounds_only if second.target == blow.target else success_chance
            chance = hit(battle, blow) * wounds * success_chance(battle, second)
            seconds.append(Jump(first.target, second.target, chance))
    return firsts, [it for it in seconds if it.chance]


def _wounds_only(battle: Battle, blow: Blow) -> Fraction:
    odds, life = blow_odds(battle, as_usually_met(battle, blow)), battle.life[blow.target]
    return sum((share for result, share in odds.items() if 0 < result.damage < life), _NEVER)


def moved_by_hit(battle: Battle, blow: Blow) -> dict[Entity, HexSet]:
    """Whom the abilities of its weapon would push or pull, and the positions that each could go to."""
    moved: dict[Entity, HexSet] = {}
    if blow.attacker is not None and (weapon := weapon_of(battle, blow)):
        moment = replace(source_for(battle, blow.attacker, blow.target), attack=weapon.words)
        for it in weapon.abilities:
            if it.when == "hit" and battle.may_work(blow.attacker, it, blow.target, weapon.words):
                moved |= moved_by(
                    battle, it.effects, battle.source_for_holder(blow.attacker, it.cause, moment)
                )
    return moved


# Cards and abilities


def as_played(battle: Battle, play: PlayCard | UseAbility, moment: Source) -> tuple[Effects, Source]:
    if isinstance(play, PlayCard):
        return battle.library.cards[play.card].effects, replace(moment, target=play.target)
    ability = ability_of(battle, play)
    source = battle.source_for_holder(play.miniature, ability.cause, moment)
    return ability.effects, replace(source, target=play.target)


def reached_by(battle: Battle, effects: Effects, source: Source) -> list[Entity]:
    """The miniatures that they would land on, as all stand now."""
    aimed = (it for it in effects if battle.vocabulary.verbs[it.do].on == "figure")
    found = (piece for effect in aimed for piece in landing_on(battle, effect, source))
    return [it for it in dict.fromkeys(found) if it in battle.position]


def moved_by(battle: Battle, effects: Effects, source: Source) -> dict[Entity, HexSet]:
    """Whom they would push or pull, and the positions that each could go to."""
    return {
        piece: places
        for effect in effects
        if effect.do in ("push", "pull")
        for piece in landing_on(battle, effect, source)
        if piece in battle.position and piece not in battle.inert
        if (
            places := displacement(battle, effect, source, piece).places(battle)
            & ~(1 << battle.position[piece])
        )
    }


# Moves


def _placed(battle: Battle, miniature: Entity, at: Hex) -> Battle:
    trial = battle.clone()
    trial.position[miniature] = at
    return trial


def dodge_test_chance(battle: Battle, miniature: Entity) -> Fraction:
    """R18, R19, R23"""
    if not (dice := dodge_test_dice(battle, miniature)):
        return _NEVER
    return 1 - success_odds(battle.library.dice, Pool(agility=dice), AGILITY).get(0, _NEVER)


def drowning_chance(battle: Battle, miniature: Entity, at: Hex) -> Fraction:
    """R23: if it came to a position."""
    if not drowning_positions(battle, miniature) >> at & 1:
        return _NEVER
    return 1 - dodge_test_chance(_placed(battle, miniature, at), miniature)


def shifted_markers(battle: Battle, miniature: Entity, at: Hex) -> dict[Entity, Hex]:
    """R4: where markers would usually go, if it came to a position."""
    if not battle.item:
        return {}
    trial = _placed(battle, miniature, at)
    shifts = (
        it for it in marker_steps(trial, miniature) if isinstance(it, ShiftMarker) and it.choices(trial)
    )
    return {it.marker: it.usual_answer(trial).to for it in shifts}


class Pushes(Struct, frozen=True):
    """R18. Several may have the same nearest place, which the first to be pushed can take."""

    places: dict[Entity, HexSet] = {}  # the positions that each could go to
    attackers: tuple[Entity, ...] = ()  # those of them that get a free attack


def pushes(battle: Battle, miniature: Entity, at: Hex) -> Pushes:
    """If a move action ended at a position."""
    if not pushed_by(battle, miniature, at):
        return Pushes()
    trial, places, attackers = _placed(battle, miniature, at), dict[Entity, HexSet](), []
    for step in push_steps(trial, miniature):
        if isinstance(step, PushAside | ShiftMarker):
            offers: list[Destinations] = step.choices(trial)
            piece = step.miniature if isinstance(step, PushAside) else step.marker
            places.setdefault(piece, sum(it.hexes for it in offers))
        elif isinstance(step, FreeAttack):
            attackers.append(step.attacker)
    return Pushes(places, tuple(attackers))
