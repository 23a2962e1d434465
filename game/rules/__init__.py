"""The games. Each is a package here with a `ruleset` module, imported only when that game is played."""

from importlib import import_module

from game.engine.state import RuleSet

NAMES = ("skirmish", "adventure")


def rule_set(name: str) -> RuleSet:
    rules: RuleSet = import_module(f"game.rules.{name}.ruleset").RULES
    return rules
