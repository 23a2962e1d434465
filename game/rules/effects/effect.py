"""What a content file says that a card or an ability does."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game.engine.entities import Entity
from game.engine.hexes import Shape
from game.engine.hexsets import Hex
from game.rules.effects.causes import Cause

Id = Annotated[str, Meta(title="id")]
"""A name such as `engeln-swordsman`. Files may spell it `Engeln Swordsman`."""


class Effect(Struct, frozen=True, omit_defaults=True):
    """A verb and what it is done to: `{do: damage, amount: 2, to: an-enemy, within: 1}`."""

    do: Id
    to: Id = ""  # a selector; by default the figure or the vortex that the card is about
    amount: Annotated[int, Meta(ge=-20, le=20)] = 1
    what: Id = ""  # a condition, a stat or the like, for the verbs that take one
    within: Annotated[int, Meta(ge=0, le=99)] | None = None  # Hexons from the source
    until: Id = ""  # when a modifier ends; by default with the turn
    by: Literal["owner", "opponent"] = "owner"  # who does it, and makes its choices


Effects = tuple[Effect, ...]
Conditions = Annotated[tuple[Id, ...], Meta(max_length=4)]
"""All must hold. Each is one of a vocabulary's conditions, or its opposite with `NOT` before it."""
NOT = "not-"


class Source(Struct, frozen=True):
    """The circumstances in which effects are being played."""

    cause: Cause = field(name="name")  # the card or ability
    seat: int
    subject: Entity | None = None  # `self`: the Explorer, the ability's owner, the active figure
    place: Hex | None = None  # where `within` is measured from; it outlasts whatever stood there
    other: Entity | None = None  # `foe`: the other party to an attack
    vortex: Entity | None = None
    target: Entity | None = None  # the piece that the player chose
    roller: Entity | None = None  # the figure that any dice are rolled for; a card's are nobody's
    domain: str = ""  # the Explorer's, for a Wonder; anything else acts for its seat's
    attack: tuple[str, ...] = ()  # what kind of attack the moment is about, if any: "fire", "melee"
    shape: Shape = ()  # of a subject that has left the board, and filled more than `place`
    zone: str = ""  # the name of the one that the subject has entered


class Trigger(Struct, frozen=True, omit_defaults=True):
    """Effects that are played by themselves at a moment: an ability, a card's power, a scenario's event."""

    cause: Cause
    effects: Effects
    when: str
    card: str = ""  # that it is printed on, if any
    luck: int = 0  # in a game that has luck rolls, the number that one must reach first


class Listener(Struct, frozen=True, omit_defaults=True):
    """A trigger that no figure holds, such as a scenario's event."""

    trigger: Trigger
    seat: int  # for which it acts; of the moments that are about a whole side, it hears this one's
    about: Entity | None = None  # if given, it hears only this figure's moments
    repeats: bool = False
    conditions: Conditions = ()  # on the figure that the moment is about
    event: int | None = None  # its number among the scenario's, which say what it does
