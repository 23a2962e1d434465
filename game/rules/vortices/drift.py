"""The movement of vortices."""

from fractions import Fraction
from functools import lru_cache

from game.engine.chance import Distribution
from game.engine.entities import Entity
from game.engine.hexsets import Hexon
from game.engine.options import Option, Pick
from game.engine.steps import Automatic, Chance, Decision, Step
from game.i18n import Message
from game.rules.effects.effect import Source
from game.rules.effects.triggers import moment_steps, triggered_steps
from game.rules.vortices.dice import DiceSet, Faces, Pool, best_first, pool_distribution
from game.rules.vortices.events import DriftRolled, VortexDrifted, VortexTurned
from game.rules.vortices.library import Facing
from game.rules.vortices.state import VortexState

FACINGS = 6
DRIFT_DICE = Pool(attack=2)


class SetFacing(Option, frozen=True, tag="Turn"):
    facing: Facing


class DriftAll(Decision[VortexState], frozen=True, tag="DriftAll"):
    """V21: the seats take turns, each picking a vortex, until all have been rolled for."""

    seats: tuple[int, ...]  # the next roller first
    rolled: tuple[Entity, ...] = ()

    def seat(self, state: VortexState) -> int:
        return self.seats[0]

    def question(self, state: VortexState) -> Message:
        return Message("Choose a vortex to roll drift for.")

    def choices(self, state: VortexState) -> list[Pick]:
        rolled = set(self.rolled)
        return [Pick(vortex) for vortex in state.reserve if vortex not in rolled]

    def resolve(self, state: VortexState, option: Pick) -> None:
        roller, *others = self.seats
        state.push(
            RollDrift(option.entity, roller), DriftAll((*others, roller), (*self.rolled, option.entity))
        )


def side_showing(pairs: tuple[Faces, ...], faces: Faces) -> int:
    """V22: the side of the tile that shows a pair, clockwise from the arrow."""
    return [best_first(pair) for pair in pairs].index(best_first(faces))


@lru_cache(maxsize=4)
def side_odds(dice: DiceSet, pairs: tuple[Faces, ...]) -> dict[int, Fraction]:
    odds: dict[int, Fraction] = {}
    for faces, probability in pool_distribution(dice, DRIFT_DICE).odds():
        side = side_showing(pairs, faces)
        odds[side] = odds.get(side, 0) + probability
    return odds


def destination(state: VortexState, vortex: Entity, direction: int) -> Hexon:
    """V24, V25: one Hexon on, or where it is if that is blocked."""
    here = state.hexon[vortex]
    there = here + state.board.hexon_directions[direction]
    if state.board.is_whole(there) and state.vortex_at(there) is None and not state.blocks_drift(there):
        return there
    return here


def drift_odds(state: VortexState, vortex: Entity, facing: int) -> dict[Hexon, Fraction]:
    """Where its next roll may take a vortex that is turned this way."""
    odds: dict[Hexon, Fraction] = {}
    for side, probability in side_odds(state.vortex_library.dice, state.vortex_library.drift).items():
        hexon = destination(state, vortex, (facing + side) % FACINGS)
        odds[hexon] = odds[hexon] + probability if hexon in odds else probability
    return odds


class RollDrift(Chance[VortexState], frozen=True, tag="RollDrift"):
    vortex: Entity
    roller: int

    def outcomes(self, state: VortexState) -> Distribution[Faces]:
        return pool_distribution(state.vortex_library.dice, DRIFT_DICE)

    def resolve(self, state: VortexState, faces: Faces) -> None:
        vortex = self.vortex
        state.emit(DriftRolled(vortex, self.roller, faces))
        # A drift that is itself a response to one gets none, or an ability could answer itself for ever.
        steps: list[Step] = []
        for seat in () if state.pending(Drift) else state.seats_in_order(self.roller):
            steps += moment_steps(state, "drift", Source("", seat, place=state.hexon[vortex], vortex=vortex))
        state.push(*steps, Drift(vortex, faces), TurnVortex(vortex, self.roller))


class Drift(Automatic[VortexState], frozen=True, tag="Drift"):
    vortex: Entity
    faces: Faces
    nudge: int = 0

    def direction(self, state: VortexState) -> int:
        return (
            state.facing[self.vortex] + side_showing(state.vortex_library.drift, self.faces) + self.nudge
        ) % FACINGS

    def run(self, state: VortexState) -> None:
        vortex = self.vortex
        if vortex not in state.reserve:
            return
        direction, start = self.direction(state), state.hexon[vortex]
        end = state.hexon[vortex] = destination(state, vortex, direction)
        facing = state.facing[vortex]
        state.emit(VortexDrifted(vortex, self.faces, facing, direction, end != start, start, end, self.nudge))
        if state.listeners and end != start:
            state.push(*triggered_steps(state, "drifted", Source("", 0, place=end, vortex=vortex)))


_FACING_OPTIONS = tuple(map(SetFacing, range(FACINGS)))


class TurnVortex(Decision[VortexState], frozen=True, tag="TurnVortex"):
    """V23: to any facing, whether or not it moved."""

    vortex: Entity
    roller: int

    def seat(self, state: VortexState) -> int:
        return self.roller

    def question(self, state: VortexState) -> Message:
        return Message("Point the vortex's arrow for its next drift.")

    def choices(self, state: VortexState) -> tuple[SetFacing, ...]:
        return _FACING_OPTIONS if self.vortex in state.reserve else ()

    def resolve(self, state: VortexState, option: SetFacing) -> None:
        state.facing[self.vortex] = option.facing
        state.emit(VortexTurned(self.vortex, option.facing))
