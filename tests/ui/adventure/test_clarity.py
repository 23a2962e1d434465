"""What the table must make plain, and the slips of the mouse that it must forgive."""

from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from game.ai.players import players
from game.content.rulebook import rule_ids
from game.content.scenarios import load_scenario
from game.engine.chance import RandomStream, uniform
from game.match.replay import Replay
from game.rules.adventure.bands import join
from game.rules.adventure.combat_rolls import combat_bonus
from game.rules.adventure.components import Well
from game.rules.adventure.creatures import GenerateCreature, NewCreature
from game.rules.adventure.events import AssaultCounted, WellRevealed
from game.rules.adventure.life import hurt
from game.rules.adventure.wells import BeginAssault, TimeRunsOut, continue_assault
from game.rules.effects.state import Modifier
from game.rules.vortices.contact import explore_steps
from game.rules.vortices.dice import Pool
from game.ui.adventure import appearance, names
from game.ui.adventure.panels import status
from game.ui.adventure.pieces import figures, sites
from game.ui.adventure.setup.pane import AdventurePane
from game.ui.board.figures import Figure
from game.ui.board.tokens import Layer
from game.ui.kit import sprites, text
from game.ui.table.panels.charts import paint_charts
from tests.ui.adventure.adventure_clicks import end_turn, play_on
from tests.ui.adventure.test_adventure_table import (
    AUREL,
    BRISA,
    CORIN,
    arrange,
    begin_to_show,
    sit_down,
    start_a_fight,
)


def seen(table):
    return {it: token for it, token in table.board.view.tokens.items() if type(token) is Figure}


def written(monkeypatch):
    """All the words that are painted from now on."""
    words, render = [], text.render
    monkeypatch.setattr(text, "render", lambda it, *more: words.append(it) or render(it, *more))
    return words


def test_of_a_large_crowd_three_show_and_the_selected_avatar_is_one(person):
    table = sit_down(person, seats=("human",) * 8)
    assert list(seen(table)) == [AUREL, BRISA, CORIN]
    assert table.board.view.tokens["crowd", table.state.position[AUREL], 0].words == "8"
    person.click("Avatar: Hesper")
    assert list(seen(table)) == [AUREL, BRISA, 7]


def test_a_band_does_not_hide_the_shadow_in_its_hex(person):
    table = sit_down(person)
    arrange(
        person,
        lambda journey: [
            GenerateCreature(NewCreature(journey.spawn(), "shadow", journey.position[AUREL], life=2))
        ],
    )
    *avatars, shadow = seen(table).values()
    assert all(shadow.at.x - it.at.x > table.board.view.geometry.span / 3 for it in avatars)
    assert all(shadow.size > it.size for it in avatars)


@pytest.mark.parametrize("count", [4, 5, 9, 12])
def test_no_name_is_cut_in_a_hand_of_the_longest(person, monkeypatch, count):
    table, words = sit_down(person), written(monkeypatch)
    library, cards = table.state.library, table.state.card_index.cards
    longest = sorted([*library.consumables, *library.treasures], key=lambda it: -len(cards[it].name))[:count]
    arrange(person, lambda journey: journey.hand.update({AUREL: ("blade", *longest, longest[0])}))
    words.clear()
    person.play.paint_bottom(person.shell.display.canvas())
    places = [it.rect for name, it in person.controls().items() if name.startswith("Card: ")]
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
    if person.can_click("More cards"):
        person.click("More cards")
    assert all(cards[card].name in " ".join(words) for card in longest)


def test_the_board_has_all_but_one_side_of_a_small_window(person):
    table = sit_down(person, "convergence")
    camera = table.board.view.camera
    assert camera.viewport.left == 0 and camera.span >= 48
    assert all(table.board.view.sees(table.board.centre(hex_)) for hex_ in table.state.board.terrain)


def test_a_small_hex_shows_one_of_its_crowd_until_the_wheel_makes_room(person):
    table = sit_down(person, "convergence")
    here = table.state.position[AUREL]
    person.click("Avatar: Corin")
    assert list(seen(table)) == [CORIN, *table.state.shadows()]
    assert table.board.view.tokens["crowd", here, 0].words == "3"
    person.wheel(here, 2)
    assert list(seen(table)) == [AUREL, BRISA, CORIN, *table.state.shadows()]


