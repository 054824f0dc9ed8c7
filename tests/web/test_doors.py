"""Locks, approval, and what follows a browser from one name to the next."""

import re

import pytest
from bs4 import BeautifulSoup

from apps.lobby import limits
from apps.lobby.models import Member
from tests.secrecy.test_routes import PAGES
from tests.support.needs import soak_only
from tests.support.table import Device, Refused

SAID = "said behind the door"


def door(table):
    return f"/r/{table.code}/"


def rejoin(device, name="Again", role="observer"):
    """The same browser comes through the door under a new name."""
    device.sent_to = None
    return device.post(door(device.table), {"name": name, "as": role})


def ask(table, address="127.0.0.1", **how):
    device = Device(table)
    device.client.defaults["REMOTE_ADDR"] = address
    return device.post(door(table), {"as": "asker", **how})


def assert_reads_nothing(table, device, *whos):
    for who in ("watch", "screen", *whos):
        for relative in ("page/x/", "", *(f"{who}/{each}" for each in PAGES)):
            response = device.client.get(door(table) + relative, follow=True)
            assert not re.search(f"{SAID}|Name2", response.text), relative


@pytest.fixture(params=["locked", "approval"])
def closed(table, request):
    """A room that is closed to strangers, with one finished game and one in play."""
    table.gm.say(SAID)
    table.gm.do("redeal")
    table.gm.say(SAID)
    table.gm.do("door", **{request.param: True})
    return table


def test_a_stranger_reads_nothing_of_a_closed_room(closed):
    assert closed.observer.sent_to == door(closed)
    assert_reads_nothing(closed, Device(closed))
    assert SAID in closed.seat(1).client.get(f"{door(closed)}watch/games/1/export/").text


def test_whoever_lost_a_seat_asks_by_name_and_reads_nothing_until_given_it(closed):
    with pytest.raises(Refused, match="has that name"):
        ask(closed, name="Nobody")
    asker = ask(closed, name="ｎａｍｅ３")
    heard = len(asker.received)
    closed.gm.say(SAID)
    closed.control("skip")
    assert len(asker.received) == heard
    assert_reads_nothing(closed, asker, asker.who)
    closed.gm.do("approve")
    assert "Clerk" in asker.open(asker.client.get(door(closed)).url).text("#region-secret")


@soak_only
def test_a_flood_of_requests_displaces_only_its_own(closed):
    real = ask(closed, "198.51.100.1", name="Name3")
    for _again in range(2 * limits.SEAT_REQUESTS):
        ask(closed, name="Name4")
    assert len(closed.gm.page.select("[data-action=approve]")) == 1 + limits.SEAT_REQUESTS_PER_ADDRESS
    assert real.sent_to is None
    closed.gm.do("deny_all")
    assert "approve" not in closed.gm.acts()


def test_a_full_queue_still_takes_a_request(table):
    for number in range(limits.SEAT_REQUESTS):
        ask(table, f"198.51.100.{number}", member=table.seat(4).who)
    real = ask(table, name="Name3")
    assert f"Request {real.who} asks for the seat of 3 Name3" in table.gm.text("#region-alerts")
    assert len(table.gm.page.select("[data-action=approve]")) == limits.SEAT_REQUESTS


def test_the_hosts_link_opens_the_shared_screen_of_a_closed_room_and_no_more(closed):
    link = closed.gm.page.select_one("#address-screen")["value"]
    assert "pass=" not in closed.seat(1).fetch()
    television = Device(closed)
    assert SAID not in television.client.get(link + "x", follow=True).text
    assert SAID in television.client.get(link, follow=True).text
    assert television.client.get(f"{door(closed)}watch/").status_code == 302
    for relative in ("games/", "games/1/", "games/1/export/", "games/1/replay/"):
        assert television.client.get(f"{door(closed)}screen/{relative}").status_code == 403


def test_a_newcomer_waits_for_approval(table):
    table.gm.say(SAID)
    table.gm.do("door", approval=True)
    wanted, unwanted = table.join("Wanted"), table.join("Unwanted", "observer")
    assert "Wanted" not in table.seat(1).text()
    assert "Wanted asks to play" in table.gm.text("#region-alerts")
    assert_reads_nothing(table, wanted, wanted.who)
    with pytest.raises(Refused):
        wanted.say("let me in", room="direct")
    table.gm.do("approve")
    table.gm.do("deny")
    assert SAID in wanted.text("#log")
    assert "Wanted joined" in table.seat(1).text("#log")
    wanted.assert_equals_a_fresh_load()
    assert unwanted.sent_to.endswith("?closed")


