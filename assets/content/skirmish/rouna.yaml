# Life: quick, far-shooting, and always mending.

factions:
  rouna:
    name: Rouna
    domain: life
    summary: The Dryadints and their beasts shoot from afar, slip away, heal, and herd vortices like game.
    deck: [regrowth, regrowth, entangle, entangle, fade-into-leaves, true-shot, ether-bloom, guiding-wind,
           thorn-burst, rounas-mercy]

miniatures:
  grove-queen:
    name: Grove Queen
    role: leader
    domains: [life]
    cost: 60
    life: 7
    step: 4
    run: 7
    melee: {name: Antler Glaive, dice: {attack: 3, agility: 1}, reach: 2}
    defence: {defence: 2, agility: 1}
    abilities:
      - name: Verdant Court
        when: activation-start
        emblem: antlers
        effects: [{do: heal, to: each-ally, within: 0}]
    limits: [{type: oakhide-warden, most: 4}, {type: elder-willow, most: 2}, {type: hive-keeper, most: 2}]
  horned-huntsman:
    name: Horned Huntsman
    role: leader
    domains: [life]
    cost: 70
    life: 8
    step: 4
    run: 7
    melee: {name: Boar Spear, dice: {attack: 3, mastery: 1}, reach: 2}
    ranged: {name: Javelin, dice: {attack: 3, agility: 1}, reach: 3}
    defence: {defence: 2, agility: 1}
    keywords: [sure-footed]
    abilities:
      - name: Scent of Blood
        when: always
        against: [melee, wounded]
        emblem: marked-prey
        effects: [{do: modify, what: agility-dice, amount: 2, to: each-ally, within: 1}]
      - name: Slip the Leash
        when: activation
        faith: 1
        emblem: wild-lunge
        effects: [{do: move, amount: 3, to: an-ally, within: 2}]
    limits:
      - {type: moss-wolf, most: 6}
      - {type: bramble-bear, most: 2}
      - {type: stag-rider, most: 3}
      - {type: dryadint-archer, most: 1}
      - {type: oakhide-warden, most: 1}
      - {type: wisp-caller, most: 1}
      - {type: elder-willow, most: 0}
  moth-oracle:
    name: Moth Oracle
    role: leader
    faction: rouna
    domains: [life, creation]
    cost: 45
    life: 6
    step: 4
    run: 7
    melee: {name: Moon Wand, dice: {attack: 1, agility: 1}, ethereal: yes}
    ranged: {name: Dream Dust, dice: {attack: 2, agility: 1}, reach: 3, missile: spell, type: mental, ethereal: yes,
             condition: stunned}
    defence: {defence: 1, agility: 3}
    keywords: [flight, foresight]
    abilities:
      - name: Drawn to the Light
        when: always
        emblem: glimmer-lure
        effects: [{do: grant, what: vortex-sense, to: each-ally, within: 2}]
      - name: Veil of Wings
        when: activation
        faith: 1
        emblem: morning-mist
        effects: [{do: lay, what: smoke, to: an-ally, within: 2}]
    limits:
      - {type: briar-sprite, most: 4}
      - {type: fern-stalker, most: 3}
      - {type: dusk-owl, most: 2}
      - {type: dryadint-archer, most: 4}
      - {type: thorn-dancer, most: 1}
      - {type: moss-wolf, most: 1}
      - {type: oakhide-warden, most: 1}
      - {type: bramble-bear, most: 0}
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
    limit: 3
  thorn-dancer:
    name: Thorn Dancer
    domains: [life]
    cost: 35
    life: 4
    step: 4
    run: 7
    melee: {name: Twin Thorns, dice: {attack: 2, agility: 2}}
    defence: {defence: 2}
    limit: 4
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
    limit: 3
    keywords: [vulnerability fire, protection ranged]
    abilities:
      - {name: Grasping Roots, when: hit, emblem: roots, effects: [{do: inflict, what: slowed, to: foe}]}
  spring-druid:
    name: Spring Druid
    role: support
    domains: [life]
    cost: 25
    life: 4
    melee: {name: Crook, dice: {attack: 1, agility: 1}}
    defence: {defence: 1, agility: 2}
    limit: 3
    character: yes
    abilities:
      - {name: Sap Rising, when: activation, emblem: blossom, effects: [{do: heal, amount: 2, to: an-ally, within: 1}]}
  wisp-caller:
    name: Wisp Caller
    role: support
    domains: [life]
    cost: 25
    life: 3
    run: 7
    melee: {name: Wisp Sting, dice: {attack: 1}, type: electric, ethereal: yes}
    defence: {defence: 1, agility: 2}
    explore-reach: 2
    limit: 3
    character: yes
    abilities:
      - {name: Herd the Ether, when: drift, faith: 1, emblem: wild-current, effects: [{do: nudge}]}
  briar-sprite:
    name: Briar Sprite
    role: support
    domains: [life]
    cost: 25
    life: 2
    step: 4
    run: 7
    melee: {name: Nettle, dice: {attack: 1, agility: 1}, type: poison, condition: poisoned}
    defence: {agility: 3}
    limit: 2
    keywords: [flight, vortex-sense]
  moss-wolf:
    name: Moss Wolf
    domains: [life]
    cost: 25
    life: 3
    step: 4
    run: 8
    melee: {name: Hamstring, dice: {attack: 2, agility: 1}, condition: slowed}
    defence: {defence: 1, agility: 1}
    limit: 3
    keywords: [pack-hunter 2, sure-footed]
  hive-keeper:
    name: Hive Keeper
    role: support
    domains: [life]
    cost: 35
    life: 4
    melee: {name: Honey Dipper, dice: {attack: 1}}
    ranged: {name: Angry Swarm, dice: {attack: 2}, reach: 2, missile: spell, type: poison, keywords: [lobbed]}
    attacks:
      - name: Honey Bees
        ranged: yes
        damage: 0
        reach: 3
        missile: spell
        keywords: [lobbed]
        abilities:
          - name: Royal Jelly
            when: hit
            emblem: wild-honey
            effects: [{do: heal, to: foe}, {do: modify, what: attack-dice, to: foe, until: attack}]
    defence: {defence: 1, agility: 1}
    limit: 1
    character: yes
    keywords: [immunity poison]
  fern-stalker:
    name: Fern Stalker
    role: ranged
    domains: [life]
    cost: 40
    life: 3
    step: 4
    run: 7
    melee: {name: Flint Knife, dice: {attack: 2}}
    ranged: {name: Blowpipe, dice: {attack: 2, agility: 1}, reach: 2, type: poison, condition: poisoned,
             keywords: [keen-sight]}
    defence: {defence: 1, agility: 2}
    limit: 2
    character: yes
    keywords: [ambush, stealth]
    abilities:
      - {name: Unseen Aim, when: always, if: obscured, emblem: ambush, effects: [{do: modify, what: attack-dice}]}
  dusk-owl:
    name: Dusk Owl
    domains: [life]
    size: large
    cost: 55
    life: 6
    step: 5
    run: 9
    melee: {name: Talons, dice: {attack: 3, agility: 1}}
    defence: {defence: 1, agility: 2}
    limit: 1
    keywords: [flight]
    abilities:
      - name: Take the Straggler
        when: always
        against: alone
        emblem: restless-nights
        effects: [{do: modify, what: mastery-dice, amount: 2}]
      - name: Wingbeat
        when: activation
        emblem: sudden-gale
        effects: [{do: push, amount: 2, to: an-enemy, within: 1}]
  stag-rider:
    name: Stag Rider
    role: ranged
    domains: [life]
    size: large
    cost: 60
    life: 6
    step: 5
    run: 9
    melee: {name: Antlers, dice: {attack: 2, agility: 1}, keywords: [charge]}
    ranged: {name: Saddle Bow, dice: {attack: 2, agility: 1}, reach: 3}
    defence: {defence: 2, agility: 1}
    limit: 2
    keywords: [sure-footed]
    abilities:
      - {name: Bound Away, when: hit, against: ranged, optional: yes, emblem: antlers, effects: [{do: move, amount: 2}]}
  bramble-bear:
    name: Bramble Bear
    domains: [life]
    size: large
    cost: 70
    life: 9
    melee: {name: Maul, dice: {attack: 4, mastery: 1}, condition: bleeding}
    defence: {defence: 2}
    limit: 1
    keywords: [regeneration, protection cold]
    abilities:
      - name: Coat of Briars
        when: wounded
        against: melee
        emblem: barbed-hide
        effects: [{do: attack, to: foe}]
  elder-willow:
    name: Elder Willow
    domains: [life]
    size: big
    cost: 105
    life: 12
    step: 1
    run: 2
    melee: {name: Falling Bough, dice: {attack: 4, mastery: 1}}
    ranged: {name: Withy Lash, dice: {attack: 3}, reach: 2, keywords: [hook 3]}
    defence: {defence: 3}
    limit: 1
    keywords: [regeneration, vulnerability fire 2, summoner sapling]
  grovebearer:
    name: Grovebearer
    domains: [life]
    size: huge
    cost: 145
    life: 14
    step: 1
    run: 2
    melee: {name: Snapping Beak, dice: {attack: 3}, damage: 2}
    attacks:
      - {name: Ground Shaker, dice: {attack: 3}, condition: stunned, keywords: [area]}
    defence: {defence: 2}
    limit: 1
    keywords: [regeneration, vulnerability fire]
    abilities:
      - name: Under the Canopy
        when: always
        against: ranged
        emblem: hollow-oak
        effects: [{do: modify, what: defence-dice, to: each-ally, within: 1}]
  sapling:
    name: Sapling
    role: summoned
    domains: [life]
    cost: 10
    life: 2
    step: 2
    run: 4
    melee: {name: Clinging Twigs, dice: {attack: 2}, condition: slowed}
    defence: {defence: 1}
    keywords: [vulnerability fire]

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
    rarity: uncommon
    faith: 2
    when: attacked
    emblem: cloak
    effects: [{do: grant, what: elusive, until: activation}, {do: move, amount: 2}]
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
    rarity: uncommon
    faith: 3
    emblem: thorns
    effects: [{do: inflict, what: bleeding, to: each-enemy, within: 1}]
  rounas-mercy:
    name: Rouna's Mercy
    domain: life
    faith: 1
    when: answer
    emblem: moon
    effects:
      - {do: heal, to: an-ally}
      - {do: grant, what: elusive, to: same, until: activation}
      - {do: move, amount: 2, to: same}
  morning-mist:
    name: Morning Mist
    domain: life
    faith: 0
    emblem: morning-mist
    effects: [{do: lay, what: smoke, amount: 2, to: an-ally, within: 2}]
  bend-like-reeds:
    name: Bend like Reeds
    domain: life
    faith: 1
    when: attacked
    emblem: bend-like-reeds
    effects: [{do: modify, what: dodge-dice, amount: 3, until: activation}]
  sudden-gale:
    name: Sudden Gale
    domain: life
    faith: 1
    emblem: sudden-gale
    effects: [{do: push, amount: 3, to: an-enemy, within: 2}]
  thistledown:
    name: Thistledown
    domain: life
    faith: 1
    emblem: thistledown
    effects: [{do: grant, what: flying, until: activation}, {do: modify, what: move, amount: 2, until: activation}]
  summer-rain:
    name: Summer Rain
    domain: life
    faith: 1
    emblem: summer-rain
    effects: [{do: cleanse, to: each-ally, within: 2}, {do: draw}]
  over-the-treetops:
    name: Over the Treetops
    domain: life
    faith: 0
    emblem: over-the-treetops
    effects: [{do: grant, what: indirect, until: attack}, {do: grant, what: keen-sight, until: attack}]
  startled-hornets:
    name: Startled Hornets
    domain: life
    faith: 1
    when: enemy-explores
    emblem: startled-hornets
    effects: [{do: attack, what: poison, amount: 3, to: foe}]
  drive-the-herd:
    name: Drive the Herd
    domain: life
    faith: 1
    emblem: drive-the-herd
    effects: [{do: turn, to: a-vortex, within: 2}, {do: drift, to: same}]
  seed-of-the-fallen:
    name: Seed of the Fallen
    domain: life
    rarity: uncommon
    faith: 1
    when: fallen
    emblem: seed-of-the-fallen
    effects: [{do: summon, what: sapling}]
  take-root:
    name: Take Root
    domain: life
    rarity: uncommon
    faith: 1
    emblem: take-root
    effects:
      - {do: modify, what: defence-dice, amount: 2, to: an-ally, within: 2}
      - {do: heal, to: same}
      - {do: inflict, what: slowed, to: same}
  hail-of-needles:
    name: Hail of Needles
    domain: life
    rarity: uncommon
    faith: 2
    emblem: hail-of-needles
    effects: [{do: grant, what: area, until: attack}, {do: modify, what: piercing, until: attack}]
  hares-haste:
    name: Hare's Haste
    domain: life
    rarity: uncommon
    faith: 2
    emblem: hares-haste
    effects: [{do: gain-time}, {do: grant, what: elusive, until: activation}]
  poppy-sleep:
    name: Poppy Sleep
    domain: life
    rarity: uncommon
    faith: 2
    emblem: poppy-sleep
    effects:
      - {do: inflict, what: stunned, to: an-enemy, within: 3}
      - {do: modify, what: dodge-dice, amount: -3, to: same}
  turning-seasons:
    name: Turning Seasons
    domain: life
    rarity: uncommon
    faith: 1
    when: wonder
    emblem: turning-seasons
    effects: [{do: redraw}, {do: heal, amount: 2}]
  stampede:
    name: Stampede
    domain: life
    rarity: rare
    faith: 3
    emblem: stampede
    effects: [{do: move, amount: 3, to: each-ally, within: 1}]
  midsummer:
    name: Midsummer
    domain: life
    rarity: rare
    faith: 4
    emblem: midsummer
    effects: [{do: heal, amount: 3, to: each-ally, within: 2}]

