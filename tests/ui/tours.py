"""Walks through every screen, with long and Cyrillic names. Each yields where there is something to see."""

import re
import shutil

import pygame
from msgspec.structs import replace
from pygame.event import Event, post

from game import folders
from game.content.catalogue import catalogue
from game.content.file_lookup import MAPS, find_scenario
from game.content.scenarios import load_scenario
from game.editor.document import Document
from game.engine.options import PASS
from game.engine.prompts import advance
from game.i18n import english, tr_content
from game.match.match import Match
from game.rules.adventure.combat import StartCombat
from game.rules.adventure.creatures import GenerateCreature, NewCreature
from game.rules.adventure.items import leave_as_spoils
from game.rules.adventure.new_body import ChooseMastery
from game.rules.adventure.scenario import with_avatars
from game.rules.adventure.text import choice_text
from game.rules.games import GAMES
from game.rules.skirmish.scenario import HouseRules
from game.ui.screens.crash import recover
from game.ui.screens.editor.scene import EditorScene
from game.ui.screens.resume import resumed_table
from game.ui.screens.title import TitleScene
from tests.content.escort import ESCORT
from tests.editor.editing import foreign_map
from tests.editor.test_merging import repaint, retype
from tests.ui.adventure.race_scenes import add_shadow, beside, meet, open_shop, put_party
from tests.ui.adventure.test_adventure_table import arrange
from tests.ui.person import played_by_bot
from tests.ui.skirmish.small_skirmishes import blue_first

NAMES = (
    "Великое княжество Шишкино-Жужжащее и всея Щёлковской пустоши",
    "The Most Worshipful Company of Wandering Mummers of Worms",
    "Достопочтеннейший-Вышеупомянутый-Широкоплечий",
)
SCENARIO = f"{NAMES[0]}: {NAMES[1]}"
# By these a user's own names and paths are known, even in part.
OWN = (*(part for name in NAMES for part in (name[:16], name[-16:])), "home")
PASTED = "Storm Prelate, 2 Stormcaller with Brass Wings", "Walking Citadl", "Bone Archer", "A moth"
TOURS = {}


def tour(*scenes):
    """The names of the scenes that it must come to."""
    return lambda walk: TOURS.setdefault(walk, set(scenes)) and walk


def renamed(shipped):
    """A copy of a shipped scenario among the user's own."""
    words = (folders.SCENARIOS / f"{shipped}.yaml").read_text(encoding="utf-8")
    words = re.sub(r"(?m)^name: .*", f'name: "{SCENARIO}"', words)
    words = words.replace("briefing: >-", f"briefing: >-\n  {NAMES[0]} {NAMES[2]}.")
    names = iter(NAMES * 3)
    words = re.sub(r"(?m)^  - name: .*", lambda _: f"  - name: {next(names)}", words)
    words = re.sub(r"\{mastery:", lambda _: f"{{name: {next(names)}, mastery:", words)
    file = folders.home() / "scenarios" / f"{NAMES[2]}-{shipped}.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(words, encoding="utf-8")
    return file


def visit(person, *names):
    """Click each in turn, and stop after each."""
    for name in names:
        person.click(name)
        yield name


def peek(person, *names):
    """Open each, and back out again."""
    for name in names:
        yield from visit(person, name)
        person.key(pygame.K_ESCAPE)


def scroll_to(person, listing, name):
    person.wheel(listing, 99)
    for _ in range(99):
        if name in person.controls():
            return
        person.wheel(listing, -2)


def type_in(person, words):
    post(Event(pygame.TEXTINPUT, text=words))
    person.wait()


@tour(
    "TitleScene",
    "TutorialsDialog",
    "SettingsDialog",
    "ShortcutsDialog",
    "LoadDialog",
    "ReferenceScene",
    "_CrashDialog",
)
def menus(person):
    person.app.stack.push(TitleScene(person.shell, launched=True))
    yield "welcome"
    yield from visit(person, "Not now")
    yield from peek(person, "Load")
    yield from visit(person, "Settings", "Shortcuts")
    person.app.stack.switch(TitleScene(person.shell))
    yield from visit(person, "Reference")
    for query in (tr_content("vortex"), NAMES[0]):
        type_in(person, query)
        yield query
    recover(person.app, type("НепредвиденнаяОшибка", (Exception,), {})())
    yield "apology"


