# Creation: hard to kill, and good at making vortices its own.

factions:
  torgvar:
    name: Torgvar
    domain: creation
    summary: The Engeln hold a line, shrug off blows and tune vortices to Creation.
    deck: [bulwark, bulwark, tempered-steel, tempered-steel, hammerfall, consecrate, rally-the-line,
           masterwork, seal-of-torgvar, avenge-the-fallen]

miniatures:
  engeln-marshal:
    name: Engeln Marshal
    role: leader
    domains: [creation]
    cost: 60
    life: 7
    melee: {name: Warhammer, dice: {attack: 3, mastery: 1}}
    defence: {defence: 3}
    abilities:
      - name: Hold Fast
        when: activation
        faith: 1
        time: 0
        emblem: banner
        effects: [{do: modify, what: defence-dice, to: each-ally, within: 1}]
  engeln-swordsman:
    name: Engeln Swordsman
    domains: [creation]
    cost: 35
    life: 5
    melee: {name: Sword Strike, dice: {attack: 2, mastery: 1, agility: 1}}
    defence: {defence: 2}
  engeln-shieldbearer:
    name: Engeln Shieldbearer
    domains: [creation]
    cost: 35
    life: 5
    run: 5
    melee: {name: Spear Thrust, dice: {attack: 2}, reach: 2}
    defence: {defence: 3}
    abilities:
      - {name: Unshaken, when: always, emblem: wall, effects: [{do: grant, what: fearless}]}
  engeln-arbalester:
    name: Engeln Arbalester
    role: ranged
    domains: [creation]
    cost: 40
    life: 4
    melee: {name: Dagger, dice: {attack: 1}}
    ranged: {name: Crossbow Bolt, dice: {attack: 2, mastery: 1}, reach: 3}
    defence: {defence: 2}
  frontline-medic:
    name: Frontline Medic
    role: support
    domains: [creation]
    cost: 25
    life: 4
    melee: {name: Lantern Swing, dice: {attack: 1, agility: 1}}
    defence: {defence: 2}
    abilities:
      - name: Field Dressing
        when: activation
        emblem: lantern
        effects: [{do: heal, to: an-ally, within: 1}, {do: cleanse, to: same}]
  ether-artificer:
    name: Ether Artificer
    role: support
    domains: [creation]
    cost: 35
    life: 4
    melee: {name: Tuning Staff, dice: {attack: 1}}
    defence: {defence: 2}
    explore: {attack: 1, agility: 2}
    abilities:
      - name: Attune
        when: activation
        faith: 1
        emblem: gear
        effects: [{do: devote, what: own, to: a-vortex, within: 1}]

cards:
  bulwark:
    name: Bulwark
    domain: creation
    faith: 1
    when: attacked
    emblem: shield
    effects: [{do: modify, what: defence-dice, amount: 2, until: activation}]
  tempered-steel:
    name: Tempered Steel
    domain: creation
    faith: 1
    emblem: anvil
    effects: [{do: modify, what: attack-dice, amount: 2, until: attack}]
  hammerfall:
    name: Hammerfall
    domain: creation
    faith: 2
    emblem: hammer
    effects: [{do: damage, to: an-enemy, within: 2}, {do: inflict, what: stunned, to: same}]
  consecrate:
    name: Consecrate
    domain: creation
    faith: 1
    emblem: sunburst
    effects: [{do: devote, what: own, to: a-vortex, within: 1}]
  rally-the-line:
    name: Rally the Line
    domain: creation
    faith: 2
    emblem: banner
    effects: [{do: heal, to: each-ally, within: 1}, {do: cleanse, to: each-ally, within: 1}]
  masterwork:
    name: Masterwork
    domain: creation
    faith: 3
    emblem: armour
    effects: [{do: modify, what: defence-dice, until: game}, {do: modify, what: attack-dice, until: game}]
  seal-of-torgvar:
    name: Seal of Torgvar
    domain: creation
    faith: 2
    when: answer
    emblem: seal
    effects: [{do: cancel}]
  avenge-the-fallen:
    name: Avenge the Fallen
    domain: creation
    faith: 1
    when: fallen
    emblem: wings
    effects: [{do: modify, what: attack-dice, to: each-ally, within: 2, until: attack}]

squads:
  engeln-patrol:
    name: Engeln Patrol
    faction: torgvar
    miniatures: [engeln-marshal, engeln-swordsman, engeln-arbalester, frontline-medic, ether-artificer]
  engeln-company:
    name: Engeln Company
    faction: torgvar
    miniatures: [engeln-marshal, engeln-swordsman, engeln-shieldbearer, engeln-arbalester, engeln-arbalester,
                 frontline-medic, frontline-medic, ether-artificer]
  engeln-host:
    name: Engeln Host
    faction: torgvar
    miniatures: [engeln-marshal, engeln-swordsman, engeln-swordsman, engeln-shieldbearer, engeln-shieldbearer,
                 engeln-arbalester, engeln-arbalester, frontline-medic, frontline-medic, ether-artificer,
                 ether-artificer]
