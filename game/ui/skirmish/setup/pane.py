"""The skirmish's pane of the set-up screen: for each side a player, a faction and a squad."""

from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.engine.options import Refusal
from game.i18n import Message, tr, tr_content, tr_plural
from game.rules.skirmish import roster, squads
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.goal_text import goal_text, max_score_text, objectives
from game.rules.skirmish.library import SQUAD_SIZES, Squad
from game.rules.skirmish.scenario import Skirmish
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, Painter
from game.ui.shell.dialogs import show_message
from game.ui.shell.page import group_box
from game.ui.shell.scene import Shell
from game.ui.skirmish.noun_phrases import in_points
from game.ui.skirmish.setup.factions import paint_factions
from game.ui.skirmish.setup.squad_builder import SquadBuilder, SquadSlot
from game.ui.skirmish.setup.squad_list import SquadListDialog
from game.ui.skirmish.setup.squad_row import paint_figures
from game.ui.table.setup_pane import SetupPane

_HOUSE_RULES = {
    "printed_ground": (
        Message("Printed ground"),
        Message("Only deep water and quicksand have rules. Forests, hills, roads and walls are just paint."),
    ),
    "contracts": (
        Message("Contracts"),
        Message("Each side draws three secret goals and keeps one, which is worth 1 VP."),
    ),
}
_RULES = 40  # the height of their box
_BUTTON = 32
_SUMMARY = 38
_FIGURES = range(40, 100)  # their height


