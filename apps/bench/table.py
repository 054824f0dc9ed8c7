"""A room's open pages, speaking the protocol of static/play/js/socket.js."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

from websockets import ConnectionClosed, Origin
from websockets.asyncio.client import ClientConnection, connect

from apps.bench.lab import Ticket
from apps.bench.meter import Traffic
from apps.bench.processes import PATIENCE, BenchError, Server
from apps.bench.script import HOST, LANGUAGE, Step
from apps.play.sockets.pieces import Unpacker

PING_EVERY = 2.0
BEAT = 0.5

_FORM = re.compile(r'data-action="(\w+)" data-form="([^"]+)"')


@dataclass
class Page:
    """As much of a browser's page as it takes to act, and to know that an action has arrived."""

    socket: ClientConnection
    phase: str = ""
    lines: str = ""
    """The latest addition to the log."""
    forms: dict[str, str] = field(default_factory=dict)
    replies: dict[str, str | None] = field(default_factory=dict)
    """By an action's key: why it was refused, or None."""
    pongs: int = 0
    heard_at: float = 0.0
    unpacker: Unpacker = field(default_factory=Unpacker)

    def take(self, frame: dict[str, Any]) -> None:
        self.heard_at = time.perf_counter()
        self.pongs += "now" in frame
        self.phase = frame.get("main", {}).get("phase", self.phase)
        self.lines = frame.get("lines", self.lines)
        self.forms.update(_FORM.findall(frame.get("html", "")))
        if key := frame.get("done") or frame.get("refused"):
            self.replies[key] = frame.get("reason")
        elif key := frame.get("retry"):
            self.replies[key] = "its database did not take it"


@dataclass
class Exchange:
    """A request from one page, and the frames that followed, each with the index of its page."""

    page: int
    request: str
    frames: list[tuple[int, str]] = field(default_factory=list)


class Table:
    def __init__(self, server: Server, ticket: Ticket) -> None:
        self.server, self.ticket = server, ticket
        self.pages: list[Page] = []
        self.traffic = Traffic()
        self.tape: list[Exchange] | None = None
        """Set it to a list to record into."""
        self._actions = 0
        self._news = asyncio.Event()
        self._closed = False

    @classmethod
    @asynccontextmanager
    async def opened(cls, server: Server, ticket: Ticket) -> AsyncIterator[Self]:
        """With every page connected and drawn, and the game going."""
        table, readers = cls(server, ticket), []
        try:
            for index in range(len(ticket.tokens)):
                table.pages.append(Page(await table._connect(index)))
                readers.append(asyncio.create_task(table._read(index)))
            await table._ask_all("hello", pieces=True)
            await table.begin()
            yield table
        finally:
            for page in table.pages:
                page.socket.transport.abort()
            await asyncio.gather(*readers)

    async def begin(self) -> None:
        if refusal := await self._do(0, "resume", {}):
            raise BenchError(f"The game could not be resumed: {refusal}")
        await self.settle()

    def path(self, index: int) -> str:
        return self.ticket.path(index)

    def cookie(self, index: int) -> dict[str, str]:
        return self.ticket.cookie(index)

    async def perform(self, step: Step) -> None:
        """Returns once the action is stored and every page that it changes has its frame."""
        index = 0 if step.seat == HOST else step.seat - 1 + self.ticket.gm
        # An announcement ends by itself after a few seconds, so a slow run may find it over.
        if self.pages[index].phase != step.phase:
            refusal = await self._do(index, step.act, step.values)
            if refusal and self.pages[index].phase != step.phase:
                raise BenchError(f"The server refused `{step.act}`: {refusal}")
        if step.kind == "line":
            await self.until(lambda: all(step.values["text"] in page.lines for page in self.pages))
        elif step.kind == "phase":
            await self.until(lambda: all(page.phase == step.phase for page in self.pages))

    async def settle(self) -> None:
        """Wait until the server has sent all that it owes. The pings are not recorded."""
        tape, self.tape = self.tape, None
        await self._ask_all("ping")
        self.tape = tape

    async def keep_alive(self, rng: Random) -> None:
        """Ping after each silence, as a browser does, until cancelled."""
        for page in self.pages:
            page.heard_at = time.perf_counter() - rng.uniform(0, PING_EVERY)
        await asyncio.sleep(rng.uniform(0, BEAT))
        while True:
            for page in self.pages:
                if time.perf_counter() - page.heard_at >= PING_EVERY:
                    page.heard_at = time.perf_counter()
                    await page.socket.send(_encode(type="ping"))
            await asyncio.sleep(BEAT)

    async def until(self, ready: Callable[[], bool]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not ready():
                if self._closed:
                    raise BenchError("The server closed a socket.")
                if self.pages[0].phase == "over":
                    raise BenchError("A game ended before its last round. Use fewer rounds.")
                self._news.clear()
                await self._news.wait()

    async def _do(self, index: int, act: str, values: dict[str, str]) -> str | None:
        self._actions += 1
        page, key = self.pages[index], f"action-{self._actions:013}"  # As long as a browser's.
        request = _encode(type="do", key=key, act=act, form=page.forms.get(act, ""), values=values)
        if self.tape is not None:
            self.tape.append(Exchange(index, request))
        await page.socket.send(request)
        await self.until(lambda: key in page.replies)
        return page.replies.pop(key)

    async def _ask_all(self, kind: str, **more: object) -> None:
        before = [(page, page.pongs) for page in self.pages]
        for page in self.pages:
            await page.socket.send(_encode(type=kind, **more))
        await self.until(lambda: all(page.pongs > pongs for page, pongs in before))

    async def _connect(self, index: int) -> ClientConnection:
        return await connect(
            f"ws://{self.server.address}{self.path(index)}socket?lang={LANGUAGE}",
            origin=Origin(f"http://{self.server.address}"),
            additional_headers=self.cookie(index),
            proxy=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            max_size=None,
        )

    async def _read(self, index: int) -> None:
        page = self.pages[index]
        try:
            with suppress(ConnectionClosed):
                while True:
                    data = await page.socket.recv(decode=False)
                    page.take(page.unpacker.unpacked(json.loads(data)))
                    self.traffic += Traffic(1, len(data))
                    if self.tape:
                        self.tape[-1].frames.append((index, data.decode()))
                    self._news.set()
        finally:
            self._closed = True
            self._news.set()


def _encode(**message: object) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))
