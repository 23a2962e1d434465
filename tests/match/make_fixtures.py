"""Writes saves of the current format into fixtures/: `python -m tests.match.make_fixtures`.

Run it once for each new format. The files of earlier formats stay, and must go on opening.
"""

from game.match import saves
from tests.match.games import ONE_OF_EACH_GAME, ROOT, any_answer, new

_GAMES_SEARCHED = 20


def situation(match):
    """What the game is in the middle of: a joint combat, a reroll, a reaction, ... or ""."""
    combat = getattr(match.state, "combat", None)
    return (
        "joint-combat"
        if combat and combat.phase and len(combat.avatars) > 1
        else match.prompt.step.interrupts
    )


def main():
    for name in ONE_OF_EACH_GAME:
        seen = {""}
        for seed in range(_GAMES_SEARCHED):
            match = new(name, seed)
            while match.prompt:
                if (kind := situation(match)) not in seen:
                    seen.add(kind)
                    file = f"format-{saves.FORMAT}-{match.scenario.rules}-{kind}{saves.SUFFIX}"
                    saves.save(match, ROOT / "tests/match/fixtures" / file)
                    print(file)
                match.answer(any_answer(match))


if __name__ == "__main__":
    main()
