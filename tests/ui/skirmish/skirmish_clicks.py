"""Finds the clicks for any answer in a skirmish, so that a bot's choices can be made by mouse."""

from game.engine.hexsets import members
from game.engine.keys import tag_of
from game.engine.options import Pass, Pick
from game.rules.skirmish.actions import (
    Bandage,
    Concentrate,
    Explore,
    HandItem,
    Move,
    PutItem,
    SwingGate,
    TakeItem,
)
from game.rules.skirmish.attack import CounterAttack, Defend, Melee, Shoot
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility, ability_of
from game.rules.skirmish.contracts import KeepContract
from game.rules.skirmish.deployment import Deploy, DeployNext, HoldBack, TakeZone
from game.rules.skirmish.dodge import Dodge
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.initiative import GoFirst
from game.rules.skirmish.markers import PlaceAt
from game.rules.skirmish.turn import ChooseMiniature
from game.rules.vortices.devotion import PickDomain
from game.rules.vortices.drift import SetFacing
from game.rules.vortices.rolls import Reroll
from game.rules.vortices.verbs import Nudge

PASSES = ("Accept", "End", "Let it come", "Pass", "Whole defence", "Let it go", "Stay in reserve")
BUTTONS = {Explore: "Explore", TakeItem: "Take", HandItem: "Give", SwingGate: "Gate", Bandage: "Bandage"}


def click_id(person, id_):
    """A button whose name may be that of a weapon."""
    person.click(next(it.rect.center for it in person.scene.controls() if it.id == id_ and not it.disabled))


def _numbered(id_, weapon):
    return f"{id_}-{weapon + 1}" if weapon else id_


def click_piece(person, piece):
    person.click(next(iter(person.table.hexes_of(piece))))


def _confirm(person, target):
    if target is not None:
        click_piece(person, target)
    else:
        person.click("Confirm" if person.can_click("Confirm") else "Convert and play")


def click_answer(person, option):
    """Answer the prompt with this option."""
    table = person.table
    battle, prompt = table.state, person.match.prompt
    match option:
        case Pass():
            person.click(next(filter(person.can_click, PASSES)))
        case Pick(piece) if piece in battle.held_back:
            person.click(battle.profile_of(piece).name)
            person.click(min(members(person.mode.entries)) if person.mode.entries else "Stay in reserve")
        case Pick(piece):
            click_piece(person, piece)
            if isinstance(prompt.step, ChooseMiniature) and person.can_click("Activate"):
                person.click("Activate")
        case Move(to, run, turn=turn):
            for _ in range(turn):
                person.click("Turn round")
            person.click("Run" if run else "Step")
            person.click(to)
        case Melee(_, weapon) if isinstance(prompt.step, FreeAttack):
            click_id(person, f"free-attack-{weapon + 1}")
        case Melee(piece, weapon) | Shoot(piece, weapon):
            click_id(person, _numbered(tag_of(option).lower(), weapon))
            click_piece(person, piece)
        case PutItem(to):
            person.click("Give")
            person.click(to)
        case Explore(piece) | TakeItem(piece) | HandItem(piece) | SwingGate(piece) | Bandage(piece):
            person.click(BUTTONS[type(option)])
            click_piece(person, piece)
        case Concentrate() | Defend() | Dodge():
            person.click(tag_of(option))
        case CounterAttack(weapon):
            click_id(person, _numbered("counter-attack", weapon))
        case PlayCard(card, target):
            if person.can_click("Show hand"):
                person.click("Show hand")
            person.click(f"Card: {battle.library.cards[card].name}")
            _confirm(person, target)
        case UseAbility(_, _, target, crystals):
            person.click(ability_of(battle, option).name)
            if target is not None or crystals:
                _confirm(person, target)
        case Deploy(to, miniature, turn):
            if isinstance(prompt.step, DeployNext):
                person.click(battle.profile_of(miniature).name)
            while person.mode.turn != turn:
                person.click("Turn round")
            person.click(to)
        case HoldBack(miniature):
            person.click(battle.profile_of(miniature).name)
            person.click("Reserve")
        case PlaceAt(to):
            person.click(to)
        case TakeZone(zone):
            person.click(f"Zone {zone + 1}")
        case KeepContract(contract):
            if person.can_click("Show contracts"):
                person.click("Show contracts")
            click_id(person, contract)
        case GoFirst(side):
            person.click("We go first" if side == prompt.seat else "They go first")
        case PickDomain(domain):
            person.click(domain.title())
        case Reroll(index):
            person.click(f"Die {index}")
        case SetFacing(facing):
            while person.mode.facing != facing:
                person.click("Turn right")
            person.click("Set arrow")
        case Nudge():
            person.click(next(iter(person.mode.targets)))
        case _:
            raise AssertionError(f"no clicks are known for {option}")


def play_on(person, player, stream, until=lambda table: False):
    """Play every person's seat by mouse as a bot would, and give the answers."""
    table, given = person.table, []
    while person.mode and not until(table):
        mode = person.mode
        # A selected miniature's activation begins only with its first action.
        rehearsing = getattr(mode, "planning", False) and not mode.committed
        state, prompt = (mode.battle, mode.planned_prompt) if rehearsing else (table.state, mode.prompt)
        option, before = player(state.clone(), prompt, stream), len(person.match.log)
        click_answer(person, option)
        assert len(person.match.log) > before or isinstance(option, Pick), f"{option} was not taken"
        given.append(option)
    return given
