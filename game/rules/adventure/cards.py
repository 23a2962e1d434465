"""The cards of the adventure, and its cities and mystics."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct, field

from game.rules.effects.effect import Conditions, Effects, Id

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Count = Annotated[int, Meta(ge=0, le=99)]

TreasureType = Literal["weapon", "armour", "garment", "charm", "tool"]
ConsumableType = Literal["potion", "scroll", "book", "bait"]
Wares = TreasureType | ConsumableType | Literal["treasure", "consumable"]
CreatureKind = Literal["wild", "lair", "guardian", "shadow", "xulthul"]
Colour = Literal["red", "green", "blue", "gold", "clear"]
"""A8: of a soulshard. A clear one counts as any, and any pays for a clear card."""
CLEAR: Colour = "clear"

Story = Annotated[str, Meta(max_length=300)]
Luck = Annotated[int, Meta(ge=0, le=6)]


class Moment(StrEnum):
    """When a power works."""

    ALWAYS = "always"
    USE = "use"  # when its holder chooses
    COMBAT = "combat"  # after precombat, before the first phase
    ATTACK = "attack"  # after the stances and items of a phase, before its roll
    GUARDED = "guarded"  # then too, if its holder has taken an ally's place
    HIT = "hit"  # its holder hits
    STRUCK = "struck"  # its holder is hit, and lives
    PHASE = "phase"  # a phase ends
    DEFENDED = "defended"  # a phase ends in which its holder defended
    VICTORY = "victory"
    RECOVERY = "recovery"
    ARRIVAL = "arrival"  # its holder ends a move; a card works so once a turn
    LANDMARK = "landmark"  # its holder has met an encounter card
    WARDED = "warded"
    PURCHASE = "purchase"


class Power(Struct, frozen=True, omit_defaults=True):
    when: Moment
    effects: Annotated[Effects, Meta(min_length=1, max_length=8)]
    name: str = ""  # by default the card's
    cost: Count = 0  # in soulshards, to use it
    luck: Luck = 0  # if given, it works only on a luck roll against this
    conditions: Conditions = field(default=(), name="if")
    # Its schedule, if it works only in some phases of a combat.
    first_phase: Count = field(default=0, name="from")
    every: Count = 0

    @property
    def is_scheduled(self) -> bool:
        return bool(self.first_phase or self.every)

    @property
    def is_conditional(self) -> bool:
        return bool(self.conditions) or self.is_scheduled

    def is_due(self, phase: int) -> bool:
        """With `every` alone, it begins in that phase."""
        since = phase - (self.first_phase or self.every)
        return since >= 0 and since % (self.every or 1) == 0


class Card(Struct, frozen=True, kw_only=True):
    single_use: ClassVar[bool] = False  # whether it is spent when a power of it is invoked or set off

    name: Name
    emblem: Id
    powers: Annotated[tuple[Power, ...], Meta(min_length=1, max_length=4)]

    @property
    def use(self) -> Power | None:
        """The power that its holder may invoke. A card has one at most."""
        return next((power for power in self.powers if power.when is Moment.USE), None)


class Mastery(Card, frozen=True, kw_only=True):
    """A5"""

    figure: Id = ""  # by default `avatar-` and the mastery's id
    colour: Colour = CLEAR  # of the soulshards that its power costs


class Fate(Card, frozen=True, kw_only=True):
    """A6: spent when it is invoked or triggered."""

    single_use: ClassVar[bool] = True

    good: bool


class Treasure(Card, frozen=True, kw_only=True):
    """A8: there is one of each, and an avatar carries one of each type."""

    type: TreasureType
    worth: Count = 2  # what a city pays for it
    price: Count | None = None  # what a city asks; by default its worth


class Consumable(Card, frozen=True, kw_only=True):
    single_use: ClassVar[bool] = True

    type: ConsumableType
    worth: Count = 1
    price: Count | None = None
    colour: Colour = CLEAR  # of the soulshard that it is brewed with
    copies: Annotated[int, Meta(ge=1, le=20)] = 2


class Ability(Card, frozen=True, kw_only=True):
    """A12"""

    epithet: Name  # goes into the creature's name
    feature: Id  # goes into its picture
    creatures: tuple[CreatureKind, ...] = field(
        default=get_args(CreatureKind), name="for"
    )  # that may draw it


class Catch(Struct, frozen=True):
    """C5: what a vortex does to a Shadow."""

    wounds: Count = 0
    hold: Count = 1  # the moves that it loses, or the turns that are added to its assault


class DomainCard(Card, frozen=True, kw_only=True):
    """C1: all who follow the Domain hold it."""

    catch: Catch = Catch()  # of the vortices that are devoted to the Domain


Item = Treasure | Consumable
KEPT_CARDS: tuple[type[Card], ...] = (Mastery, DomainCard)
"""A14: an avatar has these even without a body, and several avatars may have the same."""


class Service(Struct, frozen=True):
    name: Name
    effects: Annotated[Effects, Meta(min_length=1, max_length=8)]
    cost: Count = 0


class Shop(Struct, frozen=True):
    """A9: a kind of city or of mystic, or what a light Well offers."""

    name: Name
    picture: Id
    services: tuple[Service, ...] = ()
    buys: tuple[TreasureType | ConsumableType, ...] = ()
    stock: dict[Wares, Annotated[int, Meta(ge=1, le=6)]] = {}  # how many cards of each sort are on show
    brews: bool = False
    quests: bool = False  # whether it posts one


class EncounterChoice(Struct, frozen=True, omit_defaults=True):
    name: Name
    effects: Annotated[Effects, Meta(min_length=1, max_length=8)]
    cost: Count = 0
    luck: Luck = 0
    otherwise: Annotated[Effects, Meta(max_length=8)] = ()  # if the luck roll fails
    fight: bool = False  # then the effects follow a victory over a wild creature


class Encounter(Struct, frozen=True):
    """A19: what a band finds at a landmark."""

    name: Name
    emblem: Id
    choices: Annotated[tuple[EncounterChoice, ...], Meta(min_length=1, max_length=4)]
    text: Story = ""
    terrain: tuple[Id, ...] = ()  # where it may be met; by default anywhere


class Quest(Struct, frozen=True):
    """A20: the first avatar to have this moment, under these conditions, gets the reward."""

    name: Name
    emblem: Id
    when: Moment
    reward: Annotated[Effects, Meta(min_length=1, max_length=8)]
    conditions: Conditions = field(default=(), name="if")
    text: Story = ""
