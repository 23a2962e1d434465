"""What a scenario's events do."""

from game.i18n import tr, tr_content
from game.rules.effects.event_verbs import CounterChanged, PlaceShown, Said
from game.rules.skirmish.events import PointsAwarded, VortexOpened, Withdrawn
from game.ui.board import motions
from game.ui.board.effects import Ripple, Swirl, play_effects
from game.ui.kit import theme
from game.ui.kit.animation import Animation
from game.ui.skirmish.pieces import profile_sprite
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.handlers import Handlers

ANIMATIONS = Handlers[SkirmishTable, Animation]()


@ANIMATIONS.add
def _said(event: Said, table: SkirmishTable) -> Animation:
    battle, speaker, words = table.state_after_event, event.speaker, tr_content(event.text)
    if speaker is None:
        yield from table.speech.show(words)
        return
    if speaker in table.state.position:
        yield from table.board.bring_into_view(table.board.centre_of(speaker))
    portrait = profile_sprite(
        battle.library, (battle.miniature.get(speaker) or battle.fallen[speaker]).profile
    )
    yield from table.speech.show(words, table.name_of(speaker), portrait, table.colour_of(speaker))


@ANIMATIONS.add
def _shown(event: PlaceShown, table: SkirmishTable) -> Animation:
    board, at = table.board, table.board.centre(event.at)
    yield from board.bring_into_view(at)
    yield from board.float_label(at, "", "eye", theme.GOLD, 1.2, Ripple(at, theme.GOLD, 2))


@ANIMATIONS.add
def _withdrawn(event: Withdrawn, table: SkirmishTable) -> Animation:
    board = table.board
    yield from board.bring_into_view(board.centre(event.at))
    yield from motions.vanish(board.timeline, board.view, board.figure(event.miniature))
    table.reveal(table.host.side)


@ANIMATIONS.add
def _opened(event: VortexOpened, table: SkirmishTable) -> Animation:
    board, at = table.board, table.board.centre(event.hexon)
    yield from board.bring_into_view(at)
    for _ in play_effects(board.timeline, board.view, 0.6, Swirl(at, theme.ETHER, 2)):
        yield
    table.reveal(table.host.side)


@ANIMATIONS.add
def _awarded(event: PointsAwarded, table: SkirmishTable) -> Animation:
    table.reveal(table.host.top, table.host.side)
    words = tr("{points} VP", points=f"{event.points:+}")
    yield from table.board.float_label(table.home_of(event.side), words, "victory", theme.SIDES[event.side])


@ANIMATIONS.add
def _counted(event: CounterChanged, table: SkirmishTable) -> Animation:
    table.reveal(table.host.side)
    yield from ()
