"""Whether a God card, an ability or a Bandage is worth using: found by playing it on a clone."""

from collections.abc import Callable
from functools import partial

from game.ai.lookahead import SEEDS, expected, tried
from game.ai.skirmish.course import Course, Intent
from game.ai.skirmish.easy import easy
from game.ai.skirmish.places import unprovoked
from game.ai.skirmish.tactics import GLANCE, Tactics
from game.engine.chance import Stream
from game.engine.prompts import Prompt
from game.rules.skirmish.actions import Bandage
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.windows import PlayCard, UseAbility

LONG_SHOT = 0.1  # an aimed power that seems to lose more than this is not looked into
RESERVE = 0.03  # the least gain that a power is used for

Power = PlayCard | UseAbility | Bandage


def best_power(tactics: Tactics, prompt: Prompt, stream: Stream, tries: int) -> Power | None:
    """One after which the best plan is better than the best plan without."""
    battle, powers = tactics.battle, [it for it in prompt.choices if isinstance(it, Power)]
    if not powers:
        return None
    dice = stream.below(SEEDS)  # every power meets the same luck

    def best_plan(toll: float, future: Battle) -> float:
        forecast = tactics.forecast.of(future)
        if tactics.miniature not in future.position:
            return Course(forecast).worth
        return Tactics(forecast, tactics.instinct, toll).search(GLANCE).worth

    def hope(power: Power) -> float:
        worth = partial(best_plan, 0 if isinstance(power, PlayCard) else tactics.toll(power, battle))
        return expected(unprovoked(battle, power), prompt, power, 1, Stream(dice), easy, worth, tries)

    def at_once(power: Power) -> float:
        future = tried(unprovoked(battle, power), prompt, power, 1, Stream(dice), easy)
        here = future.position.get(tactics.miniature)
        return Course(
            tactics.forecast.of(future), None if here is None else Intent(tactics.miniature, here)
        ).worth

    hopes = {power: hope(power) for power in _best_aimed(tactics, powers, at_once)}
    best = max(hopes, key=hopes.__getitem__, default=None)
    return best if best and hopes[best] > tactics.search(GLANCE).worth + RESERVE else None


def _best_aimed(tactics: Tactics, powers: list[Power], at_once: Callable[[Power], float]) -> list[Power]:
    """Each power once, at the target where it does most at once, unless even there it seems a waste."""
    unaimed: list[Power] = []
    aims: dict[str | int | None, dict[Power, float]] = {}
    for power in powers:
        if isinstance(power, Bandage):
            aims.setdefault(None, {})[power] = at_once(power)
        elif power.target is None:
            unaimed.append(power)
        else:
            which = power.card if isinstance(power, PlayCard) else power.index
            aims.setdefault(which, {})[power] = at_once(power)
    bar = Course(tactics.forecast, Intent(tactics.miniature, tactics.here)).worth - LONG_SHOT
    return unaimed + [
        max(worths, key=worths.__getitem__) for worths in aims.values() if max(worths.values()) > bar
    ]
