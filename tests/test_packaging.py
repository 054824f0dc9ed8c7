"""The wheel, unpacked outside the checkout, hosts every game with no tool beside Python."""

import json
import os
import re
import subprocess
import sys
from urllib.request import HTTPCookieProcessor, Request, build_opener
from zipfile import ZipFile

import pytest

from apps.lobby.games import all_games
from tests.support.needs import ROOT


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    with ZipFile(next(folder.glob("*.whl"))) as built:
        built.extractall(folder / "site")
    return folder / "site"


def test_it_carries_the_licences_and_no_tests(wheel):
    names = {path.relative_to(wheel).as_posix() for path in wheel.rglob("*")}
    assert {name.partition("licenses/")[2] for name in names} >= {"LICENSE", "static/vendor/mona/LICENSE"}
    assert not [name for name in names if re.search("tests/|node_modules", name)]


def test_it_serves_every_game_in_japanese_with_all_its_files(wheel, tmp_path):
    entry = re.search(r"yotaku = (.+):(.+)", next(wheel.glob("*.dist-info/entry_points.txt")).read_text())
    yotaku = [sys.executable, "-c", f"from {entry[1]} import {entry[2]}; {entry[2]}()"]
    kept = {name: value for name, value in os.environ.items() if name in ("SYSTEMROOT", "LD_LIBRARY_PATH")}
    how = {
        "cwd": tmp_path,
        "env": {**kept, "PYTHONPATH": str(wheel), "YOTAKU_DATA": str(tmp_path), "PATH": ""},
    }
    server = subprocess.Popen(
        [*yotaku, "serve", "--host", "127.0.0.1", "--port", "0"], stdout=subprocess.PIPE, **how
    )
    try:
        url = re.search(r"http://[\d.:]+", server.stdout.readline().decode())[0]
        opener = build_opener(HTTPCookieProcessor())

        def get(path):
            return opener.open(Request(url + path, headers={"Accept-Language": "ja"})).read()

        for key in all_games():
            paths = json.loads(
                subprocess.run([*yotaku, "demo", key], capture_output=True, check=True, **how).stdout
            )
            for path in ("/", f"/rules/{key}/", paths["seats"][0]):
                page = get(path).decode()
                assert re.search(r"<title>[^a-z<]*四卓", page), path
                assert all(map(get, set(re.findall(r'"(/static/[^"#]+)', page))))
        assert "シナリオの書き方" in get("/rules/investigation/guide/").decode()
        assert "Writing a scenario" in get("/rules/investigation/guide/?lang=en").decode()
        templates = re.findall(r'value="(/[^"]+\.yaml)"', get("/rules/investigation/desk/").decode())
        assert len([get(path) for path in templates]) == 4
        assert get("/static/vendor/mona/mona.woff2").startswith(b"wOF2")
    finally:
        server.kill()
        server.communicate()
