"""One socket's conversation, apart from how its frames travel. The protocol is in docs/reference.md."""

import logging
import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal

from django.db import Error as DatabaseError
from django.urls import reverse
from pydantic import BaseModel, Field, StringConstraints, TypeAdapter, ValidationError
from pydantic_core import to_json

from apps.kernel.text import Phrase, Refusal, _
from apps.lobby import limits
from apps.lobby.hashing import HashNeeded
from apps.lobby.rooms import NoSuchRoom
from apps.lobby.speaking import NO_NAMES, in_language, say
from apps.play.actions import routing
from apps.play.actions.offers import offers_for
from apps.play.log import sources
from apps.play.log.faults import Contained
from apps.play.log.live import LiveRoom
from apps.play.log.resends import submit_reply
from apps.play.log.submit import Submission
from apps.play.log.viewers import TurnedAway, Visitor, door_for
from apps.play.page.layout import PageOptions
from apps.play.page.offers import offer_of
from apps.play.page.open_page import OpenPage, game_of
from apps.play.sockets import old_pages
from apps.play.sockets.pieces import Packer

log = logging.getLogger(__name__)

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,120}$")]
Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class Hello(BaseModel):
    """What the page holds already, so that only the difference is sent."""

    type: Literal["hello"]
    game: str = ""
    have: dict[str, dict[Name, str]] = {}
    main: dict[str, str] = {}
    place: str = ""
    pieces: bool = False
    """It can take HTML as numbered pieces."""


class Ping(BaseModel):
    type: Literal["ping"]


class Do(BaseModel):
    type: Literal["do"]
    key: Key
    act: str
    form: str = ""
    values: dict[str, str | list[str]] = {}
    resent: bool = False
    """An earlier copy may have been stored, or be on its way."""


class Draft(BaseModel):
    """Asks which statements a text could mean."""

    type: Literal["draft"]
    key: Key
    text: str


Message = Hello | Ping | Do | Draft
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def encode(frame: dict[str, Any]) -> str:
    return to_json(frame).decode()


def worded(reason: Phrase, language: str, names: Mapping[int, Phrase] = NO_NAMES) -> str:
    with in_language(language):
        return say(reason, names)


class Connection:
    def __init__(self, live: LiveRoom, visitor: Visitor, language: str, options: PageOptions) -> None:
        self.live = live
        self.visitor = visitor
        self.language = language
        self.page = OpenPage(live, visitor, language, options)
        self.game = ""
        """The game whose theme the page loaded. Empty until it has said hello."""
        self.finished = False
        self._reload_at = math.inf
        self._packer: Packer | None = None

    def read(self, text: str | None) -> Message | str:
        """The message in a frame, or the frame that refuses it. This needs no database."""
        if text is not None and len(text) > limits.FRAME_CHARACTERS:
            return self.refusal(None, _("That message is too large to send."))
        try:
            return _MESSAGE.validate_json(text or "")
        except ValidationError:
            return self.refusal(None, _("The server could not read that message. Reload the page."))

    def answer(self, message: Message) -> str:
        """Act on a message, and return the reply. The changes it caused come from `update`."""
        if isinstance(message, Hello):
            self._greet(message)
            return self._time()
        if isinstance(message, Ping):
            return self.pong()
        if isinstance(message, Draft):
            return self._offer(message)

        def perform(submission: Submission) -> None:
            member = self.visitor.member(self.live)
            reply = message.values.get("reply") if message.act == routing.SAY else None
            answering = self.page.line_at(reply) if reply else None
            routing.perform(submission, member, message.act, message.form, message.values, answering)

        try:
            with in_language(self.language):
                key = self._key_of(message)
                submit_reply(self.live, perform, by=self.visitor.number, key=key, resent=message.resent)
        except Refusal as refusal:
            return self.refusal(message.key, refusal.reason)
        except NoSuchRoom:
            return self.refusal(message.key, _("This room has been deleted."))
        except DatabaseError as error:
            log.warning(
                "The database did not take an action in room %s: %s", self.live.pk, type(error).__name__
            )
            return encode({"retry": message.key})
        except HashNeeded:
            raise
        except Exception:
            log.exception("An action failed in room %s", self.live.pk)
            return self.refusal(message.key, _("Something went wrong on the server. Nothing was changed."))
        return encode({"done": message.key})

    def pong(self, *, can_save: bool = True) -> str:
        """The time, or the reload that an old page was waiting for."""
        must_reload = can_save and sources.now() >= self._reload_at
        return self._send_to("") if must_reload else self._time(can_save=can_save)

    def _time(self, *, can_save: bool = True) -> str:
        now = {"now": round(sources.now() * 1000)}
        return encode(now if can_save else {**now, "unsaved": True})

    def may_have_stored(self, action: Do) -> bool:
        """It needs neither the lock nor the database."""
        return action.resent or self._key_of(action) in self.live.keys

    def refusal(self, key: str | None, reason: Phrase) -> str:
        names = self.page.renderer.names if self.game and hasattr(self.page, "renderer") else {}
        return encode({"refused": key, "reason": worded(reason, self.language, names)})

    def update(self) -> str | None:
        """The frame that brings this page up to date, if it is not. Call it under the room's lock."""
        if not self.game or self.finished:
            return None
        if self.live.deleted:
            return self._send_to(reverse("door", args=[self.live.room.code]))
        try:
            self.page.look()
        except TurnedAway:
            door = door_for(self.live.room.code, self.visitor)
            return self._send_to(door if self.visitor.number is None else f"{door}?closed")
        if game_of(self.live).key != self.game or sources.now() >= self._reload_at:
            return self._send_to("")
        frame = self.page.update()
        if frame is None:
            return None
        text = encode(self._packer.packed(frame) if self._packer else frame)
        too_large = len(text) > limits.PUSH_BYTES // 4 and len(text.encode()) > limits.PUSH_BYTES
        return self._send_to("") if too_large else text

    def give_up(self) -> str:
        """The last frame of a page that cannot be brought up to date. The page says so, and tries again."""
        self.finished = True
        reason = _("This page is out of date, because of a fault on the server. It will try again shortly.")
        return encode({"wait": worded(reason, self.language)})

    def _offer(self, draft: Draft) -> str:
        """It reads the room as this worker holds it, so typing costs the database nothing."""
        offers: list[dict[str, Any]] = []
        with self.live.lock, in_language(self.language):
            self.live.load()
            with Contained("Reading a draft"), suppress(TurnedAway):
                sitting = self.live.sitting
                meant = offers_for(sitting, self.visitor.member(self.live), draft.text)
                offers = [offer_of(each, sitting) for each in meant]
        return encode({"draft": draft.key, "offers": offers})

    def _greet(self, hello: Hello) -> None:
        with self.live.lock:
            self.live.catch_up()
            self.page = OpenPage(self.live, self.visitor, self.language, self.page.options)
            self.page.resume(hello.have, hello.main, hello.place)
            self._packer = (self._packer or Packer()) if hello.pieces else None
            self.game = hello.game or game_of(self.live).key
            if old_pages.is_old(hello.main):
                self._reload_at = old_pages.next_reload(self.live, self.visitor.number)

    def _send_to(self, address: str) -> str:
        """The frame that ends this connection. An empty address loads the same page again."""
        self.finished = True
        return encode({"go": address})

    def _key_of(self, action: Do) -> str:
        return f"{self.visitor.number}/{action.key}"
