"""The state of a skirmish."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.hexsets import Hex, Hexon, HexSet, hexset
from game.engine.steps import CHANCE_SEAT, FreeAction, Step
from game.i18n import ContentText, Message
from game.rules.effects.causes import Cause, cause_id
from game.rules.effects.effect import NOT, Source, Trigger
from game.rules.effects.script import ScenarioEvent
from game.rules.effects.triggers import triggered_steps
from game.rules.skirmish.abilities import ATTACK_WORDS, KIN_WITHIN, Ability, Bonuses
from game.rules.skirmish.events import FaithChanged
from game.rules.skirmish.landscape import Landscape, build_landscape
from game.rules.skirmish.library import Hazard, Library
from game.rules.skirmish.miniatures import Miniature, own_profile
from game.rules.skirmish.profiles import CONDITION_NAMES, Condition, Profile
from game.rules.skirmish.scenario import Skirmish
from game.rules.vortices.dice import CRITICAL, Roll
from game.rules.vortices.domains import DOMAINS, Domain
from game.rules.vortices.state import VortexState

SIDES = (0, 1)
"""A side's number is also its seat, its team and its entity."""
SideNumber = Annotated[int, Meta(ge=0, le=1)]
NOBODY = CHANCE_SEAT
"""The side of a miniature that is an enemy to both. It has no Faith or cards, and never reacts."""
MAX_TIME = 3  # B10

_CAUSE_NAMES = {
    **{condition.value: name for condition, name in CONDITION_NAMES.items()},
    "breach": Message("Breach"),
    "concentrate": Message("Concentrate"),
    "critical": Message("Critical"),
    "deep-water": Message("Deep water"),
    "defend": Message("Defend"),
    "event": Message("The scenario"),
    "faith": Message("Faith"),
    "poor-visibility": Message("Poor Visibility"),
    "riposte": Message("Riposte"),
}


class Phase(StrEnum):
    """B5, B6"""

    SET_UP = "set-up"
    START = "start"
    GOD_CARDS = "god-cards"
    INITIATIVE = "initiative"
    ACTIVATIONS = "activations"
    VORTICES = "vortices"
    END = "end"


class Activation(Struct, frozen=True):
    miniature: Entity
    time: int
    taken: tuple[str, ...] = ()  # actions, which cannot be taken again
    struck_by: tuple[Entity, ...] = ()  # hazards, and enemies that have had their free attack
    closing: bool = False  # no action can follow


class Loss(Struct, frozen=True):
    profile: str
    leader: bool
    cost: int = 0  # R27


