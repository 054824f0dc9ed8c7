"""Freezes a new format version, once: `python -m tests.archive.freeze`."""

import gzip
import json
import os
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import django
from django.core.management import call_command
from pytest import MonkeyPatch  # noqa: PT013


def main(data):
    from apps.lobby.games import all_games
    from apps.play.debrief.archive import VERSION
    from tests.support.table import Table, World

    folder = Path(__file__).parent / f"v{VERSION}"
    folder.mkdir()
    call_command("migrate", verbosity=0)
    world, rooms = World(MonkeyPatch()), {}
    for key, game in all_games().items():
        table, rng = Table(world, game, 2, bots=max(game.usual_players - 3, 0)).start(), Random(key)
        table.gm.say("　∧＿∧\n( ´∀｀) よろしく", art=True)
        table.players[0].say("2d6", room="direct")
        table.play_on(rng, 3)
        table.gm.submit("undo", re.search(r'data-form="([^"]+)"', table.gm.fetch("undo/?point=0"))[1], {})
        table.gm.do("rename", member=table.players[0].who, name="𠮷田👩‍👦")
        ended = table.play_on(rng).match.table.ended
        (folder / f"{key}.json").write_text(table.gm.fetch("games/1/export/"), "utf-8")
        table.gm.do("rematch")
        table.play_on(rng, 4).control("pause")
        rooms[key] = {
            "winner": ended.winner,
            "won": ended.won,
            "gm": re.search(r"/k/[\w-]+", table.gm.fetch("link/"))[0],
            "phase": table.gm.page.main["data-phase"],
        }
    (folder / "rooms.json").write_text(json.dumps(rooms, indent=2) + "\n")
    with closing(sqlite3.connect(data / "yotaku.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(data / "copy")])
    (folder / "yotaku.sqlite3.gz").write_bytes(gzip.compress((data / "copy").read_bytes(), mtime=0))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(YOTAKU_DATA=scratch, DJANGO_SETTINGS_MODULE="apps.config.settings")
        django.setup()
        main(Path(scratch))
