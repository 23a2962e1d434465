"""All that the skirmish gives the editor."""

from game.editor import common
from game.editor.drift_overlay import DRIFT
from game.editor.skirmish import events
from game.editor.skirmish.follow_ups import apply_follow_ups, generated
from game.editor.skirmish.forms import FIELD_INFO, LABELS
from game.editor.skirmish.overlays import COVER, partial_scenario
from game.editor.skirmish.palette import about_ground, palette_tabs, twin
from game.editor.skirmish.pieces import DEPLOYMENT, MINIATURE, RELIC, TERRAIN, ZONE, ZONE_HEX
from game.editor.skirmish.templates import templates
from game.editor.spec import (
    EditorSpec,
    FormPage,
    Stamp,
)
from game.editor.tree import EACH
from game.i18n import Message
from game.rules.skirmish.battle import SIDES
from game.rules.skirmish.library import Library
from game.rules.skirmish.scenario import Skirmish

SKIRMISH = EditorSpec[Library, Skirmish](
    title=Message("Skirmish"),
    new_title=Message("New skirmish"),
    kinds=(DEPLOYMENT, ZONE, ZONE_HEX, TERRAIN, common.VORTEX, RELIC, *events.PLACES, MINIATURE),
    about_ground=about_ground,
    palette_tabs=palette_tabs,
    pages=(
        common.SCENARIO_PAGE,
        FormPage(Message("Sides"), ("fixed_zones", "sides")),
        FormPage(Message("Victory"), ("victory", "max_score", "house_rules")),
        FormPage(Message("Events"), ("events",)),
    ),
    labels=LABELS | events.LABELS,
    field_info=FIELD_INFO | events.FIELD_INFO,
    templates=templates,
    overlays=(DRIFT, COVER),
    partial_scenario=partial_scenario,
    twin=twin,
    apply_follow_ups=apply_follow_ups,
    generated=generated,
    starts=tuple(Stamp(DEPLOYMENT, ("sides", side, "zone", EACH)) for side in SIDES),
)
