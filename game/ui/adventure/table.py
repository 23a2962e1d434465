"""The adventure table."""

from collections.abc import Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import Any

import pygame
from pygame import Rect, Vector2

from game.engine.events import Event
from game.engine.hexsets import Hex
from game.engine.options import Option, Pick
from game.engine.prompts import Prompt
from game.engine.world import Entity
from game.match.match import Match
from game.rules.adventure.atlas import PARTY
from game.rules.adventure.components import Cast
from game.rules.adventure.dice import OfferShard
from game.rules.adventure.options import Take
from game.rules.adventure.players import Lead
from game.rules.adventure.quest import AVATARS, Quest
from game.rules.adventure.verbs import DURATIONS, STATS, TRAITS
from game.rules.effects.perform import ChooseTarget
from game.rules.effects.stage import Modifier
from game.rules.effects.vocabulary import agreeing
from game.rules.vortices.drift import DriftAll, TurnVortex
from game.ui import theme, widgets
from game.ui.adventure import hand, looks, modes, pieces, roster, status
from game.ui.adventure.arena import Arena, phase_title
from game.ui.adventure.casts import Casts
from game.ui.adventure.estimates import Estimates
from game.ui.adventure.following import follow
from game.ui.adventure.orders import Orders
from game.ui.adventure.realm import Realm
from game.ui.animation import READABLE, Animation
from game.ui.board.figures import Figure
from game.ui.canvas import Action, Canvas
from game.ui.scene import Point
from game.ui.table.log import Entry
from game.ui.table.modes import Deed, Mode
from game.ui.theme import Colour
from game.ui.vortices.table import VortexTable

_CRAMPED, _CLOSER = 34, 3  # a hex's width in points, and notches of the wheel
_FIGHTING_ON = 1.6  # how much faster the phases go by when nobody is asked anything
_UNHURRIED = 3  # avatars
_TORSO, _GIRTH = 0.3, 0.36  # how far up a figure the mouse finds it, and within what, in its own size
_OWN_MODES: dict[type, Any] = {
    ChooseTarget: modes.Targeting,
    DriftAll: modes.PickingAnyDrift,
    TurnVortex: modes.TurningAny,
}


