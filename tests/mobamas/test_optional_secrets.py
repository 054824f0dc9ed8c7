"""More twin worlds with every option on, played in memory so that every seat can be compared.

A page is drawn from the events that its seat reads and from its prompts, so these are what is compared.
"""

from apps.kernel.sight import Sight
from tests.mobamas.optional_twins import (
    ACE,
    CAST,
    CLERK,
    EVERY_OPTION,
    INVITATIONS,
    OTHER_RIVAL,
    PRODUCER,
    RIVAL,
    SEEKER,
    TRAVELLER,
)
from tests.mobamas.play import Office


def who_can_tell(play, dice=({}, {}), **more):
    def received(world):
        office = Office(CAST, dice[world], **EVERY_OPTION | more)
        play(office, world)
        sights = [Sight(office.match, seat) for seat in (None, *office.match.seats)]
        return {
            sight.seat: (
                sight.view,
                [(step.at, seen) for step, seen in zip(office.match.steps, sight.seen, strict=True) if seen],
                sight.seat and office.match.prompts(sight.seat),
            )
            for sight in sights
        }

    first, second = received(0), received(1)
    return {seat for seat in first if first[seat] != second[seat]}


def test_m29_suspensions_stay_secret_while_the_mail_is_written():
    def play(office, world):
        office.vote_out(TRAVELLER).on_day(2, "work").work((RIVAL, "scandal", [CLERK, PRODUCER][world]))
        assert office.state.phase == "mail"

    assert who_can_tell(play) == {RIVAL, OTHER_RIVAL}


def test_m33_only_the_standby_room_knows_the_holder_and_nobody_that_it_worked():
    def play(office, world):
        office.send_out(15).on_day(5, "meeting")
        assert office.state.invitation.scout_counts_for == ["production", "rival"][world]

    assert who_can_tell(play, INVITATIONS) == {15}


def test_m34_nobody_who_is_in_knows_what_a_blind_pick_means_before_it_takes_effect():
    def play(office, world):
        office.on_day(2, "work").move(SEEKER, "pick", side="a").until("morning")

    assert who_can_tell(play, ({"letters": "production"}, {"letters": "rival"}), seeker="blind") == set()


def test_m35_only_the_rivals_and_those_given_something_learn_which_side_was_joined():
    def play(office, world):
        office.on_day(2, "work").move(SEEKER, "pick", side=["production", "rival"][world]).on_day(3, "work")

    assert who_can_tell(play, ({"stamina": PRODUCER},) * 2) == {SEEKER, RIVAL, OTHER_RIVAL, ACE, PRODUCER}


def test_m37_a_call_for_support_looks_like_a_guard():
    def play(office, world):
        office.on_day(2, "work").move(SEEKER, "pick", side="rival").on_day(3, "work")
        office.work((RIVAL, "scandal", CLERK), [(ACE, "guard", CLERK), (ACE, "support")][world])

    assert who_can_tell(play) == {ACE}
