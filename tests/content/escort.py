"""An escort mission, which tests give other events."""

from pathlib import Path

from game.content.scenarios import scenario_from_text

FIELD = """\
format: 1
name: Escort
rules: skirmish
map: standard-mat
sides:
  - name: Wardens
    miniatures:
      - {type: engeln-marshal, at: [3, 9], leader: true}
      - {type: frontline-medic, at: [4, 9], id: envoy, name: The Envoy, life: 3}
  - name: Raiders
    miniatures:
      - {type: ash-tyrant, at: [17, 9], leader: true, orders: hold}
zones:
  - {name: Ford, at: [[10, 9]]}
"""
ESCORT = f"""{FIELD}\
events:
  - when: turn-start
    turn: 3
    effects:
      - {{do: spawn, type: possessed-rider, side: Raiders, at: [18, 6]}}
      - {{do: say, speaker: envoy, text: Riders!}}
  - when: enters
    who: envoy
    zone: Ford
    effects: [{{do: win, side: Wardens}}]
  - when: fallen
    who: envoy
    effects: [{{do: win, side: Raiders}}]
"""


def with_events(*events, field=FIELD):
    return f"{field}victory: [{{score: cost-slain}}]\nevents:\n" + "".join(f"  - {it}\n" for it in events)


def scenario(text=ESCORT):
    return scenario_from_text(text, Path(__file__).with_name("escort.yaml"))
