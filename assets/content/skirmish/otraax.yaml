# Destruction: fast, hard-hitting and lightly armoured.

factions:
  otraax:
    name: Otraax
    domain: destruction
    summary: Fast, fierce and thinly armoured. Strike first, from the flanks, and set everything on fire.
    deck: [blood-rage, blood-rage, firebolt, firebolt, headlong-charge, meteor, shatter, spiteful-flames,
           pyre, rift-quake]

miniatures:
  # Leaders: the Tyrant for brutes, the Witch for fire and fiends, the Khan for riders and flankers.
  ash-tyrant:
    name: Ash Tyrant
    role: leader
    domains: [destruction]
    cost: 60
    life: 9
    melee: {name: Great Axe, dice: {attack: 4, mastery: 2}}
    defence: {defence: 2}
    keywords: [shoving]
    limits:
      - {type: possessed-rider, most: 4}
      - {type: cinder-berserker, most: 6}
      - {type: flame-hurler, most: 4}
      - {type: rift-hound, most: 4}
      - {type: slag-ogre, most: 3}
      - {type: chain-reaver, most: 3}
    abilities:
      - name: Feast of Ruin
        when: kill
        emblem: horn
        effects: [{do: heal}, {do: gain-faith, what: own}]
  pyre-witch:
    name: Pyre Witch
    role: leader
    faction: otraax
    domains: [destruction, death]
    cost: 60
    life: 7
    melee: {name: Searing Touch, dice: {attack: 2}, type: fire}
    ranged: {name: Witchfire, dice: {attack: 2, agility: 1}, reach: 2, missile: spell, type: fire, ethereal: yes,
             condition: burning, keywords: [area]}
    defence: {defence: 1, agility: 2}
    keywords: [immunity fire, summoner cinder-imp]
    limits:
      - {type: cinder-imp, most: 5}
      - {type: willing-vessel, most: 4}
      - {type: possessed-rider, most: 1}
      - {type: cinder-berserker, most: 1}
      - {type: slag-ogre, most: 0}
    abilities:
      - name: Kindling
        when: activation
        emblem: red-offering
        effects: [{do: damage, amount: 2, to: an-ally, within: 2}, {do: gain-faith, what: own}]
  waste-khan:
    name: Waste Khan
    role: leader
    size: large
    domains: [destruction]
    cost: 70
    life: 9
    step: 4
    run: 8
    melee: {name: Crescent Glaive, dice: {attack: 3, mastery: 1}, keywords: [charge]}
    defence: {defence: 2, agility: 1}
    limits:
      - {type: possessed-rider, most: 5}
      - {type: rift-hound, most: 6}
      - {type: ash-stalker, most: 4}
      - {type: furnace-bull, most: 2}
      - {type: flame-hurler, most: 1}
      - {type: slag-ogre, most: 0}
      - {type: willing-vessel, most: 0}
    abilities:
      - name: Ride Them Down
        when: always
        against: [melee, activated]
        emblem: wild-horse
        effects: [{do: modify, what: mastery-dice, to: each-ally, within: 2}]
      - {name: Ride On, when: kill, emblem: horseshoe, effects: [{do: move, amount: 3}]}

  # Infantry
  possessed-rider:
    name: Possessed Rider
    domains: [destruction]
    cost: 35
    limit: 3
    life: 5
    step: 4
    run: 8
    melee: {name: Lance, dice: {attack: 3, mastery: 1}}
    defence: {defence: 2}
    abilities:
      - {name: Breach, when: always, emblem: broken-shield, effects: [{do: grant, what: breach}]}
  cinder-berserker:
    name: Cinder Berserker
    domains: [destruction]
    cost: 30
    limit: 3
    life: 5
    melee: {name: Twin Axes, dice: {attack: 3}}
    defence: {defence: 1}
    keywords: [immunity mental]
    abilities:
      - {name: Fury, when: wounded, emblem: axe, effects: [{do: modify, what: attack-dice, until: attack}]}
  flame-hurler:
    name: Flame Hurler
    role: ranged
    domains: [destruction]
    cost: 35
    limit: 3
    life: 4
    melee: {name: Firebrand, dice: {attack: 1}, type: fire}
    ranged: {name: Fire Pot, dice: {attack: 2}, reach: 2, missile: spell, type: fire}
    defence: {defence: 1, agility: 1}
    abilities:
      - {name: Ignite, when: hit, emblem: fireball, effects: [{do: inflict, what: burning, to: foe}]}
  blood-chanter:
    name: Blood Chanter
    role: support
    domains: [destruction]
    cost: 25
    limit: 3
    character: yes
    life: 4
    melee: {name: Bone Mallet, dice: {attack: 2}}
    defence: {defence: 2}
    abilities:
      - name: War Drum
        when: activation
        emblem: war-drum
        effects: [{do: modify, what: attack-dice, to: an-ally, within: 2, until: attack}]
  rift-hound:
    name: Rift Hound
    domains: [destruction]
    cost: 25
    limit: 3
    life: 3
    step: 5
    run: 8
    melee: {name: Bite, dice: {attack: 2, agility: 1}}
    defence: {defence: 1, agility: 1}
    keywords: [protection fire]
    abilities:
      - {name: Cinder Paws, when: always, emblem: claws, effects: [{do: grant, what: ignore-hazards}]}
  cinder-imp:
    name: Cinder Imp
    domains: [destruction]
    cost: 15
    limit: 2
    life: 2
    step: 4
    melee: {name: Hot Poker, dice: {attack: 1}, type: fire, condition: burning}
    defence: {defence: 1, agility: 1}
    keywords: [explodes 3, immunity fire, vulnerability cold]
  ash-stalker:
    name: Ash Stalker
    domains: [destruction]
    cost: 25
    limit: 2
    life: 4
    step: 4
    run: 7
    melee: {name: Obsidian Knife, dice: {attack: 2, agility: 1}, condition: bleeding}
    attacks:
      - {name: Off-hand Stab, dice: {attack: 2}, keywords: [quick]}
    defence: {defence: 1, agility: 2}
    keywords: [flanking]
  chain-reaver:
    name: Chain Reaver
    domains: [destruction]
    cost: 30
    limit: 2
    character: yes
    life: 5
    melee: {name: Cleaver, dice: {attack: 2, mastery: 1}}
    ranged: {name: Barbed Chain, dice: {attack: 2}, damage: 0, reach: 2, keywords: [quick, hook 4]}
    defence: {defence: 2}
  willing-vessel:
    name: Willing Vessel
    domains: [destruction]
    cost: 35
    limit: 2
    life: 2
    melee: {name: Scourge, dice: {attack: 2}}
    defence: {defence: 1}
    keywords: [transforms unbound-fiend]
  rift-augur:
    name: Rift Augur
    role: support
    domains: [destruction]
    cost: 30
    limit: 2
    character: yes
    life: 4
    melee: {name: Horned Staff, dice: {attack: 1}}
    ranged: {name: Vision of Ruin, dice: {attack: 2}, damage: 0, reach: 2, missile: spell, type: mental,
             ethereal: yes, condition: slowed}
    defence: {defence: 1, agility: 1}
    explore: {attack: 2}
    keywords: [vortex-sense]

  # Monsters
  slag-ogre:
    name: Slag Ogre
    size: large
    domains: [destruction]
    cost: 45
    limit: 1
    life: 9
    melee: {name: Backhand, dice: {attack: 3, mastery: 1}, keywords: [knockback 2]}
    attacks:
      - {name: Anvil Drop, dice: {attack: 1, agility: 1}, damage: 4, time: 2}
    defence: {defence: 2}
    keywords: [shoving, protection fire, vulnerability mental]
  furnace-bull:
    name: Furnace Bull
    size: big
    domains: [destruction]
    cost: 95
    limit: 1
    life: 10
    step: 2
    run: 3
    melee: {name: Gore, dice: {attack: 3, mastery: 1}, keywords: [charge, breach]}
    defence: {defence: 2}
    keywords: [shoving, immunity fire, vulnerability cold]
    abilities:
      - name: Furnace Bursts
        when: fallen
        emblem: grenade
        effects: [{do: attack, what: fire, amount: 3, to: everyone, within: 1}]
  caldera-wyrm:
    name: Caldera Wyrm
    size: huge
    domains: [destruction]
    cost: 150
    limit: 1
    life: 14
    step: 1
    run: 3
    melee: {name: Jaws, dice: {attack: 3, agility: 1}, damage: 2}
    ranged: {name: Molten Breath, dice: {attack: 3}, reach: 2, missile: spell, type: fire, condition: burning,
             keywords: [area]}
    defence: {defence: 2}
    keywords: [immunity fire, vulnerability cold]
  unbound-fiend:
    name: Unbound Fiend
    role: summoned
    size: large
    domains: [destruction]
    cost: 40
    life: 4
    step: 4
    melee: {name: Rending Claws, dice: {attack: 3, mastery: 1}, ethereal: yes}
    defence: {defence: 1, agility: 1}
    keywords: [immunity fire, fearless]