@tour("ReferenceScene")
def reference(person):
    """The first page of each chapter that is not the rulebook's, and the last."""
    person.app.stack.push(TitleScene(person.shell))
    person.click("Reference")
    scene = person.app.stack.top
    for game in GAMES:
        person.click(f"Game: {game.title()}")
        book = scene.book(game)
        for chapter in map(english, (next(iter(book.chapters)), *book.content_chapters)):
            scroll_to(person, "Chapters", f"Chapter: {chapter}")
            yield from visit(person, f"Chapter: {chapter}")
            person.wheel("Articles", -999)
            yield f"the end of {chapter}"


@tour("SetupScene", "SquadListDialog", "SquadBuilder", "PasteDialog", "TextInputDialog", "MasteryDialog")
def setting_up(person):
    renamed("first-contact")
    person.app.stack.push(TitleScene(person.shell))
    yield from visit(person, "New game")
    scroll_to(person, "Scenarios", SCENARIO)
    yield from visit(person, SCENARIO, "Squad 1", "Build a squad", "Page: Miniatures", "Add Survey Beetle")
    person.shell.clipboard.copy("\n".join(PASTED))
    yield from visit(person, "Paste list", "Use this list", "Page: Equipment", "Page: God deck", "Name")
    type_in(person, NAMES[0])
    yield from visit(person, "OK")
    person.click("Save")
    person.app.stack.switch(TitleScene(person.shell))
    person.click("New game")
    yield from peek(person, "Squad 1")
    for name in ("Random Field", "Uncharted Lands"):
        scroll_to(person, "Scenarios", name)
        yield from visit(person, name)
    yield from visit(person, "Avatars: 8")
    yield from visit(person, next(it for it in person.controls() if it.startswith("Mastery")))


def _sit(person, match):
    person.scene = resumed_table(person.shell, match.snapshot().resume())
    person.app.stack.scenes.clear()
    person.app.stack.push(person.scene)
    person.shell.settings.asking = dict.fromkeys(person.scene.spec.interruptions, "always")
    person.wait()


def _each_decision(person, match, seen):
    """The first time that each kind comes up."""
    while played_by_bot(match, until=lambda it: type(it.prompt.step) not in seen).prompt:
        seen.add(type(match.prompt.step))
        _sit(person, match)
        if person.can_click("Show hand"):
            person.click("Show hand")
        state, mode = person.table.state, person.mode
        person.point(max(filter(mode.uses, state.board.terrain), default=min(state.board.terrain)))
        yield type(match.prompt.step).__name__
    _sit(person, match)
    yield "result"


def _people(scenario):
    return Match(scenario, 1, ("human",) * len(scenario.seats()))


@tour(
    "TableScene",
    "GameMenu",
    "ConversionDialog",
    "ResultDialog",
    "ReplayControls",
    "LoadDialog",
    "MessageDialog",
)
def skirmish(person):
    match = _people(load_scenario(renamed("first-contact")))
    played_by_bot(match, until=lambda it: it.state.turn > 2 and type(it.prompt.step).__name__ == "Declare")
    match.state.crystals[match.prompt.seat] += 1
    _sit(person, match)
    state = person.table.state
    for name, hex_ in zip(("a miniature", "a vortex"), (state.position, state.hexon), strict=True):
        person.point(max(hex_.values()))
        yield name
    yield from peek(person, "Convert a crystal", "Rewind", "Help")
    yield from visit(person, "Hint", "No thanks")
    yield from visit(person, "Menu", "Settings", "Shortcuts")
    _sit(person, match)
    person.click("Menu")
    person.click("Save")
    type_in(person, NAMES[0])
    yield from visit(person, "OK")
    person.click("Menu")
    yield from visit(person, "Load", "Delete")
    yield from _each_decision(person, _people(match.scenario), seen := set())
    yield from visit(person, "Replay")
    yield from _each_decision(person, _people(load_scenario("three-fords")), seen)


@tour("TableScene", "ResultDialog", "ReviewDialog", "ReplayControls")
def contracts(person):
    """In the scenario that has the most goals."""
    match = _people(replace(load_scenario("drowned-barrow"), turns=1, house_rules=HouseRules(contracts=True)))
    _sit(person, match)
    yield from visit(person, "Show contracts")
    _sit(person, played_by_bot(match, until=lambda it: it.state.activation, level="random"))
    yield from visit(person, "Show hand")
    _sit(person, played_by_bot(match, level="random"))
    yield "result"
    yield from visit(person, "Review", "Show 1")


@tour("TableScene", "ResultDialog", "ReplayControls")
def adventure(person):
    match = _people(load_scenario(renamed("three-wells")))
    played_by_bot(match, until=lambda it: type(it.prompt.step).__name__ == "Lead")
    _sit(person, match)
    yield from visit(person, "Band together", "Trade")
    person.key(pygame.K_F2)
    yield "shortcuts"
    yield from _each_decision(person, match, set())
    yield from visit(person, "Replay")
    _sit(person, _people(with_avatars(load_scenario("shadow-war"), avatars=8)))
    yield "a large world"


