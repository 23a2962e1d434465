"""The skirmish (the B rules): two squads among the vortices."""
