"""A pack writes keywords, sizes, attacks and equipment of its own, and mistakes in them are located."""

from pathlib import Path

import pytest

from game.ai.players import choose
from game.content.scenarios import load_scenario
from game.content.skirmish.library import shipped_library
from game.engine.options import PASS
from game.i18n import language
from game.match import saves
from game.match.match import Match
from game.rules.skirmish.attack import Shoot
from game.rules.skirmish.blows import weapon_damage
from game.rules.skirmish.cards_and_abilities import UseAbility
from game.rules.skirmish.events import Spawned
from game.rules.skirmish.ground import in_poor_visibility
from game.rules.skirmish.text import ability_title, describe_ability, describe_equipment, weapon_sentences
from game.rules.skirmish.verbs import vocabulary_of
from game.rules.vortices.events import DriftRolled
from tests.content.duel import DUEL
from tests.pseudo_language import PseudoLanguage, english_in
from tests.rules.skirmish.scripted import BOW, CALM, DEATH, POISONED, ScriptedSkirmish, hexon

BATTLE = Path(__file__).parent / "packs" / "salt-coast-battle.yaml"
SHIPPED, LIBRARY = shipped_library(), load_scenario(BATTLE).library


def keywords_of(profiles):
    return {it.keyword.id for profile in profiles for it in profile.every_ability if it.keyword}


@pytest.fixture
def table():
    return ScriptedSkirmish(library=LIBRARY, ground=(((0, 0), "swamp"), ((-1, 0), "swamp")))


def test_ten_profiles_use_a_dozen_keywords_that_the_game_does_not_have():
    own = [it for id_, it in LIBRARY.miniatures.items() if id_ not in SHIPPED.miniatures]
    assert len(own) == 10 and len(keywords_of(own)) >= 12
    assert not keywords_of(own) & SHIPPED.keywords.keys()


def test_giant_slayer_last_stand_wader_gloom_and_shoal_change_the_numbers(table):
    battle, mudlark = table.battle, table.miniature("mudlark", wounds=1)
    harpooner, knight = table.miniature("harpooner", (0, 3)), table.enemy("urchin-knight", (3, 3))
    fish = table.enemy("lantern-fish", (4, 0))
    eels = [table.enemy("reef-eel", (q, -4)) for q in range(4)]
    (harpoon,) = battle.profile_of(harpooner).weapons
    assert [weapon_damage(battle, harpooner, harpoon, it) for it in (knight, fish)] == [3, 1]
    assert (battle.bonus(mudlark, "defence-dice"), battle.bonus(harpooner, "defence-dice")) == (2, 0)
    assert [
        battle.bonus(harpooner, "attack-dice", knight, words) for words in (harpoon.words, ("melee",))
    ] == [-1, 0]
    assert battle.bonus(eels[1], "dodge-dice") == 2
    table.activate(mudlark)
    assert (-4, 0) in table.places(run=False)


def test_spines_and_infects_answer_a_hit(table):
    eel, knight = table.miniature("reef-eel"), table.enemy("urchin-knight", (2, 0), wounds=1)
    table.attack(eel, knight, "SN", "NN")
    assert (table.conditions(knight), table.wounds(eel)) == ((POISONED,), 1)


def test_undying_works_once_and_bloodlust_gives_time(table):
    admiral, rival = table.miniature("drowned-admiral"), table.enemy("drowned-admiral", wounds=5)
    table.attack(admiral, rival, "SSS", "NN")
    assert table.battle.life[rival] == 3
    table.next_turn()
    table.attack(admiral, rival, "SSS", "NN")
    assert (table.at(rival), table.time) == (None, 2)


def test_an_ooze_splits_and_a_cuttle_inks(table):
    pawn, ooze = table.miniature(), table.enemy("brine-ooze", (2, 0), wounds=4)
    archer, cuttle = table.miniature(at=(-3, 0), ranged=BOW), table.enemy("great-cuttle", hexon(0, 2))
    table.attack(pawn, ooze, "SS")
    assert [it.type for it in table.events(Spawned)] == ["ooze-droplet"] * 2
    table.declare(archer, Shoot(cuttle))
    assert in_poor_visibility(table.battle, cuttle)


