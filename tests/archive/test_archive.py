"""What was stored by each format version still opens. The files beside this one are never rewritten."""

import gzip
import json
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
from django.apps import apps
from django.core.management import call_command

from apps.kernel.events import ABORTED
from apps.lobby.games import all_games
from apps.lobby.models import Room
from apps.play.debrief import archive, pages
from apps.play.debrief.folded import Folded
from apps.play.debrief.story import Story
from apps.play.models import Entry
from tests.support.needs import runs
from tests.support.published import html_of, post
from tests.support.server import Server
from tests.support.table import Table

HERE = Path(__file__).parent
VERSIONS = sorted(HERE.glob("v[0-9]*"))


def rooms_of(version):
    return json.loads((version / "rooms.json").read_text())


def no_rule(*args):
    raise AssertionError("Opening a stored game ran a rule")


def test_the_present_version_is_frozen_for_every_game():
    assert rooms_of(HERE / f"v{archive.VERSION}").keys() == all_games().keys()


@pytest.mark.parametrize(
    ("version", "key"), [pytest.param(v, key, id=f"{v.name}-{key}") for v in VERSIONS for key in rooms_of(v)]
)
def test_an_exported_game_opens_with_the_rules_disabled(version, key, monkeypatch):
    config, room = apps.get_app_config(key), rooms_of(version)[key]
    monkeypatch.setattr(config, "game", replace(config.game, start=no_rule, decide=no_rule, prompts=no_rule))
    opened = archive.read((version / f"{key}.json").read_bytes())
    ended = opened.sitting().match.table.ended
    assert (ended.winner, list(ended.won)) == (room["winner"], room["won"])
    folded = Folded(opened, from_file=True)
    debrief = Story(folded).whole()
    assert "𠮷田👩‍👦" in debrief["result"]
    assert "よろしく" in "".join(lines for _name, lines in debrief["rounds"])
    assert pages.replay(folded, str(opened.sitting().match.seats[0]), len(opened.entries))["result"]


@pytest.mark.parametrize("version", VERSIONS, ids=lambda version: version.name)
def test_a_database_opens_with_its_links_its_finished_games_and_its_games_in_play(version, tmp_path):
    (tmp_path / "yotaku.sqlite3").write_bytes(gzip.decompress((version / "yotaku.sqlite3.gz").read_bytes()))
    server = Server(tmp_path, DATABASE_URL="", REDIS_URL="").start()
    try:
        for key, room in rooms_of(version).items():
            browser = build_opener(HTTPCookieProcessor())
            table = browser.open(server.url + room["gm"])
            page = table.read().decode()
            assert f'data-phase="{room["phase"]}"' in page
            assert 'data-action="resume"' in page
            assert [words for words in room.get("shown", ()) if words not in page] == []
            assert all(browser.open(server.url + address).read() for address in room.get("addresses", ()))
            exported = browser.open(f"{table.url}games/1/export/").read()
            assert archive.read(exported) == archive.read((version / f"{key}.json").read_bytes())
    finally:
        server.kill()


@pytest.fixture(scope="module", params=runs(VERSIONS[:1], VERSIONS), ids=lambda version: version.name)
def migrated(request, tmp_path_factory):
    """A frozen database after today's migrations, as a file that `loaddata` reads.

    The usual run takes the oldest, which has the most migrations to go through.
    """
    version, folder = request.param, tmp_path_factory.mktemp("archive")
    (folder / "yotaku.sqlite3").write_bytes(gzip.decompress((version / "yotaku.sqlite3.gz").read_bytes()))
    server = Server(folder, DATABASE_URL="", REDIS_URL="")
    for command in (["prepare"], ["dumpdata", "--output", folder / "rows.json"]):
        done = server.manage(*command)
        assert done.returncode == 0, done.stderr
    return folder / "rows.json"


@pytest.mark.soak
def test_a_paused_game_goes_on_to_its_end(migrated, world, game):
    """The usual run follows one player's page, and the soak every page."""
    call_command("loaddata", migrated, verbosity=0)
    world.now = Entry.objects.latest("at").at + 7 * 24 * 3600
    tokens = [f"token-{number}" for number in range(100)]  # As `World` made them when it was frozen.
    table = Table.resumed(world, game, Room.objects.get(game_key=game.key).code, tokens)
    assert table.match.table.clocks.paused
    stored_steps = len(table.match.steps)

    table.gm.do("resume")
    watched = runs([next(each for each in table.devices if each is not table.gm)], table.devices)
    for device in set(table.devices) - set(watched):
        device.stop_watching()
    table.play_on(Random(game.key))

    assert table.match.table.ended.winner != ABORTED
    assert len(table.match.steps) > stored_steps + 2
    for device in watched:
        assert device.page.main["data-phase"] == "over"
        device.assert_equals_a_fresh_load()
    exported = archive.read(table.gm.fetch("games/2/export/").encode())
    assert exported.sitting().match.state == table.state


@pytest.mark.soak
def test_a_finished_game_is_scored_and_can_be_published(migrated, world, game):
    call_command("loaddata", migrated, verbosity=0)
    tokens = [f"token-{number}" for number in range(100)]
    table = Table.resumed(world, game, Room.objects.get(game_key=game.key).code, tokens)
    assert post(table.gm, "publish", names="on").status_code == 302
    (listing,) = table.gm.tool("games/").select(".listing")
    assert "𠮷田👩‍👦" in listing.text
    played = archive.of_sitting(table.live.pk, 1).sitting()
    won = played.sitters.keys() & played.match.table.ended.won  # A game's own figures are not listed.
    assert len(listing.select(".listing__winners li")) == len(won)
    assert "よろしく" in html_of(listing.select_one(".published a")["href"])
