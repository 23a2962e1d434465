# Numbers and terrain. A content pack can replace any of them.

defend-dice: 2  # B19

impassable: [water, mountains]

terrain:
  ruins: {name: Ruins, blocks: yes, cover: yes}
  etherite-crystals: {name: Etherite Crystals, blocks: yes, cover: yes}
  fiery-earth: {name: Fiery Earth, hazard: {condition: burning, dice: 2}}
  ruinous-swamp: {name: Ruinous Swamp, hazard: {condition: poisoned, dice: 1}}
