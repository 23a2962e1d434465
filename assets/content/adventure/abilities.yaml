# A12: each gives a creature a word of its name and a feature of its picture.

abilities:
  armoured:
    name: Armoured
    emblem: scales
    epithet: Plated
    feature: shell
    powers: [{when: always, effects: {do: modify, what: armour}}]
  savage:
    name: Savage
    emblem: claws
    epithet: Savage
    feature: fangs
    powers: [{when: always, effects: {do: modify, what: wounds}}]
  swift:
    name: Swift
    emblem: wings
    epithet: Swift
    feature: wings
    powers: [{when: always, effects: {do: grant, what: win-ties}}]
  many-eyes:
    name: Many Eyes
    emblem: mirror
    epithet: Watchful
    feature: eyes
    powers: [{when: always, effects: {do: modify, what: dice}}]
  regal:
    name: Regal
    emblem: banner
    epithet: Crowned
    feature: crown
    powers: [{when: always, effects: {do: modify, what: combat}}]
  goring:
    name: Goring
    emblem: antlers
    epithet: Horned
    feature: horns
    powers: [{when: always, effects: {do: grant, what: pierce}}]
  entangling:
    name: Entangling
    emblem: web
    epithet: Coiling
    feature: tentacles
    powers: [{when: always, effects: {do: grant, what: ensnare}}]
  venom:
    name: Venom
    emblem: plague
    epithet: Venomous
    feature: venom
    powers: [{when: hit, effects: {do: drain, to: foe}}]
  blood-drinker:
    name: Blood Drinker
    emblem: blood
    epithet: Thirsting
    feature: fangs
    powers: [{when: hit, effects: [{do: drain, to: foe}, {do: heal}]}]
  soul-eater:
    name: Soul Eater
    emblem: skull
    epithet: Hollow
    feature: mist
    powers: [{when: hit, effects: {do: lose-shards, to: foe}}]
  numbing-cold:
    name: Numbing Cold
    emblem: snowflake
    epithet: Rimed
    feature: frost
    powers: [{when: hit, effects: {do: modify, what: combat, amount: -1, to: foe, until: combat}}]
  hexing:
    name: Hexing
    emblem: broken-mirror
    epithet: Baleful
    feature: eyes
    powers: [{when: hit, effects: {do: draw, what: bad-fate, to: foe}}]
  corrosive:
    name: Corrosive
    emblem: broken-shield
    epithet: Seething
    feature: venom
    powers: [{when: hit, effects: {do: discard, what: consumable, to: foe}}]
  barbed:
    name: Barbed
    emblem: thorns
    epithet: Barbed
    feature: spines
    powers: [{when: struck, effects: {do: damage, to: foe}}]
  frenzy:
    name: Frenzy
    emblem: axe
    epithet: Raging
    feature: flames
    powers: [{when: struck, effects: {do: modify, what: wound-dice, until: combat}}]
  fiery-breath:
    name: Fiery Breath
    emblem: fireball
    epithet: Burning
    feature: flames
    powers: [{when: combat, effects: {do: damage, to: each-foe}}]
  withering-aura:
    name: Withering Aura
    emblem: grave
    epithet: Withering
    feature: mist
    powers: [{when: phase, luck: 6, effects: {do: drain, to: each-foe}}]
  lurking:
    name: Lurking
    emblem: ghost
    epithet: Lurking
    feature: tentacles
    powers:
      - {when: always, effects: {do: grant, what: defend-first}}
      - {when: defended, effects: {do: modify, what: wounds, until: combat}}
  crystal-sleep:
    name: Crystal Sleep
    emblem: wall
    epithet: Crystal
    feature: crystals
    powers:
      - {when: always, effects: {do: grant, what: defend-alternately}}
      - {when: defended, effects: {do: heal}}
  recoiling:
    name: Recoiling
    emblem: shield
    epithet: Wary
    feature: shell
    powers:
      - {when: always, effects: {do: grant, what: defend-when-hit}}
      - {when: defended, effects: {do: damage, to: foe}}
