"""The way from a table into the reference. Nothing of that is loaded until it is first needed."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.ui.app import App
from game.ui.canvas import Control

if TYPE_CHECKING:
    from game.ui.reference.book import Book

_PREFIXES = ("Card: ", "About ", "Buy: ", "Sell: ")


class Lookup:
    def __init__(self, app: App, rules: str, library: Any = None) -> None:
        self.app, self.rules, self.library = app, rules, library

    @cached_property
    def book(self) -> "Book":
        from game.ui.reference.book import book_of

        return book_of(self.rules, self.library)

    def open(self, topic: str = "") -> None:
        """At a rule's id, a title or a term."""
        from game.ui.reference.scene import Reference

        self.app.push(Reference(self.app, self.book, topic))

    def topic_of(self, control: Control) -> str | None:
        """What its tooltip is about: the tooltip's title, or else the control's name."""
        name = next(
            (control.name.removeprefix(it) for it in _PREFIXES if control.name.startswith(it)), control.name
        )
        names = (control.tip[0].partition(":")[0], name) if isinstance(control.tip, tuple) else (name,)
        return next((it for it in names if it in self.book.names or it in self.book.contents.terms), None)
