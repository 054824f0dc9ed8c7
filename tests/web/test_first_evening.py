"""What someone who is new to the table must not be left to guess."""

from fontTools.ttLib import TTFont

from apps.dogvillage.game import DOGVILLAGE
from apps.drifters.game import DRIFTERS
from apps.mobamas.game import MOBAMAS
from tests.mobamas.play import advance
from tests.support.needs import ROOT
from tests.support.pictures import upload
from tests.support.published import pages, publish
from tests.support.table import Device, Table


def warning_for(host, act, value):
    return host.page.select_one(f'[data-action={act}] option[value="{value}"]')["data-warning"]


def test_the_host_is_told_whom_a_confirmation_is_about(table):
    third, guest = table.seat(3), Device(table)
    guest.post(f"/r/{table.code}/", {"name": "Rin", "as": "observer", "picture": upload()})
    for act in ("kick", "hide_all", "chair"):
        assert "Name3" in warning_for(table.gm, act, third.who), act
    for act in ("kick", "hide_all", "chair", "grant", "remove_picture"):
        assert "Rin" in warning_for(table.gm, act, guest.who), act
    assert "Name3" in warning_for(table.gm, "send_out", 3)
    assert "Name3" in table.gm.tool("seat/3/").select_one("[data-action=kick]")["data-warning"]


def test_only_the_kick_of_a_seat_in_play_speaks_of_the_seat(table):
    guest = table.join("Rin", "observer")
    assert "seat goes out" in warning_for(table.gm, "kick", table.seat(3).who)
    assert warning_for(table.gm, "kick", guest.who) == "Remove Rin from the room?"


def test_hiding_a_line_names_its_author(table):
    advance(table, "meeting")
    table.seat(4).say("something rude")
    assert "Name4" in table.gm.tool("hide/").form["data-warning"]


def test_withdrawing_a_log_asks_first_in_both_places(table):
    table.finish()
    publish(table)
    assert "stops working" in table.gm.page.select_one("[data-action=withdraw]")["data-warning"]
    listed = table.gm.tool("games/").select_one("details:not([open]) [data-action=withdraw]")
    assert "stops working" in listed.text


def test_the_debrief_begins_with_the_result(table):
    table.finish()
    first = table.gm.tool("games/1/").select_one(".result, [data-action=export]")
    assert first["class"] == ["result"]


def test_a_dossier_names_a_role_once(table):
    def times_named():
        return table.gm.tool("seat/7/").select_one(".dossier__head").text.count("Producer")

    assert times_named() == 1
    table.finish()
    assert table.gm.tool("seat/7/").text.count("Producer") == 1


def test_a_published_day_is_headed_once(table):
    advance(table, "meeting")
    table.finish()
    first = pages(publish(table))[0]
    shown = first.select("#day h2:not(.unseen), #day .band--heading")
    assert [each.text.strip() for each in shown].count("Day 1") == 1


def test_a_published_cast_has_the_bots_names_in_the_readers_script(world):
    table = Table(world, MOBAMAS, 0, bots=4).start()
    table.finish()
    cast = pages(publish(table), language="ja")[0].select(".cast bdi")
    assert [each.text.isascii() for each in cast] == [False] * 4


def test_the_dog_villages_daily_headings_are_drawn_in_one_font():
    cut = TTFont(ROOT / "static/vendor/yusei-magic/yusei-magic.woff2").getBestCmap()
    assert [
        each
        for each in "議論と投票身代わり君は無残な姿で発見されました。町は寝静まった"
        if ord(each) not in cut
    ] == []


def test_the_waiting_list_marks_the_bots(world):
    table = Table(world, MOBAMAS, 2, bots=3).start()
    while table.gm.page.main["data-phase"] != "vote":
        table.control("skip")
    assert ["BOT" in row.text for row in table.gm.page.select(".awaited")] == [False] * 2 + [True] * 3


def test_a_number_in_the_lobby_is_the_seat_that_is_dealt(world, game):
    table = Table(world, game)
    shown = [int(each.text) for each in table.gm.page.select(".person__place")]
    table.start()
    assert shown == [table.live.sitting.seat_of(int(each.who)) for each in table.players]


def test_the_dog_is_chosen_by_that_number_and_named_in_the_result(world):
    table = Table(world, DOGVILLAGE, 7)
    [option] = [each for each in table.gm.page.select("[name=dog_place] option") if each.text.strip() == "4"]
    table.control(
        "settings",
        **table.live.room.game.settings({}, has_gm=True)
        | {"dog": "person", "dog_place": option["value"], "clocks": True},
    )
    assert "number 4 in the roll call is the Dog" in table.gm.text()
    table.start().finish()
    roles = [each.text for each in table.gm.page.select(".reveal__role")]
    assert [seat for seat, role in enumerate(roles, 1) if role.startswith("The Dog (")] == [4]


def test_the_places_say_who_counts(world, game):
    hint = Table(world, game, 0).gm.text("[name=places] + .hint")
    assert f"{game.players[0]} to {game.players[-1]} players" in hint
    assert ("seat 1" in hint) == (game is DOGVILLAGE)


def test_the_forms_of_event_cards_share_one_name_for_the_dock(world):
    table = Table(world, DRIFTERS, 2).start()
    cards = table.seat(table.state.turn.seat).page.select("form[data-minor] .choosing")
    assert {each["data-kind-name"] for each in cards} == {"Events"}
