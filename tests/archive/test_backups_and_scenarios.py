"""The backups that each version made, and the scenarios that it read, still open."""

import gzip
import sqlite3
from contextlib import closing

import pytest

from apps.investigation.scenario import files
from tests.archive.test_archive import HERE, VERSIONS
from tests.support.server import Server


def rows_in(folder):
    with closing(sqlite3.connect(folder / "yotaku.sqlite3")) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        ours = (name for (name,) in names if name.startswith(("lobby_", "play_")))
        return {name: database.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall() for name in ours}


@pytest.mark.parametrize("version", VERSIONS, ids=lambda version: version.name)
def test_a_backup_restores_to_what_its_database_migrates_to(version, tmp_path):
    migrated, restored = tmp_path / "migrated", tmp_path / "restored"
    migrated.mkdir()
    (migrated / "yotaku.sqlite3").write_bytes(gzip.decompress((version / "yotaku.sqlite3.gz").read_bytes()))
    backup = HERE / "backups" / f"{version.name}.backup"
    for folder, command in ((migrated, ["prepare"]), (restored, ["restore", backup])):
        done = Server(folder, DATABASE_URL="", REDIS_URL="").manage(*command)
        assert done.returncode == 0, done.stderr
    rows = rows_in(restored)
    assert len(rows["lobby_room"]) == 4
    assert rows == rows_in(migrated)


@pytest.mark.parametrize("file", sorted(HERE.glob("scenarios/*.yaml")), ids=lambda file: file.stem)
def test_a_scenario_is_still_accepted(file):
    assert files.read(file.name, file.read_bytes()).title
