"""The balance lab: what many games between bots say about a scenario.

A rule set takes part through `game.ai.<rules>.lab`, which has:

- `observe(start, events, end)`, giving what is worth keeping of one game;
- `examine(games, scenario)`, giving `Findings` about all of them.
"""
