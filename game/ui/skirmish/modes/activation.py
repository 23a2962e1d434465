"""Choosing a miniature and acting with it.

A miniature that is only selected is planned for on a copy of the battle. Its activation is committed
together with its first action, so the player may look at each in turn and change their mind.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pygame

from game.engine.chance import Distribution
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, hexset, members
from game.engine.options import PASS, Option, Pick
from game.engine.prompts import Prompt, advance, answer
from game.i18n import ContentText, Message, Text, tr
from game.rules.skirmish.actions import Explore, Move, SwingGate, TakeItem, path_of, why_not
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cards_and_abilities import PLAYED_AT
from game.rules.skirmish.deployment import Deploy, EnterFromReserve, entry_places, may_wait
from game.rules.skirmish.markers import marker_hex
from game.ui.board.tokens import Token
from game.ui.kit import theme
from game.ui.skirmish.modes import previews
from game.ui.skirmish.modes.activation_buttons import action_buttons, turn_button
from game.ui.skirmish.modes.attack_previews import Attack, attack_preview, blows_of, chance_label, hardest
from game.ui.skirmish.modes.cards import CardMode
from game.ui.skirmish.modes.move_settings import MoveSettings, move_destinations
from game.ui.skirmish.modes.positions import position_at, position_named
from game.ui.skirmish.pieces import figure_sprite
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.mode import ClickPreview, ModeHost
from game.ui.table.panels.action_bar import ActionButton


class _DiceNeeded(Exception):
    """Dice would be rolled."""


def _no_dice(distribution: Distribution[Any]) -> None:
    raise _DiceNeeded


def plan_activation(battle: Battle, prompt: Prompt, miniature: Entity) -> tuple[Battle, Prompt] | None:
    """The battle at a miniature's first action, if no die or other decision comes before that."""
    plan = battle.clone()
    answer(plan, prompt, Pick(miniature))
    try:
        first = advance(plan, _no_dice)
    except _DiceNeeded:
        return None
    unmoved = plan.position == battle.position and plan.is_active(miniature)
    return (plan, first) if first and isinstance(first.step, Declare) and unmoved else None


