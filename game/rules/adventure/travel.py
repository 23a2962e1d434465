"""A6: the movement and fate dice, and moving a band."""

from itertools import product
from typing import ClassVar, Literal

from msgspec import Struct

from game.engine.chance import Distribution, uniform
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet
from game.engine.options import PASS, Option
from game.engine.steps import Automatic, Chance, Decision, Step
from game.i18n import Message
from game.rules.adventure.bands import members_to_act, regroup
from game.rules.adventure.blight import blighted
from game.rules.adventure.cards import Moment
from game.rules.adventure.combat import entry_steps
from game.rules.adventure.dice import D6, SIX, STOPS_AT_SIX, room_to_raise
from game.rules.adventure.events import BandMoved, TravelDiceChanged, TravelRolled
from game.rules.adventure.geography import TravelTraits
from game.rules.adventure.items import DrawCard, held_of_sort
from game.rules.adventure.journey import CONVERT_CRYSTAL, Journey
from game.rules.adventure.landmarks import DrawEncounter
from game.rules.adventure.options import RerollDie, ShiftDie
from game.rules.adventure.powers import steps_at
from game.rules.adventure.sites import reveal_steps
from game.rules.adventure.vortex_contacts import by_band
from game.rules.vortices.contact import crossing_steps

_TWO_DICE = uniform(product(D6.outcomes, repeat=2))


class RollTravel(Chance[Journey], frozen=True, tag="RollTravel"):
    avatar: Entity

    def outcomes(self, state: Journey) -> Distribution[tuple[int, ...]]:
        return _TWO_DICE

    def resolve(self, state: Journey, faces: tuple[int, int]) -> None:
        movement, fate = faces
        here = state.position.get(self.avatar)
        alone = [state.position.get(it) for it in state.avatars].count(here) == 1
        lone_movement = state.library.party.lone_movement if alone else 0
        state.update_progress(self.avatar, movement_die=movement, fate_die=fate, lone_movement=lone_movement)
        state.emit(TravelRolled(self.avatar, movement, fate))
        if movement == fate:
            state.push(OfferToBreakDoubles(self.avatar), DrawFateOnDoubles(self.avatar))


class OfferToBreakDoubles(Decision[Journey], frozen=True, tag="OfferToCheatFate"):
    """A8: doubles may be broken before the card is drawn. All other shifts wait for the players' turn."""

    interrupts: ClassVar[str] = "shard"

    avatar: Entity

    def seat(self, state: Journey) -> int:
        return self.avatar

    def question(self, state: Journey) -> Message:
        return Message("Draw a fate card, or spend a soulshard to break the doubles.")

    def choices(self, state: Journey) -> list[Option]:
        avatar = self.avatar
        if not state.shards[avatar]:
            return [PASS, CONVERT_CRYSTAL] if state.spendable(avatar) else [PASS]
        six = not room_to_raise(state.progress[avatar].movement_die)
        return [PASS, ShiftDie(avatar, "fate", -1) if six else ShiftDie(avatar, "movement")]

    def resolve(self, state: Journey, option: Option) -> None:
        if isinstance(option, ShiftDie):
            shift_die(state, self.avatar, option)

    def matters(self, state: Journey) -> bool:
        """The draw is blind, so all that is known to be at stake is a good card that it would replace."""
        return bool(held_of_sort(state, self.avatar, "good-fate"))


class DrawFateOnDoubles(Automatic[Journey], frozen=True, tag="MeetFate"):
    """Doubles draw a fate card, once a turn."""

    avatar: Entity

    def run(self, state: Journey) -> None:
        progress = state.progress[self.avatar]
        if progress.movement_die == progress.fate_die and not progress.drew_fate:
            state.update_progress(self.avatar, drew_fate=True)
            state.push(DrawCard((self.avatar,), "fate", "doubles"))


def shift_options(state: Journey, payer: Entity) -> list[ShiftDie]:
    """A8: the shifts that gain something for an avatar yet to act: a movement point, or doubles."""
    if not state.shards[payer]:
        return []
    options = []
    for avatar, progress in state.progress.items():
        if progress.movement_die and not progress.acted:
            if room_to_raise(progress.movement_die):
                options.append(ShiftDie(avatar, "movement"))
            gap = progress.movement_die - progress.fate_die
            if abs(gap) == 1 and not progress.drew_fate:
                options.append(ShiftDie(avatar, "fate", 1 if gap > 0 else -1))
    return options


def shift_refusal(state: Journey, payer: Entity, shift: ShiftDie) -> Message | None:
    if shift in shift_options(state, payer):
        return None
    progress = state.progress.get(shift.avatar)
    if progress and shift == ShiftDie(shift.avatar, "movement") and progress.movement_die == SIX:
        return STOPS_AT_SIX
    return (
        Message("That shift would gain nothing.")
        if state.shards[payer]
        else Message("That takes a soulshard.")
    )


