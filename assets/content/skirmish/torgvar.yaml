# Creation: hard to kill, strong in close order, and good at making vortices its own.

factions:
  torgvar:
    name: Torgvar
    domain: creation
    summary: Slow and hard to kill. Keep close ranks behind machines and lightning, and tune the vortices.
    deck: [bulwark, bulwark, tempered-steel, tempered-steel, hammerfall, consecrate, rally-the-line,
           masterwork, seal-of-torgvar, avenge-the-fallen]

miniatures:
  # Leaders: the Marshal for infantry, the Forge Mistress for machines, the Prelate for lightning and vortices.
  engeln-marshal:
    name: Engeln Marshal
    role: leader
    domains: [creation]
    cost: 60
    life: 7
    melee: {name: Warhammer, dice: {attack: 3, mastery: 1}}
    defence: {defence: 3}
    limits:
      - {type: engeln-swordsman, most: 6}
      - {type: engeln-shieldbearer, most: 6}
      - {type: engeln-arbalester, most: 5}
      - {type: engeln-pikeman, most: 6}
      - {type: gryphon-knight, most: 2}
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
    cost: 55
    life: 5
    melee: {name: Great Spanner, dice: {attack: 2, mastery: 1}, keywords: [piercing]}
    defence: {defence: 2}
    keywords: [protection fire]
    limits:
      - {type: survey-beetle, most: 4}
      - {type: brass-sentinel, most: 3}
      - {type: ether-mortar, most: 2}
      - {type: engeln-swordsman, most: 1}
      - {type: engeln-pikeman, most: 0}
      - {type: gryphon-knight, most: 0}
    abilities:
      - name: Set Up a Turret
        when: activation
        faith: 3
        emblem: gift-of-the-forge
        effects: [{do: summon, what: spark-turret}]
      - name: Running Repairs
        when: activation
        emblem: field-repairs
        effects: [{do: heal, amount: 2, to: an-ally, within: 1}, {do: inflict, what: slowed, to: same}]
  storm-prelate:
    name: Storm Prelate
    role: leader
    faction: torgvar
    domains: [creation, life]
    cost: 60
    life: 6
    melee: {name: Crozier, dice: {attack: 2}}
    ranged: {name: Forked Lightning, dice: {attack: 3}, reach: 2, missile: spell, type: electric, ethereal: yes,
             keywords: [chain]}
    defence: {defence: 2, agility: 1}
    keywords: [devout, immunity electric]
    limits:
      - {type: stormcaller, most: 3}
      - {type: gryphon-knight, most: 2}
      - {type: engeln-arbalester, most: 1}
      - {type: ether-mortar, most: 0}
    abilities:
      - name: Eye of the Storm
        when: always
        if: near-vortex
        against: ethereal
        emblem: storm-cloud
        effects: [{do: modify, what: mastery-dice, to: each-ally, within: 2}]

  # Infantry
  engeln-pikeman:
    name: Engeln Pikeman
    domains: [creation]
    cost: 20
    limit: 3
    life: 3
    run: 5
    melee: {name: Pike, dice: {attack: 2}, reach: 2}
    defence: {defence: 2}
    abilities:
      - name: Hedge of Pikes
        when: always
        per-kin: 2
        emblem: close-ranks
        effects: [{do: modify, what: attack-dice}]
  engeln-swordsman:
    name: Engeln Swordsman
    domains: [creation]
    cost: 35
    limit: 3
    life: 5
    melee: {name: Sword Strike, dice: {attack: 2, mastery: 1, agility: 1}}
    defence: {defence: 2}
  engeln-shieldbearer:
    name: Engeln Shieldbearer
    domains: [creation]
    cost: 30
    limit: 3
    life: 5
    run: 5
    melee: {name: Spear Thrust, dice: {attack: 2}, reach: 2}
    defence: {defence: 3}
    abilities:
      - {name: Unshaken, when: always, emblem: wall, effects: [{do: grant, what: fearless}]}
      - name: Shield Wall
        when: always
        against: ranged
        per-kin: 1
        emblem: tower-shield
        effects: [{do: modify, what: defence-dice}]
  engeln-arbalester:
    name: Engeln Arbalester
    role: ranged
    domains: [creation]
    cost: 40
    limit: 3
    life: 4
    melee: {name: Dagger, dice: {attack: 1}}
    ranged: {name: Crossbow Bolt, dice: {attack: 2, mastery: 1}, reach: 3}
    attacks:
      - {name: Aimed Bolt, ranged: yes, time: 2, dice: {attack: 2, mastery: 1}, reach: 3, keywords: [piercing 2]}
    defence: {defence: 2}
  frontline-medic:
    name: Frontline Medic
    role: support
    domains: [creation]
    cost: 25
    limit: 4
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
    cost: 30
    limit: 4
    character: yes
    life: 4
    melee: {name: Tuning Staff, dice: {attack: 1}, type: electric, ethereal: yes}
    defence: {defence: 2}
    explore: {attack: 1, agility: 2}
    abilities:
      - name: Attune
        when: activation
        faith: 1
        emblem: gear
        effects: [{do: devote, what: own, to: a-vortex, within: 1}]
  engeln-sapper:
    name: Engeln Sapper
    role: support
    domains: [creation]
    cost: 35
    limit: 2
    life: 4
    melee: {name: Mattock, dice: {attack: 2}, keywords: [piercing]}
    ranged: {name: Smoke Pot, damage: 0, reach: 2, keywords: [leaves smoke 2]}
    defence: {defence: 2}
    keywords: [vanguard]
  standard-bearer:
    name: Standard Bearer
    role: support
    domains: [creation]
    cost: 25
    limit: 1
    character: yes
    life: 4
    melee: {name: Arming Sword, dice: {attack: 2}}
    defence: {defence: 2}
    keywords: [rallying 2]
    abilities:
      - name: Under the Colours
        when: always
        against: melee
        emblem: banner
        effects: [{do: modify, what: mastery-dice, to: each-ally, within: 1}]
      - name: Forward
        when: activation
        emblem: horn
        effects: [{do: move, amount: 2, to: an-ally, within: 1}]
  stormcaller:
    name: Stormcaller
    role: ranged
    domains: [creation]
    cost: 40
    limit: 1
    character: yes
    life: 4
    melee: {name: Copper Rod, dice: {attack: 1}, type: electric, condition: stunned}
    ranged: {name: Leaping Arc, dice: {attack: 3}, reach: 2, missile: spell, type: electric, ethereal: yes,
             keywords: [chain]}
    defence: {defence: 1, agility: 1}
    keywords: [protection electric 2]
  gryphon-knight:
    name: Gryphon Knight
    size: big
    domains: [creation]
    cost: 95
    limit: 1
    life: 9
    step: 2
    run: 3
    melee: {name: Diving Lance, dice: {attack: 3, mastery: 1}, keywords: [charge]}
    attacks:
      - {name: Wing Buffet, dice: {attack: 2}, damage: 0, keywords: [quick, knockback 2]}
    defence: {defence: 2, agility: 1}
    keywords: [flight]

  # Machines
  survey-beetle:
    name: Survey Beetle
    role: support
    domains: [creation]
    cost: 15
    limit: 2
    life: 2
    melee: {name: Pincers, dice: {attack: 1}}
    defence: {defence: 2}
    keywords: [devout, immunity poison, vulnerability electric]
  brass-sentinel:
    name: Brass Sentinel
    size: large
    domains: [creation]
    cost: 50
    limit: 1
    life: 8
    run: 5
    melee: {name: Piston Fist, dice: {attack: 3, mastery: 1}, keywords: [knockback]}
    defence: {defence: 3}
    keywords: [immunity poison, immunity mental, vulnerability electric]
  ether-mortar:
    name: Ether Mortar
    role: ranged
    size: large
    domains: [creation]
    cost: 50
    limit: 1
    life: 5
    step: 2
    run: 4
    ranged: {name: Ether Shell, dice: {attack: 3}, reach: 4, time: 2, missile: spell, ethereal: yes,
             keywords: [area, lobbed]}
    defence: {defence: 2}
    keywords: [immunity poison, vulnerability melee]
  walking-citadel:
    name: Walking Citadel
    size: huge
    domains: [creation]
    cost: 115
    limit: 1
    life: 15
    step: 1
    run: 2
    melee: {name: Stamp, dice: {attack: 3}, keywords: [area]}
    ranged: {name: Great Cannon, dice: {attack: 1, agility: 1}, damage: 4, reach: 3, time: 2}
    defence: {defence: 3}
    keywords: [immunity poison, immunity mental, vulnerability electric]
    abilities:
      - name: Under the Walls
        when: always
        against: ranged
        emblem: manned-walls
        effects: [{do: modify, what: dodge-dice, to: each-ally, within: 1}]
  spark-turret:
    name: Spark Turret
    role: summoned
    domains: [creation]
    cost: 15
    life: 2
    step: 0
    run: 0
    ranged: {name: Spark, dice: {attack: 2}, reach: 2, missile: spell, type: electric, ethereal: yes}
    defence: {defence: 2}
    keywords: [immunity poison, immunity mental]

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
  masterwork:
    name: Masterwork
    domain: creation
    rarity: rare
    faith: 3
    emblem: armour
    effects: [{do: modify, what: defence-dice, until: game}, {do: modify, what: attack-dice, until: game}]
  seal-of-torgvar:
    name: Seal of Torgvar
    domain: creation
    rarity: uncommon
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
  repel:
    name: Repel
    domain: creation
    faith: 1
    emblem: repel
    effects: [{do: push, amount: 3, to: an-enemy, within: 1}, {do: inflict, what: slowed, to: same}]
  close-ranks:
    name: Close Ranks
    domain: creation
    faith: 1
    emblem: close-ranks
    effects: [{do: move, amount: 2, to: an-ally, within: 1}, {do: modify, what: defence-dice, to: same}]
  smoke-screen:
    name: Smoke Screen
    domain: creation
    faith: 1
    emblem: smoke-screen
    effects: [{do: lay, what: smoke, amount: 2, to: an-ally, within: 2}, {do: grant, what: elusive, to: same}]
  charged-steel:
    name: Charged Steel
    domain: creation
    faith: 1
    emblem: charged-steel
    effects: [{do: grant, what: chain, until: attack}, {do: modify, what: attack-dice, until: attack}]
  find-the-flaw:
    name: Find the Flaw
    domain: creation
    faith: 1
    emblem: find-the-flaw
    effects: [{do: modify, what: piercing, to: each-ally, within: 2}]
  recalibrate:
    name: Recalibrate
    domain: creation
    faith: 1
    when: wonder
    emblem: recalibrate
    effects: [{do: redraw}, {do: devote, what: own}]
  ether-tithe:
    name: Ether Tithe
    domain: creation
    faith: 2
    when: enemy-explores
    emblem: ether-tithe
    effects: [{do: gain-crystals}]
  field-repairs:
    name: Field Repairs
    domain: creation
    faith: 1
    emblem: field-repairs
    effects: [{do: heal, amount: 3}, {do: inflict, what: slowed}]
  lightning-rod:
    name: Lightning Rod
    domain: creation
    rarity: uncommon
    faith: 2
    when: attacked
    emblem: lightning-rod
    effects: [{do: attack, what: electric, amount: 4, to: foe}]
  thunderclap:
    name: Thunderclap
    domain: creation
    rarity: uncommon
    faith: 2
    emblem: thunderclap
    effects: [{do: push, amount: 2, to: each-enemy, within: 1}]
  wind-the-spring:
    name: Wind the Spring
    domain: creation
    rarity: uncommon
    faith: 2
    emblem: wind-the-spring
    effects: [{do: gain-time}, {do: grant, what: elusive, until: activation}]
  lodestone:
    name: Lodestone
    domain: creation
    rarity: uncommon
    faith: 1
    when: drift
    emblem: lodestone
    effects: [{do: nudge, amount: 2}, {do: devote, what: own}]
  master-plan:
    name: Master Plan
    domain: creation
    rarity: uncommon
    faith: 1
    emblem: master-plan
    effects: [{do: draw, amount: 2}]
  wrath-of-the-sky:
    name: Wrath of the Sky
    domain: creation
    rarity: rare
    faith: 4
    emblem: wrath-of-the-sky
    effects: [{do: attack, what: electric, amount: 3, to: each-enemy, within: 2}]
  adamant:
    name: Adamant
    domain: creation
    rarity: rare
    faith: 2
    when: attacked
    emblem: adamant
    effects: [{do: grant, what: immune, until: activation}]
  gift-of-the-forge:
    name: Gift of the Forge
    domain: creation
    rarity: rare
    faith: 2
    emblem: gift-of-the-forge
    effects: [{do: summon, what: spark-turret}]

