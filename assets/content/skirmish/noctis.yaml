# Death: wears the enemy down with conditions, and profits from its own losses.

factions:
  noctis:
    name: Noctis
    domain: death
    summary: The pale court sickens, chills and frightens its foes, raises the fallen, and gains by every death.
    deck: [wither, wither, dread, soul-harvest, soul-harvest, drain-life, silence-of-the-grave, grave-chill,
           twist-of-fate, night-passage]

miniatures:
  pale-regent:
    name: Pale Regent
    role: leader
    domains: [death]
    cost: 65
    life: 8
    melee: {name: Scythe, dice: {attack: 3, mastery: 1}}
    defence: {defence: 2}
    abilities:
      - {name: Reap, when: hit, emblem: scythe, effects: [{do: heal}]}
      - name: Royal Terror
        when: activation
        faith: 2
        emblem: skull
        effects: [{do: inflict, what: panic, to: an-enemy, within: 2}]
    limits: [{type: grave-knight, most: 4}, {type: barrow-rider, most: 3}, {type: crypt-bat, most: 2}]
  bone-shepherd:
    name: Bone Shepherd
    role: leader
    domains: [death]
    cost: 60
    life: 6
    melee: {name: Spine Crook, dice: {attack: 2, agility: 1}, reach: 2}
    ranged: {name: Marrow Rot, dice: {attack: 3}, reach: 2, missile: spell, type: poison, ethereal: yes}
    defence: {defence: 2}
    keywords: [raiser risen-husk 3]
    abilities:
      - name: Strength of the Flock
        when: always
        against: melee
        emblem: bone-harness
        effects: [{do: modify, what: agility-dice, to: each-ally, within: 1}]
      - name: Cull
        when: activation
        time: 0
        emblem: sickle
        effects: [{do: damage, to: an-ally, within: 1}, {do: gain-faith, what: own}]
    limits:
      - {type: crypt-rats, most: 5}
      - {type: bone-archer, most: 5}
      - {type: ditch-ghoul, most: 4}
      - {type: sexton, most: 2}
      - {type: chain-gaoler, most: 2}
      - {type: grave-knight, most: 1}
      - {type: veil-wraith, most: 1}
      - {type: barrow-rider, most: 0}
  winter-widow:
    name: Winter Widow
    role: leader
    faction: noctis
    domains: [death, destruction]
    cost: 60
    life: 5
    melee: {name: Cold Kiss, dice: {attack: 2}, type: cold, keywords: [life-stealing]}
    ranged: {name: Icicle, dice: {attack: 3}, reach: 3, missile: spell, type: cold, ethereal: yes, condition: slowed}
    defence: {defence: 2, agility: 1}
    keywords: [immunity cold, vulnerability fire]
    abilities:
      - name: No Mercy for the Sick
        when: always
        against: afflicted
        emblem: withered-rose
        effects: [{do: modify, what: attack-dice, to: each-ally, within: 2}]
    limits:
      - {type: banshee, most: 3}
      - {type: veil-wraith, most: 4}
      - {type: plague-bearer, most: 4}
      - {type: blight-toad, most: 2}
      - {type: grave-knight, most: 1}
      - {type: bone-archer, most: 1}
      - {type: ditch-ghoul, most: 1}
      - {type: sexton, most: 0}
  grave-knight:
    name: Grave Knight
    domains: [death]
    cost: 35
    life: 6
    run: 5
    melee: {name: Barrow Blade, dice: {attack: 2, mastery: 2}}
    defence: {defence: 2}
    limit: 3
    keywords: [protection cold]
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
    limit: 4
    keywords: [immunity poison]
    abilities:
      - {name: Grave Tithe, when: fallen, emblem: coins, effects: [{do: gain-faith, what: own}]}
  plague-bearer:
    name: Plague Bearer
    domains: [death]
    cost: 25
    life: 5
    melee: {name: Censer, dice: {attack: 2, agility: 1}, reach: 2, type: poison}
    defence: {defence: 1}
    limit: 3
    character: yes
    keywords: [immunity poison]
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
    cost: 25
    life: 4
    melee: {name: Hand Bell, dice: {attack: 1}, type: mental}
    defence: {defence: 2}
    limit: 3
    character: yes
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
    melee: {name: Chill Touch, dice: {attack: 2, agility: 1}, type: cold, ethereal: yes}
    defence: {defence: 2, agility: 1}
    limit: 3
    keywords: [vulnerability ethereal]
    abilities:
      - name: Between Worlds
        when: always
        emblem: ghost
        effects: [{do: grant, what: ignore-vortices}, {do: grant, what: ignore-hazards}]
  crypt-rats:
    name: Crypt Rats
    domains: [death]
    cost: 15
    life: 2
    step: 4
    melee: {name: Filthy Teeth, dice: {attack: 1}, type: poison, condition: poisoned}
    defence: {agility: 2}
    limit: 2
    keywords: [pack-hunter 2]
  ditch-ghoul:
    name: Ditch Ghoul
    domains: [death]
    cost: 25
    life: 4
    step: 4
    melee: {name: Ragged Nails, dice: {attack: 2, agility: 1}, keywords: [life-stealing]}
    defence: {defence: 1}
    limit: 2
    keywords: [ambush]
    abilities:
      - {name: Gorge, when: kill, emblem: raw-meat, effects: [{do: modify, what: attack-dice, until: game}]}
  sexton:
    name: Sexton
    role: support
    domains: [death]
    cost: 25
    life: 4
    melee: {name: Spade, dice: {attack: 2}, condition: stunned}
    defence: {defence: 1}
    limit: 1
    character: yes
    keywords: [raiser risen-husk 2]
  banshee:
    name: Banshee
    role: ranged
    domains: [death]
    cost: 40
    life: 3
    melee: {name: Cold Breath, dice: {attack: 1}, type: cold, ethereal: yes}
    ranged: {name: Wail, dice: {attack: 2, agility: 1}, reach: 2, missile: spell, type: mental, ethereal: yes,
             condition: panic, keywords: [piercing, lobbed]}
    defence: {defence: 1, agility: 1}
    limit: 1
    character: yes
    keywords: [flight, protection physical, immunity mental]
  crypt-bat:
    name: Crypt Bat
    domains: [death]
    size: large
    cost: 50
    life: 6
    step: 5
    run: 8
    melee: {name: Draining Bite, dice: {attack: 3}, condition: bleeding, keywords: [life-stealing]}
    defence: {defence: 1, agility: 2}
    limit: 1
    keywords: [flight, flanking]
  chain-gaoler:
    name: Chain Gaoler
    domains: [death]
    size: large
    cost: 60
    life: 9
    run: 5
    melee: {name: Iron Keys, dice: {attack: 3, mastery: 1}}
    ranged: {name: Thrown Hook, dice: {attack: 3}, reach: 2, keywords: [hook 4]}
    defence: {defence: 2}
    limit: 1
    keywords: [fearless]
    abilities:
      - name: No Way Out
        when: always
        emblem: hanging-cage
        effects: [{do: modify, what: move, amount: -1, to: each-enemy, within: 1}]
  barrow-rider:
    name: Barrow Rider
    domains: [death]
    size: large
    cost: 55
    life: 7
    step: 4
    run: 8
    melee: {name: Frosted Lance, dice: {attack: 3, mastery: 1}, reach: 2, type: cold, keywords: [charge]}
    defence: {defence: 2}
    limit: 2
    keywords: [fear, fearless]
  blight-toad:
    name: Blight Toad
    role: ranged
    domains: [death]
    size: big
    cost: 90
    life: 11
    step: 1
    run: 2
    melee: {name: Gulp, dice: {attack: 3, mastery: 1}, keywords: [life-stealing]}
    ranged: {name: Bile, dice: {attack: 2}, reach: 3, missile: spell, type: poison, condition: poisoned,
             keywords: [area, leaves miasma]}
    defence: {defence: 2}
    limit: 1
    keywords: [immunity poison, vulnerability cold]
    abilities:
      - name: Burst Open
        when: fallen
        emblem: swelling-toad
        effects: [{do: attack, what: poison, amount: 3, to: everyone, within: 1}]
  rime-wyrm:
    name: Rime Wyrm
    domains: [death]
    size: huge
    cost: 150
    life: 14
    step: 1
    run: 2
    melee: {name: Glacier Jaws, dice: {attack: 5, mastery: 2}}
    ranged: {name: Killing Frost, dice: {attack: 3}, reach: 2, missile: spell, type: cold, condition: slowed,
             keywords: [area]}
    defence: {defence: 2}
    limit: 1
    keywords: [flight, fear, immunity cold, immunity poison, vulnerability fire]
  risen-husk:
    name: Risen Husk
    role: summoned
    domains: [death]
    cost: 10
    life: 3
    step: 2
    run: 4
    melee: {name: Dead Hands, dice: {attack: 2}}
    defence: {defence: 1}
    keywords: [immunity mental, immunity poison]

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
    rarity: uncommon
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
    rarity: uncommon
    faith: 3
    emblem: fangs
    effects: [{do: damage, amount: 2, to: an-enemy, within: 1}, {do: heal, amount: 2}]
  silence-of-the-grave:
    name: Silence of the Grave
    domain: death
    rarity: uncommon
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
    rarity: uncommon
    faith: 2
    emblem: far-door
    effects: [{do: grant, what: elusive, until: activation}, {do: place}]
  corpse-fog:
    name: Corpse Fog
    domain: death
    faith: 2
    emblem: corpse-fog
    effects: [{do: lay, what: miasma, amount: 2, to: an-enemy, within: 2}]
  blood-price:
    name: Blood Price
    domain: death
    faith: 0
    emblem: blood-price
    effects: [{do: damage}, {do: gain-faith, what: own, amount: 2}]
  creeping-unease:
    name: Creeping Unease
    domain: death
    faith: 1
    emblem: creeping-unease
    effects: [{do: test-panic, to: each-enemy, within: 1}]
  beckoning-hand:
    name: Beckoning Hand
    domain: death
    faith: 1
    emblem: beckoning-hand
    effects: [{do: pull, amount: 3, to: an-enemy, within: 2}]
  rise-again:
    name: Rise Again
    domain: death
    faith: 1
    emblem: rise-again
    effects: [{do: raise, what: risen-husk, amount: 2}]
  dying-curse:
    name: Dying Curse
    domain: death
    faith: 1
    when: fallen
    emblem: dying-curse
    effects: [{do: modify, what: attack-dice, amount: -1, to: foe, until: game}]
  hoarfrost:
    name: Hoarfrost
    domain: death
    faith: 2
    emblem: hoarfrost
    effects: [{do: inflict, what: slowed, to: each-enemy, within: 2}]
  toll-of-the-dead:
    name: Toll of the Dead
    domain: death
    faith: 1
    when: enemy-explores
    emblem: toll-of-the-dead
    effects: [{do: lose-crystals, by: opponent}, {do: test-panic, to: foe}]
  winding-sheet:
    name: Winding Sheet
    domain: death
    faith: 1
    emblem: winding-sheet
    effects: [{do: modify, what: stealth, amount: 2, to: each-ally, within: 1}]
  stolen-memory:
    name: Stolen Memory
    domain: death
    rarity: uncommon
    faith: 1
    emblem: stolen-memory
    effects: [{do: discard, by: opponent}, {do: lose-faith, by: opponent}]
  brittle-bones:
    name: Brittle Bones
    domain: death
    rarity: uncommon
    faith: 2
    emblem: brittle-bones
    effects: [{do: modify, what: defence-dice, amount: -1, to: an-enemy, within: 2, until: game}]
  poison-the-wells:
    name: Poison the Wells
    domain: death
    rarity: uncommon
    faith: 2
    emblem: poison-the-wells
    effects: [{do: devote, what: own, to: each-vortex, within: 2}]
  hungry-blade:
    name: Hungry Blade
    domain: death
    rarity: uncommon
    faith: 1
    emblem: hungry-blade
    effects: [{do: modify, what: piercing, amount: 2, until: attack}, {do: heal}]
  already-dead:
    name: Already Dead
    domain: death
    rarity: rare
    faith: 3
    when: attacked
    emblem: already-dead
    effects: [{do: grant, what: immune, until: activation}, {do: heal, amount: 2}]
  empty-the-barrows:
    name: Empty the Barrows
    domain: death
    rarity: rare
    faith: 3
    emblem: empty-the-barrows
    effects: [{do: summon, what: risen-husk, amount: 2}]
  the-long-night:
    name: The Long Night
    domain: death
    rarity: rare
    faith: 4
    emblem: the-long-night
    effects: [{do: attack, what: cold, amount: 3, to: each-enemy, within: 2}]

