"""The marks and forecasts that show an action before it is taken."""

from collections.abc import Container, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.engine.options import Option
from game.i18n import tr
from game.rules.effects.effect import Effects, Source
from game.rules.skirmish import consequences
from game.rules.skirmish.actions import (
    Action,
    Explore,
    Move,
    SwingGate,
    TakeItem,
    actions_from,
    time_cost,
    why_not,
)
from game.rules.skirmish.activation import provoked_enemies
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.cover import Cover, blind_zone
from game.rules.skirmish.markers import is_escorted, marker_hex
from game.rules.skirmish.move_maps import HexPath
from game.rules.skirmish.paths import Peril, perils_along
from game.rules.skirmish.stats import drowning_positions
from game.rules.skirmish.targets import weapons_in_reach
from game.rules.skirmish.terrain import destroyed_on
from game.rules.skirmish.threats import threatened_hexes
from game.ui.board.tokens import BoardLabel, Callout, PathArrow, SideLabel, Token
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.modes.attack_previews import (
    ONWARD,
    Attack,
    attack_preview,
    blows_of,
    chance_label,
    hardest,
    moved_marks,
)
from game.ui.skirmish.panels import forecasts
from game.ui.skirmish.panels.attack_forecasts import paint_attack
from game.ui.skirmish.panels.weapons import attack_icon
from game.ui.skirmish.pieces import figure_of, relic_at
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.mode import ClickPreview
from game.ui.vortices.table import tile_of
from game.words import percent

STEP: theme.Colour = (130, 205, 255)
RUN: theme.Colour = (250, 224, 150)
_BLIND_HEXONS = 4  # as far as most weapons reach
_PERILS = {"hazard": "warning", "vortex": "vortex"}


def attacks_by_target(options: Iterable[Option]) -> dict[Entity, list[Attack]]:
    found: dict[Entity, list[Attack]] = {}
    for option in options:
        if isinstance(option, Attack):
            found.setdefault(option.target, []).append(option)
    return found


def target_marks(table: SkirmishTable, battle: Battle, options: Sequence[Option]) -> list[Token]:
    """What a click on it would attack, explore, take or open, from where the miniature stands."""
    marks: list[Token] = []
    for target, attacks in attacks_by_target(options).items():
        marks.append(table.board.area(battle.hexes_of(target), theme.BAD, 30, 1.5))
        marks.append(chance_label(table, battle, blows_of(battle, hardest(battle, attacks))[0]))
    for option in options:
        match option:
            case Explore(vortex):
                bare = (table.board.centre(it) for it in table.hexes_of(vortex) if not battle.pieces_at(it))
                at = tile_of(table.board, vortex).at
                marks.append(
                    SideLabel(at, tr("Explore"), "explore", theme.CRYSTAL, click_target=next(bare, None))
                )
            case TakeItem(item) if (hex_ := marker_hex(battle, item)) is not None:
                at = table.board.centre(hex_)
                marks.append(Callout(at, tr("Take"), "take", theme.GOLD, 0.8, click_target=at))
            case SwingGate(gate) if gate in battle.position:
                at = table.board.centre(battle.gate[gate])
                marks.append(Callout(at, tr("Open"), "gate", theme.GOLD, 0.8, click_target=at))
    return marks


def effect_marks(table: SkirmishTable, battle: Battle, effects: Effects, source: Source) -> list[Token]:
    """Whom a card or an ability would reach, and where it would push or pull them."""
    reached = [
        hex_ for it in consequences.reached_by(battle, effects, source) for hex_ in battle.hexes_of(it)
    ]
    moved = moved_marks(table, battle, consequences.moved_by(battle, effects, source))
    return [table.board.area(reached, ONWARD, 110, 3), *moved]


def deep_water_marks(
    table: SkirmishTable, battle: Battle, miniature: Entity, positions: HexSet
) -> list[Token]:
    """R23: of some positions, where it might drown."""
    deep = battle.swept(miniature, positions & drowning_positions(battle, miniature)) & battle.landscape.deep
    return [table.board.area(members(deep), theme.BAD, 0, 4)] if deep else []


def waypoint_marks(table: SkirmishTable, via: Sequence[Hex]) -> list[Token]:
    return [
        BoardLabel(table.board.centre(hex_), str(number), colour=theme.GOLD)
        for number, hex_ in enumerate(via, 1)
    ]


