format: 1
name: The Winter Regalia
rules: skirmish
briefing: >-
  The crown, orb and sceptre of a dead king lie in the snow. Each scores every turn for the side that
  carries it, and drops where its bearer falls. The vale is too small to hide in for long: guard your
  bearers, and hunt theirs.
map: frozen-vale
turns: 6
sides:
  - name: Otraax
    squad: ember-coven
    zone: [[1, 10], [1, 7], [3, 9], [3, 12]]
  - name: Rouna
    squad: grove-scouts
    zone: [[20, 8], [19, 11], [17, 9], [18, 6]]
terrain:
  - {type: etherite-crystals, at: [13, 5]}
  - {type: etherite-crystals, at: [7, 13]}
  - {type: ruins, at: [17, 12]}
  - {type: ruins, at: [4, 6]}
vortices:
  - {at: [15, 10], reserve: 3, facing: 2}
  - {at: [6, 8], reserve: 3, facing: 5}
relics:
  - {name: Crown, at: [10, 9]}
  - {name: Orb, at: [11, 3]}
  - {name: Sceptre, at: [9, 15]}
victory:
  - {score: relic, points: 2, each-turn: true}
  - {score: cost-slain, per: 10}
  - {score: crystals}
