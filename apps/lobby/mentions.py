"""Finding names in what someone typed, in any spelling that the door would take for the same name."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import regex

from apps.lobby.names import spellings

_CHARACTER = regex.compile(r"\X")
# Japanese puts no spaces round a name, so only letters that have a case, and digits, run together into words.
_WORDLIKE = regex.compile(r"[\p{Cased}\p{Nd}]")
_SEAT_NUMBER = regex.compile(r"(?:[>＞]{2}|[@＠])([0-9０-９]{1,2})(?!\d)|(?<!\d)([0-9０-９]{1,2})番")


class _Character(NamedTuple):
    """One character as a reader sees it, with its marks."""

    spellings: tuple[str, str]
    initials: tuple[str, str]
    visible: bool
    space: bool
    wordlike: bool


class NameReplacer:
    def __init__(self, aliases: Mapping[str, str]) -> None:
        """`aliases` gives the replacement for each name."""
        self._aliases = aliases
        self._names: dict[str, str] = {}
        for name in aliases:
            for spelling in filter(None, spellings(name)):
                self._names.setdefault(spelling, name)
        self._sorted = sorted(self._names)
        self._initials = {spelling[0] for spelling in self._names}

    def replace(self, text: str) -> str:
        """Each name that stands whole is replaced. All the rest stays as it was typed."""
        parts = []
        copied = 0
        for start, end, name in self.mentions(text):
            parts += [text[copied:start], self._aliases.get(text[start:end], self._aliases[name])]
            copied = end
        return "".join([*parts, text[copied:]])

    def mentions(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and name of each name that stands whole. Of two that begin alike, the longer."""
        end = 0
        in_word = False
        for found in _CHARACTER.finditer(text):
            character = _character(found[0])
            start = found.start()
            initial = character.visible and not self._initials.isdisjoint(character.initials)
            may_begin = initial and start >= end and not (in_word and character.wordlike)
            if may_begin and (mentions := list(self._mentions_at(text, start))):
                end, name = max(mentions)
                yield start, end, name
            if character.visible or character.space:
                in_word = character.wordlike

    def _mentions_at(self, text: str, start: int) -> Iterator[tuple[int, str]]:
        for way in (0, 1):
            yield from self._spelled_from(text, start, way)

    def _spelled_from(self, text: str, start: int, way: int) -> Iterator[tuple[int, str]]:
        """The end and the name of each mention that begins at `start`, in one of the two spellings."""
        spelled = ""
        words = 1
        in_word = False
        after_space = False
        for found in _CHARACTER.finditer(text, start):
            character = _character(found[0])
            if "\n" in found[0]:
                return
            if not character.visible:
                after_space = after_space or character.space
                continue
            if after_space and in_word and character.wordlike:
                words += 1
            after_space = False
            in_word = character.wordlike
            spelled += character.spellings[way]
            if not self._begins_a_name(spelled):
                return
            name = self._names.get(spelled)
            # The door ignores spaces, but the two words "am I" are no mention of Ami.
            if name and words <= len(name.split()) and not (in_word and _word_goes_on(text, found.end())):
                yield found.end(), name

    def _begins_a_name(self, spelled: str) -> bool:
        index = bisect_left(self._sorted, spelled)
        return index < len(self._sorted) and self._sorted[index].startswith(spelled)


class NameFinder:
    """Finds seats by name, and by number where it is written as `>>7`, `@7` or `7番`."""

    def __init__(self, names: Mapping[int, str] | Sequence[tuple[int, str]]) -> None:
        """As pairs, a seat may have several names."""
        self._seats = {name: seat for seat, name in (names.items() if isinstance(names, Mapping) else names)}
        self._names = NameReplacer(dict.fromkeys(self._seats, ""))

    def seats_in(self, text: str) -> set[int]:
        return set(self.seats_in_order(text))

    def seats_in_order(self, text: str) -> list[int]:
        by_name = [(start, self._seats[name]) for start, _end, name in self._names.mentions(text)]
        by_number = [(found.start(), int(found[1] or found[2])) for found in _SEAT_NUMBER.finditer(text)]
        return [seat for _start, seat in sorted(by_name + by_number) if seat in self._seats.values()]


def _word_goes_on(text: str, position: int) -> bool:
    following = (_character(found[0]) for found in _CHARACTER.finditer(text, position))
    return next((each.wordlike for each in following if each.visible or each.space), False)


@lru_cache(maxsize=8192)
def _character(typed: str) -> _Character:
    both = spellings(typed)
    initials = both[0][:1], both[1][:1]
    return _Character(both, initials, bool(both[0]), typed[0].isspace(), bool(_WORDLIKE.match(both[0])))
