"""Many rooms on one worker: their memory, their effect on an action, and the delay when all are busy."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from itertools import chain, count, islice
from random import Random
from statistics import median, quantiles

from apps.bench.baselines.replay import Replay
from apps.bench.lab import Lab, Plan, Ticket
from apps.bench.meter import Contender, play_round, ratio
from apps.bench.processes import Server, allow_open_files
from apps.bench.report import Report
from apps.bench.script import KINDS, Size, Step, day
from apps.bench.table import Table

SPARE_FILES = 500
FULL_LOAD = 0.7
"""The share of a core at which a worker counts as full. Beyond it, queues grow quickly."""


async def measure(lab: Lab, report: Report) -> None:
    size = report.size
    few, many = size.few_rooms * size.seats, size.many_rooms * size.seats
    allow_open_files(few + many + SPARE_FILES)
    tickets = await lab.seed([Plan(size.seats)] * size.many_rooms)
    async with lab.floor() as floor, AsyncExitStack() as stack:
        _tables, bare = await _fill(stack, Replay, floor, tickets, size)
    async with lab.ours() as crowded, AsyncExitStack() as stack:
        tables, ours = await _fill(stack, Table, crowded, tickets, size)
        report.figures |= {"our_kib_per_idle_socket": ours / 1024, "floor_kib_per_idle_socket": bare / 1024}
        report.ratios["memory_to_floor"] = ours / bare if bare > 0 else None

        names, rounds = (f"ours, {few:,} sockets", f"ours, {many:,} sockets"), []
        days_played = Counter[int]()
        async with lab.ours() as quiet, AsyncExitStack() as inner:
            twins = await _open(inner, Table, quiet, tickets[: size.few_rooms])
            for room in (number % size.few_rooms for number in range(1 + size.rounds)):
                pair = {names[0]: Contender(twins[room]), names[1]: Contender(tables[room])}
                rounds.append(await play_round(pair, day(size.seats, size.lines, days_played[room])))
                days_played[room] += 1
        del rounds[0]
        report.add_costs(rounds)
        report.add_worst("sockets_2000_to_100", [ratio(rounds, kind, names[1], names[0]) for kind in KINDS])
        await _keep_busy(tables, days_played, report)


async def _open(
    stack: AsyncExitStack, kind: type[Table], server: Server, tickets: Sequence[Ticket]
) -> list[Table]:
    return [await stack.enter_async_context(kind.opened(server, ticket)) for ticket in tickets]


async def _fill(
    stack: AsyncExitStack, kind: type[Table], server: Server, tickets: Sequence[Ticket], size: Size
) -> tuple[list[Table], float]:
    """Also returns the bytes that each socket added, once the first few had warmed the server up."""
    first = await _open(stack, kind, server, tickets[: size.few_rooms])
    before = server.memory()
    rest = await _open(stack, kind, server, tickets[size.few_rooms :])
    return first + rest, (server.memory() - before) / (len(rest) * size.seats)


async def _keep_busy(tables: list[Table], days_played: Counter[int], report: Report) -> None:
    size, server = report.size, tables[0].server
    scripts = [
        await _stagger(table, size, days_played[room], room / len(tables))
        for room, table in enumerate(tables)
    ]
    cpu, start = server.cpu(), time.perf_counter()
    played = await asyncio.gather(
        *(_play(tables[room], steps, size, start, Random(room)) for room, steps in enumerate(scripts))
    )
    share = (server.cpu() - cpu) / (time.perf_counter() - start)
    delays = [delay * 1000 for delay in chain.from_iterable(played)]
    report.figures |= {
        "busy_rooms": len(tables),
        "delays_measured": len(delays),
        "median_delay_ms": median(delays),
        "p99_delay_ms": quantiles(delays, n=100, method="inclusive")[-1],
        "busy_percent_of_a_core": share * 100,
        "estimated_rooms_per_worker": int(len(tables) * FULL_LOAD / share),
    }


async def _stagger(table: Table, size: Size, earlier: int, share: float) -> Iterator[Step]:
    """Take a room this share of the way through its day, so that the rooms do not vote in step."""
    steps = chain.from_iterable(day(size.seats, size.lines, number) for number in count(earlier))
    for step in islice(steps, int(share * len(day(size.seats, size.lines, earlier)))):
        if step.kind != "line":
            await table.perform(step)
    return steps


async def _play(table: Table, steps: Iterator[Step], size: Size, start: float, rng: Random) -> list[float]:
    """The delays of the actions that reach every seat.

    Each counts from when the action was due, so a server that falls behind cannot hide it by slowing
    its clients down.
    """
    delays, due = [], start + rng.uniform(0, size.pace)
    pings = asyncio.create_task(table.keep_alive(rng))
    try:
        while due < start + size.busy_seconds:
            await asyncio.sleep(due - time.perf_counter())
            await table.perform(step := next(steps))
            if step.kind != "ballot":
                delays.append(time.perf_counter() - due)
            due += size.pace * rng.uniform(0.5, 1.5)
        await asyncio.sleep(start + size.busy_seconds - time.perf_counter())
    finally:
        pings.cancel()
    return delays
