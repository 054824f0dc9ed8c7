"""Muted players publish no words, and the host can hide words that were published."""

import re

import pytest

from apps.dogvillage.game import DOGVILLAGE
from apps.drifters.game import DRIFTERS
from apps.play.debrief import archive
from tests.dogvillage import play as dog
from tests.mobamas.play import advance
from tests.support.needs import usual_games
from tests.support.table import Refused, Table

MARK = "Hidden by the host"
CAST = ". . wolf wolf . . . . ."
AFTERWARDS = ("", "export/", "export/?format=html", "replay/?as=all&at=9999")


@pytest.fixture
def village(world):
    world.script = dog.script(CAST)
    return Table(world, DOGVILLAGE, 8, settings=dog.settings(CAST, absence="lenient")).start()


def hide(host, words):
    [row] = [each for each in host.tool("hide/").select(".hideable > li") if words in each.text]
    host.submit("hide", row.form["data-form"], {})


def until_day(table):
    while table.state.night:
        table.control("skip")


def assert_gone(table, words, sitting=1):
    table.world.restart()
    for relative in AFTERWARDS:
        assert words not in table.gm.fetch(f"games/{sitting}/{relative}"), relative
    archive.read(table.gm.fetch(f"games/{sitting}/export/").encode())


def test_a_muted_player_leaves_no_last_words_but_can_go_quietly(table):
    advance(table, "vote")
    table.gm.do("mute", member=table.seat(7).who)
    for seat in range(1, 8):
        table.move(seat, "vote", target=7 if seat != 7 else 1)
    with pytest.raises(Refused, match="muted"):
        table.move(7, "last_words", text="something rude")
    table.move(7, "last_words", text="")


def test_a_muted_player_stays_in_a_hand_without_a_line(world):
    table = Table(world, DRIFTERS, 2).start()
    seat = table.state.turn.seat
    table.gm.do("mute", member=table.seat(seat).who)
    with pytest.raises(Refused, match="muted"):
        table.move(seat, "stay", text="something rude")
    table.move(seat, "stay")


@pytest.mark.parametrize("since", ["mute", "substitute", None])
def test_last_words_written_before_a_mute_or_a_substitution_are_not_read_out(village, since):
    village.move(5, "last_words", text="something rude")
    if since == "mute":
        village.gm.do("mute", member=village.seat(5).who)
    elif since == "substitute":
        village.gm.do("substitute", seat=5, member=village.join("Spare", "observer").who)
    until_day(village)
    for seat in (2, 3, 4):
        village.move(seat, "vote", target=5)
    while village.state.day < 3:
        village.control("skip")
    assert "left these last words" in village.observer.text("#log")
    assert ("something rude" in village.observer.text()) == (since is None)


@usual_games("drifters")
def test_a_hidden_line_leaves_a_mark_everywhere(world, game):
    table = Table(world, game).start()
    table.gm.say("keep this")
    table.gm.say("something rude 2d6")
    hide(table.gm, "something rude")
    for device in table.devices:
        assert re.search(f"keep this.*{MARK}", device.text("#log"))
        assert "something rude" not in device.text()
        device.assert_equals_a_fresh_load()
    table.finish()
    assert_gone(table, "something rude")
    assert MARK in table.gm.fetch("games/1/export/?format=html")


def test_a_line_is_hidden_after_its_debrief_was_read(table):
    advance(table, "meeting")
    table.seat(4).say("something rude")
    table.finish()
    assert "something rude" in table.gm.fetch("games/1/export/")
    hide(table.gm, "something rude")
    assert "something rude" not in table.gm.fetch("games/1/export/")


def test_last_words_can_be_hidden_too(table):
    advance(table, "vote")
    for seat in range(1, 8):
        table.move(seat, "vote", target=7 if seat != 7 else 1)
    table.move(7, "last_words", text="something rude")
    table.gm.do("hide_all", member=table.seat(7).who)
    assert "Last words: […]" in table.observer.text("#log")
    table.finish()
    assert_gone(table, "something rude")


def test_all_the_lines_of_someone_who_was_kicked_go_from_earlier_games_too(table):
    pest = table.join("Pest", "observer")
    pest.say("rude in game one", room="watchers")
    table.world.script = {}
    table.gm.do("redeal")
    pest.say("rude in game two", room="watchers")
    table.gm.say("keep this")
    assert "rude in game one" in table.gm.fetch("games/1/export/")
    table.gm.do("kick", member=pest.who)
    table.gm.do("hide_all", member=pest.who)
    assert "rude in game one" not in table.gm.fetch("games/1/export/")
    assert "rude" not in table.observer.text("#log")
    assert "keep this" in table.observer.text("#log")
    table.finish()
    assert_gone(table, "rude in game", 1)
    assert_gone(table, "rude in game", 2)


def test_a_howl_stays_when_its_line_is_hidden(village):
    village.seat(3).say("something rude", room="wolves")
    heard = len(village.seat(5).received)
    hide(village.gm, "something rude")
    assert len(village.seat(5).received) == heard
    assert "Awoooo" in village.seat(5).fetch()
    assert MARK in village.seat(4).text("#log")


def test_a_host_who_plays_hides_only_what_they_can_read_until_the_end(village):
    wolf, host = village.seat(3), village.seat(2)
    village.gm.do("chair", member=host.who)
    wolf.say("rude by night", room="wolves")
    village.host = host
    until_day(village)
    wolf.say("rude by day")
    listed = host.tool("hide/")
    assert (len(listed.select("form")), "by night" in listed.text, "Awoooo" in listed.text) == (
        1,
        False,
        False,
    )
    host.do("hide_all", member=wolf.who)
    assert "rude by day" not in village.seat(4).text("#log")
    assert "rude by night" in village.seat(4).text("#log")
    assert "Awoooo" in host.text("#log")
    village.finish()
    host.do("hide_all", member=wolf.who)
    assert_gone(village, "rude by")


def test_only_the_host_hides_and_only_the_line_that_was_shown(table):
    table.gm.say("something rude")
    form = table.gm.tool("hide/").form["data-form"]
    with pytest.raises(Refused, match="not open to you"):
        table.seat(1).submit("hide", form, {})
    with pytest.raises(Refused, match="Open it again"):
        table.gm.submit("hide", form[:-1], {})


def test_words_from_an_undone_move_are_hidden_too(table):
    advance(table, "vote")
    for seat in range(1, 8):
        table.move(seat, "vote", target=7 if seat != 7 else 1)
    table.move(7, "last_words", text="something rude")
    table.gm.undo(0)
    table.gm.do("hide_all", member=table.seat(7).who)
    table.finish()
    assert_gone(table, "something rude")


@pytest.mark.parametrize("act", ["mute", "hide_all"])
def test_another_player_who_sends_the_same_words_keeps_them(world, act):
    """Otherwise the table could tell whether an announced mail was passed on unchanged."""
    table = Table(world, DRIFTERS, 3).start()
    first = table.state.turn.seat
    table.move(first, "stay", text="the same words")
    if act == "mute":
        table.gm.do("mute", member=table.seat(first).who)
    table.move(table.state.turn.seat, "stay", text="the same words")
    table.gm.do("hide_all", member=table.seat(first).who)
    assert table.observer.text("#log").count("the same words") == 1
