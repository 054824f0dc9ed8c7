"""What a stretch of work costs a server."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import groupby
from statistics import median
from typing import NamedTuple, Protocol, Self

from apps.bench.processes import Server
from apps.bench.script import KINDS, Kind, Step

AFTERMATH = 0.005
"""Seconds allowed for what a server does after its last frame."""
STRETCH = 13
"""The most steps that one contender takes before the next has its turn."""


@dataclass(frozen=True)
class Traffic:
    """Frames that reached the clients, and the bytes of their payloads."""

    frames: int = 0
    bytes: int = 0

    def __add__(self, other: Self) -> "Traffic":
        return Traffic(self.frames + other.frames, self.bytes + other.bytes)

    def __sub__(self, other: Self) -> "Traffic":
        return Traffic(self.frames - other.frames, self.bytes - other.bytes)


@dataclass
class Cost:
    actions: int = 0
    seconds: float = 0.0
    traffic: Traffic = Traffic()

    def each(self) -> dict[str, float]:
        totals = {"cpu_ms": self.seconds * 1000, "frames": self.traffic.frames, "bytes": self.traffic.bytes}
        return {unit: total / self.actions for unit, total in totals.items()}

    @asynccontextmanager
    async def adding(self, server: Server, actions: int) -> AsyncIterator[None]:
        await asyncio.sleep(AFTERMATH)
        before = server.cpu()
        yield
        await asyncio.sleep(AFTERMATH)
        self.seconds += server.cpu() - before
        self.actions += actions


class Room(Protocol):
    server: Server
    traffic: Traffic

    async def perform(self, step: Step) -> None: ...

    async def settle(self) -> None: ...


class Contender(NamedTuple):
    room: Room
    kinds: tuple[Kind, ...] = KINDS
    """What is measured. The rest is played only where the game needs it to move on."""


Round = defaultdict[tuple[str, str], Cost]
"""Costs, by the kind of work and the contender's name."""


async def play_round(contenders: Mapping[str, Contender], steps: Sequence[Step]) -> Round:
    """The contenders take turns at each stretch of like steps, so that all meet the same machine."""
    costs: Round = defaultdict(Cost)
    for kind, stretch in _stretches(steps):
        for name, (room, kinds) in contenders.items():
            if kind in kinds:
                await room.settle()
                before = room.traffic
                async with costs[kind, name].adding(room.server, len(stretch)):
                    for step in stretch:
                        await room.perform(step)
                costs[kind, name].traffic += room.traffic - before
            elif kind != "line":
                for step in stretch:
                    await room.perform(step)
                await room.settle()
    return costs


def _stretches(steps: Sequence[Step]) -> Iterator[tuple[Kind, list[Step]]]:
    for kind, alike in groupby(steps, lambda step: step.kind):
        run = list(alike)
        yield from ((kind, run[start : start + STRETCH]) for start in range(0, len(run), STRETCH))


def ratio(rounds: Sequence[Round], kind: str, over: str, under: str, unit: str = "cpu_ms") -> float | None:
    """The median of the rounds' ratios. None if the clock was too coarse to see the divisor."""
    pairs = [(each[kind, over].each()[unit], each[kind, under].each()[unit]) for each in rounds]
    return median(a / b for a, b in pairs) if all(b for _a, b in pairs) else None
