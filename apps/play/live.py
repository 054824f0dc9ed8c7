"""Rooms held in memory by this process. They are caches: the database can rebuild any of them."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from apps.lobby.models import Room
from apps.lobby.people import People
from apps.lobby.rooms import NoSuchRoom, room_id
from apps.play import presence
from apps.play.agenda import Agenda
from apps.play.models import Entry
from apps.play.sitting import Sitting

FORGET_AFTER = 600
EARLIER_KEYS = 1_000
"""A resend may arrive after a rematch, so the keys of this many entries before it are read too."""


class LiveRoom:
    """Read or change it only under its `lock`."""

    def __init__(self, pk: int) -> None:
        self.pk = pk
        self.lock = threading.RLock()
        self.used = time.monotonic()
        self.deleted = False
        self.online: frozenset[int] = frozenset()
        self.revision = 0
        """Grows when the room or its people change."""
        self.keys: set[str] = set()
        self._loaded = False

    @property
    def room(self) -> Room:
        return self.people.room

    def load(self) -> None:
        """Read the room unless it is in memory already."""
        self.used = time.monotonic()
        if self._loaded:
            return
        self._read_people()
        self._open_sitting(self.room.sitting)
        earlier = Entry.objects.filter(room_id=self.pk, sitting__lt=self.room.sitting).order_by("-seq")
        last = list(earlier.values_list("seq", "key")[:EARLIER_KEYS])
        self.keys = {key for _seq, key in last}
        self.head: int = last[0][0] if last else 0
        self.take(self._unread())
        self._loaded = True

    def forget(self) -> None:
        """Distrust what is in memory, after a write that may or may not have been committed."""
        self._loaded = False

    def catch_up(self) -> bool:
        """Fold in what others have appended. Returns whether there was any."""
        self.load()
        entries = self._unread()
        self.take(entries)
        return bool(entries)

    def take(self, entries: Iterable[Entry]) -> None:
        people_changed = False
        try:
            for entry in entries:
                if entry.sitting != self.sitting.number:
                    self._open_sitting(entry.sitting)
                self.sitting.apply(entry)
                self.head = entry.seq
                self.keys.add(entry.key)
                people_changed |= entry.kind in (Entry.Kind.NOTICE, Entry.Kind.DEAL)
            if people_changed:
                self._read_people()
        except Exception:
            self.forget()
            raise

    def read_presence(self, now: float) -> None:
        self.online = presence.online([self.pk], now)[self.pk]

    def _unread(self) -> list[Entry]:
        """A place is taken only by a writer who has read the one before, so none can appear behind us."""
        return list(Entry.objects.filter(room_id=self.pk, seq__gt=self.head))

    def _open_sitting(self, number: int) -> None:
        self.sitting = Sitting(number)
        self.agenda = Agenda(self.sitting)
        self.drawn: dict[Any, Any] = {}
        """Whatever the pages have worked out for this sitting, for all its viewers to share."""

    def _read_people(self) -> None:
        try:
            self.people = People.load(self.pk)
        except Room.DoesNotExist:
            self.deleted = True
            raise NoSuchRoom from None
        self.revision += 1


_rooms: dict[int, LiveRoom] = {}


def live_room(pk: int) -> LiveRoom:
    return _rooms.get(pk) or _rooms.setdefault(pk, LiveRoom(pk))


@contextmanager
def up_to_date(code: str) -> Iterator[LiveRoom]:
    """A room, locked and level with the database."""
    live = live_room(room_id(code))
    with live.lock:
        live.catch_up()
        yield live


def drop_unused(keep: Iterable[int] = (), older_than: float = FORGET_AFTER) -> None:
    limit = time.monotonic() - older_than
    for pk in _rooms.copy().keys() - set(keep):
        if _rooms[pk].used <= limit:
            del _rooms[pk]