equipment:
  ferrymans-coin:
    name: Ferryman's Coin
    cost: 5
    domains: [death]
    emblem: ferrymans-coin
    abilities:
      - {name: Fare Paid, when: fallen, emblem: ferrymans-coin, effects: [{do: gain-crystals}, {do: draw}]}
  leech-jar:
    name: Leech Jar
    cost: 5
    domains: [death]
    emblem: leech-jar
    abilities:
      - name: Loose the Leeches
        when: activation
        once: game
        emblem: leech-jar
        effects: [{do: inflict, what: bleeding, to: an-enemy, within: 1}]
  corpse-candle:
    name: Corpse Candle
    cost: 5
    domains: [death]
    emblem: corpse-candle
    keywords: [foresight, vortex-sense]
  death-mask:
    name: Death Mask
    cost: 5
    domains: [death]
    emblem: death-mask
    keywords: [fear, immunity mental]
  icicle-dirk:
    name: Icicle Dirk
    cost: 5
    domains: [death]
    emblem: icicle-dirk
    attacks:
      - {name: Numbing Stab, dice: {attack: 2}, type: cold, condition: slowed, keywords: [quick]}
  soul-urn:
    name: Soul Urn
    cost: 10
    domains: [death]
    emblem: soul-urn
    keywords: [transforms veil-wraith]

