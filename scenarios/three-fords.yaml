format: 1
name: The Three Fords
rules: skirmish
briefing: >-
  The river is in flood. Its three fords are slow going, the bridge at King's Ford is quick but narrow,
  and those who swim may drown. Each ford scores every turn for the side with more miniatures in it. It
  is hard to hold all three, so choose where to be strong, and watch where the enemy is thin.
map: river-fords
turns: 6
sides:
  - name: Torgvar
    squad: siege-train
    zone: [[1, 11], [2, 8], [1, 14], [3, 13]]
  - name: Rouna
    squad: wild-hunt
    zone: [[20, 9], [20, 12], [21, 6], [18, 7]]
terrain:
  - {type: ruins, at: [16, 8]}
  - {type: ruins, at: [6, 12]}
vortices:
  - {at: [15, 14], reserve: 3, facing: 3}
  - {at: [7, 6], reserve: 3, facing: 0}
zones:
  - {name: North Ford, at: [[12, 4]]}
  - {name: King's Ford, at: [[11, 10]]}
  - {name: South Ford, at: [[10, 16]]}
victory:
  - {score: zones, points: 2, each-turn: true}
  - {score: cost-slain, per: 25}
  - {score: crystals}
