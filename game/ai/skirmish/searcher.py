"""`normal` and `hard`: players that try their answers on clones, and judge what follows by its forecast."""

from functools import cache, partial

from msgspec import Struct

from game.ai.lookahead import expected, tried
from game.ai.skirmish import stakes
from game.ai.skirmish.easy import easy, response_depth
from game.ai.skirmish.forecast import Course, Forecast, Intent
from game.ai.skirmish.places import placing, unprovoked
from game.ai.skirmish.rerolls import best_reroll
from game.ai.skirmish.tactics import INSTINCT, Breadth, Power, Rated, Tactics, climbed, spaced
from game.engine.chance import Stream
from game.engine.hexsets import Hex
from game.engine.options import Option, Pick
from game.engine.prompts import Prompt
from game.engine.world import Entity
from game.rules.skirmish.actions import Bandage
from game.rules.skirmish.activation import Declare, activate
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.deployment import DeployNext
from game.rules.skirmish.faith import ChooseFaith
from game.rules.skirmish.initiative import GoFirst, NameFirst
from game.rules.skirmish.movement import Displace
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.skirmish.windows import PlayCard
from game.rules.vortices.devotion import ChooseDomain
from game.rules.vortices.drift import DriftAll, TurnVortex
from game.rules.vortices.rolls import OfferRerolls

GLANCE = Breadth(hexes=1, climbs=0)
LAST_WORD = 0.1  # what it is worth to move after the enemy, which a forecast does not see
LONG_SHOT = 0.1  # a power that seems to lose more than this is not looked into
EXPOSURE = 0.5
ORDER = 0.0
ORDERED = 1
AUDITION = 0.0
RESERVE = 0.005
PRICE = 1.0
POWERS = 1
REACT = 1


