"""What a combat is likely to bring, worked out by the functions that resolve it, and "Fight on"."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine.chance import Lottery, Stream
from game.engine.hexsets import Hex
from game.engine.options import PASS, Option
from game.engine.prompts import Prompt, advance, answer
from game.engine.steps import Step
from game.engine.world import Entity
from game.rules.adventure.cards import Moment
from game.rules.adventure.combat import ChooseStance, EndCombat, StartCombat
from game.rules.adventure.creatures import Embryo, Generate
from game.rules.adventure.dice import OfferShard, d6s, d_stars, on_the_table
from game.rules.adventure.encounters import entering
from game.rules.adventure.events import CombatEnded, CombatRolled
from game.rules.adventure.exchange import Blow, OfferCombatShard, blow, sides, wound_dice, wounds
from game.rules.adventure.options import FIGHT
from game.rules.adventure.players import PassTheLead
from game.rules.adventure.quest import Quest

HARMS = ("damage", "drain")
"""The verbs that take life."""


class PhaseOdds(Struct, frozen=True):
    """The coming roll of a combat, before soulshards and on-hit powers. The first three add up to 1."""

    creature_hit: Fraction
    nobody_hit: Fraction
    avatar_hit: Fraction
    dealt: dict[int, Fraction]  # the chance of each number of wounds to the creature
    taken: dict[Entity, dict[int, Fraction]]  # the same for each avatar
    slain: Fraction  # the creature is
    fallen: Fraction  # an avatar Returns to Light


@cache
def _leads(ours: int, theirs: int) -> Lottery[int]:
    """By how much the highest of so many dice beats the highest of so many others."""
    return d6s(ours).combined(d6s(theirs), lambda mine, others: mine[0] - others[0])


def blow_odds(state: Quest, target: Entity) -> dict[Blow, Fraction]:
    """If this avatar is the target."""
    avatar, creature = sides(state, target)
    odds = dict.fromkeys(Blow, Fraction(0))
    for lead, share in _leads(avatar.dice, creature.dice).odds():
        odds[blow(avatar, creature, lead + avatar.bonus - creature.bonus)] += share
    return odds


def _wound_odds(state: Quest, striker: Entity, victim: Entity, hit: Fraction) -> dict[int, Fraction]:
    odds: defaultdict[int, Fraction] = defaultdict(Fraction)
    for stars, share in d_stars(wound_dice(state, striker)).odds() if hit else ():
        odds[wounds(state, striker, victim, stars)] += hit * share
    return dict(odds)


def phase_odds(state: Quest, defending: Iterable[Entity] = ()) -> PhaseOdds:
    """Exact, if these avatars defend as well as those that have said so, and all others fight."""
    state = state.clone()
    combat = state.combat = replace(state.fight, defending=(*state.fight.defending, *defending))
    foe, each = combat.foe, Fraction(1, len(combat.avatars))
    dealt: defaultdict[int, Fraction] = defaultdict(Fraction)
    taken = {}
    for avatar in combat.avatars:
        odds = blow_odds(state, avatar)
        for count, share in _wound_odds(state, avatar, foe, each * odds[Blow.CREATURE_HIT]).items():
            dealt[count] += share
        taken[avatar] = _wound_odds(state, foe, avatar, each * odds[Blow.AVATAR_HIT])
    hit, struck = _at_least(0, dealt), sum((_at_least(0, it) for it in taken.values()), Fraction(0))
    fallen = sum((_at_least(state.life[avatar], it) for avatar, it in taken.items()), Fraction(0))
    return PhaseOdds(
        hit, 1 - hit - struck, struck, dict(dealt), taken, _at_least(state.life[foe], dealt), fallen
    )


def _at_least(least: int, odds: dict[int, Fraction]) -> Fraction:
    return sum((share for count, share in odds.items() if count >= least), Fraction(0))


def worst_phase(state: Quest, avatar: Entity) -> int:
    """The most life that an avatar can lose in one phase, the creature's powers included."""
    foe = state.fight.foe
    powers = state.codex.powers(state.hand[foe])

    def harm(moment: Moment) -> int:
        effects = (effect for _, power in powers.get(moment, ()) for effect in power.effects)
        return sum(
            effect.amount for effect in effects if effect.do in HARMS and effect.to not in ("", "self")
        )

    hit = wounds(state, foe, avatar, wound_dice(state, foe)) + harm(Moment.HIT)
    return max(hit, harm(Moment.STRUCK) + harm(Moment.DEFENDED)) + harm(Moment.PHASE)


