"""Every route and socket of a room, tried as each kind of viewer."""

from copy import copy
from types import SimpleNamespace

import pytest
from asgiref.sync import async_to_sync
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.urls import get_resolver

from apps.kernel.audience import PUBLIC
from apps.kernel.prompts import SendOut
from apps.lobby import links
from apps.lobby.faces import keys
from apps.lobby.games import all_games
from apps.play.actions import controls
from apps.play.log.viewers import Visitor
from apps.play.models import Entry
from apps.play.sockets import consumer
from tests.support.needs import usual_games
from tests.support.pictures import upload
from tests.support.table import Device, Refused, Table

SECRET = "for seat one alone"

# Who may open each page under their own address. Nobody may open any under another's.
ANYONE, MEMBERS = (
    {"stranger", "observer", "player", "out", "host", "gm"},
    {"observer", "player", "out", "host", "gm"},
)
PAGES = {
    "": ANYONE,
    "log/?before=999": ANYONE,
    "found/?room=direct": ANYONE,
    "board/town/": ANYONE,
    "seat/1/": ANYONE,
    "person/2/": ANYONE,
    "games/": ANYONE,
    "link/": MEMBERS,
    "face/": MEMBERS,
    "push/": MEMBERS,
    "undo/": {"host", "gm"},
    "hide/": {"host", "gm"},
    "upload/": {"host", "gm"},
    "carry-over/": {"host", "gm"},
    "delete/": {"host", "gm"},
    "for/1/": {"gm"},
    "games/1/?day=1&part=1": set(),
    "games/1/replay/": set(),
    "games/1/export/": set(),
}


@pytest.fixture
def viewers(world, game):
    """Two rooms in play: one has a GM, and the other a host who plays. Each is the other's "another room"."""
    players = max(game.usual_players, 4)
    table, other = Table(world, game, players).start(), Table(world, game, players, host_plays=True).start()
    table.gm.say(SECRET, room=f"direct:{table.players[0].who}")
    for seat in reversed(table.match.seats[2:]):
        trial = copy(table.match)
        trial.steps = list(trial.steps)
        if not trial.play(SendOut(seat)).table.ended:
            break
    table.control("send_out", seat=seat)
    found = {"stranger": table.observer, "observer": table.join("Guest", "observer"), "gm": table.gm}
    return table, other, found | {"player": table.players[1], "out": table.seat(seat), "host": other.host}


def test_the_table_of_pages_is_complete():
    def routes(patterns, prefix=""):
        for each in patterns:
            path = prefix + str(each.pattern)
            yield from routes(each.url_patterns, path) if hasattr(each, "url_patterns") else [path]

    in_a_room = [path for path in routes(get_resolver().url_patterns) if "(?P<who>" in path]
    assert len(in_a_room) == len(PAGES)


def check_pages(table, other, devices):
    owner = table.players[0]
    for relative, allowed in PAGES.items():
        for kind, device in devices.items():
            response = device.client.get(device.path + relative)
            no_upload = relative == "upload/" and kind in allowed and table.game.upload is None
            assert response.status_code == (400 if no_upload else 200) or kind not in allowed, (
                kind,
                relative,
            )
            assert response.status_code in (403, 404) or kind in allowed, (kind, relative)
            assert kind == "gm" or SECRET not in response.text, (kind, relative)
            for target in {owner, table.gm, other.host} - {device}:
                assert device.client.get(target.path + relative).status_code == 403, (
                    f"{kind} opened another's page {relative!r}"
                )
    assert SECRET in owner.fetch()


@usual_games("dogvillage", "investigation")
def test_each_page_opens_only_for_those_who_may_see_it(viewers):
    check_pages(*viewers)


@usual_games("drifters")
def test_planted_leak_of_a_page_that_trusts_its_address_is_caught(viewers, monkeypatch):
    monkeypatch.setattr(
        Visitor, "member", lambda visitor, live, at_table=False: live.people.present.get(visitor.number)
    )
    with pytest.raises(AssertionError, match="opened another's page"):
        check_pages(*viewers)