def test_an_undertow_pulls_and_a_tide_caller_may_move_its_vortex(table):
    maelstrom, enemy = table.miniature("maelstrom", hexon(0, 2)), table.enemy(at=(-1, 4))
    fish, vortex = table.miniature("lantern-fish", (-8, 1)), table.vortex(hexon(-3, -1), DEATH)
    table.use(maelstrom)
    if not table.battle.adjacent(maelstrom, enemy):
        table.do(table.options()[0])
    assert table.battle.adjacent(maelstrom, enemy)
    table.activate(fish)
    table.answer(next(it for it in table.options() if getattr(it, "vortex", None) == vortex), "N", CALM)
    assert table.options() == [PASS, UseAbility(fish, 1)]
    table.answer(UseAbility(fish, 1), "SS")
    assert table.events(DriftRolled)


@pytest.mark.parametrize("player", ["random", "easy"])
def test_its_battle_is_played_to_the_end_through_saves(player, tmp_path):
    match = Match(load_scenario(BATTLE), 3, (player, player))
    while match.prompt:
        if len(match.log) % 23 == 0:
            saves.save(match, tmp_path / "save.json")
            assert saves.load(tmp_path / "save.json").state.landscape == match.state.landscape
        match.answer(choose(match))
        assert not list(match.state.broken_invariants())


def test_every_profile_and_piece_of_equipment_has_translated_text():
    vocabulary, texts = vocabulary_of(LIBRARY), []
    for profile in LIBRARY.miniatures.values():
        texts += [
            words(vocabulary, it) for it in profile.abilities for words in (ability_title, describe_ability)
        ]
        texts += [it for weapon in profile.weapons for it in weapon_sentences(vocabulary, weapon)]
    texts += [describe_equipment(vocabulary, it) for it in LIBRARY.equipment.values()]
    assert "When it falls, summon 2 of the Ooze Droplet." in map(str, texts)
    with language(PseudoLanguage()):
        assert [str(it) for it in texts if english_in(str(it))] == []


IMP = "miniatures: {imp: {name: Imp, domains: [death], cost: 5, life: 2, defence: {}, %s}}"
CLAW = IMP % "melee: {name: Claw, dice: {attack: 1}, %s}"
TRICK = IMP % "abilities: {name: Trick, %s}"
DIE = "effects: {do: modify, what: attack-dice}"


@pytest.mark.parametrize(
    ("pack", "expected"),
    [
        (IMP % "keywords: [fligth]", "unknown keyword 'fligth'; did you mean 'flight'?"),
        (IMP % "keywords: [flight 2]", "the keyword 'flight' has no level"),
        (IMP % "keywords: [regeneration 900]", "a keyword's level is from 1 to 8"),
        (IMP % "keywords: [protection]", "the keyword 'protection' needs a word after it"),
        (
            IMP % "keywords: [protection fier]",
            "the keyword 'protection': unknown circumstance 'fier'; did you mean 'fire'?",
        ),
        (IMP % "keywords: [summoner gate]", "the keyword 'summoner': unknown miniature 'gate'"),
        (IMP % "keywords: [quick]", "'quick' counts only on an attack"),
        (IMP % "hexons: 3", "only a huge miniature has 'hexons'"),
        (IMP % "size: big", "a big or huge miniature moves in Hexons"),
        (IMP % "size: huge, step: 1", "a big or huge miniature moves in Hexons"),
        (IMP % "size: large, role: prisoner", "a marker or a gate fills one hex"),
        (IMP % "role: leader, limits: [{type: imp, most: 1}, {type: imp, most: 2}]", "already has a limit"),
        (IMP % "keywords: [Protection (fier)]", "the keyword 'protection': unknown circumstance 'fier'"),
        (IMP % "faction: noctiss", "unknown faction 'noctiss'"),
        (IMP % "limits: {type: imp, most: 1}", "only a Leader has 'limits'"),
        (IMP % "melee: {name: Poke, damage: 0}", "this attack would do nothing"),
        (
            IMP % "attacks: [{name: A, dice: {attack: 1}}, {name: a, dice: {attack: 2}}]",
            "two attacks are named",
        ),
        (CLAW % "keywords: [flight]", "this does nothing for one attack"),
        (CLAW % "keywords: [lobbed]", "'indirect' does nothing for a melee attack"),
        (CLAW % "keywords: [regeneration]", "an attack's abilities are free"),
        (CLAW % "keywords: [leaves ruins]", "'ruins' blocks its Hexon"),
        (TRICK % f"when: always, if: [big, huge], {DIE}", "these never can"),
        (TRICK % f"when: always, once: turn, {DIE}", "never used up"),
        (TRICK % f"when: turn-start, against: fire, {DIE}", "'against: fire' can never hold"),
        (TRICK % f"when: hit, per-kin: 2, {DIE}", "'per-kin' counts only"),
        (
            TRICK % "when: always, against: fire, effects: {do: modify, what: move}",
            "'move' is not read against an attack",
        ),
        (
            TRICK % "when: activation, effects: {do: grant, what: ambush}",
            "only in an ability that works 'always'",
        ),
        (
            "keywords: {odd: {name: Odd, when: always, level: within, " + DIE + "}}",
            "the level would multiply nothing",
        ),
        ("equipment: {hat: {name: Hat, cost: 5}}", "this would do nothing"),
    ],
)
def test_a_mistake_is_reported_where_it_is_written(problems, pack, expected):
    (problem, *_) = problems(DUEL, pack)
    assert expected in problem and problem.startswith("pack:1: ")


