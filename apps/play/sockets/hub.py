"""This process's sockets, by room, and the frames that bring them up to date."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import close_old_connections

from apps.lobby.giving_way import giving_way
from apps.lobby.rooms import NoSuchRoom
from apps.lobby.speaking import in_language
from apps.play.log import submit
from apps.play.log.live import LiveRoom
from apps.play.sockets.connection import Connection
from apps.play.sockets.news import NewsChannel

log = logging.getLogger(__name__)

T = TypeVar("T")

# Threads of our own: one slow room or thinking bot must not hold up every other socket.
ROOM_THREADS = ThreadPoolExecutor(settings.ROOM_THREADS, thread_name_prefix="room")
DEADLINE_THREADS = ThreadPoolExecutor(settings.DEADLINE_THREADS, thread_name_prefix="deadline")
BOT_THREADS = ThreadPoolExecutor(settings.BOT_THREADS, thread_name_prefix="bot")
OPENING_THREADS = ThreadPoolExecutor(settings.OPENING_THREADS, thread_name_prefix="opening")
HASHING_THREAD = ThreadPoolExecutor(1, thread_name_prefix="hashing")

_refreshing = threading.local()


async def in_thread(work: Callable[[], T], threads: ThreadPoolExecutor = ROOM_THREADS) -> T:
    def run() -> T:
        try:
            with giving_way() if threads is OPENING_THREADS else nullcontext():
                return work()
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(threads, run)


async def threads_for(live: LiveRoom, usual: ThreadPoolExecutor = ROOM_THREADS) -> ThreadPoolExecutor:
    """Where to do work that may be the first to need this room, and so has to read all its log."""
    return OPENING_THREADS if not live.in_memory and await in_thread(live.slow_to_load) else usual


class Socket(Protocol):
    connection: Connection

    async def deliver(self, frame: str) -> None: ...

    async def turn_away(self, frame: str) -> None: ...


@dataclass
class RoomSockets:
    """The sockets of one room, oldest first. Its lock keeps their frames in order."""

    live: LiveRoom
    sockets: list[Socket] = field(default_factory=list)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    queued: bool = False
    """A refresh is waiting for the lock, so further news needs no other."""
    shown: tuple[int, frozenset[int]] | None = None
    """The head of the log, and who was online, as last sent. A page load may put `live` ahead of it."""

    def sockets_of(self, number: int | None) -> list[Socket]:
        return [socket for socket in self.sockets if socket.connection.visitor.number == number]


class Hub:
    def __init__(self) -> None:
        self.rooms: dict[int, RoomSockets] = {}
        self.news = NewsChannel(self.rooms, self.wake)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._loop = asyncio.get_running_loop()
        submit.listeners.append(self._committed)
        for loop in (self.news.speak, self.news.listen, self.news.renew):
            self.spawn(loop())

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run in the background, outside any request's context."""
        task = self._loop.create_task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def sockets_of(self, pk: int, number: int | None) -> list[Socket]:
        return self.rooms[pk].sockets_of(number) if pk in self.rooms else []

    def join(self, socket: Socket) -> None:
        live = socket.connection.live
        if live.pk not in self.rooms:
            self.rooms[live.pk] = RoomSockets(live)
            self.news.rooms_changed()
        self.rooms[live.pk].sockets.append(socket)

    def leave(self, socket: Socket) -> None:
        pk = socket.connection.live.pk
        self.rooms[pk].sockets.remove(socket)
        if not self.rooms[pk].sockets:
            del self.rooms[pk]
            self.news.rooms_changed()

    async def refresh(self, pk: int, first: Callable[[], T]) -> T | None:
        """Do `first` in a thread, then send each of the room's sockets whatever is new to it.

        The result is None if the database or the room was gone before `first` had finished.
        """
        room = self.rooms.get(pk)
        # Frames that have been worked out must be sent, even if the socket that asked is cancelled.
        return await asyncio.shield(self.spawn(self._refresh(room, first))) if room else None

    async def read(self, pk: int, work: Callable[[], T]) -> T | None:
        """Do work that changes nothing, in the room's turn. The result is None as for `refresh`."""
        if room := self.rooms.get(pk):
            async with room.lock:
                with suppress(NoSuchRoom, DatabaseError):
                    return await in_thread(work)
        return None

    def wake(self, pk: int) -> None:
        """Have a room read its log and update its sockets, unless it is already about to."""
        room = self.rooms.get(pk)
        if room and not room.queued:
            room.queued = True
            self.spawn(self._refresh(room, room.live.catch_up, woken=True))

    async def _refresh(self, room: RoomSockets, first: Callable[[], T], *, woken: bool = False) -> T | None:
        async with room.lock:
            if woken:
                room.queued = False
            sockets = list(room.sockets)
            result, frames = await in_thread(lambda: _updates(room, first, sockets))
            for socket, frame in frames:
                await socket.deliver(frame)
        return result

    def _committed(self, pk: int) -> None:
        """Called on the committing thread. If that thread is refreshing this room, it sends the news."""
        wake_own_sockets = getattr(_refreshing, "room", None) != pk
        if wake_own_sockets or self.news.has_hearers:
            self._loop.call_soon_threadsafe(self._spread, pk, wake_own_sockets)

    def _spread(self, pk: int, wake_own_sockets: bool) -> None:
        if wake_own_sockets:
            self.wake(pk)
        self.news.tell(pk)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("Background work failed", exc_info=task.exception())


def _updates(
    room: RoomSockets, first: Callable[[], T], sockets: list[Socket]
) -> tuple[T | None, list[tuple[Socket, str]]]:
    """Do `first`, then work out the frame of each socket that has news."""
    result = None
    live = room.live
    # Each socket sets its own language. Most of a room's have the same one, which is then set only once.
    with live.lock, in_language(sockets[0].connection.language) if sockets else nullcontext():
        _refreshing.room = live.pk
        room.shown = None
        try:
            result = first()
            live.load()
            room.shown = live.head, live.online
        except NoSuchRoom:
            live.deleted = True
        except DatabaseError:
            return result, []  # The sweep comes back to this room.
        finally:
            _refreshing.room = None
        return result, _frames(sockets)


def _frames(sockets: list[Socket]) -> list[tuple[Socket, str]]:
    frames = []
    for socket in sockets:
        try:
            if frame := socket.connection.update():
                frames.append((socket, frame))
        except Exception:
            log.exception("A page of room %s could not be drawn", socket.connection.live.pk)
            frames.append((socket, socket.connection.give_up()))
    return frames
