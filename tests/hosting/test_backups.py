import gzip
import json

import pytest
from django.core.management import CommandError, call_command

from apps.hosting import backups
from tests.support.needs import soak_only


def succeeds(done):
    assert done.returncode == 0, done.stderr
    return done.stdout


def lines_of(file):
    return gzip.decompress(file.read_bytes()).decode().splitlines()


@soak_only
def test_a_game_in_play_goes_from_sqlite_to_postgresql_and_back(
    servers, remote, postgres, any_game, tmp_path
):
    small, large = servers("small").start(), servers("large", DATABASE_URL=postgres.url)
    first, second, third = (tmp_path / name for name in "123")
    host = remote(small).enter(f"/try/{any_game.key}/", {}).connect()
    host.do("pause")
    page = host.enter(host.path).page.find(id="region-secret"), host.page.find(id="log")
    assert "Saved 1 room" in succeeds(small.manage("backup", first))
    assert first.stat().st_mode & 0o077 == 0
    assert "Stop every worker" in small.manage("restore", first, "--replace").stderr
    small.kill()

    assert "Restored 1 room" in succeeds(large.manage("restore", first))
    succeeds(large.manage("backup", second))
    assert lines_of(second) == lines_of(first)
    host.server = large.start()
    assert (host.enter(host.path).page.find(id="region-secret"), host.page.find(id="log")) == page
    newer = remote(large).enter(f"/new/{any_game.key}/", {}).connect()
    assert "done" in newer.say("書いた \\u0000 \U0001f3b2")
    succeeds(large.manage("backup", third))
    assert "Stop every worker" in large.manage("restore", first, "--replace").stderr
    large.kill()

    assert "already has 1 room" in small.manage("restore", third).stderr
    assert "Restored 2 room" in succeeds(small.manage("restore", third, "--replace"))
    host.server = newer.server = small.start()
    assert newer.enter(newer.path).hears("書いた \\u0000 \U0001f3b2")
    host.enter(host.path).connect().do("resume")


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_backup_from_before_a_migration_is_brought_up_to_date(
    servers, any_game, tmp_path, request, database
):
    server = servers(DATABASE_URL=request.getfixturevalue("postgres").url if database == "postgresql" else "")
    script = f"""
from django.core.management import call_command as run
from apps.hosting.models import Attempt
from apps.lobby.models import Picture, Room
run("demo", "{any_game.key}")
Picture.objects.create(room=Room.objects.get(), token="t", content=bytes(range(256)))
run("migrate", "hosting", "zero")
run("backup", "{tmp_path}/old")
run("demo", "{any_game.key}")
run("restore", "{tmp_path}/old", "--replace")
whole = bytes(Picture.objects.get().content) == bytes(range(256))
print(Room.objects.count(), Attempt.objects.count(), whole)"""
    assert succeeds(server.manage("shell", "-c", script)).endswith("Restored 1 room(s).\n1 0 True\n")


def packed(*lines):
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode())


HEADING = {"format": backups.FORMAT, "migrations": [["lobby", "0001_initial"]]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Yotaku backup"),
        (b"SQLite format 3", "not a Yotaku backup"),
        (packed(HEADING), "no end mark"),
        (packed(HEADING, *[backups.END] * 5000)[:-9], "damaged"),
        (packed(HEADING, [1], backups.END), "does not fit"),
        (packed(HEADING, {"table": "lobby.Room", "columns": ["id"]}, backups.END), "other columns"),
        (packed({**HEADING, "migrations": [["lobby", "9999_next"]]}, backups.END), "newer Yotaku"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_before_the_database_is_touched(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(CommandError, match=cause):  # This test has no database, so a query would fail it.
        call_command("restore", tmp_path / "file", "--replace")


@soak_only
def test_a_backup_overwrites_nothing_but_a_backup(servers, tmp_path):
    server = servers()
    assert "There is no database" in server.manage("backup", tmp_path / "file").stderr
    succeeds(server.manage("prepare"))
    assert "left alone" in server.manage("backup", tmp_path / "data/yotaku.sqlite3").stderr
    assert "Cannot write" in server.manage("backup", tmp_path / "missing/file").stderr
