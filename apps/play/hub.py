"""This process's sockets, by room, and the news that wakes them.

A notification only says that a room has news. Each worker then reads the log for itself, so a lost
one costs nothing but the wait for the next sweep.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from channels.layers import get_channel_layer
from django.db import close_old_connections

from apps.lobby.rooms import NoSuchRoom
from apps.play import submit
from apps.play.connection import Connection
from apps.play.live import LiveRoom

log = logging.getLogger(__name__)

T = TypeVar("T")

# Threads of our own: one slow room or thinking bot must not hold up every other socket.
ROOM_THREADS = ThreadPoolExecutor(4, thread_name_prefix="room")
DEADLINE_THREADS = ThreadPoolExecutor(2, thread_name_prefix="deadline")

_refreshing = threading.local()


async def in_thread(work: Callable[[], T], threads: ThreadPoolExecutor = ROOM_THREADS) -> T:
    def run() -> T:
        try:
            return work()
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(threads, run)


class Socket(Protocol):
    connection: Connection

    async def deliver(self, frame: str) -> None: ...


@dataclass
class Circle:
    """The sockets of one room. Its lock keeps their frames in order."""

    live: LiveRoom
    sockets: set[Socket] = field(default_factory=set)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    queued: bool = False


class Hub:
    def __init__(self) -> None:
        self.circles: dict[int, Circle] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.get_running_loop()
        layer = get_channel_layer()
        assert layer is not None
        self._layer = layer
        self._channel = ""
        submit.listeners.append(self._committed)
        self.spawn(self._listen())

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background, outside any request's context."""
        task = self._loop.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def join(self, socket: Socket) -> None:
        live = socket.connection.live
        if live.pk not in self.circles:
            self.circles[live.pk] = Circle(live)
            self.spawn(self.subscribe(live.pk))
        self.circles[live.pk].sockets.add(socket)

    def leave(self, socket: Socket) -> None:
        pk = socket.connection.live.pk
        circle = self.circles[pk]
        circle.sockets.discard(socket)
        if not circle.sockets:
            del self.circles[pk]
            if self._channel:
                self.spawn(self._layer.group_discard(_group(pk), self._channel))

    async def subscribe(self, pk: int) -> None:
        if self._channel:
            await self._layer.group_add(_group(pk), self._channel)

    async def refresh(self, pk: int, first: Callable[[], T]) -> T | None:
        """Do `first` in a thread, then send each of the room's sockets whatever is new to it."""
        circle = self.circles.get(pk)
        if circle is None:
            return None
        async with circle.lock:
            circle.queued = False
            sockets = list(circle.sockets)
            result, frames = await in_thread(lambda: _updates(circle.live, first, sockets))
            for socket, frame in frames:
                await socket.deliver(frame)
        return result

    def wake(self, pk: int) -> None:
        """Have a room read its log and update its sockets, unless it is already about to."""
        circle = self.circles.get(pk)
        if circle and not circle.queued:
            circle.queued = True
            self.spawn(self._catch_up(circle))

    async def _catch_up(self, circle: Circle) -> None:
        await self.refresh(circle.live.pk, circle.live.catch_up)

    def _committed(self, pk: int) -> None:
        self._loop.call_soon_threadsafe(self._spread, pk, getattr(_refreshing, "room", None) != pk)

    def _spread(self, pk: int, here_too: bool) -> None:
        if here_too:
            self.wake(pk)
        self.spawn(self._layer.group_send(_group(pk), {"type": "news", "room": pk, "from": self._channel}))

    async def _listen(self) -> None:
        while True:
            try:
                if not self._channel:
                    self._channel = await self._layer.new_channel()
                    for pk in list(self.circles):
                        await self.subscribe(pk)
                message = await self._layer.receive(self._channel)
            except Exception as error:
                log.warning("The channel layer is unavailable: %s", type(error).__name__)
                await asyncio.sleep(1)
            else:
                if message["from"] != self._channel:
                    self.wake(message["room"])

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())


def _group(pk: int) -> str:
    return f"room.{pk}"


def _updates(
    live: LiveRoom, first: Callable[[], T], sockets: list[Socket]
) -> tuple[T | None, list[tuple[Socket, str]]]:
    result = None
    with live.lock:
        _refreshing.room = live.pk
        try:
            result = first()
            live.load()
        except NoSuchRoom:
            live.deleted = True
        finally:
            _refreshing.room = None
        frames = []
        for socket in sockets:
            try:
                if frame := socket.connection.update():
                    frames.append((socket, frame))
            except Exception:
                log.exception("A page of room %s could not be drawn", live.pk)
        return result, frames
