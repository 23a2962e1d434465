"""What the board shows while an event plays."""

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.rules.adventure import events
from game.rules.adventure.gates import gate_in_aethos
from game.ui.board import effects, large_effects
from game.ui.kit import theme

KINDS = [
    it
    for it in effects.VisualEffect.__subclasses__()
    if it.__module__ in (effects.__name__, large_effects.__name__)
]


def frames(person, event):
    """The kinds of effect and of sprite that are on the board, frame by frame."""
    table, seen = person.table, []
    person.board.timeline.add(person.scene.spec.animations(event, table))
    while person.board.timeline:
        person.board.timeline.advance(1 / 30)
        seen.append({getattr(it, "sprite", type(it)) for it in person.board.view.effects})
    return seen


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_an_effect_moves_and_leaves_nothing_behind(person, kind):
    person.sit_down()
    view, screen = person.board.view, person.shell.display.screen
    effect, pictures = kind(Vector2(view.camera.focus), theme.GOLD), []
    view.effects.append(effect)
    for effect.share in (0, 0.05, 0.3, 0.8, 1):
        view.invalidate()
        view.draw(screen)
        pictures.append(hash(pygame.image.tobytes(screen, "RGB")))
    assert pictures[0] == pictures[-1] and len(set(pictures)) == 4


def test_a_gate_is_seen_to_open_on_the_map(person):
    table = person.sit_down("three-wells", seats=("human",) * 3)
    gate = table.state.sealed[0]
    site = gate_in_aethos(table.state, gate)
    person.board.view.look_at(person.board.centre(site.at))
    table.state_after_event = replace(table.state, sealed=table.state.sealed[1:])
    seen = frames(person, events.GateUnsealed(gate, under_shadow=False))
    assert any(large_effects.Pillar in it for it in seen) and not seen[-1]
    assert gate not in table.state.sealed


def test_xulthul_is_seen_to_come(person):
    table = person.sit_down("three-wells", seats=("human",) * 3)
    seen = frames(person, events.XulthulCame(9999, gate_in_aethos(table.state, 0).at, "shadow"))
    assert any({"figures/xulthul", large_effects.Lightning} <= it for it in seen) and not seen[-1]