def test_the_games_own_squads_and_summons_go_with_the_profiles_that_a_pack_removes(tmp_path):
    (tmp_path / "pack.yaml").write_text(
        "remove: {miniatures: all}\n" + IMP % "melee: {name: Claw, dice: {attack: 1}}", encoding="utf-8"
    )
    side = "{name: %s, miniatures: [{type: imp, at: [%d, 9], leader: true}]}"
    head = "format: 1\nname: Imps\nrules: skirmish\nmap: standard-mat\ncontent: [pack.yaml]\n"
    (tmp_path / "imps.yaml").write_text(f"{head}sides: [{side % ('A', 3)}, {side % ('B', 17)}]", "utf-8")
    match = Match(load_scenario(tmp_path / "imps.yaml"), 1, ("random", "random"))
    assert not match.scenario.library.squads and len(match.scenario.library.cards) < len(SHIPPED.cards)
    while match.prompt:
        match.answer(choose(match))


def test_a_keyword_may_be_written_as_the_game_shows_it(load):
    shown, plain = (
        load(DUEL, IMP % f"keywords: [{words}]").library.miniatures["imp"].abilities
        for words in ("Protection (fire) 2, Regeneration (2)", "protection fire 2, regeneration 2")
    )
    assert shown == plain


def test_the_games_own_profiles_lose_a_keyword_that_a_pack_removes(load, problems):
    assert not keywords_of(load(DUEL, "remove: {keywords: all}").library.miniatures.values())
    (problem,) = problems(DUEL, "remove: {keywords: [flight]}\n" + IMP % "keywords: [flight]")
    assert problem.startswith("pack:2: unknown keyword 'flight'")


def test_a_profile_in_the_first_released_form_loads_and_plays(load):
    pack = """\
miniatures:
  engeln-swordsman:
    name: Old Hand
    domains: [creation]
    cost: 40
    life: 5
    step: 3
    run: 6
    melee: {name: Sword, dice: {attack: 2}, damage: 1, reach: 1, time: 1}
    ranged: {name: Bow, dice: {attack: 2}, reach: 3, missile: arrow}
    defence: {defence: 2}
    explore: {attack: 1}
    explore-reach: 1
    role: leader
    abilities: [{name: Breach, when: always, effects: [{do: grant, what: breach}]}]
"""
    match = Match(load(DUEL, pack), 1, ("easy", "easy"))
    profile = match.scenario.library.miniatures["engeln-swordsman"]
    assert (profile.size, [it.ranged for it in profile.weapons]) == ("infantry", [False, True])
    while match.prompt:
        match.answer(choose(match))