equipment:
  dew-flask:
    name: Dew Flask
    cost: 5
    domains: [life]
    emblem: dew-flask
    abilities:
      - name: Sip of Dew
        when: activation
        time: 0
        once: game
        emblem: dew-flask
        effects: [{do: heal, amount: 2, to: an-ally, within: 1}]
  shepherds-pipes:
    name: Shepherd's Pipes
    cost: 5
    domains: [life]
    emblem: shepherds-pipes
    abilities:
      - name: Pipe the Ether Home
        when: activation
        emblem: shepherds-pipes
        effects: [{do: turn, to: a-vortex, within: 2}]
  mantle-of-moss:
    name: Mantle of Moss
    cost: 5
    domains: [life]
    emblem: mantle-of-moss
    keywords: [stealth, regeneration]
  horn-of-the-chase:
    name: Horn of the Chase
    cost: 5
    domains: [life]
    emblem: horn-of-the-chase
    abilities:
      - name: Sound the Chase
        when: activation
        time: 0
        once: game
        emblem: horn-of-the-chase
        effects:
          - {do: modify, what: move, amount: 2, to: each-ally, within: 2}
          - {do: grant, what: elusive, to: each-ally, within: 2}
  waking-acorn:
    name: Waking Acorn
    cost: 5
    domains: [life]
    emblem: waking-acorn
    abilities:
      - name: Plant the Acorn
        when: activation
        once: game
        emblem: waking-acorn
        effects: [{do: summon, what: sapling}]
  heartwood-bow:
    name: Heartwood Bow
    cost: 5
    domains: [life]
    emblem: heartwood-bow
    attacks:
      - {name: Heartwood Arrow, ranged: yes, dice: {attack: 2, agility: 1}, reach: 3, keywords: [keen-sight]}

