"""Malformed requests to every address, and malformed files to every reader."""

import gzip
import json
import re
from contextlib import suppress
from io import StringIO
from pathlib import Path
from urllib.parse import quote, urlencode

import pytest
import yaml
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import get_resolver
from django.utils.regex_helper import normalize
from hypothesis import strategies as st

from apps.hosting import backups
from apps.kernel.text import Refusal
from apps.lobby.games import all_games
from apps.lobby.speaking import say
from apps.play.debrief import archive
from apps.play.models import Entry, PublishedLog
from tests.faults import junk
from tests.support.needs import ROOT, usual_games
from tests.support.published import post
from tests.support.table import Table

pytestmark = pytest.mark.soak

UPLOADING = {key: game for key, game in all_games().items() if game.upload}


def addresses(patterns=None, prefix=""):
    """Every route, as a format string."""
    for each in patterns or get_resolver().url_patterns:
        here = prefix + normalize(each.pattern.regex.pattern)[0][0]
        yield from addresses(each.url_patterns, here) if hasattr(each, "url_patterns") else [f"/{here}"]


def parameter_names():
    """Every name that a view looks for in a query or a form."""
    source = "".join(file.read_text() for file in (ROOT / "apps").rglob("*.py"))
    found = re.findall(
        r'request\.(?:GET|POST)(?:\.get\(|\.getlist\(|\[)"(\w+)"|"(\w+)" (?:not )?in request\.', source
    )
    return sorted({first or second for first, second in found})


def finished(world, game):
    table = Table(world, game, 0, bots=max(game.players[0], 3)).start()
    table.gm.say("a line 2d6")
    table.devices.clear()
    table.wait(30)
    if not table.match.over:
        table.control("end")
    return table


@usual_games("investigation")
def test_every_address(world, game, monkeypatch):
    monkeypatch.setattr("apps.hosting.health._write", lambda: None)  # This test holds the write lock.
    table = finished(world, game)
    table.control("rematch")
    post(table.gm, "publish")
    log = PublishedLog.objects.get().token
    room, client = table.live, table.gm.client
    right = {"code": table.code, "who": "1", "key": game.key, "sitting": "1", "seat": "2"}
    names = parameter_names()
    assert {"code", "name", "password", "before", "day", "part"} <= set(names)
    moves = Entry.objects.filter(kind__in=["deal", "move", "undo"])
    played, cookies = (
        moves.count(),
        "; ".join(f"{name}={each.value}" for name, each in client.cookies.items()),
    )

    def check(draw, address):
        parts = {name: right.get(name, "x") for name in re.findall(r"%\((\w+)\)s", address)}
        if address.startswith("/log/"):
            parts["token"] = log
        if parts and draw(st.integers(0, 3)) == 3:
            parts[draw(st.sampled_from(sorted(parts)))] = quote(draw(junk.texts), errors="surrogatepass")
        values = draw(st.lists(junk.texts, min_size=1, max_size=4))
        data = {name: values[index % len(values)] for index, name in enumerate(names) if draw(st.booleans())}
        query = urlencode(data, errors="surrogatepass")
        extra = {"HTTP_COOKIE": f"{cookies}; pass={values[0]!a}; key-9={values[-1]!a}"}
        with junk.taken_back(room):
            if address.endswith("/delete/") or draw(st.booleans()):
                response = client.get(f"{address % parts}?{query}", **extra)
            else:
                response = client.post(address % parts, query, "application/x-www-form-urlencoded", **extra)
            assert response.status_code < 500
            assert moves.filter(room=room.pk).count() == played

    for address in addresses():
        if not address.startswith("/rules/") or game.key in address or "%(key)s" in address:
            junk.tries(5, lambda draw, address=address: check(draw, address))