equipment:
  tuning-fork: {name: Tuning Fork, cost: 5, domains: [creation], emblem: tuning-fork, keywords: [devout]}
  gatewarden-pavise:
    name: Gatewarden Pavise
    cost: 5
    domains: [creation]
    emblem: gatewarden-pavise
    keywords: [protection ranged 2]
  brass-wings: {name: Brass Wings, cost: 5, domains: [creation], emblem: brass-wings, keywords: [flight]}
  rangefinder:
    name: Rangefinder
    cost: 5
    domains: [creation]
    emblem: rangefinder
    abilities:
      - name: Call the Range
        when: activation
        emblem: rangefinder
        effects: [{do: modify, what: range, to: an-ally, within: 1}, {do: grant, what: indirect, to: same}]
  storm-gauntlet:
    name: Storm Gauntlet
    cost: 5
    domains: [creation]
    emblem: storm-gauntlet
    attacks:
      - {name: Jolt, ranged: yes, dice: {attack: 3}, missile: spell, type: electric, ethereal: yes,
         condition: stunned}
  clockwork-heart:
    name: Clockwork Heart
    cost: 10
    domains: [creation]
    emblem: clockwork-heart
    life: 1
    keywords: [regeneration, vulnerability electric]

squads:
  engeln-patrol:
    name: Engeln Patrol
    faction: torgvar
    miniatures: [engeln-marshal, engeln-shieldbearer, engeln-arbalester, frontline-medic, ether-artificer,
                 survey-beetle]
  engeln-company:
    name: Engeln Company
    faction: torgvar
    miniatures: [engeln-marshal, engeln-swordsman, engeln-shieldbearer, engeln-arbalester, engeln-arbalester,
                 frontline-medic, frontline-medic, ether-artificer, survey-beetle]
  engeln-host:
    name: Engeln Host
    faction: torgvar
    miniatures: [engeln-marshal, engeln-swordsman, engeln-swordsman, engeln-shieldbearer, engeln-shieldbearer,
                 engeln-arbalester, engeln-arbalester, engeln-arbalester, ether-mortar, ether-artificer]
    equipment: {gatewarden-pavise: engeln-marshal}
  pike-square:
    name: Pike Square
    faction: torgvar
    miniatures: [engeln-marshal, standard-bearer, engeln-pikeman, engeln-pikeman, engeln-pikeman,
                 engeln-arbalester, engeln-arbalester, stormcaller, survey-beetle, survey-beetle]
    equipment: {gatewarden-pavise: engeln-marshal}
    deck: [bulwark, bulwark, tempered-steel, close-ranks, close-ranks, find-the-flaw, rally-the-line,
           seal-of-torgvar, masterwork, adamant]
  gryphon-guard:
    name: Gryphon Guard
    faction: torgvar
    miniatures: [engeln-marshal, gryphon-knight, standard-bearer, engeln-shieldbearer, engeln-shieldbearer,
                 engeln-pikeman, engeln-arbalester, engeln-arbalester, frontline-medic, ether-artificer]
    deck: [bulwark, bulwark, tempered-steel, close-ranks, close-ranks, find-the-flaw, rally-the-line,
           seal-of-torgvar, masterwork, adamant]
  forge-detail:
    name: Forge Detail
    faction: torgvar
    miniatures: [forge-mistress, brass-sentinel, engeln-arbalester, survey-beetle, survey-beetle, survey-beetle]
    deck: [field-repairs, field-repairs, repel, tempered-steel, smoke-screen, wind-the-spring, thunderclap,
           seal-of-torgvar, masterwork, gift-of-the-forge]
  siege-train:
    name: Siege Train
    faction: torgvar
    miniatures: [forge-mistress, walking-citadel, ether-mortar, engeln-sapper, survey-beetle, survey-beetle]
    equipment: {rangefinder: forge-mistress}
    deck: [field-repairs, field-repairs, repel, tempered-steel, smoke-screen, wind-the-spring, thunderclap,
           seal-of-torgvar, masterwork, gift-of-the-forge]
  brass-legion:
    name: Brass Legion
    faction: torgvar
    miniatures: [forge-mistress, walking-citadel, brass-sentinel, brass-sentinel, ether-mortar, ether-artificer,
                 survey-beetle, survey-beetle]
    equipment: {storm-gauntlet: forge-mistress}
    deck: [field-repairs, field-repairs, repel, tempered-steel, smoke-screen, wind-the-spring, thunderclap,
           seal-of-torgvar, masterwork, gift-of-the-forge]
  storm-pilgrims:
    name: Storm Pilgrims
    faction: torgvar
    miniatures: [storm-prelate, stormcaller, engeln-shieldbearer, frontline-medic, ether-artificer,
                 survey-beetle]
    deck: [charged-steel, consecrate, recalibrate, ether-tithe, bulwark, lightning-rod, lodestone, regrowth,
           ether-bloom, wrath-of-the-sky]
  thunder-choir:
    name: Thunder Choir
    faction: torgvar
    miniatures: [storm-prelate, gryphon-knight, stormcaller, stormcaller, engeln-shieldbearer, survey-beetle,
                 survey-beetle]
    equipment: {tuning-fork: stormcaller}
    deck: [charged-steel, consecrate, recalibrate, ether-tithe, bulwark, lightning-rod, lodestone, regrowth,
           ether-bloom, wrath-of-the-sky]
  tempest-crusade:
    name: Tempest Crusade
    faction: torgvar
    miniatures: [storm-prelate, gryphon-knight, stormcaller, stormcaller, engeln-shieldbearer,
                 engeln-shieldbearer, engeln-sapper, frontline-medic, ether-artificer, survey-beetle]
    deck: [charged-steel, consecrate, recalibrate, ether-tithe, bulwark, lightning-rod, lodestone, regrowth,
           ether-bloom, wrath-of-the-sky]
