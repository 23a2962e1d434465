"""A small flat world with dictated dice, for tests that read like play."""

from typing import get_args

from msgspec.structs import replace

from game.content.adventure.library import shipped_library
from game.content.skirmish.library import shipped_library as skirmish_library
from game.engine.board import Ground
from game.engine.hexes import Layout
from game.engine.hexsets import members
from game.engine.options import PASS, Destinations, Pick
from game.engine.prompts import advance, answer, refusal
from game.rules.adventure.cards import CLEAR, CreatureKind, Mastery
from game.rules.adventure.combat import StartCombat
from game.rules.adventure.combat_rolls import combatants
from game.rules.adventure.creatures import GenerateCreature, NewCreature
from game.rules.adventure.intents import possible_targets
from game.rules.adventure.library import PLAIN_LAND, Difficulties, Difficulty, ShadowRules
from game.rules.adventure.options import FIGHT, Move, Retreat
from game.rules.adventure.places import Region, SitePlace
from game.rules.adventure.players_turn import Lead, choices_of
from game.rules.adventure.ruleset import ADVENTURE
from game.rules.adventure.scenario import Adventure, Avatar
from game.rules.adventure.stances import Precombat, with_stance
from game.rules.adventure.withdrawal import ChooseRetreat
from game.rules.effects.state import Modifier
from game.rules.vortices.domains import Domain

SHIPPED = shipped_library()
CARDS = SHIPPED.masteries | SHIPPED.fates | SHIPPED.treasures | SHIPPED.consumables | SHIPPED.abilities
START, EAST = (2, 4), (3, 4)
NORTH_HOLD, SOUTH_HOLD, FAR_HOLD, GATE = (10, 0), (10, 8), (13, 4), (6, 0)
USUAL_TRAVEL = (4, 1)
POWER_FACES = {1: 1, 2: 4, 3: 6}
ABILITY_FACES = {0: 1, 1: 4, 2: 6}


def _unstocked(shops):
    return {kind: replace(shop, stock={}, quests=False) for kind, shop in shops.items()}


PLAIN = replace(
    SHIPPED,
    masteries={**SHIPPED.masteries, "none": Mastery(name="None", emblem="sword", powers=())},
    abilities={id_: replace(it, creatures=get_args(CreatureKind)) for id_, it in SHIPPED.abilities.items()},
    terrain={name: replace(it, colour=CLEAR) for name, it in SHIPPED.terrain.items()},
    cities=_unstocked(SHIPPED.cities),
    mystics=_unstocked(SHIPPED.mystics),
    party=replace(
        SHIPPED.party,
        life={1: 10, 2: 8, 3: 6},
        combat={1: 2, 2: 1, 3: 0},
        shards=0,
        treasures=0,
        lone_movement=0,
    ),
    generator=replace(SHIPPED.generator, consumables={}),
    shadows=ShadowRules(assault=1, assault_per_region=2, quenching=4, xulthul_recovery=1, limit=6),
    land=PLAIN_LAND,
    convergence=None,
    domains={},
    wonder_table=skirmish_library().wonder_table,
    difficulties=Difficulties(
        easy=Difficulty(3, turns=2, assault=2), normal=Difficulty(4), hard=Difficulty(4, turns=-5, assault=-1)
    ),
)
"""The shipped cards with numbers of its own, so that tuning the game does not change what a test sees."""


def plain_with(section, **numbers):
    return replace(PLAIN, **{section: replace(getattr(PLAIN, section), **numbers)})


def world(avatars=3, terrain=None, sites=None, regions=1, **others):
    """Plains, where three avatars have 6 life and no bonuses, powers, soulshards or treasure.

    Further regions lie to the east.
    """
    cells = {(column, row): "plains" for column in range(14 * regions) for row in range(9)}
    holds = [
        (column + 14 * n, row) for n in range(regions) for column, row in (NORTH_HOLD, SOUTH_HOLD, FAR_HOLD)
    ]
    places = [*(SitePlace("stronghold", at) for at in holds), SitePlace("gate", GATE)]
    places += [SitePlace(kind.split()[0], at, *kind.split()[1:]) for at, kind in (sites or {}).items()]
    scenario = Adventure(
        id="test",
        name="Test",
        ground=Ground.of(cells | (terrain or {}), Layout(), hexon_origin=(5, 4)),
        library=PLAIN,
        avatars=(Avatar("none", domain=Domain.CREATION),) * avatars if isinstance(avatars, int) else avatars,
        start=START,
        regions=tuple(Region(f"Region {n}", (7 + 14 * n, 4)) for n in range(regions)),
        sites=tuple(places),
    )
    return replace(scenario, **others)