cards:
  blood-rage:
    name: Blood Rage
    domain: destruction
    faith: 1
    emblem: blood
    effects: [{do: modify, what: attack-dice, until: attack}, {do: grant, what: breach, until: attack}]
  firebolt:
    name: Firebolt
    domain: destruction
    faith: 2
    emblem: fireball
    effects: [{do: damage, what: fire, to: an-enemy, within: 2}, {do: inflict, what: burning, to: same}]
  headlong-charge:
    name: Headlong Charge
    domain: destruction
    faith: 1
    emblem: horn
    effects: [{do: move, amount: 3}]
  meteor:
    name: Meteor
    domain: destruction
    rarity: rare
    faith: 3
    emblem: meteor
    effects: [{do: attack, amount: 5, to: an-enemy, within: 3}]
  shatter:
    name: Shatter
    domain: destruction
    rarity: uncommon
    faith: 2
    when: answer
    emblem: broken-shield
    effects: [{do: cancel}]
  spiteful-flames:
    name: Spiteful Flames
    domain: destruction
    faith: 1
    when: attacked
    emblem: ember-rain
    effects: [{do: inflict, what: burning, to: foe}]
  pyre:
    name: Pyre
    domain: destruction
    faith: 1
    when: fallen
    emblem: campfire
    effects: [{do: damage, what: fire, to: each-enemy, within: 1}]
  rift-quake:
    name: Rift Quake
    domain: destruction
    rarity: uncommon
    faith: 1
    when: enemy-explores
    emblem: chains
    effects: [{do: devote, what: own}, {do: damage, to: foe}]
  reaping-swing:
    name: Reaping Swing
    domain: destruction
    faith: 1
    emblem: reaping-swing
    effects: [{do: grant, what: area, until: attack}]
  red-offering:
    name: Red Offering
    domain: destruction
    faith: 0
    emblem: red-offering
    effects: [{do: damage}, {do: gain-faith, what: own, amount: 2}]
  trample:
    name: Trample
    domain: destruction
    faith: 1
    emblem: trample
    effects:
      - {do: modify, what: move, amount: 2, until: activation}
      - {do: grant, what: shoving, until: activation}
      - {do: grant, what: sure-footed, until: activation}
  choking-ash:
    name: Choking Ash
    domain: destruction
    faith: 1
    when: attacked
    emblem: choking-ash
    effects: [{do: lay, what: smoke}, {do: modify, what: dodge-dice, amount: 2, until: activation}]
  the-lash:
    name: The Lash
    domain: destruction
    faith: 0
    emblem: the-lash
    effects: [{do: move, amount: 4, to: an-ally, within: 1}, {do: damage, to: same}]
  war-howl:
    name: War Howl
    domain: destruction
    faith: 2
    emblem: war-howl
    effects: [{do: test-panic, to: each-enemy, within: 1}, {do: modify, what: attack-dice, until: attack}]
  tear-it-open:
    name: Tear It Open
    domain: destruction
    faith: 0
    emblem: tear-it-open
    effects: [{do: modify, what: explore-dice, amount: 2, until: activation}, {do: inflict, what: burning}]
  scorched-earth:
    name: Scorched Earth
    domain: destruction
    rarity: uncommon
    faith: 2
    emblem: scorched-earth
    effects: [{do: lay, what: fiery-earth, amount: 2, to: an-enemy, within: 2}]
  skull-splitter:
    name: Skull Splitter
    domain: destruction
    rarity: uncommon
    faith: 3
    emblem: skull-splitter
    effects: [{do: modify, what: damage, until: attack}, {do: modify, what: defence-dice, amount: -1}]
  burning-chains:
    name: Burning Chains
    domain: destruction
    rarity: uncommon
    faith: 2
    emblem: burning-chains
    effects: [{do: pull, amount: 4, to: an-enemy, within: 2}, {do: inflict, what: burning, to: same}]
  sack-the-shrine:
    name: Sack the Shrine
    domain: destruction
    rarity: uncommon
    faith: 1
    emblem: sack-the-shrine
    effects: [{do: discard, by: opponent}, {do: lose-faith, by: opponent}]
  unchain-the-rift:
    name: Unchain the Rift
    domain: destruction
    rarity: uncommon
    faith: 1
    emblem: unchain-the-rift
    effects: [{do: drift, to: a-vortex, within: 2}, {do: devote, what: own, to: same}]
  from-the-ashes:
    name: From the Ashes
    domain: destruction
    rarity: uncommon
    faith: 1
    when: fallen
    emblem: from-the-ashes
    effects: [{do: summon, what: cinder-imp}]
  eruption:
    name: Eruption
    domain: destruction
    rarity: rare
    faith: 3
    emblem: eruption
    effects: [{do: attack, what: fire, amount: 4, to: everyone, within: 1}]
  let-it-in:
    name: Let It In
    domain: destruction
    rarity: rare
    faith: 4
    emblem: let-it-in
    effects: [{do: transform, what: unbound-fiend}]
  red-dawn:
    name: Red Dawn
    domain: destruction
    rarity: rare
    faith: 3
    emblem: red-dawn
    effects:
      - {do: modify, what: move, amount: 2, to: each-ally, within: 2}
      - {do: modify, what: attack-dice, to: each-ally, within: 2}

