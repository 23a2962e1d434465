"""Answering an attack, and the choices within one: reactions, Dodges, free attacks, victims and rerolls."""

from functools import partial

import pygame

from game.engine.hexsets import Hex
from game.engine.options import PASS, Option, Pick
from game.engine.prompts import Prompt
from game.i18n import ContentText, Message, Sentence, Text, tr, tr_plural
from game.rules.skirmish.attack import CounterAttack, DeclaredAttack, Melee, defend_modifier
from game.rules.skirmish.blows import Blow, onward_blow
from game.rules.skirmish.dodge import DODGE, ChooseDodge
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.movement import Displace
from game.rules.skirmish.relocation import Relocation, Swim
from game.rules.skirmish.strike import ChooseVictim, OfferAttackRerolls, OfferDefenceRerolls
from game.ui.board.tokens import Token
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Painter
from game.ui.skirmish.modes.attack_previews import attack_marks, blow_preview, chance_label, spread_marks
from game.ui.skirmish.modes.cards import CardMode
from game.ui.skirmish.panels import attack_forecasts
from game.ui.skirmish.pieces import figure_sprite
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.mode import ClickPreview, Mode, ModeHost
from game.ui.table.panels.action_bar import ActionButton
from game.ui.vortices.modes import RerollMode


def _parties(table: SkirmishTable, blow: Blow) -> list[Hex]:
    position = table.state.position
    return [position[it] for it in (blow.target, blow.attacker) if it in position]


class AttackRerollMode(RerollMode):
    """It shows what the dice come to as they lie, which is what a reroll has to beat."""

    table: SkirmishTable

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        assert isinstance(prompt.step, OfferAttackRerolls | OfferDefenceRerolls)
        self.blow, self.defended = prompt.step.blow, isinstance(prompt.step, OfferDefenceRerolls)
        self.selected = self.blow.target

    def subjects(self) -> list[Hex]:
        return list(self.table.hexes_of(self.blow.target))

    def marks(self) -> list[Token]:
        return attack_marks(self.table, self.blow)

    def forecast(self) -> Painter:
        return partial(attack_forecasts.paint_current_odds, self.table.state, self.blow, self.defended)


class AgilityRerollMode(RerollMode):
    """R18, R19, R23: it says what hangs on the roll."""

    table: SkirmishTable

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        step = table.state.pending(Relocation)
        assert step is not None
        self.step, self.selected = step, step.miniature

    def subjects(self) -> list[Hex]:
        return list(self.table.hexes_of(self.step.miniature))

    def marks(self) -> list[Token]:
        return [self.table.board.area(self.subjects(), theme.BAD, 30)]

    def forecast(self) -> Painter:
        name = self.table.mention(self.step.miniature)
        if isinstance(self.step, Swim):
            words = tr("Without a Success, {name} drowns.", name=name)
        elif isinstance(self.step, Displace) and self.table.state.profile_of(self.step.miniature).in_hexons:
            words = tr("With a Success, {name} stays put.", name=name)
        else:
            words = tr("With a Success, you choose where {name} is moved to.", name=name)

        def paint(ui: Canvas) -> None:
            ui.write(words, theme.LABEL, theme.GOLD, "dice")

        return paint


class ReactionMode(CardMode):
    pass_id, pass_label = "let-it-come", Message("Let it come")

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        attack = self.battle.pending(DeclaredAttack)
        assert attack is not None
        self.attack, self.selected = attack, attack.target
        self.blows = attack.blows(self.battle)

    def subjects(self) -> list[Hex]:
        return _parties(self.table, self.blows[0])

    def default_question(self) -> str:
        return tr(
            "Your {name} is attacked. React, or let it come.", name=self.table.name_of(self.attack.target)
        )

    def default_marks(self) -> list[Token]:
        return attack_marks(self.table, self.blows[0]) + spread_marks(self.table, self.battle, self.blows)

    def forecast(self) -> Painter:
        return partial(attack_forecasts.paint_attack, self.battle, self.blows)

    def button(self, option: Option) -> ActionButton:
        battle, attack = self.battle.clone(), self.attack
        label: Text
        if isinstance(option, CounterAttack):
            id_, label, icon = "counter-attack", Message("Counter-attack"), "counter"
            blow, words = attack.counter(battle, option.weapon), tr("Strike back, even in falling, and deal:")
            if sum(isinstance(it, CounterAttack) for it in self.others) > 1:
                weapon = ContentText(battle.profile_of(attack.target).melee_weapons[option.weapon].name)
                label = Message("Counter: {attack}", attack=weapon)
            id_ += f"-{option.weapon + 1}" * bool(option.weapon)
        else:
            battle.modify(attack.target, defend_modifier(battle))
            id_, label, icon, blow = "defend", Message("Defend"), "defence", attack.blows(battle)[0]
            words = tr_plural(
                "Roll {count} more Defence die, and take:",
                "Roll {count} more Defence dice, and take:",
                battle.library.defend_dice,
            )
            if blow.dodging:
                words = tr("It is forced to Dodge, so more Defence dice do not help. It takes:")

        def tip(ui: Canvas) -> None:
            ui.write(label, theme.STRONG, theme.GOLD)
            ui.write(words, theme.SMALL)
            attack_forecasts.paint_blow(ui, battle, blow)
            ui.write(tr("It gives up its activation for this turn."), theme.SMALL, theme.BAD, "acted", gap=6)

        return ActionButton(label, icon, self.answering(option), tip=tip, topic="B19", id=id_)


