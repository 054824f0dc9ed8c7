"""The baselines do the work that they are credited with."""

import asyncio
import json

import pytest
from bs4 import BeautifulSoup

from apps.bench.baselines import peer
from apps.bench.lab import Lab, Plan
from apps.bench.measures.history import fetch
from apps.bench.script import TALK_PHASE, day
from apps.bench.table import Table
from tests.support.needs import program, soak_only

SEATS = 8


def words(element):
    return element.get_text(" ", strip=True)


@soak_only
def test_plain_channels_shows_each_seat_what_our_page_does(tmp_path):
    async def play():
        lab = Lab(tmp_path)
        [ticket] = await lab.seed([Plan(SEATS)])
        async with (
            lab.ours() as our_server,
            lab.plain() as plain_server,
            Table.opened(our_server, ticket) as ours,
            Table.opened(plain_server, ticket) as plain,
        ):
            plain.tape = []
            for step in day(SEATS, 0):
                await plain.perform(step)
                await ours.perform(step)
                if step.phase in ("vote", "work", TALK_PHASE):  # The others end by themselves.
                    compare(ours, plain.tape[-1])

    def compare(ours, exchange):
        pushes = {page: json.loads(frame) for page, frame in exchange.frames if '"main"' in frame}
        assert sorted(pushes) == list(range(SEATS))
        for page, push in pushes.items():
            fresh = BeautifulSoup(fetch(ours, page), "html.parser")
            swaps = BeautifulSoup(push["html"], "html.parser").select("[hx-swap-oob]")
            sent = {swap["hx-swap-oob"].removeprefix("innerHTML:#region-"): words(swap) for swap in swaps}
            assert sent == {region: words(fresh.find(id=f"region-{region}")) for region in sent}
            assert "status" in sent
            assert all(
                name in sent or not words(fresh.find(id=f"region-{name}")) for name in ("prompts", "acts")
            )

    asyncio.run(play())


@pytest.mark.parametrize("name", peer.GAMES.values())
def test_the_peer_counts_secret_ballots_and_hides_roles(name):
    program("node", install="apt install nodejs npm")
    program("npm", install="apt install nodejs npm")

    async def play():
        async with peer.running(peer.install(), name) as room:
            await room.deal(SEATS)
            opening, ballot, *rest = day(SEATS, 0)
            await room.perform(opening)
            before = room.traffic
            await room.perform(ballot)
            assert (room.traffic - before).frames == SEATS
            during = await room.views()
            for step in rest:
                await room.perform(step)
            return during, await room.views()

    during, after = asyncio.run(play())
    assert [view.get("ballot") for view in during] == [str(SEATS - 1)] + [None] * (SEATS - 1)
    wolves = {str(seat) for seat, view in enumerate(during) if view["roles"][str(seat)] == "wolf"}
    assert len(wolves) == 2
    for seat, view in enumerate(after):
        assert set(view["roles"]) == (wolves if str(seat) in wolves else {str(seat)})
        assert view["in"] == [str(other) for other in range(SEATS - 1)]
