"""The limits of a real server with its default settings."""

import json
import socket
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from apps.lobby import limits
from tests.hosting.remote import hello
from tests.hosting.services import eventually
from tests.support.needs import soak_only
from tests.support.server import RAISED_LIMITS, Server


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    defaults = dict.fromkeys([*RAISED_LIMITS, "DATABASE_URL", "REDIS_URL"], "") | {
        "YOTAKU_WATCHERS_PER_ROOM": "3"
    }
    running = Server(tmp_path_factory.mktemp("usual"), **defaults).start()
    yield running
    running.kill()
    assert "Traceback" not in running.errors.read_text()


@pytest.fixture
def host(usual, remote, any_game):
    return remote(usual).enter(f"/new/{any_game.key}/", {}).connect()


def second_page(remote, person):
    page = remote(person.server)
    page.cookies = person.cookies
    return page.enter(person.path)


@soak_only
def test_a_whole_group_behind_one_address_meets_no_limit(usual, remote, host):
    art = "\n".join(["　∧＿∧　（　´∀｀）" * 8] * 50)
    for number in range(25):
        guest = remote(usual).enter(host.door, {"name": f"Guest {number}", "as": "observer"}).connect()
        assert "done" in guest.say(art if number == 24 else "hello", art="on")
    assert all("done" in host.say(f"line {number}") for number in range(25))


def test_a_flood_of_lines_is_refused_but_costs_no_move_and_no_stored_line(host, remote):
    assert "done" in host.say("stored", "first")
    for number in range(1000):
        host.send("say", room="main", text=f"line {number}")
    host.send("say", key="first", room="main", text="stored")
    *replies, resent = [host.until("done", "refused", "retry") for _ in range(1001)]
    assert all("done" in reply for reply in replies[:29])
    assert {reply["reason"] for reply in replies if "done" not in reply} == {
        "You are sending too fast. Wait a moment, then send it again."
    }
    assert "refused" not in resent
    host.do("bots", count="1")
    eventually(lambda: "done" in host.say("later"))


def test_a_flood_of_drafts_is_put_off_and_costs_no_line(host):
    for number in range(100):
        host.socket.send(json.dumps({"type": "draft", "key": f"d{number}", "text": "占いCO"}))
    replies = [host.until("draft") for _ in range(100)]
    assert replies[0] == {"draft": "d0", "offers": []}
    assert sum("busy" in reply for reply in replies) > 30
    assert "done" in host.say("still heard")


def test_a_line_or_a_frame_that_is_too_large_is_refused_by_name(host):
    assert "8000 characters" in host.say("x" * (limits.LINE_CHARACTERS + 1))["reason"]
    assert "80 lines" in host.say("x\n" * (limits.LINE_ROWS + 1))["reason"]
    assert "too large" in host.say("x" * limits.FRAME_CHARACTERS)["reason"]
    with pytest.raises(ConnectionClosed):
        host.say("x" * 2**21)


def test_a_ninth_page_of_one_seat_stops_the_oldest(host, remote):
    others = [second_page(remote, host).connect() for _ in range(8)]
    assert "too many places" in host.until("stop")["stop"]
    assert "done" in others[-1].say("still here")
    assert others[0].hears("still here")


def test_a_watcher_too_many_is_told_to_wait_and_players_are_not(usual, host, remote):
    watchers = [remote(usual).enter(host.door + "watch/").connect() for _ in range(3)]
    late = remote(usual).enter(host.door + "screen/")
    assert "Too many people are watching" in late.dial().until("wait")["wait"]
    assert "done" in remote(usual).enter(host.door, {"name": "Rin"}).connect().say("in")
    watchers[0].socket.close()
    assert "done" in host.say("a moment later")
    assert late.connect().hears("a moment later")


@pytest.mark.parametrize(
    "origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1", "http://["]
)
def test_a_socket_from_another_origin_is_refused(host, remote, origin):
    with pytest.raises(InvalidStatus, match=r"HTTP 40[03]"):
        second_page(remote, host).dial(origin=origin)


def test_a_client_that_stops_reading_is_dropped_and_the_others_go_on(server, remote, any_game):
    host = remote(server).enter(f"/new/{any_game.key}/", {}).connect()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    stalled = remote(server).enter(host.door + "watch/").connect(sock=narrow, max_queue=1, ping_interval=None)
    for _ in range(600):  # The kernel's own buffers take the first few megabytes.
        host.send("say", room="main", text="'" * limits.LINE_CHARACTERS)
        while "done" not in json.loads(host.socket.recv(90)):
            pass
        if "stopped reading" in server.errors.read_text():
            break
    with pytest.raises(ConnectionClosed):
        list(iter(lambda: stalled.socket.recv(90), None))
    # What it missed is too much for one frame, so it is sent to load the page instead.
    stalled.dial().socket.send(json.dumps(hello(stalled.page)))
    assert stalled.until("go") == {"go": ""}
    assert "done" in host.say("still here")


def test_a_client_that_sends_without_waiting_for_answers_is_dropped(usual, host):
    def flood():
        for _ in range(1000):
            host.send("say", room="main", text="x" * limits.LINE_CHARACTERS)
        host.until("refused")

    with closing(sqlite3.connect(usual.errors.with_name("yotaku.sqlite3"), timeout=90)) as database:
        database.execute("BEGIN IMMEDIATE")  # So the first line waits, and the rest pile up behind it.
        with pytest.raises(ConnectionClosed):
            flood()
    assert "faster than it can be answered" in usual.errors.read_text()


def test_a_request_that_is_too_large_is_refused_unread(host):
    body = b"x" * (limits.REQUEST_BYTES + 1)
    for sent in (body, iter([body])):
        response = host.request(host.path + "upload/", body=sent)
        assert (response.status, "21 MB" in response.text) == (413, True)
    assert host.request("/", body=b"", headers={"Content-Length": str(10**10)}).status == 413
