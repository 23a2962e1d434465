"""Makes the pictures in docs/screenshots, with no display: `python -m tests.screenshots [FOLDER]`."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import image

from game.content.file_lookup import find_scenario
from game.content.scenarios import load_scenario
from game.editor.document import Document
from game.match.match import HUMAN, Match
from game.rules.adventure.players_turn import Lead
from game.rules.adventure.stances import ChooseStance
from game.rules.skirmish.attack import Shoot
from game.rules.skirmish.consequences import stray_chances
from game.rules.skirmish.profiles import Size
from game.rules.skirmish.squads import ready_made, with_squads
from game.rules.skirmish.turn import ChooseMiniature
from game.ui.launch import open_window
from game.ui.screens.editor.scene import EditorScene
from game.ui.screens.resume import resumed_table
from game.ui.screens.title import TitleScene
from game.ui.skirmish.modes.activation import plan_activation
from game.ui.skirmish.modes.attack_previews import blows_of
from tests.ui.person import Person, played_by_bot

WINDOW = 1600, 900
FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"


def sit_in(person, scenario, moment, seats=None):
    """At the first seed's game that comes to such a moment, so that the rules and the bots may change."""
    scenario = load_scenario(scenario) if isinstance(scenario, str) else scenario
    for seed in range(1, 100):
        match = played_by_bot(Match(scenario, seed, seats or (HUMAN,) * len(scenario.seats())), until=moment)
        if match.prompt:
            person.scene = resumed_table(person.shell, match)
            person.app.stack.push(person.scene)
            person.wait()
            return person.table
    raise LookupError(f"no game of {scenario.name} comes to such a moment")


def straying_shots(match):
    """Each shooter and target, where a miniature could begin its activation with a shot that may stray."""
    for shooter in match.state.unactivated(0):
        battle, prompt = plan_activation(match.state, match.prompt, shooter) or (None, None)
        for it in prompt.choices if prompt else ():
            if isinstance(it, Shoot) and stray_chances(battle, blows_of(battle, it)[0]):
                yield shooter, it.target


def skirmish(person):
    """Early in a turn, with a huge miniature and a vortex in view."""

    def in_view(match):
        battle = match.state
        huge = [battle.position[it] for it in battle.position if battle.profile_of(it).size is Size.HUGE]
        vortices = [battle.hexon[it] for it in battle.reserve]
        return [
            pair
            for pair in straying_shots(match)
            if all(any(battle.distance_to(pair[0], it) <= 5 for it in sights) for sights in (huge, vortices))
        ]

    def taking_aim(match):
        battle, ours = match.state, match.prompt.seat == 0 and isinstance(match.prompt.step, ChooseMiniature)
        return ours and battle.turn in (2, 3) and len(battle.activated) < 2 and in_view(match)

    scenario = load_scenario("three-fords")
    profiles = scenario.library.miniatures
    squads = ready_made(scenario.library, "otraax")
    squad = next(it for it in squads if any(profiles[id_].size is Size.HUGE for id_ in it.miniatures))
    table = sit_in(person, with_squads(scenario, [None, squad]), taking_aim, (HUMAN, "normal"))
    shooter, target = in_view(person.match)[0]
    person.click(table.state.position[shooter])
    person.point(table.state.position[target])


def adventure(person):
    def hunted(match):
        journey = match.state
        rows = [
            journey.board.cell(journey.position[it])[1] for it in journey.shadows() if it in journey.position
        ]
        marching = rows and min(rows) > 4  # clear of the forecast, which lies along the top
        return (
            isinstance(match.prompt.step, Lead)
            and marching
            and not any(it.acted or it.done for it in journey.progress.values())
        )

    table = sit_in(person, "three-wells", hunted)
    journey = table.state
    reach = [hex_ for hex_ in journey.board.terrain if person.mode.turn.reach >> hex_ & 1]
    here = journey.position[table.selected]
    person.point(
        max(reach, key=lambda it: (it in journey.geography.site_at, journey.board.distance(here, it)))
    )


def combat(person):
    def fighting(match):
        journey, choosing = match.state, isinstance(match.prompt.step, ChooseStance)
        return choosing and len(journey.combat.avatars) > 1 and journey.life[journey.combat.foe] > 3

    sit_in(person, "three-wells", fighting)


def editor(person):
    person.app.stack.push(EditorScene(person.shell, Document.open(find_scenario("three-fords"))))
    person.wait()
    person.click("Palette: Pieces")
    person.click("Ruins")
    x, y = person.app.stack.top.view.camera.viewport.center
    person.point((x - 190, y + 130))


def title(person):
    person.app.stack.push(TitleScene(person.shell))


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", ETHERTABLE_HOME=home)
        app = open_window(WINDOW)
        app.shell.settings.speed, app.shell.settings.scale = 0, 1.25
        app.shell.display.rescale()
        for pose in (title, skirmish, adventure, combat, editor):
            pose(person := Person(app))
            for _ in range(30):  # odds are worked out a little each frame
                person.wait()
            image.save(app.shell.display.screen, file := folder / f"{pose.__name__}.jpg")
            print(file)
            app.stack.quit()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
