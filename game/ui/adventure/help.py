"""The adventure on one page."""

from game.ui.table.help import Topic

TOPICS: tuple[Topic, ...] = (
    (
        "well",
        "Winning",
        "A third of the strongholds hide a light Well. Beat their Guardians to reveal them all. "
        "Grow strong first, in lairs and cities.",
    ),
    (
        "step",
        "Your turn",
        "Click any avatar, then a lit hex. Each may move and then take one action. "
        "End turn when you have done all that you want.",
    ),
    (
        "band",
        "Bands",
        "Avatars in one hex can band together. A band moves on its best roll and fights with a die for each.",
    ),
    (
        "melee",
        "Combat",
        "Both sides roll, and the higher hits. Fight on rolls for you, and stops when somebody could fall.",
    ),
    (
        "shard",
        "Soulshards",
        "Creatures yield them. They buy wares, power masteries, and raise a die after it is rolled.",
    ),
    (
        "shadow",
        "Shadows",
        "They march on strongholds; a label says when they break in. Enter one's hex to attack it. "
        "One that finds a light Well becomes Xulthûl.",
    ),
    (
        "creation",
        "Falling",
        "At 0 life an avatar Returns to Light, leaving its items. Next turn it forms a new body.",
    ),
)
