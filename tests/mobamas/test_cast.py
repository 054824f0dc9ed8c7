"""M1 to M4: the cast, and who is told of whom."""

from collections import Counter

import pytest

from apps.kernel.dice import Dice
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.mobamas.game import MOBAMAS
from tests.mobamas.play import FIFTEEN, NINE, SEVEN, TEN, Office, refused

COLUMNS = ["producer", "clerk", "receptionist", "ace", "rival", "scout", "trainer", "spy"]


def dealt(players, **settings):
    match = Match.begin(MOBAMAS, MOBAMAS.settings(settings), [Entrant()] * players, Dice("seed"))
    assert match.state.cast == Counter(match.state.roles.values())
    return "".join(f"{match.state.cast.get(role, 0):x}" for role in COLUMNS)


def test_m1_the_cast_by_number_of_players():
    assert [dealt(players) for players in range(7, 16)] == [
        *("41002000", "41102000", "41102100", "41112100", "51112100"),
        *("41112120", "41113120", "51113120", "51113121"),
    ]


def test_m2_the_proposal_for_small_and_large_tables():
    assert [dealt(players) for players in (4, 6, 17, 18, 21, 22, 25)] == [
        *("21001000", "41001000", "71113121", "71114121", "a1114121", "a1115121", "d1115121")
    ]


def test_m2_the_gm_edits_the_cast_and_its_counts_are_public():
    assert dealt(7, rival=1, ace=1, spy=1) == "31011001"
    assert Office(SEVEN).view(None).cast == {"rival": 2, "clerk": 1, "producer": 4}


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        ({"rival": 0}, "needs a rival"),
        ({"trainer": 1}, "as a pair"),
        ({"clerk": 2}, "only once"),
        ({"rival": 3, "scout": 1}, "already won"),
        ({"rival": 7}, "8 roles for 7 players"),
    ],
)
def test_m2_a_cast_that_cannot_be_played_is_refused(edits, reason):
    with refused(reason):
        MOBAMAS.preview(MOBAMAS.settings({}) | edits, 7)


def test_m3_at_nine_the_scout_has_a_decoy_for_a_ballot():
    office = Office(NINE).until("vote")
    assert (office.acts(5), office.acts(6)) == (["idle"], ["vote"])
    with refused("not open"):
        office.move(5, "vote", 6)
    office.move(5, "idle", 6).vote({6: [1, 2, 3], 7: [4, 6, 8, 9], 1: [7]})
    assert office.out == {7: "standby"}
    assert Office(TEN).until("vote").acts(6) == ["vote"]


@pytest.mark.parametrize(("players", "told"), [(9, False), (10, True), (12, True), (13, False)])
def test_m3_the_scout_knows_the_rivals_at_ten_to_twelve_and_they_never_know_the_scout(players, told):
    office = Office("rival rival scout " + "producer " * (players - 3))
    assert set(office.view(3).roles) == ({1, 2, 3} if told else {3})
    assert set(office.view(1).roles) == {1, 2}
    assert "rivals" not in office.rooms(3)


def test_m4_partners_know_each_other_and_have_a_room_in_every_phase_while_they_are_in():
    office = Office(FIFTEEN)
    assert (set(office.view(2).roles), set(office.view(8).roles)) == ({1, 2, 3}, {8, 9})
    for phase in ("opening", "morning", "meeting", "vote", "result", "work"):
        office.until(phase)
        assert "rivals" in office.rooms(1)
        assert "trainers" in office.rooms(9)
    office.send_out(1).move(2, "scandal", 11)
    assert office.rooms(1) == ["standby"]
    assert (len(office.view(1).now.work), len(office.view(3).now.work)) == (0, 1)