class DodgeMode(Mode[SkirmishTable]):
    """R7"""

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        assert isinstance(prompt.step, ChooseDodge)
        self.blow, self.selected = prompt.step.blow, prompt.step.blow.target

    def subjects(self) -> list[Hex]:
        return _parties(self.table, self.blow)

    def marks(self) -> list[Token]:
        return attack_marks(self.table, self.blow)

    def forecast(self) -> Painter:
        return partial(attack_forecasts.paint_dodge, self.table.state, self.blow)

    def buttons(self) -> list[ActionButton]:
        usual = self.prompt.step.usual_answer(self.table.state)
        dodge = tr("Roll only its Agility dice. Each Success cancels a Success, but no Critical.")
        whole = tr("Roll its Defence dice, which its Agility dice may reroll.")
        return [
            ActionButton(
                label,
                icon,
                self.answering(option),
                tip=(label, tip),
                primary=option == usual,
                key=pygame.K_SPACE if option == usual else None,
                topic="R7",
                id=id_,
            )
            for option, id_, label, icon, tip in (
                (DODGE, "dodge", Message("Dodge"), "flee", dodge),
                (PASS, "whole-defence", Message("Whole defence"), "defence", whole),
            )
        ]


class FreeAttackMode(Mode[SkirmishTable]):
    """R11. A click on the target makes the usual attack."""

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        assert isinstance(prompt.step, FreeAttack)
        self.step, self.selected = prompt.step, prompt.step.attacker
        self.usual = self.step.usual_answer(table.state)
        self.blow = self.step.blow(table.state, self.usual)
        self.targets = dict.fromkeys(table.hexes_of(self.step.target), self.usual)

    def question(self) -> str:
        name, target = map(self.table.mention, (self.step.attacker, self.step.target))
        return str(Sentence("{name} may make a free attack on {target}.", name=name, target=target))

    def subjects(self) -> list[Hex]:
        return _parties(self.table, self.blow)

    def marks(self) -> list[Token]:
        return attack_marks(self.table, self.blow) + spread_marks(self.table, self.table.state, [self.blow])

    def forecast(self) -> Painter:
        return partial(attack_forecasts.paint_attack, self.table.state, [self.blow])

    def buttons(self) -> list[ActionButton]:
        spare = ActionButton(Message("Let it go"), "close", self.answering(PASS), topic="R11", id="let-it-go")
        return [*(self.button(it) for it in self.others if it != PASS), spare]

    def button(self, option: Option) -> ActionButton:
        assert isinstance(option, Melee)
        battle, usual = self.table.state, option == self.usual
        weapon = battle.profile_of(self.step.attacker).melee_weapons[option.weapon]
        return ActionButton(
            ContentText(weapon.name),
            "melee",
            self.answering(option),
            tip=partial(attack_forecasts.paint_attack, battle, [self.step.blow(battle, option)]),
            primary=usual,
            key=pygame.K_SPACE if usual else None,
            topic="R11",
            id=f"free-attack-{option.weapon + 1}",
        )


class VictimMode(Mode[SkirmishTable]):
    """R8, R15: the attacker breaks a tie."""

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        step = prompt.step
        assert isinstance(step, ChooseVictim)
        victims = [it.entity for it in prompt.choices if isinstance(it, Pick)]
        self.blows = {it: onward_blow(table.state, step.blow, it, step.dice) for it in victims}
        self.selected = step.blow.attacker

    def subjects(self) -> list[Hex]:
        return list(self.targets)

    def marks(self) -> list[Token]:
        return [
            *super().marks(),
            *(chance_label(self.table, self.table.state, it) for it in self.blows.values()),
        ]

    def preview(self, hex_: Hex) -> ClickPreview:
        if not isinstance(pick := self.targets.get(hex_), Pick):
            return ClickPreview()
        preview = blow_preview(self.table, self.blows[pick.entity])
        preview.click = self.answering(pick)
        return preview

    def buttons(self) -> list[ActionButton]:
        battle = self.table.state
        return [
            ActionButton(
                ContentText(battle.profile_of(victim).name),
                figure_sprite(battle, victim),
                self.answering(Pick(victim)),
                tip=partial(attack_forecasts.paint_attack, battle, [blow]),
                topic="R8" if blow.kind == "stray" else "R15",
            )
            for victim, blow in self.blows.items()
        ]