def test_pointing_at_a_row_shows_the_avatars_cards_beside_the_rows(person, monkeypatch):
    sit_down(person)
    words = written(monkeypatch)
    person.point("Avatar: Brisa")
    assert "Flame" in words and not person.hud.sheet.rect.colliderect(person.scene.side.rect)
    person.point("End turn")
    assert person.hud.sheet.picture is None


def test_pointing_at_hexes_repaints_no_bar(person):
    table = sit_down(person)
    bars = person.scene.top, person.scene.side, person.scene.bottom
    before = [it.painted for it in bars]
    for hex_ in list(table.state.board.terrain):
        person.point(hex_)
    assert [it.painted for it in bars] == before


def generated_creatures(person, change):
    """The strength that the combat panel shows of each creature that is generated."""
    table, shown = person.table, {}
    person.shell.settings.speed = 2
    begin_to_show(person, change)
    while person.mode is None:
        person.app.step(0.1)
        if table.combat_panel.generation and table.combat_panel.revealed:
            shown.setdefault(table.combat_panel.foe, combat_bonus(table.state, table.combat_panel.foe))
    return shown


def time_runs_out(journey):
    journey.scenario = replace(journey.scenario, turns=journey.turn)
    return [TimeRunsOut()]


def with_might(journey):
    """As a pack may give it."""
    journey.library = replace(journey.library, shadows=replace(journey.library.shadows, might={"combat": 2}))


def test_xulthul_is_born_with_what_the_hidden_wells_give_him(person, monkeypatch):
    table, words = sit_down(person), written(monkeypatch)
    arrange(person, with_might)
    shown = generated_creatures(person, time_runs_out)
    assert shown == {table.state.xulthul: combat_bonus(table.state, table.state.xulthul)}
    assert any(it.startswith("The hidden Wells give him +6 to combat rolls") for it in words)


def test_the_sentence_names_foes_in_their_own_colour(person):
    sit_down(person)
    colours = {}
    person.shell.settings.speed = 2
    begin_to_show(person, time_runs_out)
    while person.mode is None:
        person.app.step(0.1)
        line = person.hud.status_line()
        colours[line.who] = line.colour
    assert colours["Xulthûl has come."] == colours["A foe appears."] == appearance.FOE
    assert person.hud.status_line().colour == appearance.FRIEND


def test_xulthul_is_not_enlarged_at_the_closest_zoom(person):
    table = sit_down(person)
    arrange(person, time_runs_out)
    journey, view = table.state, table.board.view
    taken = {*journey.geography.site_at, *journey.position.values()}
    journey.position[journey.xulthul] = min(set(journey.board.terrain) - taken)  # alone, he is at his largest
    figures.lay_out_figures(view, journey, None)
    view.camera.zoom = 100
    xulthul = table.board.figure(journey.xulthul)
    [(body, _)] = [blit for layer, blit in xulthul.draw(view.camera) if layer == Layer.FIGURE]
    assert xulthul.size > 1 and body.width <= sprites.size(xulthul.sprite)[0]


def test_the_review_has_a_key_and_speaks_of_luck_only_if_dice_were_rolled(person, monkeypatch):
    sit_down(person)
    words = written(monkeypatch)
    ui = person.shell.display.canvas().part(400)
    paint_charts(ui, Replay(person.match.snapshot()), person.scene.spec.score_title, [(0, 0)])
    assert {"Wells revealed, by turn", "Avatars", "Shadows"} <= set(words)
    assert "Luck" not in words


def test_a_shadow_that_comes_after_xulthul_does_so_quietly(person):
    table = sit_down(person)
    arrange(person, time_runs_out)
    gate = table.state.geography.sites_of("gate")[0].at
    assert not generated_creatures(
        person, lambda journey: [GenerateCreature(NewCreature(journey.spawn(), "shadow", gate, life=2))]
    )
    assert table.board.figure(table.state.shadows()[-1]).spent


