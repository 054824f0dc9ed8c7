"""An undo says what it cannot make unseen, closes what it reopened, and tells the table."""

from random import Random

import pytest

from apps.dogvillage.game import DOGVILLAGE
from apps.investigation.game import INVESTIGATION
from apps.kernel.simulation import random_move
from apps.play.debrief import archive
from tests.dogvillage import play as dog
from tests.mobamas.play import advance
from tests.support.needs import usual_games
from tests.support.table import Refused, Table


def seats(found):
    return [who["data-seat"] for who in found]


@pytest.fixture
def suspended(table):
    """Seat 7 is on standby and has talked. Then seat 4 was suspended overnight, and has seen every role."""
    advance(table, "meeting")
    table.gm.do("send_out", seat=7)
    table.seat(7).say("before you came", room="standby")
    advance(table, "work")
    table.move(1, "scandal", target=4)
    advance(table, "meeting")
    table.seat(7).say("so one is a rival", room="standby")
    assert "so one is a rival" in table.seat(4).text("#log")
    return table


def start_of_work(table):
    points = table.gm.tool("undo/").select(".points button")
    return next(each["hx-get"] for each in points if each.text.endswith("Work"))


def test_the_preview_counts_the_roles_and_the_talk_that_going_out_opened(suspended):
    preview = suspended.gm.tool(start_of_work(suspended))
    [insider] = preview.select("div.exposed")
    assert seats(insider.select(".who")) == ["4"]
    assert "Standby room: 2 lines of talk" in " ".join(insider.text.split())
    [roles] = [each for each in preview.select("li:has(.hint)") if "see every role" in each.text]
    assert seats(roles.select(".hint .who")) == ["4"]


def test_a_seat_that_is_back_loses_the_talk_of_the_closed_room_and_the_table_is_told(suspended):
    suspended.gm.submit("undo", suspended.gm.tool(start_of_work(suspended)).form["data-form"], {})
    for _restart in range(2):
        for said in ("before you came", "so one is a rival"):
            assert said not in suspended.seat(4).fetch()
            assert said in suspended.seat(7).fetch()
        suspended.world.restart()
    assert "so one is a rival" not in suspended.seat(4).text("#log")
    assert "Back in the game: 4 Name4" in suspended.observer.text("#log")


def test_the_preview_offers_a_substitute_who_comes_in_with_the_undo(suspended):
    old = suspended.seat(4)
    spare = suspended.join("Spare", "observer")
    form = suspended.gm.tool(start_of_work(suspended)).form
    assert [each["name"] for each in form.select("select")] == ["seat-4"]
    suspended.gm.submit("undo", form["data-form"], {"seat-4": spare.who})
    assert old.sent_to
    assert "so one is a rival" not in spare.text("#log")
    assert "Spare takes over seat 4" in suspended.observer.text("#log")
    assert "Back in the game" not in suspended.observer.text("#log")


def test_a_host_who_plays_is_warned_from_public_facts_alone(lobby):
    table = lobby(host_plays=True).start()
    advance(table, "meeting")
    table.host.do("send_out", seat=7)
    table.seat(7).say("only for standby", room="standby")
    preview = table.host.tool("undo/?point=0")
    assert seats(preview.select(".exposed .who")) == ["7"]
    assert "Standby room" not in preview.text
    assert "Rival" not in preview.text


def test_heaven_and_the_night_rooms_close_again_in_the_dog_village(world):
    cast = ". wolf wolf . . . . . ."
    world.script = dog.script(cast)
    table = Table(world, DOGVILLAGE, 8, settings=dog.settings(cast)).start()
    table.seat(2).say("early plot", room="wolves")
    table.gm.do("send_out", seat=5)
    table.seat(2).say("late plot", room="wolves")
    table.seat(5).say("from above", room="heaven")
    assert "early plot" in table.seat(5).text("#log")
    exposed = " ".join(table.gm.tool("undo/?point=0").select_one("div.exposed").text.split())
    assert "Wolves' room: 2 lines" in exposed
    assert "Heaven: 1 line" in exposed
    table.gm.undo(0)
    log = table.seat(5).text("#log")
    assert [said for said in ("early plot", "late plot", "from above") if said in log] == []
    assert log.count("Awoooo") == table.seat(6).text("#log").count("Awoooo")
    assert "late plot" in table.seat(3).text("#log")


