# A6: a fate card is held until it is replaced or lifted, and spent as soon as it is used or set off.

fates:
  fair-wind:
    name: Fair Wind
    emblem: wings
    good: yes
    powers: [{when: use, effects: {do: modify, what: movement, amount: 3}}]
  second-breath:
    name: Second Breath
    emblem: blossom
    good: yes
    powers: [{when: use, effects: {do: heal, amount: 4}}]
  windfall:
    name: Windfall
    emblem: coins
    good: yes
    powers: [{when: use, effects: {do: gain-shards, amount: 2}}]
  hour-of-glory:
    name: Hour of Glory
    emblem: sunburst
    good: yes
    powers: [{when: use, effects: {do: modify, what: combat, amount: 2, until: combat}}]
  guardian-star:
    name: Guardian Star
    emblem: shield
    good: yes
    powers: [{when: use, effects: {do: modify, what: armour, amount: 2, until: combat}}]
  forgotten-cache:
    name: Forgotten Cache
    emblem: map
    good: yes
    powers: [{when: use, effects: {do: draw, what: consumable}}]
  false-dawn:
    name: False Dawn
    emblem: lantern
    good: yes
    powers: [{when: use, effects: {do: delay, amount: 2, to: a-shadow}}]
  charmed-life:
    name: Charmed Life
    emblem: clover
    good: yes
    powers: [{when: always, effects: [{do: modify, what: luck, amount: 2}, {do: grant, what: win-ties}]}]
  leaden-feet:
    name: Leaden Feet
    emblem: chains
    good: no
    powers: [{when: always, effects: {do: modify, what: movement, amount: -2}}]
  creeping-doubt:
    name: Creeping Doubt
    emblem: ghost
    good: no
    powers: [{when: always, effects: {do: modify, what: combat, amount: -1}}]
  restless-nights:
    name: Restless Nights
    emblem: moon
    good: no
    powers: [{when: always, effects: {do: modify, what: recovery, amount: -1}}]
  evil-eye:
    name: Evil Eye
    emblem: broken-mirror
    good: no
    powers: [{when: always, effects: {do: modify, what: luck, amount: -2}}]
  ambush:
    name: Ambush
    emblem: dagger
    good: no
    powers: [{when: combat, effects: {do: damage, amount: 2}}]
  cutpurse:
    name: Cutpurse
    emblem: coins
    good: no
    powers: [{when: recovery, effects: {do: lose-shards, amount: 2}}]
  loose-buckle:
    name: Loose Buckle
    emblem: broken-shield
    good: no
    powers: [{when: combat, effects: {do: modify, what: armour, amount: -1, until: combat}}]
  cracked-flask:
    name: Cracked Flask
    emblem: potion-green
    good: no
    powers: [{when: struck, effects: {do: discard, what: consumable}}]
