# The dice and tables of the vortex rules. A content pack can replace any of them.

dice:  # B4: how many sides show each face
  attack: {critical: 1, success: 3, nothing: 2}
  defence: {critical: 1, success: 2, nothing: 3}
  agility: {success: 2, nothing: 4}
  mastery: {success: 2, nothing: 4}

wonder-table:  # V17: which half of each card to play
  allied: {success: [positive, positive], failure: [positive], move: [positive, negative]}
  neutral: {success: [positive], failure: [positive, negative], move: [negative]}
  hostile: {success: [positive, negative], failure: [negative], move: [negative, negative]}

drift:  # V22: the sides of a vortex, clockwise from its arrow
  - [success, success]
  - [success, nothing]
  - [nothing, nothing]
  - [critical, critical]
  - [critical, nothing]
  - [critical, success]
