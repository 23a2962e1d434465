"""Whole lines of comment, set aside while values are rewritten.

ruamel.yaml ties each to the value above, and would delete it with that value.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

import yaml


def without_comments(lines: list[str]) -> tuple[list[str], list[list[str]]]:
    """The lines of content, and the comments and empty lines above each and below the last."""
    in_text: set[int] = set()
    for token in yaml.scan("\n".join(lines), yaml.CSafeLoader):
        start, end = token.start_mark, token.end_mark
        if isinstance(token, yaml.ScalarToken) and token.value.strip() and start and end:
            last = end.line - (not end.column)
            while not lines[last].strip():
                last -= 1
            in_text.update(range(start.line, last + 1))
    content: list[str] = []
    comments: list[list[str]] = [[]]
    for number, line in enumerate(lines[:-1] if lines[-1] == "" else lines):
        if number not in in_text and re.fullmatch(r"\s*(#.*)?|(---|\.\.\.)( +#.*)?|%.*", line):
            comments[-1].append(line)
        else:
            content.append(line)
            comments.append([])
    return content, comments


def with_comments(new: list[str], old: list[str], comments: list[list[str]]) -> Iterator[str]:
    before, after = ([line.replace(" ", "") for line in lines] for lines in (old, new))
    if new[:1] != old[:1]:
        yield from comments[0]
        comments = [[], *comments[1:]]
    for _, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for number in range(start, end):
            # A comment stays above its own key, even if that line has changed.
            key = before[number].partition(":")[0]
            namesakes = (at for at in range(first, last) if after[at].partition(":")[0] == key)
            place = next(namesakes, first if end - number == last - first else last)
            yield from new[first:place]
            yield from comments[number]
            yield from new[place : min(place + 1, last)]
            first = min(place + 1, last)
        yield from new[first:last]
    yield from comments[-1]