@tour("TableScene")
def race(person):
    """The fullest shops and the wordiest encounters, with the largest party."""
    _sit(
        person,
        played_by_bot(
            _people(with_avatars(load_scenario("three-wells"), avatars=8)),
            until=lambda it: type(it.prompt.step).__name__ == "Lead",
        ),
    )
    person.click("Band together")
    journey = person.table.state
    library, site, gate = journey.library, journey.strongholds(None)[1], journey.geography.sites_of("gate")[1]
    city, mystic = open_shop(person, "market-town"), open_shop(person, "alchemist", "mystic")
    add_shadow(person, site.at)
    add_shadow(person, gate.at)
    put_party(person, beside(journey, site.at))
    for name, hex_ in (
        ("an assault", site.at),
        ("a Shadow on a gate", gate.at),
        ("a shop from afar", city.at),
    ):
        person.point(hex_)
        yield name
    yield from peek(person, "Quests")
    arrange(person, lambda journey: journey.hand.update({0: (*journey.hand[0], "dawnblade")}))  # to sell
    for shop, shelf in ((city, "SALES"), (mystic, "POTIONS")):
        put_party(person, shop.at)
        yield from visit(person, "Visit", f"Shelf: {shelf}")
        person.click("Close")
    put_party(person, gate.at)
    yield "a challenge"
    arrange(
        person,
        lambda journey: journey.hand.update(
            {it: (*journey.hand[it][:1], "dawnblade") for it in journey.avatars}
        ),
    )
    arrange(person, lambda journey: leave_as_spoils(journey, tuple(journey.avatars), "bell-mace"))
    yield "spoils that would replace a treasure"
    person.click("Close")
    for wordiness in (lambda it: len(it.text), lambda it: sum(len(str(choice_text(c))) for c in it.choices)):
        meet(person, max(library.encounters, key=lambda it: wordiness(library.encounters[it])))
        yield "an encounter"
        person.click("Walk on")
    arrange(person, lambda journey: [ChooseMastery(0)])
    yield "a new body's mastery"


def _fight(person, kind, abilities, seats):
    """The whole party is in the first phase, and its last member is badly hurt."""
    match = Match(with_avatars(load_scenario(renamed("three-wells")), avatars=len(seats)), 1, seats)
    played_by_bot(match, until=lambda it: type(it.prompt.step).__name__ == "Lead")
    journey, foe = match.state, match.state.spawn()
    journey.push(GenerateCreature(NewCreature(foe, kind, journey.position[0])))
    advance(journey, match.dice.draw)
    journey.hand |= {it: journey.hand[it][:1] for it in journey.avatars} | {foe: abilities}
    journey.life[len(seats) - 1] = 1
    journey.push(StartCombat(tuple(journey.avatars), foe))
    match.prompt = advance(journey, match.dice.draw)
    while not journey.current_combat.phase:
        match.answer(PASS)
    journey.combat = replace(journey.current_combat, target=len(seats) - 1, silenced=("hydra",))
    _sit(person, match)


@tour("TableScene", "GameMenu", "MessageDialog", "ResultDialog")
def fights(person):
    _fight(person, "xulthul", ("crown-of-night", "eclipse", "lightbane", "hundred-hands"), ("human",) * 8)
    yield "eight against Xulthûl"
    yield from visit(
        person, next(it for it in person.controls() if it.endswith(": Guard") and person.can_click(it))
    )
    yield from visit(person, "All defend", "Hint", "No thanks")
    _fight(
        person, "guardian", ("scavenger", "furnace-heart", "thieving"), ("human", "easy", "human", "human")
    )
    yield "a Guardian"
    _fight(person, "wild", ("living-hive", "stone-gaze"), ("human",) * 3)
    arrange(person, lambda journey: journey.hand.update({0: (*journey.hand[0], "grenade", "bestiary")}))
    yield "an intent that spares defenders, and items"
    _fight(person, "wild", (), ("human", "human"))
    yield from visit(person, "Withdraw")
    while person.can_click("Accept"):
        person.click("Accept")
    person.point(min(person.mode.targets))
    yield "the way out"
    yield from visit(person, "Menu", "Concede", "Concede")