squads:
  barrow-watch:
    name: Barrow Watch
    faction: noctis
    miniatures: [pale-regent, grave-knight, bone-archer, mourner, ditch-ghoul, crypt-rats]
    equipment: {ferrymans-coin: mourner}
  pale-procession:
    name: Pale Procession
    faction: noctis
    miniatures: [pale-regent, barrow-rider, crypt-bat, grave-knight, bone-archer, bone-archer, veil-wraith]
    deck: [wither, wither, dread, creeping-unease, hungry-blade, hungry-blade, grave-chill, soul-harvest,
           silence-of-the-grave, already-dead]
  court-of-night:
    name: Court of Night
    faction: noctis
    miniatures: [pale-regent, barrow-rider, crypt-bat, grave-knight, grave-knight, bone-archer, bone-archer,
                 plague-bearer, mourner, veil-wraith]
    equipment: {death-mask: pale-regent}
    deck: [wither, wither, dread, creeping-unease, hungry-blade, hungry-blade, grave-chill, soul-harvest,
           silence-of-the-grave, already-dead]
  shuffling-flock:
    name: Shuffling Flock
    faction: noctis
    miniatures: [bone-shepherd, sexton, ditch-ghoul, bone-archer, bone-archer, crypt-rats]
    equipment: {ferrymans-coin: sexton, soul-urn: bone-shepherd}
    deck: [rise-again, rise-again, soul-harvest, soul-harvest, dying-curse, dying-curse, wither, blood-price,
           beckoning-hand, empty-the-barrows]
  open-graves:
    name: Open Graves
    faction: noctis
    miniatures: [bone-shepherd, chain-gaoler, sexton, ditch-ghoul, ditch-ghoul, bone-archer, bone-archer,
                 crypt-rats, crypt-rats, crypt-rats]
    deck: [rise-again, rise-again, soul-harvest, soul-harvest, dying-curse, dying-curse, wither, blood-price,
           beckoning-hand, empty-the-barrows]
  charnel-tide:
    name: Charnel Tide
    faction: noctis
    miniatures: [bone-shepherd, blight-toad, chain-gaoler, sexton, ditch-ghoul, bone-archer, bone-archer,
                 bone-archer, crypt-rats, crypt-rats]
    equipment: {soul-urn: bone-shepherd}
    deck: [rise-again, rise-again, soul-harvest, soul-harvest, dying-curse, dying-curse, wither, blood-price,
           beckoning-hand, empty-the-barrows]
  first-frost:
    name: First Frost
    faction: noctis
    miniatures: [winter-widow, banshee, plague-bearer, veil-wraith, crypt-rats, crypt-rats]
    deck: [wither, wither, wither, hoarfrost, hoarfrost, grave-chill, corpse-fog, toll-of-the-dead, firebolt,
           the-long-night]
  fever-and-frost:
    name: Fever and Frost
    faction: noctis
    miniatures: [winter-widow, blight-toad, banshee, plague-bearer, plague-bearer, veil-wraith, crypt-rats]
    deck: [wither, wither, wither, hoarfrost, hoarfrost, grave-chill, corpse-fog, toll-of-the-dead, firebolt,
           the-long-night]
  endless-winter:
    name: Endless Winter
    faction: noctis
    miniatures: [winter-widow, rime-wyrm, banshee, plague-bearer, plague-bearer, veil-wraith, veil-wraith, crypt-rats]
    equipment: {corpse-candle: winter-widow, leech-jar: plague-bearer}
    deck: [wither, wither, wither, hoarfrost, hoarfrost, grave-chill, corpse-fog, toll-of-the-dead, firebolt,
           the-long-night]
