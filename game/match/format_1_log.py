"""Fits the log of a format 1 save to today's rules, which ask and roll in more places."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game.engine.chance import Distribution
from game.engine.options import PASS, Option
from game.engine.prompts import Prompt, advance, answer
from game.engine.state import State
from game.engine.steps import Step
from game.match.checks import Watchdog
from game.match.history import Checkpoint, MatchLog, Rewound
from game.match.match import MAX_CHECKPOINTS, Snapshot
from game.match.records import stored_fields
from game.rules.effects.state import Modifier
from game.rules.games import rule_set
from game.rules.skirmish.activation import CloseActivation, ComeToRest
from game.rules.skirmish.attack import Shoot
from game.rules.skirmish.battle import Activation, Battle, Phase
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility
from game.rules.skirmish.deployment import ChooseZone
from game.rules.skirmish.dodge import ChooseDodge
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.initiative import GoFirst
from game.rules.skirmish.movement import Shift, Walk
from game.rules.skirmish.stats import CONCENTRATION
from game.rules.skirmish.strike import ChooseVictim, DealDamage, RollAttack
from game.rules.skirmish.turn import StartPhase
from game.rules.vortices.dice import NOTHING
from game.rules.vortices.rolls import RollAgain

_ORDER_OF_PLAY = ("stack", "phase", "first", "finished_first")


def migrated(game: Snapshot) -> Snapshot:
    """What cannot be fitted stays as it is, and the replay skips it."""
    fitting = _SkirmishFitting(game) if game.scenario.rules == "skirmish" else _Fitting(game)
    with suppress(Exception):  # the replay says where and why
        fitting.run()
    log = fitting.log + game.log[fitting.read :]
    start, last = game.turn_start, fitting.moved(Checkpoint(game.state, len(game.log)))
    start = fitting.moved(start) if start else None
    moments = filter(None, (*fitting.checkpoints[2 - MAX_CHECKPOINTS :], start, last))
    by_length = {it.log_length: it for it in moments if it.log_length <= last.log_length}
    return replace(
        game,
        state=last.state.clone(),
        log=log[: last.log_length],
        turn_start=start,
        checkpoints=tuple(by_length[it] for it in sorted(by_length)),
    )


def _pieces(state: State) -> dict[str, object]:
    return {key: value for key, value in stored_fields(state).items() if key not in _ORDER_OF_PLAY}


class _Fitting:
    """Plays the old log. Each new question or roll gets the result that leaves the game as it went."""

    def __init__(self, game: Snapshot) -> None:
        self.old, self.state = game.log, rule_set(game.scenario.rules).start(game.scenario)
        self.log: MatchLog = []
        self.read = 0
        self.checkpoints: list[Checkpoint] = []
        self._lengths = {0: 0}  # of the new log, by that of the old
        self._stored = {len(game.log), *([game.turn_start.log_length] if game.turn_start else [])}
        self._reached: dict[int, Checkpoint] = {}

    def moved(self, stored: Checkpoint) -> Checkpoint:
        """At its place in the new log. If the log led to the same pieces, with today's steps to come."""
        reached = self._reached.get(stored.log_length)
        if reached and _pieces(reached.state) == _pieces(stored.state):
            return reached
        length = self._lengths.get(stored.log_length, len(self.log) + stored.log_length - self.read)
        return Checkpoint(stored.state, length)

    def run(self) -> None:
        while prompt := self._advance():
            if (option := self.implied(prompt)) is not None:
                self.log.append(option)
                answer(self.state, prompt, option)
                continue
            for length in self._stored - self._reached.keys():
                if length <= self.read:
                    self._reached[length] = self.checkpoint()
            while isinstance(option := self.take(), Rewound):
                pass
            self.answer(prompt, option)

    def _advance(self) -> Prompt | None:
        self._watchdog = Watchdog()
        prompt = advance(self.state, self.draw, self.watch)
        self.state.events.clear()
        return prompt

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.state.clone(), len(self.log))

    def take(self) -> Any:
        self.log.append(entry := self.old[self.read])
        self.read += 1
        self._lengths[self.read] = len(self.log)
        return entry

    def watch(self, step: Step) -> None:
        self._watchdog(step)

    def implied(self, prompt: Prompt) -> Option | None:
        """The answer that format 1 gave without asking."""
        return PASS if prompt.choices == [PASS] else None

    def answer(self, prompt: Prompt, option: Option) -> None:
        answer(self.state, prompt, option)

    def draw(self, distribution: Distribution[Any]) -> Any:
        return distribution.outcomes[self.take()]