squads:
  grove-scouts:
    name: Grove Scouts
    faction: rouna
    miniatures: [grove-queen, dryadint-archer, thorn-dancer, spring-druid, wisp-caller]
    equipment: {dew-flask: grove-queen}
  wild-hunt:
    name: Wild Hunt
    faction: rouna
    miniatures: [grove-queen, elder-willow, dryadint-archer, thorn-dancer, spring-druid, wisp-caller]
    equipment: {waking-acorn: grove-queen}
    deck: [regrowth, regrowth, entangle, entangle, true-shot, take-root, seed-of-the-fallen, ether-bloom,
           thorn-burst, midsummer]
  waking-forest:
    name: Waking Forest
    faction: rouna
    miniatures: [grove-queen, grovebearer, thorn-dancer, thorn-dancer, moss-wolf, wisp-caller, wisp-caller,
                 briar-sprite, briar-sprite]
    deck: [regrowth, regrowth, entangle, entangle, true-shot, take-root, seed-of-the-fallen, ether-bloom,
           thorn-burst, midsummer]
  wolves-at-dusk:
    name: Wolves at Dusk
    faction: rouna
    miniatures: [horned-huntsman, moss-wolf, moss-wolf, moss-wolf, briar-sprite, briar-sprite]
    equipment: {horn-of-the-chase: horned-huntsman}
    deck: [entangle, entangle, thistledown, bend-like-reeds, bend-like-reeds, regrowth, hares-haste, sudden-gale,
           thorn-burst, stampede]
  baying-pack:
    name: Baying Pack
    faction: rouna
    miniatures: [horned-huntsman, bramble-bear, stag-rider, moss-wolf, moss-wolf, moss-wolf, briar-sprite]
    deck: [entangle, entangle, thistledown, bend-like-reeds, bend-like-reeds, regrowth, hares-haste, sudden-gale,
           thorn-burst, stampede]
  great-chase:
    name: Great Chase
    faction: rouna
    miniatures: [horned-huntsman, bramble-bear, bramble-bear, stag-rider, thorn-dancer, moss-wolf, moss-wolf,
                 moss-wolf]
    equipment: {horn-of-the-chase: horned-huntsman, mantle-of-moss: horned-huntsman}
    deck: [entangle, entangle, thistledown, bend-like-reeds, bend-like-reeds, regrowth, hares-haste, sudden-gale,
           thorn-burst, stampede]
  lantern-moths:
    name: Lantern Moths
    faction: rouna
    miniatures: [moth-oracle, dryadint-archer, fern-stalker, wisp-caller, briar-sprite, briar-sprite]
    deck: [ether-bloom, ether-bloom, drive-the-herd, morning-mist, true-shot, true-shot, startled-hornets,
           fade-into-leaves, poppy-sleep, consecrate]
  twilight-flight:
    name: Twilight Flight
    faction: rouna
    miniatures: [moth-oracle, dusk-owl, dryadint-archer, dryadint-archer, fern-stalker, wisp-caller,
                 briar-sprite, briar-sprite]
    equipment: {mantle-of-moss: moth-oracle}
    deck: [ether-bloom, ether-bloom, drive-the-herd, morning-mist, true-shot, true-shot, startled-hornets,
           fade-into-leaves, poppy-sleep, consecrate]
  moonlit-host:
    name: Moonlit Host
    faction: rouna
    miniatures: [moth-oracle, dusk-owl, oakhide-warden, dryadint-archer, dryadint-archer, fern-stalker,
                 fern-stalker, wisp-caller, briar-sprite, briar-sprite, briar-sprite]
    deck: [ether-bloom, ether-bloom, drive-the-herd, morning-mist, true-shot, true-shot, startled-hornets,
           fade-into-leaves, poppy-sleep, consecrate]
