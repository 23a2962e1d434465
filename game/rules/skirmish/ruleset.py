"""Laying a scenario out on the table."""

from game.engine.board import board_of
from game.engine.entities import Entity
from game.engine.hexes import rotated
from game.engine.hexsets import members
from game.engine.state import RuleSet
from game.rules.effects import event_verbs
from game.rules.effects.scripted import add_listeners
from game.rules.skirmish import (
    actions,
    activation,
    attack,
    cards_and_abilities,
    conditions,
    contracts,
    deployment,
    dodge,
    entering,
    events,
    faith,
    free_attacks,
    gates,
    hands,
    harm,
    hazards,
    initiative,
    markers,
    movement,
    relocation,
    responses,
    strike,
    turn,
)
from game.rules.skirmish import battle as battle_module
from game.rules.skirmish.arrival import add_miniature, set_down
from game.rules.skirmish.battle import NOBODY, SIDES, Battle
from game.rules.skirmish.invariants import broken_invariants
from game.rules.skirmish.miniatures import Miniature, Orders, ProfileChanges
from game.rules.skirmish.scenario import Placement, Relic, Skirmish, TerrainPiece
from game.rules.skirmish.scoring import scores
from game.rules.skirmish.terrain import add_terrain
from game.rules.skirmish.turn import ENDINGS, SetUp
from game.rules.skirmish.verbs import vocabulary_of
from game.rules.vortices.modules import VORTEX_MODULES


def initial_state(scenario: Skirmish) -> Battle:
    battle = Battle(
        rules=SKIRMISH,
        scenario=scenario,
        board=board_of(scenario.ground),
        vocabulary=vocabulary_of(scenario.library),
    )
    for side in SIDES:
        battle.spawn(
            deck=tuple(sorted(scenario.deck(side))),
            hand=(),
            discards=(),
            faith=(0, 0, 0, 0),
            crystals=0,
            losses=(),
            emptied=0,
            banked=(0,) * len(scenario.victory),
        )
    for side in SIDES:
        for placement in scenario.sides[side].miniatures:
            place_miniature(battle, side, placement)
    for piece in scenario.terrain:
        place_terrain(battle, piece)
    for place in scenario.vortices:
        battle.place_vortex(place)
    for relic in scenario.relics:
        place_marker(battle, relic)
    battle.update_landscape()
    _place_gates(battle)
    add_listeners(battle)
    return battle


def place_miniature(battle: Battle, side: int, placement: Placement) -> Entity:
    record = Miniature(
        placement.type,
        placement.name,
        ProfileChanges(life=placement.life) if placement.life else None,
        placement.equipment,
        Orders(placement.orders, placement.target) if placement.orders else None,
        id=placement.id,
    )
    miniature = add_miniature(battle, side, record)
    battle.life[miniature] -= placement.wounds
    if miniature in battle.shape:
        battle.shape[miniature] = rotated(battle.shape[miniature], placement.turn)
    if placement.at is not None:
        set_down(battle, miniature, battle.board[placement.at])
    elif placement.reserve:
        battle.held_back[miniature] = True
    if placement.leader:
        battle.leader[miniature] = True
    return miniature


def place_terrain(battle: Battle, piece: TerrainPiece) -> Entity:
    return add_terrain(battle, piece.type, battle.board.hexon(battle.board[piece.at]))


def place_marker(battle: Battle, relic: Relic) -> Entity:
    if not relic.escorted:
        return battle.spawn(item=relic.name, lying=battle.board[relic.at])
    marker = add_miniature(battle, NOBODY, Miniature(relic.escorted, name=relic.name))
    battle.item[marker] = relic.name
    set_down(battle, marker, battle.board[relic.at])
    return marker


def _place_gates(battle: Battle) -> None:
    """A gateway that somebody starts in is open."""
    for terrain, kind in battle.landscape.ground.items():
        for hex_ in members(battle.board.covered_by(terrain)) if kind.gate else ():
            gate = add_miniature(battle, NOBODY, Miniature(kind.gate))
            battle.gate[gate] = hex_
            if battle.free_hexes() >> hex_ & 1:
                set_down(battle, gate, hex_)


SKIRMISH = RuleSet(
    Skirmish,
    initial_state,
    first_step=SetUp(),
    modules=(
        *VORTEX_MODULES,
        actions,
        activation,
        attack,
        battle_module,
        cards_and_abilities,
        conditions,
        contracts,
        deployment,
        dodge,
        entering,
        events,
        faith,
        free_attacks,
        gates,
        hands,
        harm,
        hazards,
        initiative,
        markers,
        movement,
        relocation,
        responses,
        strike,
        turn,
    ),
    scores=scores,
    invariants=broken_invariants,
    endings=ENDINGS | event_verbs.ENDINGS,
)