@usual_games("mobamas", "drifters")
def test_only_the_host_can_use_the_hosts_forms_or_post_to_their_pages(viewers):
    table, _other, devices = viewers
    forms = [(form["data-action"], form["data-form"]) for form in table.gm.page.select("form[data-form]")]
    assert {"skip", "end", "kick", "grant", "substitute", "ring", "ring_all"} <= {act for act, _form in forms}
    entries = Entry.objects.count()
    for kind in ("stranger", "observer", "player", "out"):
        device = devices[kind]
        member = table.live.people.present.get(device.connection.visitor.number)
        own = {each.prompt.act for each in controls.offered(table.live, member)} if member else set()
        assert own <= {"sit", "own_name", "leave", "note", "notes", "stand"}
        for act, form in forms:
            if act not in own:
                with pytest.raises(Refused):
                    device.submit(act, form, {"member": table.players[0].who, "seat": table.match.seats[0]})
        for relative in ("delete/", "upload/", "carry-over/"):
            assert device.client.post(device.path + relative).status_code == 403
    assert Entry.objects.count() == entries


def test_the_observer_room_and_the_screen_show_only_public_events(viewers):
    table = viewers[0]
    screen = Device(table)
    screen.client.cookies = table.gm.client.cookies  # The GM's own browser drives the television.
    for device in (table.observer, screen.open(f"/r/{table.code}/screen/")):
        assert not device.page.select("#log .on-card")
        assert not device.text("#region-secret, #region-waiting")
    seen = [each.fact.audience for step in table.live.sitting.sight().seen for each in step]
    assert all(PUBLIC in audience for audience in seen)


@pytest.mark.parametrize("door", [{"locked": True}, {"approval": True}, {"password": "sesame"}], ids=min)
def test_a_picture_opens_only_for_the_readers_of_its_room(world, door):
    game = next(iter(all_games().values()))
    table, other = Table(world, game, 2), Table(world, game, 0)
    owner = Device(table).post(f"/r/{table.code}/", {"name": "Rin", "picture": upload()})
    address = keys.address(table.live.people.present[int(owner.who)].face_key)
    reader, kicked = table.players
    table.control("kick", member=kicked.who)
    assert table.observer.client.get(address).status_code == 200
    assert kicked.client.get(address).status_code == 403

    table.control("door", **door)
    shut_out = [table.observer, kicked, other.gm, *([table.join("Waits")] if "approval" in door else [])]
    screen = Device(table)
    screen.client.get(f"/r/{table.code}/tv/", {"pass": links.screen_pass(table.live.room)})
    for device in (owner, reader, table.gm, screen):
        response = device.client.get(address)
        assert (response.status_code, response["Content-Type"]) == (200, "image/webp")
        assert "private" in response["Cache-Control"]
    for device in shut_out:
        for tried in (address, address.replace(".webp", "0.webp")):
            assert device.client.get(tried).status_code == 403
    assert other.gm.client.get(address.replace(table.code, other.code)).status_code == 404


def first_frame(device, path, origin):
    cookies = "; ".join(f"{name}={each.value}" for name, each in device.client.cookies.items())
    headers = [(b"host", b"testserver"), (b"cookie", cookies.encode()), (b"origin", origin.encode())]

    async def knock():
        socket = WebsocketCommunicator(URLRouter(consumer.socket_routes), f"{path}socket", headers)
        accepted, _code = await socket.connect(timeout=30)
        frame = await socket.receive_json_from(timeout=30) if accepted else None
        await socket.disconnect()
        return frame

    return async_to_sync(knock)()


@usual_games("mobamas")
@pytest.mark.django_db(transaction=True)
def test_a_socket_opens_no_seat_to_another_browser_or_another_site(viewers, monkeypatch):
    # A real worker's loops would outlive this test's event loop. A socket that got in would trip on this one.
    monkeypatch.setattr(consumer, "worker", lambda: SimpleNamespace(can_save=True))
    table, other, devices = viewers
    for device in devices.values():
        for target in {table.players[0], table.gm, other.host} - {device}:
            assert first_frame(device, target.path, "http://testserver") == {"go": ""}
    assert first_frame(table.gm, table.gm.path, "http://elsewhere.example") is None
    assert first_frame(table.gm, table.gm.path, "") is None
