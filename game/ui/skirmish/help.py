"""The skirmish on one page."""

from game.ui.table.help import Topic

TOPICS: tuple[Topic, ...] = (
    (
        "victory",
        "Winning",
        "Have more Victory Points when the last turn ends. The objectives on the right say what scores.",
    ),
    (
        "step",
        "Activating",
        "The sides take turns with one miniature each. Click yours, then a hex: "
        "blue is a Step for 1 of its 2 Time, and yellow a Run for both.",
    ),
    (
        "melee",
        "Fighting",
        "Click an enemy that shows its chance of being wounded. "
        "Walking past an enemy, or away from it, gives it a free attack.",
    ),
    (
        "explore",
        "Vortices",
        "Stand beside one and click it to Explore for crystals. "
        "Any contact draws Wonders: kind if it shares your Domain, cruel if it is hostile.",
    ),
    (
        "crystal",
        "Crystals",
        "Keep them for the score, or spend one to reroll a die or to gain 1 Faith. "
        "Nothing is spent unless you say so.",
    ),
    (
        "card",
        "God cards",
        "They cost Faith, which Criticals earn. A card lights up in your hand when it can be played.",
    ),
    (
        "vortex",
        "Drift",
        "As a turn ends, each vortex moves toward the pair of dice on its rim that is rolled. "
        "The roller then turns it.",
    ),
)
