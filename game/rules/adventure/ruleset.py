"""The adventure, as the rest of the program sees it."""

from game.engine.board import board_of
from game.engine.state import RuleSet
from game.rules.adventure.atlas import atlas_of
from game.rules.adventure.codex import Codex
from game.rules.adventure.quest import Quest
from game.rules.adventure.scenario import Adventure
from game.rules.adventure.turn import SetUp
from game.rules.adventure.verbs import VOCABULARY


def blank(scenario: Adventure) -> Quest:
    return Quest(
        scenario=scenario,
        board=board_of(scenario.ground),
        vocabulary=VOCABULARY,
        library=scenario.library,
        atlas=atlas_of(scenario),
        codex=Codex(scenario.library),
    )


RULES = RuleSet(
    Adventure, blank, SetUp(), ("game.rules.adventure", "game.rules.vortices", "game.rules.effects")
)
