"""The players' turn: what to do when an avatar has the lead."""

from msgspec.structs import replace

from game.ai.adventure import following
from game.ai.adventure.outlook import Outlook
from game.ai.adventure.own_actions import useful_non_action
from game.ai.adventure.planning import Plan, plan_for
from game.ai.adventure.routes import UNREACHABLE, costs_to
from game.ai.adventure.sharing import lend_treasure
from game.ai.adventure.situation import FINISH, Advice, Situation, Skills
from game.ai.adventure.teamwork import carry_out, goal_from
from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.engine.options import PASS, Destinations, Pick
from game.engine.prompts import Prompt
from game.i18n import Message
from game.rules.adventure.journey import ConvertCrystal, Journey
from game.rules.adventure.life import respawn_hexes
from game.rules.adventure.names import card_name
from game.rules.adventure.options import FormBody, TakeMastery, Teleport
from game.rules.adventure.players_turn import Lead


def take_lead(situation: Situation) -> Advice:
    state, me = situation.state, situation.me
    if me not in state.position:
        return _form_body(situation)
    if situation.is_companion(me):
        return following.take_lead(situation)
    if advice := useful_non_action(situation, me):
        return advice
    if state.progress[me].done or state.progress[me].acted:
        return FINISH
    if state.free_actions(me) and state.shards[me] <= min(state.shards.values()):
        why = Message("Turn a crystal into a soulshard, which raises a die without fail.")
        return Advice(ConvertCrystal(), why)
    if advice := _let_others_go_first(situation):
        return advice
    errands = plan_of(situation).errands
    return lend_treasure(situation, errands) or carry_out(situation, errands[me])


def _let_others_go_first(situation: Situation) -> Advice | None:
    """The plan should count on a new body, and a band should not set out without its companions."""
    for other in situation.state.avatars:
        if other not in situation.state.position and (advice := situation.wait_for(other, "body")):
            return advice
    companion = _companion_with_non_action(situation)
    return None if companion is None else situation.wait_for(companion, "first")


def plan_of(situation: Situation) -> Plan:
    """A person with companions is advised to keep together with those who are at hand."""
    state, skills = situation.state, situation.skills
    party = [it for it in state.avatars if it in state.position and not situation.is_companion(it)]
    camps = {state.position[it] for it in party}
    for avatar in filter(situation.is_companion, state.avatars):
        skills = replace(skills, splits=False)
        if state.position.get(avatar) in camps and following.follows(situation, avatar):
            party.append(avatar)
    return plan_for(state, skills, tuple(sorted(party)))


def _companion_with_non_action(situation: Situation) -> Entity | None:
    """One that could be given the lead, and would change bands or use a card."""
    state = situation.state
    others = (it for it in state.avatars if situation.is_companion(it) and it in state.position)
    able = (it for it in others if situation.prompt.offers(Pick(it)) and not state.progress[it].done)
    return next((it for it in able if following.before_people_move(situation, it)), None)


def companion_to_go_first(state: Journey, prompt: Prompt, people: tuple[int, ...]) -> Entity | None:
    """The bot to hand a person's lead to for a moment, lest the band set out without it."""
    situation = Situation(state, prompt, RandomStream(0), Skills(), people)
    return _companion_with_non_action(situation) if isinstance(prompt.step, Lead) else None


def _nearest(state: Journey, hexes: HexSet, goal: Hex) -> Hex:
    costs = costs_to(state.geography, goal)
    return min(members(hexes), key=lambda hex_: costs.get(hex_, UNREACHABLE))


def _friends(situation: Situation) -> Hex:
    """Where an avatar that is on its own is wanted."""
    state, me = situation.state, situation.me
    if state.xulthul is not None and not situation.is_companion(me):
        return state.position[state.xulthul]
    chief = following.chief_of(situation, me) if situation.is_companion(me) else None
    if chief is not None:
        return state.position[chief]
    camps = [state.position[it] for it in state.avatars if it in state.position and it != me]
    return max(camps, key=camps.count, default=state.board[state.scenario.start])


def _form_body(situation: Situation) -> Advice:
    at = _nearest(situation.state, respawn_hexes(situation.state), _friends(situation))
    return Advice(
        FormBody(at), Message("Form a new body at the marked hex, as near as can be to where it is needed.")
    )


def choose_mastery(situation: Situation) -> Advice:
    """For a new body: the one with which the party would do best in its next great fight."""
    state, me = situation.state, situation.me
    party = tuple(it for it in state.avatars if it in state.position)

    def promise(card: str) -> tuple[float, float]:
        future = state.clone()
        future.hand[me] = (card,)
        odds = Outlook(future, situation.skills, party).estimate(
            party, "guardian", state.position[me], state.xulthul
        )
        return round(odds.victory, 2), -odds.life_lost

    own = state.hand[me][0]
    best = max((own, *state.library.masteries), key=promise) if situation.skills.weighs_odds else own
    if best == own:
        return Advice(PASS, Message("Keep your mastery: no other would help more in the fights to come."))
    why = Message("Take {mastery}: it would help most in the fights to come.", mastery=card_name(state, best))
    return Advice(TakeMastery(best), why)


def choose_landing(situation: Situation) -> Advice:
    """Where a card that carries an avatar off should set it down."""
    state, me, (destinations,) = situation.state, situation.me, situation.prompt.choices
    assert isinstance(destinations, Destinations)
    hexes = destinations.hexes
    if state.combat:  # the card was used to get away
        hexes = hexes & ~(1 << state.combat.at) or hexes
    if state.combat or situation.is_companion(me) or me not in state.position:
        end = _nearest(state, hexes, _friends(situation))
        return Advice(Teleport(end), Message("Land on the marked hex, as near to the others as can be."))
    errand = plan_of(situation).errands[me]
    end = _nearest(state, hexes, errand.task.goal)
    order = (
        Message("Land on the marked hex")
        if end == errand.task.goal
        else Message(
            "Land on the marked hex, on the way to {goal}", goal=goal_from(state, end, errand.task.goal)
        )
    )
    return Advice(Teleport(end), errand.explained(order))
