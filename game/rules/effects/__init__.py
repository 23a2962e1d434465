"""The language that cards and abilities are written in. Each game adds its own verbs to it."""
