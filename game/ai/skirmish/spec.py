"""The skirmish's bots."""

from game.ai.skirmish.advice import advise, advise_without_hand
from game.ai.skirmish.easy import easy
from game.ai.skirmish.expert import EXPERT
from game.ai.skirmish.hard import HARD
from game.ai.skirmish.lab import examine, observe
from game.ai.skirmish.normal import NORMAL
from game.ai.skirmish.review import review
from game.ai.spec import BotSpec, Player
from game.rules.skirmish.battle import Battle

PLAYERS: dict[str, Player[Battle]] = {"easy": easy, "normal": NORMAL, "hard": HARD, "expert": EXPERT}
SKIRMISH_BOTS = BotSpec(PLAYERS, advise, observe, examine, advise_covered=advise_without_hand, review=review)
