# The adventure's numbers. A content pack can replace any section.
# A table such as {1: 0, 4: 1} reads "from 1: 0; from 4: 1".

terrain:  # A6, A12: the first body is for power 1, the second for more
  plains: {cost: 1, colour: gold, bodies: [prowler, strider]}
  dirt: {cost: 1, colour: red, bodies: [prowler, boar]}
  stone: {cost: 1, colour: blue, bodies: [scorpion, ogre]}
  forest: {cost: 2, colour: green, bodies: [spider, stag]}
  hills: {cost: 2, colour: red, bodies: [boar, ogre]}
  desert: {cost: 2, colour: gold, bodies: [scorpion, serpent]}
  ash: {cost: 2, colour: red, bodies: [scorpion, drake]}
  snow: {cost: 2, colour: blue, bodies: [prowler, troll]}
  swamp: {cost: 3, colour: green, bodies: [toad, lurker]}
  mountains: {cost: 3, colour: blue, bodies: [troll, drake], blocks-vortices: yes}
  water: {cost: 1, colour: blue, bodies: [crab, eel], water: yes}
  road: {cost: 1, colour: gold, bodies: [prowler, strider]}
  bridge: {cost: 1, colour: blue, bodies: [prowler, troll]}
  gate: {cost: 1, colour: gold, bodies: [prowler, ogre]}
  ford: {cost: 2, colour: blue, bodies: [crab, toad]}
  quicksand: {cost: 3, colour: gold, bodies: [scorpion, serpent]}
  wall: {cost: 3, colour: red, bodies: [spider, ogre], blocks-vortices: yes}

party:  # A5 to A7, C1
  life: {1: 6}
  shards: 2
  treasures: 0
  lone-movement: 3
  recovery: 1
  dedicated-recovery: 3
  explore-dice: 1
  names: [Aurel, Brisa, Corin, Dessa, Eiran, Fenna, Galen, Hesper]

generator:  # S10 to S16, A8, A11, A12
  powers:  # the shards are shared among the victors
    1: {combat: 0, wound-dice: 0, life: 2, shards: 1}
    2: {combat: 1, wound-dice: 1, life: 4, shards: 1}
    3: {combat: 2, wound-dice: 2, life: 6, shards: 2, rank: Elder}
    4: {combat: 3, wound-dice: 3, life: 8, shards: 3, rank: Ancient}
    5: {combat: 3, wound-dice: 4, life: 10, shards: 0}
  power-roll: {1: 1, 4: 2, 6: 3, 8: 4}
  lair-bonus: 1
  avatars-per-shadow-bonus: 1
  ability-roll: {1: 0, 4: 1, 6: 2, 8: 3}
  dark-well-bonus: 1
  guardian-power: 4
  guardian-abilities: 2
  shadow-abilities: {1: 1, 2: 2, 6: 3}  # by the number of avatars
  xulthul-extra-abilities: 2
  great-xulthul-power: 5
  great-xulthul-from: 5  # avatars
  treasures: {lair: 1, guardian: 1}
  consumables: {shadow: 1}
  lair-hoard: 1  # the treasures that a lair has
  looted-shards: 0  # what it yields after those

combat:  # S8, S21, A13
  provoke: 4
  wounds: 1
  defending: -1
  phases: 30
  flee: 3

shadows:  # A3, A15, A16, S35
  assault: 1
  assault-per-region: 1
  quenching: 4
  quenching-per-region: -1
  xulthul-recovery: 1
  xulthul-speed: 4
  spawn-on-rim: yes
  limit: 6

land:  # A17 to A19
  landmarks: 10
  blight: yes
  dark-well-blight: 1
  blight-shards: 1
  ward: 2
  gate-delay: 2

# A11: against up to four avatars, Xulthûl's roll has the bonus with which a 3 just gives `xulthul-power`,
# and `xulthul-roll` more. `pace` goes by the number of avatars.
# `turns` counts only in a scenario that has a limit.
difficulties:
  easy:
    xulthul-power: 3
    treasures: 1
    turns: 2
    pace:
      1: {life: 3, speed: 2, assault: 3}
      2: {life: 5, speed: 4, assault: -1}
      3: {life: 7, speed: 4, assault: -1}
      4: {life: 12, speed: 6, assault: -1}
      7: {life: 16, speed: 8, assault: -1}
  normal:
    xulthul-power: 4
    pace:
      1: {life: 4, speed: 3, assault: 0}
      2: {life: 6, speed: 4, assault: -1}
      3: {life: 8, speed: 4, assault: -1}
      4: {life: 13, speed: 7, assault: -1}
      7: {life: 20, speed: 10, assault: -1}
  hard:
    xulthul-power: 4
    xulthul-roll: 2
    shards: -2
    prices: 2
    turns: -5
    pace:
      1: {life: 6, speed: 4, assault: -1}
      2: {life: 7, speed: 5, assault: -1}
      3: {life: 10, speed: 6, assault: -1}
      4: {life: 15, speed: 7, assault: -1}
      7: {life: 20, speed: 10, assault: -1}
