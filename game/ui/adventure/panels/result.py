"""The picture and the figures that end an adventure."""

from game.i18n import tr_plural
from game.match.replay import Replay
from game.rules.adventure.events import PlayersTurnStarted, WellRevealed
from game.rules.adventure.journey import AVATARS, Journey
from game.ui.adventure import appearance, names
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.panels.charts import Scores

_WELL_ROW = 104


def wells_revealed(replay: Replay) -> Scores:
    """By the avatars, and by Shadows. Those that Xulthûl's coming lays open are nobody's."""
    scores = [(0, 0)]
    for event in (it for frame in replay.frames for it in frame.events):
        ours, theirs = scores[-1]
        if isinstance(event, PlayersTurnStarted):
            scores.append((ours, theirs))
        elif isinstance(event, WellRevealed):
            scores[-1] = ours + (event.by == "avatars"), theirs + (event.by == "shadow")
    return scores


def paint_result(ui: Canvas, journey: Journey) -> None:
    won = journey.outcome is not None and journey.outcome.winner == AVATARS
    stage = ui.row(190, gap=4)
    glow = shapes.glow(ui.px(stage.width), ui.px(stage.height), theme.GOLD if won else appearance.SHADOW, 110)
    ui.image(glow, center=stage.center)
    ui.sprite("sites/well-light" if won else "figures/xulthul", 170 if won else 150, midtop=stage.midtop)
    pitch = min(84, (stage.width - 230) // max(2, len(journey.avatars) + len(journey.avatars) % 2))
    for avatar in reversed(journey.avatars):
        x = stage.centerx + (80 + pitch // 2 + avatar // 2 * pitch) * (1 if avatar % 2 else -1)
        ui.sprite(appearance.figure_sprite(journey, avatar), 100, not won, midbottom=(x, stage.bottom))
    ui.divider(4)
    found, shadows = len(journey.wells) - len(journey.revealed_by_foes), len(journey.shadows())
    tallies = (
        ("time", tr_plural("{count} turn", "{count} turns", journey.turn)),
        ("well", tr_plural("{count} Well found", "{count} Wells found", found)),
        ("shadow", tr_plural("{count} Shadow at large", "{count} Shadows at large", shadows)),
    )
    for cell, (icon, tally) in zip(widgets.columns(ui.row(30), len(tallies)), tallies, strict=True):
        words = ui.text(tally, theme.STRONG, center=(cell.centerx + 14, cell.centery))
        ui.icon(icon, 24, midright=(words.left - 4, cell.centery))
    _paint_wells(journey, ui)


def _paint_wells(journey: Journey, ui: Canvas) -> None:
    """What each stronghold turned out to hold."""
    sites, row = journey.geography.sites_of("stronghold"), ui.row(_WELL_ROW, gap=theme.GAP)
    for cell, site in zip(widgets.columns(row, len(sites), 0), sites, strict=True):
        name = names.site(journey, site)
        ui.sprite(
            appearance.site_sprite(journey, site),
            min(_WELL_ROW - 20, cell.width),
            midbottom=(cell.centerx, cell.bottom - 16),
        )
        fits = ui.measure(name, theme.SMALL) <= cell.width
        ui.text(name if fits else str(site.number), theme.SMALL, theme.MUTED, midbottom=cell.midbottom)
        ui.control(f"Stronghold {site.number}", cell, tip=name)
