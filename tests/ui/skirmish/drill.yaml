# The profiles of the window's small skirmishes. They are fixed here, so that the shipped ones may be tuned.
miniatures:
  engeln-swordsman:
    name: Engeln Swordsman
    domains: [creation]
    cost: 35
    life: 5
    melee: {name: Sword Strike, dice: {attack: 2, mastery: 1, agility: 1}}
    defence: {defence: 2}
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

  infantry: &plain
    name: Footman
    domains: [creation]
    figure: engeln-swordsman
    cost: 30
    life: 5
    melee: {name: Club, dice: {attack: 2}}
    defence: {defence: 3}
  large: {<<: *plain, name: Ogre, size: large}
  big: {<<: *plain, name: Troll, size: big, step: 1, run: 2}
  huge: {<<: *plain, name: Titan, size: huge, step: 1, run: 2, life: 15}
  flier: {<<: *plain, name: Flier, keywords: [flight]}
  runner: {<<: *plain, name: Runner, keywords: [elusive, stealth]}
  scout: {<<: *plain, name: Scout, keywords: [vanguard]}
  drummer:
    <<: *plain
    name: Drummer
    abilities: [{name: Steady, when: always, effects: [{do: modify, what: defence-dice, to: each-ally, within: 1}]}]
  fireproof: {<<: *plain, name: Fireproof, keywords: [protection fire, protection cold]}
  lancer:
    <<: *plain
    name: Lancer
    melee: {name: Lance, dice: {attack: 2}, type: fire, keywords: [charge, piercing]}
  gunner:
    <<: *plain
    name: Gunner
    ranged: {name: Shot, dice: {attack: 3}, reach: 3}
    attacks: [{name: Snap Shot, ranged: yes, dice: {attack: 1}, reach: 3}]
