"""YAML and Tiled files, turned into frozen definitions or into located problems."""