class ScriptedAdventure:
    """Dice are dictated in order, and all must fall. Any after them take their first outcome."""

    def __init__(self, *dice, **setting):
        self.state = ADVENTURE.start(world(**setting))
        self.events = []
        self.play_on(*dice)

    def play_on(self, *dice):
        waiting = list(dice)

        def draw(distribution):
            if waiting:
                assert waiting[0] in distribution.outcomes, (
                    f"{waiting[0]!r} is none of {distribution.outcomes}"
                )
                return waiting.pop(0)
            is_travel = {USUAL_TRAVEL, USUAL_TRAVEL[::-1]} <= set(distribution.outcomes)
            return USUAL_TRAVEL if is_travel else distribution.outcomes[0]

        self.prompt = advance(self.state, draw)
        assert not waiting, f"{waiting} never fell"
        assert not list(self.state.broken_invariants())
        self.events += self.state.events
        self.state.events.clear()

    def push(self, *steps, dice=()):
        self.state.push(*steps)
        self.play_on(*dice)

    def do(self, option, *dice, by=None):
        self._turn_to(by)
        answer(self.state, self.prompt, option)
        self.play_on(*dice)

    def why_not(self, option, by=None):
        self._turn_to(by)
        reason = refusal(self.state, self.prompt, option)
        return reason and str(reason)

    def _turn_to(self, avatar):
        self.play_on()
        if avatar is not None and self.prompt.seat != avatar:
            self.do(Pick(avatar))

    # Looking

    def hex(self, cell):
        return self.state.board[cell]

    def cell(self, figure):
        return self.state.board.cell(self.state.position[figure])

    def site(self, cell):
        return self.state.geography.site_at[self.hex(cell)].entity

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def options(self, avatar):
        return choices_of(self.state, avatar)

    def reach(self, avatar=0):
        moves = [choice for choice in self.options(avatar) if isinstance(choice, Destinations)]
        return {self.state.board.cell(hex_) for destinations in moves for hex_ in members(destinations.hexes)}

    def lost(self, figure):
        return self.state.full_life(figure) - self.state.life[figure]

    # Arranging

    def put(self, cell, *figures):
        for figure in figures:
            self.state.position[figure] = self.hex(cell)

    def give(self, avatar, *cards, shards=0):
        for card in cards:
            hand = self.state.hand[avatar]
            self.state.hand[avatar] = (card, *hand[1:]) if card in SHIPPED.masteries else (*hand, card)
        self.state.shards[avatar] += shards

    def band(self, leader, *others):
        self.state.leader |= dict.fromkeys(others, leader)

    def shadow(self, cell, life=3):
        """A Shadow of the least power, without abilities."""
        shadow = self.state.spawn()
        self.push(GenerateCreature(NewCreature(shadow, "shadow", self.hex(cell), life=life)))
        self.state.hand[shadow] = ()
        return shadow

    # Playing

    def move(self, cell, *dice, by=0):
        self.do(Move(self.hex(cell)), *dice, by=by)

    def meet(self, *avatars, power=1, abilities=()):
        """A band meets a wild creature. Play stops in precombat, if anybody has a choice there."""
        avatars = avatars or (0,)
        self.band(*avatars)
        foe = self.state.spawn()
        dice = (POWER_FACES[power], ABILITY_FACES[len(abilities)], *abilities)
        self.push(
            GenerateCreature(NewCreature(foe, "wild", self.state.position[avatars[0]])),
            StartCombat(avatars, foe),
            dice=dice,
        )
        return foe

    def engage(self):
        while self.prompt and isinstance(self.prompt.step, Precombat):
            self.do(PASS)

    def fight(self, *avatars, **creature):
        foe = self.meet(*avatars, **creature)
        self.engage()
        return foe

    def aim_at(self, target):
        """As if the creature had shown this target."""
        self.state.combat = replace(self.state.combat, target=target)
        self.play_on()

    def phase(self, *stances, theirs, ours, target=None, then=()):
        """Those without a stance fight. `theirs` and `ours` are the highest dice; the others show 1.

        Those who withdraw go back the way they came, if they came by any, and `then` falls after that.
        """
        avatars = self.state.combat.avatars
        *first, final = (*stances, *[FIGHT] * (len(avatars) - len(stances)))
        self.aim_at(avatars[0] if target is None else target)
        for stance in first:
            self.do(stance)
        preview = self.state.clone()
        preview.combat = with_stance(preview.combat, self.prompt.seat, final)
        rolls = [
            (top, *[1] * (side.dice - 1))
            for top, side in zip((ours, theirs), combatants(preview, *possible_targets(preview)), strict=True)
        ]
        leaving = preview.combat.withdrawing
        self.do(final, *reversed(rolls), *(() if leaving else then))
        if self.prompt and isinstance(self.prompt.step, ChooseRetreat):
            back = self.state.came_from.get(self.prompt.seat)
            self.do(next(self.prompt.options()) if back is None else Retreat(back), *then)

    def win(self, *dice):
        """The creature falls to the next blow."""
        self.engage()
        foe = self.state.combat.foe
        self.state.life[foe], self.state.hand[foe] = 1, ()
        self.state.modify(foe, Modifier("combat", -9, "combat", "test"))
        self.phase(theirs=1, ours=6, then=dice)

    def end_turn(self, *dice):
        """All finish. The dice are those that follow."""
        self.play_on()
        assert isinstance(self.prompt.step, Lead)
        for avatar in self.state.avatars:
            if avatar != self.prompt.seat:
                self.state.update_progress(avatar, done=True)
        self.do(PASS, *dice)

    def quiet_turns(self, count):
        """Rounds in which the Realm sends nobody."""
        for _ in range(count):
            self.state.realm_shadow = None
            self.end_turn()
