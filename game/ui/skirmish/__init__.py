"""The skirmish on the table."""

MASCOT = "figures/engeln-swordsman"
