"""The Balance panel: bots play the open scenario in the background, and what they find lies on the board."""

from functools import partial

from pygame import Rect

from game.ai.background_run import BackgroundRun
from game.ai.lab.findings import Findings, HeatMap
from game.editor.revision import Revision
from game.editor.session import EditorSession
from game.i18n import Message, PluralMessage, tr, tr_plural
from game.ui.board.heat_map import RAMP
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.screens.editor.view import frame_of
from game.ui.shell.scene import Shell

_LEVELS = {
    "random": Message("Random"),
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
    "expert": Message("Expert"),
}
_GAMES = {count: str(count) for count in (20, 100, 500, 2000)}
_BUTTON = 30
_IN_A_ROW = 3  # levels
_FIGURE = 42  # the height of one


class BalancePanel:
    """While it is open it takes the side bar's place. Editing goes on."""

    def __init__(self, shell: Shell, session: EditorSession) -> None:
        self._shell, self._session = shell, session
        self._scroll = widgets.Scroll()
        self.open = False
        self.player, self.games = "easy", 100
        self.experiment: BackgroundRun | None = None
        self.shown_map: str | None = "deaths"  # the key of the heat map on the board
        self._revision: Revision | None = None  # as it was played

    @property
    def heat_map(self) -> HeatMap | None:
        """The one to lay on the board."""
        findings = self.open and self.experiment and self.experiment.findings
        return next((it for it in findings.maps if it.key == self.shown_map), None) if findings else None

    def close(self) -> None:
        self.open = False
        self.stop()

    def start(self) -> None:
        if scenario := self._session.checker.now().scenario:
            self._revision = self._session.document.committed
            self.experiment = BackgroundRun(scenario, self.player, self.games)
            self._guard_button()

    def stop(self) -> None:
        if self.experiment:
            self.experiment.stop()

    def cancel(self) -> None:
        self.stop()
        self._guard_button()

    def _guard_button(self) -> None:
        """Play and Cancel take each other's place, and a double click must not press both."""
        self._shell.guard.new_question(self._shell.clock)

    def forget(self) -> None:
        self.stop()
        self.experiment = self._revision = None

    def update(self) -> bool:
        """Whether there is news."""
        if self._revision and frame_of(self._revision.grid) != frame_of(self._session.document.revision.grid):
            self.forget()  # on a board of another size, the places mean something else
            return True
        return bool(self.experiment and self.experiment.update())

    # Painting

    def paint(self, ui: Canvas, column: Rect) -> None:
        ui.start(column.width)
        head = ui.row(_BUTTON, gap=-4)
        ui.text(tr("Balance"), theme.HEADING, theme.GOLD, midleft=head.midleft)
        corner = head.move_to(width=_BUTTON).move_to(right=head.right)
        widgets.button(ui, corner, "", self.close, name="Close Balance", icon="close")
        self._paint_controls(ui)
        experiment = self.experiment
        if experiment is None:
            words = tr(
                "Bots play the scenario while you work. Here you will see who wins, and where pieces fall."
            )
            ui.write(words, theme.SMALL, theme.MUTED, gap=theme.PAD)
        else:
            self._paint_progress(ui, experiment)
            if experiment.findings:
                self._paint_findings(ui, experiment.findings, column.height - theme.GAP)
        ui.dock(column)

    def _paint_controls(self, ui: Canvas) -> None:
        if self.experiment is None:  # after that, the findings need the room
            ui.write(tr("Which bots play, and how many games"), theme.LABEL, theme.MUTED, gap=6)
        levels, choose = list(_LEVELS.items()), partial(setattr, self, "player")
        for some in (levels[:_IN_A_ROW], levels[_IN_A_ROW:]):
            widgets.choice(ui, ui.row(_BUTTON, 6), "Bots", dict(some), self.player, choose)
        widgets.choice(ui, ui.row(_BUTTON, 4), "Games", _GAMES, self.games, partial(setattr, self, "games"))
        row = ui.row(gap=6)
        if self.experiment and self.experiment.running:
            widgets.button(
                ui,
                row,
                Message("Cancel"),
                self.cancel,
                icon="pause",
                tip=tr("Stop, and keep what has been found."),
            )
        else:
            label = PluralMessage("Play {count} game", "Play {count} games", self.games)
            why_not = self._session.why_not_play
            widgets.button(ui, row, label, self.start, icon="play", primary=True, disabled=why_not)

    def _paint_progress(self, ui: Canvas, experiment: BackgroundRun) -> None:
        bar, played = ui.row(22, gap=theme.GAP), len(experiment.games)
        ui.box(bar, theme.SUNKEN, radius=3)
        if length := bar.width * played // experiment.asked:
            ui.box(bar.move_to(width=length), theme.mix(theme.SUNKEN, theme.BRASS, 0.36), radius=3)
        words = tr_plural(
            "{played} of {count} game by {level} bots",
            "{played} of {count} games by {level} bots",
            experiment.asked,
            played=played,
            level=_LEVELS[experiment.player],
        )
        ui.text(words, theme.SMALL, center=bar.center)
        if experiment.error:
            ui.write(
                tr("Stopped: {reason}.", reason=experiment.error), theme.SMALL, theme.BAD, "warning", gap=4
            )
        elif self._revision != self._session.document.revision:
            ui.write(tr("Played before your last changes."), theme.SMALL, theme.BAD, "warning", gap=4)
        elif self._session.locked:
            ui.write(tr("Each game had its own board."), theme.SMALL, theme.MUTED, "dice", gap=4)

    def _paint_findings(self, ui: Canvas, findings: Findings, bottom: int) -> None:
        """The figures scroll, if the maps leave them too little room."""
        maps, figures = ui.part(ui.inner), findings.figures
        self._paint_maps(maps, findings)
        ui.divider(6)
        area = ui.row(min(_FIGURE * len(figures), bottom - ui.y - maps.y))
        area.width += widgets.SCROLL_BAR
        widgets.scroll_list(ui, area, "Figures", self._scroll, len(figures), partial(_paint_figure, findings))
        ui.include(maps, *ui.row(maps.y).topleft)

    def _paint_maps(self, ui: Canvas, findings: Findings) -> None:
        ui.divider(4)
        for first in range(0, len(findings.maps), 2):
            for cell, it in zip(
                widgets.columns(ui.row(_BUTTON, 4), 2, 4), findings.maps[first:], strict=False
            ):
                laid = it.key == self.shown_map
                switch = partial(setattr, self, "shown_map", None if laid else it.key)
                widgets.button(ui, cell, it.title, switch, tip=(it.title, it.words), chosen=laid)
        if heat_map := self.heat_map:
            for cell, colour in zip(widgets.columns(ui.row(8, theme.GAP), len(RAMP), 0), RAMP, strict=True):
                ui.box(cell, colour, radius=0)
            ends = ui.row(20)
            ui.text(tr("Seldom"), theme.SMALL, theme.MUTED, midleft=ends.midleft)
            ui.text(
                tr("{times:.2f} a game", times=heat_map.peak),
                theme.SMALL,
                theme.MUTED,
                midright=ends.midright,
            )


def _paint_figure(findings: Findings, ui: Canvas, index: int) -> None:
    figure, row = findings.figures[index], ui.row(_FIGURE)
    colour = theme.GOLD if figure.team is None else theme.SIDES[figure.team]
    value = ui.text(figure.value, theme.HEADING, colour, topright=row.topright)
    ui.one_line(figure.label, theme.STRONG, theme.TEXT, value.left - row.left - 6, topleft=row.topleft)
    ui.text(figure.note, theme.SMALL, theme.MUTED, bottomleft=(row.left, row.bottom - 4))
