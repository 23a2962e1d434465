# All that the skirmish's tutorials depend on, so that their lessons hold whatever the armies' numbers become.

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
  forge-mistress:
    name: Forge Mistress
    role: leader
    domains: [creation]
    cost: 60
    life: 6
    melee: {name: Great Spanner, dice: {attack: 2, mastery: 1}, keywords: [piercing]}
    defence: {defence: 3}
    keywords: [protection fire]
    abilities:
      - name: Running Repairs
        when: activation
        emblem: field-repairs
        effects: [{do: heal, amount: 2, to: an-ally, within: 1}, {do: inflict, what: slowed, to: same}]
  engeln-swordsman:
    name: Engeln Swordsman
    domains: [creation]
    cost: 35
    life: 5
    melee: {name: Sword Strike, dice: {attack: 2, mastery: 1, agility: 1}}
    defence: {defence: 2}
  engeln-pikeman:
    name: Engeln Pikeman
    domains: [creation]
    cost: 20
    life: 3
    run: 5
    melee: {name: Pike, dice: {attack: 1}, reach: 2}
    defence: {defence: 2}
    abilities:
      - name: Hedge of Pikes
        when: always
        per-kin: 2
        emblem: close-ranks
        effects: [{do: modify, what: attack-dice}]
  engeln-arbalester:
    name: Engeln Arbalester
    role: ranged
    domains: [creation]
    cost: 40
    life: 4
    melee: {name: Dagger, dice: {attack: 1}}
    ranged: {name: Crossbow Bolt, dice: {attack: 2, mastery: 1}, reach: 3}
    attacks:
      - {name: Aimed Bolt, ranged: yes, time: 2, dice: {attack: 2, mastery: 1}, reach: 3, keywords: [piercing 2]}
    defence: {defence: 2}
  brass-sentinel:
    name: Brass Sentinel
    size: large
    domains: [creation]
    cost: 60
    life: 8
    run: 5
    melee: {name: Piston Fist, dice: {attack: 3, mastery: 1}, keywords: [knockback]}
    defence: {defence: 3}
    keywords: [immunity poison, immunity mental, vulnerability electric]
  ash-tyrant:
    name: Ash Tyrant
    role: leader
    domains: [destruction]
    cost: 60
    life: 8
    melee: {name: Great Axe, dice: {attack: 3, mastery: 2}}
    defence: {defence: 2}
    keywords: [shoving]
    abilities:
      - name: Feast of Ruin
        when: kill
        emblem: horn
        effects: [{do: heal}, {do: gain-faith, what: own}]
  flame-hurler:
    name: Flame Hurler
    role: ranged
    domains: [destruction]
    cost: 35
    life: 4
    melee: {name: Firebrand, dice: {attack: 1}, type: fire}
    ranged: {name: Fire Pot, dice: {attack: 2}, reach: 2, missile: spell, type: fire}
    defence: {defence: 1, agility: 1}
    abilities:
      - {name: Ignite, when: hit, emblem: fireball, effects: [{do: inflict, what: burning, to: foe}]}
  rift-hound:
    name: Rift Hound
    domains: [destruction]
    cost: 25
    life: 3
    step: 5
    run: 8
    melee: {name: Bite, dice: {attack: 2, agility: 1}}
    defence: {defence: 1, agility: 1}
    keywords: [protection fire]
    abilities:
      - {name: Cinder Paws, when: always, emblem: claws, effects: [{do: grant, what: ignore-hazards}]}
  ash-stalker:
    name: Ash Stalker
    domains: [destruction]
    cost: 35
    life: 3
    step: 4
    run: 7
    melee: {name: Obsidian Knife, dice: {attack: 2, agility: 1}, condition: bleeding}
    attacks:
      - {name: Off-hand Stab, dice: {attack: 2}, keywords: [quick]}
    defence: {defence: 1, agility: 3}
    keywords: [flanking]
  slag-ogre:
    name: Slag Ogre
    size: large
    domains: [destruction]
    cost: 60
    life: 9
    melee: {name: Backhand, dice: {attack: 3, mastery: 1}, keywords: [knockback 2]}
    attacks:
      - {name: Anvil Drop, dice: {attack: 1, agility: 1}, damage: 4, time: 2}
    defence: {defence: 2}
    keywords: [shoving, protection fire, vulnerability mental]
  caldera-wyrm:
    name: Caldera Wyrm
    size: huge
    domains: [destruction]
    cost: 130
    life: 15
    step: 1
    run: 3
    melee: {name: Jaws, dice: {attack: 3, agility: 1}, damage: 2}
    ranged: {name: Molten Breath, dice: {attack: 3}, reach: 2, missile: spell, type: fire, condition: burning,
             keywords: [area]}
    defence: {defence: 2}
    keywords: [immunity fire, vulnerability cold]
  gate: {name: Gate, role: gate, domains: [creation], cost: 0, life: 4, defence: {defence: 1}, step: 0, run: 0}

