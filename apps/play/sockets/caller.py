"""Sends a worker's pushes. A move only leaves word here, and waits for none of it."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from django.db import Error as DatabaseError

from apps.lobby import limits
from apps.lobby.rooms import NoSuchRoom
from apps.play.log import statements, submit
from apps.play.push import keys, owed, subscriptions
from apps.play.push.owed import Push
from apps.play.sockets.hub import DEADLINE_THREADS, Hub, in_thread

log = logging.getLogger(__name__)

PUSH_THREADS = ThreadPoolExecutor(limits.PUSHES_AT_ONCE, thread_name_prefix="push")
"""They only wait for push services, and use neither a room nor the database."""


class Caller:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._loop = asyncio.get_running_loop()
        self._stirred: set[int] = set()
        self._unsent = 0
        self._senders = asyncio.Semaphore(limits.PUSHES_AT_ONCE)
        submit.move_listeners.append(self._committed)

    def _committed(self, pk: int) -> None:
        """Called on the committing thread, where one small query costs less than a trip to another."""
        with suppress(DatabaseError):  # What was not claimed is still owed at the next move.
            if statements.has_subscribers(pk):
                self._loop.call_soon_threadsafe(self._stir, pk)

    def _stir(self, pk: int) -> None:
        if pk not in self._stirred:
            self._stirred.add(pk)
            self._hub.spawn(self._call(pk))

    async def _call(self, pk: int) -> None:
        with suppress(NoSuchRoom, DatabaseError):
            if pushes := await in_thread(partial(self._claim, pk), DEADLINE_THREADS):
                await self.send_all(pushes, await in_thread(keys.private_key, DEADLINE_THREADS))

    def _claim(self, pk: int) -> list[Push]:
        self._stirred.discard(pk)
        return owed.claim(pk)

    async def send_all(self, pushes: list[Push], key: str) -> None:
        """If there is no room for all, none is sent: a table is never called by halves."""
        if self._unsent + len(pushes) > limits.UNSENT_PUSHES:
            log.warning("Too many pushes are waiting, so %s were dropped", len(pushes))
            return
        self._unsent += len(pushes)
        await asyncio.gather(*(self._send(push, key) for push in pushes))

    async def _send(self, push: Push, key: str) -> None:
        try:
            async with self._senders:  # The queue is here, so that stopping the worker need not drain it.
                alive = await self._loop.run_in_executor(PUSH_THREADS, _send, push, key)
        finally:
            self._unsent -= 1
        if not alive:
            await in_thread(partial(subscriptions.drop, push.endpoint), DEADLINE_THREADS)


def _send(push: Push, key: str) -> bool:
    from apps.play.push import sending

    return sending.send(push, key)
