format: 1
name: First Contact
rules: skirmish
briefing: >-
  Three vortices have opened over an old temple field. Explore them for Ether crystals, and keep
  the enemy from doing the same. Crystals buy rerolls and Faith, but only those you keep will score.
map: standard-mat
turns: 6
sides:
  - name: Torgvar
    miniatures:
      - {type: engeln-marshal, at: [3, 9], leader: true}
      - {type: engeln-swordsman, at: [4, 7]}
      - {type: engeln-arbalester, at: [3, 12]}
      - {type: frontline-medic, at: [2, 9]}
      - {type: wayfaring-seer, at: [3, 6]}
  - name: Otraax
    miniatures:
      - {type: ash-tyrant, at: [17, 9], leader: true}
      - {type: possessed-rider, at: [16, 11]}
      - {type: flame-hurler, at: [18, 6]}
      - {type: rift-augur, at: [18, 9]}
      - {type: cinder-berserker, at: [18, 12]}
terrain:
  - {type: ruins, at: [8, 7]}
  - {type: ruins, at: [12, 11]}
  - {type: etherite-crystals, at: [14, 2]}
  - {type: etherite-crystals, at: [7, 16]}
  - {type: fiery-earth, at: [13, 5]}
  - {type: fiery-earth, at: [7, 13]}
  - {type: ruinous-swamp, at: [7, 2]}
  - {type: ruinous-swamp, at: [14, 16]}
vortices:
  - {at: [10, 9], reserve: 4, facing: 2}
  - {at: [11, 3], reserve: 3, facing: 2}
  - {at: [9, 15], reserve: 3, facing: 5}
victory:
  - {score: crystals, points: 2}
  - {score: cost-slain, per: 15}
  - {score: leaders, points: 2}
