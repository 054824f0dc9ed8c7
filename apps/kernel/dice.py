"""Chance, drawn from a secret seed in streams keyed by purpose."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Purpose: TypeAlias = tuple[str | int, ...]
"""What a roll is for, such as `("bite", day)`: a name, then whatever makes this occasion unique.

Asking for one purpose again within a decision gives the stream's next number. Each decision starts
every stream afresh, which is why an undo rerolls nothing.
"""


@lru_cache(maxsize=256)
def fingerprint(seed: str) -> str:
    """Shown at the deal, so that the seed shown at the end can be checked."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Dice:
    def __init__(self, seed: str) -> None:
        self.seed = seed
        self._drawn: Counter[Purpose] = Counter()

    def rewind(self) -> None:
        self._drawn.clear()

    def percent(self, purpose: Purpose) -> int:
        """A roll of 1 to 100. A chance of p% succeeds at p or less."""
        return self._below(purpose, 100) + 1

    def choose(self, purpose: Purpose, options: Sequence[T], weights: Sequence[int] | None = None) -> T:
        if weights is None:
            return options[self._below(purpose, len(options))]
        point = self._below(purpose, sum(weights))
        for option, weight in zip(options, weights, strict=True):
            if point < weight:
                return option
            point -= weight
        raise ValueError("Weights must not be negative")

    def shuffle(self, purpose: Purpose, items: Sequence[T]) -> list[T]:
        pile = list(items)
        return [pile.pop(self._below(purpose, len(pile))) for _ in items]

    def _below(self, purpose: Purpose, bound: int) -> int:
        self._drawn[purpose] += 1
        message = "/".join(map(str, (*purpose, self._drawn[purpose])))
        return int.from_bytes(hmac.digest(self.seed.encode(), message.encode(), "sha256")) % bound


class Preferences(tuple[Any, ...]):
    """In a script, the options for `choose`, best first."""


class ScriptedDice(Dice):
    """Dice for the referee and the tests. Whatever the script leaves out is rolled as usual.

    A script is keyed by a whole purpose, its first two parts, or its name alone. It holds the number for
    `percent`, the option or `Preferences` for `choose` (if on offer), or the first items for `shuffle`.
    """

    def __init__(self, script: Mapping[Any, Any], seed: str = "scripted") -> None:
        super().__init__(seed)
        self.script = dict(script)

    def scripted(self, purpose: Purpose) -> Any:
        keys = (purpose, purpose[:2], purpose[0])
        return next((self.script[key] for key in keys if key in self.script), None)

    def percent(self, purpose: Purpose) -> int:
        return int(self.scripted(purpose) or super().percent(purpose))

    def choose(self, purpose: Purpose, options: Sequence[T], weights: Sequence[int] | None = None) -> T:
        scripted = self.scripted(purpose)
        for wanted in scripted if isinstance(scripted, Preferences) else (scripted,):
            if wanted is not None and wanted in options:
                return options[options.index(wanted)]
        return super().choose(purpose, options, weights)

    def shuffle(self, purpose: Purpose, items: Sequence[T]) -> list[T]:
        rest = list(items)
        first = [rest.pop(rest.index(item)) for item in self.scripted(purpose) or ()]
        return first + super().shuffle(purpose, rest)