def test_every_tooltip_and_log_line_of_the_game_leads_to_the_reference(person):
    table, dead_ends = sit_down(person, "convergence", ("human",) * 2), set()

    def look(table):
        dead_ends.update(
            it.name for it in person.scene.controls() if it.tip and not person.scene.lookup.topic_of(it)
        )
        return table.state.turn > 6

    play_on(person, players("adventure")["easy"], RandomStream(1), look)
    assert dead_ends <= {"Help", "Hint", "Menu", "Undo", "Redo", "Rewind", "Close", "More cards", "Minimap"}
    for line in table.log.lines:
        cited = line.rules or line.topic in rule_ids()  # a vortex's rule is in the skirmish's book
        assert line.heading or cited or line.topic in person.scene.lookup.book.topics, line.words


def test_a_double_click_on_band_together_keeps_the_band(person):
    table = sit_down(person)
    button = person.point("Band together")
    person.click(button)
    person.click(button)
    assert table.state.band(AUREL) == [AUREL, BRISA, CORIN]


def test_one_who_follows_a_bot_is_told_so(person):
    sit_down(person, seats=("human", "easy"))
    arrange(person, lambda journey: join(journey, AUREL, journey.leader.update({BRISA: BRISA}) or BRISA))
    assert "A bot leads" in person.status_line


def test_the_advice_in_a_hopeless_fight_is_to_withdraw(person):
    sit_down(person)
    start_a_fight(person)
    arrange(
        person,
        lambda journey: journey.modify(journey.current_combat.foe, Modifier("combat", 9, "combat", "Might")),
    )
    for _ in range(100):
        person.app.step()
    assert [it.name for it in person.mode.buttons() if it.primary] == ["Withdraw"]


def test_a_button_stops_fighting_on(person):
    table = sit_down(person)
    arrange(person, lambda journey: journey.shards.update(dict.fromkeys(journey.avatars, 0)))
    start_a_fight(person)
    person.shell.settings.speed = 1
    person.press("Fight on")
    person.app.step()
    person.click("Stop")
    assert table.state.current_combat.phase == 2
    assert person.can_click("Fight on")


def test_a_double_click_on_fight_on_does_not_stop_it(person):
    table = sit_down(person)
    arrange(person, lambda journey: journey.shards.update(dict.fromkeys(journey.avatars, 0)))
    start_a_fight(person)
    person.shell.settings.speed = 1
    place = person.point("Fight on")
    person.press(place)
    person.app.step(0.1)
    assert person.point("Stop") == place
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=place, button=pygame.BUTTON_LEFT))
    person.app.step()
    assert table.orders.fighting_on


def test_one_click_gives_all_the_fallen_new_bodies(person):
    table = sit_down(person)
    arrange(
        person, lambda journey: (hurt(journey, AUREL, 99, "wound", ""), hurt(journey, BRISA, 99, "wound", ""))
    )
    end_turn(person)
    while not person.can_click("New body"):
        person.click("Draw")
    person.click("New body")
    person.click("Keep mastery")
    person.click("Keep mastery")
    assert {AUREL, BRISA} < table.state.position.keys()


def test_a_shop_serves_each_of_the_band(person):
    table = sit_down(person)
    city = table.state.geography.sites_of("city")[0]

    def arrive(journey):
        journey.position.update(dict.fromkeys(journey.avatars, city.at))
        journey.shops[city.entity], journey.shards[CORIN] = "market-town", 9
        journey.stock[city.entity] = ("bell-mace",)

    arrange(person, arrive)
    for name in ("Visit", "Customer: Corin", "Buy: Bell Mace"):
        person.click(name)
    assert [table.state.progress[it].acted for it in range(3)] == [False, False, True]


def test_only_a_lair_with_treasure_left_is_marked(person):
    table = sit_down(person)
    looted, full = table.state.geography.sites_of("lair")[:2]
    table.state.looted[looted.entity] = table.state.library.generator.lair_hoard
    figures.lay_out(table.board.view, table.state)
    assert table.board.view.tokens[full.entity].hoard
    assert not table.board.view.tokens[looted.entity].hoard


def test_the_turn_counter_warns_of_what_hidden_wells_give_xulthul(person):
    journey = sit_down(person).state
    with_might(journey)
    assert f"+{3 * journey.library.shadows.might['combat']} to combat rolls" in status.xulthul_warning(
        journey
    )


def test_set_up_gives_a_penalty_one_sign(person, monkeypatch):
    scenario, words = load_scenario("three-wells"), written(monkeypatch)
    library = replace(scenario.library, party=replace(scenario.library.party, combat={1: -1}))
    AdventurePane(person.shell, replace(scenario, library=library)).paint(
        person.shell.display.canvas(), pygame.Rect(0, 0, 480, 600)
    )
    assert any(", and -" in it for it in words)


