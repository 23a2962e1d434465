"""What the side panel says about a piece."""

from collections.abc import Iterator

from game.engine.entities import Entity
from game.i18n import Message, PluralMessage, Text, listed, tr, tr_content, tr_plural
from game.rules.skirmish import stats
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.library import Hazard, TerrainKind
from game.rules.skirmish.profiles import CONDITION_NAMES
from game.rules.vortices.dice import Pool, dice_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.noun_phrases import miniature_name
from game.ui.skirmish.panels.glossary import POOR_VISIBILITY
from game.ui.skirmish.panels.miniature_sheet import paint_defence, paint_miniature
from game.ui.vortices.dice import DIE_TITLES
from game.ui.vortices.panels.vortex_info import paint_vortex


def paint_piece(ui: Canvas, battle: Battle, piece: Entity, bottom: int | None = None) -> None:
    """A long sheet is shortened to end above a `bottom`."""
    if piece in battle.gate:
        _paint_gate(ui, battle, piece)
    elif piece in battle.inert:
        _paint_escorted(ui, battle, piece)
    elif piece in battle.miniature:
        paint_miniature(ui, battle, piece, bottom)
    elif piece in battle.reserve:
        paint_vortex(ui, battle, piece)
        ui.write(tr("It gives Cover to those beside it."), theme.SMALL, icon="cover", gap=4)
    elif piece in battle.item:
        ui.write(tr_content(battle.item[piece]), theme.HEADING, theme.GOLD, "take")
        ui.write(tr("A miniature beside it may take it, for 1 Time."), theme.SMALL, gap=6)
        burden = tr_plural(
            "Its carrier Runs {count} hex less, and drops it on falling.",
            "Its carrier Runs {count} hexes less, and drops it on falling.",
            stats.CARRIER_RUN_PENALTY,
        )
        ui.write(burden, theme.SMALL, gap=4)
    elif piece in battle.terrain:
        _paint_terrain(ui, battle, piece)


def hazard_text(hazard: Hazard) -> Message:
    if not hazard.condition:
        return PluralMessage("An attack of {count} die", "An attack of {count} dice", hazard.dice)
    condition = CONDITION_NAMES[hazard.condition]
    if not hazard.dice:
        return condition
    return PluralMessage(
        "{condition} and an attack of {count} die",
        "{condition} and an attack of {count} dice",
        hazard.dice,
        condition=condition,
    )


def _paint_terrain(ui: Canvas, battle: Battle, piece: Entity) -> None:
    kind = battle.library.terrain[battle.terrain[piece]]
    ui.write(tr_content(kind.name), theme.HEADING, theme.GOLD)
    for icon, words in terrain_facts(kind):
        ui.write(words, theme.SMALL, icon=icon, gap=6)
    if piece in battle.last_turn:
        words = Message("It lasts to the end of turn {turn}.", turn=battle.last_turn[piece])
        ui.write(words, theme.SMALL, icon="time", gap=6)


def terrain_facts(kind: TerrainKind) -> Iterator[tuple[str, Text]]:
    """An icon and a sentence for each thing that it does."""
    if kind.blocks:
        yield "lock", Message("No vortex can enter it, and no miniature but a huge one, which destroys it.")
    if kind.cover:
        yield (
            "cover",
            Message("It gives Cover: no shot passes between a miniature beside it and the Hexons behind it."),
        )
    if kind.poor_visibility:
        yield "eye", POOR_VISIBILITY.meaning
    if kind.ethereal_dice != Pool():
        dice = listed([DIE_TITLES[it] for it in dice_of(kind.ethereal_dice)])
        yield "crystal", Message("Beside it, ethereal attacks also roll: {dice}.", dice=dice)
    if kind.hazard:
        words = Message(
            "{harm} for whoever crosses it, or starts or ends an activation on it.",
            harm=hazard_text(kind.hazard),
        )
        yield kind.hazard.condition or "warning", words


def _paint_gate(ui: Canvas, battle: Battle, gate: Entity) -> None:
    _paint_name_and_life(ui, battle, gate, "gate")
    if gate not in battle.position:
        ui.write(tr("It stands open."), theme.SMALL, gap=4)
    if gate in battle.keeper:
        keeper = tr_content(battle.scenario.sides[battle.keeper[gate]].name)
        words = tr("{side} opens and closes it, for 1 Time. The enemy must break it.", side=keeper)
    else:
        words = tr("Either side may open and close it, for 1 Time.")
    ui.write(words, theme.SMALL, gap=4)


def _paint_escorted(ui: Canvas, battle: Battle, marker: Entity) -> None:
    if battle.profile_of(marker).role == "prisoner":
        _paint_name_and_life(ui, battle, marker, "take")
        ui.write(tr("It cannot be aimed at, but stray shots and area attacks hit it."), theme.SMALL, gap=4)
    else:
        ui.write(miniature_name(battle, marker), theme.HEADING, theme.GOLD, "take")
    if marker in battle.carrier:
        words = tr("It follows {name}.", name=battle.mention(battle.carrier[marker]))
    else:
        words = tr("A miniature beside it may take it along, for 1 Time.")
    ui.write(words, theme.SMALL, gap=4)


def _paint_name_and_life(ui: Canvas, battle: Battle, piece: Entity, icon: str) -> None:
    ui.write(miniature_name(battle, piece), theme.HEADING, theme.GOLD, icon)
    life = tr("Life {left} of {full}", left=battle.life[piece], full=battle.profile_of(piece).life)
    ui.write(life, theme.SMALL, icon="heart", gap=4)
    paint_defence(ui, battle, piece)
