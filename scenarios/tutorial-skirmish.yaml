format: 1
name: Learn the Skirmish
rules: skirmish
briefing: Lead a squad against another. Move, fight, call on your god, and take crystals from a drifting vortex.
map: drill-field
content: [drill-squads]
turns: 3
sides:
  - name: Torgvar
    deck: [tempered-steel, hammerfall, consecrate, rally-the-line]
    miniatures:
      - {type: engeln-marshal, at: [3, 8], leader: true}
      - {type: engeln-swordsman, at: [3, 6]}
      - {type: engeln-arbalester, at: [2, 4]}
  - name: Otraax
    deck: []
    miniatures:
      - {type: ash-tyrant, at: [12, 7], leader: true}
      - {type: rift-hound, at: [11, 9]}
      - {type: flame-hurler, at: [12, 5]}
terrain:
  - {type: ruins, at: [7, 3]}
  - {type: fiery-earth, at: [10, 2]}
vortices:
  - {at: [7, 6], reserve: 4, facing: 4}
victory:
  - {score: crystals, points: 2}
  - {score: losses, points: 3}

lessons:
  - title: Welcome
    say: >-
      You lead the blue squad against the red. Crystals and slain enemies score Victory Points,
      and whoever has more after three turns wins.
    dice: [critical success nothing, success nothing nothing]
    rule: B12
  - title: Initiative
    say: >-
      Each turn, a roll decides who goes first. In turn 1 the winner may choose, and you won.
      Click “We go first”, under the green arrow.
    point: We go first
    do: go-first 0
    dice: [tempered-steel, rally-the-line, hammerfall]
    rule: B7
  - title: Activate
    say: The sides take turns to activate one miniature each. Click your Swordsman.
    point: 3 6
    do: pick 3 6
    rule: B8
  - title: Move
    say: >-
      He has 2 Time to spend. A Step to a blue hex costs 1, and a Run to a yellow hex costs both.
      Click the marked hex to Step beside the vortex.
    point: 5 6
    do: move 5 6
    rule: B10
  - title: Explore
    say: Vortices hold crystals. Point at this one to see your odds, then click it to Explore with his last Time.
    point: 7 6
    do: explore
    dice: [nothing, success, stoneskin, rich-seam]
    rule: V11
  - title: Devotion
    say: >-
      A crystal! The vortex has also turned gold. It is now devoted to Creation, like your squad,
      and will be kind to you and cruel to the enemy.
    point: 7 6
    rule: V9
  - title: Wonders
    say: >-
      Touching a vortex draws Wonder cards, each with a good and a bad half. A kind vortex gave you
      two good halves, and one was a second crystal.
    point: crystal
    rule: V17
  - title: Done
    say: The Swordsman has no Time left. Click “End”, and the enemy will activate one of theirs.
    point: End
    do: pass
    then: [pick 11 9, move 4 8]
    rule: B9
  - title: A hound!
    say: A Rift Hound has run up to your Marshal. Click your Arbalester, who has a crossbow.
    point: 2 4
    do: pick 2 4
  - title: Shoot
    say: Point at the hound to see the chance of each amount of damage. Then click it to shoot.
    point: 4 8
    do: shoot 4 8
    dice: success nothing nothing
    rule: B14
  - title: Reroll
    say: >-
      Only one die has hit. You can give up a crystal, and the points it is worth, to reroll.
      Click the marked blank die.
    point: Die 1
    do: reroll 1
    dice: critical
    rule: V28
  - title: A Critical
    say: A Critical is a hit that is harder to stop, and it earns 1 Faith. Keep your last crystal, and click “Accept”.
    point: Accept
    do: pass
    then: [pass, pick 12 5, move 9 5, pass]
    dice: nothing nothing
    rule: B16
  - title: Your Leader
    say: The hound rolled no defence, so both hits wounded it. Only your Marshal has yet to act, so it is his turn.
    point: 3 8
  - title: God cards
    say: Faith pays for God cards. Click Tempered Steel in your hand, then “Confirm”, for two more Attack dice.
    point: [Confirm, "Card: Tempered Steel"]
    do: play-card tempered-steel
    rule: B27
  - title: Melee
    say: Cards cost no Time. Now click the hound to strike it.
    point: 4 8
    do: melee 4 8
    then: [pass, pass, move 7 8]
    dice: [success success success success success success, success nothing, success success]
    rule: B13
  - title: Drift
    say: >-
      Everybody has acted, so the dice have moved the vortex. Its arrow shifts the odds of the next drift:
      move the mouse around it, then click the marked hex.
    point: 2 5
    do: turn 3
    then: [pick 7 8, move 4 8, melee 3 8]
    dice: [success nothing nothing, critical success nothing]
    rule: V22
  - title: React
    say: >-
      Their Leader attacks yours! A miniature that has not acted this turn may react instead.
      Click “Defend” for two more Defence dice.
    point: Defend
    do: defend
    dice: [success success success nothing nothing, success success nothing nothing nothing]
    rule: B19
  - title: Free attacks
    say: >-
      Walking past an enemy, or away from one, gives it a free attack. A path warns you of that,
      and of hazards, before you click.
    point: 4 8
    rule: B20
  - title: Cover
    say: Nothing enters ruins. Stand beside them, or beside a vortex, and no shot can reach you from behind them.
    point: 7 3
    rule: B24
  - title: Your battle
    say: >-
      Now play the last two turns your own way. The “?” button has every rule and card,
      and the Hint button that will appear beside it suggests a move. A second tutorial teaches the rest.
    point: Help