@usual_games("mobamas", "investigation")
def test_no_two_points_read_alike(world, game):
    table = Table(world, game).start()
    for device in (*table.players, table.observer):
        device.stop_watching()
    table.play_on(Random(1), 40)
    labels = [each.text for each in table.gm.tool("undo/").select(".points button")]
    assert len(set(labels)) == len(labels) > 3


@usual_games("dogvillage")
def test_a_gm_takes_back_the_end_of_a_game_and_it_ends_again(world, game):
    table = Table(world, game).start().play_on(Random(2), 3)
    before = table.state
    table.gm.do("end")
    assert "The host ended the game" in table.gm.fetch("games/1/")
    [last, *_earlier] = table.gm.tool("undo/").select(".points button")
    assert last.text.endswith("the end of the game")
    assert "everyone has seen everything" in table.gm.tool(last["hx-get"]).text
    table.gm.undo("the end of the game")
    assert table.state == before
    assert "Everyone has seen all its secrets" in table.observer.text("#log")
    assert table.gm.client.get(f"{table.gm.path}games/1/").status_code == 404
    for device in table.devices:
        device.assert_equals_a_fresh_load()
    table.gm.say("between the two endings")
    table.play_on(Random(3), 2).finish()
    whole = table.gm.fetch("games/1/export/?format=html")
    assert "between the two endings" in whole
    assert archive.read(table.gm.fetch("games/1/export/").encode()).sitting().match.state == table.state


def test_a_host_who_plays_cannot_take_back_the_end(lobby):
    table = lobby(host_plays=True).start()
    form = table.host.tool("undo/?point=0").form["data-form"]
    table.host.do("end")
    assert not table.host.tool("undo/").select(".points button")
    with pytest.raises(Refused):
        table.host.submit("undo", form, {})


def test_a_send_out_can_be_undone_by_itself(table):
    advance(table, "meeting")
    table.move(3, "claim", role="clerk")
    table.gm.do("send_out", seat=7)
    table.gm.undo("Name7 went out")
    assert (table.state.out, len(table.state.statements)) == ({}, 1)


def test_a_seat_that_is_given_the_chair_afterwards_cannot_take_back_the_end(table):
    table.finish()
    heir = table.seat(5)
    table.gm.do("chair", member=heir.who)
    assert not heir.tool("undo/").select(".points button")


def test_a_game_with_bots_comes_back_paused(table):
    table.gm.do("substitute", seat=4, member="bot")
    table.finish()
    table.gm.undo("the end of the game")
    assert table.match.table.clocks.paused


def test_a_substitute_gets_nothing_that_the_old_player_wrote_while_out(suspended):
    old = suspended.seat(4)
    old.say("one is a rival for sure", room="direct")
    old.submit(
        "notes", old.page.select_one("[data-action=notes]")["data-form"], {"note-1": "a rival for sure"}
    )
    assert old.fetch().count("a rival for sure") == 2
    spare = suspended.join("Spare", "observer")
    form = suspended.gm.tool(start_of_work(suspended)).form["data-form"]
    suspended.gm.submit("undo", form, {"seat-4": spare.who})
    assert "a rival for sure" not in spare.fetch()
    assert "a rival for sure" in suspended.gm.text("#log")


def test_a_latecomer_whose_entry_is_undone_keeps_their_private_line_and_their_name(world):
    table = Table(world, INVESTIGATION, 2).start()

    def sit_down(name):
        device = table.join(name)
        while INVESTIGATION.late_entry(table.state).barred:
            table.control("skip")
        entry = INVESTIGATION.late_entry(table.state)
        device.do(entry.act, **random_move(3, entry, Random(0)).values)
        return device

    first = sit_down("First")
    first.say("my private worry", room="direct")
    first.say("hello all")
    table.gm.undo(0)
    second = sit_down("Second")
    assert "my private worry" in first.text("#log")
    assert "my private worry" not in second.text("#log")
    assert "3 First hello all" in second.text("#log")
