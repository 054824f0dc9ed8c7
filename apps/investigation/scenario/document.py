"""YAML as a tree of plain text that remembers its lines. No value is given a type here, and no tag is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from apps.investigation.scenario.model import Path
from apps.kernel.text import Phrase, _

MOST_DEPTH = 40
MOST_VALUES = 40_000
MOST_CHARACTERS = 500_000
"""The values and their characters are counted with every alias written out."""

_PLAIN_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "seq", "map"))}
_TOO_DEEP = _("This is nested more than %(limit)s levels deep.", limit=MOST_DEPTH)
_UNCLOSED_QUOTE = _("A quote opens here and is not closed. End the text with the same half-width quote.")
_ENTRY = re.compile(r" *(- |[a-z_]+:( |$))")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Fault(NamedTuple):
    line: int
    cause: Phrase


class Unreadable(Exception):
    def __init__(self, line: int, cause: Phrase) -> None:
        self.fault = Fault(line, cause)


@dataclass(frozen=True)
class Node:
    """`value` is text, None, a list or a dictionary. `parts` holds the same children as nodes."""

    value: Any
    line: int
    parts: dict[str | int, tuple[int, "Node"]]
    depth: int = 0

    def line_of(self, path: Path) -> int:
        """The line of the deepest part of `path` that was written.

        A list of one item may be written as the item alone, so a missing index 0 is passed over.
        """
        node = self
        line = self.line
        for key in path:
            if key in node.parts:
                line, node = node.parts[key]
            elif key != 0:
                break
        return line


def parse(text: str) -> Node:
    lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
    try:
        return _Reader(lines, yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(lines, error) from None
    except yaml.reader.ReaderError as error:
        line = next((n for n, each in enumerate(lines, 1) if chr(error.character) in each), 1)
        cause = _("There is an invisible control character here. Delete it, or save the file as UTF-8.")
        raise Unreadable(line, cause) from None


def _syntax_fault(lines: list[str], error: yaml.MarkedYAMLError) -> Unreadable:
    marks = [min(mark.line + 1, len(lines)) for mark in (error.context_mark, error.problem_mark) if mark]
    began, noticed = marks[0], marks[-1]
    context = error.context or ""
    problem = error.problem or ""
    if "nesting depth" in problem:  # The parser looks ahead, and may meet its own limit first.
        return Unreadable(noticed, _TOO_DEEP)
    if "quoted scalar" in context and ("unexpected" in problem or _runs_on(lines[began - 1 : noticed])):
        return Unreadable(began, _UNCLOSED_QUOTE)
    for line in (noticed, noticed - 1, began):
        if cause := mistyped(lines[max(line, 1) - 1]):
            return Unreadable(max(line, 1), cause)
    if "flow" in context and _runs_on(lines[began - 1 : noticed]):
        return Unreadable(began, _("A bracket opens here and is not closed. Add its “}” or “]”."))
    cause = _(
        "This is not valid YAML (%(problem)s). Check the indentation from line %(line)s on, "
        "and put quotes round text that holds a colon.",
        problem=problem,
        line=began,
    )
    return Unreadable(noticed, cause)


def _runs_on(lines: list[str]) -> bool:
    """Whether what opens on the first of these lines has swallowed an entry that is not indented under it."""
    opening, *swallowed = lines
    key_column = len(opening) - len(opening.lstrip(" -"))
    return any(_ENTRY.match(line) and len(line) - len(line.lstrip(" ")) <= key_column for line in swallowed)


def mistyped(line: str) -> Phrase | None:
    """What is wrong with a line that looks right on the screen, such as a full-width space or colon."""
    if re.match(r"[ -]*[\t\u3000\xa0]", line):
        return _("Indent with ordinary spaces, not with tabs or full-width spaces.")
    if re.match(r"[ -]*[a-z_]+(：|:[^ ])", line):
        return _("After a key, type a half-width colon and a half-width space.")
    if line.startswith("```"):
        return _("A line of ``` belongs to Markdown, not to the scenario. Delete it.")
    return None


class _Reader:
    def __init__(self, lines: list[str], events: Iterator[Any]) -> None:
        self.lines = lines
        self.events = events
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = self.characters = 0

    def document(self) -> Node:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if node.value is None:
                    continue
                if found:
                    raise Unreadable(node.line, _("A second document begins here. Remove the “---” above."))
                found = node
        if found is None:
            raise Unreadable(1, _("The file is empty."))
        return found

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        values_before = self.values
        characters_before = self.characters
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = _("*%(name)s names no finished anchor above it.", name=event.anchor or "")
                raise Unreadable(line, cause)
            node, values, characters = self.anchors[event.anchor]
            self.count(line, depth + node.depth, values, characters)
            return node
        if event.tag not in _PLAIN_TAGS:
            raise Unreadable(
                line, _("The tag %(tag)s is not allowed. A scenario is only data.", tag=event.tag)
            )
        self.count(line, depth, 1, len(getattr(event, "value", "")))
        node = self.scalar(event) if isinstance(event, yaml.ScalarEvent) else self.collection(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = (
                node,
                self.values - values_before,
                self.characters - characters_before,
            )
        return node

    def count(self, line: int, depth: int, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if depth > MOST_DEPTH:
            raise Unreadable(line, _TOO_DEEP)
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            cause = _(
                "With its aliases written out, the file passes %(values)s values or %(limit)s characters.",
                values=MOST_VALUES,
                limit=MOST_CHARACTERS,
            )
            raise Unreadable(line, cause)

    def scalar(self, event: Any) -> Node:
        line = event.start_mark.line + 1
        end = event.end_mark
        if event.style in ("'", '"'):
            self.check_quotes(event)
        if event.style:
            return Node(event.value, line, {})
        if re.match(r" #[^\s#]", self.text_after(event)):
            cause = _("“#” cuts this text short. Put the text in quotes, or a space after a comment's “#”.")
            raise Unreadable(end.line + 1, cause)
        return Node(None if event.value in ("", "null", "~") else event.value, line, {})

    def text_after(self, event: Any) -> str:
        """The next few characters on the line where a value ends."""
        end = event.end_mark
        return self.lines[end.line][end.column : end.column + 40] if end.line < len(self.lines) else ""

    def check_quotes(self, event: Any) -> None:
        """To YAML, a quote that was left open is closed by the next one, however far down that is."""
        first = event.start_mark.line
        last = event.end_mark.line
        goes_on = re.match(r"\s*[^\s,:\]}#]", self.text_after(event))
        if last > first and (goes_on or _runs_on(self.lines[first : last + 1])):
            raise Unreadable(first + 1, _UNCLOSED_QUOTE)
        if goes_on:
            cause = _(
                "The text goes on after its closing quote. Is a quote missing before it? "
                "For a quote inside a text, use “ ” or 「 」."
            )
            raise Unreadable(first + 1, cause)

    def check_key_in_braces(self, event: Any, key: Node) -> None:
        """Inside `{ }` a comma ends a text, and YAML takes the rest of the sentence for a key."""
        has_colon = self.text_after(event).lstrip().startswith(":")
        if event.style or (has_colon and " " not in key.value):
            return
        cause = _(
            'Inside { }, a comma ends the text before “%(rest)s”. Put the whole text in "quotes", '
            "or a list of ids in [ ].",
            rest=key.value[:60],
        )
        raise Unreadable(key.line, mistyped(key.value) or cause)

    def collection(self, start: Any, depth: int) -> Node:
        parts: dict[str | int, tuple[int, Node]] = {}
        is_list = isinstance(start, yaml.SequenceStartEvent)
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            first = self.node(event, depth + 1)
            if is_list:
                parts[len(parts)] = event.start_mark.line + 1, first
                continue
            if not isinstance(first.value, str) or first.value != first.value.lstrip():
                slip = mistyped(self.lines[min(first.line, len(self.lines)) - 1])
                raise Unreadable(first.line, slip or _("A key must be a plain word."))
            if start.flow_style and parts and isinstance(event, yaml.ScalarEvent):
                self.check_key_in_braces(event, first)
            if first.value in parts:
                cause = _(
                    "“%(key)s” is given twice; the first is on line %(line)s. Is a “-” missing?",
                    key=first.value,
                    line=parts[first.value][0],
                )
                raise Unreadable(first.line, cause)
            parts[first.value] = first.line, self.node(next(self.events), depth + 1)
        plain = {key: node.value for key, (_line, node) in parts.items()}
        below = 1 + max((node.depth for _line, node in parts.values()), default=0)
        return Node(list(plain.values()) if is_list else plain, start.start_mark.line + 1, parts, below)