class AdventureTable(VortexTable[Quest]):
    KEYS = {
        "End turn": pygame.K_SPACE,
        "Band together": pygame.K_b,
        "Leave band": pygame.K_l,
        "Trade": pygame.K_t,
        "Visit": pygame.K_v,
        "Provoke": pygame.K_p,
        "Rest": pygame.K_r,
        "+1 move": pygame.K_m,
        "New body": pygame.K_n,
        "Wait": pygame.K_w,
        "Done": pygame.K_d,
        "Fight on": pygame.K_SPACE,
        "One phase": pygame.K_f,
        "Withdraw": pygame.K_w,
        "Let them drift": pygame.K_d,
    }
    INTERRUPTIONS = {"shard": "soulshards", "reroll": "rerolls"}

    def furnish(self) -> None:
        super().furnish()
        for registrar in ("entries", "animations", "sounds", "advice", "blows", "leading", "fighting"):
            import_module(f"{__package__}.{registrar}")
        self.selected: Entity = self.viewer
        self.aimed: Entity | None = None  # the avatar nearest the mouse, in the hex that it is on
        self.on_figure = False  # whether the mouse is on that avatar itself or, with none, a vortex's eye
        self.orders, self.estimates, self.realm = Orders(), Estimates(), Realm(self)
        self.opened = ""  # the counter that was asked for
        self.put_away: set[str] = set()  # the counters that are not to show by themselves
        self._framed = False
        self.scroll = widgets.Scroll()
        self.chosen = ""  # the ware that was just picked
        self._telling_of: tuple[str, str] | None = None
        self._names: dict[Entity, str] = {PARTY: "The party"}
        self.roster = self.add(partial(roster.paint_roster, self))
        self.counter = self.add(self._paint_counter)
        self.arena, self.casts = Arena(self), Casts(self)
        # The forecast, a card that is held up and a banner all lie over those.
        self.panels.sort(key=lambda panel: panel in (self._forecast, self.stand.panel, self.banner.panel))
        if briefing := self.state.scenario.briefing:
            self.log.add(Entry(briefing, colour=theme.GOLD))

    def sync(self) -> None:
        quest, combat = self.state, self.state.combat
        self._names.update({it: quest.name(it) for it in (*quest.avatars, *quest.creature)})
        self.estimates.forget()
        self.realm.settle()
        pieces.lay_out(self.view, quest, self.selected)
        if combat and combat.foe in quest.creature:
            self.arena.show(combat.foe, quest.board.terrain[combat.at], combat.avatars)
            self.arena.title = phase_title(combat.phase)
            self.arena.odds.reckon(quest)
        else:
            self.arena.show(None)
            self._telling_of = None
        if cast := quest.cast:
            self._lay_dice(cast)
        super().sync()

    def _lay_dice(self, cast: Cast) -> None:
        """Those that a loaded game is waiting on."""
        if not self.casts:
            self.casts.lay(cast)

    def follow(self, event: Event) -> None:
        """Let the board and the panels show an event that is being played."""
        quest = self.state
        follow(quest, event)
        self._names.update({it: creature.name for it, creature in quest.creature.items()})
        pieces.lay_out_sites(self.view, quest)
        pieces.lay_out_figures(self.view, quest, self.selected)
        self.refresh()

    def begin_turn(self) -> None:
        self.tidy()
        self.orders.finishing.clear()
        self.orders.awaited.clear()
        self.opened, self.selected = "", next(iter(self.people), 0)
        self.tell_of("The avatars", "roll their dice for the turn.")
        self.put_away.clear()

    def tidy(self) -> None:
        super().tidy()
        if not self.arena.open:
            self.casts.clear()

    # Names and places

    def board_area(self, window: Rect) -> Rect:
        area = super().board_area(window)
        return Rect(roster.WIDTH, area.top, area.width - roster.WIDTH, area.height)

    def name_of(self, entity: Entity) -> str:
        return self._names.get(entity, "The Shadow")

    def colour_of(self, entity: Entity) -> Colour:
        return looks.FRIEND if entity <= PARTY else looks.FOE

    def hexes_of(self, entity: Entity) -> Iterable[Hex]:
        """An avatar that has Returned to Light is nowhere."""
        return super().hexes_of(entity) if self.state.exists(entity) else ()

    def figure(self, entity: Entity) -> Figure:
        figure = self.view.tokens[entity]
        assert isinstance(figure, Figure)
        return figure

    def modifier_text(self, modifier: Modifier) -> str:
        stat, amount = modifier.stat, modifier.amount
        effect = f"will {TRAITS[stat]}" if stat in TRAITS else f"{amount:+} {agreeing(STATS[stat], amount)}"
        return effect + DURATIONS.get(modifier.until, "")

    def verdict(self, winner: int | None) -> str:
        return "Victory" if winner == AVATARS else "Defeat"

    def tell_of(self, who: str, what: str) -> None:
        """The sentence, for as long as nobody is asked anything."""
        self._telling_of = who, what
        self.refresh(self.bottom)

    def sentence(self) -> tuple[str, str]:
        if isinstance(self.mode, modes.PartyMode):
            return f"{self.mode.who}:", f"{self.mode.question()}."
        return (
            super().sentence() if self.mode or self.state.outcome else self._telling_of or super().sentence()
        )

    def call_out(
        self, figure: Entity, words: str, icon: str, colour: Colour, seconds: float = 0.6
    ) -> Animation:
        if figure in self.state.shards:  # what befalls one of a large party often befalls them all in turn
            seconds *= min(1, _UNHURRIED / len(self.state.shards))
        if not self.arena.open:
            if figure in self.view.tokens:
                yield from super().call_out(figure, words, icon, colour, seconds)
            return
        pose = self.arena.poses[figure]
        for share in self.timeline.over(seconds, READABLE):
            pose.call, pose.rise = (words, icon, colour) if share < 1 else None, share
            self.arena.refresh()
            yield

    def look_at(self, hex_: Hex) -> None:
        if not self.view.sees(self.centre(hex_)):
            self.view.look_at(self.centre(hex_))

    # Giving orders

    def select(self, avatar: Entity) -> None:
        self.selected = avatar
        if avatar in self.state.position:
            self.look_at(self.state.position[avatar])
        self.restate()
        self.refresh()

    def using(self, card: str) -> tuple[Action | None, str | None]:
        if isinstance(self.mode, modes.PartyMode):
            return self.mode.using(card)
        return None, "It cannot be used now."

    def answer(self, option: Option) -> None:
        self.chosen = option.card if isinstance(option, Take) else ""
        super().answer(option)

    def order(self, orders: Sequence[tuple[Entity, Option]]) -> None:
        """Have avatars do things, each being handed the lead first. One undo takes it all back."""
        match, events, first = self.match, [], True
        for avatar, option in orders:
            if not match.prompt or match.prompt.seat not in self.people:
                break
            handing_over = isinstance(match.prompt.step, Lead) and avatar != match.prompt.seat
            for it in (Pick(avatar), option) if handing_over and avatar in self.people else (option,):
                if match.refusal(it):
                    break
                events += match.answer(it, asked=first)
                first, self.asked = False, avatar
        self.chosen = ""
        self.tidy()
        self.play(events)

    def finish(self, avatars: Iterable[Entity]) -> None:
        self.orders.finishing = set(avatars)
        self.tidy()
        self.obey()

    def wait_for(self, bots: Iterable[Entity]) -> None:
        self.orders.awaited = list(bots)
        self.obey()

    def obey(self, asked: bool = True) -> bool:
        """Give the answers that have been ordered, as far as the next roll. Says whether there were any."""
        match, events, rolled, answered = self.match, [], self.match.dice.position, False
        while (prompt := match.prompt) and prompt.seat in self.people and match.dice.position == rolled:
            assert isinstance(match.state, Quest)
            if (option := self.orders.answer(match.state, prompt, rolled)) is None:
                break
            events += match.answer(option, asked=asked and not answered)
            answered = True
        if answered:
            self.play(events)
        return answered

    def go_on(self) -> None:
        if not (self.obey(asked=False) or self._hear_companion()):
            super().go_on()
            if self.mode:
                self.orders.use = None

    def _hear_companion(self) -> bool:
        """A bot that wants to join a person, or to use a card before they set out, is given the lead."""
        prompt = self.match.prompt
        if (
            self.coach
            or not prompt
            or prompt.seat not in self.people
            or len(self.people) == len(self.match.seats)
        ):
            return False
        from game.ai.adventure.leading import companion_to_hear  # a game among people need not load the bots

        if (bot := companion_to_hear(self.state, prompt, tuple(self.people))) is not None:
            self.answer(Pick(bot))
        return bot is not None

    def meanwhile(self) -> list[Deed]:
        tip = "Stop fighting on after this phase (right click)"
        return [Deed("Stop", "pause", self.on_back, tip=tip, apart=True)] * self.orders.fighting_on

    @property
    def board_is_still(self) -> bool:
        return self.arena.open and not self.view.effects

    def resync(self, match: Match | None = None) -> None:
        self.orders = Orders()
        self.casts.clear()
        super().resync(match)
        if self.coach and self.match.prompt:  # the lesson's orders are for this avatar
            self.selected = self.match.prompt.seat

    def mode_for(self, prompt: Prompt) -> Mode[Any]:
        if not isinstance(prompt.step, Lead | OfferShard) and not self.state.combat:
            self.selected = prompt.seat
        own = _OWN_MODES.get(type(prompt.step))
        mode: Mode[Any] = own(self, prompt) if own else super().mode_for(prompt)
        return mode

    def remark(self) -> None:
        if self.mode and isinstance(self.view.tokens.get(self.selected), pieces.Unseen):
            pieces.lay_out_figures(self.view, self.state, self.selected)
        for avatar in self.state.avatars:
            if avatar in self.view.tokens:
                self.figure(avatar).halo = theme.GOLD if self.mode and avatar == self.selected else None
        super().remark()

    def play(self, events: Iterable[Event]) -> None:
        super().play(events)
        self.refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds * (_FIGHTING_ON if self.orders.fighting_on else 1))
        if self.mode and not self.hurried and self.estimates.work():
            self.refresh(self._forecast, self.arena.panel, self.bottom)

    # The mouse

    def on_resize(self) -> None:
        """A large world would be too small to play on if it were shown whole."""
        super().on_resize()
        camera, here = self.view.camera, self.state.position.get(self.selected)
        if not self._framed and here is not None and camera.span < _CRAMPED * camera.scale:
            self.view.zoom_at(camera.viewport.center, _CLOSER)
            self.view.look_at(self.centre(here))
        self._framed = True

    def on_point(self, point: Point | None) -> None:
        super().on_point(point)
        aim = self._aim(point) if point and self.mode else (None, False)
        if aim != (self.aimed, self.on_figure):
            self.aimed, self.on_figure = aim
            self.restate()

    def _aim(self, point: Point) -> tuple[Entity | None, bool]:
        spot, span, gaps = self.view.camera.to_map(point), self.view.geometry.span, {}
        for avatar in self.state.avatars:
            figure = self.view.tokens.get(avatar)
            if type(figure) is Figure and self.state.position.get(avatar) == self.pointed:
                gaps[avatar] = (
                    spot.distance_to(figure.at - Vector2(0, _TORSO * figure.size * span)) / figure.size
                )
        nearest = min(gaps, key=gaps.__getitem__, default=None)
        if nearest is not None:
            return nearest, gaps[nearest] < _GIRTH * span
        eye = self.pointed if self.pointed in self.state.hexon.values() else None
        return None, eye is not None and spot.distance_to(self.centre(eye)) < _GIRTH * span

    def on_back(self) -> None:
        self.orders.fighting_on = self.orders.fighting_on and self.mode is not None
        super().on_back()
        self.refresh()

    def on_escape(self) -> None:
        super().on_escape()
        self.refresh()

    # Panels

    def _paint_counter(self, ui: Canvas) -> None:
        if isinstance(self.mode, modes.PartyMode) and (paint := self.mode.counter()):
            paint(ui)

    def paint_status(self, ui: Canvas, rect: Rect) -> None:
        status.paint_status(self, ui, rect)

    def paint_side(self, ui: Canvas) -> None:
        self.realm.paint(ui)

    def paint_hand(self, ui: Canvas, rect: Rect) -> None:
        hand.paint_hand(self, ui, rect)

    def paint_result(self, ui: Canvas) -> None:
        status.paint_result(self, ui)


TABLE = AdventureTable
