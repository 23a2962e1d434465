"""Ethertable, a desktop hex tabletop that enforces the rules."""
