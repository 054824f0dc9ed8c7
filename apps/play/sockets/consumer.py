"""The websocket of a room's page."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar
from urllib.parse import parse_qs, urlsplit
from weakref import WeakValueDictionary

from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from apps.hosting import throttle
from apps.kernel.text import _
from apps.lobby import hashing
from apps.lobby.addresses import shareable
from apps.lobby.limits import TooMany
from apps.lobby.rooms import NoSuchRoom, room_id
from apps.play.actions import routing
from apps.play.log import presence, sources
from apps.play.log.live import LiveRoom, live_room
from apps.play.log.viewers import TurnedAway, Visitor
from apps.play.page.layout import PageOptions
from apps.play.sockets.connection import Connection, Do, Draft, Hello, Ping, encode, worded
from apps.play.sockets.hub import HASHING_THREAD, in_thread, threads_for
from apps.play.sockets.worker import worker

log = logging.getLogger(__name__)

TURNED_AWAY = 4403
TOO_MANY = 4429
TRY_AGAIN = 4503

TOO_FAST = _("You are sending too fast. Wait a moment, then send it again.")
TOO_MANY_PAGES = _("This seat is open in too many places, so this page has stopped. Tap it to use it again.")
TOO_MANY_WATCHERS = _("Too many people are watching this room. This page will join when there is space.")

_arrivals: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""By room. Its new sockets open one at a time, so that they never hold every thread while it is busy."""


class Unknown(AsyncWebsocketConsumer):
    channel_layer_alias: ClassVar[Any] = None

    async def connect(self) -> None:
        await self.close()


