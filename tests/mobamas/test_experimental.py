"""M32 to M38. In SEEKING, 1 to 3 are rivals, then clerk, receptionist, ace, scout; 11 is the seeker."""

import pytest

from apps.mobamas.game import MOBAMAS
from apps.mobamas.rules.settings import cast_of
from tests.mobamas.play import SEEKING, SIXTEEN, Office, refused

CLERK, ACE, SCOUT, SPY, SEEKER, PRODUCER = 4, 6, 7, 10, 11, 12
MASTER = "rival rival idolmaster producer producer producer producer"


def cast(players, **settings):
    return cast_of(MOBAMAS.settings(settings), players)


def picked(side, cast=SEEKING, dice=None, **more):
    office = Office(
        cast, {"stamina": PRODUCER, **(dice or {})}, **{"seeker": "open", "absence": "lenient", **more}
    )
    return office.on_day(2, "work").move(cast.split().index("seeker") + 1, "pick", side=side)


@pytest.mark.parametrize(
    ("pair", "acts"),
    [
        ("clerk+ace", ["investigate", "guard"]),
        ("clerk+receptionist", ["investigate", "reception"]),
        ("ace+receptionist", ["guard", "reception"]),
    ],
)
def test_m32_the_idolmaster_replaces_a_producer_and_has_the_two_chosen_abilities(pair, acts):
    assert cast(7, idolmaster=pair) == {"producer": 3, "clerk": 1, "rival": 2, "idolmaster": 1}
    assert Office(MASTER, idolmaster=pair).until("work").acts(3) == acts


def test_m32_both_abilities_work_and_leaving_either_undone_is_resigning():
    office = Office(MASTER, idolmaster="clerk+ace")
    office.work((3, "investigate", 1), (3, "guard", 4), (1, "scandal", 4))
    assert (office.learned(3), office.out) == ([(1, "rival")], {})
    assert set(office.work((3, "investigate", 2), (1, "scandal", 4)).out) == {3, 4}


def test_m32_an_idolmaster_who_investigates_has_the_opening():
    office = Office(MASTER, idolmaster="clerk+ace", opening="chosen")
    assert office.acts(3) == ["investigate"]
    assert office.move(3, "investigate", 2).close().learned(3) == [(2, "rival")]


@pytest.mark.parametrize(
    ("players", "settings", "reason"),
    [
        (15, {"invitation": "rival"}, "needs 16 players"),
        (16, {"invitation": "rival", "scout": 0}, "needs a scout"),
        (16, {"invitation": "rival", "seeker": "open", "seeker_for_scout": True}, "needs a scout"),
        (
            16,
            {"invitation": "production", "rival": 7, "idolmaster": "clerk+ace", "seeker": "open"},
            "already won",
        ),
        (13, {"seeker": "open"}, "needs 14 players"),
        (8, {"seeker": "open", "seeker_for_scout": True}, "no scout"),
    ],
)
def test_m2_m33_m34_an_optional_rule_needs_its_players_and_its_roles(players, settings, reason):
    with refused(reason):
        MOBAMAS.preview(MOBAMAS.settings(settings), players)


def invited(side, holder, *leaving):
    office = Office(SIXTEEN, {"invitation": holder}, invitation=side, absence="lenient")
    for seat in (SPY, *leaving):
        office.send_out(seat)
    return office


def test_m33_the_standby_room_is_told_who_holds_it_and_the_holder_is_not():
    office = invited("production", 12)
    assert [seat for seat in office.state.seats if office.view(seat).invitation.invited] == [SPY]
    assert office.view(SPY).invitation.invited.seat == 12


def test_m33_a_host_who_plays_cannot_choose_the_side():
    assert MOBAMAS.settings({"invitation": "drawn"}, has_gm=False)["invitation"] == "drawn"
    assert MOBAMAS.settings({"invitation": "rival"}, has_gm=False)["invitation"] == "off"


