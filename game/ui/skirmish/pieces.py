"""The tokens that stand for a battle's pieces."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from pygame import Vector2

from game.engine.board import Board
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.rules.skirmish.battle import SIDES, Battle, Phase
from game.rules.skirmish.deployment import undeployed
from game.rules.skirmish.library import Library
from game.rules.skirmish.scoring import zone_holder
from game.ui.board.figures import Figure, GateFigure, LargeFigure, side_marker
from game.ui.board.geometry import Geometry
from game.ui.board.ground.painted import variant
from game.ui.board.tokens import HexArea, Layer, SpriteToken
from game.ui.board.view import BoardView
from game.ui.kit import sprites, theme
from game.ui.kit.theme import Colour
from game.ui.vortices.tile import lay_out_vortices

_MARKER = 0.7  # of the side that holds a zone
_ENLARGED = 4 / 3  # relics and banners are drawn this much larger than baked, to stand out


def profile_sprite(library: Library, profile: str) -> str:
    return f"figures/{library.miniatures[profile].figure or profile}"


def figure_sprite(battle: Battle, miniature: Entity) -> str:
    return profile_sprite(battle.library, battle.miniature[miniature].profile)


def leader_sprite(battle: Battle, side: int) -> str:
    """The figure that stands for a side."""
    return profile_sprite(battle.library, battle.scenario.sides[side].leader_profile)


def relic_at(at: Vector2) -> SpriteToken:
    return SpriteToken("pieces/relic", at, layer=Layer.FIGURE, size=_ENLARGED)


def lay_out(view: BoardView, battle: Battle) -> None:
    view.tokens.clear()
    for piece, kind in battle.terrain.items():
        number = variant(battle.board.axial(battle.hexon[piece]), 2)
        sprite = _terrain_sprite(battle.library.terrain[kind].picture or kind, number, piece in battle.hazard)
        view.tokens[piece] = SpriteToken(sprite, _centre(view, battle, battle.hexon[piece]), fills_hexon=True)
    _lay_out_zones(view, battle)
    lay_out_vortices(view, battle)
    for item, hex_ in battle.lying.items():
        view.tokens[item] = relic_at(_centre(view, battle, hex_))
        view.tokens["under", item] = HexArea([battle.board.axial(hex_)], theme.GOLD, 70)
    positions = _Positions(battle)
    for miniature, hex_ in battle.position.items():
        view.tokens[miniature] = figure_of(view, battle, miniature, hex_, positions)
    figures = [it for it in view.tokens.values() if isinstance(it, Figure)]
    for large in (it for it in figures if isinstance(it, LargeFigure)):
        large.in_the_way = any(large.covers(it.at, view.geometry.span) for it in figures)
    view.invalidate()


@cache
def _terrain_sprite(picture: str, number: int, hazard: bool) -> str:
    return sprites.first_existing(
        f"pieces/{picture}-{number}",
        f"pieces/{picture}",
        "pieces/fiery-earth-0" if hazard else "pieces/ruins-0",
    )


def _lay_out_zones(view: BoardView, battle: Battle) -> None:
    def area(hexes: HexSet, colour: Colour) -> HexArea:
        return HexArea([battle.board.axial(hex_) for hex_ in members(hexes)], colour, 40, 3)

    held = any(goal.score == "zones" for goal in battle.scenario.victory)
    for number, (zone, entry) in enumerate(zip(battle.landscape.zones, battle.scenario.zones, strict=True)):
        side = zone_holder(battle, zone) if held else None
        view.tokens["zone", number] = area(zone, theme.TEXT if side is None else theme.SIDES[side])
        middle = battle.board.hexon(battle.board[entry.at[0]]) if entry.at else battle.board[entry.hexes[0]]
        view.tokens["banner", number] = SpriteToken(
            "pieces/banner", _centre(view, battle, middle), layer=Layer.AREA, size=_ENLARGED
        )
        if side is not None:
            foot = _centre(view, battle, middle) + Vector2(0, view.geometry.span / 2)
            view.tokens["holder", number] = SpriteToken(
                side_marker(side), foot, layer=Layer.AREA, size=_MARKER
            )
    for side in SIDES:
        if battle.phase is Phase.SET_UP and undeployed(battle, side):
            view.tokens["deployment", side] = area(battle.landscape.deployment[side], theme.SIDES[side])


class _Positions:
    """Where the miniatures stand, worked out once for all their figures."""

    def __init__(self, battle: Battle) -> None:
        self.standing = {hex_: miniature for miniature, hex_ in battle.position.items()}
        for miniature in battle.shape.keys() & battle.position:
            self.standing.update(dict.fromkeys(battle.hexes_of(miniature), miniature))
        self.enemy_hexes = {
            side: sorted(
                hex_
                for hex_, it in self.standing.items()
                if battle.side[it] != side and it not in battle.inert
            )
            for side in set(battle.side.values())
        }


def figure_of(
    view: BoardView, battle: Battle, miniature: Entity, hex_: Hex, positions: _Positions | None = None
) -> Figure:
    """Facing its nearest enemy."""
    side, at = battle.side[miniature], _centre(view, battle, hex_)
    if miniature in battle.gate:
        doors, full = view.closed_gate(battle.board.axial(hex_)), battle.profile_of(miniature).life
        return GateFigure(doors, at, battle.keeper.get(miniature, side), battle.life[miniature], full)
    positions = positions or _Positions(battle)
    make: Callable[..., Figure] = Figure
    if miniature in battle.shape:
        at = view.geometry.middle([*map(battle.board.axial, battle.hexes_of(miniature, hex_))])
        make = partial(LargeFigure, shape=battle.shape[miniature])
    nearest = battle.board.nearest(positions.enemy_hexes[side], hex_)
    ahead = view.camera.bounds.centerx if nearest is None else _centre(view, battle, nearest).x
    active, profile = battle.is_active(miniature), battle.profile_of(miniature)
    return make(
        figure_sprite(battle, miniature),
        at,
        side,
        battle.life[miniature],
        0 if profile.role == "load" else profile.life,  # nothing harms a load
        _badges(battle, miniature),
        spent=miniature in battle.activated and not active and battle.phase is Phase.ACTIVATIONS,
        faces_left=ahead < at.x,
        halo=theme.GOLD if active else None,
        crowded=not {None, miniature}.issuperset(map(positions.standing.get, battle.board.neighbours(hex_))),
    )


def _badges(battle: Battle, miniature: Entity) -> tuple[str, ...]:
    badges = ["leader"] if miniature in battle.leader else []
    if miniature in battle.carrier.values() or miniature in battle.carrier:
        badges.append("take")
    if modifiers := battle.modifiers.get(miniature):
        if any(it.amount > 0 for it in modifiers):
            badges.append("boon")
        if any(it.amount < 0 for it in modifiers):
            badges.append("bane")
    return *badges, *battle.conditions.get(miniature, ())


def _centre(view: BoardView, battle: Battle, hex_: Hex) -> Vector2:
    return _centre_on(view.geometry, battle.board, hex_)


@lru_cache(maxsize=2048)
def _centre_on(geometry: Geometry, board: Board, hex_: Hex) -> Vector2:
    """Tokens share it, since their fields are replaced and never changed in place."""
    return geometry.centre(board.axial(hex_))


def piece_at(battle: Battle, hex_: Hex) -> Entity | None:
    """The topmost piece in a hex."""
    hexon = battle.board.hexon(hex_)
    pile = (
        *battle.pieces_at(hex_),
        *(item for item, there in battle.lying.items() if there == hex_),
        *(gate for gate, there in battle.gate.items() if there == hex_),
        battle.vortex_at(hex_),
        *(piece for piece in battle.terrain if battle.hexon[piece] == hexon),
    )
    return next((piece for piece in pile if piece is not None), None)