@tour("TableScene")
def companions(person):
    seats = ("human", "easy", "easy")
    _sit(person, Match(load_scenario(renamed("three-wells")), 1, seats))
    while not person.can_click("End turn"):
        person.click(person.mode.buttons()[-1].name)
    first, second = (it for it in person.controls() if it.startswith("Orders: "))
    yield from visit(person, first, "Trade", "Close", second, "Tell all")
    lair = person.table.state.geography.sites_of("lair")[0].at
    person.point(lair)
    yield "sending"
    person.click(lair)
    yield from visit(person, first)


@tour("TableScene")
def tutorials(person):
    for entry in (it for it in catalogue() if it.is_tutorial):
        person.app.stack.switch(TitleScene(person.shell))
        person.click("Tutorials")
        yield from visit(person, entry.name)
        tutor = person.app.stack.top.driver.controller.tutor
        wordiest = max(tutor.lessons, key=lambda lesson: len(lesson.say))
        while tutor.lesson is not wordiest:
            person.click("Do it for me" if tutor.lesson.do else "Next")
        yield "the longest lesson"
        yield from peek(person, "Leave the tutorial")


def _edit(person, document):
    person.app.stack.scenes.clear()
    person.app.stack.push(scene := EditorScene(person.shell, document))
    person.wait()
    return scene


def _scroll_through(person, listing):
    before = None
    while (names := list(person.controls())) != before:
        yield listing
        person.wheel(listing, -3)
        before = names


@tour("EditorScene", "StartDialog", "FileDialog", "ResizeDialog", "ChoiceDialog", "_WideDialog")
def editor(person):
    _edit(person, None)
    yield "welcome"
    for shipped in ("first-contact", "three-wells"):
        _edit(person, Document.open(renamed(shipped)))
        tabs = [name for name in person.controls() if name.startswith(("Page: ", "Palette: "))]
        yield from visit(person, *tabs)
    yield from peek(person, "Open", "Save as", "Resize", "Who plays")
    yield from visit(person, "Balance")
    person.click("Eraser")
    person.click(person.app.stack.top.view.camera.viewport.center)
    yield from visit(person, "Close")


@tour("EditorScene", "ChoiceDialog")
def events(person):
    question = f"ask: {SCENARIO!r}, answers: [{{text: {NAMES[1]}}}, {{text: {NAMES[2]}}}]"
    text = ESCORT.replace("The Envoy", NAMES[0]).replace("Riders!", NAMES[1]).replace("Ford", NAMES[2])
    file = renamed("first-contact")
    file.write_text(f"{text}  - {{when: start, side: Wardens, {question}}}\n", encoding="utf-8")
    _edit(person, Document.open(file))
    yield from visit(person, "Page: Events", "Add event", "A zone is entered")
    yield from _scroll_through(person, "Form")
    yield from visit(person, "Who plays", "Start at turn 1", "Turn 2")
    person.app.stack.top.session.keeper.file.release()
    blue_first(person, load_scenario(file))
    yield "a question"


@tour("EditorScene", "ChoiceDialog")
def editor_forms(person):
    scene = _edit(person, None)
    yield from visit(person, "Open field", "Symmetry", "Fill", "Palette: Otraax")
    yield from _scroll_through(person, "Palette")
    person.click("Palette: Pieces")
    person.click("Vortex")
    person.click(scene.view.camera.viewport.center)
    yield "a vortex"
    yield from visit(person, "Side panel", "Side panel", "Page: Victory", "Add goal", "Vortex you empty")
    person.click("Select")
    person.click("1 VP per crystal held")
    yield from _scroll_through(person, "Form")
    _edit(person, Document.open(find_scenario("uncharted-lands")))
    yield "a generated world"
    _edit(person, Document.open(find_scenario("tutorial-skirmish")))
    person.click(next(name for name in person.controls() if name.startswith("Lessons")))
    yield from visit(person, "Lesson 1")


@tour("RecogniseTerrainDialog", "ConflictsDialog")
def editor_files(person):
    file = renamed("first-contact")
    retype(foreign_map(file.parent), "</tileset>", '<tile id="2" class="Forest"/></tileset>')
    retype(file, "standard-mat", "land.tmx")
    _edit(person, Document.open(file))
    yield "a foreign map"
    yield from peek(person, "Recognise terrain", "Counts as")
    retype(file, "land.tmx", shutil.copy(MAPS / "standard-mat.tmx", file.with_name("mat.tmx")).name)
    scene = _edit(person, Document.open(file))
    for name in ("Turns: plus", "Snow", scene.view.point_of(scene.view.grid.layout.axial((5, 5)))):
        person.click(name)
    retype(file, "turns: ", "turns: 1")
    repaint(file.with_name("mat.tmx"), {(5, 5): "water"})
    person.app.step(2)  # the editor looks at its files once a second
    yield "conflicts"
