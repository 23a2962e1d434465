"""The part of a game's state that effects need."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from game.engine.entities import Entity
from game.engine.events import Event
from game.engine.state import State
from game.i18n import ContentText, Message
from game.rules.effects.causes import Cause
from game.rules.effects.effect import NOT, Conditions, Effect, Listener, Source, Trigger
from game.rules.effects.script import ScenarioEvent
from game.rules.effects.vocabulary import Vocabulary


class Modifier(Struct, frozen=True):
    stat: str
    amount: int
    until: str
    cause: Cause


class Modified(Event, frozen=True, tag="modified"):
    figure: Entity
    modifier: Modifier


class EffectState(State):
    """A figure is anything with a `position`: a miniature, an avatar, a Shadow."""

    UNSAVED: ClassVar[tuple[str, ...]] = (*State.UNSAVED, "vocabulary")

    vocabulary: "Vocabulary[Self]" = None  # type: ignore[assignment]  # always given, like the board
    modifiers: dict[Entity, tuple[Modifier, ...]] = {}
    listeners: dict[Entity, Listener] = {}
    counters: dict[str, int] = {}  # of the scenario's events
    events_in_a_row: int = 0

    # What each game must say

    def seat_of(self, figure: Entity) -> int:
        raise NotImplementedError

    def opponent(self, seat: int) -> int:
        """Who decides where a rule names the opponent. It may be `CHANCE_SEAT`."""
        raise NotImplementedError

    def is_ally(self, seat: int, figure: Entity) -> bool:
        return self.team(self.seat_of(figure)) == self.team(seat)

    def exists(self, entity: Entity) -> bool:
        """Whether a piece is still there for an effect to land on."""
        return entity in self.position

    def innate(self, figure: Entity, stat: str) -> int:
        """What a figure's own abilities always add to a stat."""
        return 0

    def has_supplies(self, seat: int) -> bool:
        """Whether the effects that land on a seat, such as drawing a card, can land on this one."""
        return True

    def printed_triggers(
        self, holder: Entity, moment: str, source: Source | None = None
    ) -> Sequence[Trigger]:
        """Those that a figure has now, by its abilities, cards and items."""
        return ()

    def figures_hearing(self, seat: int, moment: str) -> list[Entity]:
        """For a moment that is about a whole side. Those with nothing to do at it may be left out."""
        return [figure for figure in self.position if self.seat_of(figure) == seat]

    def source_for_holder(self, holder: Entity, cause: Cause, moment: Source) -> Source:
        """The circumstances in which a figure's own ability or card works at a moment."""
        return replace(moment, cause=cause, subject=holder, place=self.position[holder])

    def source_when_fired(self, holder: Entity, trigger: Trigger, source: Source) -> Source | None:
        """The same once the trigger's turn has come, or None if it has lapsed meanwhile."""
        return source

    def announce(self, listener: Entity, source: Source) -> Source:
        """A listener is set off. Gives the circumstances in which its effects are played."""
        return source

    def scenario_events(self) -> Sequence[ScenarioEvent]:
        return ()

    def id_of(self, figure: Entity) -> str:
        """The one that the scenario gave it, if any, even if it has fallen."""
        return ""

    def figure_with_id(self, id_: str) -> Entity | None:
        """The latest to have it, even if it has fallen."""
        return None

    def named_causes(self) -> Iterator[tuple[Cause, str]]:
        """The causes that content gives, each with its name there."""
        return iter(())

    def cause_name(self, cause: Cause) -> Message:
        """A game adds the names of its own rules."""
        return ContentText(next((name for id_, name in self.named_causes() if id_ == cause), cause))

    # What follows from that

    def actor(self, effect: Effect, source: Source) -> int:
        """The seat that does an effect."""
        return source.seat if effect.by == "owner" else self.opponent(source.seat)

    def meets(self: Self, figure: Entity, conditions: Conditions) -> bool:
        tests = self.vocabulary.conditions
        return all(tests[it.removeprefix(NOT)](self, figure) != it.startswith(NOT) for it in conditions)

    def bonus(self, figure: Entity, stat: str) -> int:
        """Worked out when asked, so that nothing has to be taken back when a modifier ends."""
        total = self.innate(figure, stat)
        for modifier in self.modifiers.get(figure, ()):
            if modifier.stat == stat:
                total += modifier.amount
        return total

    def modify(self, figure: Entity, modifier: Modifier) -> None:
        self.modifiers[figure] = (*self.modifiers.get(figure, ()), modifier)
        self.emit(Modified(figure, modifier))

    def expire(self, until: str, figure: Entity | None = None) -> None:
        """End the modifiers that last until now: one figure's, or everybody's."""
        if not (modifiers := self.modifiers):
            return
        held = modifiers if figure is None else {figure: modifiers.get(figure, ())}
        for owner in {owner for owner, its in held.items() for modifier in its if modifier.until == until}:
            if kept := tuple(modifier for modifier in held[owner] if modifier.until != until):
                modifiers[owner] = kept
            else:
                del modifiers[owner]
