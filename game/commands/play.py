"""`ethertable play`"""

from argparse import Namespace
from random import randrange

from game.commands.seating import seats_from
from game.content.scenarios import load_scenario
from game.match.match import HUMAN, Match
from game.ui.app import App
from game.ui.table.opening import SEEDS, table_for


def run(arguments: Namespace) -> int:
    scenario = load_scenario(arguments.scenario)
    seats = seats_from(arguments.seats or HUMAN, scenario, people=True)
    match = Match(scenario, randrange(SEEDS) if arguments.seed is None else arguments.seed, seats)
    app = App()
    app.run(table_for(app, match))
    return 0