class Searcher(Struct, frozen=True):
    """A player, given by how much work it does."""

    turns: int  # that it looks ahead, this one included
    breadth: Breadth
    tries: int  # of an answer that rolls dice
    explores: bool = True

    def __call__(self, battle: Battle, prompt: Prompt, stream: Stream) -> Option:
        step, side = prompt.step, prompt.seat
        match step:
            case Declare():
                return self.act(battle, prompt, stream).option
            case ChooseMiniature():
                return Pick(self._next_to_act(battle, side)) if ORDERED else easy(battle, prompt, stream)
            case OfferRerolls():
                return self._reroll(battle, step, side)
            case DeployNext() | Displace():
                return self._place(battle, prompt)
            case NameFirst():
                return GoFirst(self._first(battle, side))
            case TurnVortex() | ChooseFaith() | ChooseDomain() | DriftAll():
                return easy(battle, prompt, stream)
        if not REACT:
            return easy(battle, prompt, stream)
        depth, outlook, dice = (
            response_depth(battle, step),
            partial(self._outlook, side),
            stream.below(1 << 30),
        )
        return max(
            prompt.options(),
            key=lambda it: expected(battle, prompt, it, depth, Stream(dice), easy, outlook, self.tries),
        )

    def forecast(self, battle: Battle, side: int) -> Forecast:
        return Forecast(battle, side, self.turns)

    def _outlook(self, side: int, battle: Battle) -> float:
        return self.forecast(battle, side).worth()

    def act(self, battle: Battle, prompt: Prompt, stream: Stream) -> Rated:
        """The best plan, unless a card, an ability or a Bandage leads to a better one."""
        side, miniature = prompt.seat, battle.acting.miniature
        tactics = Tactics(self.forecast(battle, side), self.explores)
        powers = self._promising(tactics, prompt, stream) if POWERS else []
        if powers:
            dice, plain = stream.below(1 << 30), tactics.search(GLANCE)[0].worth

            def with_plan(power: Power, future: Battle) -> float:
                forecast = self.forecast(future, side)
                if miniature not in future.position:
                    return forecast.worth()
                return Tactics(forecast, self.explores).search(GLANCE)[0].worth

            def hope(power: Power) -> float:
                worth = partial(with_plan, power)
                return expected(
                    unprovoked(battle, power), prompt, power, 1, Stream(dice), easy, worth, self.tries
                ) - self._risk(tactics, power)

            worth, power = max(((hope(it), it) for it in powers), key=lambda pair: pair[0])
            if worth > plain + RESERVE:
                return Rated(worth, (), power)
        return tactics.search(self.breadth)[0]

    def _risk(self, tactics: Tactics, power: Power) -> float:
        """What the free attacks that a power provokes would cost."""
        if isinstance(power, PlayCard) or not (toll := tactics.toll(power, tactics.here)):
            return 0.0
        idle = Intent(tactics.miniature, tactics.here)
        return tactics.forecast.worth(idle) - tactics.forecast.worth(idle._replace(hurt=toll))

    def _promising(self, tactics: Tactics, prompt: Prompt, stream: Stream) -> list[Power]:
        """Each power once, at the target where it does most at once, unless even there it seems a waste."""
        battle, side, best = tactics.battle, prompt.seat, dict[object, tuple[float, Power]]()
        powers = [it for it in prompt.choices if isinstance(it, Power)]
        if not powers:
            return []
        dice, bar = (
            stream.below(1 << 30),
            tactics.forecast.worth(Intent(tactics.miniature, tactics.here)) - LONG_SHOT,
        )
        dear = stakes.crystal_gained(battle, side) > 0.8
        for power in powers:
            if not isinstance(power, Bandage) and power.crystals > 1 and dear:
                continue
            future = tried(unprovoked(battle, power), prompt, power, 1, Stream(dice), easy)
            here = future.position.get(tactics.miniature)
            worth = self.forecast(future, side).worth(
                None if here is None else Intent(tactics.miniature, here)
            )
            kind = power.card if isinstance(power, PlayCard) else getattr(power, "index", None)
            own = not isinstance(power, Bandage) and power.target is None
            if (own or worth > bar) and (kind not in best or worth > best[kind][0]):
                best[kind] = worth, power
        return [power for _, power in best.values()]

    def _next_to_act(self, battle: Battle, side: int) -> Entity:
        """Whoever would lose most by waiting. If nobody would, the one whose move gives least away."""
        forecast = self.forecast(battle, side)
        now, *later = forecast.order

        def haste(miniature: Entity) -> float:
            others = [it for it in now if it != miniature]
            first = forecast.worth(order=[[miniature, *others], *later])
            last = forecast.worth(order=[[*others, miniature], *later])
            urgency = forecast.urgency(miniature)
            if AUDITION:
                trial = battle.clone()
                trial.stack.pop()
                activate(trial, miniature)
                tactics = Tactics(self.forecast(trial, side), self.explores)
                first += AUDITION * (
                    tactics.search(GLANCE)[0].worth - INSTINCT * tactics.planner.places[tactics.here] - first
                )
            return (
                first
                - last
                + ORDER * urgency
                + (0 if urgency else -0.0001 * battle.profile_of(miniature).cost)
            )

        return max(battle.unactivated(side), key=haste)

    def _first(self, battle: Battle, side: int) -> int:
        forecast, enemy = self.forecast(battle, side), battle.opponent(side)
        lead = forecast.worth(order=forecast.orders(side)) - forecast.worth(order=forecast.orders(enemy))
        return side if lead > LAST_WORD else enemy

    def _place(self, battle: Battle, prompt: Prompt) -> Option:
        """Where a miniature of either side is best put."""
        spread, miniature, trial, promise = placing(battle, prompt)
        forecast = self.forecast(trial, prompt.seat)

        @cache
        def worth(hex_: Hex) -> float:
            return forecast.worth(Intent(miniature, hex_, spent=False))

        best = max(spaced(battle.board, spread.hexes, promise.__getitem__, 3 * self.breadth.hexes), key=worth)
        return spread.at(climbed(battle.board, best, spread.hexes, worth) if self.breadth.climbs else best)

    def _reroll(self, battle: Battle, step: OfferRerolls, side: int) -> Option:
        @cache
        def course() -> Course:
            forecast = self.forecast(battle, side)
            return Course(forecast, None, forecast.order)

        @cache
        def harm(miniature: Entity, damage: int) -> float:
            return course().loss(miniature, damage) - course().loss(miniature) if damage else 0.0

        poorer = battle.clone()
        poorer.crystals[side] -= 1
        price = stakes.holdings(battle, side) - stakes.holdings(poorer, side)
        return best_reroll(battle, step, harm, partial(stakes.explored, battle, side), price * PRICE)


NORMAL = Searcher(turns=2, breadth=Breadth(hexes=1, climbs=0), tries=2)
HARD = Searcher(turns=3, breadth=Breadth(hexes=4, climbs=3), tries=5)
