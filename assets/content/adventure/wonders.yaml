# C6: the Wonders of Convergence. `self` is the Explorer; `within` counts Hexons from the vortex.

wonders:
  sky-road:
    name: Sky Road
    emblem: updraft
    positive: {do: move, amount: 4}
    negative: [{do: move, amount: 2, by: opponent}, {do: damage}]
  falling-stars:
    name: Falling Stars
    emblem: ember-rain
    positive: {do: damage, amount: 2, to: each-shadow, within: 2}
    negative: {do: damage, amount: 2}
  living-water:
    name: Living Water
    emblem: clear-spring
    positive: {do: heal, amount: 3}
    negative: {do: drain}
  still-hour:
    name: Still Hour
    emblem: stolen-hour
    positive: {do: delay, amount: 2, to: a-shadow}
    negative: {do: modify, what: movement, amount: -3}
  choir-of-souls:
    name: Choir of Souls
    emblem: whispered-prayer
    positive: {do: gain-shards, amount: 2}
    negative: {do: lose-shards}
  ether-vein:
    name: Ether Vein
    emblem: rich-seam
    positive: {do: gain-crystals}
    negative: {do: lose-crystals}
  door-home:
    name: Door Home
    emblem: far-door
    positive: {do: move, amount: 7}
    negative: {do: recall, by: opponent}
  rogue-tide:
    name: Rogue Tide
    emblem: wild-current
    positive: {do: drift, to: a-vortex}
    negative: {do: drift, to: a-vortex, by: opponent}
  glass-and-granite:
    name: Glass and Granite
    emblem: stoneskin
    positive: {do: modify, what: armour, until: combat}
    negative: {do: modify, what: armour, amount: -1, until: combat}
  second-sight:
    name: Second Sight
    emblem: keen-sight
    positive: [{do: survey, amount: 2}, {do: modify, what: combat, until: combat}]
    negative: {do: modify, what: combat, amount: -1, until: combat}
  forked-light:
    name: Forked Light
    emblem: chain-spark
    positive: {do: drain, amount: 3, to: a-shadow, within: 3}
    negative: {do: damage, to: the-band}
  scouring-gale:
    name: Scouring Gale
    emblem: cleansing-wind
    positive: [{do: discard, what: bad-fate, to: the-band}, {do: seal}]
    negative: {do: discard, what: consumable}
  written-stars:
    name: Written Stars
    emblem: omen
    positive: {do: draw, what: good-fate}
    negative: {do: draw, what: bad-fate}
  far-voices:
    name: Far Voices
    emblem: kindred-song
    positive: {do: heal, amount: 2, to: each-ally}
    negative: {do: modify, what: wounds, amount: -1, until: combat}
  flotsam:
    name: Flotsam
    emblem: ether-surge
    positive: [{do: add-reserve, to: a-vortex}, {do: draw, what: consumable}]
    negative: {do: damage, to: each-ally, within: 1}
  great-wheel:
    name: Great Wheel
    emblem: turning-wheel
    positive: {do: devote, what: own}
    negative: {do: devote, what: hostile}
