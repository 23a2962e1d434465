"""The skirmish's other prompts: the Attacker, Faith, an effect's target and a scenario's question."""

from msgspec.structs import replace

from game.engine.hexsets import Hex
from game.engine.options import Option, Pick
from game.i18n import ContentText, Message, tr
from game.rules.effects.perform import ChooseTarget
from game.rules.effects.scripted import AskEvent, GiveAnswer
from game.rules.skirmish.initiative import GoFirst
from game.rules.vortices.devotion import PickDomain
from game.rules.vortices.domains import DOMAIN_NAMES
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Painter
from game.ui.skirmish.modes import previews
from game.ui.skirmish.pieces import leader_sprite
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.mode import ClickPreview, Mode
from game.ui.table.panels.action_bar import ActionButton


class InitiativeMode(Mode[SkirmishTable]):
    def question(self) -> str:
        return tr("You won the initiative. Choose below who goes first, as the Attacker.")

    def buttons(self) -> list[ActionButton]:
        return sorted(super().buttons(), key=lambda button: not button.primary)

    def button(self, option: Option) -> ActionButton:
        assert isinstance(option, GoFirst)
        own = option.side == self.prompt.seat
        id_, label = (
            ("we-go-first", Message("We go first")) if own else ("they-go-first", Message("They go first"))
        )
        side = self.table.seats.name(option.side)
        if self.table.state.scenario.offers_zones():
            tip = tr("{side} picks a zone, deploys first and makes the first move.", side=side)
        else:
            tip = tr("{side} makes the first move.", side=side)
        return ActionButton(
            label,
            leader_sprite(self.table.state, option.side),
            self.answering(option),
            tip=tip,
            primary=own,
            id=id_,
        )


class FaithMode(Mode[SkirmishTable]):
    def button(self, option: Option) -> ActionButton:
        assert isinstance(option, PickDomain)
        own = option.domain is self.table.state.own_domain(self.prompt.seat)
        tip = tr("Your God cards are paid for with this.") if own else None
        return ActionButton(
            DOMAIN_NAMES[option.domain],
            option.domain,
            self.answering(option),
            tip=tip,
            primary=own,
            id=option.domain,
        )


class TargetMode(Mode[SkirmishTable]):
    """For an effect that asks for its target only as it is played."""

    def subjects(self) -> list[Hex]:
        return list(self.targets)

    def preview(self, hex_: Hex) -> ClickPreview:
        preview, step, pick = super().preview(hex_), self.prompt.step, self.targets.get(hex_)
        if isinstance(pick, Pick) and isinstance(step, ChooseTarget):
            source = replace(step.source, target=pick.entity)
            preview.marks = previews.effect_marks(self.table, self.table.state, step.effects, source)
        return preview


class AnswerMode(Mode[SkirmishTable]):
    """For a question that the scenario puts."""

    def question(self) -> str:
        return tr("Choose your answer below.")

    def forecast(self) -> Painter:
        def paint(ui: Canvas) -> None:
            ui.write(self.prompt.step.question(self.table.state), theme.LARGE, icon="scroll")

        return paint

    def button(self, option: Option) -> ActionButton:
        step = self.prompt.step
        assert isinstance(step, AskEvent) and isinstance(option, GiveAnswer)
        text = ContentText(self.table.state.scenario.events[step.event].answers[option.number].text)
        return ActionButton(
            text, "scroll", self.answering(option), tip=text, id=f"answer-{option.number + 1}"
        )
