# S7, S17, S18: potions, scrolls and books. There are two of each, unless `copies` says otherwise.

consumables:
  healing-draught:
    name: Healing Draught
    emblem: potion-red
    type: potion
    copies: 4
    powers: [{when: use, effects: {do: heal, amount: 4}}]
  ironskin-tonic:
    name: Ironskin Tonic
    emblem: potion-blue
    type: potion
    powers: [{when: use, effects: {do: modify, what: armour, amount: 2, until: combat}}]
  fleetfoot-brew:
    name: Fleetfoot Brew
    emblem: potion-green
    type: potion
    powers: [{when: use, effects: {do: modify, what: movement, amount: 4}}]
  heros-mead:
    name: Hero's Mead
    emblem: potion-gold
    type: potion
    powers: [{when: use, effects: {do: modify, what: combat, amount: 2, until: combat}}]
  grenade:
    name: Grenade
    emblem: grenade
    type: potion
    copies: 3
    powers: [{when: use, effects: {do: damage, amount: 3, to: foe}}]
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
    emblem: scroll-wind
    type: scroll
    powers: [{when: use, effects: {do: escape, to: the-band}}]
  scroll-of-homecoming:
    name: Scroll of Homecoming
    emblem: scroll-light
    type: scroll
    powers: [{when: use, effects: {do: recall}}]
  book-of-battles:
    name: Book of Battles
    emblem: book-red
    type: book
    powers: [{when: use, effects: {do: modify, what: combat, to: the-band, until: combat}}]
  book-of-bindings:
    name: Book of Bindings
    emblem: book-blue
    type: book
    powers: [{when: use, effects: [{do: seal, amount: 2}, {do: delay, to: each-shadow}]}]