def cover_preview(
    table: SkirmishTable, miniature: Entity, at: Hex | None = None, turn: int = 0
) -> ClickPreview:
    """Its blind zone, where it stands or at another position."""
    battle, hexes = table.state, table.state.turned(miniature, turn).hexes_of(miniature, at)
    marks: list[Token] = [
        table.board.area(members(zone), theme.INK, fill, 1)
        for cover, fill in ((Cover.FULL, 95), (Cover.PARTIAL, 45))
        if (zone := blind_zone(battle, hexes, _BLIND_HEXONS, cover))
    ]
    shield = SideLabel(table.board.middle(hexes), icon="cover", lift=-0.75)
    return ClickPreview([*marks, shield] if marks else [])


def reach_marks(table: SkirmishTable, battle: Battle, enemy: Entity) -> list[Token]:
    """Where an enemy could strike in its next activation, and whom."""
    if enemy in battle.inert:
        return []
    if battle.side[enemy] == NOBODY:  # it has no activation, but only free attacks
        beside = battle.surroundings(enemy) & battle.landscape.walkable
        return [table.board.area(members(beside), theme.BAD, 95, 3)]
    melee, ranged = threatened_hexes(battle, enemy)
    marks: list[Token] = [table.board.area(members(ranged & ~melee), theme.BAD, 26, 1.5)]
    marks.append(table.board.area(members(melee), theme.BAD, 95, 3))
    for other in battle.squad(battle.opponent(battle.side[enemy])):
        if other in battle.position and (melee | ranged) & battle.footprint(other):
            icon = "melee" if melee & battle.footprint(other) else "ranged"
            marks.append(Callout(table.board.centre_of(other), "", icon, theme.BAD))
    return marks


def enemy_preview(table: SkirmishTable, battle: Battle, enemy: Entity) -> ClickPreview:
    if enemy in battle.inert:
        return ClickPreview()
    marks = [*reach_marks(table, battle, enemy), *cover_preview(table, enemy).marks]
    return ClickPreview(marks, partial(forecasts.paint_reach, battle, enemy))


def ghost(table: SkirmishTable, battle: Battle, miniature: Entity, at: Hex) -> Token:
    figure = figure_of(table.board.view, battle, miniature, at)
    figure.opacity, figure.halo = 0.65, None
    return figure


def _arrival_marks(table: SkirmishTable, battle: Battle, miniature: Entity, at: Hex) -> list[Token]:
    """Its ghost, and the outline of all that a large one would fill."""
    hexes = battle.hexes_of(miniature, at)
    outline = [table.board.area(hexes, theme.WHITE, 50, 3)] if len(hexes) > 1 else []
    return [*outline, ghost(table, battle, miniature, at)]


def _marker_marks(table: SkirmishTable, battle: Battle, miniature: Entity, at: Hex) -> list[Token]:
    """R4: where the marker that it escorts, or one that it stops on, would usually go."""
    return [
        ghost(table, battle, marker, to) if is_escorted(battle, marker) else relic_at(table.board.centre(to))
        for marker, to in consequences.shifted_markers(battle, miniature, at).items()
    ]


def move_preview(table: SkirmishTable, battle: Battle, move: Move, path: HexPath) -> ClickPreview:
    miniature, board = battle.current_activation.miniature, table.board
    met = perils_along(battle, miniature, path, turn=move.turn)
    destroyed, battle = destroyed_on(battle, miniature, path, move.turn), battle.turned(miniature, move.turn)
    pushes = consequences.pushes(battle, miniature, move.to)
    drowning = _drowning_marks(table, battle, miniature, move.to)
    colour = theme.BAD if met or drowning or pushes.attackers else RUN if move.run else STEP
    marks = [
        *cover_preview(table, miniature, move.to, move.turn).marks,
        PathArrow(board.way_of(miniature, path, move.turn), colour),
        *_arrival_marks(table, battle, miniature, move.to),
        *_marker_marks(table, battle, miniature, move.to),
        *drowning,
        *moved_marks(table, battle, pushes.places),
        *(Callout(board.centre_of(it), tr("Pushed"), "step", ONWARD) for it in pushes.places),
        *(BoardLabel(board.centre(battle.hexon[it]), tr("Destroyed"), "damage", ONWARD) for it in destroyed),
        *_peril_marks(table, path, met),
        *_follow_up_marks(table, battle, move, pushes.places),
    ]
    perils = [peril for _, peril in met]
    return ClickPreview(marks, partial(forecasts.paint_move, battle, move, path, perils, pushes, destroyed))


