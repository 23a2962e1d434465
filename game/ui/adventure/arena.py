"""The panel where a creature is generated and fought. Its stage is above, and the odds are below."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.engine.world import Entity
from game.ui import shapes, sprites, text, theme, widgets
from game.ui.adventure import casts, facts, generator, looks
from game.ui.adventure.fighting import STANCES, Fighting
from game.ui.adventure.odds import Odds
from game.ui.adventure.scenery import scenery
from game.ui.board.figures import FEET, FLASH, life_bar
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.theme import Colour

if TYPE_CHECKING:
    from game.ui.adventure.table import AdventureTable

_SIZE = (980, 568)  # all of the board, in the smallest window
_STAGE = Rect(1, 42, _SIZE[0] - 2, 350)
_BELOW = Rect(theme.PAD, _STAGE.bottom + theme.GAP, _SIZE[0] - 2 * theme.PAD, 160)
_PARTY = Rect(6, _STAGE.top, 520, _STAGE.height)
_FOE = Rect(_PARTY.right + casts.WIDTH, _STAGE.top, _SIZE[0] - _PARTY.right - casts.WIDTH - 6, _STAGE.height)
_ABREAST = 5
_STANCE = 28
_LUNGE = 46


@dataclass
class Pose:
    """How a figure on the stage differs from standing still."""

    lunge: float = 0
    flash: bool = False
    opacity: float = 1
    call: tuple[str, str, Colour] | None = None  # words and an icon over its head
    rise: float = 0


@cached
def _body(sprite: str, width: int, faces_left: bool, flash: bool) -> Surface:
    body = pygame.transform.flip(sprites.sized(sprite, width), faces_left, False)
    if flash:
        body.fill(FLASH, special_flags=pygame.BLEND_RGB_ADD)
    return body


def _paint_name(ui: Canvas, name: str, width: int, **anchor: tuple[int, int]) -> None:
    short = text.shortened(name, theme.LABEL, ui.scale, ui.px(width))
    ui.image(text.outlined(short, theme.LABEL, theme.TEXT, ui.scale), **anchor)


def phase_title(phase: int) -> str:
    return f"Phase {phase}" if phase else "Before the fight"


class Arena:
    def __init__(self, table: "AdventureTable") -> None:
        self.table = table
        self.foe: Entity | None = None
        self.terrain = self.title = ""
        self.party: tuple[Entity, ...] = ()
        self.birth: generator.Birth | None = None
        self.born = True  # whether the foe has its shape
        self.target: Entity | None = None
        self.poses: defaultdict[Entity, Pose] = defaultdict(Pose)
        self.ending: tuple[str, Colour] | None = None
        self.odds = Odds(table)
        self.panel = table.add(self._paint, solid=False)

    @property
    def open(self) -> bool:
        return self.foe is not None

    def show(self, foe: Entity | None, terrain: str = "", party: tuple[Entity, ...] = ()) -> None:
        """With no foe, it closes."""
        if foe != self.foe:
            self.table.casts.clear()
            self.target, self.odds = None, Odds(self.table)
        self.foe, self.terrain, self.party = foe, terrain, party
        self.birth, self.born, self.ending = None, True, None
        self.poses.clear()
        self.table.refresh()

    def refresh(self) -> None:
        self.table.refresh(self.panel)

    def _paint(self, ui: Canvas) -> None:
        table, quest, foe = self.table, self.table.state, self.foe
        self.panel.solid = table.mode is not None  # otherwise a click on it hurries the animation
        if foe is None:
            return
        ui.start(_SIZE[0])
        sky = 0.14 if len(self.party) > _ABREAST else 0.45  # a second rank needs ground to stand on
        ui.image(scenery(self.terrain, ui.pixels(_STAGE).size, sky), topleft=_STAGE.topleft)
        name, title = (quest.name(foe), self.title) if self.born else (self.title, "")
        stage = ui.text(title, theme.BODY, theme.MUTED, midright=(_BELOW.right, 22))
        ui.name(name, theme.TITLE, looks.FOE, stage.left - 2 * theme.PAD, midleft=(theme.PAD, 21))
        if not (self.birth and self.birth.cards):
            self._paint_party(ui)
        if self.birth:
            generator.paint_cards(
                ui, Rect(_PARTY.topleft, (_FOE.left - 12, _PARTY.height)), quest, self.birth
            )
            generator.paint_rolls(ui, _BELOW, quest, self.birth)
        else:
            self.odds.paint(ui, _BELOW, foe)
        self._paint_foe(ui, foe)
        self._paint_dice(ui)
        if self.ending:
            ui.image(shapes.glow(ui.px(520), ui.px(150), theme.INK, 255), center=_STAGE.center)
            ui.image(
                text.outlined(self.ending[0], theme.BANNER, self.ending[1], ui.scale), center=_STAGE.center
            )
        ui.float(theme.BRASS, _SIZE[1], center=table.board_area(ui.window).center)

    # The stage

    def _paint_figure(self, ui: Canvas, figure: Entity, width: int, feet: tuple[int, int]) -> None:
        """With its life under it."""
        quest, pose, hostile = self.table.state, self.poses[figure], figure == self.foe
        (x, y), colour = feet, looks.FOE if hostile else looks.FRIEND
        ui.image(shapes.glow(ui.px(width), ui.px(width // 4), theme.INK, 230), center=feet)
        chosen = figure == self.table.selected and isinstance(self.table.mode, Fighting)
        if chosen or figure == self.target:
            ring = theme.GOLD if chosen else theme.BAD
            ui.image(shapes.ring(ui.px(width * 3 // 4), ui.px(width // 5), ring, ui.px(3)), center=feet)
        body = _body(looks.figure_sprite(quest, figure), ui.px(width), hostile, pose.flash)
        top, shift = (
            y - round(body.height * FEET / ui.scale),
            round(_LUNGE * pose.lunge) * (-1 if hostile else 1),
        )
        ui.image(sprites.faded(body, pose.opacity), midtop=(x + shift, top))
        life, most = quest.life.get(figure, 0), quest.full_life(figure)
        bar = life_bar(ui.px(width * 3 // 5), ui.px(10), life, most, colour)
        rect = ui.image(bar, center=(x - 9, y + 15))
        ui.image(
            text.outlined(str(life), theme.NUMBER, theme.TEXT, ui.scale),
            midleft=(rect.right + 2, rect.centery),
        )
        if pose.call:
            words, icon, ink = pose.call
            picture = text.outlined(
                words, theme.TITLE if words[-1].isdigit() else theme.HEADING, ink, ui.scale
            )
            room = round(picture.width / ui.scale) // 2 + 34
            spot = pygame.math.clamp(x + 14, room, _SIZE[0] - room + 28), (top + y) // 2 - 40 * pose.rise
            ui.icon(icon, 26, midright=ui.image(picture, center=spot).midleft)

    def _paint_foe(self, ui: Canvas, foe: Entity) -> None:
        quest, feet = self.table.state, (_FOE.centerx, _FOE.bottom - 74)
        if not self.born:
            ui.image(shapes.glow(ui.px(260), ui.px(300), looks.SHADOW, 110), center=_FOE.center)
            ui.text("?", theme.DISPLAY, theme.TEXT, center=_FOE.center)
            return
        self._paint_figure(ui, foe, 256, feet)
        strip = Rect(_FOE.left, _FOE.bottom - 40, _FOE.width, 32)
        ui.plate(strip, theme.WELL, theme.LINE)
        facts.paint_strength(ui, strip, quest, foe)
        power = Rect(_FOE.right - 50, _FOE.top + 8, 50, 30)
        ui.plate(power, theme.WELL, theme.LINE)
        tip = "Power", "From 1 to 5. It sets a creature's combat bonus, wounds, life and reward."
        widgets.counter(ui, power.left + 5, power.centery, "power", quest.creature[foe].power, tip)

    def _paint_party(self, ui: Canvas) -> None:
        front = (len(self.party) + 1) // 2
        ranks = [self.party[front:], self.party[:front]] if len(self.party) > _ABREAST else [self.party]
        height = _PARTY.height // len(ranks)
        for depth, rank in enumerate(ranks):
            pitch = _PARTY.width // max(3, len(ranks[-1]))
            width = min(pitch + 30, 200, height - 66)
            for number, avatar in enumerate(rank):
                x = _PARTY.centerx + (len(rank) - 1 - 2 * number) * pitch // 2
                y = _PARTY.top + (depth + 1) * height - (74 if len(ranks) == 1 else 58)
                self._paint_figure(ui, avatar, width, (x, y))
                box = Rect(0, 0, pitch - 6, min(width, y - _PARTY.top)).move_to(midbottom=(x, y))
                name = self.table.name_of(avatar)
                tip = name if len(ranks) > 1 else None  # two ranks leave no room to write it
                ui.control(f"Fighter: {name}", box, partial(self.table.select, avatar), tip=tip)
                if len(ranks) == 1:
                    _paint_name(ui, name, pitch, midbottom=(x, y - width))
                self._paint_stance(
                    ui, avatar, Rect(0, 0, 3 * _STANCE + 2, _STANCE).move_to(midtop=(x, y + 26))
                )

    def _paint_stance(self, ui: Canvas, avatar: Entity, rect: Rect) -> None:
        mode, name = self.table.mode, self.table.name_of(avatar)
        if not (isinstance(mode, Fighting) and avatar in mode.planned):
            if len(self.party) > _ABREAST:
                _paint_name(ui, name, rect.width, midtop=rect.midtop)
            return
        for cell, (stance, (label, icon, words)) in zip(
            widgets.columns(rect, 3, 1), STANCES.items(), strict=True
        ):
            plan, chosen = partial(mode.plan, avatar, stance), mode.stance(avatar) == stance
            named = f"{name}: {label}"
            widgets.button(
                ui,
                cell,
                "",
                plan,
                name=named,
                icon=icon,
                tip=(named, words),
                disabled=mode.why_not(stance),
                chosen=chosen,
            )

    def _paint_dice(self, ui: Canvas) -> None:
        if self.table.casts:
            tray = ui.part(casts.WIDTH, pad=6)
            self.table.casts.paint(tray)
            rect = Rect(_PARTY.right, _STAGE.top + theme.GAP, casts.WIDTH, tray.y + theme.GAP)
            ui.plate(rect, theme.WELL, theme.DULL_BRASS)
            ui.include(tray, *rect.topleft)
