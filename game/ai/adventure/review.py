"""What a choice cost against `expert`'s: a stance in a fight, or time on the way to an errand."""

from game.ai.adventure.bot import advise
from game.ai.adventure.errands import FIGHTS
from game.ai.adventure.fighting.stances import planner_for
from game.ai.adventure.players_turn import plan_of
from game.ai.adventure.routes import BandRoutes
from game.ai.adventure.situation import Situation, Skills
from game.ai.spec import Verdict
from game.engine.chance import RandomStream
from game.engine.options import PASS, Option
from game.engine.prompts import Prompt
from game.i18n import Message
from game.rules.adventure.journey import Journey
from game.rules.adventure.options import (
    CHALLENGE,
    DEFEND,
    FIGHT,
    FLEE,
    GUARD,
    PROVOKE,
    REST,
    WITHDRAW,
    Attack,
    Move,
    Ward,
)
from game.rules.adventure.players_turn import Lead
from game.rules.adventure.stances import ChooseStance

# In soulshards.
NOTICEABLE = 1.0
GREAT_FIGHT = 3.0  # for each avatar, of a turn's delay before a Guardian or Xulthûl

TOO_LATE = 3  # how many times as much a delay costs if a Shadow gets there first
_STANCES = (FIGHT, DEFEND, GUARD, WITHDRAW, FLEE)

_Loss = tuple[float, Message]


def review(
    skills: Skills, state: Journey, prompt: Prompt, played: Option, stream: RandomStream
) -> Verdict | None:
    if not isinstance(prompt.step, ChooseStance | Lead):
        return None
    situation = Situation(state, prompt, stream, skills)
    advice = advise(situation)
    if advice.option == played:
        return None
    judge = _of_stance if isinstance(prompt.step, ChooseStance) else _of_order
    found = judge(situation, advice.option, played)
    return Verdict(*found, advice) if found and found[0] >= NOTICEABLE else None


def _of_stance(situation: Situation, advised: Option, played: Option) -> _Loss | None:
    if advised not in _STANCES or played not in _STANCES:
        return None
    planner = planner_for(situation)
    best = (planner.gives_up and planner.leaving) or planner.staying
    instead = planner.all_fight if best is planner.leaving else best
    loss = best.outcome.worth - planner.tried(instead.stances, {situation.me: played}).outcome.worth
    return loss, Message("That stance cost about as much as {shards} soulshards.", shards=f"{loss:.1f}")


def _takes_the_turn(option: Option) -> bool:
    return isinstance(option, Move | Attack | Ward) or option in (CHALLENGE, PROVOKE, REST)


def _of_order(situation: Situation, advised: Option, played: Option) -> _Loss | None:
    """Joining, trading and using cards cost no time, so they are left alone."""
    if not _takes_the_turn(advised) or not (_takes_the_turn(played) or played == PASS):
        return None
    state, me = situation.state, situation.me
    task, team, turns = plan_of(situation).errands[me]
    delay = 1.0
    if isinstance(advised, Move) and isinstance(played, Move):
        band = BandRoutes(state, state.band(me))
        delay = min(2, (band.cost(task.goal, played.to) - band.cost(task.goal, advised.to)) / band.speed)
    rate = task.gain(team) / (1 + turns) or GREAT_FIGHT * len(team) * (task.action in FIGHTS)
    if task.action != "provoke" and task.deadline is not None and turns + delay > task.deadline:
        return TOO_LATE * delay * rate, Message("That order risked letting a Shadow get there first.")
    return delay * rate, Message(
        "That order put off the best errand by about {turns} turns.", turns=f"{delay:.1f}"
    )
