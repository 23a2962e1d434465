"""The Hint: what `hard` would do, and why. Every reason is read off the state, with the rules' exact odds."""

from game.ai.skirmish.ending import is_won
from game.ai.skirmish.greedy_player import as_known
from game.ai.skirmish.hard import HARD, HardPlayer
from game.ai.skirmish.hints.activations import NOTHING_MORE, plan_advice, special_advice
from game.ai.skirmish.hints.answers import answer_advice, pass_advice
from game.ai.skirmish.normal import first_action
from game.ai.spec import Advice
from game.engine.chance import RandomStream
from game.engine.options import PASS
from game.engine.prompts import Prompt
from game.i18n import Message
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.contracts import ChooseContract, has_secret_contract

_WON = Message("End the activation: the enemy is wiped out, and you win as things stand.")


def advise(battle: Battle, prompt: Prompt, stream: RandomStream, player: HardPlayer = HARD) -> Advice:
    battle = as_known(battle, prompt.seat)
    if not isinstance(prompt.step, Declare):
        option = player(battle, prompt, stream)
        return option, pass_advice(battle, prompt) if option == PASS else answer_advice(
            battle, prompt, option
        )
    if is_won(battle, battle.current_activation.miniature):
        return PASS, _WON
    if prompt.choices == [PASS]:
        return PASS, NOTHING_MORE
    search = player.plan_search(battle)
    next_ = player.next_in_activation(search, prompt, stream)
    if isinstance(next_, tuple):
        return first_action(next_), plan_advice(search, next_)
    return next_, special_advice(battle, next_)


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
