"""Playing a list of effects, one after another."""

from msgspec.structs import replace

from game.engine.options import Pick
from game.engine.steps import Automatic, Decision, Step
from game.engine.world import Entity
from game.rules.effects.effect import Effect, Effects, Source
from game.rules.effects.stage import Stage


def candidates(stage: Stage, effect: Effect, source: Source) -> list[Entity]:
    selector = stage.vocabulary.selector(effect)
    return selector.candidates(stage, effect, source) if selector else [stage.actor(effect, source)]


def performing(stage: Stage, effects: Effects, source: Source) -> list[Step]:
    """The steps that play some effects. They first ask for a target, if one is needed and none is chosen."""
    aimed = stage.vocabulary.aimed(effects)
    if aimed is None or source.target is not None:
        return [Perform(effect, source) for effect in effects]
    first = effects.index(aimed)
    return [*(Perform(effect, source) for effect in effects[:first]), Aim(effects[first:], source)]


class Aim(Automatic, frozen=True):
    """The first of these effects needs a target. If there is none, the others are still played."""

    effects: Effects
    source: Source

    def run(self, stage: Stage) -> None:
        if candidates(stage, self.effects[0], self.source):
            stage.push(ChooseTarget(self.effects, self.source))
        else:
            stage.push(*performing(stage, self.effects[1:], self.source))


class ChooseTarget(Decision, frozen=True):
    effects: Effects
    source: Source

    def seat(self, stage: Stage) -> int:
        return stage.actor(self.effects[0], self.source)

    def question(self, stage: Stage) -> str:
        return f"choose a target for {self.source.name}"

    def choices(self, stage: Stage) -> list[Pick]:
        return [Pick(piece) for piece in candidates(stage, self.effects[0], self.source)]

    def resolve(self, stage: Stage, option: Pick) -> None:
        stage.push(*performing(stage, self.effects, replace(self.source, target=option.entity)))


class Perform(Automatic, frozen=True):
    """One effect. With no legal target, or its chosen target gone, it does nothing."""

    effect: Effect
    source: Source

    def run(self, stage: Stage) -> None:
        effect, source = self.effect, self.source
        targets = candidates(stage, effect, source)
        if stage.vocabulary.aimed((effect,)):
            targets = [target for target in targets if target == source.target]
        stage.push(*(Apply(effect, source, target) for target in targets))


class Apply(Automatic, frozen=True):
    """One effect on one target, which an earlier target's share may have removed."""

    effect: Effect
    source: Source
    target: int

    def run(self, stage: Stage) -> None:
        verb = stage.vocabulary.verbs[self.effect.do]
        if verb.on == "seat" or stage.exists(self.target):
            verb.apply(stage, self.effect, self.source, self.target)
