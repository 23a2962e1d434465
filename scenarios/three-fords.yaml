format: 1
name: The Three Fords
rules: skirmish
briefing: >-
  The river is in flood, and can be crossed in only three places. Each ford scores every turn for
  the side with more miniatures in it. Nobody has the numbers to hold all three, so choose where to
  be strong, and watch where the enemy is thin.
map: river-fords
turns: 6
sides:
  - name: Torgvar
    squad: engeln-company
    zone: [[2, 10], [2, 7], [1, 13]]
  - name: Rouna
    squad: wild-hunt
    zone: [[21, 8], [20, 11], [21, 5]]
terrain:
  - {type: ruins, at: [14, 5]}
  - {type: ruins, at: [8, 13]}
  - {type: ruinous-swamp, at: [15, 16]}
  - {type: ruinous-swamp, at: [8, 2]}
vortices:
  - {at: [15, 13], reserve: 3, facing: 3}
  - {at: [7, 5], reserve: 3, facing: 0}
zones:
  - {name: North Ford, at: [[12, 3]]}
  - {name: King's Ford, at: [[11, 9]]}
  - {name: South Ford, at: [[10, 15]]}
victory:
  - {score: zones, each-turn: true}
  - {score: losses}
  - {score: crystals, per: 2}