class Battle(VortexState):
    UNSAVED: ClassVar[tuple[str, ...]] = (*VortexState.UNSAVED, "landscape")

    scenario: Skirmish = None  # type: ignore[assignment]  # always given, like the board
    landscape: Landscape = None  # type: ignore[assignment]

    phase: Phase = Phase.SET_UP
    initiative: SideNumber = 0  # who won it
    first: SideNumber = 0  # to activate: the Attacker in turn 1, and then the winner
    zones_swapped: bool = False  # R1
    finished_first: SideNumber | None = None  # V21
    activation: Activation | None = None

    # Miniatures. One has no position until it is deployed, nor while it is in reserve.
    miniature: dict[Entity, Miniature] = {}
    side: dict[Entity, Annotated[int, Meta(ge=NOBODY, le=1)]] = {}
    life: dict[Entity, int] = {}
    leader: dict[Entity, bool] = {}
    home: dict[Entity, Hex] = {}  # where it started
    conditions: dict[Entity, tuple[Condition, ...]] = {}
    activated: dict[Entity, bool] = {}
    held_back: dict[Entity, bool] = {}  # in reserve (R3)
    dodging: dict[Entity, bool] = {}  # the attack that is about to be rolled (R7)
    aura: dict[Entity, tuple[str, ...]] = {}  # the stats that it changes for those around it
    spent: dict[Entity, tuple[tuple[Cause, str], ...]] = {}  # abilities, each with its `once`
    fallen: dict[Entity, Miniature] = {}  # which are in no other table but the next
    grave: dict[Entity, Hex] = {}  # where infantry fell, until they are raised
    zones_in: dict[Entity, tuple[str, ...]] = {}  # by name; kept only while the scenario has events

    # Gates and escorted markers are nobody's miniatures, and nobody's enemies. An open gate has no position.
    inert: dict[Entity, bool] = {}
    gate: dict[Entity, Hex] = {}
    keeper: dict[Entity, SideNumber] = {}  # of a gate; with none, either side may open it

    # Terrain pieces
    terrain: dict[Entity, str] = {}
    blocks: dict[Entity, bool] = {}
    hazard: dict[Entity, Hazard] = {}
    last_turn: dict[Entity, int] = {}  # of those that an effect has laid

    # Markers (R4). A carried one is either lying or has a carrier. An escorted one is an inert miniature.
    item: dict[Entity, str] = {}
    lying: dict[Entity, Hex] = {}
    carrier: dict[Entity, Entity] = {}  # or escort

    # Sides
    faith: dict[Entity, tuple[int, int, int, int]] = {}  # in the order of DOMAINS
    deck: dict[Entity, tuple[str, ...]] = {}  # sorted: a card is picked by chance when it is drawn
    hand: dict[Entity, tuple[str, ...]] = {}
    discards: dict[Entity, tuple[str, ...]] = {}
    losses: dict[Entity, tuple[Loss, ...]] = {}
    emptied: dict[Entity, int] = {}  # vortices
    banked: dict[Entity, tuple[int, ...]] = {}  # for each goal, what it has scored at the ends of turns
    awarded: dict[Entity, int] = {}  # the Victory Points that events have given or taken
    contracts: dict[Entity, tuple[str, ...]] = {}  # R29: those drawn, and then the one that is kept
    contract_met: dict[Entity, bool] = {}  # until then it is secret

    @property
    def library(self) -> Library:
        return self.scenario.library

    @property
    def current_activation(self) -> Activation:
        """The activation, for steps that only ever happen within one."""
        assert self.activation is not None
        return self.activation

    def update_landscape(self) -> None:
        pieces = {piece: self.hexon[piece] for piece in self.terrain}
        self.landscape = build_landscape(self.scenario, self.board, pieces, self.blocks, self.zones_swapped)

    def restored(self, stored: Mapping[str, Any]) -> Self:
        battle = super().restored(stored)
        changed = battle.zones_swapped or battle.terrain != self.terrain
        # A damaged save's pieces are left for the invariants to report.
        if changed and battle.hexon.keys() >= battle.terrain.keys() >= battle.blocks.keys():
            battle.update_landscape()
        return battle

    def profile_of(self, miniature: Entity) -> Profile:
        """With the miniature's own name, changes and equipment."""
        record = self.miniature[miniature]
        if record.equipment or record.changes or record.name:
            return own_profile(self.scenario.library, record)
        return self.scenario.library.miniatures[record.profile]

    def mention(self, miniature: Entity) -> Message:
        """Within a sentence. A name of its own takes no article."""
        record = self.miniature.get(miniature) or self.fallen[miniature]
        if record.name:
            return ContentText(record.name)
        return Message("the {name}", name=ContentText(self.library.miniatures[record.profile].name))

    def kind_of(self, entity: Entity) -> str:
        return self.miniature[entity].profile if entity in self.miniature else ""

    def squad(self, side: int) -> list[Entity]:
        return [miniature for miniature, its in self.side.items() if its == side]

    def unactivated(self, side: int) -> list[Entity]:
        activated = self.activated
        return [
            miniature for miniature, its in self.side.items() if its == side and miniature not in activated
        ]

    def note_finished(self) -> None:
        """V21: the first side to have no unactivated miniature, however that came about."""
        if self.finished_first is None and len(ready := self.ready_sides()) < len(SIDES):
            self.finished_first = self.opponent(ready[0]) if ready else self.initiative

    def ready_sides(self) -> Sequence[int]:
        """Those that have an unactivated miniature."""
        activated = self.activated
        for miniature, found in self.side.items():
            if miniature not in activated and found != NOBODY:
                break
        else:
            return ()
        other = self.opponent(found)
        for miniature, side in reversed(self.side.items()):  # squads are listed one after the other
            if side == other and miniature not in activated:
                return SIDES
        return (found,)

    def spend_activation(self, miniature: Entity) -> None:
        """By being chosen (B9), or by reacting (B19)."""
        self.activated[miniature] = True
        self.note_finished()

    def is_active(self, miniature: Entity | None) -> bool:
        return self.activation is not None and self.activation.miniature == miniature

    def is_enemy(self, miniature: Entity, other: Entity) -> bool:
        return self.side[miniature] != self.side[other] and other not in self.inert

    def free_hexes(self, besides: Entity | None = None) -> HexSet:
        """The walkable hexes that no miniature or marker fills."""
        return self.landscape.walkable & ~self.occupied(besides) & ~hexset(self.lying.values())

    def room_for(self, miniature: Entity) -> HexSet:
        """The positions at which it could stand."""
        room = self.positions_within(miniature, self.free_hexes(besides=miniature))
        return room & self.board.centres if self.profile_of(miniature).in_hexons else room

    def hazard_at(self, hex_: Hex) -> Entity | None:
        """V25: a hazard under a vortex does nothing."""
        piece = self.landscape.terrain.get(self.board.hexon(hex_))
        return piece if piece in self.hazard and self.vortex_at(hex_) is None else None

    def hazards_under(self, miniature: Entity, at: Hex | None = None) -> Sequence[Entity]:
        """Those that any of its hexes is on."""
        if miniature in self.shape:
            return sorted({it for it in map(self.hazard_at, self.hexes_of(miniature, at)) if it is not None})
        piece = self.hazard_at(self.position[miniature] if at is None else at)
        return () if piece is None else (piece,)

    def is_on_safe_ground(self, miniature: Entity, at: Hex | None = None) -> bool:
        return not (self.vortices_under(miniature, at) or self.hazards_under(miniature, at))

    def is_unhindered(self, miniature: Entity) -> bool:
        """B19, B20: free of conditions, and off vortices and hazards."""
        return miniature not in self.conditions and self.is_on_safe_ground(miniature)

    def may_react(self, miniature: Entity) -> bool:
        """B19"""
        return (
            miniature not in self.activated
            and self.side[miniature] != NOBODY
            and self.is_unhindered(miniature)
        )

    def faith_domain(self, miniature: Entity) -> Domain:
        """The Faith that a miniature earns and spends. Of several Domains, its side's comes first."""
        side, domains = self.side[miniature], self.domains(miniature)
        return own if side != NOBODY and (own := self.own_domain(side)) in domains else domains[0]

    def change_faith(self, side: int, domain: Domain, change: int, cause: Cause) -> None:
        """Nobody loses more than they hold."""
        held, index = list(self.faith[side]), DOMAINS.index(domain)
        if change := max(change, -held[index]):
            held[index] += change
            self.faith[side] = (held[0], held[1], held[2], held[3])
            self.emit(FaithChanged(side, domain, change, cause))

    def convert_crystals(self, side: int, domain: Domain, crystals: int) -> None:
        """V27"""
        self.change_crystals(side, -crystals, "faith")
        self.change_faith(side, domain, crystals, "crystal")

    # What the engine, effects and vortices ask of a game

    @property
    def vortex_library(self) -> Library:
        return self.scenario.library

    def seat_of(self, figure: Entity) -> int:
        return self.side[figure]

    def is_ally(self, seat: int, figure: Entity) -> bool:
        return self.side[figure] == seat

    def opponent(self, seat: int) -> int:
        return NOBODY if seat == NOBODY else 1 - seat

    def purse(self, seat: int) -> Entity:
        return seat

    def innate(self, figure: Entity, stat: str) -> int:
        return self.profile_of(figure).bonuses.fixed.get(stat, 0)

    def bonus(
        self, figure: Entity, stat: str, foe: Entity | None = None, attack: tuple[str, ...] = ()
    ) -> int:
        """In an attack, `foe` is the other party and `attack` has its `Weapon.words`."""
        bonuses = self.profile_of(figure).bonuses
        total = bonuses.fixed.get(stat, 0)
        if figure in self.modifiers:
            total += sum([it.amount for it in self.modifiers[figure] if it.stat == stat])
        if stat in bonuses.situational:
            total += self.situational_bonus(figure, bonuses, stat, foe, attack)
        for stats in self.aura.values():
            if stat in stats and figure in self.position and figure not in self.inert:
                return total + sum(self.auras_on(figure, stat, foe, attack).values())
        return total

    def situational_bonus(
        self, figure: Entity, bonuses: Bonuses, stat: str, foe: Entity | None, attack: tuple[str, ...]
    ) -> int:
        return sum(
            effect.amount * (self._kin(figure, ability) if ability.per_kin else 1)
            for ability, effect in bonuses.situational.get(stat, ())
            if self.may_work(figure, ability, foe, attack)
        )

    def bonus_from_others(self, figure: Entity, stat: str, attack: tuple[str, ...]) -> int:
        """The part of `bonus` that is due to auras and kin, for a miniature on the board."""
        total = sum(self.auras_on(figure, stat, None, attack).values())
        if own := self.profile_of(figure).bonuses.situational.get(stat):
            by_kin = Bonuses({}, {stat: [it for it in own if it[0].per_kin]}, {})
            total += self.situational_bonus(figure, by_kin, stat, None, attack)
        return total

    def auras_on(
        self, figure: Entity, stat: str, foe: Entity | None = None, attack: tuple[str, ...] = ()
    ) -> dict[Cause, int]:
        """Several of one ability count as the strongest of them."""
        found: dict[Cause, int] = {}
        for holder, stats in self.aura.items():
            if stat in stats and holder in self.position:
                left_out = "each-enemy" if self.side[holder] == self.side[figure] else "each-ally"
                for ability, effect in self.profile_of(holder).bonuses.auras[stat]:
                    if (
                        effect.to != left_out
                        and self.may_work(holder, ability, foe, attack)
                        and (effect.within is None or self.hexon_distance(holder, figure) <= effect.within)
                    ):
                        found[ability.cause] = max(found.get(ability.cause, 0), effect.amount, key=abs)
        return found

    def _kin(self, miniature: Entity, ability: Ability) -> int:
        if miniature not in self.position:
            return 0
        kin = [
            other
            for other in self.pieces_near(miniature, self.position[miniature], KIN_WITHIN)
            if other != miniature
            and self.side[other] == self.side[miniature]
            and self.distance(miniature, other) <= KIN_WITHIN
            and any(it.name == ability.name for it in self.profile_of(other).every_ability)
        ]
        return min(len(kin), ability.per_kin)

    def may_work(
        self, owner: Entity, ability: Ability, foe: Entity | None = None, attack: tuple[str, ...] = ()
    ) -> bool:
        """By its `if`, its `against` and its `once`."""
        if ability.once and (ability.cause, ability.once) in self.spent.get(owner, ()):
            return False
        if ability.conditions and not (owner in self.position and self.meets(owner, ability.conditions)):
            return False
        for word in ability.against:
            if (plain := word.removeprefix(NOT)) in ATTACK_WORDS:
                if not attack or (plain in attack) != (plain == word):
                    return False
            elif foe is None or foe not in self.position or not self.meets(foe, (word,)):
                return False
        return True

    def domains(self, figure: Entity) -> tuple[Domain, ...]:
        return self.profile_of(figure).domains

    def own_domain(self, seat: int) -> Domain:
        return self.landscape.domains[seat]

    def blocks_drift(self, hexon: Hexon) -> bool:
        return self.landscape.terrain.get(hexon) in self.blocks

    def has_supplies(self, seat: int) -> bool:
        return seat != NOBODY

    def seats_in_order(self, first: int) -> Sequence[int]:
        first = self.first if first == NOBODY else first
        return (first, 1 - first, NOBODY) if NOBODY in self.side.values() else (first, 1 - first)

    def figures_hearing(self, seat: int, moment: str) -> list[Entity]:
        printed, records = self.scenario.library.miniatures, self.miniature
        return [
            it
            for it, side in self.side.items()
            if side == seat
            # A quick first cut, since most miniatures are as printed and hear nothing.
            and ((own := records[it]).changes or own.equipment or moment in printed[own.profile].abilities_at)
            and moment in self.profile_of(it).abilities_at
            and it in self.position
        ]

    def printed_triggers(
        self, holder: Entity, moment: str, source: Source | None = None
    ) -> Sequence[Trigger]:
        profile, (foe, attack) = (
            self.profile_of(holder),
            (source.other, source.attack) if source else (None, ()),
        )
        return [
            ability.trigger
            for index in profile.abilities_at.get(moment, ())
            if not (ability := profile.abilities[index]).is_choice
            and self.may_work(holder, ability, foe, attack)
        ]

    def source_for_holder(self, holder: Entity, cause: Cause, moment: Source) -> Source:
        domain = self.faith_domain(holder).value if self.side[holder] == NOBODY else moment.domain
        place = self.position[holder]
        return replace(moment, cause=cause, subject=holder, place=place, roller=holder, domain=domain)

    def named_causes(self) -> Iterator[tuple[Cause, str]]:
        library = self.library
        yield from ((cause_id("card", id_), card.name) for id_, card in library.cards.items())
        yield from ((cause_id("terrain", id_), kind.name) for id_, kind in library.terrain.items())
        yield from super().named_causes()
        for miniature in (*self.miniature.values(), *self.fallen.values()):
            yield from own_profile(library, miniature).named_causes()
        for profile in library.miniatures.values():  # which one of them may have had before it transformed
            yield from profile.named_causes()

    def cause_name(self, cause: Cause) -> Message:
        return _CAUSE_NAMES.get(cause) or super().cause_name(cause)

    def roll_settled(self, roll: Roll) -> None:
        """B26"""
        owner, criticals = roll.owner, roll.faces.count(CRITICAL)
        if owner is not None and criticals and self.side[owner] != NOBODY:
            self.change_faith(self.side[owner], self.faith_domain(owner), criticals, "critical")

    def vortex_emptied(self, seat: int, explorer: Entity) -> None:
        self.emptied[seat] += 1
        self.push(*self.event_steps("emptied", explorer))

    def scenario_events(self) -> Sequence[ScenarioEvent]:
        return self.scenario.events

    def event_steps(self, moment: str, miniature: Entity, zone: str = "") -> list[Step]:
        """For a moment that only a scenario's events wait for."""
        if not (self.listeners and miniature in self.position):
            return []
        source = Source("", self.side[miniature], miniature, self.position[miniature], zone=zone)
        return triggered_steps(self, moment, source)

    def id_of(self, figure: Entity) -> str:
        return (self.miniature.get(figure) or self.fallen[figure]).id

    def figure_with_id(self, id_: str) -> Entity | None:
        known = (*self.miniature.items(), *self.fallen.items())
        return max((it for it, record in known if record.id == id_), default=None)

    def free_actions(self, seat: int) -> Sequence["Convert"]:
        return CONVERSIONS if self.crystals[seat] else ()

    def redeal(self, seat: int, stream: RandomStream) -> None:
        other = self.opponent(seat)
        unseen = sorted(self.deck[other] + self.hand[other])
        self.hand[other] = tuple(unseen.pop(stream.below(len(unseen))) for _ in self.hand[other])
        self.deck[other] = tuple(unseen)
        if other in self.contracts and other not in self.contract_met:
            deck = list(self.scenario.contract_deck(other))
            self.contracts[other] = tuple(deck.pop(stream.below(len(deck))) for _ in self.contracts[other])


class Convert(FreeAction[Battle], frozen=True, tag="Convert"):
    """V27: a crystal becomes 1 Faith, at any time."""

    domain: Domain

    def take(self, battle: Battle, seat: int) -> None:
        battle.convert_crystals(seat, self.domain, 1)


CONVERSIONS = tuple(map(Convert, DOMAINS))
