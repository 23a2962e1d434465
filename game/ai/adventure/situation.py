"""What a bot avatar has to go on when it is asked something."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.options import PASS, Option, Pick
from game.engine.prompts import Prompt
from game.i18n import ContentText, Message
from game.rules.adventure.journey import Journey
from game.rules.adventure.names import figure_name
from game.rules.adventure.options import Use
from game.rules.adventure.powers import use_options

_MAX_CARDS = 12  # of one avatar in one turn


class Priorities(Struct, frozen=True):
    """The numbers by which a party ranks its errands."""

    # Chances to win, from which a team takes on a fight.
    hunt: float = 0.5
    guardian: float = 0.75  # with time to spare
    xulthul: float = 0.6  # likewise
    spare_for_xulthul: int = 3  # the turns from which there is time to spare
    # In soulshards.
    saved_well: float = 10.0  # for each avatar, if it is light
    warded_turn: float = 5.0  # likewise
    landmark: float = 2.5
    worth_a_fight: float = 0.7  # the least for which one is provoked
    # In soulshards for each turn.
    hunter: float = 1.0  # what an avatar could gain otherwise
    worth_splitting: float = 0.3
    threatened: float = 2.0  # how many times as much a Well counts that a Shadow would otherwise reveal


class Skills(Struct, frozen=True):
    """The skills that tell the levels apart."""

    weighs_odds: bool = False  # in combat, where others go by rules of thumb
    watches_clock: bool = False  # it goes by the Shadows' deadlines, wards, and fills spare time
    wastes_nothing: bool = False  # it buys movement for any errand, and sorts soulshards by colour
    splits: bool = False  # it sends avatars on errands of their own
    priorities: Priorities = Priorities()
    # The benchmark takes each of these away, to show that it is needed.
    races: bool = True  # without it, it arms itself and waits for Xulthûl
    defends: bool = True  # without it, it never chooses Defend or Guard
    shops: bool = True  # without it, it buys nothing and takes no service


class Advice(NamedTuple):
    option: Option
    why: Message = ContentText("")  # left empty where no hint can come of it


FINISH = Advice(PASS, Message("Finish: nothing more is worth doing in this turn."))

WaitReason = Literal["leads", "first", "speeds", "parts", "joins", "comes", "body"]


def _why_wait(avatar: Message, reason: WaitReason) -> Message:
    match reason:
        case "leads":
            return Message("Wait for {avatar}, who leads the band.", avatar=avatar)
        case "first":
            return Message("Wait for {avatar}, who has something to do first.", avatar=avatar)
        case "speeds":
            return Message("Wait for {avatar}, who can speed the band on its way.", avatar=avatar)
        case "parts":
            return Message("Wait for {avatar}, who is to go another way.", avatar=avatar)
        case "joins":
            return Message("Wait for {avatar}, who is to join the band.", avatar=avatar)
        case "comes":
            return Message("Wait for {avatar}, who can come in this turn.", avatar=avatar)
        case "body":
            return Message("Wait for {avatar}, who is to form a new body.", avatar=avatar)


class Situation(Struct, frozen=True):
    state: Journey
    prompt: Prompt
    stream: RandomStream
    skills: Skills
    people: tuple[int, ...] = ()  # the seats in which people sit

    @property
    def me(self) -> Entity:
        return self.prompt.seat

    def can_wait_for(self, avatar: Entity) -> bool:
        """One that has finished could be handed the lead too, but would only hand it back."""
        return self.prompt.offers(Pick(avatar)) and not self.state.progress[avatar].done

    def wait_for(self, avatar: Entity, reason: WaitReason) -> Advice | None:
        """Hand it the lead, if that can be done."""
        if not self.can_wait_for(avatar):
            return None
        return Advice(Pick(avatar), _why_wait(figure_name(self.state, avatar), reason))

    def cards(self, avatar: Entity) -> list[Use]:
        """Those to consider outside combat. A pack's cards may draw or pay for each other without end."""
        return use_options(self.state, avatar) if self.state.progress[avatar].cards_used < _MAX_CARDS else []

    def is_companion(self, avatar: Entity) -> bool:
        """Whether it is a bot in a person's game."""
        return bool(self.people) and avatar not in self.people
