"""The actions that no plan has, such as God cards and abilities. Each is judged by trying it."""

from game.ai.skirmish.greedy import GreedyPlanner
from game.ai.skirmish.turning import turning_moves
from game.engine.prompts import Prompt
from game.rules.skirmish.actions import Bandage, HandItem, Move, SwingGate, weapon_for
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility

SpecialAction = PlayCard | UseAbility | Bandage | SwingGate | HandItem | Melee | Shoot | Move


def special_actions(planner: GreedyPlanner, prompt: Prompt) -> list[SpecialAction]:
    """Of attacks, only those without Damage. Of moves, only some that turn."""
    listed: list[SpecialAction] = [
        it
        for it in prompt.choices
        if isinstance(it, SpecialAction)
        and not (isinstance(it, Melee | Shoot) and weapon_for(planner.battle, it).damage)
    ]
    return [*listed, *turning_moves(planner)]


def by_action(specials: list[SpecialAction]) -> list[list[SpecialAction]]:
    """Those that differ only in their targets."""
    aims: dict[object, list[SpecialAction]] = {}
    for special in specials:
        match special:
            case PlayCard(card=which) | UseAbility(index=which) | Melee(weapon=which) | Shoot(weapon=which):
                aims.setdefault((type(special), which), []).append(special)
            case _:
                aims.setdefault(type(special), []).append(special)
    return list(aims.values())
