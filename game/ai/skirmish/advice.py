"""The Hint: what `hard` would do, and why. Every reason is read off the state, with the rules' exact odds."""

from game.ai.skirmish.easy import as_known
from game.ai.skirmish.ending import is_won
from game.ai.skirmish.hard import HARD
from game.ai.skirmish.hints.activations import NOTHING_MORE, plan_advice, special_advice
from game.ai.skirmish.hints.answers import answer_advice, pass_advice
from game.ai.skirmish.normal import first_action
from game.ai.skirmish.special_actions import best_special_action
from game.ai.spec import Advice
from game.engine.chance import RandomStream
from game.engine.options import PASS
from game.engine.prompts import Prompt
from game.i18n import Message
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.contracts import ChooseContract, has_secret_contract

_WON = Message("End the activation: the enemy is wiped out, and you win as things stand.")


def advise(battle: Battle, prompt: Prompt, stream: RandomStream) -> Advice:
    battle = as_known(battle, prompt.seat)
    if not isinstance(prompt.step, Declare):
        option = HARD(battle, prompt, stream)
        return option, pass_advice(battle, prompt) if option == PASS else answer_advice(
            battle, prompt, option
        )
    if is_won(battle, battle.current_activation.miniature):
        return PASS, _WON
    if prompt.choices == [PASS]:
        return PASS, NOTHING_MORE
    plan_search = HARD.plan_search(battle)
    plan = plan_search.best(HARD.breadth).plan
    if special := best_special_action(plan_search, plan, prompt, stream, HARD.breadth):
        return special, special_advice(battle, special)
    return first_action(plan), plan_advice(plan_search, plan)


def advise_without_hand(battle: Battle, prompt: Prompt, stream: RandomStream) -> Advice:
    """For a side whose opponent is watching."""
    side = prompt.seat
    if isinstance(prompt.step, ChooseContract):
        return HARD(battle, prompt, stream), Message(
            "Keep a contract. This does not say which, while they are covered."
        )
    if has_secret_contract(battle, side):
        del battle.contracts[side]
    if not battle.hand[side]:
        return advise(battle, prompt, stream)
    battle.deck[side], battle.hand[side] = tuple(sorted(battle.deck[side] + battle.hand[side])), ()
    option, why = advise(battle, Prompt(side, prompt.step, prompt.step.choices(battle)), stream)
    return option, Message("{why} This leaves your covered hand aside.", why=why)
