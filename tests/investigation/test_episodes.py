"""I16 to I18."""

from dataclasses import replace

import pytest

from apps.investigation.game import INVESTIGATION
from tests.investigation.play import Play, episode, settings_for, written
from tests.investigation.twins import TWINS, a_search
from tests.secrecy.test_twins import received_in
from tests.support.table import Table

TALE = {"say": "Once upon a time."}


def test_i16_i17_it_appears_on_its_date_and_starts_when_the_event_has_finished():
    tale = episode("tale", TALE, {"date": "7/20"}, starts={"progress": {"park": 2}})
    play = Play(written([{"investigate": 2}, {"check": "wits"}], episodes=[tale]), 2)
    assert not play.view(None).appeared
    assert [card.id for card in play.rest().view(None).appeared] == ["tale"]
    assert not play.search().state.started
    assert (play.roll(1).state.scene.episode, play.state.scene.subject, play.state.day) == ("tale", 2, 2)


def test_i17_those_due_together_run_in_order_once_and_use_no_turn():
    play = Play(written(episodes=[episode("b", TALE), episode("a", TALE)]), 2).close().close()
    assert (play.state.player, play.state.day, play.state.scene) == (1, 1, None)
    assert play.rest(3).state.started == ("b", "a")


def test_i17_one_due_on_7_august_runs_before_the_time_out():
    last = episode("last", {"ending": "found"}, starts={"date": "8/7", "at": "home"})
    assert Play(written(episodes=[last]), 2).rest(20).match.table.ended.won == (1, 2)


def test_i8_a_lost_fight_in_an_episode_takes_its_losing_branch():
    ambush = episode("ambush", [{"wounds": 4, "fight": "crow", "lose": {"luck": 7}}, {"gain": "sardine"}])
    play = Play(written(episodes=[ambush]), 2).roll(6).roll(6)
    assert (play.state.luck, play.state.player, play.state.day, "sardine" in play.bag(2)) == (9, 2, 1, True)


def test_i4_the_dead_cannot_win():
    play = Play(written(episodes=[episode("doom", {"wounds": 5, "ending": "found"})]))
    assert play.match.table.ended.winner == "none"


@pytest.mark.parametrize(("private", "readers"), [(False, [None, 1, 2]), (True, [2])])
def test_i18_its_page_opens_once_it_starts_for_those_who_may_read_it(private, readers):
    play = Play(written(episodes=[episode("tale", TALE, starts={"date": "7/20"}, private=private)]), 2)

    def opens_for():
        return [seat for seat in (None, 1, 2) if INVESTIGATION.page(play.view(seat), seat, "episode-1")]

    assert opens_for() == []
    play.rest()
    assert opens_for() == readers
    play.close()
    assert opens_for() == readers


def test_i18_nothing_of_an_episode_that_has_not_started_reaches_a_browser(world):
    def received(text):
        waiting = episode("waiting", {"say": text}, starts={"date": "8/1"})
        settings = settings_for(written(episodes=[waiting, episode(text, {"say": text}, {"date": "8/2"})]))
        return received_in(world, INVESTIGATION, replace(TWINS[1], settings=settings, play=a_search), 0)

    first, second = received("butler"), received("gardener")
    assert all(first[name] == second[name] for name in (1, 2, 3, "observer", "screen"))


def test_a_match_keeps_the_scenario_that_it_began_with(world):
    table = Table(
        world, INVESTIGATION, 1, settings=settings_for(written({"say": "The first version."}))
    ).start()
    room = table.live.room
    type(room).objects.filter(pk=room.pk).update(settings={"investigation": settings_for(written())})
    world.now += 5 * 24 * 3600
    world.restart()
    table.move(1, "go", place="park")
    table.move(1, "choose", choice=0)
    assert "The first version." in table.seat(1).fetch()