def placement_preview(table: SkirmishTable, miniature: Entity, at: Hex, turn: int = 0) -> ClickPreview:
    """Of one that comes on to the board."""
    arrival = _arrival_marks(table, table.state.turned(miniature, turn), miniature, at)
    return ClickPreview([*cover_preview(table, miniature, at, turn).marks, *arrival])


def relocation_preview(
    table: SkirmishTable,
    miniature: Entity,
    path: HexPath,
    met: Sequence[tuple[int, Peril]],
    may_drown: bool = True,
) -> ClickPreview:
    """What a miniature would meet if it were moved along a path."""
    battle, points = table.state, [table.board.centre_of(miniature, it) for it in path]
    warnings = _peril_marks(table, path, met)
    warnings += _drowning_marks(table, battle, miniature, path[-1]) if may_drown else []
    marks = [
        PathArrow(points, theme.BAD if warnings else STEP),
        *_arrival_marks(table, battle, miniature, path[-1]),
    ]
    perils = partial(forecasts.paint_perils, battle, miniature, path[-1], [peril for _, peril in met])
    return ClickPreview(marks + warnings, perils if warnings else None)


def _drowning_marks(table: SkirmishTable, battle: Battle, miniature: Entity, at: Hex) -> list[Token]:
    if not (chance := consequences.drowning_chance(battle, miniature, at)):
        return []
    words = tr("Drowns: {chance}", chance=percent(chance))
    return [
        BoardLabel(table.board.middle(battle.hexes_of(miniature, at)), words, "death", theme.BAD, lift=-0.8)
    ]


def _peril_marks(table: SkirmishTable, path: HexPath, met: Iterable[tuple[int, Peril]]) -> list[Token]:
    return [
        Callout(table.board.figure(peril.piece).at, tr("Free attack"), "melee", theme.BAD)
        if peril.kind == "free-attack"
        else BoardLabel(table.board.centre(path[index]), "", _PERILS[peril.kind], theme.BAD)
        for index, peril in met
    ]


def _follow_up_marks(
    table: SkirmishTable, battle: Battle, move: Move, pushed: Container[Entity]
) -> list[Token]:
    """What the miniature could still attack or explore after a move. The pushed will be somewhere else."""
    time, marks = battle.current_activation.time - time_cost(battle, move), list[Token]()
    actions = actions_from(battle, move.to, time)
    for enemy, (attack, *_) in attacks_by_target(actions).items():
        if enemy not in pushed and battle.side[enemy] != battle.side[battle.current_activation.miniature]:
            icon = attack_icon(isinstance(attack, Shoot))
            marks.append(Callout(table.board.centre_of(enemy), tr("In reach"), icon, theme.GOLD))
    for action in actions:
        if isinstance(action, Explore):
            at = tile_of(table.board, action.vortex).at
            marks.append(SideLabel(at, tr("In reach"), "explore", theme.GOLD, -0.75))
    return marks


def action_preview(table: SkirmishTable, battle: Battle, option: Option) -> ClickPreview:
    if isinstance(option, Attack):
        return attack_preview(table, battle, option)
    miniature = battle.current_activation.miniature
    enemies = provoked_enemies(battle, miniature, option) if isinstance(option, Action) else []
    if isinstance(option, Explore):
        hexon = table.board.area(table.hexes_of(option.vortex), theme.CRYSTAL, 20)
        return ClickPreview([hexon], partial(forecasts.paint_explore, battle, option.vortex, enemies))

    def warn(ui: Canvas) -> None:
        forecasts.paint_free_attacks(ui, battle, miniature, enemies)

    return ClickPreview(forecast=warn if enemies else None)


def barred_attack_preview(table: SkirmishTable, battle: Battle, enemy: Entity) -> ClickPreview:
    """Why an enemy cannot be attacked, and what the odds would be if it could."""
    miniature = battle.current_activation.miniature
    profile, near = battle.profile_of(miniature), weapons_in_reach(battle, miniature, enemy)
    if not profile.weapons:
        return ClickPreview(reach_marks(table, battle, enemy), refusal=tr("It has no attack."))
    shoots = bool(profile.ranged_weapons) and not near
    attack = Shoot(enemy) if shoots else Melee(enemy, near[0] if near else 0)
    marks = [
        mark for end in ((miniature, enemy) if shoots else ()) for mark in cover_preview(table, end).marks
    ]
    marks = marks or reach_marks(table, battle, enemy)  # a blind zone that may be the reason comes first
    blow = replace(blows_of(battle, attack)[0], strays=False, jumps=0)
    return ClickPreview(marks, partial(paint_attack, battle, [blow]), refusal=why_not(battle, attack))
