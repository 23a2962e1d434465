"""Skirmish scenarios and content packs."""
