"""The adventure's bots."""

from functools import partial

from game.ai.adventure.bot import Bot, HintGiver
from game.ai.adventure.lab import examine, observe
from game.ai.adventure.review import review
from game.ai.adventure.situation import Skills
from game.ai.spec import BotSpec

EASY = Skills()
NORMAL = Skills(weighs_odds=True, watches_clock=True, splits=True)
HARD = Skills(weighs_odds=True, watches_clock=True, splits=True, wastes_nothing=True)
EXPERT = HARD

LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD, "expert": EXPERT}
PLAYERS = {level: Bot(skills=skills) for level, skills in LEVELS.items()}
ADVISER = HintGiver(skills=HARD)
ADVENTURE_BOTS = BotSpec(PLAYERS, ADVISER, observe, examine, review=partial(review, EXPERT))
