"""The link as an announcement: the door, its preview card, the calendar file and the house rules."""

from datetime import UTC, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from icalendar import Calendar
from PIL import Image

from apps.lobby import house_rules, limits
from apps.lobby.games import all_games
from apps.lobby.models import Room
from apps.play.actions import housekeeping
from apps.play.models import Entry
from tests.support.needs import ROOT, usual_games
from tests.support.table import Device, Refused, Table

ANNOUNCED = {
    "title": "木曜の村",
    "name": "Kuro",
    "starts": "2027-01-21T21:45",
    "zone": "Asia/Tokyo",
    "places": 8,
    "house_rules": "# Manners\n- Come **ten minutes** early",
}
PRIVATE = ("木曜の村", "Kuro", "2027", "ten minutes", "Name1", "8 places")
NASTY = '"><script>alert(1)</script>;,\\ %(x)s {{ y }}'


def announce(table, **changes):
    table.control("announce", **(ANNOUNCED | changes))
    return table


def door(table, device=None, relative="", **headers):
    return (device or Device(table)).client.get(f"/r/{table.code}/{relative}", headers=headers)


def parsed(response):
    return BeautifulSoup(response.content, "html.parser")


def card(response):
    return {tag["property"]: tag["content"] for tag in parsed(response).select("meta[property]")}


def event(response):
    (only,) = Calendar.from_ical(response.content).walk("VEVENT")
    return only


@pytest.fixture
def announced(lobby):
    return announce(lobby(players=2))


def test_the_door_shows_the_announcement_and_who_has_joined(announced):
    shown = parsed(door(announced)).select_one(".announcement")
    words = " ".join(shown.get_text(" ").split())
    assert all(each in words for each in ("木曜の村", "Host Kuro", "2 of 8 places taken", "Name1", "Name2"))
    assert shown.select_one("[data-countdown]")["datetime"] == "2027-01-21T12:45:00+00:00"
    assert shown.select_one(".house-rules li strong").text == "ten minutes"


def test_the_card_is_in_the_hosts_language_and_zone_and_has_a_picture(announced):
    Room.objects.update(language="ja")
    announced.live.forget()
    tags = card(door(announced))
    assert tags["og:title"] == "木曜の村"
    assert "2027年1月21日 21:45 (JST) · 定員8人 · Manners Come ten minutes early" in tags["og:description"]
    assert tags["og:image"].startswith("http://testserver/static/")
    assert Device(announced).client.get(tags["og:image"])["Content-Type"] == "image/jpeg"


@pytest.mark.parametrize("key", all_games())
def test_each_game_has_a_picture_of_the_size_that_apps_ask_for(key):
    assert Image.open(ROOT / "static" / key / "preview.jpg").size == (1200, 630)


def test_a_calendar_given_the_file_again_moves_the_event(announced):
    first = event(door(announced, relative="calendar.ics"))
    assert first.decoded("dtstart") == datetime(2027, 1, 21, 12, 45, tzinfo=UTC)
    assert "木曜の村" in first["summary"]
    assert f"/r/{announced.code}/" in first["url"]
    moved = event(door(announce(announced, zone="America/New_York"), relative="calendar.ics"))
    assert moved["uid"] == first["uid"]
    assert moved.decoded("dtstart") - first.decoded("dtstart") == timedelta(hours=14)
    assert "changed the start time" in announced.players[0].text("#log")
    assert door(announce(announced, starts=""), relative="calendar.ics").status_code == 404


@pytest.mark.parametrize("closed", [{"locked": True}, {"password": "sesame"}], ids=min)
def test_a_lock_or_a_password_leaves_strangers_only_the_game(announced, closed):
    assert all(each in door(announced).text for each in PRIVATE)
    announced.control("door", **closed)
    for relative in ("", "calendar.ics"):
        response = door(announced, relative=relative)
        assert [each for each in PRIVATE if each in response.text] == []
        assert "Mobamas" in response.text
    assert card(door(announced))["og:title"].startswith("Mobamas")
    assert "木曜の村" in event(door(announced, announced.players[0], "calendar.ics"))["summary"]


def test_where_the_host_lets_each_one_in_strangers_read_the_announcement_but_no_name(announced):
    announced.control("door", approval=True)
    assert {each for each in PRIVATE if each not in door(announced).text} == {"Kuro", "Name1"}


def test_typed_text_stays_text_everywhere(lobby):
    rules = f"{NASTY}\nEND:VEVENT\nBEGIN:VEVENT"
    table = announce(lobby(), title=NASTY, house_rules=rules)
    pages = [door(table), table.players[0].client.get(table.players[0].path), table.gm.client.get("/")]
    for response in [*pages, table.gm.client.get(table.gm.path)]:
        assert "<script>alert" not in response.text
        assert NASTY in parsed(response).text
    assert card(door(table))["og:title"] == NASTY
    saved = event(door(table, relative="calendar.ics"))
    assert saved["summary"].startswith(NASTY)
    assert saved["description"].endswith(rules)


