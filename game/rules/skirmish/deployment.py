"""Choosing a zone (R1), deploying (B5), and coming on from reserve (R3)."""

from game.engine.entities import Entity
from game.engine.hexes import rotated
from game.engine.hexsets import HexSet, hexset, members
from game.engine.options import PASS, Choice, Destinations, HexOption, Option
from game.engine.prompts import offered
from game.engine.steps import Decision
from game.i18n import Message
from game.rules.skirmish.arrival import dry_room, set_down
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.cover import has_cover
from game.rules.skirmish.entering import entering_steps
from game.rules.skirmish.events import Deployed, HeldBack, ZoneChosen
from game.rules.skirmish.ground import in_poor_visibility, obscuring_ground
from game.rules.skirmish.profiles import Size
from game.rules.skirmish.stats import AMBUSH, FLANK, VANGUARD, has_trait

CLEAR_OF_ENEMIES = 3
"""An ambush or a flank attack comes on more than so many hexes from every enemy, and from their zone."""
FIRST_SURPRISE_TURN = 2


class TakeZone(Option, frozen=True, tag="TakeZone"):
    zone: int  # the side that the scenario lists it for


class ChooseZone(Decision[Battle], frozen=True, tag="ChooseZone"):
    def seat(self, battle: Battle) -> int:
        return battle.first

    def question(self, battle: Battle) -> Message:
        return Message("You are the Attacker. Choose your deployment zone.")

    def choices(self, battle: Battle) -> list[TakeZone]:
        own = battle.first
        return [TakeZone(own), TakeZone(battle.opponent(own))] if battle.scenario.offers_zones() else []

    def resolve(self, battle: Battle, option: TakeZone) -> None:
        if option.zone != battle.first:
            battle.zones_swapped = True
            battle.update_landscape()
        battle.emit(ZoneChosen(battle.first, battle.zones_swapped))


class Deploy(HexOption, frozen=True, tag="Deploy"):
    miniature: Entity
    turn: int = 0  # R16


class HoldBack(Option, frozen=True, tag="HoldBack"):
    """Keep a miniature in reserve."""

    miniature: Entity


def undeployed(battle: Battle, side: int) -> list[Entity]:
    return [it for it in battle.squad(side) if it not in battle.position and it not in battle.held_back]


def _places_in(battle: Battle, miniature: Entity, zone: HexSet) -> dict[int, HexSet]:
    """For each turn that has any. A huge miniature that cannot fit may stand partly outside."""
    turned = {turn: battle.turned(miniature, turn) for turn in (0, *battle.turns(miniature))}
    room = {turn: dry_room(it, miniature) for turn, it in turned.items()}
    places = {turn: room[turn] & it.positions_within(miniature, zone) for turn, it in turned.items()}
    if not any(places.values()) and battle.profile_of(miniature).size is Size.HUGE:
        places = {turn: room[turn] & it.positions_touching(miniature, zone) for turn, it in turned.items()}
    return {turn: hexes for turn, hexes in places.items() if hexes}


def deployment_places(battle: Battle, miniature: Entity) -> dict[int, HexSet]:
    """For each turn that has any."""
    side, zones = battle.side[miniature], battle.landscape.deployment
    zone = zones[side]
    if (ahead := battle.bonus(miniature, VANGUARD)) > 0:
        zone = battle.board.hexons_around(zone, ahead) & ~zones[battle.opponent(side)]
    return _places_in(battle, miniature, zone)


def _offers(miniature: Entity, places: dict[int, HexSet]) -> list[Choice]:
    return [Destinations(Deploy(0, miniature, turn), hexes) for turn, hexes in places.items()]


def may_wait(battle: Battle, miniature: Entity, places: dict[int, HexSet]) -> bool:
    """Nobody has to stand on a hazard."""
    if has_trait(battle, miniature, AMBUSH) or has_trait(battle, miniature, FLANK):
        return True
    turned = ((battle.turned(miniature, turn), hexes) for turn, hexes in places.items())
    return all(it.hazards_under(miniature, at) for it, hexes in turned for at in members(hexes))


