"""What a move or an Explore may come to, worked out before it is made."""

from collections.abc import Iterable, Sequence

from game.engine.entities import Entity
from game.engine.hexsets import Hex
from game.i18n import tr, tr_content
from game.rules.effects.causes import cause_id
from game.rules.skirmish.actions import Move, time_cost
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.blows import effect_blow
from game.rules.skirmish.consequences import (
    Pushes,
    dodge_test_chance,
    drowning_chance,
    free_blow,
    success_chance,
)
from game.rules.skirmish.cover import has_cover
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.skirmish.move_maps import HexPath
from game.rules.skirmish.paths import Peril
from game.rules.skirmish.stats import explore_pool
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.noun_phrases import in_hexes, in_hexons
from game.ui.skirmish.panels.piece_info import hazard_text
from game.ui.vortices.panels.vortex_info import paint_contact
from game.words import percent


def paint_reach(battle: Battle, enemy: Entity, ui: Canvas) -> None:
    profile = battle.profile_of(enemy)
    ui.write(tr("Reach of the {name}", name=tr_content(profile.name)), theme.STRONG, theme.GOLD, "eye")
    if battle.side[enemy] == NOBODY:
        ui.write(tr("Deep red: where it may take a free attack."), theme.SMALL, icon="melee", gap=4)
        return
    if profile.melee_weapons:
        ui.write(tr("Deep red: where it could strike."), theme.SMALL, icon="melee", gap=4)
    if profile.ranged_weapons:
        ui.write(tr("Pale red: where it could shoot."), theme.SMALL, icon="ranged", gap=4)
    when = tr("It acts next turn.") if enemy in battle.activated else tr("It acts this turn.")
    caveat = tr("Cards and abilities may add to this.")
    ui.write(f"{when} {caveat}", theme.SMALL, theme.MUTED, gap=4)


def paint_explore(battle: Battle, vortex: Entity, provoked: Sequence[Entity], ui: Canvas) -> None:
    miniature = battle.current_activation.miniature
    ui.write(tr("Explore the vortex"), theme.STRONG, theme.GOLD, "explore")
    paint_free_attacks(ui, battle, miniature, provoked)
    paint_contact(ui, battle, miniature, vortex, explore_pool(battle, miniature))


def paint_free_attacks(ui: Canvas, battle: Battle, miniature: Entity, enemies: Iterable[Entity]) -> None:
    for enemy in enemies:
        chance = percent(success_chance(battle, free_blow(battle, enemy, miniature)))
        words = tr("Free attack by {name}: {chance} to wound.", name=battle.mention(enemy), chance=chance)
        ui.write(words, theme.SMALL, theme.BAD, "melee", gap=4)


def paint_move(
    battle: Battle,
    move: Move,
    path: HexPath,
    perils: Sequence[Peril],
    pushes: Pushes,
    destroyed: Sequence[Entity],
    ui: Canvas,
) -> None:
    miniature, cost = battle.current_activation.miniature, time_cost(battle, move)
    distance = (in_hexons if battle.profile_of(miniature).in_hexons else in_hexes)(len(path) - 1)
    if move.run:
        ui.write(tr("Run {distance}", distance=distance), theme.STRONG, theme.GOLD, "run")
    else:
        ui.write(tr("Step {distance}", distance=distance), theme.STRONG, theme.GOLD, "step")
    if left := battle.current_activation.time - cost:
        words = tr("Takes {cost} Time, and leaves {left}.", cost=cost, left=left)
    else:
        words = tr("Takes {cost} Time, and leaves none.", cost=cost)
    ui.write(words, theme.SMALL, icon="time", gap=4)
    if move.turn:
        ui.write(tr("It turns with its first step."), theme.SMALL, icon="redo", gap=4)
    if has_cover(battle, battle.hexes_of(miniature, move.to)):
        ui.write(tr("In Cover: no shots to or from the shaded hexes."), theme.SMALL, icon="cover", gap=4)
    if in_poor_visibility(battle, miniature, move.to):
        ui.write(tr("In Poor Visibility: shots in or out reroll their hits."), theme.SMALL, icon="eye", gap=4)
    for piece in destroyed:
        name = tr_content(battle.library.terrain[battle.terrain[piece]].name)
        ui.write(tr("It destroys the {name}.", name=name), theme.SMALL, theme.GOLD, "damage", gap=4)
    _paint_pushes(ui, battle, miniature, pushes)
    on_the_way = {it.piece for it in perils}
    paint_free_attacks(ui, battle, miniature, (it for it in pushes.attackers if it not in on_the_way))
    paint_perils(battle, miniature, move.to, perils, ui)


def _paint_pushes(ui: Canvas, battle: Battle, miniature: Entity, pushes: Pushes) -> None:
    for other in pushes.places:
        name, resists = (
            battle.mention(other),
            battle.side[other] not in (battle.side[miniature], NOBODY),
        )
        if resists and (chance := dodge_test_chance(battle, other)):
            words = tr(
                "It pushes {name}: {chance} that its owner picks where.",
                name=name,
                chance=percent(chance),
            )
        else:
            words = tr("It pushes {name} aside.", name=name)
        ui.write(words, theme.SMALL, theme.GOLD, "step", gap=4)


def paint_perils(battle: Battle, miniature: Entity, end: Hex, perils: Sequence[Peril], ui: Canvas) -> None:
    """What strikes a miniature on its way to a position, and there."""
    if chance := drowning_chance(battle, miniature, end):
        words = tr("Deep water: {chance} that it drowns.", chance=percent(chance))
        ui.write(words, theme.LABEL, theme.BAD, "death", gap=4)
    paint_free_attacks(ui, battle, miniature, (it.piece for it in perils if it.kind == "free-attack"))
    for piece in (peril.piece for peril in perils if peril.kind == "hazard"):
        hazard, cause = battle.hazard[piece], cause_id("terrain", battle.terrain[piece])
        blow = effect_blow(battle, cause, miniature, hazard.dice, hazard.damage, type=hazard.type)
        words = tr(
            "{name}: {harm}, {chance} to wound.",
            name=battle.cause_name(cause),
            harm=hazard_text(hazard),
            chance=percent(success_chance(battle, blow)),
        )
        ui.write(words, theme.SMALL, theme.BAD, hazard.condition or "warning", gap=4)
    for number, vortex in enumerate(peril.piece for peril in perils if peril.kind == "vortex"):
        stays = vortex in battle.vortices_under(miniature, end)
        words = (
            tr("Ending its activation in the vortex is a contact.")
            if stays
            else tr("Crossing the vortex is a contact.")
        )
        ui.write(words, theme.SMALL, theme.ETHER, "vortex", gap=4)
        if not number:  # the odds at a second depend on the first
            paint_contact(ui, battle, miniature, vortex, None)
