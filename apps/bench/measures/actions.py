"""A line, a ballot and a phase change, against the three baselines."""

from contextlib import AsyncExitStack

from apps.bench.baselines import peer
from apps.bench.baselines.replay import Replay
from apps.bench.lab import Lab, Plan
from apps.bench.meter import Contender, play_round, ratio
from apps.bench.report import Report
from apps.bench.script import Size, day
from apps.bench.table import Table

PLAIN = "plain Channels"


async def measure(lab: Lab, report: Report) -> None:
    """Each round is the first day of a new room, so no fragment is left over from the round before."""
    size, rounds = report.size, []
    plans = [Plan(size.seats), Plan(size.seats, gm=True)]
    tickets = iter(await lab.seed(plans * (1 + size.rounds)))
    async with lab.ours() as ours, lab.floor() as floor, lab.plain() as plain, AsyncExitStack() as stack:
        peers = await _peers(stack, report)
        for _round in range(1 + size.rounds):
            ticket, with_gm = next(tickets), next(tickets)
            async with (
                Table.opened(ours, ticket) as table,
                Replay.opened(floor, ticket) as replay,
                Table.opened(plain, ticket) as plain_table,
                Table.opened(ours, with_gm) as gm_table,
            ):
                replay.follow(table)
                for room in peers.values():
                    await room.deal(size.seats)
                contenders = {
                    "ours": Contender(table),
                    "floor": Contender(replay),
                    **{name: Contender(room, ("ballot", "phase")) for name, room in peers.items()},
                    PLAIN: Contender(plain_table, ("phase",)),
                    "ours, with a GM": Contender(gm_table, ("ballot", "phase")),
                }
                rounds.append(await play_round(contenders, day(size.seats, size.lines)))
    del rounds[0]  # It compiled the templates.
    report.add_costs(rounds)
    report.ratios["chat_to_floor"] = ratio(rounds, "line", "ours", "floor")
    report.ratios["plain_to_phase"] = ratio(rounds, "phase", PLAIN, "ours")
    if peers:

        def best(kind: str, unit: str) -> str:
            """Each ratio is against whichever way of running the peer does better at it."""
            return min(peers, key=lambda name: report.costs[kind][name][unit])

        report.ratios |= {
            "ballot_to_peer": ratio(rounds, "ballot", "ours", best("ballot", "cpu_ms")),
            "phase_to_peer": ratio(rounds, "phase", "ours", best("phase", "cpu_ms")),
            "peer_bytes_to_ballot": ratio(rounds, "ballot", best("ballot", "bytes"), "ours", "bytes"),
            "phase_bytes_to_peer": ratio(rounds, "phase", "ours", best("phase", "bytes"), "bytes"),
        }


async def _peers(stack: AsyncExitStack, report: Report) -> dict[str, peer.PeerRoom]:
    try:
        node = peer.install()
    except peer.NoPeer as reason:
        report.notes.append(f"The peer, boardgame.io, was skipped: {reason}.")
        return {}
    rooms = {
        name: await stack.enter_async_context(peer.running(node, game)) for name, game in peer.GAMES.items()
    }
    for room in rooms.values():
        await _warm_up(room, report.size)
    return rooms


async def _warm_up(room: peer.PeerRoom, size: Size) -> None:
    await room.deal(size.seats)
    for earlier in range(size.peer_warm_up):
        for step in day(size.seats, 0, earlier):
            await room.perform(step)