equipment:
  salamander-cloak:
    name: Salamander Cloak
    cost: 5
    domains: [destruction]
    emblem: salamander-cloak
    keywords: [immunity fire]
  powder-keg: {name: Powder Keg, cost: 5, domains: [destruction], emblem: powder-keg, keywords: [explodes 5]}
  leering-mask: {name: Leering Mask, cost: 5, domains: [destruction], emblem: leering-mask, keywords: [fear]}
  harpoon:
    name: Harpoon
    cost: 5
    domains: [destruction]
    emblem: harpoon
    attacks:
      - {name: Harpoon, ranged: yes, dice: {attack: 2, agility: 1}, reach: 2, keywords: [hook 3]}
  magma-maul:
    name: Magma Maul
    cost: 5
    domains: [destruction]
    emblem: magma-maul
    attacks:
      - {name: Magma Maul, dice: {attack: 3}, damage: 2, time: 2, type: fire, keywords: [leaves fiery-earth 2]}
  bottled-fiend:
    name: Bottled Fiend
    cost: 10
    domains: [destruction]
    emblem: bottled-fiend
    keywords: [transforms unbound-fiend]

squads:
  cinder-raiders:
    name: Cinder Raiders
    faction: otraax
    miniatures: [ash-tyrant, possessed-rider, flame-hurler, rift-hound, rift-scavenger]
  ash-warband:
    name: Ash Warband
    faction: otraax
    miniatures: [ash-tyrant, furnace-bull, possessed-rider, flame-hurler, flame-hurler, rift-scavenger]
  burning-horde:
    name: Burning Horde
    faction: otraax
    miniatures: [ash-tyrant, furnace-bull, possessed-rider, possessed-rider, flame-hurler, flame-hurler,
                 flame-hurler, flame-hurler, blood-chanter]
    equipment: {magma-maul: ash-tyrant, leering-mask: ash-tyrant}
  gate-breakers:
    name: Gate Breakers
    faction: otraax
    miniatures: [ash-tyrant, slag-ogre, slag-ogre, cinder-berserker, chain-reaver, flame-hurler, flame-hurler,
                 cinder-imp]
    deck: [blood-rage, blood-rage, headlong-charge, reaping-swing, spiteful-flames, war-howl, burning-chains,
           skull-splitter, shatter, meteor]
  walking-ruin:
    name: Walking Ruin
    faction: otraax
    miniatures: [ash-tyrant, caldera-wyrm, slag-ogre, cinder-berserker, blood-chanter, rift-augur,
                 rift-scavenger, cinder-imp]
    equipment: {harpoon: ash-tyrant}
    deck: [blood-rage, blood-rage, headlong-charge, reaping-swing, spiteful-flames, war-howl, burning-chains,
           skull-splitter, shatter, meteor]
  ember-coven:
    name: Ember Coven
    faction: otraax
    miniatures: [pyre-witch, willing-vessel, flame-hurler, blood-chanter, rift-augur, cinder-imp]
    deck: [firebolt, red-offering, the-lash, pyre, tear-it-open, scorched-earth, from-the-ashes, soul-harvest,
           eruption, let-it-in]
  wyrm-cult:
    name: Wyrm Cult
    faction: otraax
    miniatures: [pyre-witch, caldera-wyrm, rift-augur, cinder-imp, cinder-imp, cinder-imp]
    equipment: {bottled-fiend: pyre-witch, salamander-cloak: rift-augur}
    deck: [firebolt, red-offering, the-lash, pyre, tear-it-open, scorched-earth, from-the-ashes, soul-harvest,
           eruption, let-it-in]
  great-conflagration:
    name: Great Conflagration
    faction: otraax
    miniatures: [pyre-witch, furnace-bull, willing-vessel, willing-vessel, flame-hurler, flame-hurler,
                 flame-hurler, rift-augur, cinder-imp, cinder-imp]
    equipment: {bottled-fiend: pyre-witch}
    deck: [firebolt, red-offering, the-lash, pyre, tear-it-open, scorched-earth, from-the-ashes, soul-harvest,
           eruption, let-it-in]
  dust-outriders:
    name: Dust Outriders
    faction: otraax
    miniatures: [waste-khan, ash-stalker, rift-hound, rift-hound, rift-augur, cinder-imp]
    equipment: {harpoon: waste-khan, leering-mask: waste-khan}
    deck: [blood-rage, blood-rage, headlong-charge, headlong-charge, trample, choking-ash, sack-the-shrine,
           unchain-the-rift, skull-splitter, red-dawn]
  red-hunt:
    name: Red Hunt
    faction: otraax
    miniatures: [waste-khan, furnace-bull, possessed-rider, possessed-rider, ash-stalker, rift-hound,
                 cinder-imp]
    deck: [blood-rage, blood-rage, headlong-charge, headlong-charge, trample, choking-ash, sack-the-shrine,
           unchain-the-rift, skull-splitter, red-dawn]
  thundering-waste:
    name: Thundering Waste
    faction: otraax
    miniatures: [waste-khan, furnace-bull, furnace-bull, possessed-rider, possessed-rider, flame-hurler,
                 ash-stalker]
    equipment: {magma-maul: waste-khan}
    deck: [blood-rage, blood-rage, headlong-charge, headlong-charge, trample, choking-ash, sack-the-shrine,
           unchain-the-rift, skull-splitter, red-dawn]
