"""Choosing where a miniature or a marker goes: deploying, coming on from reserve, and being moved."""

from functools import partial

from game.engine.chance import RandomStream
from game.engine.entities import Entity
from game.engine.hexsets import Hex, HexSet, members
from game.engine.options import Destinations, Option
from game.engine.prompts import Prompt
from game.i18n import ContentText, Message, tr
from game.rules.skirmish.battle import Battle
from game.rules.skirmish.deployment import Deploy, EnterFromReserve, HoldBack, TakeZone, undeployed
from game.rules.skirmish.markers import PlaceAt, ShiftMarker, is_escorted
from game.rules.skirmish.movement import Displace
from game.rules.skirmish.relocation import Relocation, Swim
from game.ui.board.tokens import BoardLabel, Callout, Token
from game.ui.kit import theme
from game.ui.skirmish.modes import previews
from game.ui.skirmish.modes.activation_buttons import turn_button
from game.ui.skirmish.modes.positions import position_at
from game.ui.skirmish.pieces import figure_sprite, relic_at
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.mode import ClickPreview, Mode, ModeHost
from game.ui.table.panels.action_bar import ActionButton


class ZoneMode(Mode[SkirmishTable]):
    """R1"""

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        self.others.sort(key=self._number)
        self.targets = {hex_: it for it in self.others for hex_ in members(self._hexes(it))}

    def _number(self, option: Option) -> int:
        assert isinstance(option, TakeZone)
        return option.zone + 1

    def _hexes(self, option: Option) -> HexSet:
        return self.table.state.landscape.deployment[self._number(option) - 1]

    def _name(self, option: Option) -> Message:
        return Message("Zone {number}", number=self._number(option))

    def question(self) -> str:
        return tr("You are the Attacker. Click the zone that you want to deploy in.")

    def marks(self) -> list[Token]:
        board, marks = self.table.board, super().marks()
        for option in self.others:
            middle = board.view.geometry.middle([*map(board.state.board.axial, members(self._hexes(option)))])
            marks.append(BoardLabel(middle, self._name(option), "zone", theme.GOLD))
        return marks

    def preview(self, hex_: Hex) -> ClickPreview:
        preview, seat = super().preview(hex_), self.prompt.seat
        for option in self.others if preview.click else ():
            side = seat if option == self.targets[hex_] else self.table.state.opponent(seat)
            preview.marks.append(
                self.table.board.area(members(self._hexes(option)), theme.SIDES[side], 130, 3)
            )
        return preview

    def button(self, option: Option) -> ActionButton:
        tip, id_ = tr("You deploy here, and the enemy in the other zone."), f"zone-{self._number(option)}"
        return ActionButton(self._name(option), "zone", self.answering(option), tip=tip, topic="R1", id=id_)


class PlacementMode(Mode[SkirmishTable]):
    """The selected miniature goes to one of some positions. Each hex that it could fill names one."""

    selected: Entity
    turn = 0

    def offer(self, miniature: Entity, places: Destinations | None) -> None:
        self.turn = places.option.turn if places and isinstance(places.option, Deploy) else 0
        battle, self.selected, self.targets = self.table.state.turned(miniature, self.turn), miniature, {}
        self.positions = places.hexes if places else 0
        for hex_ in members(battle.swept(miniature, self.positions)):
            if places and (at := position_at(battle, miniature, self.positions, hex_)) is not None:
                self.targets[hex_] = places.at(at)

    def destinations(self) -> list[Destinations]:
        return [it for it in self.prompt.choices if isinstance(it, Destinations)]

    def deployments(self, miniature: Entity) -> dict[int, Destinations]:
        """By their turns."""
        offers = ((it.option, it) for it in self.destinations())
        return {
            it.turn: places for it, places in offers if isinstance(it, Deploy) and it.miniature == miniature
        }

    def offer_to_deploy(self, miniature: Entity) -> None:
        self.offer(miniature, next(iter(self.deployments(miniature).values()), None))

    def turn_buttons(self) -> list[ActionButton]:
        ways = self.deployments(self.selected)

        def turn() -> None:
            self.offer(self.selected, ways[min((it for it in ways if it > self.turn), default=min(ways))])
            self.host.mode_changed()

        return [turn_button(turn, self.turn != min(ways))] if len(ways) > 1 else []

    def subjects(self) -> list[Hex]:
        return list(self.targets)

    def marks(self) -> list[Token]:
        turned = self.table.state.turned(self.selected, self.turn)
        return super().marks() + previews.deep_water_marks(self.table, turned, self.selected, self.positions)

    def preview(self, hex_: Hex) -> ClickPreview:
        if not isinstance(option := self.targets.get(hex_), Deploy | PlaceAt):
            return ClickPreview()
        preview = self.preview_at(option.to)
        preview.click = self.answering(option)
        return preview

    def preview_at(self, position: Hex) -> ClickPreview:
        return previews.placement_preview(self.table, self.selected, position, self.turn)


