"""Sending each piece of markup over a socket only once.

Most of a new phase's HTML has been sent before: yesterday's forms, the tiles of the last ballot. So the HTML
is cut before certain tags, both ends number the pieces as they first go by, and a number stands in for a
piece from then on. The numbers depend only on what this socket was sent, so they tell it nothing new.
"""

import re
from array import array
from bisect import bisect_left
from functools import lru_cache
from operator import add
from typing import Any, TypeAlias

MOST_KEPT = 1_000
"""Once a socket has this many pieces, both ends forget them all."""
NUMBER_BITS = 2**20 - 1
"""Room for more pieces than the largest frame can hold."""
LONGEST_CACHED = 20_000
MARKUP = ("html", "lines", "log")
"""The keys of a frame that hold HTML, in the order in which their pieces are numbered."""

Packed: TypeAlias = list[str | int | list[int]]
"""A new piece, the number of an earlier one, or the first number and the length of a run."""

_FRAGMENT = '<div id="'
_BOUNDARY = re.compile(
    r'(<(?:div|p|label|option|form|select|button|span|h2|svg|bdi)\b| hx-swap-oob="o| method=)'
)


class Packer:
    """The server's end. It keeps a hash of each piece, and not its text."""

    def __init__(self) -> None:
        self._sent = array("q")
        """Sorted hashes, each with its piece's number in its low bits. A dictionary is ten times as large.

        That leaves 44 bits of the hash. The chance that two of 1,000 pieces share them is 3 in 100 million,
        and one page would then show a wrong piece from among those that it had been sent.
        """

    def packed(self, frame: dict[str, Any]) -> dict[str, Any]:
        """A frame without swaps is mostly a new line of talk, and is left as it is."""
        if "html" not in frame:
            return frame
        if len(self._sent) >= MOST_KEPT:
            del self._sent[:]
            frame = frame | {"forget": True}
        return frame | {key: self._pack(frame[key]) for key in MARKUP if key in frame}

    def _pack(self, html: str) -> Packed:
        sent = self._sent
        packed: Packed = []
        start = end = -1
        for piece, mark in _pieces(html):
            at = bisect_left(sent, mark)
            number = sent[at] - mark if at < len(sent) else NUMBER_BITS + 1
            if number > NUMBER_BITS:
                sent.insert(at, mark | len(sent))
                packed.append(piece)
                end = -1
            elif number == end:
                end += 1
                packed[-1] = [start, end - start]
            else:
                start, end = number, number + 1
                packed.append(number)
        return packed


class Unpacker:
    """The other end, as in static/play/js/pieces.js."""

    def __init__(self) -> None:
        self._kept: list[str] = []

    def unpacked(self, frame: dict[str, Any]) -> dict[str, Any]:
        if frame.get("forget"):
            self._kept = []
        packed = [key for key in MARKUP if isinstance(frame.get(key), list)]
        return frame | {key: "".join(map(self._expand, frame[key])) for key in packed}

    def _expand(self, each: str | int | list[int]) -> str:
        if isinstance(each, str):
            self._kept.append(each)
            return each
        start, length = (each, 1) if isinstance(each, int) else each
        return "".join(self._kept[start : start + length])


def _pieces(html: str) -> list[tuple[str, int]]:
    """Seats whose frames differ still have most fragments in common, so each of those is cut only once."""
    first, *rest = html.split(_FRAGMENT)
    pieces = []
    for part in (first, *(_FRAGMENT + each for each in rest)):
        pieces += _cached_cut(part) if len(part) <= LONGEST_CACHED else _cut(part)
    return pieces


def _cut(html: str) -> list[tuple[str, int]]:
    """Each piece, with its hash."""
    first, *rest = _BOUNDARY.split(html)
    pieces = (first, *map(add, rest[::2], rest[1::2]))  # Each boundary, with the text after it.
    return [(piece, hash(piece) & ~NUMBER_BITS) for piece in pieces if piece]


_cached_cut = lru_cache(maxsize=64)(_cut)