class DeployNext(Decision[Battle], frozen=True, tag="DeployNext"):
    """The sides take turns to put a miniature in their zones. When one has none left, the other finishes."""

    last: int | None = None  # the side that has just deployed

    def seat(self, battle: Battle) -> int:
        side = battle.first if self.last is None else battle.opponent(self.last)
        return side if undeployed(battle, side) else battle.opponent(side)

    def question(self, battle: Battle) -> Message:
        return Message("Deploy a miniature in your zone.")

    def choices(self, battle: Battle) -> list[Choice]:
        places = {it: deployment_places(battle, it) for it in undeployed(battle, self.seat(battle))}
        return [
            *(offer for miniature, its in places.items() for offer in _offers(miniature, its)),
            *(
                HoldBack(miniature)
                for miniature, hexes in places.items()
                if may_wait(battle, miniature, hexes)
            ),
        ]

    def refusal(self, battle: Battle, option: Option) -> Message | None:
        if offered(self.choices(battle), option):
            return None
        if isinstance(option, HoldBack):
            return Message("A miniature must deploy if its zone has safe room for it.")
        return Message("Deploy on a free hex of your own zone.")

    def resolve(self, battle: Battle, option: Deploy | HoldBack) -> None:
        if isinstance(option, Deploy):
            _deploy(battle, option)
        else:
            battle.held_back[option.miniature] = True
            battle.emit(HeldBack(option.miniature))
        battle.push(DeployNext(battle.side[option.miniature]))


def _deploy(battle: Battle, option: Deploy) -> None:
    if option.turn:
        battle.shape[option.miniature] = rotated(battle.shape[option.miniature], option.turn)
    set_down(battle, option.miniature, option.to)
    battle.emit(Deployed(option.miniature, option.to))


def _surprise_places(battle: Battle, miniature: Entity) -> HexSet:
    """An ambush comes from cover or Poor Visibility, and a flank attack from the board's edge."""
    ambush, flank = has_trait(battle, miniature, AMBUSH), has_trait(battle, miniature, FLANK)
    if battle.turn < FIRST_SURPRISE_TURN or not (ambush or flank):
        return 0
    board, enemy = battle.board, battle.opponent(battle.side[miniature])
    watched = battle.landscape.deployment[enemy] | hexset(
        hex_ for it in battle.position if battle.is_enemy(miniature, it) for hex_ in battle.hexes_of(it)
    )
    for _ in range(CLEAR_OF_ENEMIES):
        watched = board.expanded(watched)
    room = dry_room(battle, miniature) & ~battle.positions_touching(miniature, watched)
    places = room & battle.positions_touching(miniature, board.edge) if flank else 0
    if ambush:
        places |= hexset(
            at
            for at in members(room & battle.positions_touching(miniature, _near_shelter(battle)))
            if has_cover(battle, battle.hexes_of(miniature, at)) or in_poor_visibility(battle, miniature, at)
        )
    return places


def _near_shelter(battle: Battle) -> HexSet:
    """A quick first cut."""
    board, landscape = battle.board, battle.landscape
    pieces = board.expanded(hexset(battle.hexon.values())) | landscape.walls | hexset(battle.gate.values())
    return board.expanded(pieces) | obscuring_ground(battle)


def entry_places(battle: Battle, miniature: Entity) -> dict[int, HexSet]:
    """For each turn that has any."""
    places = _places_in(battle, miniature, battle.landscape.deployment[battle.side[miniature]])
    for turn in (0, *battle.turns(miniature)):
        if by_surprise := _surprise_places(battle.turned(miniature, turn), miniature):
            places[turn] = places.get(turn, 0) | by_surprise
    return places


class EnterFromReserve(Decision[Battle], frozen=True, tag="EnterFromReserve"):
    """R3. If it stays off the board, its activation is over."""

    miniature: Entity

    def seat(self, battle: Battle) -> int:
        return battle.side[self.miniature]

    def question(self, battle: Battle) -> Message:
        name = battle.mention(self.miniature)
        return Message("Choose where {name} comes on from reserve.", name=name)

    def choices(self, battle: Battle) -> list[Choice]:
        places = entry_places(battle, self.miniature)
        choices = _offers(self.miniature, places)
        return [*choices, PASS] if may_wait(battle, self.miniature, places) else choices

    def refusal(self, battle: Battle, option: Option) -> Message | None:
        return None if offered(self.choices(battle), option) else Message("It cannot come on there.")

    def resolve(self, battle: Battle, option: Option) -> None:
        if isinstance(option, Deploy):
            _deploy(battle, option)
            battle.push(*entering_steps(battle, option.miniature))