def _set_die(state: Journey, avatar: Entity, die: str, face: int, cause: Literal["shard", "crystal"]) -> None:
    state.update_progress(avatar, **{f"{die}_die": face})
    progress = state.progress[avatar]
    state.emit(TravelDiceChanged(avatar, progress.movement_die, progress.fate_die, cause))
    state.push(DrawFateOnDoubles(avatar))


def shift_die(state: Journey, payer: Entity, option: ShiftDie) -> None:
    state.change_shards(payer, -1, f"{option.die}-die")
    face = getattr(state.progress[option.avatar], f"{option.die}_die") + option.by
    _set_die(state, option.avatar, option.die, face, "shard")


def reroll_options(state: Journey, avatar: Entity) -> list[RerollDie]:
    """C4: before the avatar sets out."""
    if state.progress[avatar].spent or not state.crystals_of(avatar):
        return []
    return [RerollDie("movement"), RerollDie("fate")]


class RollTravelAgain(Chance[Journey], frozen=True, tag="RollTravelAgain"):
    avatar: Entity
    die: str

    def outcomes(self, state: Journey) -> Distribution[int]:
        return D6

    def resolve(self, state: Journey, face: int) -> None:
        _set_die(state, self.avatar, self.die, face, "crystal")


class BandMovement(Struct, frozen=True):
    """What a band can still do on the road."""

    points: int
    unmoved: bool  # none of them has moved, so one hex is possible whatever it costs
    traits: TravelTraits


def band_movement(state: Journey, movers: list[Entity]) -> BandMovement:
    """A6, S6: a band moves on its best roll, and each member keeps its own spent movement."""
    best = spent = 0
    pathfinder = swimmer = False
    blight = blighted(state)
    for mover in movers:
        best = max(best, _movement(state, mover))
        spent = max(spent, state.progress[mover].spent)
        pathfinder = pathfinder or state.bonus(mover, "find-paths") > 0
        swimmer = swimmer or state.bonus(mover, "swim") > 0
        if blight and state.bonus(mover, "ignore-blight") > 0:
            blight = 0
    return BandMovement(max(0, best - spent), not spent, TravelTraits(pathfinder, swimmer, blight))


def _movement(state: Journey, avatar: Entity) -> int:
    progress = state.progress[avatar]
    return progress.movement_die + progress.lone_movement + state.bonus(avatar, "movement")


def fastest(state: Journey, movers: list[Entity]) -> Entity:
    """The one whose die a band moves by."""
    return max(movers, key=lambda it: _movement(state, it))


def destinations(state: Journey, movers: list[Entity]) -> HexSet:
    start, movement = state.position[movers[0]], band_movement(state, movers)
    area = state.geography.reach(start, movement.points, state.stops(), movement.traits)[-1]
    if movement.unmoved:
        area |= state.geography.one_step_from(1 << start, movement.traits)
    return area ^ 1 << start


def move_refusal(state: Journey, movers: list[Entity], end: Hex) -> Message | None:
    if end not in state.board.terrain:
        return Message("That is beyond the edge of the world.")
    if destinations(state, movers) >> end & 1:
        return None
    start, movement, geography = state.position[movers[0]], band_movement(state, movers), state.geography
    if end == start:
        return Message("The band is there already.")
    if geography.reach(start, movement.points, 0, movement.traits)[-1] >> end & 1:
        return Message("A lair or a stronghold on the way would end the move.")
    if geography.terrain(end).water and not (geography.terrain(start).water or movement.traits.swimmer):
        return Message("Water is entered only through a launch, and there is no such way in reach.")
    return Message("That is too far for the {points} movement left.", points=movement.points)


class Route(Struct, frozen=True):
    path: tuple[Hex, ...]  # with both its ends
    cost: int


def route(state: Journey, movers: list[Entity], end: Hex) -> Route:
    """The way that a band would take to one of its `destinations`."""
    start, movement, geography = state.position[movers[0]], band_movement(state, movers), state.geography
    path = geography.path(start, end, movement.points, state.stops(), movement.traits) or (start, end)
    return Route(path, sum(geography.cost(hex_, movement.traits) for hex_ in path[1:]))


def move(state: Journey, avatar: Entity, end: Hex) -> None:
    """Members that have acted stay behind. A fight at the end comes before the vortices on the way (V14)."""
    movers = members_to_act(state, avatar)
    way = route(state, movers, end)
    for mover in movers:
        state.position[mover], state.came_from[mover] = end, way.path[-2]
        state.update_progress(mover, spent=state.progress[mover].spent + way.cost, done=False)
    state.emit(BandMoved(tuple(movers), way.path, way.cost))
    regroup(state)
    steps: list[Step] = [*reveal_steps(state, way.path)]
    if state.stops() >> end & 1:
        steps += entry_steps(state, tuple(movers), state.geography.site_at[end])
    for mover in movers:  # after any fight, since a card could take one of them away from it
        steps += steps_at(state, Moment.ARRIVAL, mover)
    if end in state.landmarks:
        steps.append(DrawEncounter(avatar, end))
    if state.reserve:
        steps += by_band(state, (it for mover in movers for it in crossing_steps(state, mover, way.path)))
    state.push(*steps)
