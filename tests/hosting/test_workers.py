"""Two workers on PostgreSQL and Redis."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from redis import Redis

from tests.hosting.services import eventually
from tests.support.server import Server


@pytest.fixture(scope="module")
def workers(tmp_path_factory, postgres, redis):
    """They start at the same moment on an empty database, with no secret key yet."""
    data = tmp_path_factory.mktemp("workers")
    pair = [Server(data, DATABASE_URL=postgres.url, REDIS_URL=redis.url, YOTAKU_SECRET_KEY="") for _ in "ab"]
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, pair))
        yield pair
    finally:
        for worker in pair:
            worker.kill()
    for worker in pair:
        assert "Traceback" not in worker.errors.read_text()
        assert "not-for-logs" not in worker.errors.read_text()


@pytest.fixture
def people(workers, remote, any_game):
    """A host on one worker, and a guest on the other."""
    host = remote(workers[0]).enter(f"/new/{any_game.key}/", {}).connect()
    return host, remote(workers[1]).enter(host.door, {"name": "Rin"}).connect()


def stored(worker, query, *values):
    with psycopg.connect(worker.environment["DATABASE_URL"]) as database:
        return database.execute(query, values).fetchall()


def until_done(person, text, key):
    return eventually(lambda: "done" in person.say(text, key))


def test_lines_sent_at_once_on_both_workers_are_each_stored_once_in_one_order(people):
    for number in range(40):
        for name, person in zip("ab", people, strict=True):
            person.send("say", room="main", text=f"<{name}{number}>")
    for person in people:
        assert all("done" in person.until("done", "refused", "retry") for _ in range(40))
    for person in people:
        assert person.hears("<a39>")
        assert person.hears("<b39>")
        eventually(person.equals_a_fresh_load)
    log = people[0].page.find(id="log").text
    assert [log.count(f"<{name}{number}>") for name in "ab" for number in range(40)] == [1] * 80


def test_one_key_sent_to_both_workers_at_once_counts_once(people, workers, remote):
    host, twin = people[0], remote(workers[1])
    twin.cookies = host.cookies
    twin.enter(host.path).connect()
    for number in range(20):
        for person in (host, twin):
            person.send("say", key=f"same-{number}", room="main", text=f"<{number}>")
        assert host.until("done", "refused") == twin.until("done", "refused") == {"done": f"same-{number}"}
    page = host.request(host.path).text
    assert [page.count(f"&lt;{number}&gt;") for number in range(20)] == [1] * 20


@pytest.mark.parametrize("ending", ["commit", "rollback"])
def test_a_writer_waits_for_a_slower_one_so_no_row_appears_behind_a_reader(people, workers, ending):
    host, guest = people
    assert "done" in host.say("first")
    copy_last_row = """
        INSERT INTO play_entry (room_id, seq, sitting, kind, at, by, key, payload)
        SELECT room_id, seq + 1, sitting, kind, at, by, '', replace(payload, 'first', 'slow')
        FROM play_entry ORDER BY id DESC LIMIT 1"""
    with psycopg.connect(workers[0].environment["DATABASE_URL"]) as slow:
        slow.execute(copy_last_row)
        guest.send("say", room="main", text="quick")
        eventually(lambda: stored(workers[0], "SELECT 1 FROM pg_locks WHERE NOT granted"))
        getattr(slow, ending)()
    assert "done" in guest.until("done", "refused", "retry")
    assert host.hears("quick")
    log = host.page.find(id="log").text
    assert ("slow" in log[: log.index("quick")]) == (ending == "commit")
    eventually(host.equals_a_fresh_load)


def test_json_keeps_its_order_and_every_character(workers):
    value = {"zebra": 1.0, "a": "\x00", "10": 1e22, "9": None}
    script = (
        "from apps.lobby.models import Room; import json\n"
        f"Room.objects.create(code='ORDER', settings={value!r})\n"
        "print(json.dumps(Room.objects.get(code='ORDER').settings))"
    )
    assert workers[0].manage("shell", "-v0", "-c", script).stdout.strip() == json.dumps(value)


def test_a_password_given_to_one_worker_is_good_on_the_other(people, workers, remote):
    people[0].do("door", password="secret")
    watcher = remote(workers[0])
    watcher.request("/")
    assert watcher.request(people[0].door, {"password": "secret"}).status == 302
    watcher.server = workers[1]
    assert watcher.request(people[0].door + "watch/").status == 200


def test_pooled_connections_that_died_cost_no_request(people, workers):
    host = people[0]
    with ThreadPoolExecutor(40) as threads:
        assert {each.status for each in threads.map(host.request, [host.path] * 40)} == {200}
    ended = "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE application_name LIKE %s"
    assert len(stored(workers[0], ended, f"yotaku {workers[0].process.pid} %")) > 2
    assert [host.request(host.path).status for _ in range(16)] == [200] * 16


def test_news_crosses_while_redis_is_down_and_after(people, workers, redis):
    host, guest = people
    redis.stop()
    try:
        assert "done" in host.say("without")
        guest.request(guest.path)  # This puts the worker ahead of what its sockets have been sent.
        assert guest.hears("without")
        eventually(lambda: "Redis is unavailable" in workers[0].errors.read_text())
    finally:
        redis.start()
    eventually(lambda: "Redis is back" in workers[0].errors.read_text())
    [(room,)] = stored(workers[0], "SELECT id FROM lobby_room WHERE code = %s", host.door.split("/")[2])
    with Redis.from_url(redis.url) as client:
        eventually(lambda: client.pubsub_numsub(f"asgi__group__room.{room}")[0][1] == 2)
    assert "done" in guest.say("with")
    assert host.hears("with")


def test_while_the_database_is_down_everyone_is_told_and_a_resend_goes_through(
    people, workers, postgres, remote
):
    host, guest = people
    postgres.stop()
    try:
        assert host.say("kept", "draft") == {"retry": "draft"}
        eventually(lambda: guest.ping().get("unsaved"))
        assert host.request("/healthz").status == 503
        page = host.request(host.path)
        assert (page.status, "cannot reach its database" in page.text) == (503, True)
        late = remote(workers[0])
        late.path, late.page, late.cookies = host.path, host.page, host.cookies
        assert late.dial().until("unsaved")
    finally:
        postgres.start()
    assert until_done(host, "kept", "draft")
    assert guest.hears("kept")
    eventually(lambda: "unsaved" not in guest.ping())
    assert host.request("/healthz").status == 200
    eventually(host.equals_a_fresh_load)
    assert "The database is unavailable" in workers[1].errors.read_text()