def in_danger(state: Quest, avatar: Entity) -> bool:
    return worst_phase(state, avatar) >= state.life[avatar]


def default_answer(state: Quest, prompt: Prompt) -> Option:
    """To fight, and to spend nothing."""
    return FIGHT if prompt.offers(FIGHT) else PASS if prompt.offers(PASS) else next(prompt.options())


def fight_on(state: Quest, prompt: Prompt) -> Option | None:
    """The answer that needs no thought, or None if the player should be asked.

    That is when the combat is over, somebody is in danger, a card offers a choice, or soulshards would
    change the result and either one is enough or a life is at stake.
    """
    step = prompt.step
    if state.combat is None:
        return None
    if isinstance(step, ChooseStance):
        return None if any(in_danger(state, avatar) for avatar in state.fight.avatars) else FIGHT
    if isinstance(step, OfferShard) and step.matters(state):
        losing = isinstance(step, OfferCombatShard) and step.worth(state, on_the_table(state).margin) < 0
        return (
            None
            if step.needed(state) == 1 or (losing and in_danger(state, on_the_table(state).figure))
            else PASS
        )
    return PASS if step.interrupts else None


class FightOdds(Struct, frozen=True):
    """Shares of the sampled fights, and means over them."""

    victory: float
    somebody_falls: float
    life_lost: float  # by all the avatars together
    phases: float


Policy = Callable[[Quest, Prompt], Option]


def rehearsal(quest: Quest, avatars: tuple[Entity, ...], at: Hex, foe: Entity | None = None) -> Quest:
    """A copy in which these avatars are about to fight a foe or, with none, whatever a hex holds."""
    quest = quest.clone()
    quest.position.update(dict.fromkeys(avatars, at))
    steps: list[Step]
    if foe is not None:
        steps = [StartCombat(avatars, foe)]
    elif quest.stops() >> at & 1:
        steps = entering(quest, avatars, quest.atlas.site_at[at])
    else:
        embryo = Embryo(quest.spawn(), "wild", at)
        steps = [Generate(embryo), StartCombat(avatars, embryo.entity)]
    quest.stack.clear()
    quest.push(*steps)
    return quest


def fought(
    state: Quest, stream: Stream, policy: Policy = default_answer, opening: Option | None = None
) -> Quest:
    """A clone on which the combat has been played out, with its events. `opening` answers the prompt first.

    So a combat can be tried before it is begun, with the move or attack that would begin it.
    """
    future = state.clone()
    future.events.clear()
    prompt = advance(future, stream.draw)
    future.stack[:] = _this_combat(future)
    if prompt and opening:
        answer(future, prompt, opening)
        future.stack[:] = [step for step in future.stack if not isinstance(step, PassTheLead)]
        prompt = advance(future, stream.draw)
    while prompt:
        answer(future, prompt, policy(future, prompt))
        prompt = advance(future, stream.draw)
    return future


def _this_combat(state: Quest) -> list[Step]:
    """The top of the stack, without the rest of the turn."""
    end = state.pending(EndCombat)
    return state.stack[state.stack.index(end) if end else -1 :]


def sample_fight(
    state: Quest, stream: Stream, samples: int, policy: Policy = default_answer, opening: Option | None = None
) -> FightOdds:
    """An estimate for the whole combat. The stream is the caller's own, never the match's dice."""
    totals: Counter[str] = Counter()
    for _ in range(samples):
        future = fought(state, stream, policy, opening)
        living = [avatar for avatar in state.avatars if avatar in state.life]
        totals["victory"] += any(type(it) is CombatEnded and it.result == "victory" for it in future.events)
        totals["somebody_falls"] += any(avatar not in future.life for avatar in living)
        totals["life_lost"] += sum(state.life[avatar] - future.life.get(avatar, 0) for avatar in living)
        totals["phases"] += sum(type(event) is CombatRolled for event in future.events)
    return FightOdds(**{name: total / samples for name, total in totals.items()})