@pytest.mark.parametrize(
    ("typed", "tags", "links"),
    [
        ("one\ntwo", {"p", "br"}, []),
        ("<b onclick=x>raw</b>", {"p"}, []),
        ("[x](javascript:alert(1)) [y](/r/BCDFGH/1/delete/) <mailto:a@b.example>", {"p"}, []),
        ("![x](https://a.example/p.png)", {"p", "a"}, ["https://a.example/p.png"]),
        ("詳しくはhttps://a.example/を見て", {"p", "a"}, ["https://a.example/"]),
        ("[https://a.example/](https://b.example/)", {"p", "a"}, ["https://b.example/"]),
        ("# Top\n    indented\n\n[note]: kept", {"h3", "p"}, []),
        ("```\n<i>art\n```", {"pre"}, []),
    ],
)
def test_house_rules_are_plain_markdown(typed, tags, links):
    html = BeautifulSoup(house_rules.as_html(typed), "html.parser")
    assert {tag.name for tag in html.find_all()} == tags
    assert [tag["href"] for tag in html.select("a")] == links
    assert ("kept" in typed) == ("kept" in html.text)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"title": "あ" * 61}, "at most 60 characters"),
        ({"house_rules": "あ" * 4001}, "at most 4000 characters"),
        ({"house_rules": "a\n" * 101}, "at most 100 lines"),
        ({"name": "Name1"}, "name"),
        ({"starts": "Thursday"}, "enter a date and a time"),
        ({"starts": ["2027-01-21", "2027-01-22"]}, "enter a date and a time"),
        ({"starts": "2027-01-01T00:00"}, "already passed"),
        ({"starts": "0001-01-01T00:00"}, "already passed"),
        ({"starts": "2027-04-15T17:01"}, "at most 90 days"),
        ({"starts": "9999-12-31T23:59-23:00"}, "at most 90 days"),
        ({"zone": "../../etc/passwd"}, "time zone"),
        ({"places": 26}, "from 4 to 25"),
        ({"places": 6}, "7 players have joined"),
    ],
    ids=range(13),
)
def test_a_bad_announcement_is_refused_with_its_cause(lobby, changes, reason):
    table = lobby()
    entries = Entry.objects.count()
    with pytest.raises(Refused, match=reason):
        announce(table, **changes)
    assert Entry.objects.count() == entries


def test_a_start_that_has_passed_does_not_block_other_changes(announced):
    announced.world.now += 10 * 24 * 60 * 60
    assert announce(announced, title="Again").live.room.title == "Again"


def test_places_bound_people_and_bots_and_fit_a_new_game(lobby):
    table = announce(lobby())
    with pytest.raises(Refused, match="from 1 to 1"):
        table.control("bots", count=2)
    table.join("Eighth")
    with pytest.raises(Refused, match="All 8 places are taken"):
        table.join("Ninth")
    table.join("Ninth", "observer")
    table.control("game", game="drifters")
    assert table.live.room.most_players == 6


@usual_games("drifters")
def test_the_house_rules_are_on_every_page_in_play(world, game):
    table = announce(Table(world, game), places="").start()
    announce(table, places="", house_rules="No shouting")
    for device in (table.players[0], table.observer, table.gm):
        assert device.page.main["data-house"] == "yes"
        assert device.text("#region-house") == "No shouting"
        assert "changed the house rules" in device.text("#log")
        device.assert_equals_a_fresh_load()


def test_an_announced_room_outlasts_its_date(announced):
    announce(announced, starts="2027-04-15T17:00")
    announced.world.now += (limits.DAYS_AHEAD + 7) * 24 * 60 * 60
    housekeeping.expire()
    assert Room.objects.exists()
    announced.world.now += 60
    housekeeping.expire()
    assert not Room.objects.exists()


def test_invitations_open_outside_lines_own_browser(announced):
    address = announced.gm.page.select_one("#address-invite")["value"]
    assert address.endswith(f"/r/{announced.code}/?openExternalBrowser=1")
    in_line = {"user-agent": "Mozilla/5.0 (iPhone) Mobile/15E148 Safari Line/14.1.0"}
    assert address.endswith(door(announced, **in_line).url)
    assert door(announced, relative="?openExternalBrowser=1", **in_line).status_code == 200
    assert Device(announced).client.get("/", {"code": address}).url == f"/r/{announced.code}/"
