"""Geometry, entities, steps and chance. Knows no rule set."""
