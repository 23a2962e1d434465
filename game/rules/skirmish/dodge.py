"""Declaring a Dodge (R7)."""

from typing import ClassVar

from game.engine.options import PASS, Option
from game.engine.steps import Decision, Step
from game.i18n import Message
from game.rules.skirmish.battle import NOBODY, Battle
from game.rules.skirmish.blows import Blow, dodged
from game.rules.skirmish.odds import Stakes, stakes

_WORTH_ASKING = 0.03
"""How much less likely to fall the other answer must make it, before its player is asked."""
_CONDITION_WORTH = 1.0  # in damage


class Dodge(Option, frozen=True, tag="Dodge"):
    pass


DODGE = Dodge()


def dodge_steps(battle: Battle, blows: tuple[Blow, ...]) -> list[Step]:
    return [
        ChooseDodge(it)
        for it in blows
        if it.defence.agility and not it.dodging and battle.side[it.target] != NOBODY
    ]


def _loss(at_stake: Stakes) -> float:
    return at_stake.damage - at_stake.riposte + _CONDITION_WORTH * at_stake.condition


def _is_surely_worse(blow: Blow) -> bool:
    """With the usual dice, a Defence die does all that an Agility die would, and more often."""
    return blow.defence.defence >= blow.defence.agility and not blow.breach


def as_usually_met(battle: Battle, blow: Blow) -> Blow:
    """A blow after its target's usual answer, for forecasts."""
    asked = dodge_steps(battle, (blow,))
    return dodged(blow) if asked and ChooseDodge(blow).usual_answer(battle) == DODGE else blow


class ChooseDodge(Decision[Battle], frozen=True, tag="ChooseDodge"):
    interrupts: ClassVar[str] = "dodge"

    blow: Blow

    def seat(self, battle: Battle) -> int:
        return battle.side[self.blow.target]

    def question(self, battle: Battle) -> Message:
        name = battle.mention(self.blow.target)
        return Message("Let {name} Dodge with its Agility dice, or roll its whole defence.", name=name)

    def choices(self, battle: Battle) -> list[Option]:
        return [PASS, DODGE]

    def resolve(self, battle: Battle, option: Option) -> None:
        if option == DODGE:
            battle.dodging[self.blow.target] = True

    def usual_answer(self, battle: Battle) -> Option:
        if _is_surely_worse(self.blow):
            return PASS
        return DODGE if _loss(stakes(battle, dodged(self.blow))) < _loss(stakes(battle, self.blow)) else PASS

    def matters(self, battle: Battle) -> bool:
        """When the answer that costs less on average is the likelier to be fatal."""
        if _is_surely_worse(self.blow):
            return False
        usual, other = sorted((stakes(battle, self.blow), stakes(battle, dodged(self.blow))), key=_loss)
        return usual.fall - other.fall > _WORTH_ASKING
