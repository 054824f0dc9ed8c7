"""M28 to M31: the business trip. In FIFTEEN, 1 to 3 are rivals, then clerk, receptionist, ace, scout."""

import pytest

from apps.kernel.events import Extended, to_all
from tests.mobamas.play import FIFTEEN, Office, refused

CLERK, RECEPTIONIST, ACE, SCOUT, TRAINER, PARTNER, SPY, TRAVELLER = 4, 5, 6, 7, 8, 9, 10, 15


def away(trip="side", **more):
    return Office(FIFTEEN, trip=trip, absence="lenient", **more).vote_out(TRAVELLER)


def with_mail(**more):
    return (
        away(**more).until("mail").move(TRAVELLER, "write_mail", text="Was 1 always here?").until("meeting")
    )


def test_m28_day_1_sends_a_traveller_who_is_out_and_has_last_words_and_day_2_does_not():
    office = away()
    assert (office.out, office.acts(TRAVELLER)) == ({TRAVELLER: "trip"}, ["last_words"])
    assert office.until("work").acts(TRAVELLER) == []
    assert office.work((RECEPTIONIST, "reception")).learned(RECEPTIONIST) == [(TRAVELLER, "production")]
    assert office.vote_out(14).out[14] == "standby"


def test_m28_a_tie_sends_several_and_a_missed_ballot_still_means_standby():
    office = Office(FIFTEEN, trip="side").vote(
        {14: [1, 2, 3, 4, 5, 15], 15: [6, 7, 8, 9, 10, 14], 1: [11, 12]}
    )
    assert office.vote({14: [11], 15: [12]}).out == {13: "standby", 14: "trip", 15: "trip"}


@pytest.mark.parametrize(
    ("trip", "target", "about", "answer"),
    [
        ("role", CLERK, "clerk", "yes"),
        ("role", 1, "producer", "no"),
        ("role", SPY, "spy", "yes"),
        ("side", CLERK, "production", "yes"),
        ("side", SCOUT, "rival", "yes"),
        ("side", 1, "production", "no"),
        ("side", SPY, "rival", "neither"),
    ],
)
def test_m28_the_question_is_answered_when_day_2s_work_ends(trip, target, about, answer):
    office = away(trip).on_day(2, "work").move(TRAVELLER, "ask", 11, about=about)
    assert not office.move(TRAVELLER, "ask", target, about=about).view(TRAVELLER).trip.answers
    told = office.close().view(TRAVELLER).trip.answers[TRAVELLER]
    assert (told.target, told.answer) == (target, answer)


@pytest.mark.parametrize(("target", "about"), [(1, "rival"), (1, "production"), (TRAVELLER, "clerk")])
def test_m28_a_question_about_the_rival_role_or_a_seat_that_is_out_is_refused(target, about):
    with refused("not one of the choices"):
        away("role").on_day(2, "work").move(TRAVELLER, "ask", target, about=about)


def test_m28_a_traveller_whose_subject_is_sent_out_is_asked_again():
    office = away().on_day(2, "work").move(TRAVELLER, "ask", 11, about="rival").send_out(11)
    assert "choose again" in office.log(TRAVELLER)
    assert not office.close().state.trip.answers


def test_m29_writing_is_a_step_of_fixed_length_before_the_announcement_and_mail_cannot_be_changed():
    office = away().on_day(2, "work").work((1, "scandal", 11), (CLERK, "investigate", SPY))
    office.move(TRAVELLER, "write_mail", text="Hmm")
    assert (office.state.phase, office.clock(), set(office.out)) == ("mail", 90, {TRAVELLER})
    with refused("not open"):
        office.move(TRAVELLER, "write_mail", text="On second thoughts")
    assert office.send_out(SPY).close().out == {TRAVELLER: "trip", SPY: "sent_out", 11: "suspended"}


def test_m29_with_no_traveller_there_is_no_step_and_with_no_confirmed_mail_none_is_sent():
    assert Office(FIFTEEN, trip="side").on_day(2, "work").work().state.phase != "mail"
    assert away().on_day(3, "meeting").acts(TRAVELLER) == []


