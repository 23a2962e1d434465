"""A skirmish in its first turn's activations, on open grass, that a test lays out and then plays.

Places are axial, counted from the centre of the middle Hexon. Every roll and draw must be dictated, in order:
dice as letters (Critical, Success, Nothing) kind by kind and best first, such as "SN S N"; cards by id.
"""

from functools import cache
from itertools import product

from msgspec.structs import asdict, replace

from game.content.skirmish.keywords import ability_for, read_keyword
from game.content.skirmish.library import shipped_library
from game.engine.board import Ground
from game.engine.hexes import Layout
from game.engine.options import PASS, Pick
from game.engine.prompts import advance, answer, refusal
from game.rules.effects.effect import Effect
from game.rules.skirmish.abilities import Ability
from game.rules.skirmish.actions import Explore, Move
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import Melee, Shoot
from game.rules.skirmish.battle import SIDES, Phase
from game.rules.skirmish.cards_and_abilities import PlayCard, UseAbility
from game.rules.skirmish.faith import faith_of
from game.rules.skirmish.library import GodCard
from game.rules.skirmish.markers import PlaceAt
from game.rules.skirmish.profiles import Condition, Profile, Weapon
from game.rules.skirmish.ruleset import initial_state, place_marker, place_miniature, place_terrain
from game.rules.skirmish.scenario import Goal, Placement, Relic, Side, Skirmish, TerrainPiece
from game.rules.skirmish.turn import ChooseMiniature, EndTurn, NextActivation, SetUp, StartPhase
from game.rules.vortices.dice import FACES, Face, Pool
from game.rules.vortices.domains import DOMAINS, Domain
from game.rules.vortices.library import VortexPlace

CREATION, DESTRUCTION, LIFE, DEATH = Domain.CREATION, Domain.DESTRUCTION, Domain.LIFE, Domain.DEATH
BURNING, POISONED, BLEEDING, SLOWED, STUNNED, PANIC = Condition

LAYOUT, MIDDLE = Layout(), (16, 16)
BESIDE = (2, 0)  # beside the middle Hexon, in its neighbour of direction 0
CALM = "stoneskin"  # a Wonder that asks and rolls nothing
PAWN = Profile("Pawn", (CREATION,), cost=0, life=9, defence=Pool(defence=1), melee=Weapon("Club", Pool(2)))
BOW = Weapon("Bow", Pool(attack=2), reach=4)

_FACES = {face.name[0]: face for face in FACES}


def faces(letters):
    return tuple(_FACES[letter] for letter in letters.replace(" ", ""))


def hexon(a, b):
    """The centre of the Hexon that is `a` Hexons in direction 0 and `b` in direction 1 from the middle."""
    return 3 * a + b, 2 * b - a


def cell(at):
    q, r = LAYOUT.axial(MIDDLE)
    return LAYOUT.cell((q + at[0], r + at[1]))


def ability(when, *effects, **details):
    return Ability("Trick", when, tuple(Effect(**effect) for effect in effects), **details)


def trait(name):
    return ability("always", {"do": "grant", "what": name})


def keywords(*listed):
    """The abilities of some shipped keywords, each as a profile lists it."""
    known = shipped_library().keywords
    uses = (read_keyword(text.replace(" ", "-"), known) for text in listed)
    return tuple(ability_for(known[use.id], use) for use in uses)


@cache
def _ground(painted):
    terrain = dict.fromkeys(product(range(33), repeat=2), "grass") | {cell(at): kind for at, kind in painted}
    return Ground.of(terrain, LAYOUT, MIDDLE)


def painted(**places):
    """A table with other ground in some places, such as `wall=[(1, 0)]`."""
    return ScriptedSkirmish(ground=tuple((at, kind) for kind, its in places.items() for at in its))


