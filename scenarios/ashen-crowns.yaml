format: 1
name: Ashen Crowns
rules: skirmish
briefing: >-
  Two Leaders have sworn that only one will leave the crater. Yours is your best fighter and the
  enemy's greatest prize. There is little room and much of it is on fire, so pick the moment to
  commit, and keep a guard close.
map: caldera
turns: 5
sides:
  - name: Otraax
    squad: cinder-raiders
    zone: [[1, 9], [2, 6], [4, 8], [3, 11]]
  - name: Noctis
    squad: first-frost
    zone: [[15, 9], [15, 12], [13, 10], [13, 7]]
terrain:
  - {type: fiery-earth, at: [8, 12]}
  - {type: fiery-earth, at: [9, 6]}
  - {type: fiery-earth, at: [14, 4]}
  - {type: fiery-earth, at: [3, 14]}
  - {type: etherite-crystals, at: [11, 8]}
  - {type: etherite-crystals, at: [6, 10]}
vortices:
  - {at: [8, 9], reserve: 5, facing: 1}
victory:
  - {score: leaders, points: 4}
  - {score: leader-alive, points: 2}
  - {score: fewer-losses, points: 2}
  - {score: crystals, max: 3}
max-score: 10
