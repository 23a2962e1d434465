"""A miniature's sheet: its numbers as they are now, its attacks, its equipment and its abilities."""

from collections.abc import Iterator
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.entities import Entity
from game.i18n import ContentText, Message, Text, tr, tr_content
from game.rules.skirmish import stats
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.markers import is_escorted, marker_of
from game.rules.skirmish.profiles import CONDITION_NAMES, Size
from game.rules.skirmish.text import (
    CONDITION_TEXTS,
    ROLE_NAMES,
    SIZE_NAMES,
    ability_text,
    ability_title,
    describe_equipment,
    modifier_text,
)
from game.rules.vortices.domains import DOMAIN_NAMES
from game.ui.board.figures import side_colour, side_marker
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.panels.glossary import SIZE_TEXTS, Term, ability_terms, explained, paint_terms
from game.ui.skirmish.panels.weapons import paint_pool, paint_weapon
from game.ui.skirmish.pieces import figure_sprite

_PORTRAIT = 70
_TAG = 21  # the height of a name in a box


class _Folding(IntEnum):
    """What is given only by name, with its text in a tooltip."""

    NOTHING = 0
    KEYWORDS = 1
    ALL = 2


class _Entry(NamedTuple):
    title: Text
    text: str
    terms: list[Term]
    topic: str
    icon: str
    folded_at: _Folding


def paint_miniature(ui: Canvas, battle: Battle, miniature: Entity, bottom: int | None = None) -> None:
    """To end above a `bottom`, it leaves the text of abilities to their tooltips."""
    profile = battle.profile_of(miniature)
    _paint_head(ui, battle, miniature)
    if battle.side[miniature] == NOBODY:
        ui.write(tr("It belongs to nobody, and is an enemy to both sides."), theme.SMALL, theme.NEUTRAL)
        ui.y += 4
    for weapon in profile.weapons:
        paint_weapon(ui, battle, miniature, weapon)
    paint_defence(ui, battle, miniature)
    explore = stats.explore_pool(battle, miniature)
    paint_pool(ui, "explore", Message("Explore"), explore, tr("Each success takes a crystal."), "V11")
    _paint_changes(ui, battle, miniature)
    entries = list(_entries(battle, miniature))
    for folding in _Folding:
        _paint_entries(part := ui.part(ui.inner), entries, folding)
        if bottom is None or ui.y + part.y <= bottom:
            break
    ui.include(part, ui.pad, ui.y)
    ui.y += part.y


def paint_defence(ui: Canvas, battle: Battle, miniature: Entity) -> None:
    tip = tr("Rolled when it is attacked. If it Dodges, it rolls only the Agility dice.")
    paint_pool(ui, "defence", Message("Defence"), stats.defence_pool(battle, miniature), tip, "B16")


def _paint_changes(ui: Canvas, battle: Battle, miniature: Entity) -> None:
    if miniature in battle.held_back:
        line = ui.write(tr("In reserve"), theme.LABEL, theme.GOLD, "time", gap=2)
        tip = tr("It comes on when it is activated, with 1 less Time. If it never does, it counts as slain.")
        ui.control("In reserve", line, tip=tip, topic="R3")
    for condition in battle.conditions.get(miniature, ()):
        name = CONDITION_NAMES[condition]
        line = ui.write(name, theme.LABEL, theme.BAD, condition, gap=2)
        ui.control(condition, line, tip=(name, CONDITION_TEXTS[condition]), topic="B21")
    if (marker := marker_of(battle, miniature)) is not None:
        item = tr_content(battle.item[marker])
        escorts = is_escorted(battle, marker)
        words = tr("Escorts the {item}", item=item) if escorts else tr("Carries the {item}", item=item)
        ui.write(words, theme.LABEL, theme.GOLD, "take", gap=2)
    for modifier in battle.modifiers.get(miniature, ()):
        icon, colour = ("boon", theme.GOOD) if modifier.amount > 0 else ("bane", theme.BAD)
        words = tr(
            "{cause}: {modifier}", cause=battle.cause_name(modifier.cause), modifier=modifier_text(modifier)
        )
        ui.write(words, theme.SMALL, colour, icon, gap=2)


def _entries(battle: Battle, miniature: Entity) -> Iterator[_Entry]:
    """The abilities that a piece of equipment gives are told with it."""
    words = battle.vocabulary
    equipment = [battle.library.equipment[it] for it in battle.miniature[miniature].equipment]
    given = [ability for card in equipment for ability in card.abilities]
    abilities = battle.profile_of(miniature).abilities
    for it in abilities[: len(abilities) - len(given)]:
        text, folded_at = (
            explained(it, ability_text(words, it)),
            _Folding.KEYWORDS if it.keyword else _Folding.ALL,
        )
        yield _Entry(ability_title(words, it), text, ability_terms(it), it.name, "ability", folded_at)
    for card in equipment:
        terms = list(dict.fromkeys(term for it in card.abilities for term in ability_terms(it)))
        text = str(describe_equipment(words, card))
        yield _Entry(ContentText(card.name), text, terms, card.name, "treasure", _Folding.ALL)