class _SkirmishFitting(_Fitting):
    """What today's rules forbid is done all the same, and a checkpoint leads the replay past it."""

    state: Battle

    def __init__(self, game: Snapshot) -> None:
        super().__init__(game)
        self._astray = self._forbidden = False
        self._displaced: Activation | None = None
        self._leaders = self.state.leader.copy()
        self._concentrating: list[tuple[int, Modifier]] = []

    def watch(self, step: Step) -> None:
        super().watch(step)
        self._step, battle = step, self.state
        self._spare_the_displaced(step)
        if isinstance(step, RollAttack | DealDamage):
            self._astray = isinstance(step, RollAttack) and step.blows[0].kind == "stray"
            battle.leader |= {it: mark for it, mark in self._leaders.items() if it in battle.position}
        elif step == StartPhase(Phase.ACTIVATIONS):
            self._name_first_side()
        self._keep_concentration(step)

    def _spare_the_displaced(self, step: Step) -> None:
        """Format 1 let no hazard or vortex strike a miniature that an effect moved in its own activation."""
        battle = self.state
        if self._displaced:
            battle.activation, self._displaced = self._displaced, None
        if isinstance(step, Shift) and battle.is_active(step.miniature):
            battle.activation, self._displaced, self._forbidden = None, battle.activation, True
            battle.stack[:] = [it for it in battle.stack if not isinstance(it, ComeToRest)]

    def _name_first_side(self) -> None:
        """Before R1, the winner of any initiative could let the other side go first."""
        if self.read < len(self.old) and isinstance(self.old[self.read], GoFirst):
            if (side := self.take().side) == self.state.first:
                self._forget_last()
            else:
                self.state.first, self._forbidden = side, True

    def _forget_last(self) -> None:
        """An answer to a question that is no longer asked."""
        self._lengths[self.read] -= 1
        self.log.pop()

    def _keep_concentration(self, step: Step) -> None:
        """Before R2, it waited for an action in a later activation."""
        battle = self.state
        if self._concentrating and not battle.activation:
            battle.modify(*self._concentrating.pop())
            self._forbidden = True
        if isinstance(step, CloseActivation):
            miniature = battle.current_activation.miniature
            modifiers = battle.modifiers.get(miniature, ())
            self._concentrating = [(miniature, it) for it in modifiers if it.stat == CONCENTRATION]

    def implied(self, prompt: Prompt) -> Option | None:
        guarded = all(it in self.state.leader for it in self._leaders if it in self.state.position)
        if self._forbidden and guarded:
            self.checkpoints.append(self.checkpoint())
            self._forbidden = False
        match prompt.step:
            case ChooseZone():
                return next(prompt.options())
            case FreeAttack() if self.state.pending(Shift) or self._is_fleeing():  # R11
                return PASS
            case FreeAttack() | ChooseVictim():
                return prompt.step.usual_answer(self.state)
        return PASS if self._astray or isinstance(prompt.step, ChooseDodge) else super().implied(prompt)

    def _is_fleeing(self) -> bool:
        walk = self.state.pending(Walk)
        return walk is not None and not walk.action

    def answer(self, prompt: Prompt, option: Option) -> None:
        """Format 1 allowed a shot at a guarded Leader (R9), and offered cards that would do nothing."""
        if option == PASS and not prompt.offers(PASS):
            self._forget_last()
            return
        if prompt.offers(option) or not isinstance(option, Shoot | PlayCard | UseAbility):
            super().answer(prompt, option)
            return
        if isinstance(option, Shoot):
            del self.state.leader[option.target]
        self._forbidden = True
        self.state.stack.pop()
        prompt.step.resolve(self.state, option)

    def draw(self, distribution: Distribution[Any]) -> Any:
        step, outcomes = self._step, distribution.outcomes
        if self._astray:  # R8: every die fails
            outcome = next(it for it in outcomes if {*it} == {NOTHING})
        elif isinstance(step, RollAgain) and step.cause == "poor-visibility":  # R10: it shows the same again
            outcome = self.state.rolls[-1].faces[step.index]
        else:
            return super().draw(distribution)
        self.log.append(outcomes.index(outcome))
        return outcome
