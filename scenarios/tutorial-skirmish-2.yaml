format: 1
name: More of the Skirmish
rules: skirmish
briefing: Storm a gatehouse with monsters. Use the ground, Dodge, push, breathe fire, and carry off the prize.
map: gatehouse
content: [drill-squads]
turns: 4
sides:
  - name: Otraax
    deck: []
    zone: [[3, 4]]
    miniatures:
      - {type: ash-tyrant, at: [8, 2], leader: true}
      - {type: ash-stalker, at: [1, 5]}
      - {type: flame-hurler, at: [4, 2]}
      - {type: slag-ogre, at: [7, 5]}
      - {type: caldera-wyrm, at: [4, 12]}
      - {type: rift-hound, reserve: true}
  - name: Torgvar
    deck: []
    miniatures:
      - {type: forge-mistress, at: [14, 12], leader: true}
      - {type: engeln-arbalester, at: [12, 3]}
      - {type: engeln-swordsman, at: [14, 1]}
      - {type: engeln-pikeman, at: [11, 7]}
      - {type: engeln-pikeman, at: [15, 11]}
      - {type: brass-sentinel, at: [17, 5]}
relics:
  - {name: Forge Cup, at: [15, 7]}
victory:
  - {score: relic, points: 3}
  - {score: cost-slain, per: 40}

lessons:
  - title: The gatehouse
    say: This time you lead Otraax's raiders, on the blue bases. Your prize is the Forge Cup, behind the wall. Click “We go first”.
    point: We go first
    do: go-first 0
    dice: [critical success nothing, success nothing nothing]
    rule: R24
  - title: Roads
    say: >-
      The ground matters. A move that keeps to a road is 2 hexes longer.
      Click your Stalker, and then the marked hex near the bridge.
    point: [1 5, 8 7]
    do: [pick 1 5, move 8 7]
    then: [pick 12 3, shoot 8 7 1]
    rule: R24
  - title: Dodge
    say: >-
      A crossbow takes aim! A nimble miniature may Dodge: it rolls only its Agility dice, and each success
      stops one hit, but never a Critical. Click “Dodge”.
    point: Dodge
    do: dodge
    dice: [success success nothing, success success nothing]
    rule: R7
  - title: Reserves
    say: >-
      It dodged both hits. Your hound waits in reserve, off the board. Click it in the bar below, and then
      the marked hex. Coming on costs it 1 Time.
    point: [Rift Hound, 4 4]
    do: [pick rift-hound, deploy 4 4]
    then: [pass, pick 14 1, move 13 3, pass]
    rule: R3
  - title: Fords
    say: >-
      Each hex of water counts as 2. Stopping in deep water can drown you, but a ford is safe.
      Click your Tyrant, and then the trees beyond the ford.
    point: [8 2, 11 1]
    do: [pick 8 2, move 11 1]
    then: [pick 15 11, move 13 11, pass]
    rule: R23
  - title: Forest
    say: >-
      Forest has Poor Visibility: a shot into it or out of it must reroll its hits.
      Point at any hex to read what its ground does.
    point: 11 1
    rule: R10
  - title: Hills
    say: Shots from a hill reach 1 Hexon further. Click your Flame Hurler, and then the marked hill.
    point: [4 2, 6 3]
    do: [pick 4 2, move 6 3]
    rule: R24
  - title: Stray shots
    say: >-
      Dice that miss are rolled again, at whoever stands beside the target, friend or foe.
      Point at the Arbalester to see who that is, and click to shoot.
    point: 12 3
    do: shoot 12 3
    then: [pick 17 5, move 16 5, pass]
    dice: [success nothing, success nothing, success, nothing nothing]
    rule: R8
  - title: Large miniatures
    say: >-
      A stray die hit the Swordsman. Your Ogre is large: it fills 3 hexes, and may end a move on
      smaller miniatures. Click it, then “Run”, then the bridge.
    point: [7 5, Run, 10 7]
    do: [pick 7 5, move 10 7]
    dice: [nothing, success nothing]
    rule: R16
  - title: Pushing
    say: >-
      His free attack missed, so the Pikeman is pushed aside, and you choose where.
      He has no Agility dice to swim with. Click the deep water.
    point: 11 6
    do: place 11 6
    then: pass
    rule: R18
  - title: Huge miniatures
    say: >-
      Your Wyrm is huge. It fills whole Hexons, and counts its moves in Hexons too.
      It is the last to act, so just click the marked hex to Step.
    point: 9 10
    do: move 6 11
    rule: R16
  - title: Area attacks
    say: >-
      Its breath is rolled once against everyone in a Hexon, and each defends alone.
      Point at the Pikeman to see the area, and click.
    point: 13 11
    do: shoot 13 11
    dice: [success success success, nothing nothing, success success success nothing,
           critical success nothing, success nothing nothing]
    rule: R15
  - title: Damage types
    say: >-
      The Pikeman fell, but the Forge Mistress is unhurt. Every attack has a type of damage, and she has
      Protection from fire: 1 more Defence die against it.
    point: 14 12
    rule: R12
  - title: Keywords
    say: >-
      Protection is a keyword: an ability that many miniatures share. Point at her to see her keywords
      in this panel. The reference explains them all.
    point: 14 12
  - title: Walls and gates
    say: >-
      Walls give cover, and a gate can be broken. Your Ogre has two attacks. Click it, then the heavier
      “Anvil Drop”, then the gate.
    point: [10 7, Anvil Drop, 12 7]
    do: [pick 10 7, melee 12 7 1]
    then: [pick 12 3, move 14 1, pass]
    dice: success success
    rule: R6
  - title: Through the gate
    say: The way is open, and infantry can pass their allies. Click your Stalker, and Step along the road to the Cup.
    point: [8 7, 14 7]
    do: [pick 8 7, move 14 7]
    rule: B11
  - title: Markers
    say: >-
      The Cup is a marker. Click it to take it for 1 Time. Its carrier runs 2 hexes less,
      and drops it on falling.
    point: 15 7
    do: take-item
    then: [pick 14 12, move 15 11, pass]
    rule: R4
  - title: Your own squad
    say: >-
      Keep the Cup to the end of turn 4 to win. After that, try “New game”, “Change squad” and “Build a squad”:
      pick your own miniatures, their equipment and a deck of God cards.
    rule: R25
