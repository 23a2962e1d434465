"""What is true of every skirmish at every prompt."""

from collections.abc import Iterator

from game.rules.skirmish.battle import MAX_TIME, SIDES, Battle, Phase
from game.rules.skirmish.harm import FallUnlessSaved
from game.rules.skirmish.markers import ShiftMarker
from game.rules.skirmish.relocation import PushAside


def broken_invariants(battle: Battle) -> Iterator[str]:
    yield from _miniature_faults(battle)
    yield from _piece_faults(battle)
    yield from _side_faults(battle)
    if not 0 <= battle.turn <= battle.scenario.turns:
        yield f"the scenario has no turn {battle.turn}"
    if battle.activation and not 0 <= battle.activation.time <= MAX_TIME:
        yield f"the active miniature has {battle.activation.time} Time"


def _miniature_faults(battle: Battle) -> Iterator[str]:
    if not battle.miniature.keys() == battle.side.keys() == battle.life.keys() >= battle.position.keys():
        yield "a miniature lacks its profile, side or life"
        return
    dying = {it.miniature for it in battle.stack if isinstance(it, FallUnlessSaved)}
    for miniature, record in battle.miniature.items():
        hex_ = battle.position.get(miniature)
        if record.profile not in battle.library.miniatures:
            yield f"miniature {miniature} has the unknown profile '{record.profile}'"
        elif not battle.library.equipment.keys() >= {*record.equipment}:
            yield f"miniature {miniature} has unknown equipment"
        elif not int(miniature not in dying) <= battle.life[miniature] <= battle.profile_of(miniature).life:
            yield f"miniature {miniature} has {battle.life[miniature]} life"
        absent = miniature in battle.held_back or miniature in battle.gate
        if hex_ is None and not absent and battle.phase is not Phase.SET_UP:
            yield f"miniature {miniature} was never deployed"
        if hex_ in battle.board.terrain and battle.footprint(miniature) & ~battle.landscape.walkable:
            yield f"miniature {miniature} stands where none can"
    if any(record.profile not in battle.library.miniatures for record in battle.fallen.values()):
        yield "a fallen miniature has an unknown profile"
    if any(
        it not in battle.library.equipment for record in battle.fallen.values() for it in record.equipment
    ):
        yield "a fallen miniature has unknown equipment"
    pushing = battle.pending(PushAside) or battle.pending(ShiftMarker)
    if not pushing and battle.occupied().bit_count() < sum(
        len(battle.hexes_of(it)) for it in battle.position
    ):
        yield "two miniatures share a hex"
    if any(not held or len(set(held)) < len(held) for held in battle.conditions.values()):
        yield "a miniature's conditions are listed wrongly"


def _piece_faults(battle: Battle) -> Iterator[str]:
    if not battle.hexon.keys() >= {*battle.terrain, *battle.blocks, *battle.hazard, *battle.cover}:
        yield "a terrain piece has no place"
    elif any(battle.blocks_drift(battle.hexon.get(vortex, 0)) for vortex in battle.reserve):
        yield "a vortex lies on Volume Landscape"
    if not set(battle.terrain.values()) <= battle.library.terrain.keys():
        yield "a terrain piece is of an unknown kind"
    for item in battle.item:
        if item in battle.inert:
            if item not in battle.position or battle.carrier.get(item, item) not in battle.position:
                yield f"marker {item} and any escort must be on the board"
        elif (battle.lying.get(item) in battle.board.terrain) == (
            battle.carrier.get(item) in battle.position
        ):
            yield f"item {item} must either lie on the board or be carried"


def _side_faults(battle: Battle) -> Iterator[str]:
    piles = (battle.deck, battle.hand, battle.discards)
    tables = (*piles, battle.faith, battle.crystals, battle.losses, battle.emptied, battle.banked)
    for side in SIDES:
        if any(side not in table for table in tables):
            yield f"side {side} is incomplete"
            continue
        if sorted(card for pile in piles for card in pile[side]) != sorted(battle.scenario.deck(side)):
            yield f"side {side}'s God cards do not add up to its deck"
        if not set(battle.contracts.get(side, ())) <= set(battle.scenario.contract_deck(side)):
            yield f"side {side} holds a contract that is not in its deck"
        if min(battle.faith[side]) < 0:
            yield f"side {side} owes Faith"
        if len(battle.banked[side]) != len(battle.scenario.victory):
            yield f"side {side}'s points do not match the goals"
