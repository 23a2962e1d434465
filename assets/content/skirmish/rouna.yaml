# Life: quick, far-shooting, and always mending.

factions:
  rouna:
    name: Rouna
    domain: life
    summary: The Dryadints shoot from afar, slip away, heal, and herd vortices like game.
    deck: [regrowth, regrowth, entangle, entangle, fade-into-leaves, true-shot, ether-bloom, guiding-wind,
           thorn-burst, rounas-mercy]

miniatures:
  grove-queen:
    name: Grove Queen
    role: leader
    domains: [life]
    cost: 60
    life: 6
    step: 4
    run: 7
    melee: {name: Antler Glaive, dice: {attack: 3, agility: 1}, reach: 2}
    defence: {defence: 2, agility: 1}
    abilities:
      - name: Verdant Court
        when: activation-start
        emblem: antlers
        effects: [{do: heal, to: each-ally, within: 0}]
  dryadint-archer:
    name: Dryadint Archer
    role: ranged
    domains: [life]
    cost: 40
    life: 4
    step: 4
    run: 7
    melee: {name: Thorn Knife, dice: {attack: 1, agility: 1}}
    ranged: {name: Bowshot, dice: {attack: 2, agility: 1}, reach: 4}
    defence: {defence: 1, agility: 2}
  thorn-dancer:
    name: Thorn Dancer
    domains: [life]
    cost: 35
    life: 4
    step: 4
    run: 7
    melee: {name: Twin Thorns, dice: {attack: 2, agility: 2}}
    defence: {defence: 2}
    abilities:
      - {name: Leaf on the Wind, when: always, emblem: updraft, effects: [{do: grant, what: elusive}]}
      - {name: Barbs, when: hit, faith: 1, emblem: thorns, effects: [{do: inflict, what: bleeding, to: foe}]}
  oakhide-warden:
    name: Oakhide Warden
    domains: [life]
    cost: 40
    life: 8
    step: 2
    run: 5
    melee: {name: Bough Sweep, dice: {attack: 3}}
    defence: {defence: 2}
    abilities:
      - {name: Grasping Roots, when: hit, emblem: roots, effects: [{do: inflict, what: slowed, to: foe}]}
  spring-druid:
    name: Spring Druid
    role: support
    domains: [life]
    cost: 30
    life: 4
    melee: {name: Crook, dice: {attack: 1, agility: 1}}
    defence: {defence: 1, agility: 2}
    abilities:
      - {name: Sap Rising, when: activation, emblem: blossom, effects: [{do: heal, amount: 2, to: an-ally, within: 1}]}
  wisp-caller:
    name: Wisp Caller
    role: support
    domains: [life]
    cost: 30
    life: 3
    run: 7
    melee: {name: Wisp Sting, dice: {attack: 1}}
    defence: {defence: 1, agility: 2}
    explore-reach: 2
    abilities:
      - {name: Herd the Ether, when: drift, faith: 1, emblem: wild-current, effects: [{do: nudge}]}

cards:
  regrowth:
    name: Regrowth
    domain: life
    faith: 1
    emblem: blossom
    effects: [{do: heal, amount: 2, to: an-ally, within: 2}]
  entangle:
    name: Entangle
    domain: life
    faith: 1
    emblem: roots
    effects: [{do: inflict, what: slowed, to: an-enemy, within: 3}, {do: modify, what: defence-dice, amount: -1, to: same}]
  fade-into-leaves:
    name: Fade into Leaves
    domain: life
    faith: 2
    when: attacked
    emblem: cloak
    effects: [{do: move, amount: 2}]
  true-shot:
    name: True Shot
    domain: life
    faith: 1
    emblem: arrow
    effects: [{do: modify, what: attack-dice, until: attack}, {do: modify, what: range, until: attack}]
  ether-bloom:
    name: Ether Bloom
    domain: life
    faith: 1
    emblem: ether-surge
    effects: [{do: add-reserve, to: a-vortex, within: 1}, {do: modify, what: explore-dice, until: activation}]
  guiding-wind:
    name: Guiding Wind
    domain: life
    faith: 1
    when: drift
    emblem: cleansing-wind
    effects: [{do: nudge, amount: 3}]
  thorn-burst:
    name: Thorn Burst
    domain: life
    faith: 3
    emblem: thorns
    effects: [{do: inflict, what: bleeding, to: each-enemy, within: 1}]
  rounas-mercy:
    name: Rouna's Mercy
    domain: life
    faith: 1
    when: answer
    emblem: moon
    effects: [{do: heal, to: an-ally}, {do: move, amount: 2, to: same}]

squads:
  grove-scouts:
    name: Grove Scouts
    faction: rouna
    miniatures: [grove-queen, dryadint-archer, thorn-dancer, spring-druid, wisp-caller]
  wild-hunt:
    name: Wild Hunt
    faction: rouna
    miniatures: [grove-queen, dryadint-archer, thorn-dancer, thorn-dancer, oakhide-warden, spring-druid,
                 wisp-caller, wisp-caller]
  waking-forest:
    name: Waking Forest
    faction: rouna
    miniatures: [grove-queen, dryadint-archer, dryadint-archer, thorn-dancer, thorn-dancer, thorn-dancer,
                 oakhide-warden, oakhide-warden, spring-druid, wisp-caller]