@pytest.mark.parametrize(
    ("values", "reason"),
    [({}, "Write something"), ({"target": 1}, "needs both"), ({"text": "x" * 101}, "at most")],
)
def test_m29_a_mail_that_is_empty_half_chosen_or_long_is_refused(values, reason):
    with refused(reason):
        away().until("mail").move(TRAVELLER, "write_mail", **values)


def test_m29_mail_can_be_sent_for_5_minutes_by_the_meetings_clock():
    office = with_mail(straw_vote=True)
    office.match.append([to_all(Extended(60))], office.match.steps[-1].at + 100)
    office.move(CLERK, "call_straw").next_timer()
    assert (office.clock(), office.acts(TRAVELLER)) == (560, ["send_mail"])
    assert (office.next_timer().clock(), office.acts(TRAVELLER)) == (360, [])
    assert with_mail().until("vote").acts(TRAVELLER) == []


@pytest.mark.parametrize(
    ("recipient", "partners"), [(CLERK, []), (SCOUT, []), (1, [2, 3]), (TRAINER, [PARTNER])]
)
def test_m29_the_recipient_and_their_partners_read_it_and_only_the_recipient_may_announce(
    recipient, partners
):
    office = with_mail().move(TRAVELLER, "send_mail", recipient)
    seats = office.state.seats_in
    assert [seat for seat in seats if "always here" in office.log(seat)] == [recipient, *partners]
    assert [seat for seat in seats if "announce_mail" in office.acts(seat)] == [recipient]
    reminded = [seat for seat in seats if "or lie about it" in office.log(seat)]
    assert reminded == ([PARTNER] if recipient == TRAINER else [])


def test_m29_the_recipient_acknowledges_which_holds_nothing_up_and_may_lie():
    office = with_mail().move(TRAVELLER, "send_mail", CLERK)
    office.move(CLERK, "announce_mail", 2, guess="not-clerk", text="Trust me")
    assert "mail from 15! “I have a feeling that 2 is not cast as Clerk…” Trust me" in office.log(None)
    assert "always here" not in office.log(None)
    assert office.next_timer().next_timer().state.phase == "vote"
    assert office.until("meeting").move(CLERK, "acknowledge_mail").state.trip.acknowledged == {TRAVELLER}


def test_m30_the_standby_room_shows_no_roles_until_day_3s_meeting():
    office = away().send_out(11).on_day(3, "morning")
    assert (set(office.view(11).roles), office.rooms(11)) == ({11}, ["standby"])
    assert len(office.close().view(11).roles) == 15


@pytest.mark.parametrize("sends", [True, False])
def test_m30_a_traveller_stays_blind_until_the_mail_is_sent_or_its_time_is_up(sends):
    office = with_mail().move(CLERK, "claim", role="clerk")
    assert (set(office.view(TRAVELLER).roles), office.rooms(TRAVELLER)) == ({TRAVELLER}, ["monologue"])
    assert office.view(TRAVELLER).claims() == {CLERK: "clerk"}
    office.move(TRAVELLER, "send_mail", CLERK) if sends else office.next_timer()
    assert (len(office.view(TRAVELLER).roles), office.rooms(TRAVELLER)) == (15, ["standby"])


def test_m31_a_trainer_follows_a_partner_who_was_voted_out_on_a_trip_or_to_standby():
    office = Office(FIFTEEN, trip="side", absence="lenient").vote_out(TRAINER).work((ACE, "guard", PARTNER))
    assert office.out == {TRAINER: "trip", PARTNER: "suspended"}
    assert away().work().vote_out(TRAINER).until("morning").out[PARTNER] == "suspended"


def test_m31_not_after_a_scandal_or_a_sending_out_nor_without_the_trip_rule():
    assert PARTNER not in away().work((1, "scandal", TRAINER)).on_day(3, "meeting").out
    assert PARTNER not in away().send_out(TRAINER).work().out
    assert PARTNER not in Office(FIFTEEN, absence="lenient").vote_out(TRAINER).work().out