def test_an_exported_game_that_was_damaged(world, game, client):
    table = finished(world, game)
    content = table.gm.fetch("games/1/export/?format=json").encode()
    exported, before = json.loads(content), junk.stored()

    def check(draw):
        if draw(st.integers(0, 3)) == 3:
            damaged = junk.damaged_bytes(draw, content)
        else:  # With a checksum to match, so that the damage gets past it.
            entries = junk.damaged_document(draw, exported["entries"])
            damaged = json.dumps(
                {**exported, "entries": entries, "sha256": archive._checksum(entries)}
            ).encode()
        try:
            archive.read(damaged)
        except Refusal as refusal:
            assert say(refusal.reason).encode()  # noqa: PT017
            return
        response = client.post("/replay/", {"file": SimpleUploadedFile("game.json", damaged)})
        assert response.status_code in (302, 400)
        if response.status_code == 302:
            page = draw(
                st.sampled_from(
                    ["", "?day=2&part=1", "replay/?at=3", "export/?format=html", "export/?anonymous"]
                )
            )
            assert client.get(response.url + page).status_code in (200, 400)

    junk.tries(30, check)
    assert junk.stored() == before


@pytest.mark.parametrize("key", UPLOADING)
def test_an_upload_that_was_damaged(world, key):
    game = UPLOADING[key]
    table = Table(world, game, 0, bots=game.usual_players)
    table.devices.clear()
    room, suffixes = table.live, game.upload.accept.split(",")
    shipped = [*Path(apps.get_app_config(key).path).rglob("*"), *(ROOT / "docs").rglob("*")]
    samples = sorted(
        (file for file in shipped if file.suffix in suffixes), key=lambda file: file.stat().st_size
    )
    content = samples[0].read_bytes() if samples else b"{}"
    document = yaml.safe_load(content)

    def check(draw):
        if draw(st.booleans()):
            name, damaged = f"a{draw(st.sampled_from(suffixes))}", junk.damaged_bytes(draw, content)
        else:
            name, damaged = "a.json", json.dumps(junk.damaged_document(draw, document)).encode()
        before = junk.stored()
        with junk.taken_back(room):
            response = table.gm.client.post(
                table.gm.path + "upload/", {"file": SimpleUploadedFile(name, damaged)}
            )
            if response.status_code == 302:
                assert table.gm.fetch()
            else:
                assert (response.status_code, junk.stored()) == (400, before)

    junk.tries(25, check)


def test_a_draft_that_was_damaged(db, client):
    content = (ROOT / "docs" / "example-mystery.yaml").read_bytes()
    document = json.loads(json.dumps(yaml.load(content, yaml.BaseLoader)))

    def check(draw):
        if draw(st.booleans()):
            damaged = junk.damaged_bytes(draw, content)
        else:
            damaged = json.dumps(junk.damaged_document(draw, document)).encode()
        piece = draw(st.sampled_from(["", "areas/0/events/3", "episodes/1", "endings/0", "endings/9"]))
        for act in ("decode", "check", "bots"):
            sent = {"file": SimpleUploadedFile("a.yaml", damaged), "piece": piece, "players": 2, "games": 1}
            response = client.post(f"/rules/investigation/desk/{act}/", sent)
            assert response.status_code == (400 if "reason" in response.json() else 200)

    junk.tries(25, check)


def test_a_backup_that_was_damaged(tmp_path):
    table = {"table": "play.Pulse", "columns": ["id", "at"]}
    lines = [
        {"format": backups.FORMAT, "migrations": [["play", "0001_initial"]]},
        table,
        [1, 2.0],
        backups.END,
    ]
    file = tmp_path / "backup"

    def packed(lines):
        return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), mtime=0)

    def check(draw):
        damaged = junk.damaged_document(draw, lines)
        reshaped = packed(damaged if isinstance(damaged, list) else [damaged])
        file.write_bytes(reshaped if draw(st.booleans()) else junk.damaged_bytes(draw, packed(lines)))
        with suppress(CommandError):
            assert backups._checked(file) in ([], [("play", "0001_initial")])

    junk.tries(40, check)


def test_a_case_file_that_was_damaged(tmp_path, game):
    file = tmp_path / "cases.jsonl"

    def check(draw):
        case = {"id": "a", "game": game.referee.names[0], "seats": draw(junk.documents), "expect": {}}
        content = json.dumps(junk.damaged_document(draw, case)).encode()
        file.write_bytes(content if draw(st.booleans()) else junk.damaged_bytes(draw, content))
        call_command("referee", file, stdout=(output := StringIO()))
        assert all(json.loads(line).keys() & {"error", "result"} for line in output.getvalue().splitlines())

    if game.referee:
        junk.tries(20, check)
