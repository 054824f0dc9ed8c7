"""Telling the other workers that a room has news, through the channel layer.

A notification says nothing else. Each worker reads the log for itself, so a lost one costs only the
wait for the next sweep.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection

from channels.layers import InMemoryChannelLayer, get_channel_layer

log = logging.getLogger(__name__)

RETRY_AFTER = 1.0
RENEW_EVERY = 600.0
"""A layer may forget a group's members after a day."""


class NewsChannel:
    """One task makes every call, so a layer that is down or slow piles up nothing."""

    def __init__(self, rooms: Collection[int], heard: Callable[[int], None]) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self.working = True
        self.has_hearers = not isinstance(layer, InMemoryChannelLayer)
        """Whether the layer reaches beyond this process."""
        self._layer = layer
        self._rooms = rooms
        self._heard = heard
        self._channel = ""
        self._subscribed: set[int] = set()
        self._untold: set[int] = set()
        self._rooms_changed = False
        self._work = asyncio.Event()
        self._opened = asyncio.Event()

    def tell(self, pk: int) -> None:
        self._untold.add(pk)
        self._work.set()

    def rooms_changed(self) -> None:
        self._rooms_changed = True
        self._work.set()

    async def speak(self) -> None:
        while True:
            self._work.clear()
            if await self._attempt(self._flush):
                await self._work.wait()

    async def listen(self) -> None:
        await self._opened.wait()
        while True:
            await self._attempt(self._receive)

    async def renew(self) -> None:
        while True:
            await asyncio.sleep(RENEW_EVERY)
            self._subscribed.difference_update(self._rooms)
            self.rooms_changed()

    async def _flush(self) -> None:
        if not self._channel:
            self._channel = await self._layer.new_channel()
            self._opened.set()
        if self._rooms_changed or not self.working:
            self._rooms_changed = False
            for pk in set(self._rooms) - self._subscribed:
                await self._layer.group_add(_group(pk), self._channel)
                self._subscribed.add(pk)
            for pk in self._subscribed - set(self._rooms):
                self._subscribed.discard(pk)
                await self._layer.group_discard(_group(pk), self._channel)
        untold, self._untold = self._untold, set()
        try:
            for pk in untold:
                await self._layer.group_send(_group(pk), {"type": "news", "room": pk, "from": self._channel})
        except Exception:
            self._untold |= untold
            raise

    async def _receive(self) -> None:
        message = await self._layer.receive(self._channel)
        if message["from"] != self._channel:
            self._heard(message["room"])

    async def _attempt(self, call: Callable[[], Awaitable[None]]) -> bool:
        try:
            await call()
        except Exception as error:
            _stop_if_cancelled()
            if self.working:
                log.warning("Redis is unavailable, so news comes by way of the database: %s", error)
            self.working = False
            await asyncio.sleep(RETRY_AFTER)
            return False
        _stop_if_cancelled()
        if not self.working:
            log.info("Redis is back")
        self.working = True
        return True


def _stop_if_cancelled() -> None:
    """The Redis client can swallow a cancellation, or raise something else in its place."""
    task = asyncio.current_task()
    if task and task.cancelling():
        raise asyncio.CancelledError


def _group(pk: int) -> str:
    return f"room.{pk}"
