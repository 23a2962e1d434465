"""The adventure's bots."""

from functools import partial

from msgspec.structs import replace

from game.ai.adventure.bot import Bot, HintGiver
from game.ai.adventure.lab import examine, observe
from game.ai.adventure.review import review
from game.ai.adventure.situation import Priorities, Skills
from game.ai.spec import BotSpec

EASY = Skills()
NORMAL = Skills(weighs_odds=True, watches_clock=True, splits=True)
HARD = Skills(weighs_odds=True, watches_clock=True, splits=True, wastes_nothing=True)
EXPERT = replace(
    HARD,
    priorities=Priorities(
        hunt=0.65,
        guardian=0.65,
        xulthul=0.85,
        spare_for_xulthul=1,
        saved_well=6,
        warded_turn=3,
        landmark=4.5,
        worth_a_fight=0.2,
        hunter=2,
        worth_splitting=0,
        threatened=4,
    ),
)
"""Each number was moved the way that won more, in games with all of them varied at random."""

LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD, "expert": EXPERT}
PLAYERS = {level: Bot(skills=skills) for level, skills in LEVELS.items()}
ADVISER = HintGiver(skills=HARD)
ADVENTURE_BOTS = BotSpec(PLAYERS, ADVISER, observe, examine, review=partial(review, EXPERT))
