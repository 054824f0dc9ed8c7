"""The statements that every move runs, written out: the ORM takes longer to build one than to run it."""

import json
from collections.abc import Iterable

from django.db import connection

from apps.play.models import Entry

_APPEND = """
    INSERT INTO play_entry (room_id, seq, sitting, kind, "at", "by", "key", payload)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""
_SET_DEADLINE = """
    INSERT INTO play_deadline (room_id, due, seq) VALUES (%s, %s, %s)
    ON CONFLICT (room_id) DO UPDATE SET due = excluded.due, seq = excluded.seq
"""
_ANY_SUBSCRIBER = """
    SELECT 1 FROM play_subscription JOIN lobby_member ON lobby_member.id = member_id
    WHERE room_id = %s LIMIT 1
"""


def append(entries: Iterable[Entry]) -> None:
    with connection.cursor() as cursor:
        for each in entries:
            place = each.room_id, each.seq, each.sitting
            cursor.execute(
                _APPEND, (*place, str(each.kind), each.at, each.by, each.key, json.dumps(each.payload))
            )


def set_deadline(room: int, due: float | None, seq: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_SET_DEADLINE, (room, due, seq))


def has_subscribers(room: int) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(_ANY_SUBSCRIBER, (room,))
        return cursor.fetchone() is not None
