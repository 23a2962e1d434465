# S7, S17, S18: potions, scrolls, books and bait. Unless it says otherwise, there are two of each, and one costs 1.

consumables:
  # Potions, three of each colour
  healing-draught:
    name: Healing Draught
    emblem: potion-red
    type: potion
    colour: red
    copies: 4
    powers: [{when: use, effects: {do: heal, amount: 4}}]
  grenade:
    name: Grenade
    emblem: grenade
    type: potion
    colour: red
    price: 3
    powers: [{when: use, effects: {do: damage, amount: 3, to: foe}}]
  berserker-brew:
    name: Berserker Brew
    emblem: potion-rage
    type: potion
    colour: red
    powers:
      - when: use
        effects:
          - {do: modify, what: wounds, amount: 2, until: combat}
          - {do: modify, what: armour, amount: -1, until: combat}
  fleetfoot-brew:
    name: Fleetfoot Brew
    emblem: potion-green
    type: potion
    colour: green
    powers: [{when: use, effects: {do: modify, what: movement, amount: 4}}]
  viper-venom:
    name: Viper Venom
    emblem: potion-venom
    type: potion
    colour: green
    powers: [{when: use, if: [foe-wounded], effects: {do: modify, what: combat, amount: -2, to: foe, until: combat}}]
  bitterroot-tea:
    name: Bitterroot Tea
    emblem: potion-herb
    type: potion
    colour: green
    powers: [{when: use, effects: [{do: heal, amount: 2, to: a-companion}, {do: discard, what: bad-fate, to: same}]}]
  ironskin-tonic:
    name: Ironskin Tonic
    emblem: potion-blue
    type: potion
    colour: blue
    powers: [{when: use, effects: {do: modify, what: armour, amount: 2, until: combat}}]
  frost-phial:
    name: Frost Phial
    emblem: potion-frost
    type: potion
    colour: blue
    powers:
      - when: use
        effects:
          - {do: grant, what: defend, to: foe, until: phase}
          - {do: modify, what: combat, amount: -2, to: foe, until: phase}
  seers-tears:
    name: Seer's Tears
    emblem: potion-sight
    type: potion
    colour: blue
    copies: 1
    powers: [{when: use, if: [near-shadow], effects: [{do: draw, what: bad-fate}, {do: clue}]}]
  heros-mead:
    name: Hero's Mead
    emblem: potion-gold
    type: potion
    colour: gold
    powers: [{when: use, effects: {do: modify, what: combat, amount: 2, until: combat}}]
  starwine:
    name: Starwine
    emblem: potion-luck
    type: potion
    colour: gold
    powers: [{when: use, effects: {do: pick, amount: 3, what: good-fate}}]
  sunwater:
    name: Sunwater
    emblem: potion-sun
    type: potion
    colour: gold
    powers: [{when: use, if: [against-shadow], effects: {do: drain, amount: 4, to: foe}}]

  # Scrolls
  scroll-of-embers:
    name: Scroll of Embers
    emblem: scroll-fire
    type: scroll
    powers: [{when: use, effects: {do: drain, amount: 2, to: foe}}]
  scroll-of-radiance:
    name: Scroll of Radiance
    emblem: scroll-light
    type: scroll
    powers: [{when: use, effects: {do: heal, amount: 2, to: the-band}}]
  scroll-of-gales:
    name: Scroll of Gales
    emblem: scroll-wind
    type: scroll
    powers: [{when: use, effects: {do: move, amount: 4}}]
  scroll-of-smoke:
    name: Scroll of Smoke
    emblem: scroll-smoke
    type: scroll
    powers: [{when: use, effects: {do: escape, to: the-band}}]
  scroll-of-homecoming:
    name: Scroll of Return
    emblem: scroll-home
    type: scroll
    powers: [{when: use, effects: {do: recall}}]
  scroll-of-silence:
    name: Scroll of Silence
    emblem: scroll-silence
    type: scroll
    powers: [{when: use, effects: {do: silence, to: foe}}]
  scroll-of-warding:
    name: Scroll of Warding
    emblem: scroll-ward
    type: scroll
    powers: [{when: use, effects: {do: stall, amount: 2, to: a-shadow, within: 2}}]
  scroll-of-lightning:
    name: Scroll of Lightning
    emblem: scroll-storm
    type: scroll
    powers: [{when: use, effects: {do: damage, amount: 2, to: a-shadow, within: 2}}]
  scroll-of-renewal:
    name: Scroll of Renewal
    emblem: scroll-leaf
    type: scroll
    powers: [{when: use, effects: [{do: cleanse, amount: 3}, {do: discard, what: bad-fate, to: the-band}]}]

  # Books
  book-of-battles:
    name: Book of Battles
    emblem: book-red
    type: book
    price: 3
    powers: [{when: use, effects: {do: modify, what: combat, to: the-band, until: combat}}]
  book-of-bindings:
    name: Book of Bindings
    emblem: book-blue
    type: book
    price: 3
    powers: [{when: use, effects: [{do: seal, amount: 2}, {do: delay, to: each-shadow}]}]
  atlas-of-wells:
    name: Atlas of Wells
    emblem: book-atlas
    type: book
    worth: 2
    copies: 1
    powers: [{when: use, effects: {do: scry}}]
  bestiary:
    name: Bestiary
    emblem: book-beasts
    type: book
    price: 3
    powers:
      - when: use
        if: [against-elder]
        effects:
          - {do: modify, what: wounds, to: the-band, until: combat}
          - {do: grant, what: pierce, to: the-band, until: combat}
  black-grimoire:
    name: Black Grimoire
    emblem: book-grimoire
    type: book
    price: 3
    copies: 1
    powers:
      - when: use
        effects:
          - {do: modify, what: combat, amount: 2, to: the-band, until: combat}
          - {do: draw, what: bad-fate, to: the-band}

  # Bait. With +3 to the luck roll, provoking cannot fail (S8)
  raw-meat:
    name: Raw Meat
    emblem: raw-meat
    type: bait
    powers: [{when: use, effects: [{do: modify, what: luck, amount: 3}, {do: modify, what: bounty}]}]
  honey-pot:
    name: Honey Pot
    emblem: honey-pot
    type: bait
    powers: [{when: use, if: [on-forest], effects: [{do: modify, what: luck, amount: 3}, {do: modify, what: plunder}]}]
  glimmer-lure:
    name: Glimmer Lure
    emblem: glimmer-lure
    type: bait
    powers: [{when: use, effects: [{do: modify, what: luck}, {do: modify, what: plunder}]}]
  carrion:
    name: Carrion
    emblem: carrion
    type: bait
    powers:
      - when: use
        if: [on-blight]
        effects: [{do: modify, what: luck, amount: 3}, {do: modify, what: bounty, amount: 2}]