def test_m33_after_day_5s_announcement_the_scout_counts_which_can_end_the_game():
    office = invited("rival", 1, 8, 9, 11, 12, 13, 14, 15).on_day(4, "work")
    assert office.winner is None
    assert (office.close().winner, office.state.ended.won) == ("rival", (1, 2, 3, SCOUT))
    assert MOBAMAS.result(office.view(None)).reason.rule == "M33"


@pytest.mark.parametrize("gone", [1, SCOUT])
def test_m33_not_unless_the_holder_and_the_scout_are_both_in(gone):
    assert invited("rival", 1, gone).on_day(6, "meeting").state.invitation.scout_counts_for is None


def test_m33_it_lasts_when_the_holder_goes_and_the_scout_still_wins_with_the_rivals():
    office = invited("production", 16, 8, 9, 11, 12, 13, 14, 15).on_day(5, "meeting")
    assert office.send_out(16).winner is None
    assert (office.send_out(CLERK).winner, office.state.ended.won) == ("rival", (1, 2, 3, SCOUT))


def test_m33_production_still_needs_only_the_rivals_out():
    assert invited("rival", 1, 2, 3).on_day(5, "meeting").send_out(1).winner == "production"


def test_m34_the_seeker_replaces_a_producer_or_the_scout():
    assert (cast(14, seeker="open")["producer"], cast(14, seeker="open")["scout"]) == (4, 1)
    assert cast(9, seeker="blind", seeker_for_scout=True).keys() & {"seeker", "scout"} == {"seeker"}


def test_m34_until_day_3s_meeting_it_has_no_vote_no_room_and_reads_as_production():
    assert Office(SEEKING, seeker="open").on_day(2, "vote").acts(SEEKER) == ["idle"]
    office = picked("rival").work((CLERK, "investigate", SEEKER))
    assert (office.learned(CLERK), office.rooms(SEEKER)) == ([(SEEKER, "production")], ["monologue"])


def test_m34_a_missed_pick_is_resigning_or_when_lenient_is_drawn():
    office = Office(SEEKING, seeker="open").on_day(2, "work").move(1, "scandal", SPY).close()
    assert (office.out[SEEKER], office.state.transfer.side) == ("suspended", None)
    office = Office(SEEKING, {"pick": "rival"}, seeker="open", absence="lenient").on_day(2, "work").close()
    assert (office.out, office.view(SEEKER).transfer.side) == ({}, "rival")


@pytest.mark.parametrize(("letter", "side"), [("a", "rival"), ("b", "production")])
def test_m34_a_blind_pick_is_between_letters_drawn_beforehand(letter, side):
    office = picked(letter, dice={"letters": "rival"}, seeker="blind").close()
    assert office.view(SEEKER).transfer.side is None
    assert office.close().view(SEEKER).transfer.side == side


@pytest.mark.parametrize(("trip", "day", "phase"), [("off", 2, "meeting"), ("side", 3, "morning")])
def test_m34_the_standby_room_is_shown_the_letters_after_day_2s_meeting_or_when_the_trip_allows(
    trip, day, phase
):
    office = Office(SEEKING, {"letters": "rival"}, seeker="blind", trip=trip).send_out(15).on_day(day, phase)
    assert (office.view(15).transfer.a, office.close().view(15).transfer.a) == (None, "rival")


def test_m35_for_production_it_votes_as_a_producer_and_the_rivals_get_an_energy_drink():
    office = picked("production").on_day(3, "vote")
    assert (office.acts(SEEKER), office.view(2).transfer.items) == (
        ["vote"],
        dict.fromkeys((1, 2, 3), "energy"),
    )
    assert SEEKER not in office.view(2).roles


def test_m35_for_the_rivals_it_is_one_in_every_way_and_production_gets_its_help():
    office = picked("rival").on_day(3, "work")
    assert set(office.view(SEEKER).roles) == set(office.view(1).roles) == {1, 2, 3, SEEKER}
    assert "rivals" in office.rooms(SEEKER)
    assert office.state.transfer.items == {PRODUCER: "stamina", ACE: "call"}
    office.work((SEEKER, "scandal", 15), (CLERK, "investigate", SEEKER))
    assert (office.out, office.learned(CLERK)) == ({15: "suspended"}, [(SEEKER, "rival")])


