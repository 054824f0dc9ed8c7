"""M26 and M27, and how the room is told of every optional rule."""

from collections import Counter

import pytest

from apps.kernel.dice import Dice
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.mobamas.game import MOBAMAS
from tests.mobamas.kit import OPTIONS
from tests.mobamas.optional_twins import EVERY_OPTION
from tests.mobamas.play import NINE, SEVEN, Office, advance, refused
from tests.support.kits import random_deal
from tests.support.table import Refused, Table


def test_m26_on_days_1_and_2_it_comes_by_itself_and_the_meeting_then_goes_on():
    office = Office(SEVEN, straw_vote=True)
    for day in (1, 2):
        office.on_day(day, "meeting").next_timer()
        assert (office.state.phase, office.clock()) == ("straw", 60)
        assert "main" in office.rooms(4)
        assert (office.next_timer().state.phase, office.clock()) == ("meeting", 120)
        assert office.next_timer().state.phase == "vote"
    assert office.on_day(3, "meeting").next_timer().state.phase == "vote"


def test_m26_a_meeting_that_the_gm_ends_early_still_has_its_straw_vote():
    office = Office(SEVEN, straw_vote=True).until("meeting")
    assert (office.close().state.phase, office.close().state.phase) == ("straw", "vote")


def test_m26_it_is_open_binds_nobody_and_takes_in_seats_with_no_vote():
    office = Office(NINE, straw_vote=True).until("straw")
    office.move(5, "straw", 2).move(5, "straw", 1).move(6, "straw", 1).move(1, "straw", 6)
    assert office.view(None).straw.ballots == {5: 1, 6: 1, 1: 6}
    assert office.close().out == {}
    assert "Straw vote: 1 (2), 6 (1)" in office.log(None)
    assert office.vote_out(9).out == {9: "standby"}


def test_m26_anyone_calls_one_a_day_and_the_meeting_keeps_its_time_and_its_limit(world):
    table = Table(world, MOBAMAS, 4, settings={"straw_vote": True, "extensions": 1}).start()
    while table.state.day < 3:
        table.control("skip")
    advance(table, "meeting")
    table.control("extend")
    table.wait(100)
    table.seat(2).do("call_straw")
    table.wait(60)
    assert (table.state.phase, table.match.table.clocks.left(world.now)) == ("meeting", {"clock": 560})
    assert "call_straw" not in table.seat(3).acts()
    with pytest.raises(Refused, match="No extensions left"):
        table.control("extend")


def test_m26_it_cannot_be_called_when_the_rule_is_off():
    with refused("not open"):
        Office(SEVEN).until("meeting").move(1, "call_straw")


def test_m26_a_seat_that_is_sent_out_leaves_the_straw_vote():
    office = Office(SEVEN, straw_vote=True).until("straw").move(1, "straw", 7).move(7, "straw", 2)
    assert office.send_out(7).state.straw.ballots == {}
    assert "choose again" in office.log(1)


def roles(wishes, seed, on=True):
    entrants = [Entrant(choices={"wish": wishes.get(seat)}) for seat in range(1, 8)]
    return Match.begin(MOBAMAS, MOBAMAS.settings({"wishes": on}), entrants, Dice(str(seed))).state.roles


def test_m27_a_role_is_drawn_among_its_wishers_and_the_others_join_the_draw_for_the_rest():
    deals = [roles({1: "clerk", 2: "clerk", 3: "rival", 4: "spy"}, seed) for seed in range(40)]
    assert {deal[3] for deal in deals} == {"rival"}
    assert all("clerk" in (deal[1], deal[2]) for deal in deals)
    assert {deal[1] for deal in deals} == {deal[2] for deal in deals} == {"clerk", "rival", "producer"}
    assert {deal[4] for deal in deals} == {"rival", "producer"}


def test_m27_a_wish_counts_only_when_the_rule_is_on():
    assert len({roles({3: "rival"}, seed, on=False)[3] for seed in range(20)}) > 1


def test_m27_a_wish_is_made_at_the_roll_call_and_nobody_else_can_tell(world):
    def pages(wish):
        world.reset()
        table = Table(world, MOBAMAS, 4, settings={"wishes": True})
        table.players[0].do("ready", wish=wish)
        seen = list(table.players[1].received), list(table.observer.received)
        assert table.start().state.roles[1] == wish
        assert ("wished" in table.seat(1).text("#log"), "wished" in table.seat(2).text("#log")) == (
            True,
            False,
        )
        return seen

    assert pages("rival") == pages("clerk")


def test_m26_to_m38_are_switches_that_are_explained_before_the_deal_and_in_play(world):
    table = Table(world, MOBAMAS, 1, bots=15)
    names = ["Straw vote:", "Role wishes:", "Business trip:"]
    names += [f"{name} (experimental):" for name in ("Idolmaster", "Invitation", "Transfer seeker")]
    assert not any(name in table.players[0].text() for name in names)
    table.gm.do("settings", **EVERY_OPTION)
    assert all(name in table.players[0].text() for name in names)
    table.start()
    assert all(name in table.observer.text("#panel-house") for name in names)


def test_random_games_reach_every_pair_of_optional_rules_and_all_of_them_together():
    houses = [random_deal(MOBAMAS, seed)[0].state.house for seed in range(300)]
    used = [[name for name in OPTIONS if getattr(house, name)] for house in houses]
    pairs = Counter((one, other) for names in used for one in names for other in names)
    assert len(pairs) == len(OPTIONS) ** 2
    assert min(pairs.values()) >= 20
    assert list(OPTIONS) in used
