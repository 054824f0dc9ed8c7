"""Weighing the worlds that fit what a seat has seen. A world gives every seat a kind, such as wolf.

A game says which casts there may be, what is known of single seats, and how likely each thing that has
happened is in each world. Worlds are drawn exactly by the first two, and weighed by the third.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import factorial, prod
from typing import Generic, Self, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from apps.kernel.audience import Seat

R = TypeVar("R")
Mask: TypeAlias = NDArray[np.bool_]
Numbers: TypeAlias = NDArray[np.float64]

NEARLY_NEVER = 1e-9
"""No likelihood is less, since people misreport, and then some world must still be the best."""
ROUNDS = 3
ENOUGH = 0.03
"""The share of the drawn worlds that must carry weight. With fewer, they are drawn again, nearer those."""


@dataclass(frozen=True)
class Deal:
    """What is known before any evidence. The first of `kinds` fills the seats that a cast leaves."""

    seats: tuple[Seat, ...]
    kinds: tuple[str, ...]
    casts: Sequence[tuple[Mapping[str, int], float]]
    """How many seats are of each other kind, with that cast's chance."""
    hints: Mapping[Seat, Mapping[str, float]]
    """What multiplies the weight of a seat's being of a kind. 0 rules it out, and the default is 1."""

    @cached_property
    def rows(self) -> dict[Seat, int]:
        return {seat: row for row, seat in enumerate(self.seats)}


@dataclass(frozen=True, eq=False)
class Evidence(Generic[R]):
    """Something that happened, and its chance in each world, to any scale. `reason` is the game's own."""

    reason: R
    likelihood: Numbers


@dataclass(frozen=True, eq=False)
class Worlds(Generic[R]):
    """Each question is answered for all the worlds at once, as an array."""

    deal: Deal
    table: NDArray[np.int8]
    """For each seat, and each world, the place of its kind among the deal's."""
    weights: Numbers
    evidence: tuple[Evidence[R], ...] = ()
    _masks: dict[tuple[str, ...], Mask] = field(default_factory=dict)

    def is_(self, seat: Seat, *kinds: str) -> Mask:
        return self._of(kinds)[self.deal.rows[seat]]  # type: ignore[no-any-return]

    def count(self, seats: Iterable[Seat], *kinds: str) -> NDArray[np.int8]:
        rows = [self.deal.rows[seat] for seat in seats]
        return self._of(kinds)[rows].sum(axis=0, dtype=np.int8)  # type: ignore[no-any-return]

    def chance(self, holds: Mask) -> float:
        return float((self.weights * holds).sum())

    def chances(self, *kinds: str) -> dict[Seat, float]:
        """Each seat's chance of being of one of these kinds."""
        shares = np.einsum("sw,w->s", self._of(kinds), self.weights)
        return dict(zip(self.deal.seats, shares.tolist(), strict=True))

    def given(self, *evidence: Evidence[R]) -> Self:
        """The same worlds, weighed by more. It is far cheaper than drawing them again."""
        bounded = [Evidence(each.reason, np.maximum(each.likelihood, NEARLY_NEVER)) for each in evidence]
        weights = self.weights
        for each in bounded:
            weights = weights * each.likelihood
            weights /= weights.sum()
        return replace(self, weights=weights, evidence=(*self.evidence, *bounded))

    def why(self, holds: Mask) -> list[tuple[R, float]]:
        """The reasons that make this likelier, each with the chance that it adds, the weightiest first."""
        with_all = self.chance(holds)
        adds = []
        for each in self.evidence:
            without = self.weights / each.likelihood
            adds.append((each.reason, with_all - float((without * holds).sum() / without.sum())))
        return sorted((each for each in adds if each[1] > 1e-6), key=lambda each: -each[1])

    @property
    def spread(self) -> float:
        """The share of the worlds that in effect carry the weight."""
        return float(1 / np.square(self.weights).sum() / len(self.weights))

    def _of(self, kinds: tuple[str, ...]) -> Mask:
        if kinds not in self._masks:
            mask = np.zeros(self.table.shape, dtype=bool)
            for index, kind in enumerate(self.deal.kinds):
                if kind in kinds:
                    mask |= self.table == index
            self._masks[kinds] = mask
        return self._masks[kinds]


