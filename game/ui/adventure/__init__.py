"""The screen of the adventure."""

MASCOT = "figures/avatar-blade"
