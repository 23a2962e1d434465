# A8: there is one of each, and an avatar carries one of each type.

treasures:
  dawnblade:
    name: Dawnblade
    emblem: sword
    type: weapon
    worth: 3
    powers: [{when: always, effects: [{do: modify, what: combat}, {do: modify, what: wounds}]}]
  reavers-axe:
    name: Reaver's Axe
    emblem: axe
    type: weapon
    powers: [{when: always, effects: {do: modify, what: wounds, amount: 2}}]
  starfall-spear:
    name: Starfall Spear
    emblem: spear
    type: weapon
    powers: [{when: always, effects: [{do: modify, what: combat}, {do: grant, what: pierce}]}]
  yew-longbow:
    name: Yew Longbow
    emblem: bow
    type: weapon
    powers:
      - {when: always, effects: {do: modify, what: combat}}
      - {when: combat, effects: {do: damage, to: foe}}
  thirsting-dagger:
    name: Thirsting Dagger
    emblem: dagger
    type: weapon
    powers:
      - {when: always, effects: {do: modify, what: combat}}
      - {when: hit, effects: {do: heal}}
  bell-mace:
    name: Bell Mace
    emblem: mace
    type: weapon
    powers:
      - {when: always, effects: {do: modify, what: wounds}}
      - {when: hit, effects: {do: modify, what: combat, amount: -1, to: foe, until: combat}}
  sunforged-mail:
    name: Sunforged Mail
    emblem: armour
    type: armour
    worth: 3
    powers: [{when: always, effects: {do: modify, what: armour, amount: 2}}]
  tower-shield:
    name: Tower Shield
    emblem: shield
    type: armour
    powers:
      - {when: always, effects: {do: modify, what: armour}}
      - {when: defended, effects: {do: heal}}
  crested-helm:
    name: Crested Helm
    emblem: helm
    type: armour
    powers: [{when: always, effects: [{do: modify, what: armour}, {do: grant, what: win-ties}]}]
  briar-coat:
    name: Briar Coat
    emblem: thorns
    type: armour
    powers: [{when: struck, effects: {do: damage, to: foe}}]
  league-boots:
    name: League Boots
    emblem: boots
    type: garment
    powers: [{when: always, effects: {do: modify, what: movement, amount: 2}}]
  mistcloak:
    name: Mistcloak
    emblem: cloak
    type: garment
    powers: [{when: always, effects: [{do: modify, what: combat}, {do: grant, what: ignore-vortices}]}]
  giants-gauntlet:
    name: Giant's Gauntlet
    emblem: gauntlet
    type: garment
    powers: [{when: always, effects: {do: modify, what: wounds}}]
  duellists-ring:
    name: Duellist's Ring
    emblem: ring
    type: charm
    powers: [{when: always, effects: {do: modify, what: combat}}]
  heartstone-amulet:
    name: Heartstone Amulet
    emblem: amulet
    type: charm
    powers: [{when: always, effects: [{do: grant, what: resist-drains}, {do: modify, what: recovery}]}]
  twin-moon-charm:
    name: Twin Moon Charm
    emblem: moon
    type: charm
    powers: [{when: always, effects: [{do: modify, what: dice}, {do: modify, what: luck}]}]
  merchants-seal:
    name: Merchant's Seal
    emblem: seal
    type: charm
    powers:
      - {when: always, effects: {do: modify, what: discount}}
      - {when: victory, effects: {do: gain-shards}}
  soul-lantern:
    name: Soul Lantern
    emblem: lantern
    type: tool
    powers: [{when: use, cost: 1, effects: {do: drain, to: foe}}]
  pilgrims-staff:
    name: Pilgrim's Staff
    emblem: staff
    type: tool
    powers: [{when: always, effects: {do: grant, what: find-paths}}]
  war-horn:
    name: War Horn
    emblem: horn
    type: tool
    worth: 3
    powers: [{when: combat, effects: {do: modify, what: combat, to: the-band, until: combat}}]
