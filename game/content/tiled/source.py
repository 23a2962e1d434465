"""One of Tiled's XML files, with the place of each element and checked access to its attributes."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

from game.content.finding import named_from
from game.content.problems import MEGABYTE, ContentError, quoted, read_bytes, refused

MAX_BYTES = 8 * MEGABYTE
MAX_ELEMENTS = 300_000
MAX_NESTING = 32
MAX_IMAGE_SIDE = 8192
_LARGEST_NUMBER = 1 << 32
_COLOUR = re.compile(r"#?((?:[0-9a-fA-F]{2}){3,4})")


class Tag(Element):
    """An element that knows where it was written."""

    __slots__ = ("column", "file", "line")
    file: Path
    line: int
    column: int

    def refusal(self, message: str) -> ContentError:
        return refused(self.file, message, self.line, self.column)

    def children(self, path: str = "*") -> list["Tag"]:
        return [child for child in self.iterfind(path) if isinstance(child, Tag)]

    def child(self, path: str) -> "Tag | None":
        return next(iter(self.children(path)), None)

    def custom(self, name: str) -> "Tag | None":
        """The custom property of this name, whatever its case."""
        found = self.children("properties/property")
        return next((child for child in found if child.get("name", "").strip().lower() == name), None)

    def number(self, name: str, default: float | None = None, least: float = -_LARGEST_NUMBER) -> float:
        text = self.get(name)
        if text is None:
            if default is None:
                raise self.refusal(f"<{self.tag}> needs the attribute '{name}'")
            return default
        try:
            if least <= (number := float(text)) <= _LARGEST_NUMBER:
                return number
        except ValueError:
            pass
        bound = f" of at least {least}" if least >= 0 else ""
        raise self.refusal(f"'{name}' must be a number{bound}, not {quoted(text)}")

    def whole(self, name: str, default: int | None = None, least: int = 0) -> int:
        return int(self.number(name, default, least))

    def named_file(self, attribute: str = "source") -> Path:
        """The file that an attribute names. It may not exist."""
        return named_from(self.file.parent, self.get(attribute, ""))

    def colour(self, attribute: str) -> str:
        """As `#rrggbb`, or "" if there is none. Tiled writes alpha first."""
        found = _COLOUR.fullmatch(self.get(attribute, ""))
        return f"#{found[1][-6:]}" if found else ""

    def pixels(self, length: float) -> float:
        """A length that this element gives a picture, if that is within the limit."""
        if length > MAX_IMAGE_SIDE:
            limit = f"the limit of {MAX_IMAGE_SIDE:,} px for images"
            raise self.refusal(f"a side of {length:,.0f} px is past {limit}")
        return length


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def parse(file: Path) -> Tag:
    parser, builder = expat.ParserCreate(), TreeBuilder(element_factory=Tag)
    elements = depth = 0

    def refusal(message: str) -> ContentError:
        return refused(file, message, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal elements, depth
        elements, depth = elements + 1, depth + 1
        if elements > MAX_ELEMENTS:
            raise refusal(f"more XML elements than the limit of {MAX_ELEMENTS:,}; save the layers as CSV")
        if depth > MAX_NESTING:
            raise refusal(f"the nesting is deeper than the limit of {MAX_NESTING}")
        tag = builder.start(name, attributes)
        assert isinstance(tag, Tag)
        tag.file, tag.line, tag.column = file, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(name)

    def declaration(*_: object) -> None:
        raise refusal("XML declarations of entities or attributes are not allowed in a map")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = declaration
    try:
        parser.Parse(read_bytes(file, MAX_BYTES), True)
    except (expat.ExpatError, LookupError, ValueError) as error:  # the last two: an unknown encoding
        cause = str(error).partition(": line")[0]
        raise refusal(f"not valid XML: {cause}; save it from Tiled, as XML") from None
    root = builder.close()
    assert isinstance(root, Tag)
    return root
