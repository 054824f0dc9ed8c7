"""The counts that keep the server fast. Unlike times, they have no noise."""

import json
from random import Random

from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.play.models import Entry
from apps.play.page import fragments
from apps.play.page.fragments import Renderer
from apps.play.sockets.hub import RoomSockets, _updates
from tests.support.needs import usual_games
from tests.support.table import Device, Table, content_of


def queries_per_action(table, monkeypatch):
    """The most that a line and a move take, from the frame to every page's update, as the hub does it."""
    room, counts = RoomSockets(table.live), {"line": 0, "move": 0}

    def send(device, frame):
        message = device.connection.read(json.dumps(frame))
        with CaptureQueriesContext(connection) as queries:
            reply, _frames = _updates(room, lambda: device.connection.answer(message), table.devices)
        kind = "line" if frame["act"] == "say" else "move"
        counts[kind] = max(counts[kind], sum("SAVEPOINT" not in query["sql"] for query in queries))
        return json.loads(reply)

    with monkeypatch.context() as patch:
        patch.setattr(Device, "send", send)
        table.gm.say("hello")
        rng = Random(1)
        while not counts["move"]:
            table.play_on(rng, 4)
    return counts


@usual_games("dogvillage", "drifters")
def test_queries_per_action_do_not_grow_with_seats_or_history(world, game, monkeypatch):
    for players, history in ((max(game.players[0], 2), 0), (game.players[-1], 500)):
        table = Table(world, game, players).start()
        table.gm.say("old")
        line = Entry.objects.filter(room=table.live.pk).values().last()
        Entry.objects.bulk_create(
            Entry(**{**line, "id": None, "key": "", "seq": line["seq"] + n + 1}) for n in range(history)
        )
        counts = queries_per_action(table, monkeypatch)
        assert counts["line"] == 1  # The row itself.
        assert counts["move"] <= 2  # And the deadline, if it moved.
        with CaptureQueriesContext(connection) as queries:
            table.players[0].fetch()
        assert len(queries) <= 3  # The limit on guesses, the room, and what is new in it.


def test_each_distinct_fragment_is_rendered_once(world, game, monkeypatch):
    table, rendered, render = Table(world, game, languages=("en", "ja")).start(), [], Renderer.render

    def counted(renderer, template, **context):
        rendered.append((renderer.language, template, context))
        return render(renderer, template, **context)

    monkeypatch.setattr(Renderer, "render", counted)
    table.gm.say("hello")
    assert sorted(language for language, *_ in rendered) == ["en", "ja"]
    rendered.clear()
    table.control("skip")
    assert rendered
    assert [each[:2] for index, each in enumerate(rendered) if each in rendered[:index]] == []


def test_a_page_is_the_same_when_its_fragments_have_to_be_drawn_again(world, game):
    device = Table(world, game).start().players[0]
    before = content_of(device.page)
    fragments._body.cache_clear()
    assert content_of(device.open(device.path).page) == before


@usual_games("mobamas")
def test_an_unchanged_view_gets_no_frame(world, game):
    table, rng = Table(world, game).start(), Random(2)
    speaker, *others = [*table.players, table.observer]
    heard = [len(device.received) for device in others]
    speaker.say("for the GM alone", room="direct")
    table.push()
    assert "for the GM alone" in table.gm.text("#log")
    assert [len(device.received) for device in others] == heard

    watched, frames = others[-2:], 0
    for _ in range(12):
        before = [(content_of(device.page), len(device.received)) for device in watched]
        table.play_on(rng, 1)
        for device, (content, count) in zip(watched, before, strict=True):
            pushed = [frame for _at, frame in device.received[count:] if not frame.startswith('{"done"')]
            assert not pushed or content_of(device.page) != content
            frames += len(pushed)
    assert frames
