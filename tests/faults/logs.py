"""A room's log as the database has it, read past the workers, and what must be true of it."""

import json
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

import psycopg

from apps.play.log.sitting import Sitting
from apps.play.models import Entry

COLUMNS = ("seq", "sitting", "kind", "at", "by", "key")


class Database:
    def __init__(self, server):
        self.url = server.environment.get("DATABASE_URL")
        self.file = Path(server.environment["YOTAKU_DATA"], "yotaku.sqlite3")
        self._connection = None

    def entries(self, code, after):
        """Nothing while the database is down."""
        names = ", ".join(f'e."{name}"' for name in COLUMNS)
        query = (
            f"SELECT {names}, payload FROM play_entry e JOIN lobby_room r ON r.id = e.room_id "
            f"WHERE r.code = '{code}' AND seq > {after} ORDER BY seq"
        )
        try:
            self._connection = self._connection or self._connect()
            with closing(self._connection.execute(query)) as cursor:
                rows = cursor.fetchall()
        except (psycopg.OperationalError, sqlite3.OperationalError):
            self.close()
            return []
        return [Entry(**dict(zip(COLUMNS, row, strict=False)), payload=json.loads(row[-1])) for row in rows]

    def close(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    def _connect(self):
        if self.url:
            return psycopg.connect(self.url, autocommit=True)
        return sqlite3.connect(self.file, check_same_thread=False)


def audit(entries, acknowledged, refused=()):
    """`acknowledged` maps each key to the line's text, or to None for a move. Returns what was checked."""
    assert [entry.seq for entry in entries] == list(range(1, len(entries) + 1)), "The log has a gap"
    by_key = defaultdict(list)
    for entry in entries:
        by_key[entry.key].append(entry)
    by_key.pop("", None)
    for key, stored in by_key.items():
        kinds = Counter(entry.kind for entry in stored)
        assert max(kinds["line"], kinds["move"], len({e.at for e in stored})) == 1, f"{key} was applied twice"
    for key, text in acknowledged.items():
        assert key in by_key, f"{key} was acknowledged and lost"
        assert text is None or by_key[key][0].payload["text"] == text, f"{key} was altered"
    applied = [(key, e.seq, e.at, e.payload) for key in refused for e in by_key.get(key, ())]
    assert not applied, f"A refused action was applied: {applied}"

    sitting, deadlines = Sitting(1), 0
    for entry in entries:
        command = entry.payload.get("command", {})
        if command.get("kind") == "Timeout" and entry.by is None:
            due = sitting.match.table.clocks.next_due()
            assert due, f"Entry {entry.seq} fired a deadline twice"
            assert (due[1], due[0] <= entry.at) == (command["name"], True), (
                f"Entry {entry.seq} fired a deadline twice"
            )
            deadlines += 1
        sitting.apply(entry)
    lines = sum(text is not None for text in acknowledged.values())
    bot_moves = sum(key.startswith("bot/") for key in by_key)
    return Counter(lines=lines, moves=len(acknowledged) - lines, deadlines=deadlines, bot_moves=bot_moves)
