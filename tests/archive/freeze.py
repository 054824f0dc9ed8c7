"""Freezes a new format version, once: `python -m tests.archive.freeze`."""

import gzip
import json
import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import django
from django.core.management import call_command
from pytest import MonkeyPatch  # noqa: PT013

HERE = Path(__file__).parent
SETTINGS = {"investigation": {"shelf": "golden-octopus"}}


def main(data):
    from apps.lobby.games import all_games
    from apps.play.debrief.archive import VERSION
    from tests.support.table import World

    name = f"v{VERSION}"
    folder = HERE / name
    folder.mkdir()
    call_command("migrate", verbosity=0)
    world = World(MonkeyPatch())
    rooms = {key: play_a_room(world, game, folder) for key, game in all_games().items()}
    (folder / "rooms.json").write_text(json.dumps(rooms, indent=2, ensure_ascii=False) + "\n", "utf-8")
    with closing(sqlite3.connect(data / "yotaku.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(data / "copy")])
    (folder / "yotaku.sqlite3.gz").write_bytes(gzip.compress((data / "copy").read_bytes(), mtime=0))
    call_command("backup", HERE / "backups" / f"{name}.backup")
    for scenario in (HERE.parents[1] / "docs").glob("example-*.yaml"):
        shutil.copy(scenario, HERE / "scenarios" / f"{name}-{scenario.name}")


def play_a_room(world, game, folder):
    """A finished game with its export and its published log, and a paused one. Returns what to expect."""
    from tests.support.pictures import upload
    from tests.support.published import publish
    from tests.support.table import Device, Table

    table = Table(world, game, 1, bots=max(game.usual_players - 3, 0), settings=SETTINGS.get(game.key))
    arrival = {"name": "Rin", "as": "player", "profile": "夜型です", "picture": upload()}
    table.players.append(Device(table).post(f"/r/{table.code}/", arrival))
    starts = {"starts": "2027-01-21T21:45", "zone": "Asia/Tokyo"}
    table.control("announce", title="木曜の村", house_rules="- **遅刻**は連絡を", **starts)
    table.start()

    table.gm.say("　∧＿∧\n( ´∀｀) よろしく", art=True)
    table.players[0].say("2d6", room="direct")
    table.gm.say("3d6+2>=10, said in error")
    [line] = [each for each in table.gm.tool("hide/").select(".hideable > li") if "in error" in each.text]
    table.gm.submit("hide", line.form["data-form"], {})
    table.gm.say("2d6*2-1d4<=12")
    rng = Random(game.key)
    table.play_on(rng, 3)
    table.gm.undo(0)
    table.gm.do("rename", member=table.players[0].who, name="𠮷田👩‍👦")
    ended = table.play_on(rng).match.table.ended
    (folder / f"{game.key}.json").write_text(table.gm.fetch("games/1/export/"), "utf-8")
    log = publish(table)

    table.gm.do("rematch")
    table.play_on(rng, 4).control("pause")
    shown = ["木曜の村", "<strong>遅刻</strong>"]
    if game.notes:
        table.gm.do("notes", **{"mark-1": "suspect", "note-1": "静かすぎる"})
        shown.append("静かすぎる")
    return {
        "winner": ended.winner,
        "won": ended.won,
        "gm": re.search(r"/k/[\w-]+", table.gm.fetch("link/"))[0],
        "phase": table.gm.page.main["data-phase"],
        "shown": shown,
        "addresses": [log, table.gm.page.select_one('img[src$=".webp"]')["src"]],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(YOTAKU_DATA=scratch, DJANGO_SETTINGS_MODULE="apps.config.settings")
        django.setup()
        main(Path(scratch))
