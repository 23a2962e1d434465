"""What the player has chosen, kept between runs."""

import sys
from typing import Annotated, Literal

import msgspec

from game import folders

Asking = Literal["always", "matters"]
Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Settings(msgspec.Struct):
    scale: Annotated[float, msgspec.Meta(ge=0, le=4)] = 0  # 0 follows the size of the window
    speed: Annotated[float, msgspec.Meta(ge=0, le=10)] = 1  # of animation; 0 is none
    effects: Volume = 0.8
    ambience: Volume = 0.6
    asking: dict[str, Asking] = {}  # by kind of interruption

    @classmethod
    def load(cls) -> "Settings":
        file = folders.home() / "settings.json"
        try:
            return msgspec.json.decode(file.read_bytes(), type=cls)
        except FileNotFoundError:
            return cls()
        except (OSError, msgspec.DecodeError) as error:
            print(f"{file}: {error}. Using the default settings.", file=sys.stderr)
            return cls()

    def save(self) -> None:
        folders.home().mkdir(parents=True, exist_ok=True)
        (folders.home() / "settings.json").write_bytes(msgspec.json.format(msgspec.json.encode(self)))
