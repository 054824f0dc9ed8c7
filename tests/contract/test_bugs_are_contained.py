"""A bug in one bot or one part of a page is logged, and strands no table."""

import inspect
import json
import sys
import threading
from dataclasses import replace

import pytest
from django.apps import apps

from apps.kernel.display import Panel
from apps.kernel.events import CLOCK
from apps.kernel.prompts import Move
from apps.mobamas.game import MOBAMAS
from apps.play.actions import deadlines, thinking
from apps.play.page.open_page import OpenPage
from apps.play.sockets.hub import RoomSockets, _updates
from tests.support.needs import usual_games
from tests.support.table import Table

pytestmark = pytest.mark.planted_bug

NOT_SHOWN = "could not be shown"


@pytest.fixture
def plant(game, monkeypatch):
    def planted(**parts):
        monkeypatch.setattr(apps.get_app_config(game.key), "game", replace(game, **parts))

    return planted


def crash(*args):
    raise ZeroDivisionError("planted")


def bots_only(world, game, **settings):
    table = Table(world, game, 0, bots=game.usual_players, settings=settings).start()
    table.devices.clear()
    return table


BAD_BOTS = {
    "raises": crash,
    "breaks a rule": lambda view, seat, prompts, rng: Move(seat, "no such act"),
    "moves for another": lambda view, seat, prompts, rng: Move(seat + 1, prompts[0].act),
    "returns no move": lambda view, seat, prompts, rng: "nonsense",
}


@usual_games("drifters")
@pytest.mark.parametrize("bot", BAD_BOTS.values(), ids=BAD_BOTS)
def test_a_bad_bot_is_logged_and_gets_a_default(world, game, plant, bot, caplog):
    plant(bot=bot)
    table = bots_only(world, game)
    turn = table.match.table.clocks.turn
    table.wait(900)
    assert table.match.over or table.match.table.clocks.turn > turn + 1
    assert table.live.sitting.moves_by.total()
    assert "failed, and gets the default" in caplog.text


@usual_games("mobamas")
def test_a_bot_that_never_returns_gets_a_default_and_no_more_threads(world, game, plant, monkeypatch):
    release, calls = threading.Event(), []
    plant(bot=lambda *args: calls.append(args) or (release.wait() and None))
    monkeypatch.setattr(thinking, "SECONDS_TO_THINK", 0.05)
    monkeypatch.setattr(thinking, "_overrunning", {})
    try:
        table = bots_only(world, game)
        table.wait(600)
    finally:
        release.set()
    assert table.live.sitting.moves_by.total()
    assert len(calls) <= 1


@usual_games("mobamas")
def test_a_timer_fires_before_any_bot_thinks(world, game, plant):
    asked = []
    plant(bot=lambda *args: asked.append(args))
    table = bots_only(world, game)
    steps = len(table.match.steps)
    world.now += table.match.table.clocks.left(world.now)[CLOCK] + 1
    deadlines.fire_timers(table.live.pk)
    assert (len(table.match.steps), asked) == (steps + 1, [])


@usual_games("mobamas")
@pytest.mark.parametrize(
    "part", ["panels", "status", "narrate", "prompts", "orders", "chat_rooms", "figures"]
)
def test_a_part_that_fails_says_so_and_the_controls_work(world, game, plant, part, caplog):
    plant(**{part: crash})
    table = Table(world, game).start()
    shown = table.gm.text() + table.players[0].text()
    assert NOT_SHOWN in shown or part == "figures"
    assert "ZeroDivisionError: planted" in caplog.text
    for device in (table.gm, table.players[0], table.observer):
        assert device.page.main["data-phase"] != "lobby"
        device.assert_equals_a_fresh_load()
    for tool in ("undo/", "undo/?point=0", "hide/", f"for/{table.match.seats[0]}/"):
        assert table.gm.fetch(tool)
    table.gm.do("pause")
    assert "paused" in table.players[0].text("#region-alerts")
    table.gm.do("end")
    assert table.players[0].page.main["data-phase"] == "over"


def test_a_panel_that_fails_costs_only_itself(world, game, monkeypatch):
    def panels_of_a_new_table():
        world.reset()
        return [each["id"] for each in Table(world, game).start().players[0].page.select("[id^=panel-]")]

    module = sys.modules[game.panels.__module__]
    whole = panels_of_a_new_table()
    source = inspect.getsource(game.panels)
    first = next(each for each in whole if f'"{each.removeprefix("panel-")}"' in source)

    def first_one_fails(name, *args, **kwargs):
        return crash() if f"panel-{name}" == first else Panel(name, *args, **kwargs)

    monkeypatch.setattr(module, "Panel", first_one_fails)
    assert panels_of_a_new_table() == [each for each in whole if each != first] != whole


def test_a_bot_whose_move_breaks_the_rules_code_holds_up_no_other(world, monkeypatch):
    def decide(state, command, dice):
        return crash() if getattr(command, "seat", None) == 1 else MOBAMAS.decide(state, command, dice)

    monkeypatch.setattr(apps.get_app_config("mobamas"), "game", replace(MOBAMAS, decide=decide))
    table = bots_only(world, MOBAMAS, clocks=False)
    while table.state.phase != "vote":
        table.control("skip")
    table.wait(20)
    assert set(table.state.now.ballots) == set(table.state.seats_in) - {1}


@usual_games("dogvillage")
def test_a_template_that_fails_costs_only_its_own_panel(world, game, plant):
    plant(panels=lambda view, seat: [Panel("bad", "top", "no/such.html", None), *game.panels(view, seat)])
    table = Table(world, game).start()
    page = table.players[0].page
    assert NOT_SHOWN in page.select_one("#panel-bad").text
    assert len(page.select("[id^=panel-]")) > 1
    assert page.text.count(NOT_SHOWN) == 1


@usual_games("investigation")
def test_a_result_that_fails_still_leaves_the_rematch(world, game, plant):
    plant(result=crash)
    table = Table(world, game).start()
    table.finish()
    assert NOT_SHOWN in table.gm.text("#region-top")
    table.gm.do("rematch")


@usual_games("drifters")
def test_a_page_that_cannot_be_updated_is_told_so(world, game, monkeypatch):
    table = Table(world, game)
    monkeypatch.setattr(OpenPage, "update", crash)
    _result, frames = _updates(RoomSockets(table.live), lambda: None, [table.gm])
    assert [json.loads(frame).keys() for _socket, frame in frames] == [{"wait"}]


@usual_games("dogvillage")
def test_a_panel_that_fails_still_leaves_the_debrief_and_the_replay(world, game, plant):
    plant(panels=crash)
    table = Table(world, game).start()
    table.gm.say("worth keeping")
    table.finish()
    for relative in ("", "replay/?at=999", "export/?format=html"):
        page = table.gm.fetch(f"games/1/{relative}")
        assert NOT_SHOWN in page
        assert "worth keeping" in page