class SkirmishPane(SetupPane[Skirmish]):
    def __init__(self, shell: Shell, scenario: Skirmish) -> None:
        super().__init__(shell, scenario)
        self.original = scenario
        self.library = scenario.library
        self.picked: list[Squad | None] = [None, None]  # None keeps the scenario's own miniatures
        self._scroll = widgets.Scroll()

    @property
    def generated(self) -> bool:
        return self.scenario.generated

    def goals(self) -> list[str]:
        scenario = self.scenario
        length = tr_plural(
            "The most Victory Points (VP) after {count} turn wins",
            "The most Victory Points (VP) after {count} turns wins",
            scenario.turns,
        )
        most = [max_score_text(scenario.max_score)] if scenario.max_score else []
        deciding = map(str, objectives(scenario, scenario.events))
        return [*deciding, length, *map(goal_text, scenario.victory), *most]

    # Choosing

    def pick(self, side: int, squad: Squad | None) -> bool:
        """Whether the side could take it. If not, the player has been told why."""
        picked = [squad if each == side else self.picked[each] for each in SIDES]
        try:
            self.scenario = squads.with_squads(self.original, picked)
        except Refusal as refusal:
            show_message(self.shell, tr("That squad cannot play"), str(refusal))
            return False
        self.picked = picked
        return True

    def _switch_rule(self, rule: str, on: bool) -> None:
        rules = replace(self.original.house_rules, **{rule: on})
        self.original, self.scenario = (
            replace(it, house_rules=rules) for it in (self.original, self.scenario)
        )

    def _own(self, side: int) -> Squad:
        own = squads.squad_of(self.original, side, tr("The scenario's squad"))
        alike = (
            it for it in squads.ready_made(self.library, own.faction) if replace(it, name=own.name) == own
        )
        return next(alike, own)

    def _squad(self, side: int) -> Squad:
        return self.picked[side] or self._own(side)

    def _points(self, squad: Squad) -> int:
        return roster.squad_cost(self.library, squad)

    def _slot(self, side: int, faction: str) -> SquadSlot:
        own = self._own(side)

        def take(squad: Squad) -> bool:
            return self.pick(side, None if squad == own else squad)

        size = min(SQUAD_SIZES, key=lambda size: abs(size - self._points(self._squad(side))))
        return SquadSlot(self.original, faction, size, own if own.faction == faction else None, take)

    def _choose_faction(self, side: int, faction: str) -> None:
        """With the squad that is nearest in points to the present one."""
        if faction == self._squad(side).faction:
            return
        slot = self._slot(side, faction)
        if offered := slot.offered():
            slot.take(min(offered, key=lambda it: abs(self._points(it) - self._points(self._squad(side)))))
        else:
            self.shell.nav.push(SquadBuilder(self.shell, slot))

    def _list_squads(self, side: int) -> None:
        squad = self._squad(side)
        self.shell.nav.push(SquadListDialog(self.shell, self._slot(side, squad.faction), squad))

    # Painting

    def paint(self, ui: Canvas, area: Rect) -> None:
        """A content pack with many factions makes the cards too tall, and then they scroll."""
        height = (area.height - _RULES - 2 * theme.GAP) // len(SIDES)
        rows: list[Painter] = [partial(self._paint_card, height, side) for side in SIDES]
        rows.append(self._paint_house_rules)
        area = Rect(area.topleft, (area.width + widgets.SCROLL_BAR, area.height))
        widgets.scroll_list(ui, area, "Sides", self._scroll, len(rows), lambda part, it: rows[it](part))

    def _paint_house_rules(self, ui: Canvas) -> None:
        inside = group_box(ui, ui.row(_RULES, theme.GAP)).inflate(0, 2 * theme.GAP)
        title = ui.one_line(
            tr("House rules"), theme.LABEL, theme.GOLD, inside.width // 4, midleft=inside.midleft
        )
        inside = inside.move_to(left=title.right + theme.PAD, width=inside.right - title.right - theme.PAD)
        for (rule, (label, tip)), cell in zip(
            _HOUSE_RULES.items(), widgets.columns(inside, len(_HOUSE_RULES)), strict=True
        ):
            on = getattr(self.scenario.house_rules, rule)
            widgets.toggle(ui, cell, label, on, partial(self._switch_rule, rule), tip=tip)

    def _paint_card(self, height: int, side: int, ui: Canvas) -> None:
        card, colour = ui.part(ui.width, theme.PAD), theme.SIDES[side]
        self._paint_heading(card, side)
        self.paint_seat(card, card.row(_BUTTON, gap=6), side)
        self._paint_factions(card, side)
        self._paint_squad(card, side, height - theme.PAD)
        rect = ui.row(max(height, card.y + theme.PAD), gap=theme.GAP * side)
        group_box(ui, rect, theme.mix(theme.SLATE, colour, 0.6))
        ui.include(card, *rect.topleft)

    def _paint_heading(self, ui: Canvas, side: int) -> None:
        row, points = ui.row(22), self._points(self._squad(side))
        lead = points - self._points(self._squad(1 - side))
        meant = self._points(self._own(side)) - self._points(self._own(1 - side))
        uneven = lead - meant > (SQUAD_SIZES[1] - SQUAD_SIZES[0]) // 2
        note = (
            tr("{points}, too many for a fair game", points=in_points(points))
            if uneven
            else in_points(points)
        )
        rect = ui.text(note, theme.LABEL, theme.BAD if uneven else theme.MUTED, midright=row.midright)
        name = tr_content(self.scenario.sides[side].name)
        ui.one_line(
            name, theme.HEADING, theme.SIDES[side], rect.left - row.left - theme.GAP, midleft=row.midleft
        )

    def _paint_factions(self, ui: Canvas, side: int) -> None:
        chosen = self._squad(side).faction
        paint_factions(ui, self.library, f"Faction {side + 1}", chosen, partial(self._choose_faction, side))
        if ui.compact:  # the tooltips have the summaries
            return
        top = ui.y
        if chosen:
            ui.write(tr_content(self.library.factions[chosen].summary), theme.SMALL, theme.MUTED, gap=6)
        ui.y = max(ui.y, top + _SUMMARY + 6)

    def _paint_squad(self, ui: Canvas, side: int, bottom: int) -> None:
        squad, row = self._squad(side), ui.row(_BUTTON, gap=4)
        label = tr("Change squad")
        change = row.move_to(width=widgets.button_width(ui, label, least=140), right=row.right)
        right = change.left - theme.GAP
        if self.picked[side] and any(it.at for it in self.original.sides[side].miniatures):
            right = ui.text(tr("To be deployed"), theme.SMALL, theme.GOLD, midright=(right, row.centery)).left
        ui.one_line(
            tr_content(squad.name),
            theme.STRONG,
            theme.TEXT,
            right - row.left - theme.GAP,
            midleft=row.midleft,
        )
        widgets.button(
            ui,
            change,
            label,
            partial(self._list_squads, side),
            name=f"Squad {side + 1}",
            tip=tr("Pick a ready-made or saved squad, or build your own."),
            disabled=None if squad.faction else tr("Choose a faction first."),
        )
        if ui.compact:
            return
        height = max(_FIGURES.start, min(bottom - ui.y - 2, _FIGURES.stop))
        paint_figures(ui, ui.row(height, gap=max(2, (bottom - ui.y - height) // 2)), self.original, squad)