keywords:
  piercing: {name: Piercing, when: always, level: amount, emblem: piercing, effects: {do: modify, what: piercing}}
  quick: {name: Quick, when: always, emblem: quick-strike, effects: {do: grant, what: quick}}
  area: {name: Area, when: always, emblem: blast-area, effects: {do: grant, what: area}}
  knockback: {name: Knockback, when: hit, level: amount, emblem: crushing-club, effects: {do: push, to: foe}}
  protection: {name: Protection, when: always, against: x, level: amount, emblem: shield,
               effects: {do: modify, what: defence-dice}}
  vulnerability: {name: Vulnerability, when: always, against: x, level: amount, emblem: weak-spot,
                  effects: {do: modify, what: defence-dice, amount: -1}}
  immunity: {name: Immunity, when: always, against: x, emblem: aegis, effects: {do: grant, what: immune}}
  shoving: {name: Shoving, when: always, emblem: trampling-hoof, effects: {do: grant, what: shoving}}
  flanking: {name: Flanking, when: always, emblem: flanking, effects: {do: grant, what: flank}}

cards:
  tempered-steel:
    name: Tempered Steel
    domain: creation
    faith: 1
    emblem: anvil
    effects: [{do: modify, what: attack-dice, amount: 2, until: attack}]
  hammerfall:
    name: Hammerfall
    domain: creation
    rarity: uncommon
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
    rarity: uncommon
    faith: 2
    emblem: banner
    effects: [{do: heal, to: each-ally, within: 1}, {do: cleanse, to: each-ally, within: 1}]

wonders:
  rich-seam:
    name: Rich Seam
    positive: [{do: gain-crystals}]
    negative: [{do: lose-crystals}]
  stoneskin:
    name: Stoneskin
    positive: [{do: modify, what: defence-dice}]
    negative: [{do: modify, what: defence-dice, amount: -1}]

ground:
  forest: {name: Forest, poor-visibility: yes}
  swamp: {name: Swamp, slow: yes}
  hills: {name: Hills, range: 1}
  water: {name: Deep Water, deep: yes, slow: yes}
  road: {name: Road, speed: 2}
  bridge: {name: Bridge, speed: 2}
  ford: {name: Ford, slow: yes}
  wall: {name: Wall, blocks: yes, cover: yes}
  gate: {name: Gate, speed: 2, gate: gate}

defend-dice: 2

dice:
  attack: {critical: 1, success: 3, nothing: 2}
  defence: {critical: 1, success: 2, nothing: 3}
  agility: {success: 2, nothing: 4}
  mastery: {success: 2, nothing: 4}

wonder-table:
  allied: {success: [positive, positive], failure: [positive], move: [positive, negative]}
  neutral: {success: [positive], failure: [positive, negative], move: [negative]}
  hostile: {success: [positive, negative], failure: [negative], move: [negative, negative]}

drift:
  - [success, success]
  - [success, nothing]
  - [nothing, nothing]
  - [critical, critical]
  - [critical, nothing]
  - [critical, success]
