"""JSON Schemas for text editors, made from the types that files are really read with."""

import json
from typing import Any

import msgspec

from game.content.formats import format_of
from game.content.packs import pack_type
from game.content.reader import AUTHORS_OWN
from game.rules import NAMES

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schemas() -> dict[str, str]:
    """The text of each, by file name. They describe the clean spelling; the reader forgives more."""
    texts = {}
    for rules in NAMES:
        game = format_of(rules)
        for kind, schema in (("scenario", game.file), ("pack", pack_type(game.library))):
            whole = msgspec.json.schema(schema)
            for record in whole["$defs"].values():
                _as_in_yaml(record)
            texts[f"{rules}-{kind}.schema.json"] = json.dumps({"$schema": _DIALECT} | whole, indent=1) + "\n"
    return texts


def _as_in_yaml(record: dict[str, Any]) -> None:
    if "properties" in record:
        record["properties"] = {key.replace("_", "-"): kind for key, kind in record["properties"].items()}
        record["required"] = [key.replace("_", "-") for key in record["required"]]
        record["patternProperties"] = {f"^{AUTHORS_OWN}": {}}
        record["additionalProperties"] = False