def test_the_shared_screen_is_reached_after_the_password(table):
    screen = Device(table).open(f"{door(table)}screen/")
    table.gm.do("door", ask_password=True, password="sesame")
    sent_to = screen.client.get(screen.path).url
    assert sent_to == screen.sent_to
    after = screen.client.post(sent_to, {"password": "sesame"}, follow=True)
    assert after.redirect_chain[-1][0] == screen.path


@pytest.mark.parametrize("leaves", [True, False])
def test_a_mute_follows_the_browser_until_it_is_lifted(table, leaves):
    loud = table.join("Loud", "observer")
    table.gm.do("mute", member=loud.who)
    with pytest.raises(Refused, match="muted"):
        loud.do("own_name", name="Something rude")
    if leaves:
        loud.do("leave")
    with pytest.raises(Refused, match="muted"):
        rejoin(loud).say("back", room="watchers")
    if leaves:
        table.gm.do("unmute", member=loud.who)
        loud.do("leave")
        rejoin(loud, "Third").say("sorry", room="watchers")


@pytest.mark.parametrize("how", ["full view", "seat"])
def test_having_seen_secrets_follows_the_browser_until_the_next_deal(table, how):
    insider = table.seat(7) if how == "seat" else table.join("Insider", "observer")
    if how == "full view":
        table.gm.do("grant", member=insider.who)
    insider.do("leave")
    rejoin(insider)
    warned = f'[data-action=substitute] [value="{insider.who}"][data-warning]'
    assert table.gm.page.select(warned)
    with pytest.raises(Refused):
        insider.say("one is a rival", room="watchers")
    table.world.script = {}
    table.gm.do("redeal")
    insider.say("a new game", room="watchers")


def test_a_kicked_browser_stays_out_even_with_the_password_until_the_host_relents(table):
    table.gm.say(SAID)
    table.gm.do("door", ask_password=True, password="sesame")
    pest = Device(table)
    pest.client.post(door(table), {"password": "sesame"})
    rejoin(pest, "Pest")
    kicked = pest.who
    table.gm.do("kick", member=kicked)
    for sent in ({"name": "New", "as": "player"}, {"as": "asker", "name": "Name3"}, {"password": "sesame"}):
        with pytest.raises(Refused, match="removed you"):
            pest.post(door(table), sent)
    assert_reads_nothing(table, pest)
    table.gm.do("unkick", member=kicked)
    assert SAID in rejoin(pest).text("#log")


@pytest.mark.parametrize("sent", [{"name": "Rin", "as": "player"}, {"as": "asker", "member": "3"}])
def test_a_second_tap_whose_first_got_no_answer_makes_no_second_member(table, sent):
    device = Device(table)
    device.client.get(door(table))
    members = Member.objects.count()
    first = device.client.post(door(table), sent)
    del device.client.cookies[f"key-{first.url.split('/')[3]}"]
    assert device.post(door(table), sent).path == first.url
    assert Member.objects.count() == members + 1


def test_another_browser_gets_no_seat_by_typing_its_name(table):
    for device in (Device(table), Device(table)):
        device.client.get(door(table))
        answer = device.client.post(door(table), {"name": "Rin", "as": "player"})
    assert "looks like" in BeautifulSoup(answer.content, "html.parser").select_one(".error").text


def test_a_mute_and_a_kick_reach_the_names_that_a_browser_already_has(table):
    pest = table.join("First", "observer")
    first = pest.who
    rejoin(pest, "Second")
    table.gm.do("mute", member=first)
    with pytest.raises(Refused, match="muted"):
        pest.say("still here", room="watchers")
    table.gm.do("kick", member=first)
    assert pest.sent_to


@pytest.mark.parametrize("how", ["leaves", "is substituted"])
def test_someone_who_is_gone_can_still_be_kept_out(table, how):
    pest = table.seat(7)
    if how == "leaves":
        pest.do("leave")
    else:
        table.gm.do("substitute", seat=7, member="bot")
    table.gm.do("kick", member=pest.who)
    with pytest.raises(Refused, match="removed you"):
        rejoin(pest)
