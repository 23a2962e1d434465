"""The modules that define the steps, options and events of any game with vortices."""

from game.rules.effects import event_verbs, perform, scripted, state, triggers
from game.rules.vortices import contact, devotion, drift, events, rolls, verbs, wonders

VORTEX_MODULES = (
    state,
    perform,
    triggers,
    scripted,
    event_verbs,
    contact,
    devotion,
    drift,
    events,
    rolls,
    verbs,
    wonders,
)
