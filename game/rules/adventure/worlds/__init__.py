"""Worlds generated from a seed (A1). All is in whole numbers, so every machine makes the same one."""
