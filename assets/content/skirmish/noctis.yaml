# Death: wears the enemy down with conditions, and profits from its own losses.

factions:
  noctis:
    name: Noctis
    domain: death
    summary: The pale court sickens and frightens its foes, walks through vortices, and gains by every death.
    deck: [wither, wither, dread, soul-harvest, soul-harvest, drain-life, silence-of-the-grave, grave-chill,
           twist-of-fate, night-passage]

miniatures:
  pale-regent:
    name: Pale Regent
    role: leader
    domains: [death]
    cost: 65
    life: 7
    melee: {name: Scythe, dice: {attack: 3, mastery: 1}}
    defence: {defence: 2}
    abilities:
      - {name: Reap, when: hit, emblem: scythe, effects: [{do: heal}]}
      - name: Royal Terror
        when: activation
        faith: 2
        emblem: skull
        effects: [{do: inflict, what: panic, to: an-enemy, within: 2}]
  grave-knight:
    name: Grave Knight
    domains: [death]
    cost: 40
    life: 6
    run: 5
    melee: {name: Barrow Blade, dice: {attack: 2, mastery: 2}}
    defence: {defence: 2}
    abilities:
      - {name: Long Dead, when: always, emblem: grave, effects: [{do: grant, what: fearless}]}
  bone-archer:
    name: Bone Archer
    role: ranged
    domains: [death]
    cost: 30
    life: 3
    melee: {name: Claw, dice: {attack: 1}}
    ranged: {name: Bone Arrow, dice: {attack: 2}, reach: 3}
    defence: {defence: 1}
    abilities:
      - {name: Grave Tithe, when: fallen, emblem: coins, effects: [{do: gain-faith, what: own}]}
  plague-bearer:
    name: Plague Bearer
    domains: [death]
    cost: 35
    life: 5
    melee: {name: Censer, dice: {attack: 2, agility: 1}, reach: 2}
    defence: {defence: 1}
    abilities:
      - {name: Contagion, when: hit, emblem: plague, effects: [{do: inflict, what: poisoned, to: foe}]}
      - name: Last Breath
        when: fallen
        emblem: potion-green
        effects: [{do: inflict, what: poisoned, to: each-enemy, within: 1}]
  mourner:
    name: Mourner
    role: support
    domains: [death]
    cost: 30
    life: 4
    melee: {name: Hand Bell, dice: {attack: 1}}
    defence: {defence: 2}
    abilities:
      - name: Dirge
        when: activation
        emblem: bell
        effects: [{do: modify, what: defence-dice, amount: -1, to: an-enemy, within: 2}]
      - {name: Vigil, when: explored, emblem: moon, effects: [{do: gain-faith, what: own}]}
  veil-wraith:
    name: Veil Wraith
    domains: [death]
    cost: 35
    life: 4
    step: 4
    run: 7
    melee: {name: Chill Touch, dice: {attack: 2, agility: 1}}
    defence: {defence: 2, agility: 1}
    abilities:
      - name: Between Worlds
        when: always
        emblem: ghost
        effects: [{do: grant, what: ignore-vortices}, {do: grant, what: ignore-hazards}]

cards:
  wither:
    name: Wither
    domain: death
    faith: 1
    emblem: plague
    effects: [{do: inflict, what: poisoned, to: an-enemy, within: 2}]
  dread:
    name: Dread
    domain: death
    faith: 2
    emblem: skull
    effects: [{do: inflict, what: panic, to: an-enemy, within: 3}]
  soul-harvest:
    name: Soul Harvest
    domain: death
    faith: 1
    when: fallen
    emblem: scythe
    effects: [{do: gain-crystals}, {do: draw}]
  drain-life:
    name: Drain Life
    domain: death
    faith: 3
    emblem: fangs
    effects: [{do: damage, amount: 2, to: an-enemy, within: 1}, {do: heal, amount: 2}]
  silence-of-the-grave:
    name: Silence of the Grave
    domain: death
    faith: 2
    when: answer
    emblem: grave
    effects: [{do: cancel}]
  grave-chill:
    name: Grave Chill
    domain: death
    faith: 1
    when: attacked
    emblem: snowflake
    effects: [{do: modify, what: attack-dice, amount: -1, to: foe, until: attack}, {do: inflict, what: slowed, to: foe}]
  twist-of-fate:
    name: Twist of Fate
    domain: death
    faith: 0
    when: wonder
    emblem: mirror
    effects: [{do: redraw}]
  night-passage:
    name: Night Passage
    domain: death
    faith: 2
    emblem: far-door
    effects: [{do: place}]

squads:
  barrow-watch:
    name: Barrow Watch
    faction: noctis
    miniatures: [pale-regent, grave-knight, bone-archer, mourner, veil-wraith]
  pale-procession:
    name: Pale Procession
    faction: noctis
    miniatures: [pale-regent, grave-knight, bone-archer, bone-archer, plague-bearer, mourner, veil-wraith,
                 veil-wraith]
  court-of-night:
    name: Court of Night
    faction: noctis
    miniatures: [pale-regent, grave-knight, grave-knight, bone-archer, bone-archer, bone-archer, plague-bearer,
                 mourner, mourner, veil-wraith, veil-wraith]
