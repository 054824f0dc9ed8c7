"""M10 to M14: the secret ballot and its runoff."""

from tests.mobamas.play import SEVEN, TEN, Office, refused

FOUR_FOUR_TWO = {7: [1, 2, 3, 8], 8: [4, 5, 6, 7], 1: [9, 10]}


def voters(office):
    return [seat for seat in office.state.seats_in if office.acts(seat) == ["vote"]]


def test_m10_ballots_and_counts_are_secret_until_the_game_ends():
    office = Office(SEVEN).until("vote").move(3, "vote", 1)
    assert [office.view(seat).now.ballots for seat in (3, 1, None)] == [{3: 1}, {}, {}]
    office.vote_out(1)
    assert not any(office.view(seat).counts for seat in (1, 3, None))
    assert office.send_out(2).view(None).counts[0].ballots[3] == 1


def test_m10_a_ballot_can_be_changed_and_the_last_one_in_closes_the_vote():
    office = Office(SEVEN).until("vote")
    for seat, target in [(1, 7), (2, 7), (3, 7), (4, 7), (5, 6), (6, 5), (3, 6), (4, 6)]:
        assert office.move(seat, "vote", target).state.phase == "vote"
    assert office.move(7, "vote", 6).out == {6: "standby"}


def test_m11_whoever_casts_no_ballot_is_reminded_and_goes_with_the_leader():
    office = Office(TEN).until("vote")
    for seat in range(1, 10):
        office.move(seat, "vote", 1 if seat == 7 else 7)
    office.next_timer()
    assert [seat for seat in office.state.seats if "Reminder" in office.log(seat)] == [10]
    assert office.close().out == {7: "standby", 10: "standby"}


def test_m11_an_absent_seat_among_the_leaders_settles_the_vote():
    office = Office(SEVEN).vote({7: [1, 2, 6], 6: [3, 4, 5]})
    assert (office.out, office.state.phase) == ({7: "standby"}, "result")


def test_m11_all_who_go_are_announced_together_after_the_runoff():
    office = Office(TEN).vote(FOUR_FOUR_TWO | {1: [9]})
    assert office.out == {}
    assert set(office.vote({7: [9]}).out) == {7, 10}
    assert office.log(None).count("On standby:") == 1


def test_m12_a_vote_for_oneself_is_refused_or_else_void():
    with refused("cannot vote for yourself"):
        Office(SEVEN).until("vote").move(4, "vote", 4)
    everyone = {seat: [seat] for seat in range(1, 8)}
    assert Office(SEVEN, self_vote=True).vote(everyone).out == {}
    assert Office(SEVEN, self_vote=True).vote(everyone | {1: [], 5: [5, 1]}).out == {5: "standby"}


def test_m13_only_those_whose_ballot_missed_the_tied_seats_vote_again_and_in_secret():
    office = Office(TEN).vote(FOUR_FOUR_TWO)
    assert (office.view(None).now.tied, voters(office), office.acts(1)) == ((7, 8), [9, 10], ["idle"])
    assert not office.view(1).now.revoters
    with refused("not one of the choices"):
        office.move(9, "vote", 1)
    assert office.vote({8: [9, 10]}).out == {8: "standby"}


def test_m13_if_every_ballot_counted_for_a_tied_seat_everyone_who_cast_one_votes_again():
    office = Office(SEVEN, absence="lenient").vote({4: [1, 2, 5], 5: [3, 4, 6]})
    assert voters(office) == [1, 2, 3, 4, 5, 6]


def test_m13_a_void_ballot_votes_again_but_never_for_itself():
    office = Office(SEVEN, self_vote=True).vote({4: [1, 2, 5, 4], 5: [3, 6, 7]})
    assert voters(office) == [4]
    with refused("cannot vote for yourself"):
        office.move(4, "vote", 4)


def test_m13_missing_the_runoff_is_missing_a_ballot():
    assert set(Office(TEN).vote(FOUR_FOUR_TWO).vote({7: [9]}).out) == {7, 10}


def test_m14_all_who_still_share_the_lead_go_even_with_no_runoff_ballot():
    assert set(Office(TEN).vote(FOUR_FOUR_TWO).vote({7: [9], 8: [10]}).out) == {7, 8}
    assert set(Office(TEN, absence="lenient").vote(FOUR_FOUR_TWO).close().out) == {7, 8}
