"""Turns at this process's work, so that a crowd at one kind of it holds up no other kind.

A request holds one turn at a time, and uses the database only while it does. To wait for anything
else it gives that turn up, and queues for it again afterwards. So never ask for a turn under a room's lock.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from contextvars import ContextVar

from django.conf import settings
from django.db import connection

from apps.kernel.text import Refusal
from apps.lobby.giving_way import giving_way

client_left: ContextVar[threading.Event | None] = ContextVar("client_left", default=None)
"""The server sets this event when the request's client hangs up."""

_held: ContextVar["Lane | None"] = ContextVar("held", default=None)


class Abandoned(Refusal):
    """The client hung up before its turn came, so nobody reads the reason."""

    def __init__(self) -> None:
        super().__init__("")


class Lane:
    """One kind of work, of which only `width` pieces run at a time."""

    def __init__(self, width: int, *, computes: bool = True) -> None:
        """Work that `computes` for long in this process gives way to live play."""
        self.computes = computes
        self.free = threading.Semaphore(width)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if _held.get() is self:
            yield
            return
        with _stepping_aside(), self.free:
            if (left := client_left.get()) and left.is_set():
                raise Abandoned
            token = _held.set(self)
            try:
                with giving_way() if self.computes else nullcontext():
                    yield
            finally:
                _held.reset(token)
                _return_connection()


PAGES = Lane(settings.TURNS["pages"], computes=False)
"""Where every request starts."""
OPENING = Lane(settings.TURNS["opening"])
"""Reading a large room into memory."""
READING = Lane(settings.TURNS["reading"])
"""Drawing one page of a finished game."""
HEAVY = Lane(settings.TURNS["heavy"])
"""Work on a whole game or file: a fold, an export, an import or an upload."""
PASSWORDS = Lane(settings.TURNS["passwords"])


def in_request() -> bool:
    return _held.get() is not None


@contextmanager
def queued_for(lock: "threading.RLock") -> Iterator[None]:
    """Hold `lock`. If another thread has it, wait without a turn."""
    with ExitStack() as stack:
        if lock.acquire(blocking=False):
            stack.callback(lock.release)
        else:
            with _stepping_aside():
                stack.enter_context(lock)
        yield


@contextmanager
def _stepping_aside() -> Iterator[None]:
    lane = _held.get()
    if lane is None:
        yield
        return
    _return_connection()
    lane.free.release()
    try:
        yield
    finally:
        lane.free.acquire()


def _return_connection() -> None:
    """To PostgreSQL's pool, which has one for each turn. SQLite's stays open."""
    if "pool" in connection.settings_dict["OPTIONS"] and not connection.in_atomic_block:
        connection.close()