class ActivationMode(CardMode):
    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        self.committed = isinstance(prompt.step, Declare)
        self.selected = self.battle.current_activation.miniature if self.committed else None
        self.planned_prompt = prompt  # the prompt of `battle`
        self.move_settings = MoveSettings()
        self._entries: dict[int, HexSet] = {}  # where the selected one could come on from reserve, by turn

    @property
    def entries(self) -> HexSet:
        return self._entries.get(self.move_settings.turn, 0)

    @property
    def planning(self) -> bool:
        """Whether `battle` has an active miniature, and `choices` are its actions."""
        return self.battle.activation is not None

    def select(self, miniature: Entity | None) -> None:
        table = self.table
        plan, self._entries = None, {}
        if miniature in table.state.held_back:
            self._entries = entry_places(table.state, miniature)
        elif miniature is not None:
            plan = plan_activation(table.state, self.prompt, miniature)
        self.battle, self.planned_prompt = plan or (table.state, self.prompt)
        self.selected, self.choices = miniature, self.planned_prompt.choices
        self.move_settings = MoveSettings(turn=min(self._entries, default=0))
        if miniature is not None:
            self.host.show_subjects()
        table.clear_overlays()
        self.host.mode_changed()

    def commit(self, option: Option) -> None:
        if not self.committed and self.selected is not None:
            self.host.answer(Pick(self.selected))
        self.host.answer(option)

    def _enter(self, miniature: Entity, option: Option) -> None:
        """R3. If it has no other choice, the rules do not ask."""
        self.host.answer(Pick(miniature))
        if (prompt := self.host.match.prompt) and prompt.step == EnterFromReserve(miniature):
            self.host.answer(option)

    def back(self) -> bool:
        if super().back():
            return True
        if self.move_settings and self.planning:
            self.move_settings.back()
        elif self.selected is not None and not self.committed:
            self.select(None)
        else:
            return False
        return True

    def why_not_card(self, id_: str) -> Text | None:
        if self.planning:
            return super().why_not_card(id_)
        if (when := self.battle.library.cards[id_].when) == "activation":
            return tr("Select a miniature first: it is played in an activation.")
        return PLAYED_AT[when]

    # Moving

    def _go(self, move: Move) -> None:
        if self.move_settings.placing_waypoint or pygame.key.get_mods() & pygame.KMOD_SHIFT:
            self.move_settings.add_waypoint(move.to)
            self.host.mode_changed()
        else:
            self.commit(move)

    def _gaits(self) -> list[bool]:
        return [
            runs
            for runs in (False, True)
            if self.move_settings.runs in (None, runs) and self._destinations(runs)
        ]

    def _destinations(self, runs: bool) -> HexSet:
        return move_destinations(self.choices, runs, self.move_settings.turn)

    def _moves_at(self, hex_: Hex) -> Iterator[Move]:
        """Those that a click on a hex may mean, the Step first."""
        battle = self.battle
        if not self.planning:
            return
        miniature, turn = battle.current_activation.miniature, self.move_settings.turn
        if not turn and position_named(battle, miniature, hex_) == battle.position[miniature]:
            return
        turned = battle.turned(miniature, turn)
        for runs in self._gaits():
            if (at := position_at(turned, miniature, self._destinations(runs), hex_)) is not None:
                yield Move(at, runs, self.move_settings.via, turn)

    def _move_preview(self, hex_: Hex) -> ClickPreview:
        battle = self.battle
        for move in self._moves_at(hex_):
            if path := path_of(battle, move):
                preview = previews.move_preview(self.table, battle, move, path)
                preview.click = partial(self._go, move)
                return preview
        if not (gaits := self._gaits()):
            return ClickPreview()
        at = position_named(battle, battle.current_activation.miniature, hex_)
        move = Move(at, gaits[-1], self.move_settings.via, self.move_settings.turn)
        return ClickPreview(refusal=why_not(battle, move))

    # What is shown

    def _direct(self) -> list[Option]:
        """What a click on the board can do. An attack on an ally needs its button."""
        side, own = self.battle.side, self.prompt.seat
        offered = self.offered()
        opened = {it.gate for it in offered if isinstance(it, SwingGate)}
        return [
            it
            for it in offered
            if not (isinstance(it, Attack) and (side[it.target] == own or it.target in opened))
        ]

    def subjects(self) -> list[Hex]:
        battle = self.table.state
        if self.selected in battle.held_back:
            return list(members(self.entries))
        if self.selected is not None:
            return [
                battle.position[it] for it in (self.selected, *previews.attacks_by_target(self._direct()))
            ]
        ready = [battle.position[it] for it in battle.unactivated(self.prompt.seat) if it in battle.position]
        focus = self.table.board.view.camera.focus
        return sorted(ready, key=lambda hex_: focus.distance_to(self.table.board.centre(hex_)))

    def default_question(self) -> str:
        held_back = self.table.state.held_back
        if self.selected is None:
            if any(it in held_back for it in self.table.state.unactivated(self.prompt.seat)):
                return tr("Click a miniature that has not acted yet. Those in reserve are below.")
            return tr("Click a miniature that has not acted yet.")
        name = self.table.mention(self.selected)
        if self.selected in held_back:
            if self.entries:
                return tr("Click a lit hex to bring {name} on from reserve.", name=name)
            return tr("There is no room for {name} to come on.", name=name)
        if not self.planning:
            return tr("Activate {name}; what it stands in or suffers from comes first.", name=name)
        if self.move_settings.placing_waypoint:
            return tr("Click a hex that the path must pass through.")
        kinds = {type(option) for option in self._direct()}
        clickable = {
            tr("a hex to move"): bool(self._gaits()),
            tr("an enemy to attack"): bool(kinds & {Melee, Shoot}),
            tr("the vortex to Explore"): Explore in kinds and self.move_settings.runs is None,
            tr("the item to take it"): TakeItem in kinds,
            tr("the gate to open it"): any(
                isinstance(it, SwingGate) and it.gate in self.battle.position for it in self.choices
            ),
        }
        if things := [thing for thing, there in clickable.items() if there]:
            return tr("Click {things}, or use a button.", things=", ".join(things))
        return tr("Use what is lit below, or End {name}'s activation.", name=name)

    def marks(self) -> list[Token]:
        aimed = self.pending_play.options.values() if self.pending_play else ()
        attacks = (blows_of(self.battle, it)[0] for it in aimed if isinstance(it, Attack))
        return super().marks() + [chance_label(self.table, self.battle, it) for it in attacks]

    def default_marks(self) -> list[Token]:
        table = self.table
        ready = [] if self.committed else table.state.unactivated(self.prompt.seat)
        ready = [it for it in ready if it in table.state.position]
        for miniature in ready:
            table.board.figure(miniature).halo = theme.GOLD if miniature == self.selected else None
        if self.selected in table.state.held_back:
            return [
                table.board.area(
                    members(
                        table.state.turned(self.selected, self.move_settings.turn).swept(
                            self.selected, self.entries
                        )
                    ),
                    theme.GOLD,
                    85,
                    3,
                )
            ]
        if not self.planning:
            lit = ready if self.selected is None else [self.selected]
            return [table.board.area(table.hexes_of(it), theme.GOLD, 150, 3) for it in lit]
        looks = {False: (previews.STEP, 46), True: (previews.RUN, 24)}
        battle, marks, positions = self.battle, list[Token](), 0
        miniature = battle.current_activation.miniature
        turned = battle.turned(miniature, self.move_settings.turn)
        for runs in reversed(self._gaits()):
            positions |= (places := self._destinations(runs))
            marks.append(
                table.board.area(members(self._with_allies(turned.swept(miniature, places))), *looks[runs])
            )
        marks += previews.deep_water_marks(table, turned, miniature, positions)
        marks += previews.waypoint_marks(table, self.move_settings.via)
        if self.move_settings:
            return marks  # no label may lie over a hex that is wanted
        return marks + previews.target_marks(table, battle, self._direct())

    def _with_allies(self, hexes: HexSet) -> HexSet:
        """Without the holes where the miniature and its allies stand, whose outlines would only clutter."""
        battle = self.battle
        squad = hexset(it for ally in battle.squad(self.prompt.seat) for it in self.table.hexes_of(ally))
        around = battle.board.expanded
        return hexes | squad & around(hexes) & ~around(~hexes & battle.free_hexes())

    def _can_move_to(self, hex_: Hex) -> bool:
        return any(True for _ in self._moves_at(hex_))

    def _entry_at(self, hex_: Hex) -> Deploy | None:
        if not self.entries or self.selected is None:
            return None
        turn = self.move_settings.turn
        at = position_at(self.battle.turned(self.selected, turn), self.selected, self.entries, hex_)
        return None if at is None else Deploy(at, self.selected, turn)

    def uses(self, hex_: Hex) -> bool:
        return (
            super().uses(hex_)
            or self._can_move_to(hex_)
            or bool(self._action_at(hex_) or self._entry_at(hex_))
        )

    def default_preview(self, hex_: Hex) -> ClickPreview:
        battle = self.battle
        there = next(iter(battle.pieces_at(hex_)), None)
        if self.move_settings and self._can_move_to(hex_):  # on to a smaller miniature, too
            return self._move_preview(hex_)
        if there is not None and there != self.selected:
            return self._piece_preview(there, hex_)
        if entry := self._entry_at(hex_):
            preview = previews.placement_preview(self.table, entry.miniature, entry.to, entry.turn)
            preview.click = partial(self._enter, entry.miniature, entry)
            return preview
        if not self.planning:
            return ClickPreview() if there is None else ClickPreview(click=self.answering(Pick(there)))
        if not self.move_settings and (option := self._action_at(hex_)):
            return self.preview_for(option)
        if there is None or self._can_move_to(hex_):  # a large one may move to a hex that it fills
            return self._move_preview(hex_)
        return previews.cover_preview(self.table, there)

    def _action_at(self, hex_: Hex) -> Option | None:
        """What can be done to a marker, a closed gate or a vortex in a hex."""
        battle = self.battle
        options: list[Option] = [TakeItem(it) for it in battle.item if marker_hex(battle, it) == hex_]
        options += [SwingGate(it) for it in battle.gate if battle.position.get(it) == hex_]
        options += [] if (vortex := battle.vortex_at(hex_)) is None else [Explore(vortex)]
        return next((it for it in options if it in self.choices), None)

    def _piece_preview(self, piece: Entity, hex_: Hex) -> ClickPreview:
        battle = self.battle
        if battle.side[piece] == self.prompt.seat:
            return (
                self._move_preview(hex_)
                if self.committed and self._can_move_to(hex_)
                else self._ally_preview(piece)
            )
        if not self.planning:
            return previews.enemy_preview(self.table, battle, piece)
        if piece in battle.inert and isinstance(option := self._action_at(hex_), TakeItem | SwingGate):
            return self.preview_for(option)
        if attacks := previews.attacks_by_target(self.offered()).get(piece):
            attack = hardest(battle, attacks)
            preview = attack_preview(self.table, battle, attack, [it for it in attacks if it != attack])
            preview.click = partial(self.commit, attack)
            return preview
        if piece in battle.item:
            return ClickPreview(refusal=why_not(battle, TakeItem(piece)))
        if battle.keeper.get(piece) == self.prompt.seat:
            return ClickPreview(refusal=why_not(battle, SwingGate(piece)))
        return previews.barred_attack_preview(self.table, battle, piece)

    def _ally_preview(self, ally: Entity) -> ClickPreview:
        if self.committed:
            return ClickPreview(refusal=tr("End this activation before you choose another miniature."))
        if refusal := self.host.match.refusal(Pick(ally)):
            return ClickPreview(refusal=refusal)
        return ClickPreview(click=partial(self.select, ally))

    def preview_for(self, option: Option) -> ClickPreview:
        preview = previews.action_preview(self.table, self.battle, option)
        preview.marks += self.effect_marks(option)
        preview.click = partial(self.commit, option)
        return preview

    def default_buttons(self) -> list[ActionButton]:
        if self.planning:
            return action_buttons(self, self.move_settings, self.committed)
        if self.selected in self.battle.held_back:
            return self._reserve_buttons(self.selected)
        if self.selected is not None:
            activate = self.answering(Pick(self.selected))
            return [
                ActionButton(
                    Message("Activate"), "play", activate, primary=True, key=pygame.K_SPACE, id="activate"
                )
            ]
        return [self._miniature_button(it) for it in self.battle.unactivated(self.prompt.seat)]

    def _miniature_button(self, miniature: Entity) -> ActionButton:
        name, waits = self.battle.profile_of(miniature).name, miniature in self.battle.held_back
        return ActionButton(
            ContentText(name),
            figure_sprite(self.battle, miniature),
            partial(self.select, miniature),
            [("time", 1)] if waits else [],
            tr("It is in reserve. Coming on costs it 1 Time.") if waits else None,
            topic=name,
        )

    def _turn_entry(self) -> None:
        later = (it for it in self._entries if it > self.move_settings.turn)
        self.move_settings.turn = min(later, default=min(self._entries))
        self.host.mode_changed()

    def _reserve_buttons(self, miniature: Entity) -> list[ActionButton]:
        buttons = [ActionButton(Message("Cancel"), "close", self.host.back, id="cancel")]
        if len(self._entries) > 1:
            buttons.append(turn_button(self._turn_entry, self.move_settings.turn != min(self._entries)))
        if may_wait(self.battle, miniature, self._entries):
            tip = tr("It stays off the board, and its activation is over.")
            wait = partial(self._enter, miniature, PASS)
            buttons.append(
                ActionButton(
                    Message("Stay in reserve"), "end", wait, tip=tip, topic="R3", id="stay-in-reserve"
                )
            )
        return buttons