def test_m34_m35_it_counts_for_neither_side_until_the_win_is_checked_again():
    small = "rival seeker producer producer"
    office = picked("rival", small, scout=1, seeker_for_scout=True).close()
    assert office.winner is None
    assert (office.close().winner, office.state.ended.won) == ("rival", (1, 2))


def test_m35_a_seeker_who_is_out_wins_with_the_side_picked_and_with_no_pick_with_nobody():
    office = picked("production").work((1, "scandal", SEEKER)).close()
    assert office.state.transfer.items == {}
    no_pick = Office(SEEKING, seeker="open").send_out(SEEKER)
    for each in (office, no_pick):
        assert each.send_out(SPY).send_out(1).send_out(2).send_out(3).winner == "production"
    assert (SEEKER in office.state.ended.won, SEEKER in no_pick.state.ended.won) == (True, False)


@pytest.mark.parametrize(
    ("first", "second", "hit"), [(ACE, CLERK, {ACE, CLERK}), (CLERK, ACE, {ACE}), (SPY, 15, {15})]
)
def test_m36_the_energy_drink_names_two_seats_in_order_once(first, second, hit):
    office = picked("production").on_day(3, "work").move(ACE, "guard", CLERK)
    with refused("two different seats"):
        office.move(1, "scandal", first, second=first)
    assert set(office.move(1, "scandal", first, second=second).close().out) == hit
    with refused("not one of the choices"):
        office.until("work").move(1, "scandal", 13, second=14)


def test_m36_the_drink_is_kept_if_the_choice_that_stands_names_one_seat():
    office = picked("production").on_day(3, "work").move(1, "scandal", 14, second=15).work((2, "scandal", 13))
    assert (set(office.out), office.view(1).transfer.items[1]) == ({13}, "energy")


def test_m32_m36_an_idolmasters_guard_falls_with_it():
    roles = SEEKING.replace("ace", "idolmaster")
    office = picked("production", roles, idolmaster="clerk+ace").on_day(3, "work").move(ACE, "guard", CLERK)
    assert set(office.move(1, "scandal", ACE, second=CLERK).close().out) == {ACE, CLERK}


@pytest.mark.parametrize("user", [PRODUCER, ACE])
def test_m37_a_drink_or_a_call_stops_one_nights_scandal_even_against_its_user(user):
    office = picked("rival").on_day(3, "work")
    with refused("not open"):
        office.move(13, "support")
    assert office.work((user, "support"), (ACE, "guard", 15), (1, "scandal", user)).out == {}
    with refused("not open"):
        office.until("work").move(user, "support")
    assert set(office.work((1, "scandal", user)).out) == {user}


def test_m37_an_ace_who_calls_for_support_must_guard_as_well():
    assert picked("rival", absence="strict").on_day(3, "work").work((ACE, "support")).out[ACE] == "suspended"


def test_m38_a_seeker_on_a_trip_picks_and_asks_and_no_drinks_are_given():
    office = Office(SEEKING, seeker="open", trip="side", absence="lenient").vote_out(SEEKER).on_day(2, "work")
    assert office.acts(SEEKER) == ["pick", "ask"]
    office.move(SEEKER, "pick", side="rival").move(SEEKER, "ask", 1, about="rival").on_day(3, "meeting")
    assert (office.state.trip.answers[SEEKER].answer, office.state.side(SEEKER)) == ("yes", "rival")
    assert office.state.transfer.items == {}


@pytest.mark.parametrize(("side", "answer"), [("rival", "yes"), ("production", "no"), (None, "neither")])
def test_m38_a_question_about_the_seeker_is_answered_by_that_nights_pick(side, answer):
    office = Office(SEEKING, seeker="open", trip="side").vote_out(15).on_day(2, "work")
    office.move(15, "ask", SEEKER, about="rival")
    if side:
        office.move(SEEKER, "pick", side=side)
    assert office.close().state.trip.answers[15].answer == answer
