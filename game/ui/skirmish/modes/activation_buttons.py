"""The buttons of a miniature's activation."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.engine.entities import Entity
from game.engine.options import PASS, Destinations, Option
from game.i18n import ContentText, Message, Text, tr, tr_plural
from game.rules.skirmish.actions import (
    Action,
    Bandage,
    Concentrate,
    Explore,
    HandItem,
    Move,
    PutItem,
    SwingGate,
    TakeItem,
    action_name,
    time_cost,
    weapon_for,
    why_not,
)
from game.rules.skirmish.activation import provoked_enemies
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import UseAbility
from game.rules.skirmish.markers import marker_of
from game.rules.skirmish.profiles import Weapon
from game.rules.skirmish.stats import step_and_run
from game.rules.skirmish.targets import enemy_distances
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.skirmish.modes.cards import CardMode, PendingPlay
from game.ui.skirmish.modes.move_settings import MoveSettings, move_destinations
from game.ui.skirmish.noun_phrases import in_hexes, in_hexons
from game.ui.skirmish.panels.weapons import paint_weapon_tip
from game.ui.table.panels.action_bar import ActionButton
from game.ui.table.spec import Hotkey


class _Kind(NamedTuple):
    id: str
    label: Message
    icon: str
    key: int
    rule: str
    tip: Message


_KINDS: dict[type[Action], _Kind] = {
    Melee: _Kind(
        "melee",
        Message("Melee"),
        "melee",
        pygame.K_a,
        "B13",
        Message("Attack a nearest enemy in reach. A click on the enemy makes the hardest attack."),
    ),
    Shoot: _Kind(
        "shoot",
        Message("Shoot"),
        "ranged",
        pygame.K_f,
        "B13",
        Message("Shoot an enemy in range and out of Cover. A click on the enemy makes the hardest attack."),
    ),
    Explore: _Kind(
        "explore",
        Message("Explore"),
        "explore",
        pygame.K_e,
        "V11",
        Message("Roll for a vortex's crystals, and draw Wonders. Clicking the vortex does the same."),
    ),
    Concentrate: _Kind(
        "concentrate",
        Message("Concentrate"),
        "concentrate",
        pygame.K_c,
        "B10",
        Message("Add 1 Attack die to its next action."),
    ),
    TakeItem: _Kind(
        "take",
        Message("Take"),
        "take",
        pygame.K_t,
        "B10",
        Message("Pick up a marker beside it, or take one from an ally."),
    ),
    HandItem: _Kind(
        "give",
        Message("Give"),
        "trade",
        pygame.K_g,
        "R4",
        Message("Hand its marker to an ally beside it, or put the marker down."),
    ),
    SwingGate: _Kind(
        "gate",
        Message("Gate"),
        "gate",
        pygame.K_o,
        "R24",
        Message("Open or close a gate beside it."),
    ),
    Bandage: _Kind(
        "bandage",
        Message("Bandage"),
        "bandage",
        pygame.K_b,
        "B10",
        Message("Stop the Bleeding of this miniature or of an ally beside it."),
    ),
}
_STEP, _RUN, _WAYPOINT, _END = Message("Step"), Message("Run"), Message("Waypoint"), Message("End")
_TURN = Message("Turn round")
_NO_TARGET = 0  # a side's entity, so never a target

HOTKEYS = (
    Hotkey("step", pygame.K_s, _STEP),
    Hotkey("run", pygame.K_r, _RUN),
    Hotkey("waypoint", pygame.K_w, _WAYPOINT),
    Hotkey("turn", pygame.K_q, _TURN),
    *(Hotkey(kind.id, kind.key, kind.label) for kind in _KINDS.values()),
    Hotkey("end", pygame.K_x, _END),
)


def action_buttons(mode: CardMode, move_settings: MoveSettings, committed: bool) -> list[ActionButton]:
    battle = mode.battle
    miniature = battle.current_activation.miniature
    profile = battle.profile_of(miniature)
    distances = enemy_distances(battle, miniature, battle.position[miniature])
    nearest = min(distances, key=distances.__getitem__, default=_NO_TARGET)
    holds = marker_of(battle, miniature) is not None
    shown: dict[Action, object] = {
        Explore(_NO_TARGET): True,
        Concentrate(): True,
        TakeItem(_NO_TARGET): not holds and battle.item,
        HandItem(_NO_TARGET): holds,
        SwingGate(_NO_TARGET): any(battle.distance_to(miniature, it) == 1 for it in battle.gate.values()),
        Bandage(_NO_TARGET): any(isinstance(option, Bandage) for option in mode.choices),
    }
    return [
        _gait(mode, move_settings, runs=False),
        _gait(mode, move_settings, runs=True),
        _waypoint(mode, move_settings),
        *([_turn(mode, move_settings)] if battle.turns(miniature) else []),
        *_attack_buttons(mode, [Melee(nearest, index) for index in range(len(profile.melee_weapons))]),
        *_attack_buttons(mode, [Shoot(nearest, index) for index in range(len(profile.ranged_weapons))]),
        *(_button(mode, example) for example, wanted in shown.items() if wanted),
        *(
            mode.ability_button(miniature, index, why_not(battle, UseAbility(miniature, index)))
            for index in profile.abilities_at.get("activation", ())
        ),
        _end(mode, committed),
    ]


def _changing(mode: CardMode, change: Callable[[], None]) -> None:
    change()
    mode.host.mode_changed()


def _gait(mode: CardMode, move_settings: MoveSettings, runs: bool) -> ActionButton:
    battle, move, label = mode.battle, Move(0, runs), _RUN if runs else _STEP
    acting, name, cost = battle.current_activation, action_name(battle, move), time_cost(battle, move)
    measure = in_hexons if battle.profile_of(acting.miniature).in_hexons else in_hexes
    words = tr(
        "Move up to {distance}. Clicking a hex is enough; choose this first to enter a vortex, or to push.",
        distance=measure(step_and_run(battle, acting.miniature)[runs]),
    )
    spent = name in acting.taken or cost > acting.time
    return ActionButton(
        label,
        name,
        partial(_changing, mode, partial(move_settings.toggle_gait, runs)),
        [("time", cost)],
        (label, words),
        None
        if move_destinations(mode.choices, runs, move_settings.turn)
        else why_not(battle, move)
        if spent
        else tr("It has nowhere to go."),
        chosen=move_settings.runs is runs,
        topic="B10",
        id="run" if runs else "step",
    )


def _can_move(mode: CardMode, *turns: int) -> bool:
    return any(move_destinations(mode.choices, runs, turn) for runs in (False, True) for turn in turns)


def turn_button(click: Callable[[], None], turned: bool, disabled: Text | None = None) -> ActionButton:
    """R16"""
    tip = _TURN, tr("Let its base lie another way. In a move, it turns with the first step.")
    return ActionButton(
        _TURN, "redo", click, tip=tip, disabled=disabled, chosen=turned, topic="R16", id="turn"
    )


def _turn(mode: CardMode, move_settings: MoveSettings) -> ActionButton:
    turns = mode.battle.turns(mode.battle.current_activation.miniature)
    click = partial(_changing, mode, partial(move_settings.turn_further, turns))
    return turn_button(
        click, bool(move_settings.turn), None if _can_move(mode, *turns) else tr("It cannot turn now.")
    )


def _waypoint(mode: CardMode, move_settings: MoveSettings) -> ActionButton:
    words = tr(
        "Send the path through a hex of your choice, not by the safest way. Shift-click does the same."
    )
    mobile = _can_move(mode, move_settings.turn)
    return ActionButton(
        _WAYPOINT,
        "plus",
        partial(_changing, mode, move_settings.toggle_waypoint),
        tip=(_WAYPOINT, words),
        disabled=None if mobile else tr("It cannot move any more."),
        chosen=move_settings.placing_waypoint,
        topic="B11",
        id="waypoint",
    )


def _attack_buttons(mode: CardMode, examples: Sequence[Melee | Shoot]) -> Iterator[ActionButton]:
    """One for each weapon of a kind. An only one goes by the name of the kind."""
    battle = mode.battle
    for example in examples:
        kind, weapon = _KINDS[type(example)], weapon_for(battle, example)
        options: dict[Entity | None, Option] = {
            it.target: it
            for it in mode.offered()
            if isinstance(it, Melee | Shoot) and (type(it), it.weapon) == (type(example), example.weapon)
        }
        name = ContentText(weapon.name)
        yield ActionButton(
            name if len(examples) > 1 else kind.label,
            kind.icon,
            partial(mode.begin_play, PendingPlay(name, options)),
            [("time", weapon.time)],
            partial(_paint_attack_tip, battle, weapon, kind.tip),
            None if options else why_not(battle, example),
            topic=kind.rule,
            id=f"{kind.id}-{example.weapon + 1}" if example.weapon else kind.id,
        )


def _paint_attack_tip(battle: Battle, weapon: Weapon, how: Message, ui: Canvas) -> None:
    paint_weapon_tip(battle, battle.current_activation.miniature, weapon, ui)
    ui.write(how, theme.SMALL, theme.MUTED, gap=4)


def _button(mode: CardMode, example: Action) -> ActionButton:
    """For all the offered actions of the same kind as an example."""
    battle, kind = mode.battle, _KINDS[type(example)]
    options = {_target(option): option for option in mode.offered() if type(option) is type(example)}
    puts = (it for it in mode.choices if isinstance(it, Destinations) and isinstance(it.option, PutItem))
    places = next(puts, None) if isinstance(example, HandItem) else None
    words, open_ = str(kind.tip), bool(options or places)
    if open_ and provoked_enemies(battle, battle.current_activation.miniature, example):
        words += " " + tr("An enemy beside it will get a free attack.")
    click = (
        partial(mode.commit, options[None])
        if None in options
        else partial(mode.begin_play, PendingPlay(kind.label, options, places=places))
    )
    costs, barred = [("time", time_cost(battle, example))], None if open_ else why_not(battle, example)
    return ActionButton(
        kind.label, kind.icon, click, costs, (kind.label, words), barred, topic=kind.rule, id=kind.id
    )


def _end(mode: CardMode, committed: bool) -> ActionButton:
    time = mode.battle.current_activation.time
    words = tr_plural(
        "It has {count} Time left, and will not act again this turn.",
        "It has {count} Time left, and will not act again this turn.",
        time,
    )
    tip, done = (tr("End the activation"), words), committed and not time
    return ActionButton(
        _END, "end", partial(mode.commit, PASS), tip=tip, primary=done, ends_turn=True, topic="B9", id="end"
    )


def _target(option: Option) -> Entity | None:
    match option:
        case Explore(target) | TakeItem(target) | HandItem(target) | SwingGate(target) | Bandage(target):
            return target
    return None
