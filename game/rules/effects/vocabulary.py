"""A game's closed set of verbs and selectors: what each does, and how it may be written."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from game.engine.entities import Entity
from game.engine.steps import Step
from game.i18n import Message
from game.rules.effects.context import Requirement, StatRequirement, TargetGroup, TargetRole
from game.rules.effects.effect import Effect, Effects, Source, Trigger
from game.rules.effects.script import EventMoment, EventVerb
from game.rules.effects.wording import Wording

S = TypeVar("S", contravariant=True)
"""The state that a word needs."""
TargetKind = Literal["figure", "vortex", "seat"]

DEFAULT_SELECTOR = {"figure": "self", "vortex": "the-vortex"}
DEFAULT_DURATION = "turn"
FIXED_SELECTORS = ("", "self", "same", "foe", "the-vortex")
"""Those that name one piece, and do not look around."""


class Verb(Struct, Generic[S], frozen=True):
    apply: Callable[[S, Effect, Source, int], None]  # state, effect, source, the piece or seat it lands on
    on: TargetKind = "figure"
    what: Collection[str] = ()  # the values that `what` may take
    what_optional: bool = False
    names: str = ""  # the section of the library that `what` is an id in, instead of one of those values
    others_only: bool = False  # it would mean nothing on `self`
    signed: bool = False  # whether `amount` may be negative
    needs: Requirement | None = None  # of the piece or seat that it lands on
    acts: Callable[[S, Effect, Source, int], object] | None = None  # whether it would change anything now
    stats: Mapping[str, StatRequirement] = {}  # by `what`, for a verb that gives a modifier
    reads: tuple[str, ...] = ()  # the stats of its target that change what it does

    def unmet(self, effect: Effect, role: TargetRole) -> Requirement | None:
        """What keeps it from working on a target in this role."""
        if self.needs and self.needs not in role.meets:
            return self.needs
        if stat := self.stats.get(effect.what):
            if stat.of and stat.of not in role.meets:
                return stat.of
            if stat.read not in role.ahead[effect.until or DEFAULT_DURATION]:
                return stat.read
        return None


class Selector(Struct, Generic[S], frozen=True):
    candidates: Callable[[S, Effect, Source], list[int]]
    parts: tuple[TargetGroup, ...]  # of a moment's context, among which it finds them
    on: TargetKind | None = "figure"  # None: the same as what was chosen
    chosen: bool = False  # a player picks one candidate; otherwise the effect lands on them all


class EffectFault(Struct, frozen=True):
    """What is wrong with one key of one effect in a list."""

    index: int
    key: str
    message: Message
    allowed: tuple[str, ...] = ()


class Vocabulary(Struct, Generic[S], frozen=True):
    verbs: Mapping[str, Verb[S]]
    selectors: Mapping[str, Selector[S]]
    durations: Collection[str]  # the values that `until` may take
    role: Callable[[S, int], TargetRole]  # how a figure stands now
    # Tells that a figure's trigger is set off, and plays it.
    fire: Callable[[S, Entity, Trigger, Source], None]
    wording: Wording
    # The steps in which a seat may respond to a moment.
    responses: Callable[[S, str, Source], list[Step]] = lambda state, moment, source: []
    conditions: Mapping[str, Callable[[S, Entity], bool]] = {}  # each is about a figure
    # What only a scenario's events have.
    event_moments: Mapping[str, EventMoment] = {}
    event_verbs: Mapping[str, EventVerb[S]] = {}

    def selector(self, effect: Effect) -> Selector[S] | None:
        """None for an effect that lands on a seat."""
        return self.selectors.get(effect.to or DEFAULT_SELECTOR.get(self.verbs[effect.do].on, ""))

    def targeted(self, effects: Effects) -> Effect | None:
        """The one effect of a list whose target a player picks."""
        for effect in effects:
            if effect.to and self.selectors[effect.to].chosen:
                return effect
        return None

    def faults(self, effects: Effects) -> Iterator[EffectFault]:
        chosen: TargetKind | None = None
        for index, effect in enumerate(effects):
            do, verb = effect.do, self.verbs.get(effect.do)
            if verb is None:
                yield EffectFault(index, "do", Message("unknown verb '{do}'", do=do), tuple(self.verbs))
                continue
            yield from self._word_faults(index, effect, verb)
            if verb.others_only and effect.to in ("", "self"):
                yield EffectFault(index, "to", Message("'{do}' needs a 'to' other than 'self'", do=do))
                continue
            if not effect.to:
                continue
            selector = self.selectors.get(effect.to)
            if verb.on == "seat":
                fault = Message("'{do}' takes no 'to'; use 'by: opponent' for the other side", do=do)
                yield EffectFault(index, "to", fault)
            elif selector is None or (selector.on or chosen) != verb.on:
                fitting = tuple(name for name, it in self.selectors.items() if (it.on or chosen) == verb.on)
                fault = Message("'{do}' cannot be done to '{to}' here", do=do, to=effect.to)
                yield EffectFault(index, "to", fault, fitting)
            elif selector.chosen and chosen:
                fault = Message("only one effect of a list may choose a target; use 'to: same'")
                yield EffectFault(index, "to", fault)
            elif selector.chosen:
                chosen = selector.on

    def _word_faults(self, index: int, effect: Effect, verb: Verb[S]) -> Iterator[EffectFault]:
        do, what, until = effect.do, effect.what, effect.until
        if what and what not in verb.what and not verb.names:
            fault = Message("'{do}' cannot take 'what: {what}'", do=do, what=what)
            yield EffectFault(index, "what", fault, tuple(verb.what))
        elif (verb.what or verb.names) and not (what or verb.what_optional):
            yield EffectFault(index, "what", Message("'{do}' needs a 'what'", do=do), tuple(verb.what))
        if until and not verb.stats:
            yield EffectFault(index, "until", Message("'{do}' takes no 'until'", do=do))
        elif until and until not in self.durations:
            fault = Message("unknown duration '{until}'", until=until)
            yield EffectFault(index, "until", fault, tuple(self.durations))
        if effect.amount < 1 and not verb.signed:
            yield EffectFault(index, "amount", Message("'{do}' needs an amount of 1 or more", do=do))
        elif not effect.amount:
            yield EffectFault(index, "amount", Message("'{do}' needs an amount above or below 0", do=do))
        if effect.within is not None and effect.to in FIXED_SELECTORS:
            fault = Message("'within' needs a selector that looks around, such as 'each-enemy'")
            yield EffectFault(index, "within", fault)
