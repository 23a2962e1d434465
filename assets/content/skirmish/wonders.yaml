# The Cards of Ethereal Wonders (V18). `self` is the Explorer; `within` counts Hexons from the vortex.

wonders:
  updraft:
    name: Updraft
    positive: [{do: move, amount: 3}]
    negative: [{do: move, amount: 2, by: opponent}, {do: damage}]
  ember-rain:
    name: Ember Rain
    positive: [{do: damage, to: each-enemy, within: 1}]
    negative: [{do: inflict, what: burning}]
  clear-spring:
    name: Clear Spring
    positive: [{do: heal, amount: 2}]
    negative: [{do: inflict, what: poisoned}]
  stolen-hour:
    name: Stolen Hour
    positive: [{do: gain-time}]
    negative: [{do: inflict, what: stunned}]
  whispered-prayer:
    name: Whispered Prayer
    positive: [{do: gain-faith, what: any}]
    negative: [{do: gain-faith, what: any, by: opponent}]
  rich-seam:
    name: Rich Seam
    positive: [{do: gain-crystals}]
    negative: [{do: lose-crystals}]
  far-door:
    name: Far Door
    positive: [{do: place}]
    negative: [{do: place, by: opponent}]
  wild-current:
    name: Wild Current
    positive: [{do: drift, to: a-vortex}]
    negative: [{do: drift, to: a-vortex, by: opponent}]
  stoneskin:
    name: Stoneskin
    positive: [{do: modify, what: defence-dice}]
    negative: [{do: modify, what: defence-dice, amount: -1}]
  keen-sight:
    name: Keen Sight
    positive: [{do: modify, what: attack-dice, until: attack}]
    negative: [{do: inflict, what: slowed}]
  chain-spark:
    name: Chain Spark
    positive: [{do: attack, amount: 2, to: an-enemy, within: 2}]
    negative: [{do: attack, amount: 3}]
  cleansing-wind:
    name: Cleansing Wind
    positive: [{do: cleanse, to: each-ally, within: 1}]
    negative: [{do: inflict, what: bleeding}]
  omen:
    name: Omen
    positive: [{do: draw}]
    negative: [{do: discard}]
  kindred-song:
    name: Kindred Song
    positive: [{do: heal, to: each-ally, within: 1}]
    negative: [{do: inflict, what: panic}]
  ether-surge:
    name: Ether Surge
    positive: [{do: add-reserve, to: a-vortex}]
    negative: [{do: damage, to: everyone, within: 1}]
  turning-wheel:
    name: Turning Wheel
    positive: [{do: devote, what: own}]
    negative: [{do: devote, what: hostile}]
