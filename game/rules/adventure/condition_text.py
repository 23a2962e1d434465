"""How each condition reads on a card."""

from game.i18n import Message
from game.rules.adventure.conditions import ELDER, NEAR, OUTNUMBERING, RICH
from game.rules.effects.effect import NOT

_TEXTS = {
    "wounded": (Message("at half life or less"), Message("above half life")),
    "unhurt": (Message("while unhurt"), Message("while hurt")),
    "alone": (Message("when alone"), Message("in company")),
    "outnumbered": (
        Message("against {count} or more", count=OUTNUMBERING),
        Message("against fewer than {count}", count=OUTNUMBERING),
    ),
    "defending": (Message("while defending"), Message("while not defending")),
    "targeted": (Message("as the target"), Message("while not the target")),
    "foe-wounded": (Message("against a foe at half life or less"), Message("against a foe above half life")),
    "foe-defending": (Message("if the foe defends"), Message("unless the foe defends")),
    "rich": (
        Message("with {count} or more soulshards", count=RICH),
        Message("with fewer than {count} soulshards", count=RICH),
    ),
    "on-blight": (Message("on blight"), Message("off blight")),
    "near-shadow": (
        Message("within {count} hexes of a Shadow", count=NEAR),
        Message("with no Shadow within {count} hexes", count=NEAR),
    ),
    "near-vortex": (Message("in or beside a vortex"), Message("away from vortices")),
    "against-elder": (
        Message("against power {count} or more", count=ELDER),
        Message("against a power below {count}", count=ELDER),
    ),
    "against-wild": (Message("against a wild creature"), Message("except against a wild creature")),
    "against-lair": (Message("against a lair's creature"), Message("except against a lair's creature")),
    "against-guardian": (Message("against a Guardian"), Message("except against a Guardian")),
    "against-shadow": (Message("against a Shadow"), Message("except against a Shadow")),
    "against-xulthul": (Message("against Xulthûl"), Message("except against Xulthûl")),
    "on-plains": (Message("on plains"), Message("except on plains")),
    "on-dirt": (Message("on dirt"), Message("except on dirt")),
    "on-stone": (Message("on stone"), Message("except on stone")),
    "on-forest": (Message("in forest"), Message("except in forest")),
    "on-hills": (Message("in hills"), Message("except in hills")),
    "on-desert": (Message("in desert"), Message("except in desert")),
    "on-ash": (Message("on ash"), Message("except on ash")),
    "on-snow": (Message("on snow"), Message("except on snow")),
    "on-swamp": (Message("in swamp"), Message("except in swamp")),
    "on-mountains": (Message("in mountains"), Message("except in mountains")),
    "on-water": (Message("on water"), Message("except on water")),
    "on-road": (Message("on a road"), Message("except on a road")),
    "on-bridge": (Message("on a bridge"), Message("except on a bridge")),
    "on-ford": (Message("in a ford"), Message("except in a ford")),
    "on-wall": (Message("on a wall"), Message("except on a wall")),
    "on-gate": (Message("in a gateway"), Message("except in a gateway")),
    "on-quicksand": (Message("in quicksand"), Message("except in quicksand")),
    "at-stronghold": (Message("at a stronghold"), Message("except at a stronghold")),
    "at-lair": (Message("at a lair"), Message("except at a lair")),
    "at-city": (Message("at a city"), Message("except at a city")),
    "at-mystic": (Message("at a mystic"), Message("except at a mystic")),
    "at-launch": (Message("at a launch"), Message("except at a launch")),
    "at-gate": (Message("at a gate"), Message("except at a gate")),
}
"""As it stands, and its opposite."""


def condition_text(condition: str) -> Message:
    return _TEXTS[condition.removeprefix(NOT)][condition.startswith(NOT)]