def weigh(deal: Deal, evidence: Callable[[Worlds[R]], Iterable[Evidence[R]]], count: int = 2000) -> Worlds[R]:
    """`count` worlds, weighed by the evidence. The same question always gets the same answer."""
    rng = np.random.default_rng(0)
    given = [[deal.hints.get(seat, {}).get(kind, 1.0) for kind in deal.kinds] for seat in deal.seats]
    hints = np.maximum(np.array(given), NEARLY_NEVER)
    tilt = np.ones_like(hints)
    tries: list[Worlds[R]] = []
    while len(tries) < ROUNDS:
        table = _draw(deal, hints * tilt, count, rng)
        # A world that the tilt made likelier to be drawn counts for that much less.
        weights = 1 / np.take_along_axis(tilt, table, axis=1).prod(axis=0) if tries else np.ones(count)
        drawn: Worlds[R] = Worlds(deal, table, weights / weights.sum())
        tries.append(drawn.given(*evidence(drawn)))
        if tries[-1].spread >= ENOUGH:
            break
        tilt *= _towards_the_weight(tries[-1])
    return max(tries, key=lambda each: each.spread)


def _towards_the_weight(worlds: Worlds[R]) -> Numbers:
    """By seat and kind, how much oftener to draw it. It is damped, since a few worlds may mislead."""
    columns = []
    for kind in worlds.deal.kinds:
        drawn = (worlds.table == worlds.deal.kinds.index(kind)).mean(axis=1) + 1e-3
        columns.append(0.2 + 0.8 * np.array(list(worlds.chances(kind).values())) / drawn)
    return np.stack(columns, axis=1)


def _draw(deal: Deal, hints: Numbers, count: int, rng: np.random.Generator) -> NDArray[np.int8]:
    """Seat by seat, each kind is drawn by the weight of all the ways to seat what is then left."""
    others, seats = deal.kinds[1:], len(deal.seats)
    casts = [(tuple(cast.get(kind, 0) for kind in others), chance) for cast, chance in deal.casts]
    casts = [(cast, chance) for cast, chance in casts if sum(cast) <= seats]
    shape = tuple(max(numbers) + 1 for numbers in zip(*(cast for cast, _chance in casts), strict=True))
    # What is left of a cast is one index into `shape`, and seating a kind steps back by its stride.
    strides = np.array([0, *(prod(shape[axis + 1 :]) for axis in range(len(shape)))])
    available = np.column_stack(
        [np.ones(prod(shape), bool), *(np.indices(shape).reshape(len(shape), -1) > 0)]
    )
    after = np.where(available, np.arange(prod(shape))[:, None] - strides, 0)

    ways = np.zeros(prod(shape))
    ways[0] = 1
    thresholds = []
    for hint in hints[::-1]:
        running = (ways[after] * available * hint).cumsum(axis=1)
        ways = running[:, -1]
        thresholds.append((running[:, :-1] / np.where(ways > 0, ways, 1)[:, None]).T.copy())

    starts = [int(np.ravel_multi_index(cast, shape)) for cast, _chance in casts]
    odds = ways[starts] * [chance / _seatings(seats, cast) for cast, chance in casts]
    left = rng.choice(starts, count, p=odds / odds.sum())
    table = np.zeros((seats, count), dtype=np.int8)
    for row, luck, by_kind in zip(table, rng.random((seats, count)), reversed(thresholds), strict=True):
        for threshold in by_kind:
            row += luck >= threshold[left]
        left -= strides[row]
    return table


def _seatings(seats: int, cast: tuple[int, ...]) -> int:
    return factorial(seats) // prod(map(factorial, (*cast, seats - sum(cast))))
