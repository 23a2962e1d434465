"""What an avatar sees to by itself: its cards between fights, and the action that its band leaves it."""

from game.ai.adventure.mind import Advice, Mind
from game.ai.adventure.vortices import exploring
from game.ai.adventure.worth import ONE_USE, best_bargain, effects_worth, missing_life, upgrade
from game.engine.options import PASS
from game.engine.world import Entity
from game.rules.adventure.items import ChooseWare, takings
from game.rules.adventure.options import REST, Buy, Take
from game.rules.adventure.powers import usable
from game.rules.adventure.sites import haven_at

_KEPT_FOR_LATER = ("modify", "grant", "move", "recall")  # for a fight, or for when the band is in haste
_WORTH_THE_BOTHER = 0.4


def chore(mind: Mind, avatar: Entity) -> Advice | None:
    """A non-action that does some good."""
    return _spoils(mind, avatar) or _card(mind, avatar)


def _spoils(mind: Mind, avatar: Entity) -> Advice | None:
    """A person has the first pick. Among bots, a thing goes to whoever gains most by it."""
    state = mind.state
    for take in takings(state, avatar) if state.spoils else ():
        heirs = next(it.heirs for it in state.spoils if it.card == take.card and avatar in it.heirs)
        rivals = [
            it for it in heirs if it == avatar or (it in state.position and not state.progress[it].done)
        ]
        if mind.is_companion(avatar) and any(it in mind.people for it in rivals):
            continue
        gain = upgrade(state, avatar, take.card)
        if gain > 0 and gain >= max(upgrade(state, it, take.card) for it in rivals):
            return Advice(
                take, f"Take the {state.codex.cards[take.card].name}: it is lost when the turn ends."
            )
    return None


def _card(mind: Mind, avatar: Entity) -> Advice | None:
    state = mind.state
    for use in usable(state, avatar):
        card = state.codex.cards[use.card]
        power = card.use
        assert power is not None
        if any(effect.do in _KEPT_FOR_LATER for effect in power.effects):
            continue
        cost = power.cost + _WORTH_THE_BOTHER if power.cost else ONE_USE / 2 * card.single_use
        if any(effect.do == "heal" for effect in power.effects) and not power.cost:
            cost = ONE_USE - _WORTH_THE_BOTHER
        if effects_worth(state, avatar, power.effects) > cost:
            return Advice(
                use, f"Use {power.name or card.name}: it costs no action, and is worth its price now."
            )
    return None


def spare_action(mind: Mind) -> Advice | None:
    """The best that can be done without going anywhere."""
    state, me, prompt = mind.state, mind.me, mind.prompt
    if state.progress[me].acted:
        return None
    rules = state.library.party
    offers: list[tuple[float, Advice]] = []
    if prompt.offers(REST) and missing_life(state, me) > rules.recovery:
        mended = min(rules.dedicated_recovery, missing_life(state, me)) - rules.recovery
        offers.append(
            (
                mended,
                Advice(REST, f"Rest: it restores {rules.dedicated_recovery} life, not {rules.recovery}."),
            )
        )
    if haven := haven_at(state, state.position[me]):
        gain, service = best_bargain(state, me, haven)
        if service and prompt.offers(buy := Buy(haven.services.index(service))):
            offers.append((gain, Advice(buy, f"Choose {service.name}: it is the best bargain here.")))
    offers += exploring(mind)
    return max(offers, key=lambda offer: offer[0])[1] if offers else None


def ware(mind: Mind, step: ChooseWare) -> Advice:
    state = mind.state
    best = max(step.wares, key=lambda card: upgrade(state, mind.me, card))
    if upgrade(state, mind.me, best) <= 0 and mind.prompt.offers(PASS):
        return Advice(PASS, "Take none: what you hold is as good.")
    return Advice(Take(best), f"Take the {state.codex.cards[best].name}: none of the others would help more.")
