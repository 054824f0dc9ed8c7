"""The websocket of a room's page."""

from functools import partial
from typing import Any, ClassVar
from urllib.parse import parse_qs, urlsplit

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.http import parse_cookie
from django.urls import re_path

from apps.lobby.addresses import shareable
from apps.lobby.rooms import NoSuchRoom
from apps.play import presence, sources
from apps.play.connection import Connection, Ping, encode
from apps.play.hub import in_thread
from apps.play.live import up_to_date
from apps.play.page.layout import Setting
from apps.play.viewers import TurnedAway, Visitor
from apps.play.worker import worker

TURNED_AWAY = 4403


class Unknown(AsyncWebsocketConsumer):
    channel_layer_alias: ClassVar[Any] = None

    async def connect(self) -> None:
        await self.close()


class RoomSocket(AsyncWebsocketConsumer):
    # The hub subscribes once per room. A channel for each socket would only slow the layer down.
    channel_layer_alias: ClassVar[Any] = None
    connection: Connection
    joined = False

    async def dispatch(self, message: dict[str, Any]) -> None:
        """As Channels does, less its visit to the one thread that all sockets share."""
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get("origin", "")
        if not same_origin(origin, headers.get("host", "")):
            await self.close()
            return
        try:
            self.connection = await in_thread(
                partial(self._open, origin, parse_cookie(headers.get("cookie", "")))
            )
        except (NoSuchRoom, TurnedAway):
            await self.accept()
            await self.send(encode({"go": ""}))
            await self.close(TURNED_AWAY)
        except DatabaseError:
            await self.close()
        else:
            await self.accept()
            worker().hub.join(self)
            self.joined = True
            await self._mark(online=True)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.joined or self.connection.finished:
            return
        message = self.connection.read(text_data)
        if isinstance(message, str):
            await self.send(message)
        elif isinstance(message, Ping):
            await self.send(self.connection.answer(message))
        else:
            answer = partial(self.connection.answer, message)
            reply = await worker().hub.refresh(self.connection.live.pk, answer)
            if reply and not self.connection.finished:
                await self.send(reply)

    async def deliver(self, frame: str) -> None:
        if self.joined:
            await self.send(frame)
            if self.connection.finished:
                await self.close(TURNED_AWAY)

    async def disconnect(self, code: int) -> None:
        if not self.joined:
            return
        self.joined = False
        hub, number = worker().hub, self.connection.visitor.number
        hub.leave(self)
        circle = hub.circles.get(self.connection.live.pk)
        if not circle or all(other.connection.visitor.number != number for other in circle.sockets):
            await self._mark(online=False)

    def _open(self, origin: str, cookies: dict[str, str]) -> Connection:
        address = self.scope["url_route"]["kwargs"]
        query = {
            key: values[0] for key, values in parse_qs(self.scope["query_string"].decode("latin-1")).items()
        }
        language = query["lang"] if query.get("lang") in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        visitor = Visitor(cookies, int(address["who"]) if address["who"].isdigit() else None)
        with up_to_date(address["code"]) as live:
            visitor.member(live)
        setting = Setting(shareable(origin), screen=address["who"] == "screen", page=query.get("page", ""))
        return Connection(live, visitor, language, setting)

    async def _mark(self, *, online: bool) -> None:
        live, number = self.connection.live, self.connection.visitor.number

        def mark() -> None:
            if number is not None:
                presence.mark([(live.pk, number)], online=online)
                live.read_presence(sources.now())

        try:
            if live.pk in worker().hub.circles:
                await worker().hub.refresh(live.pk, mark)
            else:
                await in_thread(mark)
        except DatabaseError:
            pass  # Presence lapses or is renewed by itself.


def same_origin(origin: str, host: str) -> bool:
    """The page came from the address that the socket is opened to, whatever that address is."""
    try:
        return bool(origin) and (origin == settings.PUBLIC_URL or urlsplit(origin).netloc == host)
    except ValueError:
        return False


route: Any = re_path  # Its type knows only of HTTP views.
socket_routes = [
    route(r"^r/(?P<code>\w{1,8})/(?P<who>[0-9]{1,9}|watch|screen)/socket$", RoomSocket.as_asgi()),
    route(r"", Unknown.as_asgi()),
]
