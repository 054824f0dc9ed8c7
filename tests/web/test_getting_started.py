"""From the front page to the deal."""

import pytest
from bs4 import BeautifulSoup

from apps.lobby import limits, room_lists
from apps.lobby.models import Room
from tests.support.needs import usual_games
from tests.support.table import Device, Refused, Table


def warning(table):
    return table.gm.page.select_one("[data-action=start]").get("data-warning")


def rooms_on_the_front_page(device):
    page = BeautifulSoup(device.client.get("/").content, "html.parser")
    return [link["href"] for link in page.select(".room-list a")]


def test_the_deal_names_whoever_is_not_ready(lobby):
    table = lobby(host_plays=True)
    for player in table.players[1:5]:
        player.do("ready")
    assert "Not ready: Name6, Name7." in warning(table)
    for player in table.players[5:]:
        player.do("ready")
    assert warning(table) is None
    table.players[1].submit("unready", f"room:{table.live.sitting.era}:unready", {})
    assert "Not ready: Name2." in warning(table)


def test_being_ready_for_another_game_does_not_answer_this_ones_questions(lobby):
    table = lobby(players=1)
    table.players[0].do("ready")
    assert warning(table) is None
    table.control("game", game="dogvillage")
    table.gm.open(table.gm.path)
    assert "Name1. Choices that they have not sent" in warning(table)


@pytest.mark.parametrize(("act", "values"), [("bots_leave", {}), ("game", {"game": "drifters"})])
def test_bots_leave_together(world, lobby, act, values):
    table = lobby(players=2)
    table.control("bots", count=10)
    table.gm.do(act, **values)
    assert table.live.people.names() == ["Name1", "Name2"]
    assert table.players[0].fetch().count("left the room") == 1
    assert "bots_leave" not in table.gm.open(table.gm.path).acts()


def test_settings_are_carried_to_a_new_room_and_people_are_not(lobby):
    table = lobby(host_plays=True)
    table.control("announce", title="Fridays", house_rules="Be kind", places=9, starts="2027-01-21T21:45")
    table.control("door", password="sesame", locked=True)
    old = table.live.room
    path = table.host.led_to(f"{table.host.path}carry-over/", {})
    new = Room.objects.get(code=path.split("/")[2])
    for name in ("game_key", "settings", "title", "house_rules", "places", "password"):
        assert getattr(new, name) == getattr(old, name), name
    assert (new.starts, new.locked, new.code != old.code) == (None, False, True)
    assert list(new.members.values_list("name", "role", "host")) == [("Hana", "player", True)]
    assert table.host.client.get(path).status_code == 200


def test_a_host_in_play_cannot_carry_the_games_secrets_away(lobby):
    table = lobby(host_plays=True).start()
    with pytest.raises(Refused, match="once the game is over"):
        table.host.led_to(f"{table.host.path}carry-over/", {})
    assert Room.objects.count() == 1


def test_the_front_page_lists_the_rooms_that_this_browser_holds(world, lobby):
    table, other = lobby(players=2), lobby(players=0)
    player = table.players[0]
    second = player.led_to(f"/r/{other.code}/", {"name": "Elsewhere"})
    player.client.get(second)
    assert rooms_on_the_front_page(player) == [second, player.path]
    assert rooms_on_the_front_page(table.observer) == []
    table.control("kick", member=player.who)
    assert rooms_on_the_front_page(player) == [second]


@pytest.mark.parametrize(
    "cookie", ["{code}", "{code}.", "{code}.0123456789abcdef", "\\000.x:" * 999, "é:::"], ids=range(5)
)
def test_a_made_up_cookie_lists_nothing(lobby, cookie):
    table = lobby(players=1)
    stranger = Device(table)
    stranger.client.cookies[room_lists.COOKIE] = cookie.format(code=table.code)
    assert rooms_on_the_front_page(stranger) == []


def test_only_the_latest_rooms_are_remembered(lobby, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS_REMEMBERED", 2)
    host = lobby(players=0).gm
    paths = [host.client.post("/new/drifters/", follow=True).redirect_chain[-1][0] for _ in range(2)]
    assert rooms_on_the_front_page(host) == paths[::-1]


@usual_games("investigation")
def test_the_public_list_is_off_by_default_and_has_only_open_rooms_that_ask(world, game, settings):
    asks, silent, closed, stale = (Table(world, game, 0) for _ in range(4))
    assert not asks.gm.page.select("[name=listed]")
    settings.PUBLIC_LIST = True
    for table in (asks, silent, closed, stale):
        table.control("announce", listed=table is not silent, starts="" if table is stale else "2027-01-21")
    closed.control("door", password="sesame")
    stranger = Device(asks)
    assert rooms_on_the_front_page(stranger) == [f"/r/{asks.code}/"]
    settings.PUBLIC_LIST = False
    assert rooms_on_the_front_page(stranger) == []
