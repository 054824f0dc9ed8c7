"""SQLite's files shrink again after rooms are deleted."""

import gzip
import sqlite3
from contextlib import closing

import pytest

from tests.hosting.services import eventually
from tests.support.needs import ROOT, runs, soak_only

BULK = 6_000_000


@pytest.fixture(params=runs(["released"], ["new", "released", "restored"]))
def server(request, servers, tmp_path):
    server = servers()
    if request.param == "released":
        stored = gzip.decompress((ROOT / "tests/archive/v1/yotaku.sqlite3.gz").read_bytes())
        (tmp_path / "data/yotaku.sqlite3").write_bytes(stored)
    if request.param == "restored":
        other = servers("other")
        assert other.manage("prepare").returncode == 0
        assert other.manage("backup", tmp_path / "backup").returncode == 0
        assert server.manage("restore", tmp_path / "backup").returncode == 0
        return server.start("--no-migrate")
    return server.start()


def size(tmp_path):
    return sum(file.stat().st_size for file in (tmp_path / "data").glob("yotaku.sqlite3*"))


def opened(tmp_path):
    return closing(sqlite3.connect(tmp_path / "data/yotaku.sqlite3", timeout=90, isolation_level=None))


def fatten(tmp_path, host):
    """Spaces after its JSON make a room large, and change nothing else."""
    with opened(tmp_path) as database:
        code = host.door.split("/")[2]
        database.execute("UPDATE lobby_room SET settings = settings || ? WHERE code = ?", [" " * BULK, code])
    assert size(tmp_path) > BULK


@pytest.mark.soak
def test_a_room_that_its_host_deletes_gives_its_space_back(server, remote, any_game, tmp_path):
    host, other = (remote(server).enter(f"/new/{any_game.key}/", {}) for _ in range(2))
    other.connect()
    fatten(tmp_path, host)
    assert host.request(host.path + "delete/", {}).status == 200
    assert "done" in other.say("meanwhile")
    eventually(lambda: size(tmp_path) < BULK / 2)
    with opened(tmp_path) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@soak_only
def test_an_expired_room_gives_its_space_back(servers, remote, any_game, tmp_path):
    server = servers().start()
    fatten(tmp_path, remote(server).enter(f"/new/{any_game.key}/", {}))
    server.kill()
    with opened(tmp_path) as database:
        database.execute("UPDATE lobby_room SET created = '2001-01-01 00:00:00'")
        database.execute("UPDATE play_entry SET at = 0")
    server.start()  # A worker tidies when it starts, and then every hour.
    eventually(lambda: size(tmp_path) < BULK / 2)


def test_play_and_a_backup_both_go_on_while_the_file_shrinks(servers, remote, any_game, tmp_path):
    server = servers().start()
    host, other = (remote(server).enter(f"/new/{any_game.key}/", {}) for _ in range(2))
    other.connect()
    fatten(tmp_path, host)
    with opened(tmp_path) as backup, opened(tmp_path) as watcher:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM lobby_room").fetchall()
        assert host.request(host.path + "delete/", {}).status == 200
        eventually(lambda: watcher.execute("PRAGMA freelist_count").fetchone() == (0,))
        for number in range(20):
            assert "done" in other.say(f"line {number}")
        assert backup.execute("SELECT count(*) FROM lobby_room").fetchone() == (2,)