def _paint_entries(ui: Canvas, entries: list[_Entry], folding: _Folding) -> None:
    for entry in entries:
        if folding < entry.folded_at:
            ui.write(entry.title, theme.LABEL, theme.GOLD, entry.icon, gap=4)
            lines = ui.write(entry.text, theme.SMALL, theme.MUTED)
            tip = partial(paint_terms, entry.terms) if entry.terms else None
            ui.control(f"About {entry.topic}", lines, tip=tip, topic=entry.topic)
    left = ui.inner
    for entry in entries:
        if folding >= entry.folded_at:
            width = min(ui.inner, ui.measure(entry.title, theme.SMALL) + theme.PAD)
            if left + width > ui.inner:
                left, top = 0, ui.row(_TAG, gap=3).top
            tag = Rect(left, top, width, _TAG)
            ui.box(tag, theme.SUNKEN, theme.LINE)
            ui.one_line(entry.title, theme.SMALL, theme.GOLD, width - 4, center=tag.center)
            ui.control(f"About {entry.topic}", tag, tip=partial(_paint_entry_tip, entry), topic=entry.topic)
            left = tag.right + 3


def _paint_entry_tip(entry: _Entry, ui: Canvas) -> None:
    ui.write(entry.title, theme.STRONG, theme.GOLD, entry.icon)
    ui.write(entry.text, theme.SMALL, gap=2)
    paint_terms(entry.terms, ui)


def _paint_head(ui: Canvas, battle: Battle, miniature: Entity) -> None:
    profile, colour = battle.profile_of(miniature), side_colour(battle.side[miniature])
    head = ui.row(_PORTRAIT)
    frame = Rect(head.topleft, (_PORTRAIT - 6, _PORTRAIT))
    ui.box(frame, theme.mix(theme.SUNKEN, colour, 0.16), theme.mix(theme.SUNKEN, colour, 0.6))
    ui.sprite(figure_sprite(battle, miniature), _PORTRAIT - 4, center=frame.move(0, 1).center)
    ui.icon(side_marker(battle.side[miniature]), 16, bottomleft=frame.move(2, -2).bottomleft)
    left = x = frame.right + theme.GAP
    name = ContentText(profile.name)
    ui.control(name, frame, tip=name, topic=profile.name)
    ui.one_line(name, theme.HEADING, colour, head.right - left, topleft=(left, head.top - 2))
    for domain in profile.domains:
        icon = ui.icon(domain, 18, topleft=(x, head.top + 23))
        tip = DOMAIN_NAMES[domain], tr("Its Domain, which decides how vortices treat it.")
        ui.control(domain, icon, tip=tip, topic="V6")
        x = icon.right + 2
    role = tr("Leader") if miniature in battle.leader else str(ROLE_NAMES[profile.role])
    if profile.size is not Size.INFANTRY:
        role = tr("{role}, {size}", role=role, size=SIZE_NAMES[profile.size])
    if miniature in battle.activated and not battle.is_active(miniature):
        role = tr("{role}, has acted", role=role)
    line = ui.one_line(role, theme.SMALL, theme.MUTED, head.right - x - 3, midleft=(x + 3, head.top + 32))
    ui.control("Size", line, tip=(SIZE_NAMES[profile.size], SIZE_TEXTS[profile.size]), topic="R16")
    _paint_numbers(ui, battle, miniature, left, head.bottom - 12)
    ui.y += 4


def _paint_numbers(ui: Canvas, battle: Battle, miniature: Entity, left: int, y: int) -> None:
    profile, (step, run) = battle.profile_of(miniature), stats.step_and_run(battle, miniature)
    if profile.in_hexons:
        steps, runs = tr("How many Hexons it moves for 1 Time."), tr("How many Hexons it moves for 2 Time.")
    else:
        steps, runs = tr("How many hexes it moves for 1 Time."), tr("How many hexes it moves for 2 Time.")
    for icon, value, rule, tip in (
        ("heart", f"{battle.life[miniature]}/{profile.life}", "B16", (tr("Life"), tr("At 0 it falls."))),
        ("step", step, "B10", (tr("Step"), steps)),
        ("run", run, "B10", (tr("Run"), runs)),
    ):
        left = widgets.counter(ui, left, y, icon, value, tip, topic=rule).right + 14
