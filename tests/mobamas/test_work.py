"""M15 to M22: the work phase. In FIFTEEN, 1 to 3 are rivals, then clerk, receptionist, ace, scout."""

from itertools import permutations

import pytest

from tests.mobamas.play import FIFTEEN, Office, refused

CLERK, RECEPTIONIST, ACE, SCOUT, SPY = 4, 5, 6, 7, 10
ALL_WORK = [(1, "scandal", 11), (CLERK, "investigate", 1), (RECEPTIONIST, "reception"), (ACE, "guard", 11)]


def lenient():
    return Office(FIFTEEN, absence="lenient")


def test_m15_the_order_of_arrival_never_matters_and_a_suspended_seat_still_acts():
    for moves in permutations([(1, "scandal", CLERK), (CLERK, "investigate", SPY), (ACE, "guard", 11)]):
        office = lenient().work(*moves)
        assert (set(office.out), office.learned(CLERK)) == ({CLERK, SPY}, [(SPY, "production")])


@pytest.mark.parametrize(("target", "side"), [(2, "rival"), (SCOUT, "production"), (11, "production")])
def test_m16_the_clerk_learns_when_work_ends(target, side):
    office = lenient().until("work").move(CLERK, "investigate", target)
    assert office.learned(CLERK) == []
    assert office.close().learned(CLERK) == [(target, side)]


@pytest.mark.parametrize(("seat", "act"), [(CLERK, "investigate"), (ACE, "guard")])
def test_m16_m18_the_target_is_another_seat_that_is_in(seat, act):
    office = lenient().vote_out(11).until("work")
    with refused("cannot name yourself"):
        office.move(seat, act, seat)
    with refused("not one of the choices"):
        office.move(seat, act, 11)


def test_m17_the_receptionist_learns_of_everyone_out_at_that_days_vote_and_only_by_reporting():
    office = lenient().vote({1: [11], SCOUT: [12]}).close().work((RECEPTIONIST, "reception"))
    assert office.learned(RECEPTIONIST) == [(1, "rival"), (SCOUT, "production")]
    office.vote_out(2).work().vote_out(11).work((RECEPTIONIST, "reception"))
    assert office.learned(RECEPTIONIST)[2:] == [(11, "production")]


def test_m18_a_guard_stops_the_scandal_night_after_night_and_nobody_is_told():
    office = lenient().work(*ALL_WORK).work(*ALL_WORK)
    assert (office.state.day, office.out) == (3, {})
    assert not any("fails" in office.log(seat) for seat in (1, ACE, 11))
    assert office.work((1, "scandal", 12), (ACE, "guard", 11)).out == {12: "suspended"}


@pytest.mark.parametrize(
    ("backed", "hit"),
    [
        ([(1, 11)], {11}),
        ([(1, 1)], {1}),
        ([(1, SPY)], set()),
        ([(1, 11), (2, 11), (3, 12)], {11}),
        ([(1, 11), (2, 12)], {12}),
        ([(1, 11), (2, 12), (1, 13)], {13}),
    ],
)
def test_m19_the_choice_with_most_backers_stands_and_among_equals_the_latest(backed, hit):
    office = lenient().until("work")
    for seat, target in backed:
        office.move(seat, "scandal", target)
    assert {each.seat: each.targets[0] for each in office.view(3).now.work} == dict(backed)
    assert set(office.close().out) == hit


def test_m20_an_investigated_spy_is_suspended_even_if_guarded():
    assert lenient().work((CLERK, "investigate", SPY), (ACE, "guard", SPY)).out == {SPY: "suspended"}


@pytest.mark.parametrize(
    ("idle", "resigned"), [(0, {1, 2, 3}), (1, {CLERK}), (2, {RECEPTIONIST}), (3, {ACE, 11})]
)
def test_m21_whoever_does_no_work_resigns(idle, resigned):
    office = Office(FIFTEEN).work(*ALL_WORK[:idle], *ALL_WORK[idle + 1 :])
    assert office.out == dict.fromkeys(resigned, "suspended")


def test_m21_lenient_absence_costs_nothing():
    assert lenient().vote({}).work().out == {}


def test_m21_m22_the_nudge_is_private_and_the_last_call_comes_whoever_is_late():
    for moves, late in [(ALL_WORK, []), (ALL_WORK[:3], [ACE])]:
        office = Office(FIFTEEN).until("work")
        for move in moves:
            office.move(*move)
        assert office.next_timer().clock() == 60
        assert [seat for seat in office.state.seats if "Reminder" in office.log(seat)] == late
        assert office.next_timer().clock() == 30
        assert "Last call" in office.log(None)
        assert (office.state.phase, office.next_timer().state.phase) == ("work", "morning")


def test_m22_suspensions_are_announced_together_in_seat_order_with_no_cause():
    office = Office(FIFTEEN).work((1, "scandal", 11), (CLERK, "investigate", SPY), (ACE, "guard", 12))
    assert office.log(None).splitlines()[-1].split() == ["Suspended", "overnight:", "5,", "10,", "11"]
    assert not office.view(SPY).whys