def test_costly_panels_take_turns_in_an_animation_and_all_catch_up(person):
    sit_down(person)
    person.click("End turn")
    person.shell.settings.speed = 1
    person.press("End turn anyway")
    person.app.step()
    assert person.scene.busy
    while person.scene.busy:
        costly = {panel: panel.painted for panel in person.scene.panels if panel.costly}
        person.app.step()
        assert (
            sum(panel.painted != before for panel, before in costly.items() if panel is not person.scene.side)
            <= 1
        )
    assert not any(panel.stale for panel in person.scene.panels)


def test_a_healer_is_not_announced_when_nobody_is_hurt(person):
    sit_down(person)
    end_turn(person)
    assert "Recovery" in person.log
    assert "Corin: Gentle Hands." not in person.log


def test_a_light_well_counts_as_shining_while_xulthul_is_still_revealing_it(person):
    journey = sit_down(person, "convergence").state
    journey.xulthul = journey.spawn()
    assert status.goal(journey).endswith("the 2 light Wells")


def test_a_band_is_still_shown_while_the_fall_of_its_leader_is(person):
    """As when a Wonder or an ambush fells it before anybody has been asked anything."""
    table = sit_down(person)
    person.click("Band together")
    person.shell.settings.speed = 1

    def fell(journey):
        hurt(journey, AUREL, journey.life[AUREL], "wound", "Ambush")
        hurt(journey, BRISA, 1, "wound", "Ambush")

    arrange(person, fell)
    assert table.state.band(CORIN) == [BRISA, CORIN]
    assert "Aurel Returns to Light." in person.log


def test_convergence_promises_no_faith(person):
    table = sit_down(person, "convergence")

    def explore(journey):
        journey.change_crystals(AUREL, 1, "explore")
        return explore_steps(AUREL, next(iter(journey.reserve)), Pool(attack=1))

    person.shell.settings.asking["reroll"] = "always"
    arrange(person, explore)
    rule = next(entry.rule for entry in table.log.lines if entry.words == "The party gains 1 crystal.")
    assert rule.startswith("C4") and "Faith" not in rule + person.controls()["Die 0"].tip[1]


def test_the_numbers_of_gates_and_strongholds_differ_in_shape(person):
    square, round_ = (sites.numeral(1, gate, 1) for gate in (True, False))
    assert square.get_at((1, 1)).a > 200 > round_.get_at((1, 1)).a


@pytest.mark.parametrize("well", list(Well))
def test_a_well_is_named_while_figures_hide_it(person, well):
    table = sit_down(person)
    site = table.state.geography.sites_of("stronghold")[0]
    arrange(person, lambda journey: journey.wells.update({site.entity: well}))
    assert ("well", site.entity) not in table.board.view.tokens
    arrange(person, lambda journey: journey.position.update({AUREL: site.at, BRISA: site.at}))
    assert table.board.view.tokens["well", site.entity].words == str(names.WELLS[well])


@pytest.mark.parametrize("well", [Well.LIGHT, Well.DARK])
def test_a_shadow_that_breaks_in_has_no_route_until_the_well_proves_dark(person, well, monkeypatch):
    table = sit_down(person)
    site, shadow = table.state.geography.sites_of("stronghold")[0], person.match.state.spawn()
    arrange(
        person,
        lambda journey: [
            GenerateCreature(NewCreature(shadow, "shadow", site.at, life=2)),
            BeginAssault(shadow),
        ],
    )
    monkeypatch.setattr("game.rules.adventure.wells.well_distribution", lambda *_: uniform([well]))
    person.match.state.assault[shadow], routed = 1, {}
    before_event = table.before_event

    def look(event):
        routed[type(shown[-1])] = ("route", shadow) in table.board.view.tokens
        shown.append(event)
        before_event(event)

    shown = [None]
    monkeypatch.setattr(table, "before_event", look)
    begin_to_show(person, lambda journey: continue_assault(journey, shadow))
    person.wait()
    assert not routed[AssaultCounted]
    assert routed.get(WellRevealed, ("route", shadow) in table.board.view.tokens) == (well is Well.DARK)
