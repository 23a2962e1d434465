"""Finds out by play which combinations of verb, selector, stat and duration change a game at a moment.

Seeded random games are played in which a carrier has a `probe` effect at the moment. Each time that is
played, the game is copied, and every combination is tried on the copy in the probe's place. A modifier counts
only if, as play goes on, a rule reads its stat before it ends.
"""

from collections import defaultdict
from itertools import count, product

import pytest
from msgspec.structs import replace

from game.engine.chance import RandomStream
from game.engine.options import Destinations, Pick
from game.engine.prompts import advance, answer
from game.engine.steps import Decision
from game.rules.effects.effect import Effect
from game.rules.effects.perform import candidates, effect_steps
from game.rules.effects.vocabulary import Verb
from game.rules.skirmish.battle import Battle

PROBE = {"do": "probe"}
NAMED = {"miniatures": "rift-hound", "terrain": "smoke"}
_TRACE = "trace"
_LANDSCAPE = {"ignore-hazards", "ignore-vortices", "vortex-sense"}
"""Any move's path reads these, but only the active miniature is struck (B25, V14)."""
_MAX_GAMES, _MAX_ANSWERS = 1000, 50
_CHOOSERS = {"figure": Effect("choose-figure", "an-ally"), "vortex": Effect("choose-vortex", "a-vortex")}


def with_test_verbs(vocabulary, probe=lambda *_: None):
    """`choose-` verbs only pick the target for `same`."""
    verbs = {f"choose-{kind}": Verb(lambda *_: None, on=kind, acts=lambda *_: False) for kind in _CHOOSERS}
    return replace(vocabulary, verbs={**vocabulary.verbs, **verbs, "probe": Verb(probe, on="seat")})


def combinations(vocabulary):
    """Every well-formed effect, as a list: alone, or after the effect that chooses its `same`."""
    for name, verb in vocabulary.verbs.items():
        selectors = [key for key, it in vocabulary.selectors.items() if it.on in (verb.on, None)]
        for to, what, until, by, amount in product(
            [""] if verb.on == "seat" else selectors,
            [NAMED[verb.names]] if verb.names else [""] if verb.what_optional else verb.what or [""],
            vocabulary.durations if verb.stats else [""],
            ["owner"] if verb.on == "figure" and verb.what else ["owner", "opponent"],
            [1, -1] if verb.signed and not verb.stats else [1],
        ):
            effect = Effect(name, to, amount, what, until=until, by=by)
            if not (verb.others_only and to == "self"):
                yield (_CHOOSERS[verb.on], effect) if to == "same" else (effect,)


def play(state, stream, weigh, until):
    """`weigh` says how many times as likely as the least a choice is."""
    while (prompt := advance(state, stream.draw)) and not until(state, prompt):
        choice = stream.choice([it for it in prompt.choices for _ in range(weigh(it))] or prompt.choices)
        answer(state, prompt, stream.choice(list(choice)) if isinstance(choice, Destinations) else choice)


def occasions(new_game, vocabulary, weigh, turns):
    """The state and the source wherever a probe is played, a few from each game."""
    found = []

    def probe(state, effect, source, seat):
        found.append((replace(state.clone(), vocabulary=silent, events=[]), source))

    silent = with_test_verbs(vocabulary)
    for seed in range(_MAX_GAMES):
        state, stream = new_game(seed), RandomStream(seed)
        state.vocabulary = with_test_verbs(vocabulary, probe)
        wanted = 1 + stream.below(12)
        play(state, stream, weigh, lambda state, _, wanted=wanted: state.turn > turns or len(found) >= wanted)
        yield from found[-6:]
        found.clear()


class Stop(Decision, frozen=True):
    def seat(self, state):
        return 0

    def choices(self, state):
        return [Pick(0), Pick(1)]


def after(state, effects, source, stream):
    """A copy of the game, once the effects have been played out."""
    state = state.clone()
    state.push(*effect_steps(state, effects, source), Stop())
    play(state, stream, lambda _: 1, lambda _, prompt: isinstance(prompt.step, Stop))
    del state.stack[-1:]
    state.events = []
    return state


def reads(state, source, kinds, stream, weigh):
    """Give everyone a modifier of 0 of each kind, and play on. Each (figure, stat, until) that is read."""
    state, seen = state.clone(), defaultdict(dict)
    source = replace(source, cause=_TRACE)
    for (name, stat, until), figure in product(kinds, state.position):
        state.vocabulary.verbs[name].apply(
            state, Effect(name, amount=0, what=stat, until=until), source, figure
        )
    bonus, answers = type(state).bonus, count()

    def over(state, _):
        return next(answers) > _MAX_ANSWERS or not any(
            it.cause == _TRACE for held in state.modifiers.values() for it in held
        )

    def noting(state, figure, stat, *more):
        held = state.modifiers.get(figure, ())
        if not (stat in _LANDSCAPE and isinstance(state, Battle) and not state.is_active(figure)):
            seen[figure, stat][id(held)] = held
        return bonus(state, figure, stat, *more)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(state), "bonus", noting)
        play(state, stream, weigh, over)
    return {
        (figure, stat, it.until)
        for (figure, stat), held in seen.items()
        for modifiers in held.values()
        for it in modifiers
        if it.stat == stat and it.cause == _TRACE
    }


def those_that_change(state, source, lists, stream, weigh):
    """Of some combinations, those that change the game when played on this occasion."""
    targets = {name: candidates(state, Effect("probe", name), source) for name in state.vocabulary.selectors}
    lists = [it for it in lists if targets.get(it[0].to, True)]
    kinds = dict.fromkeys((it[-1].do, it[-1].what, it[-1].until) for it in lists if it[-1].until)
    read = reads(state, source, kinds, stream, weigh) if kinds else ()

    def changes(effects):
        effect = effects[-1]
        if not effect.until:
            return after(state, effects, source, stream) != state
        for figure in targets[effects[0].to]:
            if (figure, effect.what, effect.until) in read:
                modifiers = after(state, effects, replace(source, target=figure), stream).modifiers
                return modifiers.get(figure) != state.modifiers.get(figure)
        return False

    return set(filter(changes, lists))
