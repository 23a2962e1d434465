"""How to play, the words that lead to each rule, and the list of chapters."""

from game.content.adventure.library import shipped_library
from game.i18n import Message
from game.rules.adventure.scenario import Adventure
from game.rules.adventure.text import wonder_text
from game.ui.adventure.reference import decks, glossary, land
from game.ui.table.reference.book import Chapters, ReferenceContents
from game.ui.vortices import reference as vortices

_HOW_TO_PLAY = (
    (
        "well",
        Message("Winning"),
        Message(
            "A third of the strongholds hide a light Well. Beat their Guardians to reveal them all, "
            "before a Shadow breaks into one. Grow strong on the way, but do not dawdle."
        ),
    ),
    (
        "step",
        Message("Your turn"),
        Message(
            "Click any avatar, then a lit hex. Each may move and then take one action. "
            "End turn when you have done all that you want."
        ),
    ),
    (
        "band",
        Message("Bands"),
        Message(
            "Avatars in one hex can band together. A band moves on its best roll, "
            "fights with a die for each, and trades freely. One that begins a turn alone goes further."
        ),
    ),
    (
        "melee",
        Message("Combat"),
        Message(
            "The creature shows its target and its intent. Each avatar fights, defends, guards or leaves. "
            "Then both sides roll, and the higher hits. Fight on rolls for you until there is danger."
        ),
    ),
    (
        "shard",
        Message("Soulshards"),
        Message(
            "Creatures yield them, in the colour of the land. They buy wares, raise a die after it is "
            "rolled, and power a mastery of their colour."
        ),
    ),
    (
        "quest",
        Message("The land"),
        Message(
            "Landmarks have encounters, and lairs have treasures. Cities and mystics sell goods and post "
            "quests. Some of these give clues, which rule out a stronghold."
        ),
    ),
    (
        "shadow",
        Message("Shadows"),
        Message(
            "They march on strongholds, and the clock says when one breaks in. Hunt it on its way, ward the "
            "stronghold, or get there first. One that finds a light Well becomes Xulthûl."
        ),
    ),
    (
        "bot",
        Message("Companions and orders"),
        Message(
            "A companion is an avatar that the computer plays. Select it, then click Follow, Hunt, Hold or a "
            "hex to go to. Orders are free. In your band, it hands over an item that you click."
        ),
    ),
    (
        "creation",
        Message("Falling"),
        Message(
            "At 0 life an avatar Returns to Light, leaving its items. Next turn it forms a new body. "
            "To give up the whole game, choose Concede in the menu."
        ),
    ),
)

_TERMS = {
    **vortices.TERMS,
    **dict.fromkeys(("Band together", "Leave band", "Trade"), "S6"),
    **dict.fromkeys(("Fight on", "One phase", "Withdraw", "Combat bonus", "Wounds", "Armour"), "A13"),
    **dict.fromkeys(
        ("soulshard", "Soulshards", "+1 move", "Hit it", "Slay it", "Parry", "Dice", "Spoils"), "A8"
    ),
    "Explore": "C6",
    "Wonder": "C8",
    "Move into Vortex": "C6",
    **dict.fromkeys(("Leave them be", "Let them drift", "As it was"), "C3"),
    "Rest": "A7",
    "Hidden Wells": "A3",
    **dict.fromkeys(("d-star", "luck roll"), "A4"),
    **dict.fromkeys(("Turn", "Goal", "Xulthûl"), "A3"),
    **dict.fromkeys(("Fight", "Fighter"), "S20"),
    **dict.fromkeys(("Accept", "Ask another", "Break doubles", "Succeed"), "A8"),
    "Done": "S3",
    "New body": "A14",
    "Modifiers": "A5",
    **dict.fromkeys(("Reroll", "Convert"), "C4"),
    "Begin": "S17",
    "Attack": "S34",
    "Crystals": "C4",
    "Defend": "S21",
    "Phase odds": "S20",
    "End turn": "S1",
    "Provoke": "S8",
    "Realm": "A15",
    "Travel dice": "A6",
    "Visit": "A9",
    "Wait": "S3",
    "well": "A2",
    **dict.fromkeys(("Ward", "warding", "Challenge"), "A18"),
    **dict.fromkeys(("clue", "dark Well", "scry"), "A21"),
    **dict.fromkeys(("assault", "Clock"), "A16"),
    **dict.fromkeys(("guarding", "intent", "target"), "A13"),
    **dict.fromkeys(("Walk on", "landmark", "encounter"), "A19"),
    **dict.fromkeys(("Brews", "stock", "pooling"), "A9"),
    "blight": "A17",
    "defending": "S21",
    "a quest": "A20",
}
_CAUSES = {
    **dict.fromkeys(("shard", "soulshard", "spoils"), "A8"),
    **dict.fromkeys(("hidden-wells", "turn-limit"), "A3"),
    **dict.fromkeys(("brewing", "purchase", "sale"), "A9"),
    **dict.fromkeys(("gate", "ward"), "A18"),
    **dict.fromkeys(("flight", "withdrawal"), "A13"),
    "encounter": "A19",
    "recovery": "S4",
    "reroll": "C4",
    "vortex": "C5",
    "trade": "S6",
}
_LINKED_TERMS = (
    *vortices.LINKED_TERMS,
    *("d-star", "luck roll", "Xulthûl", "Realm", "soulshard", "blight", "warding", "assault", "dark Well"),
    *("defending", "guarding", "landmark", "Brews", "a quest"),
)


def _content_chapters(scenario: Adventure | None) -> Chapters:
    library = scenario.library if scenario else shipped_library()
    return {
        Message("Words on cards"): glossary.words(),
        Message("Stances"): glossary.stances(),
        Message("Soulshard colours"): glossary.colours(library),
        Message("Masteries"): decks.masteries(library),
        Message("Treasures"): decks.treasures(library),
        Message("Potions, scrolls, books, bait"): decks.consumables(library),
        Message("Fate cards"): decks.fates(library),
        Message("Creature abilities"): decks.abilities(library),
        Message("Encounters"): decks.encounters(library),
        Message("Quests"): decks.quests(library),
        Message("Sites"): land.sites(library),
        Message("Cities and mystics"): land.shops(library),
        Message("Terrain"): land.terrains(library),
        Message("Domains"): decks.domains(library),
        Message("Wonders"): vortices.wonders(library, wonder_text),
    }


CONTENTS = ReferenceContents[Adventure](
    how_to_play=_HOW_TO_PLAY,
    terms=_TERMS,
    causes=_CAUSES,
    linked_terms=_LINKED_TERMS,
    content_chapters=_content_chapters,
)
