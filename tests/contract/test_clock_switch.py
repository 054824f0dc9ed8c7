"""Switching the clocks in play equals switching them before the deal; and the system clock may jump."""

import pytest

from apps.dogvillage.game import DOGVILLAGE
from apps.kernel.events import CLOCK
from apps.play.actions import deadlines, pulse
from tests.support.needs import usual_games
from tests.support.table import Table

HOUR = 3600


def dealt(world, game, clocks):
    world.reset()
    return Table(world, game, 1, bots=game.usual_players - 1, settings={"clocks": clocks}).start()


def played_on(table):
    table.devices.clear()
    for _phase in range(4):
        table.wait(20)
        if not table.match.over:
            table.control("skip")
    return table.state, table.match.table.clocks.on


@usual_games("mobamas", "investigation")
@pytest.mark.parametrize("clocks", [True, False])
def test_a_switch_in_play_equals_one_before_the_deal(world, game, clocks):
    before_the_deal = played_on(dealt(world, game, clocks))
    table = dealt(world, game, not clocks)
    table.gm.do("clocks_on" if clocks else "clocks_off")
    assert played_on(table) == before_the_deal


def test_an_undo_keeps_the_rules_in_line_with_the_switch(world):
    table = dealt(world, DOGVILLAGE, clocks=True)
    table.gm.do("clocks_off")
    table.gm.undo(0)
    while table.state.night:
        table.wait(10)
        table.control("skip")
    table.wait(150)  # The bots have their say first.
    assert table.state.votes or table.state.ballots


def left(table):
    return table.match.table.clocks.left(table.world.now)[CLOCK]


def run(table, seconds):
    for _second in range(seconds):
        table.wait(1)
        pulse.keep_pulse()


@usual_games("dogvillage")
@pytest.mark.parametrize("restarted", [False, True])
def test_a_system_clock_that_is_set_back_changes_no_time_left(world, game, restarted):
    table = Table(world, game).start()
    pulse.keep_pulse()
    run(table, 2)
    before, turn = left(table), table.match.table.clocks.turn
    world.now -= HOUR
    if restarted:
        world.restart()
    pulse.keep_pulse()
    assert table.match.table.clocks.timers[CLOCK].since == world.now
    assert left(table) == pytest.approx(before)

    world.now += 500  # An outage, within the hour that is being lived twice.
    world.restart()
    pulse.keep_pulse()
    deadlines.attend(table.live.pk)
    assert left(table) == pytest.approx(before)
    table.wait(before + 0.01)
    assert table.match.table.clocks.turn > turn


@usual_games("drifters")
def test_a_phase_that_began_just_after_the_jump_keeps_its_time(world, game):
    table = Table(world, game).start()
    pulse.keep_pulse()
    world.now -= HOUR
    table.control("skip")
    before = left(table)
    pulse.keep_pulse()
    assert left(table) == before > 0


def test_bots_go_on_after_the_system_clock_is_set_back(world):
    table = dealt(world, DOGVILLAGE, clocks=False)
    pulse.keep_pulse()
    world.now -= HOUR
    pulse.keep_pulse()
    table.wait(10)
    assert table.live.sitting.moves_by.total()
