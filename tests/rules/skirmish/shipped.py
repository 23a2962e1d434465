"""Shipped cards, abilities and equipment on Pawns. Their amounts may be retuned, so tests read them."""

from msgspec.structs import astuple, replace

from game.content.skirmish.library import shipped_library
from game.engine.options import PASS
from game.rules.skirmish.actions import Explore
from game.rules.skirmish.attack import Melee
from game.rules.skirmish.cards_and_abilities import PlayCard
from game.rules.skirmish.events import Spawned
from game.rules.skirmish.movement import Displace


def amount(card, effect=0):
    return shipped_library().cards[card].effects[effect].amount


def hits(count):
    return "S" * count


def misses(count):
    return "N" * count


def one_of(count):
    """One success on so many dice."""
    return "S" + misses(count - 1)


def full_hit(pool, first="S"):
    """Every Attack die succeeds, and no other."""
    return first + hits(pool.attack - 1) + misses(sum(astuple(pool)) - pool.attack)


def cast(table, card, target=None, *dice, **caster):
    """By a Pawn of the first side."""
    pawn = table.miniature(**caster)
    table.hand(0, card)
    table.play(pawn, card, target, *dice)
    assert table.battle.discards[0] == (card,)
    return pawn


def under_attack(table, card, *dice, **target):
    """A Pawn attacks the miniature of the card's player."""
    attacker, target = table.miniature(), table.enemy(**target)
    table.hand(1, card)
    table.declare(attacker, Melee(target))
    table.do(PlayCard(card), *dice)
    return attacker, target


def mourn(table, card):
    """A Pawn kills a miniature of the card's player."""
    killer, victim = table.miniature(), table.enemy(wounds=8)
    table.hand(1, card)
    table.declare(killer, Melee(victim))
    table.answer(PASS, "SS", "N")
    table.do(PlayCard(card))
    return killer


def watched(table, card, explorer, vortex, *dice):
    """The second side answers an Explore."""
    table.hand(1, card)
    table.declare(explorer, Explore(vortex))
    table.do(PlayCard(card), *dice)


def bearer(table, name, side=0, **changes):
    """A Pawn with only this ability and the Faith for it, and the ability's first amount."""
    profiles = shipped_library().miniatures.values()
    profile, found = next((it, each) for it in profiles for each in it.abilities if each.name == name)
    table.give_faith(side, profile.domains[0], found.faith)
    miniature = table.miniature(side=side, abilities=(found,), domains=profile.domains[:1], **changes)
    return miniature, found.effects[0].amount


def equipped(table, id_, wounds=0, **changes):
    """A Pawn with a piece of equipment and the Faith for it, and that card."""
    battle, card, pawn = table.battle, shipped_library().equipment[id_], table.miniature(**changes)
    battle.miniature[pawn] = replace(battle.miniature[pawn], equipment=(id_,))
    battle.life[pawn] = battle.profile_of(pawn).life - wounds
    table.give_faith(battle.side[pawn], battle.faith_domain(pawn), sum(it.faith for it in card.abilities))
    return pawn, card


def settle(table):
    """Those that are pushed or pulled go to any of the hexes that they may."""
    while isinstance(table.prompt.step, Displace):
        table.do(table.options()[0])


def summoned(table):
    return [(it.type, it.side) for it in table.events(Spawned)]
