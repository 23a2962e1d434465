"""The game from set-up to result: turns and their phases (B5, B6, B8, B12)."""

from game.engine.options import Option, Pick
from game.engine.steps import Automatic, Decision
from game.i18n import Message
from game.rules.effects.effect import Source
from game.rules.effects.triggers import moment_steps, triggered_steps
from game.rules.skirmish.activation import activate
from game.rules.skirmish.battle import SIDES, Battle, Phase
from game.rules.skirmish.contracts import contract_steps, settle_contracts
from game.rules.skirmish.deployment import ChooseZone, DeployNext
from game.rules.skirmish.entering import note_zones
from game.rules.skirmish.events import PhaseStarted, TurnEnded, TurnStarted
from game.rules.skirmish.gates import AssignGates
from game.rules.skirmish.hands import DrawCard
from game.rules.skirmish.harm import fall
from game.rules.skirmish.initiative import RollInitiative
from game.rules.skirmish.losses import lose_reserves
from game.rules.skirmish.scoring import announce_final_count, bank
from game.rules.skirmish.terrain import clear_lapsed
from game.rules.vortices.drift import DriftAll

OPENING_HAND = 2
ENDINGS = {"wipe-out": Message("A squad was wiped out."), "last-turn": Message("The last turn is over.")}


class SetUp(Automatic[Battle], frozen=True, tag="SetUp"):
    """B5"""

    def run(self, battle: Battle) -> None:
        hands = [DrawCard(side) for side in SIDES for _ in range(OPENING_HAND)]
        deployment = RollInitiative(), ChooseZone(), DeployNext(), AssignGates()
        battle.push(*contract_steps(battle), *deployment, *hands, Begin(), StartTurn())


class Begin(Automatic[Battle], frozen=True, tag="Begin"):
    """For a scenario's events, once all are deployed."""

    def run(self, battle: Battle) -> None:
        if battle.scenario.events:
            note_zones(battle)
            battle.push(*triggered_steps(battle, "start", Source("", 0)))


class StartTurn(Automatic[Battle], frozen=True, tag="StartTurn"):
    """B6"""

    def run(self, battle: Battle) -> None:
        battle.turn += 1
        battle.activated.clear()
        battle.spent = {
            it: tuple(use for use in uses if use[1] == "game") for it, uses in battle.spent.items()
        }
        battle.finished_first = None
        battle.emit(TurnStarted(battle.turn))
        battle.push(
            StartPhase(Phase.START),
            StartPhase(Phase.GOD_CARDS),
            *([StartPhase(Phase.INITIATIVE)] if battle.turn > 1 else []),
            StartPhase(Phase.ACTIVATIONS),
            StartPhase(Phase.VORTICES),
            StartPhase(Phase.END),
            EndTurn(),
        )


class StartPhase(Automatic[Battle], frozen=True, tag="StartPhase"):
    phase: Phase

    def run(self, battle: Battle) -> None:
        battle.phase, battle.events_in_a_row = self.phase, 0
        battle.emit(PhaseStarted(self.phase.value))
        match self.phase:
            case Phase.START:
                _effects_of_both(battle, "turn-start")
            case Phase.GOD_CARDS:
                battle.push(*map(DrawCard, SIDES))
            case Phase.INITIATIVE:
                battle.push(RollInitiative())
            case Phase.ACTIVATIONS:
                battle.push(NextActivation(battle.first))
            case Phase.VORTICES:
                first = battle.initiative if battle.finished_first is None else battle.finished_first
                battle.push(DriftAll((first, battle.opponent(first))))
            case Phase.END:
                _effects_of_both(battle, "turn-end")


def _effects_of_both(battle: Battle, when: str) -> None:
    order = battle.seats_in_order(battle.first)
    battle.push(*(step for side in order for step in moment_steps(battle, when, Source("", side))))


class NextActivation(Automatic[Battle], frozen=True, tag="NextActivation"):
    """B8: the sides alternate; when one has none left, the other finishes in a row."""

    side: int  # whose go it is

    def run(self, battle: Battle) -> None:
        ready = battle.ready_sides()
        if len(ready) < len(SIDES):
            battle.note_finished()
        if ready:
            side = self.side if self.side in ready else ready[0]
            battle.push(ChooseMiniature(side), NextActivation(battle.opponent(side)))


class ChooseMiniature(Decision[Battle], frozen=True, tag="ChooseMiniature"):
    """B9, step 1."""

    side: int

    def seat(self, battle: Battle) -> int:
        return self.side

    def question(self, battle: Battle) -> Message:
        return Message("Choose a miniature to activate.")

    def choices(self, battle: Battle) -> list[Pick]:
        return list(map(Pick, battle.unactivated(self.side)))

    def refusal(self, battle: Battle, option: Option) -> Message | None:
        if option in self.choices(battle):
            return None
        if isinstance(option, Pick) and battle.side.get(option.entity) == self.side:
            return Message("That miniature has already been activated this turn.")
        return Message("Choose one of your own miniatures.")

    def resolve(self, battle: Battle, option: Pick) -> None:
        activate(battle, option.entity)


class EndTurn(Automatic[Battle], frozen=True, tag="EndTurn"):
    """B12"""

    def run(self, battle: Battle) -> None:
        battle.expire("turn")
        clear_lapsed(battle)
        wiped_out = not all(map(battle.squad, SIDES))
        if last := wiped_out or battle.turn >= battle.scenario.turns:
            lose_reserves(battle)
        for side in SIDES:
            bank(battle, side)
        settle_contracts(battle, last)
        if last:
            announce_final_count(battle)
        first, second = scores = battle.scores()
        battle.emit(TurnEnded(battle.turn, scores))
        if last:
            reason = "wipe-out" if wiped_out else "last-turn"
            battle.end(None if first == second else int(second > first), reason)
        else:
            battle.push(StartTurn())


def winner_after_wipe_out(battle: Battle, side: int) -> int | None:
    """B12: who would win if a side's enemies all fell now, and nothing else changed in this turn.

    Contracts that are still secret are left out, or else the answer would tell of them.
    """
    over = battle.clone()
    over.contracts = {}
    for enemy in over.squad(over.opponent(side)):
        if enemy in over.position:
            fall(over, enemy)
    EndTurn().run(over)
    return over.outcome.winner if over.outcome else None
