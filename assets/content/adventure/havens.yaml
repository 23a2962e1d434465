# A9: cities and mystics. A service, or a sale, is an avatar's action.

cities:
  market-town:
    name: Market Town
    picture: city-0
    buys: [weapon, armour, garment, charm, tool, potion, scroll, book]
    services:
      - {name: Curio Stall, cost: 4, effects: {do: pick, what: treasure, amount: 3}}
      - {name: Pedlar, cost: 1, effects: {do: draw, what: consumable}}
  forge-citadel:
    name: Forge Citadel
    picture: city-1
    buys: [weapon, armour]
    services:
      - {name: Weaponsmith, cost: 4, effects: {do: pick, what: weapon, amount: 2}}
      - {name: Armourer, cost: 3, effects: {do: pick, what: armour, amount: 2}}
  library-spires:
    name: Library Spires
    picture: city-2
    buys: [tool, scroll, book]
    services:
      - {name: Scriptorium, cost: 1, effects: {do: pick, what: scroll, amount: 2}}
      - {name: Rare Volumes, cost: 2, effects: {do: pick, what: book, amount: 2}}
      - {name: Instrument Maker, cost: 4, effects: {do: pick, what: tool, amount: 2}}
  temple:
    name: Temple
    picture: city-3
    buys: [garment, charm]
    services:
      - {name: Reliquary, cost: 4, effects: {do: pick, what: charm, amount: 2}}
      - {name: Vestry, cost: 3, effects: {do: pick, what: garment, amount: 2}}
      - {name: Blessing, cost: 2, effects: {do: modify, what: combat, until: combat}}

mystics:
  healer:
    name: Healer
    picture: mystic-0
    services:
      - {name: Laying On of Hands, effects: {do: heal, amount: 4}}
      - {name: Healing Circle, cost: 1, effects: {do: heal, amount: 10, to: the-band}}
      - {name: Cleansing, cost: 1, effects: {do: discard, what: bad-fate}}
  seer:
    name: Seer
    picture: mystic-1
    services:
      - {name: Unweaving, effects: {do: discard, what: bad-fate}}
      - {name: Reading, cost: 1, effects: {do: pick, what: good-fate, amount: 2}}
      - {name: Far Sight, effects: {do: survey, amount: 3}}
  alchemist:
    name: Alchemist
    picture: mystic-2
    buys: [potion]
    services:
      - {name: Brew, cost: 1, effects: {do: pick, what: potion, amount: 2}}
      - {name: Double Batch, cost: 2, effects: {do: draw, what: potion, amount: 2}}
