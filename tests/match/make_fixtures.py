"""Writes saves of the current format into fixtures/: `python -m tests.match.make_fixtures`.

Run it once for each new format. The files of earlier formats stay, and must go on opening.
"""

from game.match import saves
from tests.match.games import ONE_OF_EACH_GAME, ROOT, any_answer, new

_GAMES_SEARCHED = 5


def main():
    """For each game, one save in the middle of each kind of interruption: a reroll, a reaction, ..."""
    for name in ONE_OF_EACH_GAME:
        kinds = {""}
        for seed in range(_GAMES_SEARCHED):
            match = new(name, seed)
            while match.prompt:
                if (kind := match.prompt.step.interrupts) not in kinds:
                    kinds.add(kind)
                    file = f"format-{saves.FORMAT}-{match.scenario.rules}-{kind}{saves.SUFFIX}"
                    saves.save(match, ROOT / "tests/match/fixtures" / file)
                    print(file)
                match.answer(any_answer(match))


if __name__ == "__main__":
    main()
