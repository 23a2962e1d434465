"""All that the skirmish gives the table."""

from game.i18n import Message
from game.rules.effects.perform import ChooseTarget
from game.rules.effects.scripted import AskEvent
from game.rules.skirmish.activation import Declare
from game.rules.skirmish.attack import React
from game.rules.skirmish.contracts import ChooseContract
from game.rules.skirmish.deployment import ChooseZone, DeployNext, EnterFromReserve
from game.rules.skirmish.dodge import ChooseDodge
from game.rules.skirmish.faith import ChooseFaith
from game.rules.skirmish.free_attacks import FreeAttack
from game.rules.skirmish.initiative import ChooseFirstSide
from game.rules.skirmish.markers import ShiftMarker
from game.rules.skirmish.relocation import OfferDodgeRerolls, Relocation
from game.rules.skirmish.responses import Respond
from game.rules.skirmish.strike import ChooseVictim, OfferAttackRerolls, OfferDefenceRerolls
from game.rules.skirmish.turn import ChooseMiniature
from game.ui.skirmish.animations import cards, combat, landscape, movement, scoring, story, turns
from game.ui.skirmish.combat_log_lines import LOG_LINES as COMBAT_LOG_LINES
from game.ui.skirmish.hint_marks import HINT_MARKS
from game.ui.skirmish.hud import SkirmishHud
from game.ui.skirmish.input import SkirmishInput
from game.ui.skirmish.log_lines import LOG_LINES
from game.ui.skirmish.modes import fighting, placement, prompts
from game.ui.skirmish.modes.activation import ActivationMode
from game.ui.skirmish.modes.activation_buttons import HOTKEYS
from game.ui.skirmish.modes.cards import CardMode
from game.ui.skirmish.modes.contracts import ContractMode
from game.ui.skirmish.movement_log_lines import LOG_LINES as MOVEMENT_LOG_LINES
from game.ui.skirmish.score_log_lines import LOG_LINES as SCORE_LOG_LINES
from game.ui.skirmish.sounds import SOUNDS
from game.ui.skirmish.story_log_lines import LOG_LINES as STORY_LOG_LINES
from game.ui.skirmish.table import SkirmishTable
from game.ui.table.panels.interruption_rows import InterruptionKind
from game.ui.table.spec import TableSpec
from game.ui.vortices.animations import ANIMATIONS as VORTEX_ANIMATIONS
from game.ui.vortices.hint_marks import HINT_MARKS as VORTEX_HINT_MARKS
from game.ui.vortices.log_lines import LOG_LINES as VORTEX_LOG_LINES
from game.ui.vortices.modes import MODES as VORTEX_MODES
from game.ui.vortices.sounds import SOUNDS as VORTEX_SOUNDS

TABLE = TableSpec[SkirmishTable](
    table=SkirmishTable,
    hud=SkirmishHud,
    input=SkirmishInput,
    modes={
        **VORTEX_MODES,
        ChooseContract: ContractMode,
        ChooseFirstSide: prompts.InitiativeMode,
        ChooseZone: placement.ZoneMode,
        DeployNext: placement.DeploymentMode,
        EnterFromReserve: placement.ReserveMode,
        Relocation: placement.RelocationMode,
        ShiftMarker: placement.MarkerMode,
        ChooseMiniature: ActivationMode,
        Declare: ActivationMode,
        Respond: CardMode,
        React: fighting.ReactionMode,
        ChooseDodge: fighting.DodgeMode,
        FreeAttack: fighting.FreeAttackMode,
        ChooseVictim: fighting.VictimMode,
        OfferAttackRerolls: fighting.AttackRerollMode,
        OfferDefenceRerolls: fighting.AttackRerollMode,
        OfferDodgeRerolls: fighting.AgilityRerollMode,
        ChooseTarget: prompts.TargetMode,
        ChooseFaith: prompts.FaithMode,
        AskEvent: prompts.AnswerMode,
    },
    animations=turns.ANIMATIONS
    | movement.ANIMATIONS
    | combat.ANIMATIONS
    | cards.ANIMATIONS
    | landscape.ANIMATIONS
    | scoring.ANIMATIONS
    | story.ANIMATIONS
    | VORTEX_ANIMATIONS,
    log_lines=LOG_LINES
    | MOVEMENT_LOG_LINES
    | COMBAT_LOG_LINES
    | SCORE_LOG_LINES
    | STORY_LOG_LINES
    | VORTEX_LOG_LINES,
    sounds=SOUNDS | VORTEX_SOUNDS,
    hint_marks=HINT_MARKS | VORTEX_HINT_MARKS,
    score_title=Message("Victory Points, by turn"),
    hotkeys=HOTKEYS,
    interruptions={
        "reroll": InterruptionKind(
            "rerolls",
            Message("Ask about rerolls"),
            Message("Pass, and do not ask about rerolls again this turn."),
        ),
        "reaction": InterruptionKind(
            "reactions",
            Message("Ask about reactions"),
            Message("Pass, and do not ask about reactions again this turn."),
        ),
        "card": InterruptionKind(
            "cards and abilities",
            Message("Ask about cards and abilities"),
            Message("Pass, and do not ask about cards and abilities again this turn."),
        ),
        "dodge": InterruptionKind(
            "Dodges",
            Message("Ask about Dodges"),
            Message("For the rest of this turn, Dodge whenever that costs less on average."),
            "R7",
        ),
        "free-attack": InterruptionKind(
            "free attacks",
            Message("Ask about free attacks"),
            Message("For the rest of this turn, make every free attack with the hardest weapon."),
            "R11",
        ),
        "victim": InterruptionKind(
            "stray shots and chains",
            Message("Ask about stray shots and chains"),
            Message("For the rest of this turn, let them go to the enemy with the least life."),
            "R8",
        ),
        "push": InterruptionKind(
            "pushes",
            Message("Ask where the pushed go"),
            Message("For the rest of this turn, push allies to safe ground and enemies into danger."),
            "R18",
        ),
        "marker": InterruptionKind(
            "markers",
            Message("Ask where markers go"),
            Message("For the rest of this turn, let markers go to the nearest free hex."),
            "R4",
        ),
    },
)