class DeploymentMode(PlacementMode):
    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        battle = table.state
        # The largest comes first, while there is room for it.
        self.waiting = sorted(undeployed(battle, prompt.seat), key=lambda it: -battle.profile_of(it).rank)
        self.offer_to_deploy(self.waiting[0])

    def _choose(self, miniature: Entity) -> None:
        self.offer_to_deploy(miniature)
        self.host.mode_changed()

    def _kinds(self) -> list[Entity]:
        """One of each that are alike."""
        battle = self.table.state
        return sorted(
            {(battle.miniature[it], it in battle.leader): it for it in reversed(self.waiting)}.values()
        )

    def question(self) -> str:
        name = self.table.mention(self.selected)
        if not self.targets:
            return tr("There is no room for {name}, so keep it in reserve.", name=name)
        if len(self._kinds()) > 1:
            return tr("Click a lit hex to deploy {name}, or choose another below.", name=name)
        return tr("Click a lit hex to deploy {name}.", name=name)

    def buttons(self) -> list[ActionButton]:
        battle = self.table.state
        buttons = [
            ActionButton(
                ContentText(battle.profile_of(it).name),
                figure_sprite(battle, it),
                partial(self._choose, it),
                chosen=it == self.selected,
                topic=battle.profile_of(it).name,
            )
            for it in self._kinds()
        ]
        if (wait := HoldBack(self.selected)) in self.others:
            tip = tr("Keep it off the board. It comes on when you activate it, with 1 less Time.")
            buttons.append(
                ActionButton(
                    Message("Reserve"), "time", self.answering(wait), tip=tip, topic="R3", id="reserve"
                )
            )
        tip = tr("Let the computer deploy the rest of your squad.")
        automatic = ActionButton(
            Message("Automatic"), "bot", self._deploy_the_rest, tip=tip, topic="B5", id="automatic"
        )
        return [
            automatic,
            *buttons,
            *self.turn_buttons(),
        ]  # first, so that it keeps its place as the others go

    def _deploy_the_rest(self) -> None:
        self.table.deployed_for.add(self.prompt.seat)
        self.host.answer(automatic_deployment(self.host))


def automatic_deployment(host: ModeHost) -> Option:
    """The greedy player's answer, which is quick. The bots are loaded only when they are wanted."""
    from game.ai.skirmish.greedy_player import greedy

    match = host.match
    assert isinstance(match.state, Battle) and match.prompt is not None
    return greedy(match.state.clone(), match.prompt, RandomStream(len(match.log)))


class ReserveMode(PlacementMode):
    """R3"""

    pass_id, pass_label = "stay-in-reserve", Message("Stay in reserve")

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        assert isinstance(prompt.step, EnterFromReserve)
        self.offer_to_deploy(prompt.step.miniature)

    def buttons(self) -> list[ActionButton]:
        return [*self.turn_buttons(), *super().buttons()]


class RelocationMode(PlacementMode):
    """For one that is pushed, swims, or is moved by an effect."""

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        assert isinstance(prompt.step, Relocation)
        self.step = prompt.step
        self.offer(self.step.miniature, self.destinations()[0])
        self.stay = PlaceAt(table.state.position[self.selected])

    def marks(self) -> list[Token]:
        """One that is pushed may be hidden under the miniature that pushes it."""
        board = self.table.board
        board.figure(self.selected).halo = theme.GOLD
        name = self.table.name_of(self.selected)
        return [*super().marks(), Callout(board.centre_of(self.selected), name, "step", theme.GOLD)]

    def preview_at(self, position: Hex) -> ClickPreview:
        battle, step = self.table.state, self.step
        if position == self.stay.to:
            return ClickPreview()
        if not isinstance(step, Displace):
            # One that swims is not tested again for where that takes it.
            path, tested = (self.stay.to, position), not isinstance(step, Swim)
            return previews.relocation_preview(self.table, self.selected, path, [], tested)
        way = step.path_to(battle, position)
        return previews.relocation_preview(self.table, self.selected, way, step.perils_along(battle, way))

    def buttons(self) -> list[ActionButton]:
        stay = ActionButton(Message("Stay put"), "end", self.answering(self.stay), id="stay-put")
        return [stay] if self.prompt.offers(self.stay) else []


class MarkerMode(Mode[SkirmishTable]):
    """R4: a marker is shoved aside, or follows its escort."""

    def __init__(self, table: SkirmishTable, host: ModeHost, prompt: Prompt) -> None:
        super().__init__(table, host, prompt)
        assert isinstance(prompt.step, ShiftMarker)
        self.selected = self.marker = prompt.step.marker

    def subjects(self) -> list[Hex]:
        return list(self.targets)

    def preview(self, hex_: Hex) -> ClickPreview:
        preview, table = super().preview(hex_), self.table
        if preview.click:
            escorted = is_escorted(table.state, self.marker)
            preview.marks = [
                previews.ghost(table, table.state, self.marker, hex_)
                if escorted
                else relic_at(table.board.centre(hex_))
            ]
        return preview
