"""What the people at the table have already said, so that they are not asked again.

The rules ask one avatar at a time. People give orders to the party: End turn, Fight on, Accept.
"""

from dataclasses import dataclass, field

from game.engine.options import PASS, Option, Pick
from game.engine.prompts import Prompt
from game.engine.world import Entity
from game.rules.adventure.combat import ChooseStance, Prepare
from game.rules.adventure.dice import OfferShard
from game.rules.adventure.fighting_on import fight_on
from game.rules.adventure.options import DEFEND, FIGHT, Use
from game.rules.adventure.players import Lead
from game.rules.adventure.quest import Quest
from game.rules.vortices.drift import DriftAll, Turn, TurnVortex


@dataclass
class Orders:
    finishing: set[Entity] = field(default_factory=set)  # in this turn
    awaited: list[Entity] = field(default_factory=list)  # bots that are each to have the lead first
    stances: dict[Entity, Option] = field(default_factory=dict)  # for the coming phase; the others fight
    through: int = -1  # the last phase that has been ordered
    use: tuple[Entity, Use] | None = None  # as soon as that avatar is asked
    fighting_on: bool = False
    accepted: int | None = None  # how many dice had been rolled when a roll was accepted
    drifting: int | None = None  # the turn in which the vortices are left to themselves

    def stand_down(self) -> None:
        """A combat is over, or has yet to begin."""
        self.stances, self.through, self.use, self.fighting_on = {}, -1, None, False

    def answer(self, quest: Quest, prompt: Prompt, rolled: int) -> Option | None:
        """The answer that has been ordered, if one has."""
        match prompt.step:
            case Lead(avatar):
                self.stand_down()
                while self.awaited:
                    if prompt.offers(pick := Pick(self.awaited.pop(0))):
                        return pick
                if avatar in self.finishing:
                    self.finishing.remove(avatar)
                    return PASS
            case Prepare() | ChooseStance():
                return self._in_combat(quest, prompt)
            case OfferShard() if self.accepted == rolled:
                return PASS
            case OfferShard() if self.fighting_on:
                return fight_on(quest, prompt)
            case DriftAll() if self.drifting == quest.turn:
                return next(prompt.options())
            case TurnVortex(vortex=vortex) if self.drifting == quest.turn:
                return Turn(quest.facing[vortex])
        return None

    def _in_combat(self, quest: Quest, prompt: Prompt) -> Option | None:
        avatar, phase = prompt.seat, quest.fight.phase
        if self.use and self.use[0] == avatar:
            use, self.use = self.use[1], None
            return use if prompt.offers(use) else None
        if self.use or phase <= self.through:
            if not phase:
                return PASS
            stance = self.stances.pop(avatar, FIGHT)
            return stance if prompt.offers(stance) else DEFEND
        self.fighting_on = self.fighting_on and fight_on(quest, prompt) is not None
        return FIGHT if self.fighting_on else None