class ScriptedSkirmish:
    def __init__(self, bystanders=3, ground=(), **scenario):
        """Bystanders wait far off, so that the sides still have a choice of whom to activate."""
        sides = Side("Torgvar", (), faction="torgvar", deck=()), Side("Otraax", (), faction="otraax", deck=())
        scenario = {"library": shipped_library(), "sides": sides} | scenario
        self.battle = initial_state(Skirmish(id="test", name="Test", ground=_ground(ground), **scenario))
        self.battle.turn, self.battle.phase = 1, Phase.ACTIVATIONS
        self.battle.push(NextActivation(0), StartPhase(Phase.VORTICES), StartPhase(Phase.END), EndTurn())
        self.dictated, self.prompt = [], None
        self.bystanders = [
            self.miniature(side=side, at=(number + 6 - 15 * side, 30 * side - 15))
            for side in SIDES
            for number in range(bystanders)
        ]

    # Laying out

    def rules(self, **changes):
        self.scenario(library=replace(self.battle.library, **changes))

    def scenario(self, **changes):
        self.battle.scenario = replace(self.battle.scenario, **changes)

    def side(self, side, **changes):
        sides = enumerate(self.battle.scenario.sides)
        self.scenario(sides=tuple(replace(it, **changes) if number == side else it for number, it in sides))

    def goals(self, *goals):
        self.scenario(victory=tuple(Goal(**goal) for goal in goals))
        self.battle.banked = dict.fromkeys(SIDES, (0,) * len(goals))

    def miniature(self, profile="", at=(0, 0), side=0, leader=False, wounds=0, conditions=(), **changes):
        """A shipped profile, or else a Pawn, with any changes to it."""
        battle, name = self.battle, f"{profile or 'pawn'}-{self.battle.entities}"
        known = battle.library.miniatures
        self.rules(miniatures=known | {name: replace(known[profile] if profile else PAWN, **changes)})
        miniature = place_miniature(battle, side, Placement(name, at and cell(at), leader))
        battle.life[miniature] -= wounds
        if conditions:
            battle.conditions[miniature] = conditions
        return miniature

    def enemy(self, profile="", at=(1, 0), **changes):
        return self.miniature(profile, at, side=1, **changes)

    def vortex(self, at=(0, 0), devotion=None, **place):
        vortex = self.battle.place_vortex(VortexPlace(cell(at), **place))
        if devotion:
            self.battle.devotion[vortex] = devotion
        return vortex

    def terrain(self, kind, at=(0, 0)):
        piece = place_terrain(self.battle, TerrainPiece(kind, cell(at)))
        self.battle.update_landscape()
        return piece

    def relic(self, at, escorted=""):
        return place_marker(self.battle, Relic(cell(at), escorted=escorted))

    def deck(self, side, *cards):
        self.side(side, deck=self.battle.scenario.deck(side) + cards)
        self.battle.deck[side] = tuple(sorted(self.battle.deck[side] + cards))

    def hand(self, side, *cards, paid=True):
        """With just the Faith that they cost."""
        self.side(side, deck=self.battle.scenario.deck(side) + cards)
        self.battle.hand[side] += cards
        for card in map(self.battle.library.cards.get, cards if paid else ()):
            self.give_faith(side, card.domain, card.faith)

    def card(self, side, when, *effects, faith=0):
        """Deal a card made up for the occasion."""
        cards = self.battle.library.cards
        name, effects = f"card-{len(cards)}", tuple(Effect(**effect) for effect in effects)
        self.rules(cards=cards | {name: GodCard(name, CREATION, faith, effects, when)})
        self.hand(side, name, paid=False)
        return name

    def give_faith(self, side, domain, amount):
        held = zip(DOMAINS, self.battle.faith[side], strict=True)
        self.battle.faith[side] = tuple(count + amount * (its is domain) for its, count in held)

    def give_crystals(self, side, amount):
        self.battle.crystals[side] += amount

    # Playing

    def _draw(self, distribution):
        assert self.dictated, f"nothing is dictated for a draw such as {distribution.outcomes[0]}"
        said, kind = self.dictated.pop(0), type(distribution.outcomes[0])
        outcome = said if kind is str else faces(said)
        if kind is Face:
            (outcome,) = outcome
        assert outcome in distribution.outcomes, f"'{said}' cannot come up, unlike {distribution.outcomes[0]}"
        return outcome

    def start(self, *dice):
        """Play up to the next prompt."""
        self.dictated += dice
        self.battle.update_landscape()
        self.prompt = advance(self.battle, self._draw)
        assert list(self.battle.broken_invariants()) == []
        if self.prompt is None or isinstance(self.prompt.step, Declare | ChooseMiniature):
            assert not self.dictated, "dictated dice are left over"

    def set_up(self, *dice):
        self.battle.turn, self.battle.phase, self.battle.stack = 0, Phase.SET_UP, [SetUp()]
        self.start(*dice)

    def answer(self, option, *dice):
        answer(self.battle, self.prompt, option)
        self.start(*dice)

    def do(self, option, *dice):
        """Answer, and give every interruption but a push its usual answer."""
        self.answer(option, *dice)
        while self.prompt and self.prompt.step.interrupts not in ("", "push"):
            self.answer(self.prompt.step.usual_answer(self.battle))

    def activate(self, miniature, *dice):
        """End whatever activation is going on, and idle with bystanders until this miniature may have its."""
        if self.prompt is None:
            self.start()
        while not self.battle.is_active(miniature):
            if isinstance(self.prompt.step, Declare):
                self.end()
            elif self.prompt.offers(Pick(miniature)):
                return self.answer(Pick(miniature), *dice)
            else:
                self.answer(next(Pick(it) for it in self.bystanders if self.prompt.offers(Pick(it))))
        return None

    def end(self, *dice):
        self.do(PASS, *dice)

    def finish_activations(self, *dice):
        """The dice are those of whatever follows."""
        if self.prompt is None:
            self.start()
        turn = self.battle.turn
        while self.prompt and (self.battle.turn, self.battle.phase) == (turn, Phase.ACTIVATIONS):
            last = self.battle.activation and not any(map(self.battle.unactivated, SIDES))
            self.answer(next(self.prompt.options()), *dice if last else ())

    def next_turn(self, *cards):
        """With no vortex to drift. The first side wins the initiative."""
        self.finish_activations(*cards, "CCC", "NNN")

    def act(self, miniature, option, *dice):
        self.activate(miniature)
        self.do(option, *dice)

    def declare(self, miniature, option, *dice):
        """Stop at the first interruption."""
        self.activate(miniature)
        self.answer(option, *dice)

    def step(self, miniature, to, *dice, run=False, via=()):
        self.act(miniature, Move(self.hex(to), run, tuple(map(self.hex, via))), *dice)

    def run(self, miniature, to, *dice, via=()):
        self.step(miniature, to, *dice, run=True, via=via)

    def place_at(self, at, *dice):
        self.do(PlaceAt(self.hex(at)), *dice)

    def attack(self, miniature, target, *dice):
        self.act(miniature, Melee(target), *dice)

    def shoot(self, miniature, target, *dice):
        self.act(miniature, Shoot(target), *dice)

    def explore(self, miniature, vortex, *dice):
        self.act(miniature, Explore(vortex), *dice)

    def play(self, miniature, card, target=None, *dice):
        self.act(miniature, PlayCard(card, target), *dice)

    def use(self, miniature, index=0, target=None, *dice):
        self.act(miniature, UseAbility(miniature, index, target), *dice)

    # Looking

    def hex(self, at):
        return self.battle.board[cell(at)]

    def place(self, hex_):
        (q, r), (q0, r0) = self.battle.board.axial(hex_), LAYOUT.axial(MIDDLE)
        return q - q0, r - r0

    def at(self, piece):
        """None once it has left the board."""
        hex_ = self.battle.position.get(piece, self.battle.hexon.get(piece))
        return hex_ and self.place(hex_)

    def wounds(self, miniature):
        return self.battle.profile_of(miniature).life - self.battle.life[miniature]

    def conditions(self, miniature):
        return self.battle.conditions.get(miniature, ())

    def devotion(self, vortex):
        return self.battle.devotion.get(vortex)

    def faith(self, side, domain=CREATION):
        return faith_of(self.battle, side, domain)

    def crystals(self, side):
        return self.battle.crystals[side]

    @property
    def time(self):
        return self.battle.current_activation.time

    def options(self, kind=object):
        return [option for option in self.prompt.options() if isinstance(option, kind)]

    def places(self, **details):
        """Those that the prompt offers."""
        options = (it for it in self.options() if hasattr(it, "to"))
        return {self.place(it.to) for it in options if details.items() <= asdict(it).items()}

    def refusal(self, option):
        reason = refusal(self.battle, self.prompt, option)
        return reason and str(reason)

    def events(self, kind):
        return [event for event in self.battle.events if isinstance(event, kind)]


def within(hexes, of=(0, 0)):
    span = range(-hexes, hexes + 1)
    return {(of[0] + q, of[1] + r) for q, r in product(span, span) if abs(q + r) <= hexes}
