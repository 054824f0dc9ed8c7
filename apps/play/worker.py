"""The loops that every server process runs beside its sockets."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import Any

from django.db import Error as DatabaseError
from django.db.models import OuterRef, Subquery

from apps.lobby.models import Room
from apps.play import deadlines, presence, sources
from apps.play.hub import DEADLINE_THREADS, Hub, in_thread
from apps.play.live import LiveRoom, drop_unused
from apps.play.models import Entry

log = logging.getLogger(__name__)

POLL_EVERY = 0.25
SWEEP_EVERY = 2.0


class Worker:
    def __init__(self) -> None:
        self.hub = Hub()
        self._attending: set[int] = set()
        self.hub.spawn(_every(POLL_EVERY, self._poll))
        self.hub.spawn(_every(SWEEP_EVERY, self._sweep))
        self.hub.spawn(_every(presence.RENEW_EVERY, self._renew))

    async def _poll(self) -> None:
        await in_thread(deadlines.keep_pulse)
        for pk in set(await in_thread(deadlines.due_rooms)) - self._attending:
            self._attending.add(pk)
            self.hub.spawn(self._attend(pk))

    async def _attend(self, pk: int) -> None:
        try:
            await in_thread(partial(deadlines.attend, pk), DEADLINE_THREADS)
        finally:
            self._attending.discard(pk)

    async def _sweep(self) -> None:
        """Catch up on news whose notification was lost, and on who is online."""
        rooms = [circle.live for circle in self.hub.circles.values()]
        drop_unused(keep=self.hub.circles)
        for pk in await in_thread(partial(_behind, rooms)) if rooms else ():
            self.hub.wake(pk)

    async def _renew(self) -> None:
        here = [
            (pk, number)
            for pk, circle in self.hub.circles.items()
            for socket in circle.sockets
            if (number := socket.connection.visitor.number) is not None
        ]
        await in_thread(partial(presence.mark, here, online=True))
        for pk in list(self.hub.circles):
            await self.hub.subscribe(pk)  # A layer forgets a group's members after a day.


def _behind(rooms: list[LiveRoom]) -> list[int]:
    newest = Entry.objects.filter(room=OuterRef("pk")).order_by("-seq").values("seq")[:1]
    stored = Room.objects.filter(pk__in=[live.pk for live in rooms]).annotate(head=Subquery(newest))
    heads = dict(stored.values_list("pk", "head"))
    online = presence.online(list(heads), sources.now())
    behind = []
    for live in rooms:
        live.deleted = live.pk not in heads
        if live.deleted or (heads[live.pk] or 0) != live.head or online[live.pk] != live.online:
            live.online = online.get(live.pk, frozenset())
            behind.append(live.pk)
    return behind


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except DatabaseError as error:
            log.warning("The database is unavailable: %s", type(error).__name__)
            await asyncio.sleep(1)
        except Exception:
            log.exception("A background loop failed, and goes on")
        await asyncio.sleep(seconds)


@cache
def worker() -> Worker:
    """This process's worker, started on first use. Call it on the event loop."""
    return Worker()


def start_with_daphne() -> None:
    """Daphne sends no lifespan event, and deadlines must fire before any request arrives."""
    from twisted.internet import reactor

    installed: Any = reactor
    installed.callLater(0, worker)
