"""Vortices, their dice and their Wonders on the table, for any game that hosts them."""
