# A8: there is one of each, and an avatar carries one of each type. Unless it says otherwise, one is bought and sold for 2.
# A power that is invoked outside combat has a cost, since a band could pass the card round and use it again.

treasures:
  # Weapons
  dawnblade:
    name: Dawnblade
    emblem: dawnblade
    type: weapon
    worth: 3
    powers: [{when: always, effects: [{do: modify, what: combat}, {do: modify, what: wounds}]}]
  reavers-axe:
    name: Reaver's Axe
    emblem: axe
    type: weapon
    powers:
      - {when: always, effects: {do: modify, what: wounds, amount: 2}}
      - {when: always, if: [defending], effects: {do: modify, what: combat, amount: -1}}
  starfall-spear:
    name: Starfall Spear
    emblem: spear
    type: weapon
    powers:
      - {when: always, effects: [{do: modify, what: combat}, {do: grant, what: pierce}]}
      - {when: always, if: [foe-defending], effects: {do: modify, what: wounds, amount: 2}}
  yew-longbow:
    name: Yew Longbow
    emblem: longbow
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
  shadowbane:
    name: Shadowbane
    emblem: glaive
    type: weapon
    powers:
      - {when: always, effects: [{do: modify, what: combat}, {do: modify, what: wound-dice}]}
      - {when: always, if: [against-shadow], effects: {do: modify, what: combat, amount: 2}}
  gatebreaker:
    name: Gatebreaker
    emblem: maul
    type: weapon
    worth: 3
    powers:
      - {when: always, effects: [{do: modify, what: wounds}, {do: modify, what: movement, amount: -1}]}
      - {when: always, if: [against-guardian], effects: {do: modify, what: combat, amount: 2}}
  reapers-sickle:
    name: Reaper's Sickle
    emblem: sickle
    type: weapon
    powers:
      - {when: always, effects: {do: modify, what: combat}}
      - {when: always, if: [foe-wounded], effects: {do: modify, what: wounds, amount: 3}}
  berserkers-flail:
    name: Berserker's Flail
    emblem: flail
    type: weapon
    powers:
      - {when: always, effects: {do: modify, what: wounds}}
      - {when: always, if: [wounded], effects: {do: modify, what: combat, amount: 2}}
  arbalest:
    name: Arbalest
    emblem: crossbow
    type: weapon
    worth: 3
    powers:
      - {when: always, effects: {do: modify, what: wounds}}
      - {when: defended, every: 2, effects: {do: damage, to: foe}}
  gilded-rapier:
    name: Gilded Rapier
    emblem: rapier
    type: weapon
    powers:
      - {when: always, effects: {do: modify, what: wounds}}
      - {when: always, if: [rich], effects: {do: modify, what: combat, amount: 2}}

  # Armour
  sunforged-mail:
    name: Sunforged Mail
    emblem: armour
    type: armour
    worth: 3
    powers: [{when: always, effects: {do: modify, what: armour, amount: 2}}]
  tower-shield:
    name: Tower Shield
    emblem: tower-shield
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
  wardens-pavise:
    name: Warden's Pavise
    emblem: pavise
    type: armour
    worth: 1
    powers:
      - {when: always, effects: {do: modify, what: armour}}
      - {when: always, if: [defending], effects: {do: modify, what: combat, amount: 3}}
  spiked-buckler:
    name: Spiked Buckler
    emblem: buckler
    type: armour
    powers:
      - {when: always, effects: {do: modify, what: armour}}
      - {when: guarded, effects: {do: damage, to: foe}}
  dragonscale-vest:
    name: Dragonscale Vest
    emblem: scale-vest
    type: armour
    powers: [{when: always, if: [against-elder], effects: [{do: modify, what: combat}, {do: modify, what: armour}]}]
  mirror-aegis:
    name: Mirror Aegis
    emblem: aegis
    type: armour
    powers:
      - {when: always, effects: {do: modify, what: armour}}
      - {when: use, cost: 2, effects: {do: silence, to: foe}}
  juggernaut-helm:
    name: Juggernaut Helm
    emblem: great-helm
    type: armour
    worth: 3
    powers:
      - {when: always, effects: [{do: modify, what: armour}, {do: modify, what: movement, amount: -2}]}
      - {when: always, from: 4, effects: {do: modify, what: combat, amount: 2}}
  trollhide-jerkin:
    name: Trollhide Jerkin
    emblem: troll-hide
    type: armour
    powers:
      - {when: always, effects: {do: grant, what: resist-drains}}
      - {when: phase, if: [wounded], effects: {do: heal}}
  bone-harness:
    name: Bone Harness
    emblem: bone-harness
    type: armour
    powers:
      - {when: struck, effects: [{do: modify, what: combat, until: combat}, {do: modify, what: wounds, until: combat}]}
  grave-greaves:
    name: Grave Greaves
    emblem: greaves
    type: armour
    powers:
      - {when: always, effects: [{do: modify, what: armour}, {do: grant, what: ignore-blight}]}
      - {when: always, if: [on-blight], effects: {do: modify, what: combat, amount: 2}}

  # Garments
  league-boots:
    name: League Boots
    emblem: boots
    type: garment
    powers: [{when: always, effects: [{do: modify, what: movement, amount: 2}, {do: grant, what: sure-escape}]}]
  mistcloak:
    name: Mistcloak
    emblem: cloak
    type: garment
    powers: [{when: always, effects: [{do: modify, what: combat}, {do: grant, what: ignore-vortices}]}]
  giants-gauntlet:
    name: Giant's Gauntlet
    emblem: gauntlet
    type: garment
    powers:
      - {when: always, effects: {do: modify, what: wounds}}
      - {when: always, every: 3, effects: {do: modify, what: wounds, amount: 2}}
  lone-wolf-pelt:
    name: Lone Wolf's Pelt
    emblem: wolf-pelt
    type: garment
    powers:
      - {when: always, if: [alone], effects: [{do: modify, what: combat, amount: 2}, {do: modify, what: movement}]}
  captains-sash:
    name: Captain's Sash
    emblem: sash
    type: garment
    worth: 3
    powers:
      - {when: attack, if: [defending], effects: {do: modify, what: combat, amount: 2, to: the-target, until: phase}}
  fools-cap:
    name: Fool's Cap
    emblem: jester-cap
    type: garment
    worth: 1
    powers:
      - {when: always, effects: {do: modify, what: dice, amount: 2}}
      - {when: struck, effects: {do: lose-shards}}
  thiefs-mask:
    name: Thief's Mask
    emblem: thief-mask
    type: garment
    worth: 3
    powers: [{when: always, if: [alone], effects: [{do: modify, what: plunder}, {do: grant, what: sure-escape}]}]
  greenstep-sandals:
    name: Greenstep Sandals
    emblem: sandals
    type: garment
    worth: 1
    powers: [{when: arrival, if: [on-blight], effects: [{do: cleanse}, {do: gain-shards}]}]
  vigil-robe:
    name: Vigil Robe
    emblem: vigil-robe
    type: garment
    worth: 1
    powers:
      - {when: always, if: [near-shadow], effects: [{do: modify, what: combat}, {do: modify, what: armour}]}
      - {when: warded, effects: {do: heal, amount: 2}}
  champions-belt:
    name: Champion's Belt
    emblem: belt
    type: garment
    powers: [{when: always, if: [unhurt], effects: {do: modify, what: combat, amount: 2}}]
  rangers-hat:
    name: Ranger's Hat
    emblem: feathered-hat
    type: garment
    worth: 1
    powers:
      - {when: always, if: [on-forest], effects: {do: modify, what: combat, amount: 2}}
      - {when: landmark, effects: {do: gain-shards}}
  martyrs-circlet:
    name: Martyr's Circlet
    emblem: circlet
    type: garment
    powers:
      - when: use
        if: [not-wounded]
        effects: [{do: modify, what: combat, amount: 2, to: the-target, until: phase}, {do: drain}]

  # Charms
  duellists-ring:
    name: Duellist's Ring
    emblem: ring
    type: charm
    powers:
      - {when: always, effects: {do: modify, what: combat}}
      - {when: always, if: [alone], effects: {do: modify, what: wounds}}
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
  phoenix-feather:
    name: Phoenix Feather
    emblem: phoenix-feather
    type: charm
    powers:
      - {when: always, if: [wounded], effects: {do: modify, what: combat}}
      - {when: struck, if: [wounded], luck: 4, effects: {do: heal, amount: 3}}
  trophy-necklace:
    name: Trophy Necklace
    emblem: tooth-necklace
    type: charm
    worth: 1
    powers:
      - {when: always, effects: {do: modify, what: luck}}
      - {when: always, if: [against-wild], effects: [{do: modify, what: combat, amount: 2}, {do: modify, what: bounty}]}
  loaded-dice:
    name: Loaded Dice
    emblem: loaded-dice
    type: charm
    powers:
      - {when: always, if: [not-rich], effects: [{do: modify, what: combat}, {do: modify, what: luck, amount: 2}]}
  witchs-poppet:
    name: Witch's Poppet
    emblem: poppet
    type: charm
    powers:
      - when: use
        if: [not-wounded]
        cost: 1
        effects: [{do: drain, amount: 2, to: a-shadow, within: 2}, {do: drain, amount: 2}]
  sun-scarab:
    name: Sun Scarab
    emblem: scarab
    type: charm
    powers: [{when: victory, if: [against-wild], effects: {do: modify, what: combat, amount: 2, until: combat}}]
  hagstone:
    name: Hagstone
    emblem: hagstone
    type: charm
    powers:
      - {when: always, if: [against-guardian], effects: [{do: modify, what: combat}, {do: grant, what: resist-drains}]}
      - {when: arrival, if: [at-gate], effects: {do: seal, amount: 2}}
  lovers-locket:
    name: Lovers' Locket
    emblem: locket
    type: charm
    powers:
      - {when: always, if: [not-alone], effects: {do: modify, what: combat}}
      - {when: guarded, effects: {do: modify, what: armour, amount: 2, until: phase}}
  jade-toad:
    name: Jade Toad
    emblem: jade-idol
    type: charm
    worth: 3
    powers:
      - {when: always, if: [rich], effects: {do: modify, what: armour}}
      - {when: recovery, if: [rich], effects: {do: gain-shards}}

  # Tools
  soul-lantern:
    name: Soul Lantern
    emblem: lantern
    type: tool
    powers: [{when: use, cost: 1, effects: {do: drain, to: foe}}]
  pilgrims-staff:
    name: Pilgrim's Staff
    emblem: staff
    type: tool
    powers:
      - {when: always, effects: {do: grant, what: find-paths}}
      - {when: arrival, if: [at-mystic], effects: {do: heal, amount: 2}}
  war-horn:
    name: War Horn
    emblem: horn
    type: tool
    worth: 3
    powers: [{when: combat, effects: {do: modify, what: combat, to: the-band, until: combat}}]
  spyglass:
    name: Spyglass
    emblem: spyglass
    type: tool
    worth: 1
    powers: [{when: use, if: [on-hills], cost: 2, effects: {do: scry}}]
  dowsing-rod:
    name: Dowsing Rod
    emblem: dowsing-rod
    type: tool
    worth: 1
    powers: [{when: victory, if: [against-lair], luck: 4, effects: {do: clue}}]
  dawn-censer:
    name: Dawn Censer
    emblem: censer
    type: tool
    worth: 1
    powers:
      - {when: combat, if: [on-blight], effects: {do: silence, to: foe}}
      - {when: use, cost: 1, effects: {do: cleanse, amount: 2}}
  bear-trap:
    name: Bear Trap
    emblem: bear-trap
    type: tool
    powers:
      - {when: combat, if: [against-wild], effects: {do: damage, amount: 2, to: foe}}
      - {when: arrival, luck: 4, effects: {do: delay, to: a-shadow, within: 1}}
  war-drum:
    name: War Drum
    emblem: war-drum
    type: tool
    powers:
      - {when: attack, if: [defending], effects: {do: modify, what: wounds, amount: 2, to: the-target, until: phase}}
  grindstone:
    name: Grindstone
    emblem: whetstone
    type: tool
    worth: 1
    powers: [{when: defended, effects: {do: modify, what: wounds, until: combat}}]
  weighted-net:
    name: Weighted Net
    emblem: weighted-net
    type: tool
    powers: [{when: use, if: [not-foe-defending], cost: 1, effects: {do: grant, what: defend, to: foe, until: phase}}]
  folding-skiff:
    name: Folding Skiff
    emblem: coracle
    type: tool
    worth: 1
    powers:
      - {when: always, effects: {do: grant, what: swim}}
      - {when: always, if: [on-water], effects: [{do: modify, what: combat, amount: 2}, {do: modify, what: bounty}]}
  brewing-kettle:
    name: Brewing Kettle
    emblem: kettle
    type: tool
    powers: [{when: use, cost: 2, effects: {do: pick, amount: 3, what: potion}}]
