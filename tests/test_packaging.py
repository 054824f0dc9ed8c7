"""The wheel, unpacked outside the checkout, hosts every game with no tool beside Python."""

import json
import os
import re
import subprocess
import sys
from importlib.metadata import packages_distributions
from urllib.request import HTTPCookieProcessor, build_opener
from zipfile import ZipFile

import pytest
from packaging.utils import canonicalize_name

from apps.lobby.games import all_games
from tests.support.crawling import crawl
from tests.support.needs import ROOT

GUIDE = "/rules/investigation/guide/"
DESK = "/rules/investigation/desk/"
PAGES = ("/", "/credits/", "/replay/", "/rules/dogvillage/roles/", "/try/dogvillage/roles/", GUIDE, DESK)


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


def test_it_carries_every_file_of_the_checkout(wheel):
    for folder, packed in {"apps": "apps", "static": "apps/static", "templates": "apps/templates"}.items():
        files = files_in(ROOT / folder)
        assert files
        assert files - files_in(wheel / packed) == set()


def files_in(folder):
    found = (path for path in folder.rglob("[!.]*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in found}


def test_it_imports_nothing_that_only_developers_have():
    sources = "\n".join(path.read_text("utf-8") for path in (ROOT / "apps").rglob("*.py"))
    found = re.findall(
        r"^ *(?:import (\w+)[\w.]*(?: as \w+)?$|from (\w+)[\w.]* import )", sources, re.MULTILINE
    )
    imported = set(map("".join, found)) - {"apps", *sys.stdlib_module_names}
    pinned = set(re.findall(r"^([\w-]+)==", (ROOT / "requirements-postgres.txt").read_text(), re.MULTILINE))
    providers = packages_distributions()
    assert "django" in imported
    assert [name for name in imported if pinned.isdisjoint(map(canonicalize_name, providers[name]))] == []


def test_it_serves_every_game_in_japanese_with_all_its_files(wheel, tmp_path):
    entry = re.search(r"yotaku = (.+):(.+)", next(wheel.glob("*.dist-info/entry_points.txt")).read_text())
    yotaku = [sys.executable, "-c", f"from {entry[1]} import {entry[2]}; {entry[2]}()"]
    kept = {name: value for name, value in os.environ.items() if name in ("SYSTEMROOT", "LD_LIBRARY_PATH")}
    environment = {**kept, "PYTHONPATH": str(wheel), "YOTAKU_DATA": str(tmp_path), "PATH": ""}
    how = {"cwd": tmp_path, "env": environment}
    server = subprocess.Popen(
        [*yotaku, "serve", "--host", "127.0.0.1", "--port", "0"], stdout=subprocess.PIPE, **how
    )
    try:
        url = re.search(r"http://[\d.:]+", server.stdout.readline().decode())[0]
        pages = list(PAGES)
        for key in all_games():
            demo = subprocess.run([*yotaku, "demo", key], capture_output=True, check=True, **how)
            pages += [f"/rules/{key}/", *json.loads(demo.stdout)["seats"]]
        check_pages(url, pages)
    finally:
        server.kill()
        server.communicate()


def check_pages(url, pages):
    opener = build_opener(HTTPCookieProcessor())
    opener.addheaders = [("Accept-Language", "ja")]
    served = crawl(opener, url, [*pages, "/service-worker.js"])
    for path in pages:
        assert re.search(r"<title>[^a-z<]*四卓", served[path].decode()), path
    # One file for each way in which the crawl finds them.
    names = {path.rpartition("/")[2] for path in served}
    assert names >= {"htmx-2.min.js", "font.css", "mona.woff2", "logo-512.png", "codemirror.js", "pieces.js"}
    assert [path for path in served if path.startswith("/faces/")]

    assert "シナリオの書き方" in served[GUIDE].decode()
    templates = re.findall(r'value="(/[^"]+\.yaml)"', served[DESK].decode())
    assert len(crawl(opener, url, templates)) == 4
    assert b"Writing a scenario" in opener.open(f"{url}{GUIDE}?lang=en").read()
