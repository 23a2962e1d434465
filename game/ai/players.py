"""Computer players. A player is one function: from a state, its prompt and a random stream to an answer."""

from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from game.ai.games import bots_of
from game.ai.spec import Advice, Companion, Player, Verdict
from game.engine.chance import RandomStream
from game.engine.hexsets import nth
from game.engine.options import Destinations, Option
from game.engine.prompts import Prompt
from game.engine.state import State
from game.match.match import HUMAN, Match

P = TypeVar("P")


def _with_people(player: P, match: Match) -> P:
    if isinstance(player, Companion) and HUMAN in match.seats:
        return replace(player, people=tuple(seat for seat, it in enumerate(match.seats) if it == HUMAN))
    return player


def random_player(state: State, prompt: Prompt, stream: RandomStream) -> Option:
    """Any of the choices, and then any of its hexes, so that the many moves do not drown out all else."""
    choice = stream.choice(prompt.choices)
    if isinstance(choice, Destinations):
        return choice.at(nth(choice.hexes, stream.below(choice.hexes.bit_count())))
    return choice


@cache
def players(rules: str) -> dict[str, Player[Any]]:
    """A game's players by level, weakest first."""
    return {"random": random_player, **bots_of(rules).players}


def choose(match: Match) -> Option:
    """The answer of the bot in the prompted seat. It thinks on a copy that holds no secrets."""
    prompt = match.prompt
    assert prompt is not None
    level, stream = match.seats[prompt.seat], match.streams[prompt.seat]
    if level == "random":  # it looks at nothing but the prompt
        return random_player(match.state, prompt, stream)
    return _with_people(players(match.scenario.rules)[level], match)(
        visible_state(match, stream), prompt, stream
    )


def hint(match: Match, covered: bool = False) -> Advice:
    """What `hard` would answer in the prompted seat, and why. The match is left as it was.

    If that seat's hand is `covered`, the hint gives nothing away about it.
    """
    prompt = match.prompt
    assert prompt is not None
    own = match.streams[prompt.seat]
    stream = RandomStream(own.seed, own.position)
    bots = bots_of(match.scenario.rules)
    adviser = bots.advise_covered if covered and bots.advise_covered else bots.advise
    return _with_people(adviser, match)(visible_state(match, stream), prompt, stream)


def review(match: Match, played: Option) -> Verdict | None:
    """Of an answer to the match's prompt, by what that seat could see."""
    assert match.prompt is not None
    stream = RandomStream(match.seed)
    return bots_of(match.scenario.rules).review(visible_state(match, stream), match.prompt, played, stream)


def visible_state(match: Match, stream: RandomStream) -> State:
    """A copy of the state in which all that the prompted seat cannot see is dealt afresh."""
    assert match.prompt is not None
    view = match.state.clone()
    view.redeal(match.prompt.seat, stream)
    return view
