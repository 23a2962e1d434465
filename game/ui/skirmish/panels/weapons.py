"""A miniature's attacks and other dice, as rows of its sheet and as tooltips."""

from functools import partial

from game.engine.entities import Entity
from game.i18n import ContentText, Message, Text, tr, tr_content, tr_plural
from game.rules.skirmish.abilities import DamageType
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.blows import weapon_damage, weapon_dice
from game.rules.skirmish.profiles import CONDITION_NAMES, Weapon
from game.rules.skirmish.targets import ranged_reach
from game.rules.skirmish.text import ability_title, weapon_sentences
from game.rules.skirmish.wording import DAMAGE_NAMES
from game.rules.vortices.dice import SUCCESS, Pool, dice_of
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Tip
from game.ui.skirmish.noun_phrases import in_hexes, in_hexons
from game.ui.skirmish.panels.glossary import paint_terms, weapon_terms
from game.ui.vortices.dice import DIE_RULES, DIE_TIPS, DIE_TITLES, die_sprite

_DIE = 19
_TWO_LINES = 34  # the height of a row whose name needs them
_INDENT = 24  # of the words after an icon


def attack_icon(ranged: bool) -> str:
    return "ranged" if ranged else "melee"


def _reach(battle: Battle, miniature: Entity, weapon: Weapon) -> Message:
    if weapon.ranged:
        return in_hexons(ranged_reach(battle, miniature, weapon))
    return in_hexons(weapon.reach) if battle.profile_of(miniature).in_hexons else in_hexes(weapon.reach)


def _traits(battle: Battle, weapon: Weapon) -> list[Text]:
    """A word or two for each thing that its dice and reach do not say."""
    traits: list[Text] = [tr_plural("{count} Time", "{count} Time", weapon.time)] if weapon.time != 1 else []
    if not weapon.damage:
        traits.append(tr("no damage"))
    elif weapon.type is not DamageType.PHYSICAL:
        traits.append(DAMAGE_NAMES[weapon.type])
    traits += [tr("ethereal")] if weapon.ethereal else []
    traits += [CONDITION_NAMES[weapon.condition]] if weapon.condition else []
    return traits + [ability_title(battle.vocabulary, it) for it in weapon.abilities]


def paint_weapon(ui: Canvas, battle: Battle, miniature: Entity, weapon: Weapon) -> None:
    damage, tip = (
        weapon_damage(battle, miniature, weapon),
        partial(paint_weapon_tip, battle, miniature, weapon),
    )
    notes = [str(_reach(battle, miniature, weapon))] * (weapon.ranged or weapon.reach > 1)
    notes += [f"×{damage}"] * bool(weapon.damage and damage != 1)
    name, dice = ", ".join([tr_content(weapon.name), *notes]), weapon_dice(battle, miniature, weapon)
    paint_pool(ui, attack_icon(weapon.ranged), name, dice, tip, weapon.name)
    if traits := _traits(battle, weapon):
        words, corner = ", ".join(map(str, traits)), (ui.pad + _INDENT, ui.y - 2)
        line = ui.text(words, theme.SMALL, theme.MUTED, ui.inner - _INDENT, topleft=corner)
        ui.control(f"About {weapon.name}", line, tip=tip, topic=weapon.name)
        ui.y = line.bottom


def paint_weapon_tip(battle: Battle, miniature: Entity, weapon: Weapon, ui: Canvas) -> None:
    ui.write(ContentText(weapon.name), theme.STRONG, theme.GOLD, attack_icon(weapon.ranged))
    words = tr("Reaches {reach}, for {time} Time.", reach=_reach(battle, miniature, weapon), time=weapon.time)
    ui.write(words, theme.SMALL, gap=2)
    if weapon.damage:
        damage = weapon_damage(battle, miniature, weapon)
        ui.write(tr("Each hit deals {damage} damage.", damage=damage), theme.SMALL)
    for sentence in weapon_sentences(battle.vocabulary, weapon):
        ui.write(sentence, theme.SMALL, gap=2)
    if not ui.compact:
        paint_terms(weapon_terms(weapon), ui)


def paint_pool(ui: Canvas, icon: str, name: Text, pool: Pool, tip: Tip, topic: str) -> None:
    dice = dice_of(pool)
    step = min(_DIE + 1, ui.inner // 2 // max(1, len(dice)))
    left = ui.pad + ui.inner - step * (len(dice) - 1) - _DIE
    room = left - ui.pad - _INDENT - 4, _TWO_LINES
    row = ui.row(_TWO_LINES if len(ui.fitted(name, theme.SMALL, room)[1]) > 1 else _DIE + 3)
    ui.icon(icon, _DIE, midleft=row.midleft)
    ui.fit(name, theme.SMALL, theme.TEXT, room, midleft=(row.left + _INDENT, row.centery))
    ui.control(name, row, tip=tip, topic=topic)
    for number, die in enumerate(dice):
        rect = ui.sprite(die_sprite(die, SUCCESS), _DIE, midleft=(left + number * step, row.centery))
        ui.control(die, rect, tip=(DIE_TITLES[die], DIE_TIPS[die]), topic=DIE_RULES[die])
