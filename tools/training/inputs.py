"""A fingerprint of the network's inputs, which is stored with the weights that were trained on them.

It is the mean of each input over a few seeded games of random play, so it changes when inputs swap places or
mean something else. Other rules or scenarios change those games too, though the weights still fit.
`python -m tools.training.inputs` then stores the fingerprint anew, and leaves the weights as they are.
"""

from collections.abc import Iterator

import numpy as np

from game.ai.players import random_player
from game.ai.skirmish.analysis import Analysis
from game.ai.skirmish.features import FeatureExtractor
from game.ai.skirmish.network import WEIGHTS_FILE, Array, Features, extract_features
from game.ai.skirmish.projection import Intent, Projection, declared_intent
from game.content.scenarios import load_scenario
from game.engine.hexsets import lowest
from game.match.match import Match
from game.rules.skirmish.battle import Battle

# Between them they have every kind of goal.
SCENARIOS = "drowned-barrow", "hallowed-grove", "highkeep", "last-drop", "three-fords", "winter-regalia"
EVERY = 7  # choices


def _intents(battle: Battle, projection: Projection) -> Iterator[Intent]:
    """To strike, to fetch something and to be wounded. No bot is asked, so bots may change."""
    if attack := declared_intent(battle):
        yield attack
    for miniature, hex_ in projection.places.items():
        for pickup in projection.pickups[miniature]:
            if pickup.now:
                yield Intent(miniature, hex_, pickup=(pickup.site, pickup.now))
                yield Intent(miniature, hex_, damage_taken=2.5)
                return


def _with_rarities(battle: Battle) -> Battle:
    """Random play seldom picks up a relic, holds a zone or empties a hand."""
    battle = battle.clone()
    for item, miniature in zip(
        list(battle.lying), [it for it in battle.position if it not in battle.inert], strict=False
    ):
        del battle.lying[item]
        battle.carrier[item] = miniature
    small = [it for it in battle.squad(0) if it in battle.position and it not in battle.shape]
    for zone, miniature in zip(battle.landscape.zones, small[:1], strict=False):
        if room := zone & battle.room_for(miniature):
            battle.position[miniature] = lowest(room)
    battle.hand[0] = ()
    return battle


def _samples(scenario: str) -> Iterator[Features]:
    match, choices = Match(load_scenario(scenario), 0, ("random", "random")), 0
    while prompt := match.prompt:
        battle, choices = match.state, choices + 1
        assert isinstance(battle, Battle)
        if battle.turn and (choices % EVERY == 0 or declared_intent(battle)):
            sample = _with_rarities(battle) if choices % 2 else battle
            analysis = Analysis(sample, prompt.seat)
            # Near ties in urgency fall differently as Python's versions round sums, so the order is fixed.
            order = [sorted(turn) for turn in analysis.order]
            extractor, projection = FeatureExtractor(analysis), Projection(analysis, order=order)
            yield extract_features(extractor, projection)
            for intent in _intents(sample, projection):
                yield extract_features(extractor, Projection(analysis, intent, order))
        match.answer(random_player(battle, prompt, match.streams[prompt.seat]))


def _mean(rows: list[Array]) -> Array:
    """Weighted unevenly, or two inputs that are true equally often would look the same."""
    return np.average(rows, axis=0, weights=np.sqrt(np.arange(len(rows))))


def input_means() -> dict[str, Array]:
    """Of the first side and its miniatures only, since some inputs of the two cancel out or agree."""
    samples = [sample for scenario in SCENARIOS for sample in _samples(scenario)]
    return {
        "miniature_input_means": _mean([row for it in samples for row in it.miniatures[it.squads[0] > 0]]),
        "side_input_means": _mean([it.sides[0] for it in samples]),
    }


def main() -> None:
    with np.load(WEIGHTS_FILE) as stored:
        weights = dict(stored)
    np.savez(WEIGHTS_FILE, **weights | input_means())


if __name__ == "__main__":
    main()
