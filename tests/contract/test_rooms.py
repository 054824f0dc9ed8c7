"""What holds for every registered game, through its pages."""

import re
from random import Random

import pytest
from bs4 import BeautifulSoup

from tests.support.needs import runs, usual_games
from tests.support.table import Device, Refused, Table, content_of

OWN_PARTS = "#region-secret, #region-seats, .stage, .ask, #region-acts, #region-board"


def fewest(game):
    return max(game.players[0], 2)


@usual_games("dogvillage", "investigation")
def test_pushes_agree_with_a_fresh_load_from_the_lobby_to_the_rematch(world, game):
    table, rng = Table(world, game, languages=("ja", "en")), Random(1)
    watched = [table.gm, table.observer, *table.players[:2], Device(table).open(f"/r/{table.code}/screen/")]
    for spare in table.players[2:]:
        spare.stop_watching()
    table.start()
    for number in range(runs(5, 5000)):
        if not table.play_on(rng, 4).match.over:
            watched[number % len(watched)].assert_equals_a_fresh_load()
    table.finish()
    for device in watched:
        assert device.page.main["data-phase"] == "over"
        device.assert_equals_a_fresh_load()
    table.gm.do("rematch")
    for device in watched:
        assert device.page.main["data-phase"] != "over"
        device.assert_equals_a_fresh_load()


@usual_games("dogvillage", "drifters")
def test_a_restarted_server_shows_the_same_pages(world, game):
    table = Table(world, game, fewest(game)).start().play_on(Random(2), 8)
    pages = [device.fetch() for device in table.devices]
    world.restart()
    assert [device.fetch() for device in table.devices] == pages


@usual_games("dogvillage")
def test_a_page_that_was_offline_catches_up(world, game):
    table = Table(world, game).start()
    away = table.observer
    away.disconnect()
    table.play_on(Random(3), 20)
    away.connect()
    away.assert_equals_a_fresh_load()


@usual_games("dogvillage", "investigation")
def test_a_substitute_gets_the_seats_page_and_the_old_device_nothing_more(world, game):
    table = Table(world, game).start().play_on(Random(4), 6)
    seat = table.match.seats[0]
    old, new = table.seat(seat), table.join("Spare", "observer")
    table.gm.say("for this seat only", room=f"direct:{old.who}")
    before = content_of(old.page)[1]
    table.gm.do("substitute", seat=seat, member=new.who)

    def unnamed(html):
        page = BeautifulSoup(re.sub(r"/faces/[\d-]+", "", html.replace("Spare", "Name1")), "html.parser")
        return [part.decode_contents() for part in page.select("[data-v]")]

    for region in ("secret", "top", "stage", "prompts", "acts", "sheets", "board", "rooms"):
        assert unnamed(content_of(new.page)[1][f"region-{region}"]) == unnamed(before[f"region-{region}"])
    assert "for this seat only" in new.text("#log")
    assert old.sent_to.endswith("?closed")
    heard = len(old.received)
    table.play_on(Random(5), 10)
    assert len(old.received) == heard
    assert old.client.get(old.path).status_code == 403


@usual_games("mobamas", "drifters")
def test_the_full_view_is_sent_whole_when_granted_and_taken_back_when_revoked(world, game):
    table = Table(world, game).start().play_on(Random(6), 6)
    guest = table.join("Guest", "observer")

    def sees(device):
        return device.text("[id^=panel-], #log")

    assert sees(guest) == sees(table.observer) != sees(table.gm)
    table.gm.do("grant", member=guest.who)
    assert sees(guest) == sees(table.gm)
    assert "can now see every secret" in table.players[0].text("#log")
    table.gm.do("revoke", member=guest.who)
    assert sees(guest) == sees(table.observer)


@usual_games("mobamas", "investigation")
def test_an_undo_takes_every_page_back_and_keeps_the_talk(world, game):
    table = Table(world, game).start()
    state, shown = table.state, table.players[0].text(OWN_PARTS)
    table.play_on(Random(7), 8)
    table.gm.say("still here")
    stale = table.gm.page.select_one("[data-action=pause]")["data-form"]
    assert table.state != state
    form = BeautifulSoup(table.gm.fetch("undo/?point=0"), "html.parser").form
    table.gm.submit("undo", form["data-form"], {})
    assert table.state == state
    assert table.players[0].text(OWN_PARTS) == shown
    assert "still here" in table.players[0].text("#log")
    for device in table.devices:
        device.assert_equals_a_fresh_load()
    with pytest.raises(Refused, match="moved on"):
        table.gm.submit("pause", stale, {})


@usual_games("dogvillage", "drifters")
def test_bots_alone_finish_a_game_by_the_deadline_rows(world, game):
    table = Table(world, game, 0, bots=game.usual_players)
    table.gm.do("start")
    table.gm.disconnect()
    table.observer.disconnect()
    table.wait(100 * 3600)
    assert table.match.over


def test_trying_it_with_bots_takes_one_form_on_the_front_page(world, game, client):
    assert f'action="/try/{game.key}/"' in client.get("/").text
    page = BeautifulSoup(client.post(f"/try/{game.key}/", follow=True).content, "html.parser")
    assert page.main["data-phase"] not in ("lobby", "over")


def test_the_rulebook_has_the_same_numbers_in_both_languages(game, client):
    def numbers(language):
        page = BeautifulSoup(client.get(f"/rules/{game.key}/?lang={language}").content, "html.parser")
        assert not page.select("[style]")
        return [rule["id"] for rule in page.select(".rule")]

    assert numbers("ja") == numbers("en") != []