class RoomSocket(AsyncWebsocketConsumer):
    """It has no channel of its own: the hub subscribes once per room."""

    connection: Connection
    joined = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Calls each handler directly. Channels would make a task for it, and wait for a shared thread."""
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    message = await receive()
                    await getattr(self, message["type"].replace(".", "_"))(message)
                    await asyncio.sleep(0)  # A flood of frames that need no thread must not hold the loop.
        finally:
            self._leave()

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get("origin", "")
        if not same_origin(origin, headers.get("host", "")):
            await self.close()
            return
        if not worker().can_save:
            await self._decline({"unsaved": True}, TRY_AGAIN)
            return
        query = {
            key: values[0] for key, values in parse_qs(self.scope["query_string"].decode("latin-1")).items()
        }
        language = query["lang"] if query.get("lang") in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        cookies = parse_cookie(headers.get("cookie", ""))
        try:
            live = await in_thread(partial(self._find_room, cookies))
            async with _arrivals.setdefault(live.pk, asyncio.Lock()):
                opening = partial(self._open, live, origin, cookies, language, query)
                self.connection = await in_thread(opening, await threads_for(live))
        except (NoSuchRoom, TurnedAway):
            await self._decline({"go": ""}, TURNED_AWAY)
        except TooMany as refusal:
            await self._decline({"wait": worded(refusal.reason, language)}, TOO_MANY)
        except DatabaseError:
            await self._decline({"unsaved": True}, TRY_AGAIN)
        else:
            await self._join()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.joined or self.connection.finished:
            return
        message = self.connection.read(text_data)
        if isinstance(message, str):
            await self.send(message)
        elif isinstance(message, Ping):
            await self.send(self.connection.pong(can_save=worker().can_save))
        elif isinstance(message, Hello):
            await self._greet(message)
        elif isinstance(message, Draft):
            await self._read_draft(message)
        else:
            await self._act(message)

    async def deliver(self, frame: str) -> None:
        if not self.joined:
            return
        try:
            await self.send(frame)
            if self.connection.finished:
                await self.close(TURNED_AWAY)
        except Exception as error:  # One socket's trouble must not cost the next its frame.
            log.info("Dropped a socket that took no frame: %s", type(error).__name__)
            self._leave()

    async def turn_away(self, frame: str, code: int = TOO_MANY) -> None:
        self._leave()
        await self.send(frame)
        await self.close(code)

    def _find_room(self, cookies: dict[str, str]) -> LiveRoom:
        code = self.scope["url_route"]["kwargs"]["code"]
        address = (self.scope.get("client") or ("",))[0]
        throttle.check_code(address, code, cookies)
        try:
            return live_room(room_id(code))
        except NoSuchRoom:
            throttle.count_wrong_code(address, code)
            raise

    def _open(
        self, live: LiveRoom, origin: str, cookies: dict[str, str], language: str, query: dict[str, str]
    ) -> Connection:
        who = self.scope["url_route"]["kwargs"]["who"]
        visitor = Visitor.at(cookies, who)
        options = PageOptions(shareable(origin), screen=who == "screen", page=query.get("page", ""))
        connection = Connection(live, visitor, language, options)
        with live.lock:
            live.catch_up()
            visitor.member(live, at_table=True)
            connection.page.look()  # A room's first feed costs about as much as reading its log.
        return connection

    async def _decline(self, frame: dict[str, Any], code: int) -> None:
        """A browser is told nothing of a refused handshake, so accept it in order to say why."""
        await self.accept()
        await self.turn_away(encode(frame), code)

    async def _join(self) -> None:
        hub = worker().hub
        number = self.connection.visitor.number
        language = self.connection.language
        others = hub.sockets_of(self.connection.live.pk, number)
        if number is None and len(others) >= settings.WATCHERS_PER_ROOM:
            await self._decline({"wait": worded(TOO_MANY_WATCHERS, language)}, TOO_MANY)
            return
        await self.accept()
        hub.join(self)
        self.joined = True
        if number is not None:
            # The oldest goes: it may be a dead one, from before this phone changed networks.
            excess = max(0, len(others) + 1 - settings.SOCKETS_PER_SEAT)
            for old in others[:excess]:
                await old.turn_away(encode({"stop": worded(TOO_MANY_PAGES, old.connection.language)}))
            await self._mark(number, online=True)

    def _leave(self) -> None:
        if not self.joined:
            return
        self.joined = False
        hub = worker().hub
        number = self.connection.visitor.number
        hub.leave(self)
        if number is not None and not hub.sockets_of(self.connection.live.pk, number):
            hub.spawn(self._mark(number, online=False))

    async def _greet(self, hello: Hello) -> None:
        if not worker().rate_limiter.allows(self):  # Answering costs a whole page, and a real page asks once.
            await self.turn_away(encode({"wait": worded(TOO_FAST, self.connection.language)}))
        elif reply := await self._answer(hello):
            await self._reply(reply)
        elif not self.connection.finished:
            await self.turn_away(encode({"unsaved": True}), TRY_AGAIN)

    async def _act(self, action: Do) -> None:
        # Talk is counted apart from moves, so that a flood of lines never costs a vote.
        sender = (self.connection.live.pk, self.connection.visitor.number, action.act == routing.SAY)
        if not worker().can_save:
            await self.send(encode({"retry": action.key}))
        elif not worker().rate_limiter.allows(sender):
            # A resend must never be told "refused" if the first one was stored.
            resent = self.connection.may_have_stored(action)
            await self.send(
                encode({"retry": action.key}) if resent else self.connection.refusal(action.key, TOO_FAST)
            )
        elif reply := await self._answer(action):
            await self._reply(reply)

    async def _read_draft(self, draft: Draft) -> None:
        # Drafts are counted apart too, so that typing never costs a line or a vote.
        room = self.connection.live.pk
        reply = None
        if worker().rate_limiter.allows((room, self.connection.visitor.number, "draft")):
            reply = await worker().hub.read(room, partial(self.connection.answer, draft))
        await self._reply(reply or encode({"draft": draft.key, "busy": True}))

    async def _answer(self, message: Hello | Do) -> str | None:
        """An action that sets a password runs twice, and the hash is made in between, outside the lock."""
        hashes: dict[str, str] = {}

        def answer() -> str | hashing.HashNeeded:
            try:
                with hashing.only_from(hashes):
                    return self.connection.answer(message)
            except hashing.HashNeeded as needed:
                return needed

        while True:
            reply = await worker().hub.refresh(self.connection.live.pk, answer)
            if not isinstance(reply, hashing.HashNeeded):
                return reply
            hashes |= await in_thread(reply.make, HASHING_THREAD)

    async def _reply(self, frame: str) -> None:
        if not self.connection.finished:
            await self.deliver(frame)

    async def _mark(self, number: int, *, online: bool) -> None:
        live = self.connection.live

        def mark() -> None:
            presence.mark([(live.pk, number)], online=online)
            live.read_presence(sources.now())

        with suppress(DatabaseError):  # Presence lapses or is renewed by itself.
            if live.pk in worker().hub.rooms:
                await worker().hub.refresh(live.pk, mark)
            else:
                await in_thread(mark)


def same_origin(origin: str, host: str) -> bool:
    """The page came from the public address or, over plain HTTP, from the address that the socket is at."""
    if origin and origin == settings.PUBLIC_URL:
        return True
    if settings.SECURE_SSL_REDIRECT or not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    try:
        return bool(host) and urlsplit(origin).netloc == host
    except ValueError:
        return False


route: Any = re_path  # Its type knows only of HTTP views.
socket_routes = [
    route(r"^r/(?P<code>\w{1,8})/(?P<who>[0-9]{1,9}|watch|screen)/socket$", RoomSocket.as_asgi()),
    route(r"", Unknown.as_asgi()),
]
